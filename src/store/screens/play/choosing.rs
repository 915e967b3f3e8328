//! Which game is on show: the one that a link asks for, or an unfinished one of its kind.

use super::{Play, recording};
use crate::engine::{Mode, Rule, Rules, Ruleset};
use crate::profile::records::{Category, Record};
use crate::profile::settings::Setting;
use crate::profile::suspended::Change;
use crate::replay::Recording;
use crate::route::{GameRequest, Seed};
use crate::store::{Effect, Shared, Undoable};
use crate::versus::{GameKind, MatchSetup};

/// A result that was left, for Back to return to.
pub(in crate::store) struct Finished {
    request: GameRequest,
    recording: Recording,
    record: Option<Record>,
    best_before: Option<Record>,
}

/// Whether two games have the same options, and the same pieces if those were chosen.
fn are_alike(first: &MatchSetup, second: &MatchSetup) -> bool {
    let facts = |setup: &MatchSetup| (Category::of_setup(setup, false), setup.chosen_seed.then_some(setup.seed));
    facts(first) == facts(second)
}

impl Play {
    /// Shows the unfinished game of the request's kind, or waits for a new one.
    pub(in crate::store) fn choose(&mut self, request: GameRequest, shared: &Shared) {
        if self.is_unfinished() {
            self.suspended.push(self.recording.clone());
        }
        self.request = request;
        let game = self.take_suspended(request.kind());
        self.started = game.is_some();
        self.recording = game.unwrap_or_else(|| recording(self.next_setup(shared)));
        self.sync_with_recording();
    }

    /// The same for a link, whose rules become the player's own for Custom.
    pub(in crate::store) fn follow_link(&mut self, request: GameRequest, shared: &mut Shared) {
        self.choose(request, shared);
        let is_resuming = self.is_unfinished() && !self.offers_another(shared);
        if request.mode != Mode::Custom || request.rules == Mode::Custom.rules() || is_resuming {
            return;
        }
        if shared.profile.custom == Mode::Custom.rules() {
            shared.edit_profile(|profile| profile.custom = request.rules);
        } else {
            shared.replace_settings(Undoable::ReplacedRules, |profile| profile.custom = request.rules);
        }
    }

    pub(super) fn take_suspended(&mut self, kind: GameKind) -> Option<Recording> {
        let index = self.suspended.iter().position(|game| game.replay().setup.kind() == kind)?;
        Some(self.suspended.remove(index))
    }

    /// Takes in what storage or a file holds. A result that is on show stays.
    pub(in crate::store) fn adopt(&mut self, (kind, game): Change, shared: &Shared) {
        self.take_suspended(kind);
        self.suspended.extend(game);
        if kind == self.kind() && !self.clock.is_running() && self.state().outcome().is_none() {
            self.started = false;
            self.choose(self.request, shared);
        }
    }

    /// Whether New Game would start something other than the unfinished game on show.
    pub fn offers_another(&self, shared: &Shared) -> bool {
        self.is_unfinished() && !are_alike(self.state().setup(), &self.next_setup(shared))
    }

    /// Once a game goes on, the address and the next game are its own again.
    pub(super) fn offer_the_same(&mut self, shared: &mut Shared) {
        if !self.offers_another(shared) {
            return;
        }
        let setup = *self.state().setup();
        self.request = self.request_for(&setup, shared);
        shared.effects.push(Effect::ReplaceAddress(self.request.hash()));
        if let Some(bot) = setup.bot {
            let options =
                [(Setting::BotLevel, bot.level), (Setting::BotSpeed, bot.speed), (Setting::FirstTo, bot.first_to)];
            shared.edit_profile(|profile| {
                options
                    .iter()
                    .for_each(|&(key, value)| key.field().set_if_allowed(&mut profile.settings, value.into()));
            });
        }
    }

    /// Another of the latest unfinished game, or else Marathon.
    pub(in crate::store) fn home(&self, shared: &Shared) -> GameRequest {
        let latest = self.all_unfinished().last();
        latest.map_or(GameRequest::new(Mode::Marathon), |game| self.request_for(&game.replay().setup, shared))
    }

    /// The request that repeats a game.
    fn request_for(&self, setup: &MatchSetup, shared: &Shared) -> GameRequest {
        let seed = match setup.day() {
            Some(_) => return GameRequest::daily(),
            None if setup.chosen_seed => Seed::Fixed(setup.seed),
            None => Seed::Random,
        };
        let (mode, played) = (setup.mode, setup.rules);
        if mode != Mode::Custom {
            let copy = |request: GameRequest, &rule: &Rule| {
                request.with_rule(rule, (rule.field().get)(&played)).unwrap_or(request)
            };
            let request = Rule::ALL.iter().fold(GameRequest { seed, ..GameRequest::new(mode) }, copy);
            return Ruleset::of(&played).and_then(|ruleset| request.with_ruleset(ruleset)).unwrap_or(request);
        }
        // These three may have come from the settings, which may have changed since.
        let timed_as =
            |own: Rules| Rules { countdown_ms: own.countdown_ms, gravity: own.gravity, locking: own.locking, ..played };
        let could_be_settings = |own: Rules| {
            let is_kept =
                (own.gravity, own.locking) == (played.gravity, played.locking) || shared.profile.settings.no_gravity;
            own == timed_as(own) && is_kept
        };
        let on_offer = (self.request.mode == mode).then_some(self.request.rules);
        let rules = on_offer.into_iter().chain([shared.profile.custom]).find(|&own| could_be_settings(own));
        GameRequest { mode, rules: rules.unwrap_or(played), seed }
    }

    pub(in crate::store) fn result(&self) -> Option<Finished> {
        self.state().outcome().map(|_| Finished {
            request: self.request,
            recording: self.recording.clone(),
            record: self.last_record.clone(),
            best_before: self.best_before.clone(),
        })
    }

    /// Shows a result again, unless another game of its kind has been begun since.
    pub(in crate::store) fn show_result(&mut self, result: Finished, shared: &Shared) {
        self.choose(result.request, shared);
        if !self.started {
            (self.recording, self.started) = (result.recording, true);
            (self.last_record, self.best_before) = (result.record, result.best_before);
            self.sync_with_recording();
        }
    }
}
