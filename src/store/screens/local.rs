//! A match on this device: a race against a replay, or two players.

use std::sync::Arc;

use crate::engine::{Control, Game, Handling, Input};
use crate::film::Film;
use crate::lanes::{CHALLENGER, LaneEvents, Move, Player, Round, Series};
use crate::profile::records::Record;
use crate::replay::{Recording, Replay};
use crate::store::board::{BoardAction, BoardState};
use crate::store::clock::Clock;
use crate::store::shared::is_drop;
use crate::store::undo::Discarded;
use crate::store::{Cue, Effect, Figures, Shared, Sharing, Status, Table, Undoable};
use crate::versus::Seat;

const BREAK_MS: u32 = 2500;
/// A match this long can be brought back after New Game.
const WELL_UNDER_WAY_MS: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalAction {
    /// By one of the two players, counting from 0.
    Press(usize, Control),
    Release(usize, Control),
    Share,
}

#[derive(Clone)]
pub struct LocalMatch {
    series: Series,
    /// The game that is raced. With none, two people play.
    rival: Option<Replay>,
    has_started: bool,
    /// The time in the latest round.
    clock: Clock,
    next_round_at: Option<u32>,
    /// What each lane's player is holding down, which carries into the next round.
    held: Vec<(usize, Control)>,
    /// The whole match, once it is over.
    pub film: Option<Arc<Film>>,
}

impl LocalMatch {
    /// `None` if the replay is not of a solo game.
    pub(in crate::store) fn race(rival: Replay, shared: &Shared) -> Option<LocalMatch> {
        let mut challenger = Player::numbered(CHALLENGER, shared.profile.handling);
        if !shared.profile.name.is_empty() {
            challenger.name.clone_from(&shared.profile.name);
        }
        Some(LocalMatch::new(Series::race(&rival, challenger)?, Some(rival)))
    }

    pub(in crate::store) fn pair(shared: &mut Shared) -> LocalMatch {
        let (seed, profile) = (shared.fresh_seed(), &shared.profile);
        let players = profile.pair.iter().enumerate().map(|(lane, own)| Player::numbered(lane, own.handling));
        LocalMatch::new(Series::new(profile.settings.friends_terms(seed), players.collect()), None)
    }

    fn new(series: Series, rival: Option<Replay>) -> LocalMatch {
        let clock = Clock::default();
        LocalMatch { series, rival, has_started: false, clock, next_round_at: None, held: Vec::new(), film: None }
    }

    /// The next match of the same kind, not yet started.
    fn renewed(&self, shared: &mut Shared) -> LocalMatch {
        let race = self.rival.clone().and_then(|rival| LocalMatch::race(rival, shared));
        LocalMatch { held: self.held.clone(), ..race.unwrap_or_else(|| LocalMatch::pair(shared)) }
    }

    pub fn is_pair(&self) -> bool {
        self.rival.is_none()
    }

    pub fn rival(&self) -> Option<&Replay> {
        self.rival.as_ref()
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The lanes that are played here, the player's first.
    fn own_lanes(&self) -> &'static [usize] {
        if self.is_pair() { &[0, 1] } else { &[CHALLENGER] }
    }

    fn view(&self) -> Table<'_> {
        let number = self.series.rounds.len() - 1;
        Table { series: &self.series, number, first: self.own_lanes()[0], is_pair: self.is_pair() }
    }

    fn round_mut(&mut self) -> &mut Round {
        self.series.rounds.last_mut().expect("a series begins with its first round")
    }

    pub(in crate::store) fn reduce(&mut self, action: LocalAction, shared: &mut Shared) {
        match action {
            LocalAction::Press(lane, control) if self.own_lanes().contains(&lane) => {
                self.held.push((lane, control));
                self.send(lane, Input::Press(control), shared);
            }
            LocalAction::Release(lane, control) if self.own_lanes().contains(&lane) => {
                self.held.retain(|&held| held != (lane, control));
                self.send(lane, Input::Release(control), shared);
            }
            LocalAction::Press(..) | LocalAction::Release(..) => {}
            LocalAction::Share => self.film.iter().for_each(|film| shared.share(Ok(Sharing::of_replay(&film.source)))),
        }
    }

    pub(in crate::store) fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        let first = self.own_lanes()[0];
        match action {
            BoardAction::CatchUp => self.catch_up(shared),
            BoardAction::Press(control) => self.reduce(LocalAction::Press(first, control), shared),
            BoardAction::Release(control) => self.reduce(LocalAction::Release(first, control), shared),
            BoardAction::Gesture => self.send(first, Input::Gesture, shared),
            BoardAction::PauseOrResume if self.status() == Status::Paused => self.resume(shared),
            BoardAction::PauseOrResume => self.clock.stop(),
            BoardAction::Interrupt => {
                self.held.clear();
                self.clock.stop();
            }
            BoardAction::NewGame => self.new_game(shared),
            BoardAction::ProfileChanged if !self.has_started => *self = self.renewed(shared),
            BoardAction::ProfileChanged => self.follow_handling(shared),
            BoardAction::Undo | BoardAction::Redo | BoardAction::TakeBackHold | BoardAction::CheckPendingJob => {}
        }
    }

    fn new_game(&mut self, shared: &mut Shared) {
        let next = self.renewed(shared);
        let mut replaced = std::mem::replace(self, next);
        shared.clear_board_state();
        if replaced.film.is_none() && (replaced.series.rounds.len() > 1 || replaced.clock.time() >= WELL_UNDER_WAY_MS) {
            replaced.clock.stop();
            shared.offer_undo(Undoable::ReplacedGame, Discarded::Match(Box::new(replaced)));
        }
        self.has_started = true;
        self.begin_round(shared);
    }

    fn begin_round(&mut self, shared: &mut Shared) {
        (self.clock, self.next_round_at) = (Clock::started_at(shared.now.ms), None);
        shared.feedback.reset();
        self.follow_handling(shared);
        if self.status() == Status::Countdown {
            for (lane, control) in self.held.clone().into_iter().filter(|&(_, control)| !is_drop(control)) {
                self.send(lane, Input::Press(control), shared);
            }
        }
    }

    fn resume(&mut self, shared: &mut Shared) {
        self.clock.start(shared.now.ms);
        self.own_lanes().iter().for_each(|&lane| self.send(lane, Input::ReleaseAll, shared));
        self.follow_handling(shared);
    }

    fn follow_handling(&mut self, shared: &mut Shared) {
        for &lane in self.own_lanes() {
            let wanted: Handling = *shared.profile.controls(self.is_pair().then_some(lane)).0;
            if *self.view().round().lanes()[lane].game().handling() != wanted {
                self.send(lane, Input::Handling(wanted), shared);
            }
        }
    }

    fn send(&mut self, lane: usize, input: Input, shared: &mut Shared) {
        if self.clock.is_running() && self.next_round_at.is_none() {
            let time = self.clock.time();
            let events = self.round_mut().write(lane, time, Move::Input(input));
            self.play(events, shared);
        }
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        if !self.clock.catch_up(shared.now.ms) {
            shared.let_go_of_all();
            self.reduce_board(BoardAction::Interrupt, shared);
        }
        match self.next_round_at {
            _ if !self.clock.is_running() => {}
            None => self.play(LaneEvents::new(), shared),
            Some(time) if time <= self.clock.time() => {
                self.series.add_round();
                self.begin_round(shared);
            }
            Some(_) => {}
        }
    }

    /// Brings every lane up to the clock. `events` have just happened.
    fn play(&mut self, mut events: LaneEvents, shared: &mut Shared) {
        let (time, own) = (self.clock.time(), self.own_lanes());
        let round = self.round_mut();
        events.append(&mut round.play(time));
        // Twice, so that each lane takes the other's attack at once.
        own.iter().chain(own).for_each(|&lane| events.append(&mut round.keep_up(lane, time)));
        let is_over = own.iter().all(|&lane| round.lanes()[lane].is_out());
        if is_over {
            // Nobody has to wait for a replay to finish.
            round.play(u32::MAX);
            round.close();
        }
        shared.handle_lane_events(self.view(), events);
        if is_over && self.series.is_decided() {
            self.finish(shared);
        } else if is_over {
            self.next_round_at = Some(time + BREAK_MS);
        }
    }

    /// The challenger's own game, once a race is over.
    pub(in crate::store) fn own_game(&self) -> Option<Recording> {
        self.series.solo(0, CHALLENGER).filter(|_| !self.is_pair() && self.film.is_some())
    }

    fn finish(&mut self, shared: &mut Shared) {
        self.clock.stop();
        let film = Arc::new(self.series.film());
        self.film = Some(film.clone());
        let game = match self.own_game() {
            Some(own) => Record::archive(&own, shared.now.date),
            None => (Record::of_film(&film, shared.now.date, Default::default()), film.source.clone()),
        };
        shared.records.add(game.0.clone());
        shared.effects.push(Effect::ArchiveGames(vec![game]));
        shared.effects.extend((self.status() == Status::Won).then_some(Effect::Cue(Cue::PersonalBest, 0)));
    }
}

impl BoardState for LocalMatch {
    fn status(&self) -> Status {
        let has_won = || self.series.champion().is_some_and(|lane| self.own_lanes().contains(&lane));
        match &self.film {
            _ if !self.has_started => Status::Ready,
            Some(_) if has_won() => Status::Won,
            Some(_) => Status::Over,
            None if !self.clock.is_running() => Status::Paused,
            None => self.view().status(),
        }
    }

    fn game(&self, seat: Seat) -> Option<&Game> {
        self.view().game(seat)
    }

    fn figures(&self) -> Figures {
        self.view().figures()
    }

    fn is_running(&self) -> bool {
        self.clock.is_running()
    }

    fn next_deadline(&self) -> Option<u64> {
        let lanes = (0..self.series.players.len()).filter_map(|lane| self.view().round().next_deadline(lane));
        self.clock.page_time(self.next_round_at.or(lanes.min())?)
    }

    fn table(&self) -> Option<Table<'_>> {
        Some(self.view())
    }
}
