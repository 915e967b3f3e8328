//! Every mode, with a line on what it is.

#[cfg(feature = "web")]
mod view;

use crate::store::Screen;

pub struct Modes;

impl Screen for Modes {}
