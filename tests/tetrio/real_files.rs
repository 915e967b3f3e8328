//! Other people's files, against their own records and an independent engine's trace of them.

use wallkick::engine::*;

use crate::corpus::{open, table, track};

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn every_recorded_result_is_reproduced_or_if_optional_refused() {
    for rows in table("expected.tsv", 1) {
        let timeline = open(&rows[0][0]);
        for row in rows {
            let Some(track) = timeline.as_ref().ok().and_then(|timeline| track(timeline, &row)) else {
                assert_eq!(row[19], "optional", "{:?}: {:?}", &row[..3], timeline.as_ref().err());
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
