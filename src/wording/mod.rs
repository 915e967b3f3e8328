//! Turns the game's values and errors into the words of a language.

mod narration;
mod notice;
pub mod number;

pub use narration::{narration, placement};
pub use notice::notice;

use crate::coach::Reason;
use crate::engine::{Clear, Key, Mode, Spin, Stats, TopOut};
use crate::profile::bindings::Command;
use crate::profile::records::{Category, Record};
use crate::text::{LANGUAGES, Text, fill};

fn size(text: &Text, lines: u8) -> &'static str {
    usize::from(lines).checked_sub(1).and_then(|index| text.sizes.get(index).copied()).unwrap_or("")
}

fn spin(template: &str, size: &str) -> String {
    fill(template, &[&size]).trim_ascii_end().to_owned()
}

/// What is special about a clear, most notable first. A plain single has nothing.
pub fn clear(text: &Text, clear: Clear) -> Vec<String> {
    let size = size(text, clear.lines);
    let kind = match clear.spin {
        Some(Spin::Full) => Some(spin(text.spin, size)),
        Some(Spin::Mini) => Some(spin(text.mini, size)),
        None => (clear.lines > 1).then(|| size.to_owned()),
    };
    let names = [
        clear.perfect.then(|| text.perfect_clear.to_owned()),
        kind,
        clear.back_to_back.then(|| text.back_to_back.to_owned()),
        (clear.combo > 0).then(|| fill(text.combo, &[&clear.combo])),
    ];
    names.into_iter().flatten().collect()
}

/// The kinds of clear that were made, and how many of each.
pub fn breakdown(text: &Text, stats: &Stats) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    let mut add = |name: &str, count: u32| rows.extend((count > 0).then(|| (name.to_owned(), count.to_string())));
    text.sizes.iter().zip(stats.clears).for_each(|(size, count)| add(size, count));
    text.sizes.iter().zip(stats.spins).for_each(|(size, count)| add(&spin(text.spin, size), count));
    add(&spin(text.mini, ""), stats.minis);
    add(text.back_to_back, stats.back_to_backs);
    add(text.perfect_clear, stats.perfect_clears);
    add(text.best_combo, stats.best_combo.into());
    rows
}

pub fn top_out(text: &Text, cause: TopOut) -> &'static str {
    match cause {
        TopOut::BlockOut => text.block_out,
        TopOut::LockOut => text.lock_out,
        TopOut::PushOut => text.push_out,
    }
}

pub fn lines(text: &Text, count: u32) -> String {
    fill(if count == 1 { text.one_line } else { text.goal_lines }, &[&count])
}

pub fn category(text: &Text, category: Category) -> String {
    let (mode, goal) = (category.mode(), category.goal);
    let goal = match mode {
        Mode::Sprint => fill(text.goal_lines, &[&goal]),
        Mode::Dig => fill(text.goal_rows, &[&goal]),
        Mode::Versus => fill(text.goal_bot, &[&goal]),
        Mode::Custom => fill(text.goal_custom, &[&(goal % 10_000)]),
        Mode::Marathon if goal == 0 => text.goal_none.to_owned(),
        _ => return text.mode_names[mode as usize].to_owned(),
    };
    fill("{} · {}", &[&text.mode_names[mode as usize], &goal])
}

/// A time or a score, whichever ranks the category.
pub fn result(category: Category, value: u64) -> String {
    if category.is_timed() { number::time(value as u32, 3) } else { number::grouped(value) }
}

pub fn record_result(text: &Text, record: &Record) -> String {
    let short = if record.category.mode() == Mode::Versus { text.match_lost } else { text.unfinished };
    record.result().map_or_else(|| short.to_owned(), |value| result(record.category, value))
}

/// What sets a game apart from a plain run.
pub fn record_marks(text: &Text, record: &Record) -> Vec<&'static str> {
    let marks = [
        (record.was_paused, text.mark_paused),
        (record.chosen_seed, text.mark_seed),
        (record.no_gravity, text.mark_no_gravity),
    ];
    marks.into_iter().filter(|&(applies, _)| applies).map(|(_, mark)| mark).collect()
}

pub fn reason(text: &Text, reason: Reason) -> String {
    let sentence = match reason {
        Reason::MissedTSpin(lines) => return fill(text.missed_spin, &[&size(text, lines).to_ascii_lowercase()]),
        Reason::CoversHole => text.covers_hole,
        Reason::BlocksWell => text.blocks_well,
        Reason::MissedQuad => text.missed_quad,
        Reason::MissedPerfectClear => text.missed_perfect_clear,
        Reason::BreaksBackToBack => text.breaks_back_to_back,
        Reason::WastesT => text.wastes_t,
        Reason::SpoilsTSlot => text.spoils_t_slot,
        Reason::BuriesGarbage => text.buries_garbage,
        Reason::TooHigh => text.too_high,
        Reason::Uneven => text.uneven,
        Reason::AwkwardQueue => text.awkward_queue,
    };
    sentence.to_owned()
}

/// One of the coach's keys.
pub fn key(text: &Text, key: Key) -> &'static str {
    let command = match key {
        Key::DasLeft => return text.to_left_wall,
        Key::DasRight => return text.to_right_wall,
        Key::Sink => return text.sink,
        Key::Left => Command::Left,
        Key::Right => Command::Right,
        Key::RotateRight => Command::RotateRight,
        Key::RotateLeft => Command::RotateLeft,
        Key::Rotate180 => Command::Rotate180,
        Key::StepDown => Command::SoftDrop,
        Key::Hold => Command::Hold,
        Key::Drop => Command::HardDrop,
    };
    text.commands[command as usize]
}

/// What is printed on a key or pad button, from its code.
pub fn key_cap(text: &Text, code: &str) -> String {
    const PAD: [&str; 16] =
        ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3", "↑", "↓", "←", "→"];
    if let Some(index) = code.strip_prefix("Pad") {
        let name = index.parse().ok().and_then(|index: usize| PAD.get(index).copied());
        return fill(text.pad_button, &[&name.unwrap_or(index)]);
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

/// A setting's or rule's label; `None` if the language lacks it.
pub fn field_label(text: &Text, name: &str) -> Option<String> {
    match name.strip_prefix("colour-") {
        Some(piece) => Some(fill(text.label("colour")?, &[&piece.to_ascii_uppercase()])),
        None => text.label(name).map(str::to_owned),
    }
}

/// The label of one of a field's choices. A language is named in itself.
pub fn choice_label(text: &Text, field: &str, choice: &str) -> Option<&'static str> {
    let language = LANGUAGES.iter().find(|(tag, _)| field == "language" && *tag == choice);
    language.map(|(_, text)| text.language).or_else(|| text.label(&[field, choice].join(".")))
}

/// What stands after a number field: its unit, or the same value in other terms.
pub fn field_unit(text: &Text, field: &str, value: u32) -> String {
    match field {
        "das" | "arr" | "das-cut" | "drop-guard" | "lock-delay" | "entry-delay" | "clear-delay" => {
            ["ms · ", &fill(text.frames, &[&number::decimal((u64::from(value) * 6 + 5) / 10, 1)])].concat()
        }
        "soft-drop" if value == u32::from(crate::engine::Handling::INSTANT) => text.instant.to_owned(),
        "soft-drop" => text.times_gravity.to_owned(),
        "bot-speed" => fill("= {} {}", &[&number::decimal(value.into(), 1), &text.pps]),
        "fall" | "fall-step" | "fall-min" | "countdown" => "ms".to_owned(),
        "volume" | "music" => "%".to_owned(),
        "pad-size" => "px".to_owned(),
        _ => String::new(),
    }
}
