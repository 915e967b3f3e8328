//! What a game's latest events make the page show, play and read out.

use crate::engine::{Clear, Event, Game, Locked, Outcome};
use crate::versus::Seat;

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
    Garbage,
    TopOut,
    Win,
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
    pub clear: Clear,
    pub levelled_up: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// Each seat's latest lock.
    pub last_lock: [Option<Locked>; 2],
    /// Counts those, so that each restarts its effects.
    pub locks: [u32; 2],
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
        *self = Feedback { locks, callouts: self.callouts + 1, ..Feedback::default() };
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
        let mut piece = game.active();
        if let Event::Locked(locked) = event {
            piece = Some(locked.placement);
            self.last_lock[seat as usize] = Some(locked);
            self.locks[seat as usize] += 1;
        }
        if seat == Seat::Opponent {
            return matches!(event, Event::Ended(Outcome::ToppedOut(_))).then_some((Cue::Win, 0));
        }
        if let Event::Locked(_) = event {
            // What was fresh belonged to the piece before.
            self.follow_piece();
        }
        let cue = match event {
            Event::Shifted => Cue::Move,
            Event::Rotated => Cue::Rotate,
            Event::Held => Cue::Hold,
            Event::Locked(Locked { clear, .. }) if clear.lines > 0 || clear.spin.is_some() => {
                (self.callout, self.callout_is_fresh) = (Some(Callout { clear, levelled_up: false }), true);
                self.callouts += 1;
                Cue::Clear(clear)
            }
            Event::Locked(Locked { dropped: Some(_), .. }) => Cue::Drop,
            Event::Locked(_) => Cue::Lock,
            Event::LevelledUp => {
                self.callout =
                    self.last_lock[seat as usize].map(|locked| Callout { clear: locked.clear, levelled_up: true });
                (self.callouts, self.callout_is_fresh) = (self.callouts + 1, true);
                Cue::LevelUp
            }
            Event::GarbageRose => {
                self.garbage_rose = true;
                Cue::Garbage
            }
            Event::Wiped | Event::Ended(Outcome::ToppedOut(_)) => Cue::TopOut,
            Event::Ended(Outcome::Won) => Cue::Win,
            Event::Spawned | Event::SoftDropped => return None,
        };
        let last_column = i32::from(game.rules().width) - 1;
        let pan = piece.map_or(0, |piece| {
            let (left, right) = piece.columns();
            100 * (i32::from(left + right) - last_column) / last_column
        });
        Some((cue, pan as i8))
    }
}
