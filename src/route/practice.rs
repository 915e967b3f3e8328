//! The link to a practice position.

use std::fmt;

use engine::Ruleset;
use formats::fumen::MAX_PAGES;

use super::query::{excerpt, parameters, push_parameter, ruleset};
use super::{Allowed, RouteError};

/// A practice position as a link spells it. Each part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeLink {
    pub fumen: String,
    pub queue: String,
    pub hold: String,
    /// Which of the fumen's pages, counting from 0.
    pub page: usize,
    pub ruleset: Ruleset,
    /// Where play has got to from there, as a fumen of one page.
    pub now: String,
}

impl PracticeLink {
    pub(super) fn parse(query: &str) -> Result<PracticeLink, RouteError> {
        let mut link = PracticeLink::default();
        for (name, value) in parameters(query)? {
            match name.as_str() {
                "fumen" => link.fumen = value,
                "queue" => link.queue = value,
                "hold" => link.hold = value,
                "now" => link.now = value,
                "rules" => link.ruleset = ruleset(&value)?,
                "page" => {
                    let page = value.parse().ok().filter(|page| (1..=MAX_PAGES).contains(page));
                    let bad = || RouteError::bad_value(&name, &value, Allowed::Range(1, MAX_PAGES as u64));
                    link.page = page.ok_or_else(bad)? - 1;
                }
                _ => return Err(RouteError::UnknownParameter(excerpt(&name))),
            }
        }
        Ok(link)
    }
}

impl fmt::Display for PracticeLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut hash = "#/practice".to_owned();
        for (name, value) in [("fumen", &self.fumen), ("queue", &self.queue), ("hold", &self.hold)] {
            push_parameter(&mut hash, name, value);
        }
        if self.page > 0 {
            push_parameter(&mut hash, "page", &(self.page + 1).to_string());
        }
        if self.ruleset != Ruleset::Standard {
            push_parameter(&mut hash, "rules", self.ruleset.name());
        }
        push_parameter(&mut hash, "now", &self.now);
        formatter.write_str(&hash)
    }
}
