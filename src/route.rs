//! URL to screen.

use crate::engine::Mode;

/// The game that a link asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    pub seed: Option<u64>,
    pub level: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    UnknownPage(String),
    BadParameter(String),
}

pub fn parse(hash: &str) -> Result<Choice, RouteError> {
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    let path = path.trim_matches(['#', '/']);
    if !path.is_empty() && !path.eq_ignore_ascii_case("play/marathon") {
        return Err(RouteError::UnknownPage(path.to_owned()));
    }
    let mut choice = Choice::default();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let bad = || RouteError::BadParameter(pair.to_owned());
        let levels = 1..=Mode::Marathon.top_start_level();
        match pair.split_once('=') {
            Some(("seed", value)) => choice.seed = Some(value.parse().map_err(|_| bad())?),
            Some(("level", value)) => {
                choice.level = Some(value.parse().ok().filter(|n| levels.contains(n)).ok_or_else(bad)?)
            }
            _ => return Err(bad()),
        }
    }
    Ok(choice)
}
