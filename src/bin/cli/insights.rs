//! `insights`: sums up a player's games, as the page does.

use std::io::{self, Write};

use coach::insights::{Count, Metric, RoundEnd, RoundFacts, Totals};
use engine::matches::Origin;
use rayon::prelude::*;
use serde_json::{Map, Value, json};
use wallkick::i18n::Language::English;
use wallkick::i18n::format::{self, Table};
use wallkick::i18n::{Phrase, Text};
use wallkick::profile::Profile;
use wallkick::profile::insights::{self, Comparison, Filter, Headline, Report, RoundCount};
use wallkick::profile::records::{Record, Records, is_same_name};

use crate::input::Game;
use crate::source::Sources;

const MOST_MISTAKES: usize = 4;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    sources: Sources,
    /// Whose games to sum up, by default the commonest name's. Give it again for each name of theirs
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    #[command(flatten)]
    hands: crate::Hands,
    /// Review nothing, and so leave out accuracy
    #[arg(long)]
    quick: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a row for each player in each round
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

pub fn run(options: &Options) -> crate::Outcome {
    let mut found = Vec::new();
    let summary = options.sources.run(
        |game| record_of(game, options),
        |record| {
            found.push(record);
            Ok(())
        },
    )?;
    // An export knows a game as its player's own, and a file only as an import.
    found.sort_by_key(|record| (!record.category.is_ranked(), record.id()));
    let mut records = Records::default();
    for record in found {
        if record.category.is_ranked() || records.earlier_copy(&record).is_none_or(|copy| copy.is_same_match(&record)) {
            records.add(record);
        }
    }
    if records.all().is_empty() {
        return summary.outcome().and(Err("there are no games".into()));
    }
    let mut profile = Profile::default();
    profile.read_items(&summary.settings);
    let names = choose_player(&mut records, &profile, &options.player)?;
    let report = Report::of(&records, &Filter::default(), 0);
    let mut output = io::stdout();
    if options.csv {
        output.write_all(insights::csv(report.games.iter().rev().filter_map(|&id| records.get(id))).as_bytes())?;
    } else if options.json {
        writeln!(output, "{}", as_json(&report, &names))?;
    } else {
        write_report(&mut output, &report, &names)?;
    }
    summary.outcome()
}

fn record_of(Game { timeline, record, date, .. }: Game, options: &Options) -> Result<Record, String> {
    if timeline.origin == Origin::Fumen {
        return Err("a fumen has no times, and is nobody's game".to_owned());
    }
    let mut record = record.unwrap_or_else(|| Record::of_file(&timeline, date));
    if record.rounds.is_empty() {
        record.take_rounds(&RoundFacts::all(&timeline));
    }
    record.rounds.par_iter_mut().filter(|round| !options.quick && round.marks.is_none()).for_each(|round| {
        if let Some(track) = timeline.track(round.viewpoint) {
            round.review(track, options.hands.tap_rate);
        }
    });
    Ok(record)
}

/// Gives each game the player's lane, and returns their names.
fn choose_player(records: &mut Records, profile: &Profile, asked: &[String]) -> Result<Vec<String>, String> {
    let known = Vec::from_iter(records.names().into_iter().map(|(name, _)| name));
    let mut usual = records.own_names(profile);
    if usual.is_empty()
        && asked.is_empty()
        && let Some(first) = known.first()
    {
        crate::report(format_args!("No name is the commonest, so this is {first}. --player chooses another."));
        usual.push(first.clone());
    }
    let as_known = |name: &String| {
        let found = known.iter().find(|known| is_same_name(known, name.trim())).cloned();
        found.ok_or_else(|| format!("no game has a player called {name:?}"))
    };
    let names = if asked.is_empty() { usual.clone() } else { asked.iter().map(as_known).collect::<Result<_, _>>()? };
    // A game that names nobody belongs to whoever has brought it, and not to their opponent.
    if !usual.is_empty() && !names.iter().any(|name| usual.iter().any(|own| is_same_name(own, name))) {
        let theirs = records
            .all()
            .iter()
            .filter(|record| record.players.iter().any(|it| names.iter().any(|name| is_same_name(name, &it.name))));
        let mut only_theirs = Records::default();
        for record in theirs {
            let mut record = record.clone();
            record.set_own_lane(record.lane_named(&names));
            only_theirs.add(record);
        }
        *records = only_theirs;
    }
    records.recognise(&names);
    Ok(names)
}

fn sentences(report: &Report) -> Vec<String> {
    match &report.headline {
        Headline::Insights(insights) => insights.iter().map(|insight| format::insight(English, insight)).collect(),
        headline => format::no_insight(English, headline).into_iter().collect(),
    }
}

fn write_report(output: &mut impl Write, report: &Report, names: &[String]) -> io::Result<()> {
    for sentence in sentences(report) {
        writeln!(output, "{sentence}")?;
    }
    writeln!(output)?;
    if !names.is_empty() {
        writeln!(output, "{}: {}", English.text(Text::YourNames), English.list(names).replace(char::is_control, ""))?;
    }
    writeln!(output, "{}", format::insight_scope(English, report))?;
    let mut tables = format::tables(English, report, Comparison::Days);
    if report.own.rounds > 0 {
        tables = [Comparison::Opponents, Comparison::Results]
            .iter()
            .flat_map(|&it| format::tables(English, report, it))
            .collect();
    }
    for Table { title, columns, rows } in tables.into_iter().chain(format::result_tables(English, report)) {
        let line = |name: &str, cells: Vec<String>| {
            format!("{name:<36}{}", cells.iter().map(|cell| format!("{cell:>15}")).collect::<String>())
        };
        writeln!(output, "\n{}", line(title, columns))?;
        for (name, cells) in rows {
            writeln!(output, "{}", line(&name, cells.into_iter().map(|(figure, _)| figure).collect()))?;
        }
    }
    if !report.mistakes.is_empty() {
        writeln!(output, "\n{}", English.text(Text::CommonestMistakes))?;
    }
    for &(reason, count) in report.mistakes.iter().take(MOST_MISTAKES) {
        writeln!(
            output,
            "{} {}",
            format::reason(English, reason),
            English.phrase(Phrase::Times { count: English.number(count) })
        )?;
    }
    Ok(())
}

fn figures(totals: &Totals) -> Map<String, Value> {
    let counts = Count::ALL.iter().map(|&count| (count.name().to_owned(), totals.count(count).into()));
    let rounded = |value: f64| (1000.0 * value).round() / 1000.0;
    let metrics = Metric::ALL.iter().map(|metric| (metric.name().to_owned(), metric.of(totals).map(rounded).into()));
    counts.chain(metrics).chain([("rounds".to_owned(), totals.rounds.into())]).collect()
}

fn as_json(report: &Report, names: &[String]) -> Value {
    let found = if let Headline::Insights(insights) = &report.headline { &insights[..] } else { &[] };
    let insights =
        found.iter().map(|it| json!({ "figure": it.metric.name(), "sentence": format::insight(English, it) }));
    let losses = RoundEnd::LOSSES.iter().zip(report.losses);
    let losses =
        losses.map(|(end, [own, theirs])| (end.name().to_owned(), json!({ "player": own, "opponents": theirs })));
    let count = |RoundCount { rounds, won }| json!({ "rounds": rounds, "won": won });
    let openers = report.openers.iter().map(|results| {
        json!({ "opener": results.opener.map(|id| &id.opener().slug), "built": count(results.built), "faced": count(results.faced) })
    });
    let mut object = figures(&report.all);
    object.extend(
        [
            ("player", names.first().cloned().into()),
            ("games", report.games.len().into()),
            ("won", report.rounds_won.into()),
            ("insights", insights.collect()),
            ("is_too_few", (report.headline == Headline::TooFew).into()),
            ("against_opponents", figures(&report.own).into()),
            ("opponents", figures(&report.opponents).into()),
            ("in_wins", figures(&report.won).into()),
            ("in_losses", figures(&report.lost).into()),
            ("losses", Value::Object(losses.collect())),
            ("openers", openers.collect()),
        ]
        .map(|(name, value): (&str, Value)| (name.to_owned(), value)),
    );
    object.into()
}
