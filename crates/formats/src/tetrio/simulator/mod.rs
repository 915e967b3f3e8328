//! Plays one TETR.IO game, frame by frame.
//!
//! That game works in 64-bit floats, and a piece can land elsewhere for the last digit. So sums are made in
//! its order, and nothing here belongs in the engine.

mod clears;
mod garbage;
mod keys;
mod locking;
mod piece;
mod random;

use clears::Clears;
use engine::{Act, Matrix, Piece};
use garbage::Garbage;
use keys::Keys;
use piece::Falling;
use random::Bags;

use super::options::{Growth, Options};
use super::stored::{Ending, Input, Recorded, Totals};

/// What happened in a game, and how it ended.
pub(super) struct Simulated {
    pub bags: Vec<Piece>,
    /// Each with its time in milliseconds.
    pub acts: Vec<(u32, Act)>,
    pub totals: Totals,
    pub ending: Ending,
    pub matrix: Matrix,
}

pub(super) fn play(game: &Recorded) -> Simulated {
    let mut simulator = Simulator::new(&game.options);
    let mut inputs = game.inputs.iter().peekable();
    while simulator.ending.is_none() {
        while let Some(&(_, input)) = inputs.next_if(|&&(frame, _)| frame <= simulator.frame) {
            simulator.take(input);
        }
        let is_last = simulator.frame >= game.last_frame;
        // A win is known before the piece falls, and a top-out can come of the fall.
        if !is_last || game.ending != Ending::Won {
            simulator.finish_frame();
        }
        if is_last {
            simulator.stop(game.ending);
        }
    }
    let Simulator { bags, acts, totals, ending, matrix, .. } = simulator;
    Simulated { bags: bags.into_dealt(), acts, totals, ending: ending.unwrap_or(Ending::Left), matrix }
}

struct Simulator<'a> {
    options: &'a Options,
    frame: u32,
    /// How much of it has passed, from 0 to 1.
    subframe: f64,
    matrix: Matrix,
    bags: Bags,
    piece: Falling,
    held: Option<Piece>,
    has_held: bool,
    keys: Keys,
    /// For how many more advances a hard drop is ignored.
    safe_lock: u8,
    gravity: f64,
    multiplier: f64,
    clears: Clears,
    garbage: Garbage,
    totals: Totals,
    ending: Option<Ending>,
    acts: Vec<(u32, Act)>,
}

impl Growth {
    fn after_frames(self, value: f64, frames: u32) -> f64 {
        if f64::from(frames) > self.margin { value + self.increase / 60.0 } else { value }
    }
}

impl<'a> Simulator<'a> {
    fn new(options: &'a Options) -> Simulator<'a> {
        let matrix = Matrix::new(10, 20);
        let mut bags = Bags::new(options);
        let clears = Clears::default();
        let mut simulator = Simulator {
            options,
            frame: 0,
            subframe: 0.0,
            piece: Falling::new(&matrix, bags.deal()),
            matrix,
            bags,
            held: None,
            has_held: false,
            keys: Keys::default(),
            safe_lock: 0,
            gravity: options.levels.map_or(options.gravity.start, |levels| levels.gravity(clears.level())),
            multiplier: options.garbage.map_or(0.0, |garbage| garbage.multiplier.start),
            clears,
            garbage: Garbage::new(options.seed),
            totals: Totals::default(),
            ending: None,
            acts: Vec::new(),
        };
        simulator.show(Act::Move(simulator.piece.at));
        simulator.slam_if_heavy();
        simulator
    }

    fn take(&mut self, input: Input) {
        if let Input::Key { tenths, .. } = input {
            self.advance_to(f64::from(tenths) / 10.0);
        }
        match input {
            _ if self.ending.is_some() => {}
            Input::Key { control: None, .. } => {}
            Input::Key { control: Some(control), change, .. } => self.change_key(control, change),
            Input::Attack { id, lines, acknowledged } => {
                self.garbage.receive(id, lines, acknowledged);
                self.show_incoming();
            }
            Input::Confirm { id } => self.garbage.confirm(id, self.frame),
        }
        self.show_piece();
    }

    fn advance_to(&mut self, subframe: f64) {
        let elapsed = subframe - self.subframe;
        if elapsed > 0.0 && self.ending.is_none() {
            self.subframe = subframe;
            self.auto_shift(elapsed);
            self.fall(elapsed);
            self.show_piece();
        }
    }

    fn finish_frame(&mut self) {
        self.advance_to(1.0);
        self.frame += 1;
        self.subframe = 0.0;
        if self.ending.is_none() {
            self.raise_one_row();
        }
        self.gravity = self.options.gravity.after_frames(self.gravity, self.frame);
        if let Some(garbage) = self.options.garbage {
            self.multiplier = garbage.multiplier.after_frames(self.multiplier, self.frame);
        }
    }

    /// Ends a game that is still going at its last frame. Only the board could have ended it in a top-out,
    /// and only the lines in a win of a race.
    fn stop(&mut self, recorded: Ending) {
        let is_win = recorded == Ending::Won && self.options.line_goal.is_none();
        if self.ending.is_none() {
            self.end(if is_win { Ending::Won } else { Ending::Left }, is_win.then_some(Act::Win));
        }
    }

    fn end(&mut self, ending: Ending, act: Option<Act>) {
        self.ending = Some(ending);
        self.show(Act::Score(self.totals.score));
        if let Some(act) = act {
            self.show(act);
        }
    }

    fn show(&mut self, act: Act) {
        let time = (f64::from(self.frame) + self.subframe) * 1000.0 / 60.0;
        self.acts.push((time.round() as u32, act));
        self.piece.shown = self.piece.at;
    }

    fn show_piece(&mut self) {
        if self.piece.shown != self.piece.at && self.ending.is_none() {
            self.show(Act::Move(self.piece.at));
        }
    }

    fn show_incoming(&mut self) {
        self.show(Act::Incoming(u8::try_from(self.garbage.waiting()).unwrap_or(u8::MAX)));
    }
}
