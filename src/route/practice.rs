//! The link to a practice position, or to a variation from one.

use std::fmt;

use coach::Aim;
use coach::practice::endless;
use engine::field::Field;
use engine::{Carryover, Mode, Rules, Ruleset, choice};
use formats::fumen::MAX_PAGES;

use super::notation::{LinkedMove, read_attacks, read_moves, write_attacks, write_moves};
use super::query::{excerpt, parameters, push_parameter};
use super::{Allowed, RouteError};

const MOST_PIECES: u32 = 1_000_000;
/// League is what Attack becomes under its rules.
const AIMS: [Aim; 4] = [Aim::Attack, Aim::Score, Aim::Dig, Aim::Clean];
const AIM_NAMES: &[&str] = &["attack", "score", "dig", "clean"];

choice! {
    /// The rules that Practice offers by name.
    PracticeRules {
        Standard = "standard",
        League = "league",
        Classic = "classic",
    }
}

impl PracticeRules {
    pub fn rules(self) -> Rules {
        endless(match self {
            PracticeRules::Standard => Mode::Zen.rules(),
            PracticeRules::League => Ruleset::League.applied_to(Mode::Zen.rules()),
            PracticeRules::Classic => Mode::Classic.rules(),
        })
    }

    fn differences(self, rules: &Rules) -> impl Iterator<Item = &'static Field<Rules>> {
        let own = self.rules();
        rule_fields().filter(move |field| (field.get)(rules) != (field.get)(&own))
    }
}

/// The board's size is the fumen's.
fn rule_fields() -> impl Iterator<Item = &'static Field<Rules>> {
    Rules::FIELDS.iter().filter(|field| !["width", "height"].contains(&field.name))
}

/// A practice position as a link spells it. Each part may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeLink {
    pub fumen: String,
    pub queue: String,
    pub hold: String,
    /// Which of the fumen's pages, counting from 0.
    pub page: usize,
    pub rules: Rules,
    /// What the coach plays for, in place of the setting.
    pub aim: Option<Aim>,
    /// Where play has got to from there, as a fumen of one page.
    pub now: String,
    /// It belongs to `now`, if there is one.
    pub carryover: Carryover,
    /// These are then played.
    pub moves: Vec<LinkedMove>,
}

impl Default for PracticeLink {
    fn default() -> PracticeLink {
        PracticeLink {
            fumen: String::new(),
            queue: String::new(),
            hold: String::new(),
            page: 0,
            rules: PracticeRules::Standard.rules(),
            aim: None,
            now: String::new(),
            carryover: Carryover::default(),
            moves: Vec::new(),
        }
    }
}

impl PracticeLink {
    pub(super) fn parse(query: &str) -> Result<PracticeLink, RouteError> {
        let mut link = PracticeLink::default();
        let mut parameters = parameters(query)?;
        // First, so that single rules can differ from the set.
        for (name, value) in parameters.extract_if(.., |(name, _)| name == "rules") {
            let bad = || RouteError::bad_value(&name, &value, Allowed::Names(PracticeRules::NAMES));
            link.rules = PracticeRules::from_name(&value).ok_or_else(bad)?.rules();
        }
        for (name, value) in parameters {
            link.read(&name, value)?;
        }
        Ok(link)
    }

    fn read(&mut self, name: &str, value: String) -> Result<(), RouteError> {
        let bad = |allowed| RouteError::bad_value(name, &value, allowed);
        let number = |min: u32, max: u32| {
            let number = value.parse().ok().filter(|number| (min..=max).contains(number));
            number.ok_or_else(|| bad(Allowed::Range(min.into(), max.into())))
        };
        match name {
            "fumen" => self.fumen = value,
            "queue" => self.queue = value,
            // It is also the name of a rule.
            "hold" if !["on", "off"].contains(&value.to_ascii_lowercase().as_str()) => self.hold = value,
            "aim" => {
                let index = AIM_NAMES.iter().position(|name| name.eq_ignore_ascii_case(&value));
                self.aim = Some(AIMS[index.ok_or_else(|| bad(Allowed::Names(AIM_NAMES)))?]);
            }
            "now" => self.now = value,
            "page" => self.page = number(1, MAX_PAGES as u32)? as usize - 1,
            "pieces" => self.carryover.pieces = number(0, MOST_PIECES)?,
            "sent" => self.carryover.sent = number(0, MOST_PIECES)?,
            "combo" => self.carryover.streak.combo = number(0, u8::MAX.into())? as u8,
            "b2b" => self.carryover.streak.back_to_back = number(0, u8::MAX.into())? as u8,
            "garbage" => self.carryover.attacks = read_attacks(&value).ok_or_else(|| bad(Allowed::Attacks))?,
            "moves" => self.moves = read_moves(&value).ok_or_else(|| bad(Allowed::Moves))?,
            _ => {
                let field = rule_fields().find(|field| field.name == name);
                let field = field.ok_or_else(|| RouteError::UnknownParameter(excerpt(name)))?;
                let number = field.kind.read(&value).filter(|&number| field.kind.allows(number));
                (field.set)(&mut self.rules, number.ok_or_else(|| bad(field.kind.into()))?);
            }
        }
        Ok(())
    }
}

impl fmt::Display for PracticeLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut hash = "#/practice".to_owned();
        for (name, value) in [("fumen", &self.fumen), ("queue", &self.queue), ("hold", &self.hold)] {
            push_parameter(&mut hash, name, value);
        }
        if self.page > 0 {
            push_parameter(&mut hash, "page", &(self.page + 1).to_string());
        }
        let nearest = PracticeRules::ALL.iter().min_by_key(|set| set.differences(&self.rules).count());
        let nearest = nearest.copied().unwrap_or(PracticeRules::Standard);
        if nearest != PracticeRules::Standard {
            push_parameter(&mut hash, "rules", nearest.name());
        }
        // A piece in hold says as much.
        for field in nearest.differences(&self.rules).filter(|field| field.name != "hold" || self.hold.is_empty()) {
            push_parameter(&mut hash, field.name, &field.text(&self.rules));
        }
        if let Some(aim) = self.aim {
            push_parameter(&mut hash, "aim", AIM_NAMES[AIMS.iter().position(|&named| named == aim).unwrap_or(0)]);
        }
        push_parameter(&mut hash, "now", &self.now);
        let Carryover { pieces, sent, streak, ref attacks } = self.carryover;
        let counts =
            [("pieces", pieces), ("sent", sent), ("combo", streak.combo.into()), ("b2b", streak.back_to_back.into())];
        for (name, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            push_parameter(&mut hash, name, &count.to_string());
        }
        push_parameter(&mut hash, "garbage", &write_attacks(attacks));
        push_parameter(&mut hash, "moves", &write_moves(&self.moves));
        formatter.write_str(&hash)
    }
}
