//! Reading and writing the parts of an address.

use engine::Ruleset;
use percent_encoding::percent_decode_str;

use super::{Allowed, MAX_BYTES, RouteError};

/// An address, taken apart.
pub(super) struct Parts<'a> {
    /// Decoded, with no slash at either end.
    pub path: String,
    pub query: &'a str,
    pub is_too_long: bool,
}

impl<'a> Parts<'a> {
    /// Of a hash, or a whole URL.
    pub fn of(address: &'a str) -> Parts<'a> {
        let hash = match address.split_once('#') {
            Some((_, hash)) => hash,
            None if address.contains("://") => "",
            None => address,
        };
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        Parts { path: decode(path).trim_matches('/').to_owned(), query, is_too_long: hash.len() > MAX_BYTES }
    }

    /// The path's first word in small letters, and the rest of it.
    pub fn page_and_rest(&self) -> (String, &str) {
        let (page, rest) = self.path.split_once('/').unwrap_or((&self.path, ""));
        (page.to_ascii_lowercase(), rest)
    }

    pub fn expect_no_parameters(&self) -> Result<(), RouteError> {
        match parameters(self.query)?.first() {
            Some((name, _)) => Err(RouteError::UnknownParameter(excerpt(name))),
            None => Ok(()),
        }
    }
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().trim().to_owned()
}

/// Enough of the player's text to recognise it in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

pub(super) fn parameters(query: &str) -> Result<Vec<(String, String)>, RouteError> {
    // No page has this many, so one of them will be refused by name.
    const MOST: usize = 64;
    let mut parameters: Vec<(String, String)> = Vec::new();
    for pair in query.split('&').filter(|pair| !decode(pair).is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let name = decode(name).to_ascii_lowercase();
        let value = decode(value);
        match parameters.iter().find(|(earlier, _)| *earlier == name) {
            Some((_, earlier)) if *earlier != value => return Err(RouteError::Repeated(excerpt(&name))),
            None if parameters.len() < MOST => parameters.push((name, value)),
            _ => {}
        }
    }
    Ok(parameters)
}

pub(super) fn ruleset(name: &str) -> Result<Ruleset, RouteError> {
    Ruleset::from_name(name).ok_or_else(|| RouteError::bad_value("rules", name, Allowed::Names(Ruleset::NAMES)))
}

pub(super) fn push_parameter(hash: &mut String, name: &str, value: &str) {
    // What chat programs would take for markup, or for the end of the link.
    const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::NON_ALPHANUMERIC.remove(b'@').remove(b'-');
    if !value.is_empty() {
        hash.push(if hash.contains('?') { '&' } else { '?' });
        hash.push_str(name);
        hash.push('=');
        hash.extend(percent_encoding::utf8_percent_encode(value, ESCAPED));
    }
}
