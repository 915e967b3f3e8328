//! Changing the rules of the position on show.

use engine::{Rule, Rules, Ruleset, Timing};

use super::Practice;
use crate::route::PracticeRules;
use crate::store::Shared;

impl Practice {
    pub fn is_classic(&self) -> bool {
        self.board.sandbox.rules().timing == Timing::Classic
    }

    pub(super) fn use_classic_rules(&mut self, shared: &mut Shared) {
        if !self.is_classic() {
            let mut rules = PracticeRules::Classic.rules();
            rules.level = shared.profile.settings.classic_level;
            self.set_rules(rules, shared);
        }
    }

    pub(crate) fn set_ruleset(&mut self, ruleset: Ruleset, shared: &mut Shared) {
        let rules = if self.is_classic() { PracticeRules::Standard.rules() } else { *self.board.sandbox.rules() };
        self.set_rules(ruleset.applied_to(rules), shared);
    }

    pub(crate) fn set_rule(&mut self, rule: Rule, value: u32, shared: &mut Shared) {
        let mut rules = *self.board.sandbox.rules();
        rule.field().set_if_allowed(&mut rules, value);
        self.set_rules(rules, shared);
    }

    fn set_rules(&mut self, rules: Rules, shared: &mut Shared) {
        self.board.sandbox.set_rules(rules);
        self.position_changed(shared);
        self.update_address(shared);
    }
}
