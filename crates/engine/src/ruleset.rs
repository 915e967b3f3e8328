//! The two named sets of the rules for attack and garbage.

use super::{AttackRules, BackToBack, Combos, PerfectClears, Rule, Rules, Spins};
use crate::choice;

choice! {
    #[derive(Default)]
    Ruleset {
        #[default]
        Standard = "standard",
        League = "league",
    }
}

impl Ruleset {
    /// The rules that a set decides.
    pub const RULES: &[Rule] = &[
        Rule::Spins,
        Rule::BackToBack,
        Rule::Combos,
        Rule::PerfectClears,
        Rule::GarbageBonus,
        Rule::OpeningPieces,
        Rule::GarbageTravel,
        Rule::GarbageCap,
        Rule::LateGravity,
        Rule::LateAttack,
        Rule::HighEntry,
    ];

    /// `None` for a mixture. League games from before its high entry are League games still.
    pub fn of(rules: &Rules) -> Option<Ruleset> {
        Ruleset::ALL.iter().copied().find(|set| {
            let own = set.applied_to(*rules);
            Rules { high_entry: own.high_entry && rules.high_entry, ..own } == *rules
        })
    }

    pub fn applied_to(self, rules: Rules) -> Rules {
        rules.with_attack_of(&self.rules())
    }

    fn rules(self) -> Rules {
        match self {
            Ruleset::Standard => Rules::default(),
            Ruleset::League => Rules {
                attack: AttackRules {
                    spins: Spins::All,
                    back_to_back: BackToBack::Surge,
                    combos: Combos::Multiplier,
                    perfect_clears: PerfectClears::PlusFive,
                    garbage_bonus: true,
                },
                opening_pieces: 14,
                garbage_travel_ms: 333,
                garbage_cap: 8,
                late_gravity_s: 120,
                late_attack_s: 180,
                high_entry: true,
                ..Rules::default()
            },
        }
    }
}

impl Rules {
    /// With the other's value for each rule that a set decides.
    #[doc(hidden)]
    pub fn with_attack_of(mut self, other: &Rules) -> Rules {
        for field in Ruleset::RULES.iter().map(|rule| rule.field()) {
            (field.set)(&mut self, (field.get)(other));
        }
        self
    }
}
