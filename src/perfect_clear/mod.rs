//! Finds perfect clears, and the chance of one.
