//! Paces a bot: when it thinks, and when it presses each key.

use coach::{Advice, Aim, Situation};
use engine::matches::BotSettings;
use engine::{Control, Game, Input, Key, Placement};

use crate::store::Shared;
use crate::worker::BotQuestion;

/// How long before its drop the bot chooses, so that it sees the board as it then is.
const LEAD_MS: u32 = 250;
/// How long it waits for an answer before asking again.
const PATIENCE_MS: u32 = 3000;
const MOST_UNANSWERED: u32 = 2;
/// Under classic timing it plans for the game as it will be this much later, when the answer has come.
const REACTION_MS: u32 = 70;
/// It presses each key early in the frame that it is meant for, since the page can be most of a frame late.
const EARLY_MS: u32 = 15;
/// It taps so many times a second, and once more for each of its levels.
const BASE_TAP_RATE: u8 = 7;
/// Steering a piece never takes longer than this.
const STEERING_MS: u32 = 10;

#[derive(Debug)]
pub(crate) struct Bot {
    settings: BotSettings,
    /// The piece that it has in play, as its round and the pieces before it.
    piece: Option<(usize, u32)>,
    /// The inputs still to make, latest first.
    plan: Vec<(u32, Input)>,
    drop_at: u32,
    /// The time and the seed of the question that it is waiting on.
    asked: Option<(u32, u64)>,
    /// Questions since the last answer.
    questions: u32,
    /// Under classic timing, the game that it asked about.
    foreseen: Option<Game>,
}

impl Bot {
    pub fn new(settings: BotSettings) -> Bot {
        Bot { settings, piece: None, plan: Vec::new(), drop_at: 0, asked: None, questions: 0, foreseen: None }
    }

    /// Starts afresh for each piece that comes into play.
    pub fn watch(&mut self, round: usize, game: &Game) {
        let piece = game.active().map(|_| (round, game.stats().pieces));
        if piece != self.piece {
            let drop_at = game.now() + 10_000 / u32::from(self.settings.speed);
            *self = Bot { piece, drop_at, questions: self.questions, ..Bot::new(self.settings) };
        }
    }

    /// While its lane takes no moves.
    pub fn rest(&mut self) {
        *self = Bot::new(self.settings);
    }

    /// Forgets its plan, as after a pause.
    pub fn reconsider(&mut self) {
        *self = Bot { piece: self.piece, drop_at: self.drop_at, ..Bot::new(self.settings) };
    }

    fn think_at(&self) -> u32 {
        self.asked.map_or(self.drop_at.saturating_sub(LEAD_MS), |(asked, _)| asked + PATIENCE_MS)
    }

    /// Whether the worker has left too many questions unanswered for the match to go on.
    pub fn has_timed_out(&self) -> bool {
        self.questions > MOST_UNANSWERED
    }

    pub fn next_deadline(&self) -> Option<u32> {
        self.piece.map(|_| self.next_input_time().unwrap_or(self.think_at()))
    }

    pub fn next_input_time(&self) -> Option<u32> {
        self.plan.last().map(|&(time, _)| time)
    }

    /// The next input, if its time has come. Where it is late, a key that follows is still held for long enough.
    pub fn take_due(&mut self, now: u32) -> Option<Input> {
        let (due, input) = self.plan.pop_if(|(time, _)| *time <= now)?;
        for (time, _) in &mut self.plan {
            *time = (now + (*time - due).min(STEERING_MS)).max(*time);
        }
        Some(input)
    }

    /// What to ask the worker, if it is time to.
    pub fn think(&mut self, now: u32, game: &Game, shared: &mut Shared) -> Option<BotQuestion> {
        let is_urgent = self.asked.is_none() && (game.active() == game.ghost() || game.steering().is_some());
        if self.piece.is_none() || !self.plan.is_empty() || (now < self.think_at() && !is_urgent) {
            return None;
        }
        self.foreseen = game.steering().map(|_| {
            let mut later = game.clone();
            later.advance(game.now() + REACTION_MS);
            later
        });
        let situation =
            Situation::of(self.foreseen.as_ref().unwrap_or(game), game.rules().previews.into(), Aim::Attack)?;
        let situation = situation.tapping(BASE_TAP_RATE + self.settings.level);
        let seed = shared.fresh_seed();
        self.asked = Some((now, seed));
        self.questions += 1;
        Some(BotQuestion { situation, level: self.settings.level, seed })
    }

    /// Takes an answer, if it is to the question that it is waiting on.
    pub fn follow(&mut self, seed: u64, advice: Option<&Advice>, game: &Game) {
        if self.asked.is_none_or(|(_, asked)| asked != seed) {
            return;
        }
        let now = game.now();
        self.questions = 0;
        if let Some(foreseen) = self.foreseen.take() {
            self.plan = advice.map_or_else(Vec::new, |advice| coach::inputs_for(&foreseen, advice));
            for (time, _) in &mut self.plan {
                *time = time.saturating_sub(EARLY_MS);
            }
            // At a slow level, nobody wants to wait for its piece to fall.
            if game.frames_per_row(0) > Some(6)
                && let Some(&(time, _)) = self.plan.last()
            {
                self.plan.push((time + REACTION_MS, Input::Press(Control::SoftDrop)));
            }
            return self.plan.reverse();
        }
        let (mut keys, target) = advice.map(|advice| (advice.keys.clone(), Some(advice.placement))).unwrap_or_default();
        keys.retain(|&key| key != Key::Drop);
        let steering = coach::inputs(&keys);
        // The piece may have fallen since the question, to where these keys no longer work.
        if target.is_some_and(|target| !leads_to(game, &steering, target)) {
            return self.reconsider();
        }
        self.plan = steering.into_iter().map(|(offset, input)| (now + offset, input)).collect();
        let drop_at = self.plan.last().map_or(now, |&(time, _)| time).max(self.drop_at);
        self.plan.extend(coach::inputs(&[Key::Drop]).into_iter().map(|(offset, input)| (drop_at + offset, input)));
        self.plan.reverse();
    }
}

fn leads_to(game: &Game, steering: &[(u32, Input)], target: Placement) -> bool {
    let mut trial = game.clone();
    for &(offset, input) in steering {
        trial.apply(game.now() + offset, input);
    }
    trial.outcome().is_some() || trial.ghost().is_some_and(|landing| landing.covers_same_cells(target))
}
