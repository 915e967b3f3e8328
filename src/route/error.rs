//! Why an address leads nowhere.

use engine::field::Kind;

use super::query::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RouteError {
    TooLong,
    UnknownPage(String),
    UnknownParameter(String),
    /// A parameter that is given twice, with different values.
    Repeated(String),
    /// A parameter's name, its value, and what it may be.
    BadValue(String, String, Allowed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowed {
    Range(u64, u64),
    Names(&'static [&'static str]),
    Numbers(&'static [u16]),
    /// Each of the seven pieces, once.
    Bag,
    /// Lists in the notation of a practice link.
    Moves,
    Attacks,
}

impl RouteError {
    pub fn unknown_page(path: &str) -> RouteError {
        RouteError::UnknownPage(excerpt(path))
    }

    pub fn bad_value(name: &str, value: &str, allowed: Allowed) -> RouteError {
        RouteError::BadValue(name.to_owned(), excerpt(value), allowed)
    }
}

impl Allowed {
    pub(super) fn contains(self, value: u32) -> bool {
        match self {
            Allowed::Range(min, max) => (min..=max).contains(&value.into()),
            Allowed::Names(names) => (value as usize) < names.len(),
            Allowed::Bag | Allowed::Moves | Allowed::Attacks => false,
            Allowed::Numbers(numbers) => numbers.iter().any(|&number| u32::from(number) == value),
        }
    }
}

impl From<Kind> for Allowed {
    fn from(kind: Kind) -> Allowed {
        match kind.names() {
            [] => Allowed::Range(kind.range().0.into(), kind.range().1.into()),
            names => Allowed::Names(names),
        }
    }
}
