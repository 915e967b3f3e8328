//! Plays a stored game through, and checks it against its mode's goal and its header's length.

use engine::matches::Origin;
use engine::matches::timeline::{Timeline, TimelineRound, Track};
use engine::{Act, Clear, Handling, Levelling, Mode, Setup};

use super::simulator::Simulator;
use super::stored::{Action, GameMode};
use super::{JstrisError, MAX_HOURS, MAX_PIECES, StoredGame, bags};

/// The clock is read once for the last event and again for the header.
const LENGTH_SLACK_MS: u32 = 100;
const ULTRA_MS: u32 = 120_000;
/// The clock ends an Ultra, some time after its last event.
const ULTRA_SLACK_MS: u32 = 2000;
/// A game of perfect clears ends at the first try that fails, and a try has at most this many pieces.
const PERFECT_CLEAR_PIECES: usize = 10;
/// The piece in play, the held one and the previews.
const PIECES_IN_SIGHT: usize = 7;
/// The end of the year 9999.
const LAST_DATE: u64 = 253_402_300_799_999;

impl StoredGame {
    pub fn play(&self) -> Result<Timeline, JstrisError> {
        let drops = self.events.iter().filter(|(_, action)| *action == Action::Drop).count();
        let last_time: u64 = self.events.iter().map(|&(wait, _)| u64::from(wait)).sum();
        if drops > MAX_PIECES || last_time > u64::from(MAX_HOURS) * 3_600_000 {
            return Err(JstrisError::TooLarge);
        }
        let bags = bags::deal(self, drops + PIECES_IN_SIGHT);
        let mut simulator = Simulator::new(&bags, self.soft_drop_rows);
        for &(wait, action) in &self.events {
            let has_garbage = matches!(self.mode, GameMode::Cheese { .. } | GameMode::Survival);
            if matches!(action, Action::Garbage { .. }) && !has_garbage {
                return Err(JstrisError::Event("11".to_owned()));
            }
            simulator.now += wait;
            simulator.take(action)?;
        }
        let ending = self.ending(&simulator)?;
        let slack = if self.mode == GameMode::Ultra { ULTRA_SLACK_MS } else { LENGTH_SLACK_MS };
        if simulator.now.abs_diff(self.length_ms) > slack {
            return Err(JstrisError::Length);
        }
        if self.mode == GameMode::Ultra && ending == Some(Act::Win) {
            simulator.now = simulator.now.max(ULTRA_MS);
        }

        let acts = simulator.finish(ending);
        let (origin, mode, setup) = self.nearest_setup();
        let track = Track::of_acts(mode, &setup, bags, acts).map_err(|_| JstrisError::Damaged)?;
        let winner = if ending == Some(Act::Win) { Some(0) } else { None };
        let round = TimelineRound { lanes: vec![0], winner, tracks: Ok(vec![track]) };
        let mut timeline = Timeline::observed(origin, vec![String::new()], vec![round], self.to_bytes())
            .ok_or(JstrisError::Damaged)?;
        if (1..=LAST_DATE).contains(&self.date) {
            timeline.date = Some(self.date);
        }
        Ok(timeline)
    }

    /// The file has no score and no board. But a game that has gone astray does not reach its mode's end just as its
    /// events run out. `None` for an end that is neither a win nor a top-out.
    fn ending(&self, played: &Simulator) -> Result<Option<Act>, JstrisError> {
        let (last, earlier) = played.clears.split_last().ok_or(JstrisError::Ending)?;
        let earlier_lines: u32 = earlier.iter().map(|clear| u32::from(clear.lines)).sum();
        let is_double = |clear: &Clear| clear.lines == 2 && clear.spin.is_some();
        let top_out = Some(Act::TopOut { is_lock_out: false });
        let (has_ended, ending) = match self.mode {
            GameMode::Sprint { lines } => {
                let to_go = u32::from(lines).saturating_sub(earlier_lines);
                (to_go > 0 && u32::from(last.lines) >= to_go, Some(Act::Win))
            }
            GameMode::Cheese { rows } => {
                (played.garbage_cleared >= rows.into() && played.earlier_garbage_cleared < rows.into(), Some(Act::Win))
            }
            GameMode::Survival => (played.has_topped_out || played.is_over_the_top(), top_out),
            GameMode::Ultra if played.has_topped_out => (false, top_out),
            GameMode::Ultra => (self.length_ms.abs_diff(ULTRA_MS) <= ULTRA_SLACK_MS, Some(Act::Win)),
            GameMode::TSpinDoubles => {
                let is_unbroken = earlier.iter().all(|clear| clear.lines == 0 || is_double(clear));
                if played.has_topped_out {
                    (is_unbroken && earlier_lines > 0, top_out)
                } else {
                    (is_unbroken && last.lines > 0 && !is_double(last), None)
                }
            }
            GameMode::PerfectClears => {
                let mut tries = played.clears.split_inclusive(|clear| clear.perfect);
                let has_made_one = earlier.iter().any(|clear| clear.perfect);
                (has_made_one && !last.perfect && tries.all(|pieces| pieces.len() <= PERFECT_CLEAR_PIECES), None)
            }
        };
        if has_ended { Ok(ending) } else { Err(JstrisError::Ending) }
    }

    /// The engine's nearest rules, which the coach grades by and Take over goes on under.
    fn nearest_setup(&self) -> (Origin, Mode, Setup) {
        let (origin, mode) = match self.mode {
            GameMode::Sprint { .. } => (Origin::JstrisSprint, Mode::Sprint),
            GameMode::Cheese { .. } => (Origin::JstrisCheese, Mode::Dig),
            GameMode::Ultra => (Origin::JstrisSolo, Mode::Ultra),
            GameMode::Survival | GameMode::TSpinDoubles | GameMode::PerfectClears => (Origin::JstrisSolo, Mode::Custom),
        };
        let mut setup = Setup::new(mode.rules(), 0);
        setup.rules.countdown_ms = 0;
        setup.rules.levelling = Levelling::Never;
        if let GameMode::Sprint { lines: target } | GameMode::Cheese { rows: target } = self.mode {
            setup.rules.target = target;
        }
        if self.soft_drop_rows > 1 {
            setup.handling.soft_drop = Handling::INSTANT;
        }
        (origin, mode, setup)
    }
}
