//! Every placement that can be reached in time with no kicks: some turns, a run of shifts, and perhaps a tuck or a spin.

use engine::{Control, Facing, Key, Kicks, Piece, Placement, Steering, Turn};

use super::pace::{Cadence, Pace};
use crate::Board;
use crate::board::height_of;
use crate::situation::{VISIBLE_ROWS, WIDTH};

const TURNS: [&[Turn]; 4] = [&[], &[Turn::Right], &[Turn::Left], &[Turn::Right, Turn::Right]];
/// No pivot is higher than this.
const ROWS_IN_USE: u8 = VISIBLE_ROWS + 4;
/// The most charge that a held direction can gain without moving the piece again.
pub const SAFE_CHARGE: u8 = Steering::FULL_CHARGE - 1;

/// A piece, and the state of the player's hands.
#[derive(Clone, Copy)]
pub struct Start {
    at: Placement,
    frames_per_row: u16,
    first_fall: u16,
    pub first_turn: u16,
    charge: u8,
    /// For left and for right, the ways to shift, the better first.
    cadences: [[Option<Cadence>; 2]; 2],
}

impl Start {
    /// A piece that has yet to enter, and so has either direction held ready.
    pub fn at_spawn(piece: Piece, kicks: Kicks, pace: &Pace, more_lines: u8, charge: u8) -> Start {
        let frames_per_row = pace.frames_per_row(more_lines);
        let ways = match pace.tap_rate {
            0 => [Some(Cadence::Held(charge)), (charge < SAFE_CHARGE).then_some(Cadence::Pressed(1))],
            _ => [Some(pace.best_cadence()), None],
        };
        let at = kicks.spawn(piece, WIDTH as u8, VISIBLE_ROWS);
        Start { at, frames_per_row, first_fall: frames_per_row, first_turn: 1, charge, cadences: [ways; 2] }
    }

    /// The piece in play, with the pad as it is.
    pub fn in_play(at: Placement, kicks: Kicks, pace: &Pace, steering: Steering) -> Start {
        let ready = Start { at, ..Start::at_spawn(at.piece, kicks, pace, 0, Steering::FULL_CHARGE) };
        if pace.is_weightless {
            return ready;
        }
        // A button that is down must come up for a frame before it can be pressed.
        let first_press = |control| 1 + u16::from(steering.was_down(control));
        let ways = |control| match pace.tap_rate {
            0 => [
                steering.was_down(control).then_some(Cadence::Held(steering.charge())),
                Some(Cadence::Pressed(first_press(control))),
            ],
            rate => [Some(Cadence::Tapped { first: first_press(control), rate }), None],
        };
        Start {
            first_fall: steering.frames_to_fall(ready.frames_per_row),
            first_turn: first_press(Control::RotateRight).max(first_press(Control::RotateLeft)),
            charge: steering.charge(),
            cadences: [Control::Left, Control::Right].map(ways),
            ..ready
        }
    }

    /// How many times gravity acts before a frame.
    pub fn falls_before(&self, frame: u16) -> u16 {
        frame.saturating_sub(self.first_fall).div_ceil(self.frames_per_row)
    }

    /// The frame of gravity's step, counting those from 0.
    fn frame_of_fall(&self, fall: u16) -> u16 {
        self.first_fall + fall * self.frames_per_row
    }
}

/// A way to a placement.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub to: Placement,
    pub turns: &'static [Turn],
    /// Columns to the right.
    pub shifts: i8,
    pub cadence: Cadence,
    /// A key on the way down, and its frame.
    pub tuck: Option<(Key, u16)>,
    pub lock_frame: u16,
    /// The DAS charge that the next piece starts with.
    pub charge: u8,
}

/// A piece on its way.
#[derive(Clone, Copy)]
struct Flight {
    at: Placement,
    falls: u16,
    turns_made: usize,
    /// The frame of the latest key.
    frame: u16,
}

/// By facing and column, with bit `y` for a pivot in row `y`.
type Rows = [[u32; WIDTH]; 4];

fn rows_at(rows: &Rows, at: Placement) -> u32 {
    rows[at.facing as usize].get(at.x as usize).copied().unwrap_or(0)
}

pub struct Reach {
    start: Start,
    kicks: Kicks,
    gap: u16,
    /// Where the piece fits.
    free: Rows,
    /// Where a path has already ended.
    found: Rows,
}

impl Reach {
    /// Lists one path to each placement.
    pub fn paths(board: &Board, start: Start, kicks: Kicks, pace: &Pace, can_tuck: bool, paths: &mut Vec<Path>) {
        let mut reach =
            Reach { start, kicks, gap: pace.gap(), free: free_rows(board, start.at.piece), found: Rows::default() };
        let mut flights = Vec::new();
        paths.clear();
        let facings = match start.at.piece {
            _ if !reach.fits(start.at) => 0,
            Piece::O => 1,
            Piece::I | Piece::S | Piece::Z => 2,
            Piece::T | Piece::L | Piece::J => 4,
        };
        let can_tuck = can_tuck && board.columns.iter().any(|column| column & (column + 1) != 0);
        for turns in &TURNS[..facings] {
            for (dx, cadences) in [-1, 1].into_iter().zip(start.cadences) {
                for cadence in cadences.into_iter().flatten() {
                    reach.run(turns, dx, cadence, |flight, path| {
                        paths.push(path);
                        if can_tuck {
                            flights.push(flight);
                        }
                    });
                }
            }
        }
        for (index, flight) in flights.into_iter().enumerate() {
            reach.tuck(flight, paths[index], paths);
        }
    }

    fn fits(&self, at: Placement) -> bool {
        at.y >= 0 && rows_at(&self.free, at) >> at.y & 1 == 1
    }

    /// How many rows a piece that fits can fall.
    fn room_below(&self, at: Placement) -> u16 {
        (rows_at(&self.free, at) << (31 - at.y)).leading_ones() as u16 - 1
    }

    /// Lets gravity act until a frame, and then moves the piece. `None` if it has locked by then, or is blocked.
    fn press(&self, flight: Flight, frame: u16, key: impl Fn(Placement) -> Placement) -> Option<Flight> {
        let falls = self.start.falls_before(frame);
        let rows = Some(falls - flight.falls).filter(|&rows| rows <= self.room_below(flight.at))?;
        let at = key(flight.at.shifted(0, -(rows as i8)));
        self.fits(at).then_some(Flight { at, falls, frame, ..flight })
    }

    /// Makes those of the turns that are due before a frame.
    fn turn_before(&self, mut flight: Flight, turns: &[Turn], until: u16) -> Option<Flight> {
        for (index, &turn) in turns.iter().enumerate().skip(flight.turns_made) {
            let frame = self.start.first_turn + index as u16 * self.gap;
            if frame < until {
                flight =
                    Flight { turns_made: index + 1, ..self.press(flight, frame, |at| self.kicks.turned(at, turn))? };
            }
        }
        Some(flight)
    }

    /// Where and when the piece locks, unless a path already leads there.
    fn land(&mut self, flight: Flight) -> Option<(Placement, u16)> {
        let rows = self.room_below(flight.at);
        let to = flight.at.shifted(0, -(rows as i8));
        let found = &mut self.found[to.facing as usize][to.x as usize];
        let is_new = std::mem::replace(found, *found | 1 << to.y) >> to.y & 1 == 0;
        is_new.then(|| (to, self.start.frame_of_fall(flight.falls + rows)))
    }

    /// Shifts as far as it can, and lets the piece fall from each column on the way.
    fn run(
        &mut self,
        turns: &'static [Turn],
        dx: i8,
        cadence: Cadence,
        mut visit: impl FnMut(Flight, Path),
    ) -> Option<()> {
        let mut flight = Flight { at: self.start.at, falls: 0, turns_made: 0, frame: 0 };
        for shifts in 0.. {
            if let Some(turned) = self.turn_before(flight, turns, u16::MAX)
                && let Some((to, lock_frame)) = self.land(turned)
            {
                let charge = match shifts {
                    0 => self.start.charge,
                    _ => charge_after(cadence.charge_after(shifts), lock_frame - flight.frame),
                };
                visit(turned, Path { to, turns, shifts: dx * shifts as i8, cadence, tuck: None, lock_frame, charge });
            }
            let frame = cadence.frame_of(shifts);
            flight = self.press(self.turn_before(flight, turns, frame)?, frame, |at| at.shifted(dx, 0))?;
        }
        None
    }

    /// Tries one more key in each row that a falling piece passes, where it leads under the stack.
    fn tuck(&mut self, flight: Flight, path: Path, paths: &mut Vec<Path>) {
        for key in [Key::Left, Key::Right, Key::RotateRight, Key::RotateLeft] {
            let (moved, is_shift) = match key {
                Key::Left => (flight.at.shifted(-1, 0), true),
                Key::Right => (flight.at.shifted(1, 0), true),
                Key::RotateRight => (self.kicks.turned(flight.at, Turn::Right), false),
                _ => (self.kicks.turned(flight.at, Turn::Left), false),
            };
            let free = rows_at(&self.free, moved);
            let roof = height_of(!free & ((1 << ROWS_IN_USE) - 1));
            let covered = free & ((1 << roof) - 1);
            if covered == 0 {
                continue;
            }
            for rows in 0..=self.room_below(flight.at) {
                let at = moved.shifted(0, -(rows as i8));
                let falls = flight.falls + rows;
                let last_chance = self.start.frame_of_fall(falls);
                let frame = (last_chance + 1).saturating_sub(self.start.frames_per_row).max(flight.frame + self.gap);
                if at.y >= 0
                    && covered >> at.y & 1 == 1
                    && frame <= last_chance
                    && let Some((to, lock_frame)) = self.land(Flight { at, falls, ..flight })
                {
                    let charge = if is_shift { charge_after(0, lock_frame - frame) } else { path.charge };
                    paths.push(Path { to, tuck: Some((key, frame)), lock_frame, charge, ..path });
                }
            }
        }
    }
}

/// The charge once a direction has stayed down for up to so many frames after its last shift.
fn charge_after(charge: u8, frames: u16) -> u8 {
    (u16::from(charge) + frames).min(SAFE_CHARGE.into()) as u8
}

fn free_rows(board: &Board, piece: Piece) -> Rows {
    let empty = |x: i8| board.columns.get(x as usize).map_or(0, |column| !column);
    Facing::ALL.map(|facing| {
        std::array::from_fn(|x| {
            let fits = |(dx, dy): (i8, i8)| if dy < 0 { empty(x as i8 + dx) << -dy } else { empty(x as i8 + dx) >> dy };
            piece.cells(facing).into_iter().map(fits).fold(u32::MAX, |rows, cell| rows & cell)
        })
    })
}
