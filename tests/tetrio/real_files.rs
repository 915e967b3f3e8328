//! Other people's files, against their own records and an independent engine's trace of them.

use engine::matches::timeline::Track;
use wallkick::engine::*;

use crate::corpus::{open, table, track};

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn every_recorded_result_is_reproduced_but_for_old_matches_and_quick_play() {
    for rows in table("expected.tsv", 1) {
        let timeline = open(&rows[0][0]);
        for row in rows {
            let Some(track) = timeline.as_ref().ok().and_then(|timeline| track(timeline, &row)) else {
                let may_be_refused = ["old-league", "other-quickplay"].iter().any(|name| row[0].starts_with(name));
                assert!(may_be_refused, "{:?}: {:?}", &row[..3], timeline.as_ref().err());
                continue;
            };
            let (game, stats) = (&track.last().game, track.last().game.stats());
            let has_won = u32::from(game.outcome() == Some(Outcome::Won));
            let ours = [
                stats.pieces,
                stats.lines,
                stats.sent,
                has_won,
                stats.attack,
                stats.garbage_cleared,
                stats.score as u32,
            ];
            assert_eq!(
                ours,
                [3, 4, 5, 6, 12, 14, 15].map(|column| row[column].parse::<u32>().unwrap()),
                "{:?}",
                &row[..3]
            );
            let board = row[10].replace('#', "X").replace('-', "");
            assert!(board == "?" || game.matrix().to_diagram() == board, "{:?}", &row[..3]);
        }
    }
}

/// This goes through the engine's own table, and not the simulator's.
#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn the_engines_attack_agrees_with_every_traced_placement() {
    for rows in table("placements.tsv", 3) {
        let track = track(&open(&rows[0][0]).unwrap(), &rows[0]).unwrap();
        assert_eq!(track.turns().len(), rows.len());
        let mut streak = Streak::default();
        for ((index, turn), row) in track.turns().iter().enumerate().zip(rows) {
            let mut cells = turn.locked.placement.cells().map(|(x, y)| format!("{x},{y}"));
            let mut traced: Vec<&str> = row[6].split(' ').collect();
            cells.sort();
            traced.sort();
            assert_eq!(cells[..], traced[..], "{row:?}");

            let mut game = track.at_turn(index).game;
            let spin =
                [("mini", Spin::Mini), ("full", Spin::Full)].into_iter().find(|it| it.0 == row[8]).map(|it| it.1);
            let own = game.lock_at(turn.locked.placement, spin).unwrap().clear;
            assert_eq!(track.at_turn(index).game.streak(), streak, "{row:?}");
            streak = game.streak();
            let ours = [own.lines, own.attack(), streak.back_to_back, streak.combo];
            assert_eq!(ours, [7, 9, 13, 14].map(|column| row[column].parse::<u8>().unwrap()), "{row:?}");
            assert_eq!((turn.locked.clear.spin, turn.locked.sent.to_string()), (spin, row[11].clone()), "{row:?}");
        }
    }
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn a_league_files_rules_are_our_league_rules() {
    for rows in table("expected.tsv", 1).into_iter().filter(|rows| rows[0][0].starts_with("league")) {
        let track = track(&open(&rows[0][0]).unwrap(), &rows[0]).unwrap();
        assert_eq!(Ruleset::of(track.last().game.rules()), Some(Ruleset::League));
    }
}

/// Whether the engine has a next piece in play after a turn of a real game, and the garbage that followed it.
fn goes_on(track: &Track, index: usize, rules: Rules) -> Option<Game> {
    let Locked { placement, clear, .. } = track.turns()[index].locked;
    let mut game = track.at_turn(index).game;
    game.act(game.now(), Act::Incoming(0));
    let mut game = game.continued(rules.weightless(), Handling::default()).unwrap();
    game.lock_at(placement, clear.spin)?;
    game.advance(game.now() + 10);
    game.active()?;
    let is_last = index + 1 == track.turns().len();
    let stack = if is_last { track.last().game.clone() } else { track.at_turn(index + 1).game }.matrix().clone();
    if stack != *game.matrix() {
        let mut setup = Setup::new(rules.weightless(), 0);
        setup.position = Some(Position { matrix: stack, ..game.position(2) });
        game = Game::new(&setup).unwrap();
    }
    game.active().map(|_| game)
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn league_rules_end_a_real_round_exactly_when_the_simulator_does() {
    let league = Ruleset::League.applied_to(Rules::default());
    let mut low_entry = league;
    low_entry.high_entry = false;
    let (mut sides, mut ended_early_without_high_entry) = (0, 0);
    for rows in table("expected.tsv", 1).into_iter().filter(|rows| rows[0][0].starts_with("league")) {
        let timeline = open(&rows[0][0]).unwrap();
        for row in rows {
            let track = track(&timeline, &row).unwrap();
            let last = track.turns().len() - 1;
            let early_end = |rules| (0..last).find(|&index| goes_on(&track, index, rules).is_none());
            assert_eq!(early_end(league), None, "{:?}", &row[..3]);
            ended_early_without_high_entry += usize::from(early_end(low_entry).is_some());

            let is_lost = matches!(track.last().game.outcome(), Some(Outcome::ToppedOut(_)));
            let mut game = goes_on(&track, last, league);
            // A hold can bring in the piece that does not fit.
            if let Some(game) = game.as_mut().filter(|game| game.held() != track.last().game.held()) {
                game.apply(0, Input::Press(Control::Hold));
            }
            assert_eq!(game.is_none_or(|game| game.outcome().is_some()), is_lost, "{:?}", &row[..3]);
            sides += 1;
        }
    }
    assert!(sides == 38 && ended_early_without_high_entry >= 2, "{sides} {ended_early_without_high_entry}");
}
