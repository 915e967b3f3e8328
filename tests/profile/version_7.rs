//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use coach::insights::{Count, Metric, RoundEnd, Totals};
use wallkick::profile::records::StoredRecord;

#[test]
fn an_import_with_the_figures_of_its_rounds_and_one_review() {
    let Some(StoredRecord::Current(record)) = StoredRecord::from_bytes(include_bytes!("../fixtures/v7/record.bin"))
    else {
        panic!("it does not open")
    };
    assert_eq!((record.id().key().as_str(), record.own_lane), ("001750000000000-1717249468", Some(1)));
    let ends = Vec::from_iter(record.rounds.iter().map(|round| round.end));
    assert_eq!(ends, [RoundEnd::Won, RoundEnd::OwnStack, RoundEnd::Won, RoundEnd::OwnStack]);
    let accuracies = Vec::from_iter(record.rounds.iter().map(|round| Metric::Accuracy.of(&Totals::of(round))));
    assert_eq!(accuracies, [None, Some(47.25), None, None]);
    let counts = [Count::Time, Count::Score, Count::Cancelled, Count::Taken, Count::Keys, Count::FinessePieces];
    assert_eq!(counts.map(|count| record.rounds[1].count(count)), [24_003, 1116, 1, 2, 60, 24]);
}
