//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use formats::tetrio;
use wallkick::engine::Rule;
use wallkick::profile::records::StoredRecord;

#[test]
fn a_custom_game_with_the_rule_that_names_its_ranking() {
    let Some(StoredRecord::Current(record)) = StoredRecord::from_bytes(include_bytes!("../fixtures/v6/record.bin"))
    else {
        panic!("it does not open")
    };
    assert_eq!(record.id().key(), "001728043201200-1043467835");
    assert_eq!((record.score, record.pieces, record.own_rules), (214, 12, vec![(Rule::Width as u8, 6)]));
}

/// Its first round was made under later rules.
#[test]
fn a_tetrio_match_from_april_2025() {
    let timeline = tetrio::open_kept(include_bytes!("../fixtures/v6/tape.bin")).unwrap();
    assert_eq!(Vec::from_iter(timeline.refusals().map(|(round, _)| round)), [0]);
    assert_eq!(Vec::from_iter(timeline.results().lanes.iter().map(|lane| lane.totals.stats.score)), [1308, 2084]);
}
