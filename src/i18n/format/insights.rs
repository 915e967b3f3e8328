//! The sentences and tables of Insights, for the page and the command line.

use coach::insights::{Contrast, Count, LEAST_ROUNDS, LEAST_RUNS, Metric, RoundEnd, Totals};

use super::games::names_in;
use super::{category, opener_name};
use crate::i18n::{Language, Number, Phrase, Text};
use crate::profile::insights::{Comparison, Headline, Insight, Report, RoundCount};
use crate::profile::records::Record;

const MOST_OPENERS: usize = 8;

/// Each table's title, and its first metric. It runs to the next one's.
const GROUPS: [(Text, Metric); 4] = [
    (Text::SpeedAndAttack, Metric::Speed),
    (Text::KindsOfClear, Metric::Singles),
    (Text::GarbageFigures, Metric::Cancelled),
    (Text::Accuracy, Metric::Accuracy),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: &'static str,
    pub columns: Vec<String>,
    /// Each has a name, and for each column a figure in words and the length of its bar, from 0 to 1.
    pub rows: Vec<(String, Vec<(String, f64)>)>,
}

pub fn figure(language: Language, metric: Metric, value: f64) -> Number {
    match metric {
        _ if metric.is_percentage() => language.percent(value / 100.0, 1),
        Metric::Speed
        | Metric::KeysPerPiece
        | Metric::AttackPerPiece
        | Metric::OpeningAttack
        | Metric::PerfectClears => language.decimal(value, 2),
        _ => language.decimal(value, 1),
    }
}

fn figure_with_unit(language: Language, metric: Metric, value: f64) -> String {
    let value = figure(language, metric, value);
    language.phrase(match metric {
        Metric::Speed => Phrase::PiecesASecond { value },
        Metric::KeysPerPiece => Phrase::KeysAPiece { value },
        Metric::AttackPerPiece | Metric::OpeningAttack => Phrase::LinesAPiece { value },
        Metric::Covering => Phrase::OverTheHole { value },
        _ if metric.is_percentage() => Phrase::Accurate { value },
        _ => Phrase::InAHundred { value },
    })
}

pub fn insight(language: Language, &Insight { metric, contrast, kind: (kind, origin), .. }: &Insight) -> String {
    let figure = |value| figure(language, metric, value);
    match contrast {
        Contrast::Opponents { lost: ([own, theirs], rounds), won } => {
            let losses = &language.phrase(Phrase::InLosses {
                claim: language.text(Text::Weakness(metric)),
                own: &figure_with_unit(language, metric, own),
                theirs: figure(theirs),
                rounds: language.number(rounds),
            });
            language.phrase(match won {
                Some(([own, theirs], rounds)) => {
                    Phrase::InWins { losses, own: figure(own), theirs: figure(theirs), rounds: language.number(rounds) }
                }
                None => Phrase::NoWins { losses },
            })
        }
        Contrast::Runs { best: (best, runs), rest: (rest, others) } => language.phrase(Phrase::InBestRuns {
            claim: language.text(Text::Edge(metric)),
            best: &figure_with_unit(language, metric, best),
            runs: language.number(runs),
            kind: &if kind.is_ranked() {
                category(language, kind)
            } else {
                language.text(Text::Origin(origin)).to_owned()
            },
            rest: figure(rest),
            others: language.number(others),
        }),
    }
}

/// Why there are no sentences, if there are none.
pub fn no_insight(language: Language, headline: &Headline) -> Option<String> {
    match headline {
        Headline::TooFew => {
            Some(language.phrase(Phrase::TooFewGames {
                rounds: language.number(LEAST_ROUNDS),
                runs: language.number(LEAST_RUNS),
            }))
        }
        Headline::NothingStandsOut => Some(language.text(Text::NothingStandsOut).to_owned()),
        Headline::Insights(_) => None,
    }
}

pub fn insight_scope(language: Language, report: &Report) -> String {
    language.phrase(Phrase::InsightScope {
        games: language.number(report.games.len()),
        rounds: language.number(report.all.rounds),
        won: language.number(report.rounds_won),
        pieces: language.number(report.all.count(Count::Pieces)),
    })
}

/// `None` if no column has anything to show.
fn metric_row(language: Language, metric: Metric, columns: &[Totals]) -> Option<(String, Vec<(String, f64)>)> {
    let most = columns.iter().filter_map(|totals| metric.of(totals)).reduce(f64::max).filter(|&most| most > 0.0)?;
    let whole = if metric.is_percentage() { 100.0 } else { most };
    let cell = |totals: &Totals| match metric.of(totals) {
        Some(value) => (figure(language, metric, value).to_string(), value / whole),
        None => ("—".to_owned(), 0.0),
    };
    Some((language.text(Text::Metric(metric)).to_owned(), columns.iter().map(cell).collect()))
}

/// The metrics, in groups. Over time, a table has only the figures over all the days.
pub fn tables(language: Language, report: &Report, comparison: Comparison) -> Vec<Table> {
    let (names, columns): (Vec<Text>, Vec<Totals>) = match comparison {
        Comparison::Opponents => (vec![Text::You, Text::Opponents], vec![report.own, report.opponents]),
        Comparison::Results => (vec![Text::Won, Text::Lost], vec![report.won, report.lost]),
        Comparison::Days => (vec![Text::You], vec![report.all]),
    };
    metric_tables(language, &Vec::from_iter(names.into_iter().map(|name| language.text(name).to_owned())), &columns)
}

fn metric_tables(language: Language, names: &[String], columns: &[Totals]) -> Vec<Table> {
    let groups = Metric::ALL.chunk_by(|_, next| GROUPS.iter().all(|(_, first)| first != next));
    let table = |(metrics, (title, _)): (&[Metric], (Text, Metric))| Table {
        title: language.text(title),
        columns: names.to_vec(),
        rows: metrics.iter().filter_map(|&metric| metric_row(language, metric, columns)).collect(),
    };
    groups.zip(GROUPS).map(table).filter(|table| !table.rows.is_empty()).collect()
}

/// How rounds were lost, and how the openers did.
pub fn result_tables(language: Language, report: &Report) -> Vec<Table> {
    let text = |key| language.text(key).to_owned();
    let sides = if report.own.rounds > 0 { 2 } else { 1 };
    let most = report.losses.iter().flatten().copied().max().unwrap_or(0);
    let count = |&count: &usize| (language.number(count).to_string(), count as f64 / most as f64);
    let losses = RoundEnd::LOSSES.into_iter().zip(report.losses).filter(|&(_, counts)| counts != [0, 0]);
    let losses = Table {
        title: language.text(Text::HowRoundsWereLost),
        columns: [Text::You, Text::Opponents][..sides].iter().copied().map(text).collect(),
        rows: losses
            .map(|(end, counts)| (text(Text::RoundEnd(end)), counts[..sides].iter().map(count).collect()))
            .collect(),
    };
    let share = |RoundCount { rounds, won }| match rounds {
        0 => ("—".to_owned(), 0.0),
        _ => (
            language.phrase(Phrase::WonOf { won: language.number(won), rounds: language.number(rounds) }),
            won as f64 / rounds as f64,
        ),
    };
    let named = report.openers.iter().filter(|results| results.opener.is_some()).take(MOST_OPENERS);
    let openers = named.chain(report.openers.iter().filter(|results| results.opener.is_none())).map(|results| {
        let name = results.opener.map_or(language.text(Text::NoOpener), |id| opener_name(language, id));
        (name.to_owned(), vec![share(results.built), share(results.faced)])
    });
    let openers = Table {
        title: language.text(Text::OpenerResults),
        columns: vec![text(Text::YouBuilt), text(Text::TheyBuilt)],
        rows: openers.collect(),
    };
    [losses, openers].into_iter().filter(|table| !table.rows.is_empty()).collect()
}

/// One game, with a column for each player.
pub fn match_tables(language: Language, record: &Record) -> Vec<Table> {
    let names =
        if record.players.is_empty() { vec![language.text(Text::You).to_owned()] } else { names_in(language, record) };
    let columns = Vec::from_iter((0..names.len()).map(|lane| record.totals(lane)));
    let counts = [
        (Text::Pieces, Count::Pieces),
        (Text::Lines, Count::Lines),
        (Text::Attack, Count::Attack),
        (Text::LinesSent, Count::Sent),
    ];
    let count_row = |(name, count): (Text, Count)| {
        let most = columns.iter().map(|totals| totals.count(count)).max().unwrap_or(0).max(1);
        let cell = |totals: &Totals| {
            (language.number(totals.count(count)).to_string(), totals.count(count) as f64 / most as f64)
        };
        (language.text(name).to_owned(), columns.iter().map(cell).collect())
    };
    let mut tables =
        vec![Table { title: language.text(Text::Totals), columns: names.clone(), rows: counts.map(count_row).into() }];
    tables.extend(metric_tables(language, &names, &columns));
    tables
}
