use std::collections::HashSet;

use coach::practice::pattern::{MAX_LENGTH, MAX_PIECES};
use coach::practice::{Pattern, PatternError};
use proptest::prelude::*;
use wallkick::engine::Dice;

use crate::support::{cases, pieces};

fn pattern(text: &str) -> Pattern {
    Pattern::parse(text).unwrap()
}

#[test]
fn a_queue_is_the_same_however_it_is_typed() {
    for text in ["TIO", "t, i, o", " T I O\r\n", "\u{feff}T,I,O,", "ＴＩＯ", "ｔ、ｉ，\u{3000}ｏ"] {
        assert_eq!(pattern(text), Pattern::fixed(&pieces("TIO")), "{text}");
    }
    assert_eq!(pattern(" ").queues().collect::<Vec<_>>(), [[]]);
}

#[test]
fn patterns_have_their_counts_and_clean_forms() {
    for (text, clean, count, length) in [
        ("*", "*", 7, 1),
        ("*P7", "*p7", 5040, 7),
        ("＊！", "*!", 5040, 7),
        ("[t, i, j] p2", "[TIJ]p2", 6, 2),
        ("[^TI]p2", "[^TI]p2", 20, 2),
        ("「ＴＩＪ」！", "[TIJ]!", 6, 3),
        ("i*p4", "I,*p4", 840, 5),
        ("S,Z,[O]LJ", "SZ,[O],LJ", 1, 5),
    ] {
        let pattern = pattern(text);
        assert_eq!((pattern.to_string().as_str(), pattern.count()), (clean, count));
        let queues: HashSet<_> = pattern.queues().collect();
        assert_eq!(queues.len() as u64, count);
        assert!(queues.iter().all(|queue| queue.len() == length));
    }
    assert_eq!(pattern(&"*!".repeat(20)).count(), u64::MAX);
    assert_eq!(pattern("LS,[^JT]p2").mirrored(), pattern("JZ,[^LT]p2"));
}

#[test]
fn draws_reach_every_queue_and_no_other() {
    let mut dice = Dice::new(1);
    let drawn: HashSet<_> = (0..200).map(|_| pattern("O,[^OLSZ]p2").draw(&mut dice)).collect();
    assert_eq!(drawn, ["OTI", "OTJ", "OIT", "OIJ", "OJT", "OJI"].map(pieces).into());
}

#[test]
fn each_line_of_a_list_is_a_queue_of_its_own() {
    for text in [
        "T, I\nS, Z\nL, O",
        "TI\r\n\r\nSZ\r\nLO\r\n",
        "TI;SZ;LO;",
        "# three\nTI # first\nSZ\nLO #",
        "\"T,I;S,Z;L,O\"",
        "‘TI’；‘SZ’；‘LO’",
    ] {
        assert_eq!(pattern(text).queues().collect::<Vec<_>>(), ["TI", "SZ", "LO"].map(pieces), "{text}");
        assert_eq!((pattern(text).to_string().as_str(), pattern(text).count()), ("TI;SZ;LO", 3));
    }
}

#[test]
fn a_draw_favours_no_line_of_a_list() {
    let (list, mut dice) = (pattern("O;[TIJ]"), Dice::new(1));
    let squares = (0..4000).filter(|_| list.draw(&mut dice) == pieces("O")).count();
    assert!((900..1100).contains(&squares), "{squares}");
    assert_eq!(pattern(&["*!*!*!"; 3].join(";")).draw(&mut dice).len(), 21);
}

#[test]
fn errors_say_what_and_where() {
    use PatternError::*;
    for (text, error) in [
        ("Ｔ, ｘ", Unexpected { found: 'ｘ', at: 4 }),
        ("Tp2", Unexpected { found: 'p', at: 2 }),
        ("[T*]", Unexpected { found: '*', at: 3 }),
        ("I,[TO", Unclosed { at: 3 }),
        ("[TO\nI]", Unclosed { at: 1 }),
        ("# a note\nx", Unexpected { found: 'x', at: 10 }),
        ("[]", EmptySet { at: 1 }),
        ("T[^IOTLJSZ]", EmptySet { at: 2 }),
        ("[TIT]", Repeated { at: 4 }),
        ("*p", BadCount { most: 7, at: 2 }),
        ("*p0", BadCount { most: 7, at: 2 }),
        ("[TI]p3", BadCount { most: 2, at: 5 }),
        ("*p19999999999999999999999", BadCount { most: 7, at: 2 }),
        (&"T".repeat(MAX_PIECES + 1), TooManyPieces),
        (&" ".repeat(MAX_LENGTH + 1), TooLong),
    ] {
        assert_eq!(Pattern::parse(text), Err(error), "{text}");
    }
    assert_eq!(pattern(&"t, ".repeat(MAX_PIECES)).count(), 1);
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn any_text_is_refused_or_survives_its_clean_form(text in r"([TiOl*, ;#\n]|\[\^?[TSzJ]{0,3}\]|p[0-9]|!|\PC){0,6}") {
        if let Ok(parsed) = Pattern::parse(&text) {
            prop_assert_eq!(&pattern(&parsed.to_string()), &parsed);
            prop_assert_eq!(parsed.mirrored().mirrored(), parsed);
        }
    }
}
