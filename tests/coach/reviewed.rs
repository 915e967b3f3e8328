//! Games with their reviews, made once for all the tests: real ones, and seeded matches between bots.

use std::sync::LazyLock;

use coach::review::{Query, Reply, Review};
use coach::{Aim, Grade, Situation, Verdict, bot_handling, bot_move, inputs_for};
use engine::matches::timeline::{Timeline, Track};
use engine::matches::{BotSettings, Match, MatchSetup};
use wallkick::engine::*;

use crate::corpus;

pub struct Reviewed {
    pub name: String,
    pub track: Track,
    pub review: Review,
    /// For each piece that has a reason.
    pub errors: Vec<(usize, Verdict)>,
}

impl Reviewed {
    pub fn of(name: String, track: Track) -> Reviewed {
        let mut review = Review::new(&track);
        let mut errors = Vec::new();
        while let Some(query) = review.next_query(&track, 0) {
            let reply = query.answer();
            if let (Query::Grade(_), Reply::Grade(Some(verdict))) = (&query, &reply) {
                assert_eq!(verdict.grade.is_error(), verdict.reason.is_some(), "{name}");
                if verdict.grade.is_error() {
                    errors.push((review.marks().len(), (**verdict).clone()));
                }
            }
            review.take(&track, &reply);
        }
        assert!(review.is_complete(), "{name}");
        Reviewed { name, track, review, errors }
    }

    pub fn is_lost(&self) -> bool {
        matches!(self.track.last().game.outcome(), Some(Outcome::ToppedOut(_)))
    }
}

pub static REAL: LazyLock<Vec<Reviewed>> =
    LazyLock::new(|| corpus::games("").into_iter().map(|(name, track)| Reviewed::of(name, track)).collect());

/// The weaker side of each match, which loses under the other's attacks.
pub static SEEDED: LazyLock<Vec<Reviewed>> = LazyLock::new(|| {
    let matches = [(Ruleset::League, 1), (Ruleset::League, 2), (Ruleset::Standard, 3), (Ruleset::Standard, 4)];
    matches.map(|(rules, seed)| Reviewed::of(format!("{rules:?} {seed}"), weaker_side(rules, seed))).into()
});

fn weaker_side(ruleset: Ruleset, seed: u64) -> Track {
    let mut setup = MatchSetup::new(Mode::Versus, seed).with_bot(BotSettings { level: 4, speed: 20 }, 1);
    setup.rules = ruleset.applied_to(setup.rules);
    for player in &mut setup.players {
        player.handling = bot_handling();
    }
    let mut played = Match::new(setup).unwrap();
    for (lane, level) in [(0, 2), (1, 4)].into_iter().cycle() {
        played.play_to(played.now() + 250);
        if played.is_decided() {
            break;
        }
        let game = played.lane(lane).game();
        let advice = Situation::of(game, 5, Aim::Attack).and_then(|seen| bot_move(&seen, level, played.now().into()));
        for (time, input) in advice.map_or_else(Vec::new, |advice| inputs_for(game, &advice)) {
            played.write(lane, time, input);
        }
    }
    Timeline::from_text(&played.to_code()).unwrap().track(Default::default()).unwrap().clone()
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn in_league_games_the_worse_an_error_the_rarer_it_is() {
    let league = || REAL.iter().filter(|game| game.name.starts_with("league"));
    let counts = Grade::ALL.map(|grade| league().map(|game| game.review.count(grade)).sum::<usize>());
    let [.., inaccuracies, mistakes, blunders] = counts;
    assert!(inaccuracies > mistakes && mistakes > blunders, "{counts:?}");
    assert!(blunders > 0 && 100 * blunders <= 3 * counts.iter().sum::<usize>(), "{counts:?}");
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn no_piece_of_seven_perfect_clears_in_a_row_is_an_error() {
    let Reviewed { track, review, .. } = REAL.iter().find(|game| game.name.starts_with("sprint-1")).unwrap();
    let clears = Vec::from_iter((0..track.turns().len()).filter(|&turn| track.turns()[turn].locked.clear.perfect));
    assert!(clears.len() >= 7, "{clears:?}");
    assert!((0..=clears[6]).all(|turn| !review.mark(turn).unwrap().grade.is_error()));
}

#[test]
#[cfg_attr(not(has_tetrio_files), ignore = "needs the folder in WALLKICK_TETRIO")]
fn no_league_player_is_told_of_burning_or_sent_to_a_lesson() {
    use coach::review::{Drill, Habit};
    let mut habits = 0;
    for Reviewed { name, track, review, .. } in REAL.iter().filter(|game| game.name.starts_with("league")) {
        for habit in review.habits(track) {
            assert!(!matches!(habit, Habit::Burns { .. }), "{name}: {habit:?}");
            assert!(!matches!(habit.drill(track), Drill::Lesson(_)), "{name}: {habit:?}");
            habits += 1;
        }
    }
    assert!(habits > 0);
}

#[test]
fn a_branch_of_our_own_match_has_its_real_boards() {
    for Reviewed { name, track, .. } in SEEDED.iter() {
        assert!(!track.attacks().is_empty(), "{name}");
        for start in 0..track.turns().len() {
            let mut game = track.branch_at(start);
            for (turn, piece) in track.turns().iter().enumerate().skip(start) {
                game.play_at(piece.locked.placement, piece.locked.clear.spin).unwrap();
                assert_eq!(game.matrix(), track.at_turn(turn + 1).game.matrix(), "{name}, from {start}, at {turn}");
            }
        }
    }
}
