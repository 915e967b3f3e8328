//! Versions 3 and 4: each lane's moves in each round. Version 3 is only read.

use serde::{Deserialize, Serialize};

use super::words::{handling_from, handling_values, rule_values, rules_from};
use super::{FREE_WORK, Limit, MAX_INPUTS, MAX_MS, Purpose, ReplayError, WORK_PER_INPUT, frame, parse};
use crate::Mode;
use crate::matches::setup::safe_name;
use crate::matches::{
    BotSettings, Delivery, Lane, LaneId, LaneRecord, MAX_LANES, MAX_ROUNDS, Match, MatchSetup, Player, Role, Round,
    moves,
};

/// A [`MatchSetup`], as it is stored and sent. Version 3 has only the first part.
#[derive(Serialize, Deserialize)]
pub(in crate::matches) struct StoredSetup {
    first: Version3Setup,
    roles: Vec<Role>,
    chosen_seed: bool,
    delivery: Delivery,
    bot: Option<BotSettings>,
}

#[derive(Serialize, Deserialize)]
struct Version3Setup {
    mode: u8,
    rules: Vec<u32>,
    seed: u64,
    first_to: u8,
    limit: u32,
    /// Each name and its handling.
    players: Vec<(String, Vec<u32>)>,
}

impl From<MatchSetup> for StoredSetup {
    fn from(setup: MatchSetup) -> StoredSetup {
        let MatchSetup { mode, rules, seed, chosen_seed, first_to, limit, delivery, players, bot } = setup;
        let roles = players.iter().map(|player| player.role).collect();
        let players = players.into_iter().map(|player| (player.name, handling_values(&player.handling))).collect();
        let first = Version3Setup { mode: mode as u8, rules: rule_values(&rules), seed, first_to, limit, players };
        StoredSetup { first, roles, chosen_seed, delivery, bot }
    }
}

impl TryFrom<StoredSetup> for MatchSetup {
    type Error = ReplayError;

    fn try_from(stored: StoredSetup) -> Result<MatchSetup, ReplayError> {
        let StoredSetup { first, roles, chosen_seed, delivery, bot } = stored;
        let Version3Setup { mode, rules, seed, first_to, limit, players } = first;
        if first_to == 0 || limit > MAX_MS || roles.len() != players.len() || bot.is_some_and(|bot| bot.speed == 0) {
            return Err(ReplayError::Altered);
        }
        let player = |((name, handling), role): ((String, Vec<u32>), Role)| {
            Ok(Player { name, role, handling: handling_from(&handling)? })
        };
        Ok(MatchSetup {
            mode: *Mode::ALL.get(usize::from(mode)).ok_or(ReplayError::Altered)?,
            rules: rules_from(&rules)?,
            players: players.into_iter().zip(roles).map(player).collect::<Result<_, _>>()?,
            seed,
            chosen_seed,
            first_to,
            limit,
            delivery,
            bot,
        })
    }
}

#[derive(Serialize, Deserialize)]
struct StoredLane {
    words: Vec<u32>,
    end: u32,
    is_forfeit: bool,
}

/// Such a replay, not yet played.
pub(super) struct StoredMatch {
    pub setup: MatchSetup,
    rounds: Vec<Vec<LaneRecord>>,
    /// Set where the last round is kept as it was written, to be played only so far.
    stops_at: Option<u32>,
    /// How many moves come before these, in the earlier parts of a saved game.
    earlier_moves: usize,
}

impl StoredMatch {
    pub fn whole(game: &Match) -> StoredMatch {
        if !game.round().is_closed() {
            return StoredMatch::part(game, &[]);
        }
        let rounds = game.rounds.iter().map(|round| round.lanes().iter().map(Lane::record).collect()).collect();
        StoredMatch { setup: game.setup.clone(), rounds, stops_at: None, earlier_moves: 0 }
    }

    /// `counts` are the moves to leave out, for each lane of each round.
    pub fn part(game: &Match, counts: &[usize]) -> StoredMatch {
        let earlier_moves = counts.iter().sum();
        let mut counts = counts.iter();
        let mut store = |(number, round): (usize, &Round)| {
            let store_lane = |lane: &Lane| LaneRecord {
                moves: lane.moves().get(counts.next().copied().unwrap_or(0)..).unwrap_or_default().to_vec(),
                // A replayed lane has moves beyond where it has got to.
                end: if number + 1 == game.rounds.len() { lane.mark() } else { lane.now() },
                is_forfeit: lane.is_forfeit,
            };
            round.lanes().iter().map(store_lane).collect()
        };
        let rounds = game.rounds.iter().enumerate().map(&mut store).collect();
        StoredMatch { setup: game.setup.clone(), rounds, stops_at: Some(game.now()), earlier_moves }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let store =
            |&LaneRecord { ref moves, end, is_forfeit }| StoredLane { words: moves::pack(moves, 0), end, is_forfeit };
        let rounds: Vec<Vec<StoredLane>> = self.rounds.iter().map(|lanes| lanes.iter().map(store).collect()).collect();
        let body = postcard::to_allocvec(&(&self.setup, rounds, self.stops_at, self.earlier_moves)).unwrap_or_default();
        frame::seal(frame::NEWEST_VERSION, &body)
    }

    pub fn read(version: u8, body: &[u8]) -> Result<StoredMatch, ReplayError> {
        let (setup, rounds, stops_at, earlier_moves): (MatchSetup, Vec<Vec<StoredLane>>, _, _) = if version == 3 {
            let (first, rounds): (Version3Setup, _) = parse(body)?;
            let roles = vec![Role::Person; first.players.len()];
            let setup = StoredSetup { first, roles, chosen_seed: false, delivery: Delivery::Taken, bot: None };
            (setup.try_into()?, rounds, None, 0)
        } else {
            parse(body)?
        };
        // Only a race has a replayed lane: its first, beside one person's.
        let roles: Vec<Role> = setup.players.iter().map(|player| player.role).collect();
        let is_sound = (1..=MAX_LANES).contains(&roles.len())
            && (!roles.contains(&Role::Replay) || roles == [Role::Replay, Role::Person])
            && (1..=MAX_ROUNDS).contains(&rounds.len())
            && rounds.iter().all(|lanes| lanes.len() == roles.len())
            && setup.players.iter().all(|player| player.name == safe_name(&player.name));
        if !is_sound {
            return Err(ReplayError::Altered);
        }
        if rounds.iter().flatten().map(|lane| lane.words.len()).sum::<usize>() > 2 * MAX_INPUTS {
            return Err(ReplayError::TooLarge(Limit::Inputs));
        }
        let read_lane = |StoredLane { words, end, is_forfeit }| {
            Ok(LaneRecord { moves: moves::unpack(&words, 0)?, end, is_forfeit })
        };
        let rounds =
            rounds.into_iter().map(|lanes| lanes.into_iter().map(read_lane).collect()).collect::<Result<_, _>>()?;
        Ok(StoredMatch { setup, rounds, stops_at, earlier_moves })
    }

    /// Returns whether there were any. One person's replay is theirs to pass on.
    pub fn remove_names(&mut self, but_for: Option<LaneId>) -> bool {
        let people = Vec::from_iter(self.setup.people());
        let mut has_removed = false;
        for &lane in people.iter().filter(|&&lane| people.len() > 1 && Some(lane) != but_for) {
            has_removed |= !std::mem::take(&mut self.setup.players[lane].name).is_empty();
        }
        has_removed
    }

    fn moves(&self) -> usize {
        self.rounds.iter().flatten().map(|lane| lane.moves.len()).sum()
    }

    pub fn append(&mut self, mut part: StoredMatch) -> Result<(), ReplayError> {
        if part.setup != self.setup || part.rounds.len() < self.rounds.len() || part.earlier_moves != self.moves() {
            return Err(ReplayError::Altered);
        }
        for (earlier, later) in self.rounds.iter_mut().flatten().zip(part.rounds.iter_mut().flatten()) {
            if earlier.moves.last().zip(later.moves.first()).is_some_and(|(last, next)| last.0 > next.0) {
                return Err(ReplayError::Altered);
            }
            earlier.moves.append(&mut later.moves);
            later.moves = std::mem::take(&mut earlier.moves);
        }
        *self = StoredMatch { earlier_moves: self.earlier_moves, ..part };
        Ok(())
    }

    pub fn play(self, purpose: Purpose) -> Result<Match, ReplayError> {
        if self.earlier_moves > 0 {
            return Err(ReplayError::Cut);
        }
        let most_work = MAX_LANES * FREE_WORK + WORK_PER_INPUT * self.moves();
        let mut game = Match::new(self.setup).map_err(|_| ReplayError::Altered)?;
        game.rounds.clear();
        let last = self.rounds.len() - 1;
        for (number, records) in self.rounds.into_iter().enumerate() {
            let round = game.fresh_round(number).played_for(purpose);
            game.rounds.push(match self.stops_at {
                Some(time) if number == last => round.resumed(records, time)?,
                _ => round.replayed(records)?,
            });
            if game.work() > most_work {
                return Err(ReplayError::TooLarge(Limit::Work));
            }
        }
        Ok(game)
    }
}
