//! What a player who cannot see the board is told.

use wallkick::i18n::{Language, format};
use wallkick::profile::bindings::Command;

use wallkick::profile::settings::Setting;

use crate::practice::fumen_of;
use crate::tab::Tab;

#[test]
fn a_hint_says_its_place() {
    let mut tab = Tab::playing("#/play/zen");
    tab.wait(1000);
    tab.run(Command::Hint);
    let before = tab.narration();
    tab.answer_all();
    let place = format::placement(Language::English, tab.state.shared.hint.as_ref().unwrap().placement);
    assert_eq!(tab.narration().matches(&place).count(), before.matches(&place).count() + 1);
}

#[test]
fn rows_are_read_one_by_one_with_their_gaps() {
    let mut tab = Tab::open(&format!("#/practice?fumen={}", fumen_of(&["XX...XXXXX/XXX.XXXXXX"])));
    let mut next_row = || {
        tab.run(Command::SayRow);
        tab.narration().trim().to_owned()
    };
    assert_eq!(
        [next_row(), next_row(), next_row()],
        ["Row 2, gaps: 3, 4, 5", "Row 1, gaps: 4", "Row 2, gaps: 3, 4, 5"]
    );
}

#[test]
fn a_round_ends_with_the_score_in_rounds() {
    let mut tab = Tab::open("#/play/versus");
    tab.set(Setting::FirstTo, 2);
    tab.run(Command::NewGame);
    tab.wait(3100);
    while tab.game().outcome().is_none() {
        tab.drop_pieces(1);
    }
    assert!(!tab.narration().contains("Game Over"));
    tab.wait(300);
    assert_eq!(tab.narration().trim(), "Round lost. Rounds won: You 0, Bot 1");
}
