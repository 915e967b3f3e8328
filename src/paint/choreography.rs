//! The figures that each moment of a game is shown with. The more a clear is worth, the more it gets.

use engine::{Locked, Piece};

use super::figure::{Area, Figure, Shape, Tint};
use crate::store::{Highlight, intensity};

/// Nothing but a spark is more opaque than this, so that the stack always shows through.
pub const VEIL: f64 = 0.6;
/// How long a lock's afterimage stays.
const LANDING_MS: f64 = 70.0;

/// The effect over a board of this many columns and rows.
pub fn figures(highlight: Highlight, columns: u8, rows: u8) -> Vec<Figure> {
    let board = Area::standing(0.0, 0.0, columns.into(), rows.into());
    match highlight {
        Highlight::Locked(locked) if locked.clear.lines > 0 => [spin(locked), clear(locked, board)].concat(),
        Highlight::Locked(locked) => [spin(locked), landing(locked)].concat(),
        Highlight::Go => vec![swell(board, Tint::Gold, 5.0, 350.0)],
        Highlight::LevelledUp => (0..3).map(|wave| rising_line(board, 110.0 * f64::from(wave))).collect(),
        Highlight::Incoming(lines) => (0..lines.min(12)).map(|line| missile(board, line.into())).collect(),
        Highlight::GarbageRose => vec![swell(board, Tint::Danger, 5.0, 380.0)],
        Highlight::ToppedOut => (0..rows).map(|row| collapsing_row(board, row.into())).collect(),
        Highlight::Won => [vec![swell(board, Tint::Gold, board.height, 900.0)], fountain(board, 40)].concat(),
    }
}

/// Falls over a whole stage of this many cells, for a personal best.
pub fn confetti(columns: f64, rows: f64) -> Vec<Figure> {
    let flake = |index: u32| {
        let side = if index.is_multiple_of(2) { 0.0 } else { columns };
        let reach = (columns / 2.0 - side) * 1.5 * scatter(index, 0);
        let from = Area::square(side, rows * 0.35, 0.2);
        let to = Area::square(side + reach, rows * (0.6 + 0.6 * scatter(index, 1)), 0.25 + 0.25 * scatter(index, 2));
        let delay_ms = 500.0 + 500.0 * scatter(index, 3);
        Figure { fall: rows * 0.8, delay_ms, ..spark(rainbow(index), from, to, 2200.0) }
    };
    (0..120).map(flake).collect()
}

/// A number from 0 to 1 that looks random, and is the same each time.
fn scatter(index: u32, draw: u32) -> f64 {
    let mixed = (4 * index + draw + 1).wrapping_mul(0x9e37_79b9);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b)) / f64::from(u32::MAX)
}

fn rainbow(index: u32) -> Tint {
    Tint::Piece(Piece::ALL[index as usize % Piece::ALL.len()])
}

fn fade(shape: Shape, tint: Tint, from: Area, to: Area, length_ms: f64) -> Figure {
    Figure { shape, tint, opacity: VEIL, from, to, fall: 0.0, delay_ms: 0.0, length_ms, is_steady: false }
}

fn spark(tint: Tint, from: Area, to: Area, length_ms: f64) -> Figure {
    Figure { opacity: 1.0, fall: 1.5, ..fade(Shape::Solid, tint, from, to, length_ms) }
}

/// Light that rises from the floor.
fn swell(board: Area, tint: Tint, height: f64, length_ms: f64) -> Figure {
    let standing = |height| Area::standing(0.0, 0.0, board.width, height);
    fade(Shape::Glow, tint, standing(1.0), standing(height), length_ms)
}

fn rising_line(board: Area, delay_ms: f64) -> Figure {
    let line = |y| Area { y, height: 0.15, ..board };
    Figure { delay_ms, ..fade(Shape::Solid, Tint::Gold, line(0.0), line(board.height), 700.0) }
}

/// A line of garbage, flying from the opponent's side to its place on the meter.
fn missile(board: Area, line: u32) -> Figure {
    let from = Area::square(board.width + 1.0, board.height * (0.5 + 0.3 * scatter(line, 0)), 0.5);
    let to = Area::square(-0.2, f64::from(line) + 0.6, 0.35);
    Figure { fall: 0.1, delay_ms: 35.0 * f64::from(line), ..spark(Tint::Danger, from, to, 480.0) }
}

/// One of the rows that go red from the top down.
fn collapsing_row(board: Area, row: f64) -> Figure {
    let area = Area::standing(0.0, row, board.width, 1.0);
    let delay_ms = 350.0 * (1.0 - row / board.height);
    Figure { delay_ms, opacity: 0.5, ..fade(Shape::Solid, Tint::Danger, area, area, 300.0) }
}

fn fountain(board: Area, count: u32) -> Vec<Figure> {
    let drop = |index| {
        let from = Area::square(board.width * scatter(index, 0), 0.0, 0.45);
        let to =
            Area::square(from.x + 3.0 * (scatter(index, 1) - 0.5), board.height * (0.3 + 0.8 * scatter(index, 2)), 0.2);
        Figure { fall: 5.0, delay_ms: 250.0 * scatter(index, 3), ..spark(rainbow(index), from, to, 1100.0) }
    };
    (0..count).map(drop).collect()
}

/// A flash on the piece and, after a hard drop, a streak in each column that it fell through and a
/// shock along its foot. Every piece has one, so it is steady: a fade would double the frames that are drawn.
fn landing(Locked { placement, dropped, .. }: Locked) -> Vec<Figure> {
    let afterimage =
        |shape, tint, area, opacity| Figure { opacity, is_steady: true, ..fade(shape, tint, area, area, LANDING_MS) };
    let cells = placement.cells();
    let mut figures = Vec::new();
    for (x, y) in cells {
        figures.push(afterimage(Shape::Solid, Tint::White, Area::standing(x.into(), y.into(), 1.0, 1.0), 0.4));
        if !cells.contains(&(x, y + 1))
            && let Some(rows @ 2..) = dropped
        {
            let streak = Area::standing(x.into(), (y + 1).into(), 1.0, rows.min(6).into());
            figures.push(afterimage(Shape::Glow, Tint::Piece(placement.piece), streak, 0.3));
        }
    }
    if dropped.is_some() {
        let (left, right) = placement.columns();
        let shock =
            Area::standing(f64::from(left) - 0.6, placement.bottom().into(), f64::from(right - left) + 2.2, 0.14);
        figures.push(afterimage(Shape::Solid, Tint::Flash, shock, VEIL));
    }
    figures
}

fn spin(Locked { placement, clear, .. }: Locked) -> Vec<Figure> {
    let around = |side| Area::square(f64::from(placement.x) + 0.5, f64::from(placement.y) + 0.5, side);
    let ring = |index: u8| {
        let ring = fade(Shape::Ring, Tint::Piece(placement.piece), around(2.0), around(6.0 + f64::from(index)), 450.0);
        Figure { delay_ms: 80.0 * f64::from(index), ..ring }
    };
    if clear.spin.is_some() { (0..=clear.lines).map(ring).collect() } else { Vec::new() }
}

fn clear(Locked { placement, clear, rows, .. }: Locked, board: Area) -> Vec<Figure> {
    let worth = f64::from(intensity(clear));
    let tint = if clear.back_to_back { Tint::Gold } else { Tint::Piece(placement.piece) };
    let cleared: Vec<f64> = (0..64).filter(|y| rows >> y & 1 == 1).map(f64::from).collect();
    let mut figures = Vec::new();
    for &y in &cleared {
        let row = Area::standing(0.0, y, board.width, 1.0);
        let line = Area { width: board.width + worth * 0.7, height: 0.08, ..row };
        figures.push(fade(Shape::Solid, Tint::Flash, row, line, 220.0 + 50.0 * worth));
    }
    let sparks = 6 + 14 * worth as u32 + 3 * u32::from(clear.combo.min(10));
    figures.extend((0..sparks).zip(cleared.iter().cycle()).map(|(index, y)| {
        let from = Area::square(board.width * scatter(index, 0), y + 0.5, 0.25 + 0.06 * worth);
        let outward = (from.x / board.width - 0.5) * (2.0 + worth);
        let to = Area::square(from.x + outward, from.y + (1.5 + 2.0 * worth) * scatter(index, 1), 0.1);
        spark(tint, from, to, (320.0 + 130.0 * worth) * (0.6 + 0.4 * scatter(index, 2)))
    }));
    if worth >= 2.0 {
        let above = |height| Area::standing(0.0, cleared[0], board.width, height);
        figures.push(fade(Shape::Glow, tint, above(3.0), above(4.0 * worth), 250.0 + 120.0 * worth));
    }
    if clear.combo > 0 {
        // The walls light up, higher with each step.
        for x in [-0.3, board.width] {
            let flame = |height: f64| Area::standing(x, 0.0, 0.3, height.min(board.height));
            figures.push(fade(Shape::Glow, Tint::Flash, flame(2.0), flame(4.0 + 3.0 * f64::from(clear.combo)), 600.0));
        }
    }
    if clear.perfect {
        figures.extend(fountain(board, 60));
    }
    figures
}
