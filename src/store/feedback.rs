//! What a game's latest events make the page show, play and read out.

use std::collections::VecDeque;

use engine::matches::{LaneEvent, LaneId};
use engine::{Clear, Event, Game, Locked, Outcome, Piece};

/// More highlights than this between two frames could not be told apart.
const MOST_HIGHLIGHTS: usize = 8;

/// Something that makes a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Rotate,
    Hold,
    Lock,
    Drop,
    Clear(Clear),
    LevelUp,
    /// The opponent has sent this many lines.
    Incoming(u8),
    Garbage,
    /// The danger has grown to this degree.
    Danger(u8),
    /// A beat of the countdown.
    Count,
    Go,
    TopOut,
    Win,
    PersonalBest,
}

/// Something that gets an effect over a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Go,
    Locked(Locked),
    LevelledUp,
    /// The opponent has sent this many lines.
    Incoming(u8),
    GarbageRose,
    ToppedOut,
    Won,
}

/// A board's latest highlights. They are counted, so that a reader can tell which it has yet to show.
#[derive(Clone, Debug, Default)]
pub struct Highlights {
    pub count: usize,
    latest: VecDeque<Highlight>,
}

impl Highlights {
    pub(crate) fn push(&mut self, highlight: Highlight) {
        self.count += 1;
        self.latest.push_front(highlight);
        self.latest.truncate(MOST_HIGHLIGHTS);
    }

    /// Those that have come since the count stood at `seen`, oldest first.
    pub fn since(&self, seen: usize) -> impl Iterator<Item = Highlight> {
        self.latest.iter().take(self.count - seen).rev().copied()
    }
}

/// How much is made of a clear: 0 for a single, 2 for a quad, and 4 for a perfect clear or its equal.
pub fn intensity(clear: Clear) -> u8 {
    match clear.attack() {
        0 => u8::from(clear.spin.is_some()),
        1..=3 => 1,
        4 => 2,
        5..=7 => 3,
        8.. => 4,
    }
}

/// What the narration is reading out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    #[default]
    Piece,
    Heights,
    Hold,
    Queue,
    /// Counting from 1 at the floor.
    Row(u8),
}

/// A lock that is worth naming beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Callout {
    pub piece: Piece,
    pub clear: Clear,
    pub levelled_up: bool,
}

/// What has lately happened on one board.
#[derive(Clone, Debug, Default)]
pub struct LaneFeedback {
    pub last_lock: Option<Locked>,
    /// Counts the locks.
    pub locks: u32,
    pub highlights: Highlights,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// By lane, as far as anything has happened in one.
    lanes: Vec<LaneFeedback>,
    /// Counts the times that the position was replaced, which ends the effects of the old one.
    pub resets: u32,
    /// The countdown's beat and the player's danger, when they were last looked at.
    pub(crate) beat: Option<u8>,
    pub(crate) danger: u8,
    /// The player's latest lock that cleared, spun or raised the level.
    pub callout: Option<Callout>,
    /// Counts those, so that each restarts its animation.
    pub callouts: u32,
    /// Whether nothing has been pressed since the callout, so that it is still worth reading out.
    pub callout_is_fresh: bool,
    /// Whether garbage rose at the player's last lock, with nothing pressed since.
    pub garbage_rose: bool,
    pub topic: Topic,
    /// Counts questions, so that asking again is answered again.
    pub questions: u32,
}

impl Feedback {
    pub(crate) fn reset(&mut self) {
        let mut lanes = std::mem::take(&mut self.lanes);
        for lane in &mut lanes {
            lane.last_lock = None;
            lane.highlights.latest.clear();
        }
        *self = Feedback { lanes, resets: self.resets + 1, callouts: self.callouts + 1, ..Feedback::default() };
    }

    pub fn lane(&self, lane: LaneId) -> &LaneFeedback {
        static QUIET: LaneFeedback =
            LaneFeedback { last_lock: None, locks: 0, highlights: Highlights { count: 0, latest: VecDeque::new() } };
        self.lanes.get(lane).unwrap_or(&QUIET)
    }

    fn lane_mut(&mut self, lane: LaneId) -> &mut LaneFeedback {
        self.lanes.resize_with(self.lanes.len().max(lane + 1), LaneFeedback::default);
        &mut self.lanes[lane]
    }

    pub(crate) fn highlight(&mut self, lane: LaneId, highlight: Highlight) {
        self.lane_mut(lane).highlights.push(highlight);
    }

    pub(crate) fn follow_piece(&mut self) {
        self.topic = Topic::Piece;
        self.callout_is_fresh = false;
        self.garbage_rose = false;
    }

    pub(crate) fn ask_about(&mut self, topic: Topic) {
        self.follow_piece();
        self.topic = topic;
        self.questions += 1;
    }

    /// From the top of the stack down, and then from the top again.
    pub(crate) fn ask_about_next_row(&mut self, top: u8) {
        let row = if let Topic::Row(row @ 2..) = self.topic { row - 1 } else { top.max(1) };
        self.ask_about(Topic::Row(row));
    }

    /// Returns the event's sound and its pan, if it has one. Only the lane on show has callouts.
    pub(crate) fn note(&mut self, lane: LaneId, event: LaneEvent, game: &Game, is_shown: bool) -> Option<(Cue, i8)> {
        let event = match event {
            LaneEvent::Game(event) => event,
            LaneEvent::Attacked(lines) => {
                self.highlight(lane, Highlight::Incoming(lines));
                return Some((Cue::Incoming(lines), 0));
            }
        };
        let mut piece = game.active();
        if let Event::Locked(locked) = event {
            piece = Some(locked.placement);
            self.lane_mut(lane).last_lock = Some(locked);
            self.lane_mut(lane).locks += 1;
        }
        if let Some(highlight) = highlight(event) {
            self.highlight(lane, highlight);
        }
        if is_shown {
            self.note_for_callouts(lane, event);
        }
        let last_column = i32::from(game.rules().width) - 1;
        let pan = piece.map_or(0, |piece| {
            let (left, right) = piece.columns();
            100 * (i32::from(left + right) - last_column) / last_column
        });
        Some((cue(event)?, pan as i8))
    }

    fn note_for_callouts(&mut self, lane: LaneId, event: Event) {
        match event {
            Event::Locked(locked) => {
                // The callout that was waiting to be read out is about the piece before.
                self.follow_piece();
                if locked.clear.lines > 0 || locked.clear.spin.is_some() {
                    self.call_out(locked, false);
                }
            }
            Event::LevelledUp => {
                if let Some(locked) = self.lane(lane).last_lock {
                    self.call_out(locked, true);
                }
            }
            Event::GarbageRose => self.garbage_rose = true,
            _ => {}
        }
    }

    fn call_out(&mut self, locked: Locked, levelled_up: bool) {
        self.callout = Some(Callout { piece: locked.placement.piece, clear: locked.clear, levelled_up });
        self.callouts += 1;
        self.callout_is_fresh = true;
    }
}

fn cue(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Shifted => Cue::Move,
        Event::Rotated => Cue::Rotate,
        Event::Held => Cue::Hold,
        Event::Locked(Locked { clear, .. }) if clear.lines > 0 || clear.spin.is_some() => Cue::Clear(clear),
        Event::Locked(Locked { dropped: Some(_), .. }) => Cue::Drop,
        Event::Locked(_) => Cue::Lock,
        Event::LevelledUp => Cue::LevelUp,
        Event::GarbageRose => Cue::Garbage,
        Event::Wiped | Event::Ended(Outcome::ToppedOut(_)) => Cue::TopOut,
        Event::Ended(Outcome::Won) => Cue::Win,
        Event::Spawned | Event::SoftDropped => return None,
    })
}

fn highlight(event: Event) -> Option<Highlight> {
    match event {
        Event::Locked(locked) => Some(Highlight::Locked(locked)),
        Event::LevelledUp => Some(Highlight::LevelledUp),
        Event::GarbageRose => Some(Highlight::GarbageRose),
        Event::Wiped | Event::Ended(Outcome::ToppedOut(_)) => Some(Highlight::ToppedOut),
        Event::Ended(Outcome::Won) => Some(Highlight::Won),
        Event::Spawned | Event::Shifted | Event::SoftDropped | Event::Rotated | Event::Held => None,
    }
}
