//! A game as the viewer and the review need it: positions and placements, with times. It comes from a
//! replay, a fumen or a film.

mod reel;
mod stills;

use std::sync::Arc;

use reel::Reel;
use stills::Stills;

use crate::coach::{Aim, Situation};
use crate::engine::Game;
use crate::film::{Film, Side};
use crate::fumen::Page;
use crate::replay::{Cursor, Replay, Timeline, Turn};
use crate::versus::{Events, Match, Seat};

#[derive(Clone, Debug)]
enum Source {
    Replay(Box<Timeline>),
    Fumen(Stills),
    Film(Box<Reel>),
}

#[derive(Clone, Debug)]
pub struct Footage {
    source: Source,
    /// Whose pieces are followed.
    seat: Seat,
    /// What the coach counts on in Classic: taps a second, or 0 for DAS.
    pub tap_rate: u8,
}

impl Footage {
    pub fn of_replay(timeline: Timeline, seat: Seat) -> Footage {
        Footage { source: Source::Replay(Box::new(timeline)), seat, tap_rate: 0 }
    }

    /// `None` if no page places a piece.
    pub fn of_fumen(pages: &[Page]) -> Option<Footage> {
        Some(Footage { source: Source::Fumen(Stills::of(pages)?), seat: Seat::Player, tap_rate: 0 })
    }

    /// That side takes the player's seat. `None` if its round did not open.
    pub fn of_film(film: Arc<Film>, side: Side) -> Option<Footage> {
        Some(Footage { source: Source::Film(Box::new(Reel::of(film, side)?)), seat: Seat::Player, tap_rate: 0 })
    }

    /// The match that this is one side of, if it was imported or played as lanes.
    pub fn film(&self) -> Option<(&Arc<Film>, Side)> {
        if let Source::Film(reel) = &self.source { Some((&reel.film, reel.side)) } else { None }
    }

    /// A fumen has no keys and no real times.
    pub fn is_fumen(&self) -> bool {
        matches!(self.source, Source::Fumen(_))
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn replay(&self) -> Option<&Replay> {
        if let Source::Replay(timeline) = &self.source { Some(timeline.replay()) } else { None }
    }

    /// As a replay is stored. A fumen and an imported match have no such form.
    pub fn replay_bytes(&self) -> Option<Vec<u8>> {
        let lanes = self.film().filter(|(film, _)| !film.played.kind.is_import());
        lanes.map(|(film, _)| film.source.clone()).or_else(|| self.replay().map(Replay::to_bytes))
    }

    pub fn turns(&self) -> &[Turn] {
        match &self.source {
            Source::Replay(timeline) => timeline.turns_of(self.seat),
            Source::Fumen(stills) => &stills.turns,
            Source::Film(reel) => &reel.turns,
        }
    }

    /// The match as it ends.
    pub fn last(&self) -> &Match {
        match &self.source {
            Source::Replay(timeline) => timeline.last(),
            Source::Fumen(stills) => &stills.positions[stills.turns.len()],
            Source::Film(reel) => reel.last.state(),
        }
    }

    /// The match as each round ends.
    pub fn rounds(&self) -> Vec<&Match> {
        if let Source::Replay(timeline) = &self.source { timeline.rounds().collect() } else { vec![self.last()] }
    }

    pub fn is_at_end(&self, cursor: &Cursor) -> bool {
        self.next_time(cursor).is_none() && cursor.state().now() >= self.last().now()
    }

    /// The moment after all that happens by `time`.
    pub fn at_time(&self, time: u32) -> Cursor {
        match &self.source {
            Source::Replay(timeline) => timeline.at_time(time),
            Source::Fumen(stills) => stills.at_time(time),
            Source::Film(reel) => reel.at_time(time),
        }
    }

    /// The moment a piece spawns; past the last piece, the end.
    pub fn at_turn(&self, turn: usize) -> Cursor {
        match &self.source {
            Source::Replay(timeline) => timeline.at_step(self.turns().get(turn).map(|turn| turn.step)),
            Source::Fumen(stills) => stills.at(turn),
            Source::Film(reel) => reel.at_step(reel.turns.get(turn).map_or(reel.last.steps(), |turn| turn.step)),
        }
    }

    /// When the next step is.
    pub fn next_time(&self, cursor: &Cursor) -> Option<u32> {
        match &self.source {
            Source::Replay(timeline) => cursor.next_time(timeline.replay()),
            Source::Fumen(stills) => stills.positions.get(cursor.steps() + 1).map(Match::now),
            Source::Film(reel) => reel.next_time(cursor),
        }
    }

    /// Takes the next step if it comes by `until`.
    pub fn step(&self, cursor: &mut Cursor, until: u32) -> Option<Events> {
        match &self.source {
            Source::Replay(timeline) => cursor.step(timeline.replay(), until),
            Source::Fumen(stills) => self.next_time(cursor).filter(|&time| time <= until).map(|_| stills.step(cursor)),
            Source::Film(reel) => reel.step(cursor, until),
        }
    }

    /// The game as a piece spawned.
    pub fn game_at(&self, turn: usize) -> Game {
        let cursor = self.at_turn(turn);
        cursor.state().game(self.seat).unwrap_or(cursor.state().player()).clone()
    }

    pub fn aim(&self) -> Aim {
        let setup = self.last().setup();
        Aim::of(setup.mode).under(setup.rules.attack)
    }

    /// What the coach may know of that game.
    pub fn situation(&self, turn: usize) -> Option<Situation> {
        let game = self.game_at(turn);
        Some(Situation::for_player(&game, game.rules().previews.into(), self.aim())?.tapping(self.tap_rate))
    }
}
