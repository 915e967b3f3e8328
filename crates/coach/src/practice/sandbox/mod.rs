//! The practice room: the real game, with a history to step through.

mod editor;
mod history;
mod play;
mod pressure;
mod variations;

use std::sync::Arc;

use engine::{
    AfterTopOut, Carryover, Dice, Game, Goal, Gravity, Handling, Input, Locked, Locking, Matrix, Mode, Piece,
    Placement, Position, Rules, Setup, SetupError,
};

use super::Pattern;
use crate::perfect_clear::Problem;

pub use history::MomentId;
use history::{History, Moment};
pub use pressure::Pressure;
pub use variations::{Fork, TriedMove};

/// The set position, to which a restart returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub matrix: Matrix,
    /// The first pieces, starting with the one in play. Random ones follow.
    pub queue: Pattern,
    pub hold: Option<Piece>,
}

impl Default for Start {
    /// An empty standard board.
    fn default() -> Start {
        Start { matrix: Matrix::new(10, 20), queue: Pattern::default(), hold: None }
    }
}

/// What has been played since the position was set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Each piece, and the stack just before it locked.
    pub placements: Vec<(Matrix, Placement)>,
    /// The hold and the queue before each of those pieces, and then the position on show.
    pub positions: Vec<Position>,
}

/// Where a run began.
#[derive(Clone, Debug)]
struct Origin {
    start: Start,
    /// `start`, with the pieces that were dealt.
    dealt: Position,
    /// Such a game has nothing to deal afresh, so a restart only goes back to it.
    is_taken_over: bool,
    /// What a restart gives any other.
    carryover: Carryover,
}

/// How far the game has gone beyond the current moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Untouched,
    Steered,
    /// Hold was used.
    Swapped,
}

/// The practice room. Times are the caller's own rising clock, in milliseconds from any zero.
#[derive(Clone, Debug)]
pub struct Sandbox {
    game: Game,
    /// As the piece in play came in.
    stack: Matrix,
    history: History,
    progress: Progress,
    /// Whether more paint joins the edit that made this moment.
    is_painting: bool,
    /// How things stood before a hold, until anything else is pressed.
    before_hold: Option<(Game, Progress)>,
    /// The rules with gravity on.
    rules: Rules,
    gravity: bool,
    pressure: Pressure,
    handling: Handling,
    seed: u64,
    latest_time: u32,
    /// The caller's time and the game's at one instant. Unset from a jump in the history until the
    /// caller next tells the time, so that no idle wait is played as gravity.
    clocks: Option<(u32, u32)>,
}

/// The gap between a lock and the next spawn in which a moment is saved, before keys that are still
/// held can act on the new piece. The room skips over it at once.
const ENTRY_MS: u16 = 1;

/// The rules without their goal, waits and garbage, and with some gravity to turn on.
pub fn endless(mut rules: Rules) -> Rules {
    if rules.gravity == Gravity::Off {
        rules.gravity = Gravity::Curve;
    }
    if rules.locking == Locking::Manual {
        rules.locking = Locking::Delay;
    }
    rules.goal = Goal::None;
    rules.target = Rules::default().target;
    rules.top_out = AfterTopOut::End;
    rules.entry_ms = ENTRY_MS;
    rules.clear_ms = 0;
    rules.countdown_ms = 0;
    rules.garbage_ms = 0;
    rules.garbage_quickens = false;
    rules
}

/// The position now, with its queue as far as it is set or in sight and on to the end of that bag,
/// so that new bags can follow.
fn position_in_sight(game: &Game) -> Position {
    let in_play = usize::from(game.active().is_none());
    let seen = game.set_pieces_left().max(in_play + usize::from(game.rules().previews));
    game.position(seen + game.bag_after(seen).map_or(0, |bag| bag.len() % 7))
}

impl Origin {
    /// Draws a queue from the pattern, and starts a game on it.
    fn deal(start: Start, carryover: Carryover, mut setup: Setup) -> Result<(Origin, Game), SetupError> {
        // The game's own bags come from the seed itself, and must not echo the draw.
        let queue = start.queue.draw(&mut Dice::new(!setup.seed));
        let mut dealt = Position { matrix: start.matrix.clone(), queue, hold: start.hold };
        // An empty board shows the queue even where the real one blocks the spawn.
        let matrix = Matrix::new(setup.rules.width, setup.rules.height);
        setup.position = Some(Position { matrix, ..dealt.clone() });
        let queue = position_in_sight(&Game::new(&setup)?).queue;
        setup.position = Some(dealt.clone());
        dealt.queue = queue;
        let mut game = Game::new(&setup)?;
        game.carry_over(&carryover);
        Ok((Origin { start, dealt, is_taken_over: false, carryover }, game))
    }
}

impl Sandbox {
    /// Fails only if the board's size or the handling is out of range.
    pub fn new(start: Start, handling: Handling, seed: u64) -> Result<Sandbox, SetupError> {
        Sandbox::under(Mode::Zen.rules(), start, handling, seed)
    }

    /// The same under other rules.
    pub fn under(rules: Rules, start: Start, handling: Handling, seed: u64) -> Result<Sandbox, SetupError> {
        let mut rules = endless(rules);
        rules.width = start.matrix.width();
        rules.height = start.matrix.height();
        let mut setup = Setup::new(rules.weightless(), seed);
        setup.handling = handling;
        let (origin, game) = Origin::deal(start, Carryover::default(), setup)?;
        Ok(Sandbox::open(origin, game, rules, seed))
    }

    /// Goes on from exactly where a game is, with its rules, totals and coming pieces.
    pub fn take_over(game: &Game, handling: Handling) -> Result<Sandbox, SetupError> {
        let rules = endless(*game.rules());
        let dealt = position_in_sight(game);
        let game = game.continued(rules.weightless(), handling)?;
        let start = Start { matrix: dealt.matrix.clone(), queue: Pattern::fixed(&dealt.queue), hold: dealt.hold };
        let seed = game.now().into();
        let origin = Origin { start, dealt, is_taken_over: true, carryover: Carryover::default() };
        Ok(Sandbox::open(origin, game, rules, seed))
    }

    fn open(origin: Origin, game: Game, rules: Rules, seed: u64) -> Sandbox {
        Sandbox {
            history: History::new(Moment::beginning(game.clone(), Arc::new(origin))),
            stack: game.matrix().clone(),
            progress: Progress::Untouched,
            is_painting: false,
            before_hold: None,
            rules,
            gravity: false,
            pressure: Pressure::None,
            handling: *game.handling(),
            game,
            seed,
            latest_time: 0,
            clocks: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn start(&self) -> &Start {
        &self.moment().origin.start
    }

    /// Finesse faults since the position was set.
    pub fn faults(&self) -> u32 {
        self.moment().faults
    }

    /// The locks since the position was set, in order.
    pub fn locks(&self) -> impl Iterator<Item = &Locked> {
        self.run_moments().filter_map(|moment| moment.lock.as_ref())
    }

    pub fn run(&self) -> Run {
        let moments: Vec<&Moment> = self.run_moments().collect();
        let placements = moments.iter().filter_map(|it| Some((it.locked_on.clone()?, it.lock?.placement))).collect();
        let mut positions = vec![self.dealt().clone()];
        positions.extend(moments[1..].iter().map(|moment| position_in_sight(&moment.game)));
        positions[moments.len() - 1] = self.position();
        Run { placements, positions }
    }

    /// The set position, with the queue that was dealt.
    pub fn dealt(&self) -> &Position {
        &self.moment().origin.dealt
    }

    /// The position as the piece in play came in, with every queue that could follow from what has been set
    /// and played. New bags follow where that is too few pieces for a perfect clear.
    pub fn outlook(&self) -> Start {
        let Moment { game, lock, .. } = self.moment();
        let held = usize::from(game.held().is_some());
        let needed = |lines| Problem::of(&self.stack, None, true, true).map_or(0, |it| it.pieces_needed(lines));
        // A lower clear is a matter of luck with the first few pieces. One more piece can wait in hold.
        let wanted = (needed(3) + 1).saturating_sub(held);
        let queue = if lock.is_none() && self.start().queue != Pattern::default() {
            self.start().queue.followed_by_bags(needed(1).saturating_sub(held), wanted)
        } else {
            let set = if lock.is_some() { game.position(game.set_pieces_left()).queue } else { Vec::new() };
            let bag = game.bag_after(0).filter(|bag| lock.is_some() && bag.len() < 7).unwrap_or_default();
            let length = wanted.max(Piece::ALL.len());
            Pattern::with_bag(&set, &bag).followed_by_bags(length, length)
        };
        Start { matrix: self.stack.clone(), queue, hold: game.held() }
    }

    fn moment(&self) -> &Moment {
        self.history.moment()
    }

    fn run_moments(&self) -> impl Iterator<Item = &Moment> {
        self.history.run().iter().filter_map(|&id| self.history.get(id))
    }

    pub fn gravity(&self) -> bool {
        self.gravity
    }

    /// Turns gravity and the lock delay on or off. A change puts the piece back at its spawn.
    pub fn set_gravity(&mut self, on: bool) {
        if std::mem::replace(&mut self.gravity, on) != on {
            self.resume(self.game.clone());
        }
    }

    pub fn pressure(&self) -> Pressure {
        self.pressure
    }

    /// A change puts the piece back at its spawn. Garbage that has come stays.
    pub fn set_pressure(&mut self, pressure: Pressure) {
        if std::mem::replace(&mut self.pressure, pressure) != pressure {
            self.resume(self.game.clone());
        }
    }

    /// Those that hold with gravity on and no added garbage.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board keeps its size. A change puts the piece back at its spawn, and one of level or randomiser sets the
    /// position afresh.
    pub fn set_rules(&mut self, rules: Rules) {
        let mut rules = endless(rules);
        (rules.width, rules.height) = (self.rules.width, self.rules.height);
        let before = std::mem::replace(&mut self.rules, rules);
        if (before.level, before.randomizer) != (rules.level, rules.randomizer) {
            self.set_again();
        } else if before != rules {
            self.resume(self.game.clone());
        }
    }

    /// Whether anything happens while the player does nothing.
    pub fn runs_by_itself(&self) -> bool {
        self.gravity || self.game.rules().garbage_ms > 0
    }

    /// Values out of range are ignored.
    pub fn set_handling(&mut self, handling: Handling) {
        if handling.is_in_range() {
            self.handling = handling;
            self.game.apply(0, Input::Handling(handling));
        }
    }

    fn setup(&self) -> Setup {
        let rules = if self.gravity { self.rules } else { self.rules.weightless() };
        let mut setup = Setup::new(self.pressure.applied_to(rules), self.seed);
        setup.handling = self.handling;
        setup
    }

    fn push(&mut self, moment: Moment) {
        self.history.push(moment);
        self.progress = Progress::Untouched;
        self.is_painting = false;
        self.before_hold = None;
    }

    fn previous(&self) -> Option<MomentId> {
        self.history.parent(self.moment_id())
    }

    pub fn can_undo(&self) -> bool {
        self.previous().is_some() || self.progress == Progress::Swapped
    }

    pub fn can_redo(&self) -> bool {
        !self.history.following().is_empty()
    }

    /// Takes back the last piece, edit or restart. A hold is a step of its own when it began the
    /// run or ended the game.
    pub fn undo(&mut self) {
        if self.progress == Progress::Swapped && (self.moment().lock.is_none() || self.game.outcome().is_some()) {
            self.go_to(self.moment_id());
        } else if let Some(previous) = self.previous() {
            self.go_to(previous);
        }
    }

    /// Takes back what has been done with the piece in play or, if nothing has, the piece before.
    /// Returns whether there was anything, within the run.
    pub fn step_back(&mut self) -> bool {
        if self.progress != Progress::Untouched {
            self.go_to(self.moment_id());
        } else if let Some(previous) = self.moment().lock.and(self.previous()) {
            self.go_to(previous);
        } else {
            return false;
        }
        true
    }

    pub fn redo(&mut self) {
        if let Some(&next) = self.history.following().first() {
            self.go_to(next);
        }
    }

    /// Returns to the set position, with a fresh draw of its pattern.
    pub fn restart(&mut self, seed: u64) {
        self.seed = seed;
        let origin = self.moment().origin.clone();
        if origin.is_taken_over {
            self.go_to(self.history.run()[0]);
        } else {
            self.set_start(origin.start.clone(), origin.carryover.clone());
        }
    }

    fn set_start(&mut self, start: Start, carryover: Carryover) {
        if let Ok((origin, game)) = Origin::deal(start, carryover, self.setup()) {
            self.begin(Arc::new(origin), game);
        }
    }

    fn begin(&mut self, origin: Arc<Origin>, game: Game) {
        self.push(Moment::beginning(game, origin));
        self.go_to(self.moment_id());
    }

    pub fn go_to(&mut self, id: MomentId) {
        self.history.go_to(id);
        self.progress = Progress::Untouched;
        self.is_painting = false;
        self.resume(self.moment().game.clone());
    }

    /// Plays on from a game, under the room's present gravity and handling.
    fn resume(&mut self, game: Game) {
        self.game = if game.outcome().is_none() {
            game.continued(self.setup().rules, self.handling).unwrap_or(game)
        } else {
            game
        };
        self.stack = self.game.matrix().clone();
        self.clocks = None;
        self.before_hold = None;
    }
}
