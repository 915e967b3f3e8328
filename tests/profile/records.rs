use engine::matches::{BotSettings, Day, Delivery, GameKind, Match, MatchSetup};
use proptest::prelude::*;
use wallkick::engine::*;
use wallkick::profile::records::{Category, Record, Records, StoredRecord};

use crate::games::*;
use crate::support::cases;

fn setup(mode: Mode) -> MatchSetup {
    let solo = MatchSetup::new(mode, 1);
    if mode == Mode::Versus { solo.with_bot(BOT, 2) } else { solo }
}

fn from_bytes(bytes: &[u8]) -> Option<Record> {
    let (StoredRecord::Current(record) | StoredRecord::Old(record)) = StoredRecord::from_bytes(bytes)?;
    Some(record)
}

fn category(mode: Mode, change: impl FnOnce(&mut MatchSetup)) -> Category {
    let mut setup = setup(mode);
    change(&mut setup);
    Category::of(&Match::new(setup).unwrap().results())
}

/// Games of one mode, dated from 0, each with whether it was won, its time and its score.
fn records(mode: Mode, games: &[(bool, u32, u64)]) -> (Records, Category) {
    let mut records = Records::default();
    for (date, &game) in games.iter().enumerate().rev() {
        let (mut record, _) = Record::archive(&Match::new(setup(mode)).unwrap(), date as u64);
        (record.won, record.time, record.score) = game;
        assert!(records.add(record));
    }
    (records, category(mode, |_| {}))
}

fn dates<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<u64> {
    records.into_iter().map(|record| record.date).collect()
}

#[test]
fn races_rank_won_games_by_time_and_the_earlier_wins_a_tie() {
    for mode in [Mode::Sprint, Mode::Dig, Mode::Versus] {
        let games = [(true, 60_000, 9), (false, 5, 99), (true, 59_999, 1), (true, 59_999, 5), (true, 70_000, 0)];
        let (records, category) = records(mode, &games);
        assert_eq!(dates(records.ranked(category)), [0, 2, 3, 4]);
        assert_eq!(dates(records.top(category, 10)), [2, 3, 0, 4]);
        assert_eq!(dates(records.top(category, 2)), [2, 3]);
        assert_eq!(dates(records.best(category)), [2]);
        let all = records.all();
        assert!(all[4].beats(&all[1]) && !all[1].beats(&all[4]) && !all[3].beats(&all[2]));
    }
}

#[test]
fn other_modes_rank_every_game_by_score() {
    for mode in [Mode::Marathon, Mode::Ultra, Mode::Arcade] {
        let (records, category) = records(mode, &[(true, 1, 500), (false, 2, 900), (true, 1, 900), (false, 3, 0)]);
        assert_eq!(dates(records.top(category, 10)), [1, 2, 0, 3]);
    }
}

#[test]
fn a_race_never_won_is_listed_but_has_no_best() {
    let (records, category) = records(Mode::Sprint, &[(false, 5, 0)]);
    assert_eq!((records.categories(), records.best(category)), (vec![category], None));
}

#[test]
fn mode_and_goal_part_categories_and_the_players_settings_do_not() {
    let sprint = category(Mode::Sprint, |_| {});
    let with_settings = category(Mode::Sprint, |setup| {
        (setup.players[0].handling.arr_ms, setup.players[0].handling.srs_plus, setup.seed, setup.chosen_seed) =
            (0, true, 9, true);
        (setup.rules.countdown_ms, setup.rules.gravity, setup.rules.locking) = (0, Gravity::Off, Locking::Manual);
    });
    assert_eq!((with_settings, sprint.mode(), sprint.goal), (sprint, Mode::Sprint, 40));
    assert_ne!(category(Mode::Sprint, |setup| setup.rules.target = 20), sprint);
    assert_ne!(
        category(Mode::Dig, |setup| setup.rules.target = 100),
        category(Mode::Sprint, |it| it.rules.target = 100)
    );
    assert_eq!(category(Mode::Zen, |_| {}).goal, 0);
    assert_eq!(category(Mode::Versus, |setup| setup.bot = Some(BotSettings { level: 7, ..BOT })).goal, 7);

    let custom = category(Mode::Custom, |_| {});
    for field in Rules::FIELDS {
        let (min, max) = field.kind.range();
        let other = if (field.get)(&Mode::Custom.rules()) == max { min } else { max };
        let changed = category(Mode::Custom, |setup| (field.set)(&mut setup.rules, other));
        assert_eq!(changed == custom, field.name == "countdown", "{}", field.name);
    }
}

#[test]
fn only_like_games_rank_together() {
    let versus = |change: fn(&mut BotSettings)| category(Mode::Versus, |setup| setup.bot.iter_mut().for_each(change));
    for other in
        [versus(|bot| bot.level += 1), versus(|bot| bot.speed += 1), category(Mode::Versus, |setup| setup.first_to = 1)]
    {
        assert_ne!(other, versus(|_| {}));
    }
    for mode in [Mode::Marathon, Mode::Wide, Mode::Ramp, Mode::Arcade, Mode::Endless] {
        let higher = category(mode, |setup| setup.rules.level = 15);
        assert_eq!((higher.mode(), higher.level), (mode, 15));
    }
    let daily = |date| category(Mode::Sprint, |setup| (setup.seed, setup.chosen_seed) = (Day::of(date).seed(), true));
    assert_eq!((daily(0), daily(0).kind()), (daily(DATE), GameKind::Daily));
    assert_eq!(category(Mode::Marathon, |setup| setup.rules.level_waits = false), category(Mode::Marathon, |_| {}));
}

#[test]
fn a_game_that_claims_a_mode_with_other_rules_ranks_as_custom() {
    for &mode in Mode::ALL {
        assert_eq!(category(mode, |_| {}).mode(), mode);
        let changes: [fn(&mut MatchSetup); 4] = [
            |setup| setup.rules.width = 4,
            |setup| setup.rules.target = 1,
            |setup| setup.rules.lock_ms = 9000,
            |setup| setup.rules.level = 30,
        ];
        assert_eq!(changes.map(|change| category(mode, change).mode()), [Mode::Custom; 4], "{mode:?}");
        let with_old_bot = category(mode, |setup| {
            *setup = MatchSetup { delivery: Delivery::AtOnce, ..MatchSetup::new(mode, 1).with_bot(BOT, 1) };
        });
        assert_eq!(with_old_bot.mode(), if mode == Mode::Versus { mode } else { Mode::Custom });
    }
    assert_eq!(category(Mode::Versus, |setup| *setup = MatchSetup::new(Mode::Versus, 1)).mode(), Mode::Custom);
}

#[test]
fn categories_come_in_the_order_of_the_modes_and_rank_only_their_own() {
    let mut records = Records::default();
    for (date, mode) in (0..).zip([Mode::Zen, Mode::Marathon, Mode::Zen, Mode::Ultra]) {
        records.add(Record::archive(&new_game(mode, 1), date).0);
    }
    let categories = records.categories();
    assert_eq!(Vec::from_iter(categories.iter().map(|one| one.mode())), [Mode::Marathon, Mode::Ultra, Mode::Zen]);
    assert_eq!(dates(records.ranked(categories[2])), [0, 2]);
}

#[test]
fn a_game_is_filed_once_and_can_be_deleted_alone() {
    let [one, other] = [1, 2].map(|seed| Record::archive(&new_game(Mode::Zen, seed), DATE).0);
    let mut records = Records::default();
    assert_eq!([&one, &other, &one].map(|record| records.add(record.clone())), [true, true, false]);
    records.remove(one.id());
    assert_eq!(records.all(), [other]);
}

#[test]
fn keys_sort_by_date() {
    let keys = [9, 10, DATE, 10 * DATE].map(|date| Record::archive(&new_game(Mode::Zen, date), date).0.id().key());
    assert!(keys.is_sorted());
}

#[test]
fn a_record_holds_the_result_the_splits_and_the_marks() {
    let game = won_sprint(1);
    let (record, _) = Record::archive(&game, DATE);
    let timeline = open(&game.to_code()).unwrap();
    let mut lines = 0;
    let splits = first_track(&timeline).turns().iter().filter_map(|turn| {
        let tens = lines / 10;
        lines += turn.locked.clear.lines;
        (lines / 10 > tens).then_some(turn.locked.time)
    });
    assert_eq!(record.splits, Vec::from_iter(splits));
    assert_eq!((record.won, record.time, record.splits[3]), (true, game.now() - 1000, record.time));
    assert_eq!((record.was_paused, record.chosen_seed, record.no_gravity), (false, false, false));

    let mut setup = MatchSetup { chosen_seed: true, ..MatchSetup::new(Mode::Sprint, 1) };
    setup.rules.gravity = Gravity::Off;
    let mut game = Match::new(setup).unwrap();
    send(&mut game, 0, Input::ReleaseAll);
    let (record, _) = Record::archive(&game, DATE);
    assert_eq!((record.was_paused, record.chosen_seed, record.no_gravity), (true, true, true));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_record_comes_back_from_its_bytes_and_from_its_replay(seed: u64) {
        let (record, replay) = Record::archive(&random_game(seed), DATE);
        let bytes = record.to_bytes();
        prop_assert_eq!(&Record::archive(&Match::from_bytes(&replay)?, DATE).0, &record);
        prop_assert_eq!(from_bytes(&bytes), Some(record));
        prop_assert!((0..bytes.len()).all(|length| from_bytes(&bytes[..length]).is_none()));
        prop_assert_eq!(from_bytes(&[&[8], &bytes[1..]].concat()), None);
    }

    #[test]
    fn a_damaged_record_is_refused_or_can_be_listed(seed: u64) {
        let bytes = Record::archive(&random_game(seed), DATE).0.to_bytes();
        if let Some(record) = from_bytes(&damage(&bytes, &mut Dice::new(!seed))) {
            let mut records = Records::default();
            records.add(record.clone());
            prop_assert_eq!(records.best(record.category).is_some(), record.is_ranked());
            prop_assert_eq!(from_bytes(&record.to_bytes()), Some(record));
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_best_is_the_top_game_whatever_is_added_and_removed(
        mode in prop::sample::select(&[Mode::Sprint, Mode::Marathon, Mode::Survival][..]),
        games in prop::collection::vec((any::<bool>(), 0..4_u32, 0..4_u64), 1..8),
        toggled in prop::collection::vec(0..8_usize, 0..20),
    ) {
        let (mut records, category) = records(mode, &games);
        let all = records.all().to_vec();
        for record in toggled.into_iter().filter_map(|index| all.get(index)) {
            if records.remove(record.id()).is_none() {
                records.add(record.clone());
            }
            prop_assert_eq!(records.best(category), records.top(category, 1).pop());
        }
    }
}
