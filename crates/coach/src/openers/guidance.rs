//! How much a drill of an opener shows.

/// It fades as the player succeeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guidance {
    #[default]
    EveryPiece,
    ShapeOnly,
    FromMemory,
}

impl Guidance {
    pub fn at(level: u8) -> Guidance {
        match level {
            0..=1 => Guidance::EveryPiece,
            2..=3 => Guidance::ShapeOnly,
            _ => Guidance::FromMemory,
        }
    }
}
