//! What a game's latest events make the page show, play and read out.

use std::collections::VecDeque;

use crate::engine::{Clear, Event, Game, Locked, Outcome, Piece};
use crate::lanes::{LaneEvent, MAX_LANES};
use crate::versus::Seat;

/// More highlights than this between two frames could not be told apart.
const MOST_HIGHLIGHTS: usize = 8;
/// How far to their own side each of two players on one device is heard.
const PAIR_PAN: i8 = 70;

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
    pub(super) fn push(&mut self, highlight: Highlight) {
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
pub fn worth(clear: Clear) -> u8 {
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
}

/// A lock that is worth naming beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Callout {
    pub piece: Piece,
    pub clear: Clear,
    pub levelled_up: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// Each seat's latest lock.
    pub last_lock: [Option<Locked>; MAX_LANES],
    /// Counts those.
    pub locks: [u32; MAX_LANES],
    pub highlights: [Highlights; MAX_LANES],
    /// Counts the times that the position was replaced, which ends the effects of the old one.
    pub resets: u32,
    /// The countdown's beat and the player's danger, when they were last looked at.
    pub(super) beat: Option<u8>,
    pub(super) danger: u8,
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
    pub(super) fn reset(&mut self) {
        let locks = self.locks.map(|count| count + 1);
        let highlights = self.highlights.each_ref().map(|old| Highlights { count: old.count, latest: VecDeque::new() });
        *self =
            Feedback { locks, highlights, resets: self.resets + 1, callouts: self.callouts + 1, ..Feedback::default() };
    }

    pub(super) fn follow_piece(&mut self) {
        (self.topic, self.callout_is_fresh, self.garbage_rose) = (Topic::Piece, false, false);
    }

    pub(super) fn ask_about(&mut self, topic: Topic) {
        self.follow_piece();
        self.topic = topic;
        self.questions += 1;
    }

    /// Returns the event's sound and its pan, if it has one.
    pub(super) fn note(&mut self, seat: Seat, event: Event, game: &Game) -> Option<(Cue, i8)> {
        self.note_board(seat, event);
        if seat == Seat::Player { self.note_player(event, game) } else { self.note_opponent(event) }
    }

    fn note_board(&mut self, seat: Seat, event: Event) {
        if let Event::Locked(locked) = event {
            self.last_lock[seat as usize] = Some(locked);
            self.locks[seat as usize] += 1;
        }
        if let Some(highlight) = highlight(event) {
            self.highlights[seat as usize].push(highlight);
        }
    }

    /// The same for a lane, which is told when it is attacked. Both of a pair are heard.
    pub(super) fn note_lane(&mut self, seat: Seat, event: LaneEvent, game: &Game, is_pair: bool) -> Option<(Cue, i8)> {
        let sound = match event {
            LaneEvent::Game(event) => {
                self.note_board(seat, event);
                if seat == Seat::Player { self.note_player(event, game) } else { cue(event).map(|cue| (cue, 0)) }
            }
            LaneEvent::Attacked(lines) => {
                self.highlights[seat as usize].push(Highlight::Incoming(lines));
                Some((Cue::Incoming(lines), 0))
            }
        };
        if is_pair {
            sound.map(|(cue, _)| (cue, if seat == Seat::Player { -PAIR_PAN } else { PAIR_PAN }))
        } else {
            sound.filter(|_| seat == Seat::Player)
        }
    }

    fn note_player(&mut self, event: Event, game: &Game) -> Option<(Cue, i8)> {
        let piece = if let Event::Locked(locked) = event { Some(locked.placement) } else { game.active() };
        if let Event::Locked(_) = event {
            // What was fresh belonged to the piece before.
            self.follow_piece();
        }
        match event {
            Event::Locked(Locked { clear, placement, .. }) if clear.lines > 0 || clear.spin.is_some() => {
                self.call_out(Some(Callout { piece: placement.piece, clear, levelled_up: false }));
            }
            Event::LevelledUp => self.call_out(self.last_lock[Seat::Player as usize].map(|locked| Callout {
                piece: locked.placement.piece,
                clear: locked.clear,
                levelled_up: true,
            })),
            Event::GarbageRose => self.garbage_rose = true,
            _ => {}
        }
        let last_column = i32::from(game.rules().width) - 1;
        let pan = piece.map_or(0, |piece| {
            let (left, right) = piece.columns();
            100 * (i32::from(left + right) - last_column) / last_column
        });
        Some((cue(event)?, pan as i8))
    }

    fn call_out(&mut self, callout: Option<Callout>) {
        (self.callout, self.callouts, self.callout_is_fresh) = (callout, self.callouts + 1, true);
    }

    fn note_opponent(&mut self, event: Event) -> Option<(Cue, i8)> {
        let (highlight, cue) = match event {
            Event::Locked(Locked { sent: lines @ 1.., .. }) => (Highlight::Incoming(lines), Cue::Incoming(lines)),
            Event::Ended(Outcome::ToppedOut(_)) => (Highlight::Won, Cue::Win),
            _ => return None,
        };
        self.highlights[Seat::Player as usize].push(highlight);
        Some((cue, 0))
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
