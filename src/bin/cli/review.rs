//! `review`: grades a game as the page does.

use std::io::{self, Write};

use wallkick::coach::{self, Grade};
use wallkick::footage::Footage;
use wallkick::review::{self, Mark, Review};
use wallkick::store::Notice;
use wallkick::text::Language::English;
use wallkick::text::{Phrase, Text};
use wallkick::wording;

use crate::source::{self, Options};

pub fn run(options: &Options) -> crate::Outcome {
    let players = options.read()?;
    coach::covers(players[0].last().player().rules())
        .map_err(|cause| wording::notice(English, &Notice::Unsupported(cause)))?;
    if options.json {
        return print_json(&players);
    } else if players[0].film().is_none() {
        return print_summary(&players[0]);
    }
    for footage in &players {
        writeln!(io::stdout(), "== {}", source::heading(footage).unwrap_or_default())?;
        print_summary(footage)?;
    }
    Ok(())
}

fn print_json(players: &[Footage]) -> crate::Outcome {
    let reviews: Vec<Review> = players.iter().map(Review::of).collect();
    for (round, player) in source::rounds_and_players(players) {
        let turns = players[player].turns().iter().zip(reviews[player].marks());
        let marks: Vec<Option<Mark>> = turns.filter(|(turn, _)| turn.round == round).map(|(_, &mark)| mark).collect();
        let mut figures = source::figures(&players[player], round);
        figures["accuracy"] = ((1000.0 * review::accuracy(&marks)).round() / 10.0).into();
        figures["grades"] = marks.iter().map(|mark| mark.map(|mark| mark.grade.name())).collect();
        writeln!(io::stdout(), "{figures}")?;
    }
    Ok(())
}

fn print_summary(footage: &Footage) -> crate::Outcome {
    let (review, mut output) = (Review::of(footage), io::stdout());
    let habits = review.habits(footage);
    for &habit in &habits {
        writeln!(output, "{}", wording::habit(English, habit))?;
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
            let grade = wording::grade(English, mark.grade, review.opener(turn));
            let reason =
                mark.reason.map(|reason| format!(". {}", wording::reason(English, reason))).unwrap_or_default();
            writeln!(
                output,
                "{}{reason}",
                English.phrase(Phrase::PieceGrade { piece: English.number(turn + 1), grade: &grade })
            )?;
        }
    }
    Ok(())
}
