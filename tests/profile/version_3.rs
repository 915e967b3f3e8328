//! These files stand for players' own. Never write them again: a change that fails here breaks theirs.

use coach::openers::OpenerId;
use coach::{Grade, Reason, review};
use engine::matches::Day;
use engine::matches::timeline::Viewpoint;
use wallkick::engine::Mode;
use wallkick::profile::records::StoredRecord;
use wallkick::profile::{Profile, export};

use crate::with_items;

#[test]
fn an_export_with_a_review_training_and_a_survival_and_the_reviewed_games_record() {
    let contents = export::read(include_str!("../fixtures/v3/export.json")).unwrap();
    let (reviewed, survival) = (contents.games[0].0.clone(), &contents.games[1].0);
    let (kept, day) = (&reviewed.reviews[&Viewpoint::default()], Day::of(reviewed.date));
    assert_eq!((review::accuracy(&kept.marks), Vec::from_iter(kept.due(day.next()))), (0.4, vec![8]));
    assert_eq!(kept.marks[18].map(|mark| (mark.grade, mark.reason)), Some((Grade::Blunder, Some(Reason::TooHigh))));
    assert_eq!((survival.category.mode(), survival.result(), survival.lines), (Mode::Survival, Some(19_000), 5));
    assert_eq!(
        StoredRecord::from_bytes(include_bytes!("../fixtures/v3/record.bin")),
        Some(StoredRecord::Current(reviewed))
    );

    let training = with_items(Profile::default(), &contents.items).training;
    assert_eq!((training.rating(), training.streak(day)), (832, 1));
    assert_eq!(training.skill(OpenerId::from_slug("tki").unwrap(), 1).level, 1);
}

#[test]
fn damaged_training_is_refused_and_changes_nothing() {
    let items = [
        ("progress.rating", "1,5:1"),
        ("progress.rating", "1,5:1:9999"),
        ("progress.daily", "2,5"),
        ("progress.daily", "1,x"),
        ("opener.tki.1", "1,1:7"),
        ("opener.tki.1", "1"),
        ("progress.other", "1,5"),
    ];
    for (name, text) in items {
        let mut profile = Profile::default();
        assert_eq!((profile.read_item(name, text), profile), (None, Profile::default()), "{name} {text}");
    }
}
