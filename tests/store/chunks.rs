//! The store before its chunks have loaded, and as they come or fail.

use wallkick::engine::*;
use wallkick::i18n::Language;
use wallkick::profile::bindings::Command;
use wallkick::route::GameRequest;
use wallkick::screens::analysis::practice::Practice;
use wallkick::screens::bad_link::BadLink;
use wallkick::screens::room::{Room, RoomEvent};
use wallkick::store::*;

use crate::memory::Memory;
use crate::tab::Tab;

fn bare(address: &str) -> Tab {
    Tab::without_chunks(address, Memory::default(), Vec::new(), 0)
}

#[test]
fn every_solo_game_is_played_saved_and_resumed_and_the_others_wait() {
    for &mode in Mode::ALL {
        let mut tab = bare(&GameRequest::new(mode).to_string());
        tab.run(Command::NewGame);
        if mode == Mode::Versus {
            assert_eq!((tab.state.loading_screen(), tab.saved_modes()), (Some(Chunk::Screens), vec![]));
            continue;
        }
        tab.wait(4000);
        tab.tap(&[Control::Left]);
        tab.run(Command::Pause);
        let before = tab.board_cells();
        let mut tab = Tab::without_chunks("#/", tab.storage, Vec::new(), tab.now);
        assert_eq!((tab.status(), tab.board_cells()), (Status::Paused, before), "{mode:?}");
        tab.send(StoreAction::Confirm);
        tab.load_chunks();
        assert_eq!((tab.status(), tab.state.awaited_chunk()), (Status::Playing, None), "{mode:?}");
    }
}

#[test]
fn an_address_opens_when_its_chunk_comes_as_the_same_visit() {
    for address in
        ["#/practice?queue=TIO", "#/lessons/well", "#/settings", "#/two-players", "#/play/versus", "#/records"]
    {
        let mut tab = bare(address);
        let visit = tab.state.visit;
        assert_eq!(
            (tab.state.loading_screen(), tab.state.on_show().is_none()),
            (Some(Chunk::Screens), true),
            "{address}"
        );
        tab.load_chunks();
        assert_eq!((tab.state.loading_screen(), tab.state.visit), (None, visit), "{address}");
        assert_eq!(tab.state.game().is_some(), address != "#/records", "{address}");
    }
    let mut tab = bare("#/play/tennis");
    tab.load_chunks();
    assert!(tab.state.screen::<BadLink>().is_some());
}

#[test]
fn a_room_waits_for_its_own_chunk() {
    let mut tab = bare("#/");
    tab.send(ExternalEvent::Relays(Ok(vec!["wss://relay".into()])));
    tab.go("#/room");
    tab.load_chunks();
    assert_eq!(tab.state.loading_screen(), Some(Chunk::Rooms));
    tab.send(RoomEvent::Loaded { saved: Vec::new(), entropy: [1; 32] });
    assert!(tab.state.screen::<Room>().is_some());
}

#[test]
fn a_paste_opens_when_the_screens_come_unless_the_player_has_moved_on() {
    let moves: [fn(&mut Tab); 3] = [|_| {}, |tab| tab.run(Command::NewGame), |tab| tab.go("#/play/zen")];
    for (index, move_on) in moves.into_iter().enumerate() {
        let mut tab = bare("#/");
        tab.send(StoreAction::Open(Source::Paste, "v115@vhCRQJUmBKpB".into()));
        assert_eq!(tab.state.awaited_chunk(), Some(Chunk::Screens));
        move_on(&mut tab);
        tab.load_chunks();
        assert_eq!(tab.state.screen::<Practice>().is_some(), index == 0, "{index}");
    }
}

#[test]
fn a_failed_chunk_is_fetched_again_on_request_or_when_it_is_next_needed() {
    let needs: [fn(&mut Tab); 3] = [
        |tab| tab.send(StoreAction::RetryChunks),
        |tab| tab.go("#/records"),
        |tab| tab.send(StoreAction::Open(Source::Paste, "v115@vhCRQJUmBKpB".into())),
    ];
    for need in needs {
        let mut tab = bare("#/");
        tab.send(ExternalEvent::ChunkFailed(Chunk::Screens));
        assert!(tab.state.has_failed(Chunk::Screens) && tab.other_effects.is_empty());
        need(&mut tab);
        assert!(!tab.state.has_failed(Chunk::Screens));
        assert_eq!(tab.other_effects, [SideEffect::LoadChunk(Chunk::Screens)]);
    }
}

#[test]
fn english_stands_in_until_japanese_has_come() {
    let mut tab = bare("#/");
    tab.send(ExternalEvent::Device(Device { language: Language::Japanese, ..Device::default() }));
    assert_eq!((tab.state.language(), tab.state.awaited_chunk()), (Language::English, Some(Chunk::Japanese)));
    tab.send(ExternalEvent::JapaneseLoaded);
    assert_eq!((tab.state.language(), tab.state.awaited_chunk()), (Language::Japanese, None));
}

#[test]
fn a_game_that_ends_before_the_records_are_read_is_compared_with_them_afterwards() {
    let mut first = Tab::playing("#/play/marathon?seed=1");
    first.top_out();
    let mut tab = Tab::without_chunks("#/play/marathon?seed=2", Memory::default(), first.archive.clone(), first.now);
    tab.run(Command::NewGame);
    tab.is_archive_full = true;
    tab.top_out();
    assert_eq!(tab.state.play.best(&tab.state.shared), None);
    tab.load_chunks();
    assert_eq!(tab.state.play.best(&tab.state.shared), Some(&first.archive[0].0));
}

#[test]
fn a_file_is_read_only_if_it_is_small_enough_for_its_kind() {
    for (size, is_read) in [(formats::fumen::MAX_LENGTH, true), (formats::fumen::MAX_LENGTH + 1, false)] {
        let mut tab = Tab::open("#/");
        let file = ChosenFile { number: 3, name: "board.txt".into() };
        tab.send(ScreensEvent::File { source: Source::Drop, file, size: size as u64, head: "v115@vhAAgH".into() });
        assert_eq!(tab.other_effects.contains(&SideEffect::ReadFile(Source::Drop, 3)), is_read);
        assert_eq!(tab.notices().is_empty(), is_read);
    }
}
