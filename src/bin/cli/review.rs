//! `review`: grades a game as the page does.

use std::io::{self, Write};

use coach::Grade;
use coach::review::{Question, Review};
use engine::matches::Role;
use engine::matches::timeline::Track;
use wallkick::i18n::Language::English;
use wallkick::i18n::{Phrase, Text, format};
use wallkick::store::Notice;

use crate::source::{self, Options};

pub fn run(options: &Options) -> crate::Outcome {
    let timeline = options.read()?;
    coach::covers(&timeline.setup.rules).map_err(|cause| format::notice(English, &Notice::Unsupported(cause)))?;
    for (viewpoint, track) in source::tracks(&timeline) {
        if options.json {
            let review = Review::of(track, 0);
            let mut figures = source::figures(&timeline, viewpoint, track);
            figures["accuracy"] = ((1000.0 * review.accuracy()).round() / 10.0).into();
            figures["grades"] = review.marks().iter().map(|mark| mark.map(|mark| mark.grade.name())).collect();
            figures["last_save"] = review.last_save().map(|turn| turn + 1).into();
            writeln!(io::stdout(), "{figures}")?;
        } else if timeline.setup.players[viewpoint.lane].role != Role::Bot {
            if timeline.origin.is_import() || !timeline.setup.is_solo() {
                writeln!(io::stdout(), "== {}", source::heading(&timeline, viewpoint))?;
            }
            print_summary(track)?;
        }
    }
    Ok(())
}

fn print_summary(track: &Track) -> crate::Outcome {
    let review = Review::of(track, 0);
    let mut output = io::stdout();
    if let Some(downfall) = review.downfall(track) {
        let piece = English.number(downfall.turn + 1);
        writeln!(output, "{} {piece}. {}", English.text(Text::LastSave), format::downfall(English, downfall))?;
    }
    if let Some(sentence) = format::perfect_clears(English, track) {
        writeln!(output, "{sentence}")?;
    }
    let habits = review.habits(track);
    for &habit in &habits {
        writeln!(output, "{}", format::habit(English, habit))?;
    }
    if habits.is_empty() {
        writeln!(output, "{}", English.text(Text::NoHabit))?;
    }
    writeln!(output, "\n{}: {}", English.text(Text::Accuracy), English.percent(review.accuracy(), 1))?;
    let counts = Grade::ALL.map(|grade| format!("{} {}", English.text(Text::Grade(grade)), review.count(grade)));
    writeln!(output, "{}", English.list(counts))?;
    for (turn, mark) in review.marks().iter().enumerate().filter_map(|(turn, &mark)| Some((turn, mark?))) {
        // An opener is named at the last piece that follows it.
        let ends_opener = mark.grade == Grade::Book && review.opener(turn) != review.opener(turn + 1);
        if ends_opener || mark.grade.is_error() {
            let grade = format::grade(English, mark.grade, review.opener(turn));
            write!(
                output,
                "{}",
                English.phrase(Phrase::PieceGrade { piece: English.number(turn + 1), grade: &grade })
            )?;
            if let Some(reason) = mark.reason {
                write!(output, ". {}", format::reason(English, reason))?;
                // A review keeps only its marks, so the two lines are found again.
                let verdict = Question::about(track, turn, 0).and_then(|question| question.answer());
                if let Some(comparison) = verdict.and_then(|verdict| format::line_comparison(English, &verdict)) {
                    write!(output, " {comparison}")?;
                }
            }
            writeln!(output)?;
        }
    }
    Ok(())
}
