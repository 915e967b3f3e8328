//! Follows a game through its frames.
//!
//! A frame counts only if it shows exactly the known stack and one piece, so animations and misread frames fall away. A
//! piece has locked once a frame shows the stack that this would leave, with the next piece over it.

use engine::{Piece, Placement};

use super::field::{self, Field};
use super::frame::{Frame, Readout};

/// After this many frames in a row that do not count, the stack is looked for afresh.
const PATIENCE: usize = 40;
/// How many of the following frames may confirm or contradict one.
const WITNESSES: usize = 4;
/// A piece that has lain still for this long at the top is followed by another.
const LONGEST_ENTRY_MS: u32 = 400;

/// One piece, for as long as it was in play.
#[derive(Clone, Debug)]
pub struct Seen {
    pub piece: Piece,
    /// With their times. There is at least one, and a piece that locked did so at the last.
    pub moves: Vec<(u32, Placement)>,
    pub lines: u8,
    /// What the screen showed meanwhile.
    pub readout: Readout,
}

/// Pieces that follow each other with no gap.
#[derive(Clone, Debug)]
pub struct Stretch {
    /// The index of a frame that shows its first stack.
    pub first_frame: usize,
    pub first_stack: Field,
    pub placed: Vec<Seen>,
    /// The piece in play at its end, the stack under that, and the index of the last frame that counted.
    pub in_play: Option<Seen>,
    pub stack: Field,
    pub last_frame: usize,
}

/// The value that most frames have, and of several the latest.
pub fn commonest<T: Copy + Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<(T, usize)> = values.zip(0..).collect();
    values.sort_unstable();
    let runs = values.chunk_by(|a, b| a.0 == b.0);
    runs.max_by_key(|run| (run.len(), run[run.len() - 1].1)).map(|run| run[0].0)
}

pub fn commonest_readout<'a>(frames: impl Iterator<Item = &'a Frame<'a>> + Clone) -> Readout {
    let readouts = || frames.clone().map(|frame| frame.readout);
    Readout {
        score: commonest(readouts().filter_map(|it| it.score)),
        lines: commonest(readouts().filter_map(|it| it.lines)),
        level: commonest(readouts().filter_map(|it| it.level)),
        next: commonest(readouts().filter_map(|it| it.next)),
        dealt: commonest(readouts().filter_map(|it| it.dealt)),
    }
}

/// The first stretch starts from an empty board, and has no pieces if the capture begins later in the game.
pub fn follow(frames: &[Frame]) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    let mut follower = Follower::new(frames, 0, Field::default());
    // The first frame since the last that counted from which a new stretch could start, and its stack.
    let mut fresh_start = None;
    let mut index = 0;
    while index < frames.len() {
        if follower.take(index) {
            fresh_start = None;
        } else if fresh_start.is_none() {
            fresh_start = stack_under_falling_piece(&frames[index..]).map(|stack| (index, stack));
        }
        index += 1;
        if let Some((start, stack)) = fresh_start
            && (index > start + PATIENCE || index == frames.len())
        {
            stretches.push(std::mem::replace(&mut follower, Follower::new(frames, start, stack)).finish());
            fresh_start = None;
            index = start;
        }
    }
    stretches.push(follower.finish());
    stretches
}

/// The stack in the first frame, if the next few show its topmost piece falling on that.
fn stack_under_falling_piece(frames: &[Frame]) -> Option<Field> {
    let shown = frames[0].field;
    for at in Piece::ALL.into_iter().flat_map(|piece| shown.places_over_top(piece)) {
        let stack = shown.without(Field::default().with(at));
        if stack.with(at) != shown || stack.count() + 4 != shown.count() || stack.has_full_row() {
            continue;
        }
        let later = frames[1..].iter().take(2 * WITNESSES).filter_map(|frame| stack.locate(at.piece, frame.field));
        if later.filter(|later| later.y < at.y).count() >= 2 {
            return Some(stack);
        }
    }
    None
}

struct Follower<'a> {
    frames: &'a [Frame<'a>],
    stretch: Stretch,
    /// The frames that have shown the piece in play.
    views: Vec<&'a Frame<'a>>,
    /// For each piece, how many of them show it whole.
    votes: [usize; 7],
    /// Where the piece in play could lock, and the stack that would be left.
    locks: Option<(Piece, Vec<(Placement, Field)>)>,
}

impl<'a> Follower<'a> {
    fn new(frames: &'a [Frame<'a>], first_frame: usize, stack: Field) -> Follower<'a> {
        let stretch = Stretch {
            first_frame,
            first_stack: stack,
            placed: Vec::new(),
            in_play: None,
            stack,
            last_frame: first_frame,
        };
        Follower { frames, stretch, views: Vec::new(), votes: [0; 7], locks: None }
    }

    /// Returns whether the frame counts.
    fn take(&mut self, index: usize) -> bool {
        let frame = &self.frames[index];
        if !self.stretch.stack.is_under_piece(frame.field) {
            let Some(at) = self.find_lock(index) else { return false };
            self.lock(at);
        }
        let stack = self.stretch.stack;
        if frame.field.count() == stack.count() + 4 {
            for piece in Piece::ALL {
                self.votes[piece as usize] += usize::from(stack.locate(piece, frame.field).is_some());
            }
        }
        self.views.push(frame);
        self.stretch.last_frame = index;
        true
    }

    /// By its shape, or by the preview if the top of the board has hidden that.
    fn piece(&self) -> Option<Piece> {
        let previewed = self.stretch.placed.last().and_then(|before| before.readout.next);
        let piece =
            Piece::ALL.into_iter().max_by_key(|&piece| (self.votes[piece as usize], Some(piece) == previewed))?;
        if self.votes[piece as usize] > 0 { Some(piece) } else { previewed }
    }

    /// Where the piece in play locked, if this frame shows the next.
    fn find_lock(&mut self, index: usize) -> Option<Placement> {
        let stack = self.stretch.stack;
        let shown = self.frames[index].field;
        // The curtain at a game's end starts with a full row, which can pass for two pieces.
        if shown.has_full_row() {
            return None;
        }
        let piece = self.piece()?;
        if self.locks.as_ref().is_none_or(|(known, _)| *known != piece) {
            self.locks = Some((piece, stack.resting_places(piece).map(|at| (at, stack.locked(at).0)).collect()));
        }
        let locks = self.locks.iter().flat_map(|(_, locks)| locks);
        let possible: Vec<Placement> =
            locks.filter(|(_, after)| after.is_under_piece(shown)).map(|&(at, _)| at).collect();
        let is_last_seen = |&at: &Placement| self.views.last().is_some_and(|view| view.field == stack.with(at));
        let at = match possible[..] {
            [only] => only,
            _ => possible.into_iter().find(is_last_seen)?,
        };
        let witnesses = || self.frames[index + 1..].iter().take(WITNESSES);
        // One misread cell in the top row can pass for a piece that is partly hidden.
        let (after, _) = stack.locked(at);
        if shown.count() < after.count() + 4 && !witnesses().any(|frame| after.is_under_piece(frame.field)) {
            return None;
        }
        // A blurred frame can show one piece in two places, and the frames after it then show that piece going on.
        let goes_on = |frame: &Frame| {
            frame.field != stack.with(at) && stack.locate(piece, frame.field).is_some_and(|later| stack.fits(later))
        };
        if witnesses().any(goes_on) { None } else { Some(at) }
    }

    fn seen(&self, piece: Piece) -> Seen {
        let locate = |view: &&Frame| Some((view.time, self.stretch.stack.locate(piece, view.field)?));
        let mut moves: Vec<(u32, Placement)> = self.views.iter().filter_map(locate).collect();
        moves.dedup_by_key(|&mut (_, at)| at);
        if moves.is_empty() {
            moves.push((self.frames[self.stretch.last_frame].time, field::spawn(piece)));
        }
        Seen { piece, moves, lines: 0, readout: commonest_readout(self.views.iter().copied()) }
    }

    fn lock(&mut self, at: Placement) {
        let mut seen = self.seen(at.piece);
        if seen.moves.last().is_none_or(|&(_, last)| last != at) {
            seen.moves.push((self.frames[self.stretch.last_frame].time, at));
        }
        (self.stretch.stack, seen.lines) = self.stretch.stack.locked(at);
        self.stretch.placed.push(seen);
        self.views.clear();
        self.votes = [0; 7];
        self.locks = None;
    }

    /// The piece that ends a game can lie wholly inside the stack, so that no frame shows it.
    fn lock_under_hidden_piece(&mut self) -> Option<()> {
        let &(since, at) = self.seen(self.piece()?).moves.last()?;
        let entered = self.views.partition_point(|view| view.time < since.saturating_add(LONGEST_ENTRY_MS));
        let next = commonest_readout(self.views[..entered].iter().copied().filter(|view| view.time <= since)).next?;
        let (after, _) = self.stretch.stack.locked(at);
        if self.stretch.stack.supports(at) && entered < self.views.len() && after.with(field::spawn(next)) == after {
            let later = self.views.split_off(entered);
            self.views.retain(|view| view.time <= since);
            self.lock(at);
            self.views = later;
            self.stretch.last_frame = self.frames.partition_point(|frame| frame.time < self.views[0].time);
        }
        Some(())
    }

    fn finish(mut self) -> Stretch {
        self.lock_under_hidden_piece();
        self.stretch.in_play = self.piece().map(|piece| self.seen(piece));
        self.stretch
    }
}
