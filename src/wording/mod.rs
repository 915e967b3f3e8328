//! Turns the game's values and errors into the words of a language.

mod form;
mod narration;
mod notice;

pub use form::{choice_labels, field_label, field_unit};
pub use narration::{narration, placement};
pub use notice::notice;

use crate::coach::Reason;
use crate::engine::{Key, Mode, Spin, Stats};
use crate::profile::bindings::Command;
use crate::profile::records::{Category, Record};
use crate::store::Callout;
use crate::text::{ClearSize, Language, Phrase, Text};

/// What is special about a lock, most notable first. A plain single has nothing.
pub fn callout(language: Language, Callout { clear, levelled_up }: Callout) -> Vec<String> {
    let text = |key| language.text(key).to_owned();
    let size = ClearSize::of(clear.lines);
    let kind = match clear.spin {
        Some(Spin::Full) => Some(language.phrase(Phrase::TSpin { size })),
        Some(Spin::Mini) => Some(language.phrase(Phrase::MiniTSpin { size })),
        None => size.filter(|&size| size != ClearSize::Single).map(|size| text(Text::ClearSize(size))),
    };
    let names = [
        clear.perfect.then(|| text(Text::PerfectClear)),
        kind,
        clear.back_to_back.then(|| text(Text::BackToBack)),
        (clear.combo > 0).then(|| language.phrase(Phrase::Combo { count: language.number(clear.combo) })),
        levelled_up.then(|| text(Text::LevelUp)),
    ];
    names.into_iter().flatten().collect()
}

/// The kinds of clear that were made, and how many of each.
pub fn breakdown(language: Language, stats: &Stats) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    let mut add = |name: &str, count: u32| {
        rows.extend((count > 0).then(|| (name.to_owned(), language.number(count).to_string())));
    };
    for (size, count) in ClearSize::ALL.into_iter().zip(stats.clears) {
        add(language.text(Text::ClearSize(size)), count);
    }
    for (size, count) in ClearSize::ALL.into_iter().zip(stats.spins) {
        add(&language.phrase(Phrase::TSpin { size: Some(size) }), count);
    }
    add(&language.phrase(Phrase::MiniTSpin { size: None }), stats.minis);
    add(language.text(Text::BackToBack), stats.back_to_backs);
    add(language.text(Text::PerfectClear), stats.perfect_clears);
    add(language.text(Text::BestCombo), stats.best_combo.into());
    rows
}

pub fn lines(language: Language, count: u32) -> String {
    language.phrase(Phrase::Lines { count: language.number(count) })
}

pub fn category(language: Language, category: Category) -> String {
    let (mode, goal) = (category.mode(), category.goal);
    let name = language.text(Text::ModeName(mode));
    let goal = match mode {
        Mode::Sprint => lines(language, goal),
        Mode::Dig => language.phrase(Phrase::Rows { count: language.number(goal) }),
        Mode::Versus => language.phrase(Phrase::BotLevel { level: language.number(goal) }),
        Mode::Custom => language.phrase(Phrase::CustomRules { id: goal % 10_000 }),
        Mode::Marathon if goal == 0 => language.text(Text::PlayedOn).to_owned(),
        Mode::Marathon | Mode::Ultra | Mode::Zen | Mode::Wide | Mode::Ramp | Mode::Arcade | Mode::Endless => {
            return name.to_owned();
        }
    };
    format!("{name} · {goal}")
}

/// A time or a score, whichever ranks the category.
pub fn result(language: Language, category: Category, value: u64) -> String {
    if category.is_timed() { language.time(value as u32, 3) } else { language.number(value).to_string() }
}

pub fn record_result(language: Language, record: &Record) -> String {
    let short = if record.category.mode() == Mode::Versus { Text::MatchLost } else { Text::Unfinished };
    record.result().map_or_else(|| language.text(short).to_owned(), |value| result(language, record.category, value))
}

pub fn personal_best(language: Language, best: &Record) -> String {
    language.phrase(Phrase::Best { result: &record_result(language, best) })
}

/// What sets a game apart from a plain run.
pub fn record_marks(language: Language, record: &Record) -> Vec<&'static str> {
    let marks = [
        (record.was_paused, Text::MarkPaused),
        (record.chosen_seed, Text::MarkSeed),
        (record.no_gravity, Text::MarkNoGravity),
    ];
    marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| language.text(mark)).collect()
}

/// The rounds won by each side.
pub fn wins(language: Language, [ours, theirs]: [u8; 2]) -> String {
    format!("{} – {}", language.number(ours), language.number(theirs))
}

pub fn reason(language: Language, reason: Reason) -> String {
    let sentence = match reason {
        Reason::MissedTSpin(lines) => return language.phrase(Phrase::MissedTSpin { size: ClearSize::of(lines) }),
        Reason::CoversHole => Text::CoversHole,
        Reason::BlocksWell => Text::BlocksWell,
        Reason::MissedQuad => Text::MissedQuad,
        Reason::MissedPerfectClear => Text::MissedPerfectClear,
        Reason::BreaksBackToBack => Text::BreaksBackToBack,
        Reason::WastesT => Text::WastesT,
        Reason::SpoilsTSlot => Text::SpoilsTSlot,
        Reason::BuriesGarbage => Text::BuriesGarbage,
        Reason::TooHigh => Text::TooHigh,
        Reason::Uneven => Text::Uneven,
        Reason::AwkwardQueue => Text::AwkwardQueue,
    };
    language.text(sentence).to_owned()
}

/// One of the keys that the coach or the trainer lists.
pub fn key(language: Language, key: Key) -> &'static str {
    language.text(match key {
        Key::DasLeft => Text::ToLeftWall,
        Key::DasRight => Text::ToRightWall,
        Key::Sink => Text::Sink,
        Key::Left => Text::Command(Command::Left),
        Key::Right => Text::Command(Command::Right),
        Key::RotateRight => Text::Command(Command::RotateRight),
        Key::RotateLeft => Text::Command(Command::RotateLeft),
        Key::Rotate180 => Text::Command(Command::Rotate180),
        Key::StepDown => Text::Command(Command::SoftDrop),
        Key::Hold => Text::Command(Command::Hold),
        Key::Drop => Text::Command(Command::HardDrop),
    })
}

/// What is printed on a key or pad button, from its code.
pub fn key_cap(language: Language, code: &str) -> String {
    const PAD: [&str; 16] =
        ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "↑", "↓", "←", "→"];
    if let Some(index) = code.strip_prefix("Pad") {
        let name = index.parse().ok().and_then(|index: usize| PAD.get(index).copied());
        return language.phrase(Phrase::PadButton { name: name.unwrap_or(index) });
    }
    let cap = match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "Escape" => "Esc",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "R Shift",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    };
    cap.to_owned()
}
