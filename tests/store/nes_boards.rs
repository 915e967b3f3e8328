//! Classic's rules in Practice, and the boards of NES tools.

use formats::nes_board::NesBoardError;
use wallkick::engine::{Control, Piece, Rule, Ruleset, Timing};
use wallkick::screens::analysis::practice::PracticeAction;
use wallkick::store::*;

use crate::support::pieces;
use crate::tab::Tab;

fn digits() -> String {
    "0".repeat(180) + "1100000000" + "1111111110"
}

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::open("#/records");
    tab.send(StoreAction::Open(Source::Paste, text.to_owned()));
    tab
}

#[test]
fn a_board_opens_under_classic_rules_with_its_level_and_pieces() {
    for (rest, level, queue) in
        [("", 18, ""), ("|19|140|4|0|X...|", 19, "TI"), ("|0|0|6|-1|", 0, "Z"), ("|29|0|l|J", 29, "LJ")]
    {
        let tab = pasted(&(digits() + rest)).reload();
        let rows: Vec<usize> = tab.game().matrix().rows().take(3).map(|row| row.iter().flatten().count()).collect();
        assert_eq!((rows, tab.game().matrix().get(9, 0), tab.game().matrix().get(2, 1)), (vec![9, 2, 0], None, None));
        assert_eq!((tab.game().level(), tab.game().rules().timing), (level, Timing::Classic));
        assert!(tab.game().position(1).queue.starts_with(&pieces(queue)), "{rest}");
    }
}

#[test]
fn it_is_the_same_however_it_is_laid_out() {
    let text = digits() + "|19|0|4|0";
    let rows = text.as_bytes().chunks(10).map(|row| str::from_utf8(row).unwrap()).collect::<Vec<_>>();
    for laid_out in [rows.join("\r\n"), rows.join(" "), format!("\u{feff} \"{text}\"\n")] {
        assert_eq!(pasted(&laid_out).address, pasted(&text).address);
    }
}

#[test]
fn a_bad_one_is_refused_by_its_cause() {
    let cases = [
        (digits()[1..].to_owned(), NesBoardError::Length(199)),
        (digits() + "0|18", NesBoardError::Length(201)),
        (digits().replace("11000", "12000"), NesBoardError::Digit(182)),
        (digits() + "|31", NesBoardError::Level),
        (digits() + "|18|0|7|0", NesBoardError::Piece),
    ];
    for (text, error) in cases {
        let tab = pasted(&text);
        assert_eq!((tab.notices(), tab.address.as_str()), (&[Notice::NesBoard(error)][..], "#/records"));
    }
}

#[test]
fn the_rules_change_at_every_level_and_the_board_stays() {
    let mut tab = Tab::open("#/practice?queue=TIO");
    tab.tap(&[Control::Hold, Control::HardDrop]);
    let matrix = tab.game().matrix().clone();
    tab.send(PracticeAction::UseClassicRules);
    for level in 0..=30 {
        tab.send(StoreAction::SetRule(Rule::Level, level));
        for tab in [&tab, &Tab::open(&tab.address)] {
            let game = tab.game();
            assert_eq!((game.level(), game.rules().timing, game.held()), (level, Timing::Classic, None));
            assert_eq!((game.matrix(), game.active().unwrap().piece), (&matrix, Piece::O));
        }
    }
    tab.send(StoreAction::SetRuleset(Ruleset::League));
    let rules = tab.game().rules();
    assert_eq!((rules.timing, Ruleset::of(rules), tab.game().matrix()), (Timing::Free, Some(Ruleset::League), &matrix));
}
