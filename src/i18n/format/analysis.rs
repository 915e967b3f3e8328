//! What a line of play comes to, what a move costs, and how a game was lost.

use coach::review::Downfall;
use coach::{Candidate, Gain, Grade, Prospect, Ranking, Verdict};
use engine::matches::timeline::Track;

use super::{lines, rows};
use crate::i18n::{Language, Phrase, Text};

/// What a line comes to, under its move.
pub fn line_caption(language: Language, gain: Gain, line: &Prospect) -> String {
    let mut words = outcome(language, gain, line);
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// It is worded to follow a subject: "sends 5 and ends 11 high".
fn outcome(language: Language, gain: Gain, line: &Prospect) -> String {
    if line.tops_out {
        return language.text(Text::TopsOut).to_owned();
    }
    let amount = line.amount(gain);
    let gain = match gain {
        Gain::Attack => language.phrase(Phrase::Sends { lines: language.number(amount) }),
        Gain::Points => language.phrase(Phrase::Scores { points: language.number(amount) }),
        Gain::GarbageRows => language.phrase(Phrase::Digs { rows: &rows(language, amount) }),
        Gain::Lines => language.phrase(Phrase::Clears { lines: &lines(language, amount) }),
    };
    language.phrase(Phrase::EndsHigh { gain: &gain, height: language.number(line.height) })
}

/// For an error whose line ends with a worse figure than the best one's.
pub fn line_comparison(language: Language, verdict: &Verdict) -> Option<String> {
    let Verdict { own_line, best_line, gain, .. } = verdict;
    let is_plainly_worse =
        own_line.tops_out || own_line.amount(*gain) < best_line.amount(*gain) || own_line.height > best_line.height;
    let words = |line: &Prospect| {
        let outcome = outcome(language, *gain, line);
        if !is_plainly_worse && own_line.holes > best_line.holes && !line.tops_out {
            language.phrase(Phrase::WithHoles { outcome: &outcome, holes: language.number(line.holes) })
        } else {
            outcome
        }
    };
    let is_worse = is_plainly_worse || own_line.holes > best_line.holes;
    let (own, best) = (words(own_line), words(best_line));
    (verdict.grade.is_error() && is_worse && own != best)
        .then(|| language.phrase(Phrase::Comparison { own: &own, best: &best }))
}

/// Against the best move, in what the game is played for. Where that is not counted, it is the plainest difference.
pub fn cost(language: Language, ranking: &Ranking, candidate: &Candidate) -> String {
    let text = |key| language.text(key).to_owned();
    let (best, line) = (&ranking.candidates[0].line, &candidate.line);
    if best == line {
        return text(Text::Grade(Grade::Best));
    }
    if candidate.is_fatal() {
        return text(if best.tops_out { Text::AsGood } else { Text::LosesGame });
    }
    let amount = ranking.gain_per_cost.map(|rate| rate * f64::from(candidate.cost));
    match (ranking.gain, amount) {
        (Gain::Points, Some(points @ 0.5..)) => {
            language.phrase(Phrase::CostsPoints { points: language.decimal(points, 0) })
        }
        (Gain::Attack, Some(lines @ 0.05..)) => {
            language.phrase(Phrase::CostsAttack { lines: language.decimal(lines, 1) })
        }
        (Gain::GarbageRows, Some(rows @ 0.05..)) => {
            language.phrase(Phrase::CostsRows { rows: language.decimal(rows, 1) })
        }
        _ if amount.is_some() || candidate.cost == 0 => text(Text::AsGood),
        _ if line.holes > best.holes => {
            language.phrase(Phrase::CostsHoles { holes: language.number(line.holes - best.holes) })
        }
        _ if line.height > best.height => {
            language.phrase(Phrase::CostsHeight { rows: &rows(language, (line.height - best.height).into()) })
        }
        _ => text(Text::FitsWorse),
    }
}

pub fn downfall(language: Language, downfall: Downfall) -> String {
    let (height, cancelled) = (language.number(downfall.height), language.number(downfall.cancelled));
    let pieces = &language.phrase(Phrase::Pieces { count: language.number(downfall.pieces) });
    let lines = &lines(language, downfall.garbage);
    let rows = &rows(language, downfall.garbage_rows.into());
    language.phrase(if downfall.garbage == 0 && downfall.garbage_rows == 0 {
        Phrase::LostAlone { height, pieces }
    } else if downfall.garbage == 0 && downfall.has_opponent {
        Phrase::LostOnAttack { height, rows, pieces }
    } else if downfall.garbage == 0 {
        Phrase::LostOnGarbage { height, rows, pieces }
    } else if downfall.has_opponent {
        Phrase::LostToAttack { height, lines, cancelled, pieces }
    } else {
        Phrase::LostToGarbage { height, lines, cancelled, pieces }
    })
}

/// `None` for a game that had none.
pub fn perfect_clears(language: Language, track: &Track) -> Option<String> {
    let count = track.turns().iter().filter(|turn| turn.locked.clear.perfect).count();
    (count > 0).then(|| language.phrase(Phrase::PerfectClearCount { count: language.number(count) }))
}
