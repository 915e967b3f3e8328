//! Versions 1 and 2: one list of inputs. Solo games are written so. Matches against the bot once were, and are read.

use serde::{Deserialize, Serialize};

use super::words::{
    HANDLING_IN_V1, HANDLING_IN_V2, RULES_IN_V1, RULES_IN_V2, handling_from, handling_values, pack_input, rule_values,
    rules_from, unpack_input,
};
use super::{FREE_WORK, Limit, MAX_INPUTS, MAX_MS, Purpose, ReplayError, WORK_PER_INPUT, frame, parse};
use crate::matches::{BREAK_MS, BotSettings, Delivery, LaneId, LaneRecord, Match, MatchSetup, Move, Round, Timed};
use crate::{Gravity, Input, Levelling, Mode, Randomizer, Rules, Scoring};

pub(super) const NEWEST_VERSION: u8 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    mode: u8,
    seed: u64,
    chosen_seed: bool,
    rules: Vec<u32>,
    handling: Vec<u32>,
    /// Level, speed and wins needed; empty for a solo game.
    bot: Vec<u32>,
    end: u32,
    /// Each is `gap << 4 | code`, but for the values that follow a rare input.
    words: Vec<u32>,
}

/// Whether a page that knows only these versions could read the game. It calls any other newer, and not altered.
pub(super) fn fits(setup: &MatchSetup, moves: &[Timed]) -> bool {
    let is_known = |handling| handling_values(&handling).len() <= HANDLING_IN_V2;
    let is_input = |&(_, played): &Timed| match played {
        Move::Input(Input::Handling(handling)) => is_known(handling),
        _ => matches!(played, Move::Input(_)),
    };
    rule_values(&setup.rules).len() <= RULES_IN_V2 && is_known(setup.players[0].handling) && moves.iter().all(is_input)
}

fn version(setup: &MatchSetup, inputs: impl Iterator<Item = Input>) -> u8 {
    let is_new = |input| match input {
        Input::Handling(handling) => handling_values(&handling).len() > HANDLING_IN_V1,
        Input::Release(control) => !control.repeats(),
        _ => false,
    };
    let Rules { randomizer, gravity, scoring, levelling, level, .. } = setup.rules;
    let has_new_rule = rule_values(&setup.rules).len() > RULES_IN_V1
        || level == 0
        || randomizer == Randomizer::Classic
        || gravity == Gravity::Classic
        || scoring == Scoring::Classic
        || levelling == Levelling::Classic;
    let has_new_input = [Input::Handling(setup.players[0].handling)].into_iter().chain(inputs).any(is_new);
    if has_new_rule || has_new_input { 2 } else { 1 }
}

/// The inputs of a match's first lane, as a solo game.
pub(in crate::matches) fn solo_bytes(setup: &MatchSetup, moves: &[Timed], end: u32) -> Vec<u8> {
    let inputs = moves.iter().filter_map(|&(time, played)| match played {
        Move::Input(input) => Some((time, input)),
        _ => None,
    });
    let mut words = Vec::with_capacity(moves.len());
    let mut before = 0;
    for (time, input) in inputs.clone() {
        pack_input(&mut words, time - before, input);
        before = time;
    }
    let stored = Stored {
        mode: setup.mode as u8,
        seed: setup.seed,
        chosen_seed: setup.chosen_seed,
        rules: rule_values(&setup.rules),
        handling: handling_values(&setup.players[0].handling),
        bot: Vec::new(),
        end,
        words,
    };
    frame::seal(version(setup, inputs.map(|(_, input)| input)), &postcard::to_allocvec(&stored).unwrap_or_default())
}

/// Such a replay, read but not yet played. Its clock runs on through the rounds and their breaks.
pub(super) struct StoredInputs {
    pub setup: MatchSetup,
    inputs: Vec<Timed>,
    /// Which of them the bot made, in order.
    by_the_bot: Vec<usize>,
    end: u32,
}

impl StoredInputs {
    pub fn read(body: &[u8]) -> Result<StoredInputs, ReplayError> {
        let stored: Stored = parse(body)?;
        if stored.end > MAX_MS {
            return Err(ReplayError::TooLarge(Limit::Hours));
        }
        let mode = *Mode::ALL.get(usize::from(stored.mode)).ok_or(ReplayError::Altered)?;
        let rules = rules_from(&stored.rules)?;
        let chosen_seed = stored.chosen_seed;
        let solo = MatchSetup { rules, chosen_seed, ..MatchSetup::new(mode, stored.seed) };
        let mut setup = match stored.bot[..] {
            [] => solo,
            [level @ 1..=99, speed @ 1..=255, first_to @ 1..=99] => {
                let bot = BotSettings { level: level as u8, speed: speed as u8 };
                MatchSetup { delivery: Delivery::AtOnce, ..solo.with_bot(bot, first_to as u8) }
            }
            _ => return Err(ReplayError::Altered),
        };
        for player in &mut setup.players {
            player.handling = handling_from(&stored.handling)?;
        }

        let inputs = Vec::with_capacity(stored.words.len().min(MAX_INPUTS));
        let mut read = StoredInputs { setup, inputs, by_the_bot: Vec::new(), end: stored.end };
        let mut words = &stored.words[..];
        let mut time = 0;
        let mut is_bots = false;
        while let Some(&word) = words.split_off_first() {
            time += word >> 4;
            if time > stored.end {
                return Err(ReplayError::Altered);
            }
            let Some(input) = unpack_input(word, &mut words)? else {
                is_bots = !is_bots;
                continue;
            };
            if read.inputs.len() == MAX_INPUTS {
                return Err(ReplayError::TooLarge(Limit::Inputs));
            }
            if is_bots {
                read.by_the_bot.push(read.inputs.len());
            }
            read.inputs.push((time, input.into()));
        }
        Ok(read)
    }

    pub fn append(&mut self, part: StoredInputs) -> Result<(), ReplayError> {
        let first_time = part.inputs.first().map_or(part.end, |&(time, _)| time);
        if part.setup != self.setup || first_time < self.end {
            return Err(ReplayError::Altered);
        }
        self.by_the_bot.extend(part.by_the_bot.iter().map(|index| self.inputs.len() + index));
        self.inputs.extend(part.inputs);
        self.end = part.end;
        Ok(())
    }

    pub fn play(self, purpose: Purpose) -> Result<Match, ReplayError> {
        let mut game = Match::new(self.setup.clone()).map_err(|_| ReplayError::Altered)?;
        let first = game.rounds.remove(0).played_for(purpose);
        if game.setup.is_solo() {
            game.rounds.push(self.play_solo(first)?);
            Ok(game)
        } else {
            game.rounds.push(first);
            self.play_against_the_bot(game, purpose)
        }
    }

    fn play_solo(self, round: Round) -> Result<Round, ReplayError> {
        if !self.by_the_bot.is_empty() {
            return Err(ReplayError::Altered);
        }
        let round =
            round.resumed(vec![LaneRecord { moves: self.inputs, end: self.end, is_forfeit: false }], self.end)?;
        let lane = &round.lanes()[0];
        if lane.work > lane.most_work() {
            Err(ReplayError::TooLarge(Limit::Work))
        } else if lane.moves().last().is_some_and(|&(time, _)| time > lane.now()) {
            // The clock stops when a game ends, so no recording holds a later input.
            Err(ReplayError::Altered)
        } else {
            Ok(round)
        }
    }

    /// Deals the inputs into lanes and rounds, which write their own moves for the attacks.
    fn play_against_the_bot(self, game: Match, purpose: Purpose) -> Result<Match, ReplayError> {
        let most_work = FREE_WORK + WORK_PER_INPUT * self.inputs.len();
        let mut dealer = Dealer { game, purpose, round_began: 0, carried: Vec::new(), earlier_work: 0, most_work };
        let mut by_the_bot = self.by_the_bot.into_iter().peekable();
        for (index, (time, played)) in self.inputs.into_iter().enumerate() {
            dealer.advance(time)?;
            dealer.deal(LaneId::from(by_the_bot.next_if_eq(&index).is_some()), time, played)?;
        }
        dealer.advance(self.end)?;
        Ok(dealer.game)
    }
}

struct Dealer {
    game: Match,
    purpose: Purpose,
    round_began: u32,
    /// What the next round must be told: each lane's handling, and that there was a pause in the break.
    carried: Vec<(LaneId, Move)>,
    earlier_work: usize,
    most_work: usize,
}

impl Dealer {
    /// Stops at each timer, since an attack that it sets off arrives at that instant.
    fn advance(&mut self, time: u32) -> Result<(), ReplayError> {
        loop {
            let round = self.game.round();
            let in_round = time - self.round_began;
            let work: usize = round.lanes().iter().map(|lane| lane.work).sum();
            if self.earlier_work + work > self.most_work {
                return Err(ReplayError::TooLarge(Limit::Work));
            }
            if !round.is_closed() {
                let due = (0..2).filter_map(|lane| round.next_deadline(lane)).min().filter(|&due| due <= in_round);
                self.game.play_to(due.unwrap_or(in_round));
                if due.is_none() {
                    return Ok(());
                }
            } else if self.game.is_decided() || in_round < self.game.now() + BREAK_MS {
                return Ok(());
            } else {
                self.earlier_work += work;
                self.begin_round();
            }
        }
    }

    fn begin_round(&mut self) {
        self.round_began += self.game.now() + BREAK_MS;
        self.game.rounds.push(self.game.fresh_round(self.game.rounds.len()).played_for(self.purpose));
        for &(lane, played) in &self.carried {
            self.game.write(lane, 0, played);
        }
        self.carried.retain(|&(_, played)| played != Input::ReleaseAll.into());
    }

    fn deal(&mut self, lane: LaneId, time: u32, played: Move) -> Result<(), ReplayError> {
        let in_round = time - self.round_began;
        if self.game.is_decided() && in_round > self.game.now() {
            return Err(ReplayError::Altered);
        }
        let is_handling = |played| matches!(played, Move::Input(Input::Handling(_)));
        let is_pause_in_break = played == Input::ReleaseAll.into() && self.game.round().is_closed();
        if is_handling(played) || is_pause_in_break {
            self.carried.retain(|&(other, earlier)| other != lane || is_handling(earlier) != is_handling(played));
            self.carried.push((lane, played));
        }
        self.game.write(lane, in_round, played);
        Ok(())
    }
}
