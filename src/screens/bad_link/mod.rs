//! A link that leads nowhere.

#[cfg(feature = "web")]
mod view;

use crate::store::{Notice, Screen};

#[derive(Debug, PartialEq)]
pub struct BadLink {
    pub cause: Notice,
}

impl Screen for BadLink {}
