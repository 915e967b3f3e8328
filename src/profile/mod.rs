//! What belongs to the player: settings, bindings, progress, records and suspended games.

pub mod bindings;
pub mod export;
pub mod insights;
pub mod journal;
pub mod key_value;
pub mod language;
pub mod pair;
pub mod records;
pub mod settings;
pub mod suspended;
pub mod tetrio_controls;
pub mod training;

use bindings::{Bindings, Command};
use coach::practice::Weaknesses;
use engine::field::{self, Field};
use engine::matches::clean_name;
use engine::{Handling, Mode, Rules};
use pair::OwnControls;
use settings::Settings;
use training::Training;

/// The groups of the two players' items.
const PAIR: [&str; 2] = ["player-1", "player-2"];

/// A named piece of text. A profile is stored and exported as a list of these.
pub type Item = (String, String);

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub handling: Handling,
    pub settings: Settings,
    pub bindings: Bindings,
    /// For two players on this device.
    pub pair: [OwnControls; 2],
    /// What friends see. It is empty until one is asked for.
    pub name: String,
    /// The player's names in imported games. `None` until they choose any.
    pub aliases: Option<Vec<String>>,
    /// The rules last used for Custom.
    pub custom: Rules,
    /// The ids of the lessons solved.
    pub lessons: Vec<String>,
    pub weaknesses: Weaknesses,
    pub training: Training,
}

impl Default for Profile {
    fn default() -> Profile {
        Profile {
            handling: Handling::default(),
            settings: Settings::default(),
            bindings: Bindings::default(),
            pair: [0, 1].map(OwnControls::usual),
            name: String::new(),
            aliases: None,
            custom: Mode::Custom.rules(),
            lessons: Vec::new(),
            weaknesses: Weaknesses::default(),
            training: Training::default(),
        }
    }
}

fn list_fields<T>(items: &mut Vec<Item>, group: &str, fields: &[Field<T>], of: &T) {
    items.extend(fields.iter().map(|field| ([group, field.name].join("."), field.text(of))));
}

fn read_field<T>(fields: &'static [Field<T>], of: &mut T, name: &str, text: &str) -> Option<()> {
    let field = field::find(fields, name)?;
    (field.set)(of, field.kind.read(text)?);
    Some(())
}

/// Ids are not looked up, so that progress in a later version's lessons is kept.
fn is_id(id: &str) -> bool {
    (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic())
}

impl Profile {
    /// The items that the player chooses, as against those that record progress.
    pub fn settings_items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        list_fields(&mut items, "handling", Handling::FIELDS, &self.handling);
        list_fields(&mut items, "setting", Settings::FIELDS, &self.settings);
        list_fields(&mut items, "custom", Rules::FIELDS, &self.custom);
        for &command in Command::ALL {
            items.push((["keys", command.name()].join("."), self.bindings.keys(command).join(" ")));
        }
        for (group, own) in PAIR.into_iter().zip(&self.pair) {
            list_fields(&mut items, group, Handling::FIELDS, &own.handling);
            for &command in OwnControls::COMMANDS {
                items.push(([group, "keys", command.name()].join("."), own.bindings.keys(command).join(" ")));
            }
        }
        items.push(("player.name".to_owned(), self.name.clone()));
        // A line for each, so that a choice of none differs from no choice.
        let aliases = self.aliases.as_ref().map(|names| names.join("\n") + "\n");
        items.push(("player.aliases".to_owned(), aliases.unwrap_or_default()));
        items
    }

    pub fn items(&self) -> Vec<Item> {
        let mut items = self.settings_items();
        items.push(self.finesse_item());
        items.extend(self.lessons.iter().map(|id| (["lesson", id].join("."), "solved".to_owned())));
        items.extend(self.training.items());
        items
    }

    /// This item changes with every piece, and so is saved only at a pause and at the end of a game.
    pub fn finesse_item(&self) -> Item {
        ("progress.finesse".to_owned(), self.weaknesses.to_text())
    }

    /// Takes in one item. Progress merges, and anything else replaces what was there. `None`, with
    /// nothing changed, if the item cannot be read.
    pub fn read_item(&mut self, name: &str, text: &str) -> Option<()> {
        let name = name.trim_ascii().to_ascii_lowercase();
        match name.split_once('.')? {
            ("handling", name) => read_field(Handling::FIELDS, &mut self.handling, name, text)?,
            ("setting", name) => read_field(Settings::FIELDS, &mut self.settings, name, text)?,
            ("custom", name) => read_field(Rules::FIELDS, &mut self.custom, name, text)?,
            ("keys", name) => self.bindings.read(Command::from_name(name)?, text)?,
            ("player", "name") => self.name = clean_name(text),
            ("player", "aliases") => {
                let names = text.lines().map(str::trim).filter(|name| !name.is_empty()).map(String::from);
                self.aliases = if text.is_empty() { None } else { Some(names.collect()) };
            }
            (group, name) if PAIR.contains(&group) => {
                let own = &mut self.pair[usize::from(group == PAIR[1])];
                match name.strip_prefix("keys.") {
                    Some(name) => {
                        own.bindings.read(Command::from_name(name).filter(|it| it.control().is_some())?, text)?
                    }
                    None => read_field(Handling::FIELDS, &mut own.handling, name, text)?,
                }
            }
            ("progress", "finesse") => self.weaknesses.merge(&Weaknesses::from_text(text)?),
            ("lesson", id) if is_id(id) && text.trim_ascii().eq_ignore_ascii_case("solved") => self.solve(id),
            ("progress" | "opener", _) => self.training.merge(&Training::from_item(&name, text)?),
            _ => return None,
        }
        Some(())
    }

    /// Takes in those of the items that can be read.
    pub fn read_items(&mut self, items: &[Item]) {
        for (name, text) in items {
            self.read_item(name, text);
        }
    }

    /// The handling and keys of one of the pair, or with `None` the player's own.
    pub fn controls(&self, player: Option<usize>) -> (&Handling, &Bindings) {
        player.map_or((&self.handling, &self.bindings), |it| (&self.pair[it].handling, &self.pair[it].bindings))
    }

    pub fn controls_mut(&mut self, player: Option<usize>) -> (&mut Handling, &mut Bindings) {
        match player.map(|player| &mut self.pair[player]) {
            Some(own) => (&mut own.handling, &mut own.bindings),
            None => (&mut self.handling, &mut self.bindings),
        }
    }

    pub fn has_solved(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|id| id == lesson)
    }

    pub fn solve(&mut self, lesson: &str) {
        if !self.has_solved(lesson) {
            self.lessons.push(lesson.to_owned());
        }
    }
}
