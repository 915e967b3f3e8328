//! Two devices that import each other's exports lose nothing, in either order and however often.

use std::collections::BTreeSet;

use engine::matches::{Day, Match};
use proptest::prelude::*;
use wallkick::engine::Dice;
use wallkick::profile::bindings::Command;
use wallkick::profile::records::Record;
use wallkick::profile::training::Training;
use wallkick::profile::{Item, export, suspended};
use wallkick::screens::ScreenChange;
use wallkick::screens::play::SpareAction;
use wallkick::screens::records::RecordsAction;
use wallkick::store::{Source, Status, StoreAction};

use crate::archive::exported;
use crate::support::cases;
use crate::tab::Tab;

const DAY_MS: i64 = 86_400_000;

fn import(tab: &mut Tab, file: &str) {
    tab.go("#/records");
    tab.send(StoreAction::Open(Source::Import, file.to_owned()));
    tab.answer_all();
}

fn export_of(tab: &mut Tab) -> String {
    tab.go("#/records");
    exported(tab)
}

/// Goes on with a mode's unfinished game, or starts one.
fn take_up(tab: &mut Tab, mode: &str) {
    tab.go(&format!("#/play/{mode}"));
    tab.run(if tab.status() == Status::Paused { Command::Pause } else { Command::NewGame });
    tab.wait(1000);
}

fn keep_a_match(tab: &mut Tab) {
    tab.send(StoreAction::Open(Source::Drop, include_str!("../data/match.ttrm").to_owned()));
    tab.answer_all();
}

fn train(tab: &mut Tab, change: impl FnOnce(&mut Training)) {
    change(&mut tab.state.shared.profile.training);
}

fn live(tab: &mut Tab, dice: &mut Dice) {
    for _ in 0..dice.roll(5) {
        tab.clock_change += dice.roll(5) as i64 * DAY_MS - DAY_MS + dice.roll(9999) as i64;
        tab.go("#/records");
        let (today, mode) = (tab.state.shared.today(), ["marathon", "sprint", "zen"][dice.roll(3)]);
        match dice.roll(7) {
            0 | 1 => {
                take_up(tab, mode);
                tab.drop_pieces(1 + dice.roll(2));
            }
            2 => {
                take_up(tab, ["marathon", "sprint"][dice.roll(2)]);
                tab.top_out();
                if dice.roll(3) == 0 {
                    tab.send(ScreenChange::Review);
                    tab.answer_all();
                }
            }
            3 => keep_a_match(tab),
            4 => train(tab, |it| (0..=dice.roll(30)).for_each(|_| it.rate(1200, dice.roll(2) == 0, today))),
            5 => train(tab, |it| it.solve_daily(today)),
            _ => tab.state.shared.profile.solve(["tki", "t-spin-double"][dice.roll(2)]),
        }
    }
}

#[derive(Debug, PartialEq)]
struct Holdings {
    records: Vec<Record>,
    unfinished: BTreeSet<Vec<u8>>,
    progress: BTreeSet<Item>,
}

fn holdings(tab: &Tab) -> Holdings {
    let saved = suspended::load(&tab.storage).unwrap().0;
    let items = tab.state.shared.profile.items();
    Holdings {
        records: tab.state.shared.records.all().to_vec(),
        unfinished: saved.iter().map(|saved| saved.game.to_bytes()).collect(),
        progress: items
            .into_iter()
            .filter(|(name, _)| name.starts_with("progress.") || name.starts_with("lesson."))
            .collect(),
    }
}

/// Those of a progress item. A rating's has its day, its count of puzzles and its value.
fn entries(holdings: &Holdings, name: &str) -> Vec<String> {
    let items = holdings.progress.iter().filter(|item| item.0 == name);
    items.flat_map(|item| item.1.split(',').skip(1).map(String::from)).collect()
}

fn most_rated(holdings: &Holdings) -> Option<u32> {
    entries(holdings, "progress.rating").iter().map(|entry| entry.split(':').nth(1).unwrap().parse().unwrap()).max()
}

#[track_caller]
fn expect_all_of(before: &Holdings, merged: &Tab) {
    let after = holdings(merged);
    for record in &before.records {
        let is_it =
            |it: &&Record| it.id() == record.id() || (it.category == record.category && !it.category.is_ranked());
        let kept = after.records.iter().find(is_it).expect("a game is lost");
        assert!(record.reviews.keys().all(|at| kept.reviews.contains_key(at)), "a review is lost");
    }
    let replays = after.unfinished.iter().chain(merged.archive.iter().map(|game| &game.1));
    let games = Vec::from_iter(replays.filter_map(|bytes| Match::from_bytes(bytes).ok()));
    for game in before.unfinished.iter().map(|bytes| Match::from_bytes(bytes).unwrap()) {
        assert!(games.iter().any(|other| game.leads_to(other)), "an unfinished game is lost");
    }
    assert!(entries(before, "progress.daily").iter().all(|day| entries(&after, "progress.daily").contains(day)));
    assert!(
        before.progress.iter().filter(|item| item.0.starts_with("lesson.")).all(|item| after.progress.contains(item))
    );
    assert!(most_rated(&after) >= most_rated(before));
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn both_devices_end_with_all_that_either_had(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut devices = [Tab::open("#/"), Tab::open("#/")];
        devices[1].clock_change = 12_345;
        // The second round begins with games that both have, which either may play on.
        for _ in 0..2 {
            devices.iter_mut().for_each(|tab| live(tab, dice));
            let files = devices.each_mut().map(export_of);
            let before = devices.each_ref().map(holdings);
            for (tab, file) in devices.iter_mut().zip(files.iter().rev()) {
                import(tab, file);
                before.iter().for_each(|before| expect_all_of(before, tab));
            }
            let merged = holdings(&devices[0]);
            prop_assert_eq!(&holdings(&devices[1]), &merged);
            let again = export_of(&mut devices[1]);
            for file in files.iter().chain([&again]) {
                import(&mut devices[0], file);
                prop_assert_eq!(&holdings(&devices[0]), &merged);
            }
        }
    }
}

#[test]
fn one_puzzle_on_a_new_device_or_with_a_wrong_clock_does_not_replace_a_rating() {
    let day = |number: u64| Day::of(number * DAY_MS as u64);
    let mut old = Training::default();
    (0..500).for_each(|count| old.rate(1800, count % 2 == 0, day(20_000)));
    for number in [19_000, 20_000, 20_001, 23_000] {
        let mut new = Training::default();
        new.rate(800, false, day(number));
        new.merge(&old);
        assert!(new.rating().abs_diff(1800) < 40, "{number}");
        new.rate(1800, true, day(20_002));
        assert_eq!(new.rating_by_day().last(), Some((day(20_002), new.rating())));
        assert!(new.rating() > old.rating());
    }
}

#[test]
fn a_match_that_two_devices_kept_is_one_record_and_is_deleted_as_one() {
    let [mut here, mut there] = [Tab::open("#/"), Tab::open("#/")];
    there.clock_change = DAY_MS;
    keep_a_match(&mut here);
    keep_a_match(&mut there);
    import(&mut here, &export_of(&mut there));
    let mut here = here.reload();
    let [record] = here.state.shared.records.all() else { panic!("not one record") };
    here.send(RecordsAction::Delete(record.id()));
    assert!(here.reload().state.shared.records.all().is_empty());
}

#[test]
fn a_game_from_1970_keeps_its_date() {
    let mut tab = Tab::open("#/");
    tab.clock_change = -19_970 * DAY_MS;
    take_up(&mut tab, "marathon");
    tab.top_out();
    let file = export_of(&mut tab);
    assert_eq!(export::read(&file).unwrap().games, tab.archive);
}

#[test]
fn the_games_of_two_tabs_are_both_offered_and_either_can_be_resumed_or_discarded() {
    let [mut tab, other] = [5, 2].map(|pieces| {
        let mut tab = Tab::open("#/");
        tab.clock_change = -pieces;
        take_up(&mut tab, "zen");
        tab.drop_pieces(pieces as usize);
        tab.run(Command::Pause);
        tab
    });
    tab.storage.items.borrow_mut().extend(other.storage.items.take());
    tab.hear_of_games();
    let spares =
        |tab: &Tab| Vec::from_iter(tab.state.play.spares_on_offer().map(|it| it.game.lane(0).game().stats().pieces));
    assert_eq!((tab.pieces(), spares(&tab)), (5, vec![2]));
    tab.send(SpareAction::Resume(0));
    let mut tab = tab.reload();
    assert_eq!((tab.pieces(), spares(&tab)), (2, vec![5]));
    tab.send(SpareAction::Discard(0));
    assert_eq!((spares(&tab), tab.saved_modes().len()), (vec![], 1));
    tab.send(StoreAction::UndoLastStep);
    let tab = tab.reload();
    assert_eq!((tab.pieces(), spares(&tab)), (2, vec![5]));
}
