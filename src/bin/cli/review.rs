//! `review`: grades games as the page does.

use std::fmt::{self, Write};

use coach::Grade;
use coach::review::{Question, Review};
use engine::matches::Role;
use engine::matches::timeline::{Track, Viewpoint};
use rayon::prelude::*;
use wallkick::i18n::Language::English;
use wallkick::i18n::{Phrase, Text, format};
use wallkick::store::Notice;

use crate::figures::{figures, heading, tracks};
use crate::input::Game;
use crate::replay;

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    #[command(flatten)]
    output: replay::Options,
    #[command(flatten)]
    hands: crate::Hands,
}

pub fn run(Options { output: options, hands }: &Options) -> crate::Outcome {
    options.print(|game| {
        coach::covers(&game.timeline.setup.rules)
            .map_err(|cause| format::notice(English, &Notice::Unsupported(cause)))?;
        let describe = if options.json { as_json } else { in_words };
        Vec::from_iter(tracks(&game.timeline))
            .into_par_iter()
            .map(|(at, track)| describe(game, at, track, hands.tap_rate))
            .collect::<Result<_, _>>()
            .map_err(|error| error.to_string())
    })
}

fn review(track: &Track, tap_rate: u8) -> Review {
    Review::graded_by(track, tap_rate, |pieces, grade| (0..pieces).into_par_iter().map(grade).collect())
}

fn as_json(game: &Game, viewpoint: Viewpoint, track: &Track, tap_rate: u8) -> Result<String, fmt::Error> {
    let review = review(track, tap_rate);
    let mut figures = figures(&game.source, &game.timeline, viewpoint, track);
    figures["accuracy"] = ((1000.0 * review.accuracy()).round() / 10.0).into();
    figures["grades"] = review.marks().iter().map(|mark| mark.map(|mark| mark.grade.name())).collect();
    figures["last_save"] = review.last_save().map(|turn| turn + 1).into();
    Ok(format!("{figures}\n"))
}

fn in_words(
    Game { timeline, .. }: &Game,
    viewpoint: Viewpoint,
    track: &Track,
    tap_rate: u8,
) -> Result<String, fmt::Error> {
    let mut output = String::new();
    if timeline.setup.players[viewpoint.lane].role != Role::Bot {
        if timeline.origin.is_import() || !timeline.setup.is_solo() {
            writeln!(output, "== {}", heading(timeline, viewpoint))?;
        }
        write_summary(&mut output, track, tap_rate)?;
    }
    Ok(output)
}

fn write_summary(output: &mut String, track: &Track, tap_rate: u8) -> fmt::Result {
    let review = review(track, tap_rate);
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
                let verdict = Question::about(track, turn, tap_rate).and_then(|question| question.answer());
                if let Some(comparison) = verdict.and_then(|verdict| format::line_comparison(English, &verdict)) {
                    write!(output, " {comparison}")?;
                }
            }
            writeln!(output)?;
        }
    }
    Ok(())
}
