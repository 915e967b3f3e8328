//! Who has each board on show, and how they stand.

use super::{Screen, State, Table};
use crate::engine::Mode;
use crate::lanes::Contest;
use crate::profile::bindings::{Bindings, Command};
use crate::versus::Seat;

/// How a player in a room is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// Their round trip to the relay, in milliseconds.
    Lag(u16),
    Away,
}

impl State {
    /// The lanes that are being played.
    pub fn table(&self) -> Option<Table<'_>> {
        self.board()?.table()
    }

    /// How many boards there are.
    pub fn seats(&self) -> usize {
        Seat::ALL.into_iter().take_while(|&seat| self.game(seat).is_some()).count()
    }

    pub fn is_pair(&self) -> bool {
        self.local_match().is_some_and(|local| local.is_pair())
    }

    /// The keys that a button stands for. Of two players, the buttons steer the first one's piece.
    pub fn bindings_of(&self, command: Command) -> &Bindings {
        self.shared.profile.controls((self.is_pair() && command.control().is_some()).then_some(0)).1
    }

    pub fn mode_on_show(&self) -> Option<Mode> {
        self.table().map(|table| table.series.terms.mode).or_else(|| Some(self.match_on_show()?.setup().mode))
    }

    pub fn is_against_bot(&self) -> bool {
        self.match_on_show().is_some_and(|game| game.setup().bot.is_some())
    }

    /// What the boards are playing for, if there are several.
    pub fn contest(&self) -> Option<Contest> {
        self.game(Seat::Opponent)?;
        Some(if self.is_against_bot() { Contest::Versus } else { Contest::of(self.mode_on_show()?) })
    }

    /// `None` where the boards are simply the player's and the opponent's.
    pub fn player_name(&self, seat: Seat) -> Option<&str> {
        if let Some(table) = self.table() {
            let is_race = matches!(&self.screen, Screen::Local(local) if !local.is_pair());
            return table.lane_at(seat).filter(|_| !is_race).map(|lane| table.series.players[lane].name.as_str());
        }
        let (film, side) = self.viewer()?.footage.film()?;
        film.takes(side).get(seat as usize).map(|&(player, _)| film.played.names[player].as_str())
    }

    /// The rounds that a board has won so far.
    pub fn wins(&self, seat: Seat) -> u8 {
        let of_table = || self.table().and_then(|table| Some(table.series.wins(table.lane_at(seat)?)));
        let of_match = || self.match_on_show().map(|game| game.wins_of(seat));
        of_table().or_else(of_match).unwrap_or(0)
    }

    /// A board's lines, rows or points in a race.
    pub fn progress(&self, seat: Seat) -> Option<u64> {
        Some(self.contest().filter(|&contest| contest != Contest::Versus)?.progress(self.game(seat)?))
    }

    /// How far the player is ahead of the best of the others, by that measure.
    pub fn lead(&self) -> Option<i64> {
        let best = Seat::ALL.into_iter().skip(1).map_while(|seat| self.progress(seat)).max()?;
        Some(self.progress(Seat::Player)? as i64 - best as i64)
    }

    /// Whether a board's round is over while others may go on.
    pub fn is_out(&self, seat: Seat) -> bool {
        let of_table = self.table().and_then(|table| table.lane(seat)).map(|lane| lane.is_out());
        of_table.unwrap_or_else(|| self.game(seat).is_some_and(|game| game.outcome().is_some()))
    }

    pub fn connection(&self, seat: Seat) -> Option<Connection> {
        self.room.connection(self.table().filter(|_| matches!(self.screen, Screen::Room))?.lane_at(seat)?)
    }
}
