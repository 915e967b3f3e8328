//! For a site's owner: why rooms are off, and how to turn them on.

#[cfg(feature = "web")]
mod view;

use crate::store::Screen;

pub struct RelayHelp;

impl Screen for RelayHelp {}
