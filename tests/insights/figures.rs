//! The figures, against what files record, and as CSV.

use std::process::Command;

use coach::insights::{Count, Metric, RoundEnd, RoundFacts, Totals};
use formats::tetrio;
use serde_json::Value;
use wallkick::profile::insights::csv;
use wallkick::profile::records::Record;

use crate::corpus;

const MATCH: &str = include_str!("../data/match.ttrm");

/// Each count, and the members of a round's `stats` that add up to it.
const RECORDED: [(Count, &[&str]); 15] = [
    (Count::Pieces, &["/piecesplaced"]),
    (Count::Lines, &["/lines"]),
    (Count::Score, &["/score"]),
    (Count::Attack, &["/garbage/attack"]),
    (Count::Sent, &["/garbage/sent"]),
    (Count::GarbageCleared, &["/garbage/cleared"]),
    (Count::Singles, &["/clears/singles"]),
    (Count::Doubles, &["/clears/doubles"]),
    (Count::Triples, &["/clears/triples"]),
    (Count::Quads, &["/clears/quads"]),
    (Count::SpinSingles, &["/clears/tspinsingles"]),
    (Count::SpinDoubles, &["/clears/tspindoubles"]),
    (Count::SpinTriples, &["/clears/tspintriples"]),
    (Count::Minis, &["/clears/minitspinsingles", "/clears/minitspindoubles", "/clears/minitspintriples"]),
    (Count::PerfectClears, &["/clears/allclear"]),
];

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn every_real_round_has_the_figures_that_its_file_records() {
    let mut checked = 0;
    for rows in corpus::table("expected.tsv", 1) {
        let name = &rows[0][0];
        let Ok(timeline) = corpus::open(name) else { continue };
        let text = Command::new("gzip").arg("-dc").arg(corpus::path(name)).output().unwrap().stdout;
        let file: Value = serde_json::from_slice(&text).unwrap();
        for round in RoundFacts::all(&timeline) {
            let at = round.viewpoint;
            let place = timeline.rounds[at.round].lanes.iter().position(|&lane| lane == at.lane).unwrap();
            let side = if timeline.setup.is_solo() { &file } else { &file["replay"]["rounds"][at.round][place] };
            let results = &side["replay"]["results"];
            let stats = file.get("endcontext").unwrap_or(&results["stats"]);
            let recorded = |member: &&str| stats.pointer(member).and_then(Value::as_u64).unwrap_or(0);
            for (count, members) in RECORDED {
                assert_eq!(round.count(count), members.iter().map(recorded).sum::<u64>(), "{name} {at:?} {count:?}");
            }
            let place = format!("{name} {at:?}");
            assert_eq!(
                round.count(Count::Cancelled),
                recorded(&"/garbage/attack") - recorded(&"/garbage/sent"),
                "{place}"
            );
            // What was received includes what was then cancelled, or was still waiting at the end.
            assert!(round.count(Count::Taken) <= recorded(&"/garbage/received"), "{place}");
            if let Some(is_alive) = side["alive"].as_bool() {
                assert_eq!(round.end == RoundEnd::Won, is_alive, "{place}");
            }
            for (metric, member) in [(Metric::Speed, "pps"), (Metric::AttackPerMinute, "apm")] {
                let Some(theirs) = results["aggregatestats"][member].as_f64() else { continue };
                let ours = metric.of(&Totals::of(&round)).unwrap();
                // The file's clock is out by up to a frame.
                assert!((ours - theirs).abs() <= 0.005 * theirs, "{place}: {member} {ours} {theirs}");
            }
            checked += 1;
        }
    }
    assert_eq!(checked, 120);
}

#[test]
fn a_loser_is_told_how_and_a_winner_has_won() {
    let timeline = tetrio::open(MATCH).unwrap();
    for round in RoundFacts::all(&timeline) {
        let has_won = timeline.rounds[round.viewpoint.round].winner == Some(round.viewpoint.lane);
        assert_eq!((round.end == RoundEnd::Won, round.end.is_loss()), (has_won, !has_won));
    }
}

#[test]
fn names_stay_text_in_the_csv() {
    for (name, cell) in [
        ("bo", r#""bo""#),
        ("=1+1", r#""'=1+1""#),
        ("+1", r#""'+1""#),
        ("-x", r#""'-x""#),
        ("@x", r#""'@x""#),
        ("007", r#""'007""#),
        ("a,\"b", r#""a,""b""#),
        ("あん", r#""あん""#),
    ] {
        let file = MATCH.replace("\"bo\"", &Value::from(name).to_string());
        let table = csv([Record::of_file(&tetrio::open(&file).unwrap(), 0)].iter());
        assert_eq!(table.matches(&format!(",{cell},")).count(), 2, "{table}");
        let widths = Vec::from_iter(table.replace(cell, "").lines().map(|line| line.split(',').count()));
        assert_eq!(widths, [9 + Count::ALL.len() + Metric::ALL.len(); 5]);
    }
}
