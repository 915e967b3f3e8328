//! What the first sentences claim, and when they claim nothing.

use coach::insights::{Contrast, LEAST_RUNS, Metric};
use coach::{Aim, Situation};
use engine::Mode;
use engine::matches::timeline::Timeline;
use engine::matches::{Match, MatchSetup};
use wallkick::i18n::{Language, format};
use wallkick::profile::insights::{Filter, Headline, Report};
use wallkick::profile::records::{Record, Records};

use crate::bots::{Weakness, first_finding};

/// In how many of ten trials the first sentence is the right one.
fn named(weakness: Weakness) -> usize {
    (0..10).filter(|&trial| first_finding(weakness, trial, |_, _| {}) == weakness.metric()).count()
}

#[test]
fn a_slow_bot_is_told_so() {
    assert!(named(Weakness::Slow) >= 9);
}

#[test]
fn a_bot_that_never_spins_is_told_so() {
    assert!(named(Weakness::NoSpins) >= 9);
}

#[test]
fn a_bot_that_covers_its_garbage_is_told_so() {
    assert!(named(Weakness::CoversGarbage) >= 9);
}

#[test]
fn equal_bots_are_told_nothing() {
    assert_eq!(named(Weakness::None), 10);
}

/// Short Sprints, each at its own time for a piece.
fn headline_of_sprints(paces: impl IntoIterator<Item = u32>) -> Headline {
    let mut records = Records::default();
    for (seed, pace) in (0..).zip(paces) {
        let mut setup = MatchSetup::new(Mode::Sprint, seed);
        setup.rules.target = Mode::Sprint.targets()[0];
        setup.players[0].handling = coach::bot_handling();
        let mut game = Match::new(setup).unwrap();
        while !game.is_decided() {
            game.play_to(game.now() + pace);
            let own = game.lane(0).game();
            let advice = Situation::of(own, 5, Aim::Clean).and_then(|seen| coach::bot_move(&seen, 5, 0));
            for (time, input) in advice.map(|advice| coach::inputs_for(own, &advice)).unwrap_or_default() {
                game.write(0, time, input);
            }
        }
        records.add(Record::of_file(&Timeline::from_bytes(game.to_bytes()).unwrap(), seed));
    }
    records.recognise(&[]);
    Report::of(&records, &Filter::default(), 0).headline
}

#[test]
fn the_best_runs_are_set_against_the_rest_once_there_are_enough() {
    let paces = || [300, 450, 460].into_iter().cycle();
    assert_eq!(headline_of_sprints(paces().take(LEAST_RUNS - 1)), Headline::TooFew);
    assert_eq!(headline_of_sprints([400; 12]), Headline::NothingStandsOut);

    let Headline::Insights(insights) = headline_of_sprints(paces().take(12)) else { panic!("nothing is claimed") };
    let Contrast::Runs { best: (best, 4), rest: (rest, 8) } = insights[0].contrast else { panic!("{insights:?}") };
    assert!(insights[0].metric == Metric::Speed && (1.4..1.6).contains(&(best / rest)), "{insights:?}");
    for &language in Language::ALL {
        let sentence = format::insight(language, &insights[0]);
        assert!([best, rest].iter().all(|figure| sentence.contains(&format!("{figure:.2}"))), "{sentence}");
    }
}
