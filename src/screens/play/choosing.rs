//! Which game is on show: the one that a link asks for, or an unfinished one of its kind.

use engine::matches::{GameKind, Match, MatchSetup, Role};
use engine::{Mode, Rule, Rules, Ruleset};

use super::{Offer, Play};
use crate::profile::records::{Category, Record};
use crate::profile::suspended::Change;
use crate::route::{GameRequest, PlayRoute, Seed};
use crate::store::{Shared, SideEffect, Undoable};

/// A result that was left, for Back to return to.
#[derive(Debug)]
pub(crate) struct Finished {
    offer: Offer,
    game: Match,
    record: Option<Record>,
    best_before: Option<Record>,
}

/// Whether two games have the same options and players, and the same pieces if those were chosen.
fn are_alike(first: &MatchSetup, second: &MatchSetup) -> bool {
    let facts = |setup: &MatchSetup| {
        let roles: Vec<Role> = setup.players.iter().map(|player| player.role).collect();
        let options = (Ruleset::of(&setup.rules), setup.first_to, setup.bot);
        (Category::of_game(setup, false), options, roles, setup.chosen_seed.then_some(setup.seed))
    };
    facts(first) == facts(second)
}

impl Offer {
    pub(crate) fn route(&self) -> PlayRoute {
        match self {
            Offer::Mode(request) => PlayRoute::Mode(*request),
            Offer::TwoPlayers => PlayRoute::TwoPlayers,
            Offer::Race(race) => PlayRoute::of_race(race),
        }
    }
}

impl Play {
    /// Shows the unfinished game of the offer's kind, or waits for a new one.
    pub(crate) fn choose(&mut self, offer: Offer, shared: &Shared) {
        if self.is_unfinished() {
            self.suspended.push(self.game.clone());
        } else if self.game.can_play_on() {
            self.win = self.result().map(Box::new);
        }
        self.has_own_options &=
            matches!((&self.offer, &offer), (Offer::Mode(ours), Offer::Mode(theirs)) if ours == theirs);
        self.offer = offer;
        match self.take_suspended(self.offer.kind()) {
            Some(game) => self.show(game, true, shared),
            None => {
                let next = self.next_setup(shared);
                // A mode's plain link asks for no other game.
                let is_plain = self.request().is_some_and(|request| *request == GameRequest::new(request.mode));
                let is_asked_for = |won: &MatchSetup| are_alike(won, &next) || (is_plain && won.kind() == next.kind());
                match self.win.take_if(|win| is_asked_for(win.game.setup())) {
                    Some(win) => self.put_back(*win, shared),
                    None => self.show(self.next_game(0, shared), false, shared),
                }
            }
        }
    }

    pub(super) fn forget_win(&mut self) {
        let kind = self.offer.kind();
        self.win.take_if(|win| win.game.setup().kind() == kind);
    }

    /// The same for a link, whose rules become the player's own for Custom.
    pub(crate) fn follow_link(&mut self, request: GameRequest, shared: &mut Shared) {
        self.choose(Offer::Mode(request), shared);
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

    pub(super) fn take_suspended(&mut self, kind: GameKind) -> Option<Match> {
        let index = self.suspended.iter().position(|game| game.setup().kind() == kind)?;
        Some(self.suspended.remove(index))
    }

    /// Takes in what storage or a file holds. A result that is on show stays.
    pub(crate) fn adopt(&mut self, (kind, game): Change, shared: &Shared) {
        self.take_suspended(kind);
        self.suspended.extend(game);
        self.note_played(kind);
        if kind == self.kind() && !self.clock.is_running() && !self.game.is_decided() {
            self.started = false;
            self.choose(self.offer.clone(), shared);
        }
    }

    /// Whether New Game would start something other than the unfinished game on show.
    pub fn offers_another(&self, shared: &Shared) -> bool {
        let is_the_same = match &self.offer {
            Offer::Race(race) => race.has_same_rival(&self.game),
            Offer::Mode(_) | Offer::TwoPlayers => are_alike(self.game.setup(), &self.next_setup(shared)),
        };
        self.is_unfinished() && !is_the_same
    }

    /// Once a game goes on, a link to another no longer holds. Options that the player has set do.
    pub(super) fn offer_the_same(&mut self, shared: &mut Shared) {
        if self.has_own_options || !self.offers_another(shared) {
            return;
        }
        self.offer = self.offer_like(&self.game, shared);
        shared.effects.push(SideEffect::ReplaceAddress(self.offer.route().to_string()));
    }

    /// Another of the latest unfinished game, or else Marathon.
    pub(crate) fn home(&self, shared: &Shared) -> Offer {
        let latest = self.all_unfinished().last();
        latest.map_or(Offer::Mode(GameRequest::new(Mode::Marathon)), |game| self.offer_like(game, shared))
    }

    fn offer_like(&self, game: &Match, shared: &Shared) -> Offer {
        match game.setup().kind() {
            GameKind::Race => Offer::Race(Box::new(game.clone())),
            GameKind::TwoPlayers => Offer::TwoPlayers,
            GameKind::Mode(_) | GameKind::Daily => Offer::Mode(self.request_for(game.setup(), shared)),
        }
    }

    /// The request that repeats a game.
    fn request_for(&self, setup: &MatchSetup, shared: &Shared) -> GameRequest {
        let seed = match setup.day() {
            Some(_) => return GameRequest::daily(),
            None if setup.chosen_seed => Seed::Fixed(setup.seed),
            None => Seed::Random,
        };
        let mode = setup.mode;
        let played = setup.rules;
        if mode != Mode::Custom {
            let copy = |request: GameRequest, &rule: &Rule| {
                request.with_rule(rule, (rule.field().get)(&played)).unwrap_or(request)
            };
            let request = Rule::ALL.iter().fold(GameRequest { seed, ..GameRequest::new(mode) }, copy);
            return Ruleset::of(&played).and_then(|ruleset| request.with_ruleset(ruleset)).unwrap_or(request);
        }
        // These three may have come from the settings, which may have changed since.

        let could_be_settings = |own: Rules| {
            let mut timed_as_own = played;
            timed_as_own.countdown_ms = own.countdown_ms;
            timed_as_own.gravity = own.gravity;
            timed_as_own.locking = own.locking;
            let is_kept =
                (own.gravity, own.locking) == (played.gravity, played.locking) || shared.profile.settings.no_gravity;
            own == timed_as_own && is_kept
        };
        let on_offer = self.request().filter(|request| request.mode == mode).map(|request| request.rules);
        let rules = on_offer.into_iter().chain([shared.profile.custom]).find(|&own| could_be_settings(own));
        GameRequest { mode, rules: rules.unwrap_or(played), seed }
    }

    pub(crate) fn result(&self) -> Option<Finished> {
        self.game.is_decided().then(|| Finished {
            offer: self.offer.clone(),
            game: self.game.clone(),
            record: self.last_record.clone(),
            best_before: self.best_before.clone(),
        })
    }

    /// Shows a result again, unless another game of its kind has been begun since.
    pub(crate) fn show_result(&mut self, result: Finished, shared: &Shared) {
        self.choose(result.offer.clone(), shared);
        if !self.is_unfinished() {
            self.put_back(result, shared);
        }
    }

    fn put_back(&mut self, result: Finished, shared: &Shared) {
        self.show(result.game, true, shared);
        self.last_record = result.record;
        self.best_before = result.best_before;
    }
}
