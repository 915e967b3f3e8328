//! One lane of one round, with snapshots from which any moment is a short way on.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::attacks::{AttackLog, ahead_of};
use super::turn::{PlayedPiece, Spawn};
use crate::matches::{LaneEvent, MatchSetup, Player, Role, Tally};
use crate::{
    Act, Carryover, Event, Game, Input, Locked, Matrix, Mode, PastAttack, Piece, Rules, Setup, SetupError, finesse,
};

const STEPS_PER_SNAPSHOT: usize = 1024;

/// A track's game at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TrackPlace {
    pub game: Game,
    pub faults: u32,
    /// How many of the track's inputs, acts or pages lie behind it.
    pub played: usize,
    pub now: u32,
}

/// A part of a game that its file does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The first turn after it, or the number of turns if the file shows no more.
    pub turn: usize,
    /// The last moment that is seen before it, and the first after it.
    pub start: u32,
    pub end: u32,
    /// How many pieces it hides. They have no turns, and the game's totals count only their lines and score.
    pub pieces: u32,
}

/// Only the first is ever sent, from the worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Script {
    /// The game deals these whole bags, and is told what happened.
    Acts { setup: Box<MatchSetup>, bags: Vec<Piece>, acts: Vec<(u32, Act)> },
    /// Each attack that it took is among them, as its lines.
    #[serde(skip)]
    Inputs(Vec<(u32, Input)>),
    /// Each page is a snapshot.
    #[serde(skip)]
    Pages,
}

#[derive(Clone, Debug, PartialEq)]
struct Index {
    /// The first is the start, and the last the end.
    snapshots: Vec<TrackPlace>,
    turns: Vec<PlayedPiece>,
    attacks: Vec<PastAttack>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    mode: u8,
    script: Script,
    /// A game's inputs bring theirs. Acts are played for it when it is first needed.
    #[serde(skip)]
    index: OnceLock<Index>,
}

/// Follows a game as it is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::matches) struct TrackBuilder {
    inputs: Vec<(u32, Input)>,
    played: usize,
    steps: usize,
    faults: u32,
    spawn: Spawn,
    snapshots: Vec<TrackPlace>,
    turns: Vec<PlayedPiece>,
    log: AttackLog,
}

impl TrackBuilder {
    pub fn new(game: &Game) -> TrackBuilder {
        let snapshots = vec![TrackPlace { game: game.clone(), faults: 0, played: 0, now: 0 }];
        let spawn = Spawn::of(game, 0, 0);
        TrackBuilder {
            inputs: Vec::new(),
            played: 0,
            steps: 0,
            faults: 0,
            spawn,
            snapshots,
            turns: Vec::new(),
            log: AttackLog::default(),
        }
    }

    /// After an input, or an instant at which timers fired.
    pub fn note_step(&mut self, input: Option<Input>, game: &Game, now: u32, events: &[Event]) {
        if let Some(input) = input {
            self.inputs.push((now, input));
            self.played += 1;
        }
        self.log.note_step(game, now, events, events.contains(&Event::GarbageRose));
        for &event in events {
            match event {
                Event::Spawned => {
                    self.spawn = Spawn { has_held: self.spawn.has_held, ..Spawn::of(game, self.played, now) }
                }
                Event::Held => self.spawn.has_held = true,
                Event::Locked(locked) => {
                    let turn = self.spawn.locked(game, locked, now);
                    self.spawn.has_held = false;
                    self.faults += u32::from(turn.is_fault);
                    self.turns.push(turn);
                }
                _ => {}
            }
        }
        self.steps += 1;
        if self.steps.is_multiple_of(STEPS_PER_SNAPSHOT) {
            self.snapshot(game.clone(), now);
        }
    }

    fn snapshot(&mut self, game: Game, now: u32) {
        self.snapshots.push(TrackPlace { game, faults: self.faults, played: self.played, now });
    }

    pub fn finish(mut self, mode: Mode, game: Game, now: u32) -> Track {
        self.snapshot(game, now);
        let index = Index { snapshots: self.snapshots, turns: self.turns, attacks: self.log.attacks };
        Track { mode: mode as u8, script: Script::Inputs(self.inputs), index: index.into() }
    }
}

fn acting_game(setup: &MatchSetup, bags: &[Piece]) -> Result<Game, SetupError> {
    Game::to_act(&setup.of_game(0, 0), bags)
}

impl Track {
    /// A game that was played elsewhere, under rules that these are the nearest to.
    pub fn of_acts(mode: Mode, start: &Setup, bags: Vec<Piece>, acts: Vec<(u32, Act)>) -> Result<Track, SetupError> {
        let players = vec![Player::new(Role::Person, start.handling)];
        let setup = Box::new(MatchSetup { rules: start.rules, players, ..MatchSetup::new(mode, start.seed) });
        acting_game(&setup, &bags)?;
        Ok(Track { mode: mode as u8, script: Script::Acts { setup, bags, acts }, index: OnceLock::new() })
    }

    /// Each page is the game before a piece and the lock that followed. `last` is the game after them all.
    pub fn of_pages(pages: Vec<(Game, Locked)>, last: Game, page_ms: u32) -> Track {
        let mut index = Index { snapshots: Vec::new(), turns: Vec::new(), attacks: Vec::new() };
        let place = |played: usize, game| TrackPlace { game, faults: 0, played, now: played as u32 * page_ms };
        for (number, (game, locked)) in pages.into_iter().enumerate() {
            let before = place(number, game);
            let has_held = before.game.active().is_some_and(|active| active.piece != locked.placement.piece);
            let spawn = Spawn { has_held, ..Spawn::of(&before.game, number, before.now) };
            index.turns.push(spawn.locked(&before.game, locked, before.now + page_ms));
            index.snapshots.push(before);
        }
        index.snapshots.push(place(index.turns.len(), last));
        Track { mode: Mode::Custom as u8, script: Script::Pages, index: index.into() }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let Script::Acts { setup, bags, acts } = &self.script else { unreachable!("the others bring their index") };
            let mut game = acting_game(setup, bags).expect("it was tried as the track was made");
            let mut builder = TrackBuilder::new(&game);
            for &(time, act) in acts {
                let events = game.act(time, act);
                builder.played += 1;
                // Only the first row of several makes an event.
                if let Act::Rise { .. } = act {
                    builder.log.note_step(&game, time, &[], true);
                    builder.spawn.lifted = builder.spawn.lifted.saturating_add(game.active().is_some().into());
                }
                builder.note_step(None, &game, time, &events);
            }
            builder.snapshot(game, self.end());
            Index { snapshots: builder.snapshots, turns: builder.turns, attacks: builder.log.attacks }
        })
    }

    pub fn mode(&self) -> Mode {
        Mode::ALL[usize::from(self.mode)]
    }

    /// As it starts.
    pub fn rules(&self) -> Rules {
        match &self.script {
            Script::Acts { setup, .. } => setup.rules,
            Script::Inputs(_) | Script::Pages => *self.index().snapshots[0].game.rules(),
        }
    }

    /// A fumen has no keys and no real times.
    pub fn has_keys(&self) -> bool {
        !matches!(self.script, Script::Pages)
    }

    pub(in crate::matches) fn inputs(&self) -> &[(u32, Input)] {
        if let Script::Inputs(inputs) = &self.script { inputs } else { &[] }
    }

    pub fn turns(&self) -> &[PlayedPiece] {
        &self.index().turns
    }

    pub fn last(&self) -> &TrackPlace {
        let snapshots = &self.index().snapshots;
        &snapshots[snapshots.len() - 1]
    }

    pub(super) fn tally(&self) -> Tally {
        Tally { faults: self.last().faults, ..Tally::default() }
    }

    pub fn end(&self) -> u32 {
        match &self.script {
            Script::Acts { acts, .. } => acts.last().map_or(0, |&(time, _)| time),
            Script::Inputs(_) | Script::Pages => self.last().now,
        }
    }

    /// After all that happens by `time`.
    pub fn at_time(&self, time: u32) -> TrackPlace {
        self.seek(time, usize::MAX)
    }

    /// As a piece spawns. Past the last piece, the end.
    pub fn at_turn(&self, turn: usize) -> TrackPlace {
        self.turns().get(turn).map_or_else(|| self.last().clone(), |turn| self.seek(turn.time, turn.played))
    }

    /// Those that it took, in order.
    pub fn attacks(&self) -> &[PastAttack] {
        &self.index().attacks
    }

    /// The game as a piece spawns, set to take the same garbage again however it is played on.
    pub fn branch_at(&self, turn: usize) -> Game {
        let mut game = self.at_turn(turn).game;
        game.carry_over(&Carryover { attacks: ahead_of(&game, self.attacks()), ..game.carryover() });
        // A game that only acts another out would never deal the next piece.
        if self.is_observed() && game.active().is_some() {
            return game.continued(*game.rules(), *game.handling()).unwrap_or(game);
        }
        game
    }

    /// Whether it was played in another game than Wallkick.
    pub fn is_observed(&self) -> bool {
        matches!(self.script, Script::Acts { .. })
    }

    /// In order. Only a capture of a video has any.
    pub fn gaps(&self) -> Vec<Gap> {
        let Script::Acts { acts, .. } = &self.script else { return Vec::new() };
        let mut gaps = Vec::new();
        let mut turn = 0;
        let mut start = 0;
        for &(time, act) in acts {
            match act {
                Act::Lock(_) => turn += 1,
                Act::Gap { pieces, .. } => gaps.push(Gap { turn, start, end: time, pieces }),
                _ => {}
            }
            start = time;
        }
        gaps
    }

    /// The board as each piece spawned.
    pub fn boards_at_turns(&self) -> impl Iterator<Item = Matrix> {
        let mut place = self.index().snapshots[0].clone();
        self.turns().iter().map(move |turn| {
            self.play(&mut place, turn.time, turn.played, &mut |_| {});
            place.game.matrix().clone()
        })
    }

    fn seek(&self, time: u32, played: usize) -> TrackPlace {
        let snapshots = &self.index().snapshots;
        let after = snapshots.partition_point(|snapshot| (snapshot.now, snapshot.played) <= (time, played));
        let mut place = snapshots[after.saturating_sub(1)].clone();
        self.play(&mut place, time, played, &mut |_| {});
        place
    }

    /// When something next happens. `None` at the end.
    pub(super) fn next_time(&self, place: &TrackPlace) -> Option<u32> {
        let scripted = match &self.script {
            Script::Acts { acts, .. } => acts.get(place.played).map(|&(time, _)| time),
            Script::Inputs(inputs) => inputs.get(place.played).map(|&(time, _)| time),
            Script::Pages => self.index().snapshots.get(place.played + 1).map(|page| page.now),
        };
        let end = self.end();
        let by_itself = (place.now < end).then(|| place.game.next_deadline().unwrap_or(end).min(end));
        scripted.into_iter().chain(by_itself).min()
    }

    /// Plays on until `time`, but no further than `most_played` into the script.
    pub(super) fn play(
        &self,
        place: &mut TrackPlace,
        time: u32,
        most_played: usize,
        events: &mut impl FnMut(LaneEvent),
    ) {
        let time = time.min(self.end());
        let mut follow = |place: &mut TrackPlace, happened: Vec<Event>, incoming: u32| {
            for event in happened {
                if let Event::Locked(locked) = event {
                    place.faults += u32::from(finesse::is_fault(place.game.rules(), &locked));
                }
                events(LaneEvent::Game(event));
            }
            if place.game.incoming() > incoming {
                events(LaneEvent::Attacked((place.game.incoming() - incoming).min(255) as u8));
            }
        };
        while place.played < most_played {
            let next = place.played;
            let incoming = place.game.incoming();
            let happened = match &self.script {
                Script::Acts { acts, .. } => match acts.get(next) {
                    Some(&(at, act)) if at <= time => place.game.act(at, act),
                    _ => break,
                },
                Script::Inputs(inputs) => match inputs.get(next) {
                    Some(&(at, input)) if at <= time => place.game.apply(at, input),
                    _ => break,
                },
                Script::Pages => match self.index().snapshots.get(next + 1) {
                    Some(page) if page.now <= time => {
                        place.game = page.game.clone();
                        vec![Event::Locked(self.turns()[next].locked)]
                    }
                    _ => break,
                },
            };
            place.played += 1;
            follow(place, happened, incoming);
        }
        place.now = place.now.max(time);
        if self.has_keys() {
            let incoming = place.game.incoming();
            let happened = place.game.advance(place.now);
            follow(place, happened, incoming);
        }
    }
}
