//! Seeded games that release e4f58a9 played, each with the result that it gave. `WALLKICK_RELEASED_GAMES` names
//! a longer table.

use engine::matches::Match;
use engine::matches::timeline::Timeline;
use wallkick::profile::records::Record;

use crate::games::*;

fn facts_of_inputs(timeline: &Timeline, game: &Match) -> String {
    let (record, stats, tally) = (Record::of_timeline(timeline, None, 0), game.stats(), game.first().tally);
    let wins = Vec::from_iter((0..game.setup().players.len()).map(|lane| game.wins(lane)));
    let totals = [
        stats.pieces,
        stats.lines,
        stats.score as u32,
        stats.attack,
        stats.sent,
        stats.keys,
        game.time(),
        tally.faults,
    ];
    let (totals, mode) = (totals.map(|total| total.to_string()).join(" "), record.category.mode().name());
    let board = game.lane(0).game().matrix().to_diagram();
    format!("{} {totals} {wins:?} {} {mode} {board}", record.id().key(), game.is_decided())
}

fn facts_of_lanes(game: &Match) -> String {
    let lanes = game.round().lanes().iter().enumerate();
    let facts = lanes
        .map(|(at, lane)| (game.round().place(at), lane.now(), lane.game().stats().sent, lane.game().stats().score));
    format!("{:?} {:?}", game.results().champion(), Vec::from_iter(facts))
}

#[test]
fn each_gives_the_same_result_and_a_solo_game_the_same_bytes() {
    let longer = std::env::var("WALLKICK_RELEASED_GAMES").map(|path| std::fs::read_to_string(path).unwrap());
    let table = longer.unwrap_or(include_str!("../fixtures/v3/games.tsv").to_owned());
    let mut differences = Vec::new();
    for (number, row) in table.lines().enumerate() {
        let [kind, code, released] = Vec::from_iter(row.split('\t'))[..] else { panic!("row {number}") };
        let (timeline, game) = (open(code).unwrap(), Match::from_text(code).unwrap());
        let facts = if kind == "lanes" { facts_of_lanes(&game) } else { facts_of_inputs(&timeline, &game) };
        if facts != released || (kind == "solo" && game.to_code() != code) {
            differences.push(format!("row {number}, {kind}: {facts}, and not {released}"));
        }
        // An unfinished match against the bot is saved again in the newest version.
        assert_eq!(Match::from_bytes(&game.to_bytes()).unwrap().results(), *timeline.results(), "row {number}");
    }
    assert!(
        differences.is_empty(),
        "{} rows differ: {:#?}",
        differences.len(),
        &differences[..differences.len().min(6)]
    );
}
