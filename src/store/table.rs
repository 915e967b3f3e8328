//! A round of lanes as the screen shows it: one lane in the player's seat, and the others in their order.

use super::{Banner, Figures, Status};
use crate::engine::{Game, Phase};
use crate::lanes::{Lane, Round, Series};
use crate::versus::Seat;

#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub series: &'a Series,
    /// Which round, counting from 0.
    pub number: usize,
    /// The lane in the player's seat.
    pub first: usize,
    /// Whether two people play it on this device.
    pub is_pair: bool,
}

impl<'a> Table<'a> {
    pub fn round(self) -> &'a Round {
        &self.series.rounds[self.number]
    }

    pub fn lane_at(self, seat: Seat) -> Option<usize> {
        let others = (0..self.series.players.len()).filter(|&lane| lane != self.first);
        [self.first].into_iter().chain(others).nth(seat as usize)
    }

    pub fn seat_of(self, lane: usize) -> Seat {
        Seat::ALL[if lane == self.first { 0 } else { lane + usize::from(lane < self.first) }]
    }

    pub fn lane(self, seat: Seat) -> Option<&'a Lane> {
        self.lane_at(seat).map(|lane| &self.round().lanes()[lane])
    }

    pub fn game(self, seat: Seat) -> Option<&'a Game> {
        self.lane(seat).map(Lane::game)
    }

    fn own(self) -> &'a Lane {
        &self.round().lanes()[self.first]
    }

    pub fn figures(self) -> Figures {
        Figures { faults: self.own().faults, ..Figures::of_round(self.own().game()) }
    }

    /// While its clock runs.
    pub(super) fn status(self) -> Status {
        let is_counting = self.own().game().phase() == Phase::Countdown && !self.own().is_out();
        if is_counting { Status::Countdown } else { Status::Playing }
    }

    pub(super) fn banner(self) -> Option<Banner> {
        match self.round().winner() {
            Some(lane) => Some(Banner::WonBy(self.seat_of(lane))),
            None if self.round().is_closed() => Some(Banner::Drawn),
            None if self.own().is_out() && !self.round().is_over() && !self.is_pair => Some(Banner::StillPlaying),
            None => (self.status() == Status::Countdown).then_some(Banner::GetReady),
        }
    }
}
