//! The games whose mistakes are to be tried again today.

#[cfg(feature = "web")]
mod view;

use crate::store::Screen;

pub struct DueMistakes;

impl Screen for DueMistakes {}
