//! The relays that `WALLKICK_RELAYS` lists, which the page is told of and its policy allows.

use super::Result;

pub const TAG: &str = r#"<meta name="wallkick-relays" content=""#;
/// What `scripts/serve` gives instead of a list, for the page to say why rooms are off.
const FAILURES: [&str; 2] = ["no-node", "failed"];

pub struct Relays(Vec<String>);

/// What a policy must allow for an address, if it is one. `:9001` is that port on the page's own host.
fn source(address: &str) -> Option<String> {
    if address.strip_prefix(':').is_some_and(|port| port.parse::<u16>().is_ok()) {
        return Some(format!("ws://*{address} wss://*{address}"));
    }
    let (scheme, rest) = address.split_once("://").filter(|(scheme, _)| ["ws", "wss"].contains(scheme))?;
    let is_plain = rest.chars().all(|letter| letter.is_ascii_alphanumeric() || "-._~:/%@".contains(letter));
    // A policy names no login.
    let rest = rest.split_once('@').map_or(rest, |(_, rest)| rest);
    rest.split('/').next().filter(|host| is_plain && !host.is_empty()).map(|host| format!("{scheme}://{host}"))
}

impl Relays {
    /// Addresses with spaces or commas between them.
    pub fn read(list: &str) -> Result<Relays> {
        let words = list.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty());
        let words: Vec<String> = words.map(str::to_owned).collect();
        match words.iter().find(|word| source(word).is_none() && !FAILURES.contains(&list)) {
            Some(word) => {
                Err(format!("WALLKICK_RELAYS must list addresses like wss://example.org/mqtt, not {word:?}").into())
            }
            None => Ok(Relays(words)),
        }
    }

    /// Those that an earlier stamp gave it.
    pub fn of_page(page: &str) -> Result<Relays> {
        Relays::read(page.split_once(TAG).and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default())
    }

    /// A browser blocks `ws://` on a page that came by HTTPS.
    pub fn check_for(&self, site: &str) -> Result<()> {
        if site.starts_with("https://")
            && let Some(address) = self.0.iter().find(|address| address.starts_with("ws://"))
        {
            return Err(format!("a site on HTTPS needs a relay on wss://, not {address:?}").into());
        }
        Ok(())
    }

    pub fn text(&self) -> String {
        self.0.join(" ")
    }

    pub fn is_empty(&self) -> bool {
        self.directive().is_empty()
    }

    /// What they add to the Content-Security-Policy.
    pub fn directive(&self) -> String {
        let sources: Vec<String> = self.0.iter().filter_map(|address| source(address)).collect();
        if sources.is_empty() { String::new() } else { format!("; connect-src 'self' blob: {}", sources.join(" ")) }
    }
}
