//! Fumen, the community's format for board diagrams.
