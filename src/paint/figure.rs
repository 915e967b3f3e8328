//! One moving, fading shape. Every effect is a list of these.

use engine::Piece;

/// A box in cells, by its middle, from the lower left corner of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn square(x: f64, y: f64, side: f64) -> Area {
        Area { x, y, width: side, height: side }
    }

    /// By its lower left corner.
    pub fn standing(left: f64, bottom: f64, width: f64, height: f64) -> Area {
        Area { x: left + width / 2.0, y: bottom + height / 2.0, width, height }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Solid,
    /// It fades towards its top.
    Glow,
    Ring,
}

/// A colour of the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Piece(Piece),
    /// It shows on a block in any theme.
    White,
    /// It shows on the empty well.
    Flash,
    Gold,
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub shape: Shape,
    pub tint: Tint,
    /// At the start. It fades to nothing.
    pub opacity: f64,
    pub from: Area,
    pub to: Area,
    /// How many cells gravity pulls it below `to`.
    pub fall: f64,
    pub delay_ms: f64,
    pub length_ms: f64,
    /// Whether it stays as it starts, and so needs no frames between its first and its last.
    pub is_steady: bool,
}

impl Figure {
    pub fn end_ms(&self) -> f64 {
        self.delay_ms + self.length_ms
    }

    /// How long after this age it next looks different.
    pub fn next_change_ms(&self, age_ms: f64) -> f64 {
        let at = if self.is_steady && age_ms >= self.delay_ms { self.end_ms() } else { self.delay_ms };
        (at - age_ms).max(0.0)
    }

    /// Its place and opacity, if it shows at this age.
    pub fn at(&self, age_ms: f64) -> Option<(Area, f64)> {
        let progress = Some((age_ms - self.delay_ms) / self.length_ms).filter(|it| (0.0..1.0).contains(it))?;
        let progress = if self.is_steady { 0.0 } else { progress };
        let eased = 1.0 - (1.0 - progress).powi(3);
        let between = |from: f64, to: f64| from + (to - from) * eased;
        let area = Area {
            x: between(self.from.x, self.to.x),
            y: between(self.from.y, self.to.y) - self.fall * progress * progress,
            width: between(self.from.width, self.to.width),
            height: between(self.from.height, self.to.height),
        };
        // A spark stays bright for most of its flight.
        let faded = if self.fall > 0.0 { progress.powi(3) } else { progress };
        Some((area, self.opacity * (1.0 - faded)))
    }
}
