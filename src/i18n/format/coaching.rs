//! What the coach says of a game, a puzzle or an opener.

use coach::openers::OpenerId;
use coach::puzzles::Puzzle;
use coach::review::{Drill, Habit};
use coach::{Grade, Objective};
use engine::Mode;

use super::{lines, reason};
use crate::i18n::{ClearSize, Language, Phrase, Text};

pub fn opener_name(language: Language, id: OpenerId) -> &'static str {
    if language == Language::Japanese { id.opener().japanese } else { id.opener().name }
}

/// A grade, with its opener if it is the book's.
pub fn grade(language: Language, grade: Grade, opener: Option<OpenerId>) -> String {
    match opener {
        Some(id) if grade == Grade::Book => language.phrase(Phrase::BookMove { name: opener_name(language, id) }),
        _ => language.text(Text::Grade(grade)).to_owned(),
    }
}

pub fn habit(language: Language, habit: Habit) -> String {
    let number = |count: usize| language.number(count);
    let seconds = |ms: u32| language.decimal(f64::from(ms) / 1000.0, 1);
    match habit {
        Habit::RarelyHolds { holds, pieces, missed } => {
            language.phrase(Phrase::HabitHolds { holds: number(holds), pieces: number(pieces), missed: number(missed) })
        }
        Habit::Burns { burnt, lines } => {
            language.phrase(Phrase::HabitBurns { burnt: number(burnt), lines: number(lines) })
        }
        Habit::Misdrops { count, pieces, reason: commonest } => language.phrase(Phrase::HabitMisdrops {
            count: number(count),
            pieces: number(pieces),
            reason: &reason(language, commonest),
        }),
        Habit::Finesse { faults, extra_keys, .. } => {
            language.phrase(Phrase::HabitFinesse { faults: number(faults), keys: number(extra_keys) })
        }
        Habit::Slow { count, lost_ms, usual_ms } => language.phrase(Phrase::HabitSlow {
            count: number(count),
            lost: seconds(lost_ms),
            usual: seconds(usual_ms),
        }),
    }
}

/// The words of a link to a drill.
pub fn drill(language: Language, drill: Drill) -> String {
    let name = match drill {
        Drill::Lesson(id) => Text::LessonName(id),
        Drill::Puzzles(kind) => Text::PuzzleKind(kind),
        Drill::Finesse(_) | Drill::FinesseTrainer => Text::FinesseTrainer,
        Drill::Openers => Text::Openers,
        Drill::ClassicGame => Text::ModeName(Mode::Classic),
        Drill::ShortSprint => Text::ShortSprint,
    };
    language.phrase(Phrase::PractiseDrill { drill: language.text(name) })
}

pub fn puzzle_task(language: Language, puzzle: &Puzzle) -> String {
    let matrix = puzzle.position().matrix;
    let rows = |from: u32, to: u8| super::rows(language, from - u32::from(to));
    let task = match puzzle.objective {
        Objective::Lines(count) => language.phrase(Phrase::TaskClear { lines: &lines(language, count.into()) }),
        Objective::GarbageLeft(left) => language.phrase(Phrase::TaskDig { rows: &rows(matrix.garbage_rows(), left) }),
        Objective::TSpin(count) => language.phrase(Phrase::TaskSpin { size: ClearSize::of(count) }),
        Objective::PerfectClear => language.text(Text::TaskPerfectClear).to_owned(),
        Objective::Height(height) => {
            language.phrase(Phrase::TaskLower { rows: &rows(matrix.stack_height().into(), height) })
        }
    };
    language.phrase(Phrase::WithinPieces { task: &task, pieces: language.number(puzzle.solution.len()) })
}
