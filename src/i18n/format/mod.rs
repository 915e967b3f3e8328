//! Turns the game's values and errors into the words of a language.

mod analysis;
mod coaching;
mod form;
mod games;
mod help;
mod insights;
mod narration;
mod notice;
mod reading;
mod result;
mod standings;
mod tetrio;

pub use analysis::{cost, downfall, line_caption, line_comparison, perfect_clears};
pub use coaching::{drill, grade, habit, opener_name, puzzle_task};
pub use form::{choice_labels, field_label, field_unit};
pub use games::{
    category, kind_name, mode_summary, personal_best, ranking, record_marks, record_name, record_result, result, setup,
    wins,
};
pub use help::{how_to_narrate, how_to_play, how_to_play_as, how_to_watch, key_cap};
pub use insights::{Table, figure, insight, insight_scope, match_tables, no_insight, result_tables, tables};
pub use narration::{banner_words, narration, placement};
pub use notice::notice;
pub use reading::{intake_summary, read_error, what_is_missing};
pub use result::{Caption, achievement, caption, comparison, headline, share_line, so_far, totals};
pub use standings::{connection, lane_name, lead, player_names, race_gap, standing, standings, to_beat, verdict};
pub use tetrio::{control_changes, round_refused};

use coach::Reason;
use engine::{Key, Piece, Spin, Stats};

use crate::i18n::{ClearSize, Language, Phrase, Text};
use crate::profile::bindings::Command;
use crate::store::Callout;

/// What is special about a lock, most notable first. A plain single has nothing.
pub fn callout(language: Language, Callout { piece, clear, levelled_up }: Callout) -> Vec<String> {
    let text = |key| language.text(key).to_owned();
    let size = ClearSize::of(clear.lines);
    let kind = match clear.spin {
        Some(_) if piece != Piece::T => Some(language.phrase(Phrase::PieceSpin { piece: piece.letter(), size })),
        Some(Spin::Full) => Some(language.phrase(Phrase::TSpin { size })),
        Some(Spin::Mini) => Some(language.phrase(Phrase::MiniTSpin { size })),
        None => size.filter(|&size| size != ClearSize::Single).map(|size| text(Text::ClearSize(size))),
    };
    let names = [
        clear.perfect.then(|| text(Text::PerfectClear)),
        kind,
        match clear.chain {
            0 | 1 => clear.back_to_back.then(|| text(Text::BackToBack)),
            chain => Some(format!("{} ×{}", text(Text::BackToBack), language.number(chain))),
        },
        (clear.surge > 0).then(|| language.phrase(Phrase::Surge { lines: language.number(clear.surge) })),
        (clear.combo > 0).then(|| language.phrase(Phrase::Combo { count: language.number(clear.combo) })),
        levelled_up.then(|| text(Text::LevelUp)),
    ];
    names.into_iter().flatten().collect()
}

/// The kinds of clear that were made, and how many of each.
pub fn breakdown(language: Language, stats: &Stats) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    let mut add = |name: &str, count: u32| {
        if count > 0 {
            rows.push((name.to_owned(), language.number(count).to_string()));
        }
    };
    for (size, count) in ClearSize::ALL.into_iter().zip(stats.clears) {
        add(language.text(Text::ClearSize(size)), count);
    }
    for (size, count) in ClearSize::ALL.into_iter().zip(stats.spins) {
        add(&language.phrase(Phrase::TSpin { size: Some(size) }), count);
    }
    add(language.text(Text::MiniSpins), stats.minis);
    add(language.text(Text::BackToBack), stats.back_to_backs);
    add(language.text(Text::PerfectClear), stats.perfect_clears);
    add(language.text(Text::BestCombo), stats.best_combo.into());
    rows
}

pub fn lines(language: Language, count: u32) -> String {
    language.phrase(Phrase::Lines { count: language.number(count) })
}

fn rows(language: Language, count: u32) -> String {
    language.phrase(Phrase::Rows { count: language.number(count) })
}

pub fn reason(language: Language, reason: Reason) -> String {
    let sentence = match reason {
        Reason::MissedTSpin(lines) => return language.phrase(Phrase::MissedTSpin { size: ClearSize::of(lines) }),
        Reason::MakesHole => Text::MakesHole,
        Reason::OverLaterGarbage => Text::OverLaterGarbage,
        Reason::DelaysFinish => Text::DelaysFinish,
        Reason::NeedlessBurn => Text::NeedlessBurn,
        Reason::CutsOffWall => Text::CutsOffWall,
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
        Reason::NotSpun => Text::NotSpun,
        Reason::SendsLess => Text::SendsLess,
        Reason::ScoresLess => Text::ScoresLess,
        Reason::DigsLess => Text::DigsLess,
        Reason::EndsHigher => Text::EndsHigher,
        Reason::LeavesHoles => Text::LeavesHoles,
        Reason::BuildsNoSpin => Text::BuildsNoSpin,
        Reason::LosesBackToBack => Text::LosesBackToBack,
    };
    language.text(sentence).to_owned()
}

/// One of the keys that the coach or the trainer lists.
pub fn key(language: Language, key: Key) -> &'static str {
    language.text(match key {
        Key::DasLeft => Text::ToLeftWall,
        Key::DasRight => Text::ToRightWall,
        Key::Sink => Text::Sink,
        Key::Fall => Text::LetFall,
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
