//! The course: every lesson, and then the finesse trainer.

#[cfg(feature = "web")]
mod view;

use crate::store::Screen;

pub struct Lessons;

impl Screen for Lessons {}
