//! What storage refused is stored once it can be, and what was on show comes back.

use wallkick::engine::{Mode, Rule};
use wallkick::profile::bindings::Command;
use wallkick::screens::play::PlayAction;
use wallkick::screens::puzzles::Puzzles;
use wallkick::store::{ExternalEvent, Notice, Status, StoreAction};

use crate::archive::with_two_games;
use crate::tab::Tab;

#[test]
fn a_game_that_was_held_back_is_stored_once_there_is_room_and_the_notice_goes() {
    let mut tab = with_two_games(true);
    tab.send(ExternalEvent::Notice(Notice::NotSaving));
    tab.go("#/");
    assert_eq!((tab.archive.len(), tab.notices()), (1, &[Notice::NotSaving][..]));
    tab.run(Command::NewGame);
    tab.is_archive_full = false;
    tab.top_out();
    assert_eq!((tab.archive.len(), tab.saved_modes(), tab.notices()), (3, vec![], &[][..]));
}

#[test]
fn a_restart_of_a_long_game_can_be_undone_where_it_would_have_been_its_end() {
    let mut tab = Tab::playing("#/play/zen");
    (0..60).for_each(|_| tab.play_well(1500));
    tab.run(Command::NewGame);
    assert_eq!(tab.archive.len(), 1);
    tab.send(StoreAction::UndoLastStep);
    let tab = tab.reload();
    assert_eq!((tab.pieces(), tab.archive.len(), tab.saved_modes()), (60, 0, vec![Mode::Zen]));
}

#[test]
fn undoing_a_links_rules_brings_the_players_own_back_to_the_form() {
    let mut tab = Tab::open("#/play/custom");
    tab.send(StoreAction::SetRule(Rule::Width, 12));
    tab.send(StoreAction::SetRule(Rule::Height, 16));
    tab.go("#/play/custom?width=6");
    tab.send(StoreAction::UndoLastStep);
    tab.send(StoreAction::SetRule(Rule::Level, 2));
    let (shown, stored) = (tab.game().rules(), tab.state.shared.profile.custom);
    assert_eq!([shown.width, shown.height, stored.width, stored.height], [12, 16, 12, 16]);
}

#[test]
fn play_on_is_still_offered_after_a_visit_to_another_screen_or_mode() {
    let mut tab = Tab::playing("#/play/marathon?seed=3");
    tab.win(50);
    for elsewhere in ["#/records", "#/play/sprint"] {
        tab.go(elsewhere);
        tab.go("#/play/marathon");
        assert_eq!(tab.status(), Status::Won);
    }
    tab.send(PlayAction::PlayOn);
    assert!(tab.status().is_live() && tab.game().stats().lines >= 150);
}

#[test]
fn a_reload_brings_back_the_same_puzzle_which_is_rated_once() {
    let mut tab = Tab::open("#/puzzles/perfect-clear");
    tab.answer_all();
    let puzzle = |tab: &Tab| tab.state.screen::<Puzzles>().unwrap().puzzle.clone().unwrap();
    let (first, mut ratings) = (puzzle(&tab), Vec::new());
    for _ in 0..2 {
        tab = tab.reload();
        tab.answer_all();
        assert!(puzzle(&tab) == first);
        tab.drop_pieces(8);
        ratings.push(tab.state.shared.profile.training.rating());
    }
    assert!(ratings[0] < 800 && ratings[1] == ratings[0]);
}
