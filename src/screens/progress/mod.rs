//! How the player has come on, and what to practise next.

#[cfg(feature = "web")]
mod view;

use crate::store::Screen;

pub struct ProgressReport;

impl Screen for ProgressReport {}
