//! Whatever Wallkick knows opens the same from every way in.

use engine::matches::replay::code_of;
use wallkick::engine::{HandlingField, Matrix, Mode, Piece, Rule};
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::analysis::practice::{Clears, ClearsAction, Practice, PracticeAction};
use wallkick::screens::lessons::Lessons;
use wallkick::store::{FormField, Notice, Source, StoreAction};

use crate::practice::fumen_of;
use crate::tab::Tab;

const SOURCES: [Source; 5] = [Source::Paste, Source::Drop, Source::Import, Source::Analyse, Source::OpenFumen];
const REPLAY: &str = include_str!("../fixtures/v1/replay-solo.txt");
const EXPORT: &str = include_str!("../fixtures/v1/export.json");

fn opened(source: Source, text: &str) -> Tab {
    let mut tab = Tab::open("#/lessons");
    tab.send(StoreAction::Open(source, text.to_owned()));
    tab.answer_all();
    tab
}

#[test]
fn a_replay_and_an_export_open_from_every_source() {
    for source in SOURCES {
        for text in [REPLAY, &format!("My game: {REPLAY}")] {
            assert_eq!(code_of(&opened(source, text).state.replay_bytes().unwrap()), REPLAY.trim(), "{source:?}");
        }
        assert_eq!(opened(source, EXPORT).archive.len(), EXPORT.matches("\"replay\"").count(), "{source:?}");
    }
}

#[test]
fn a_board_opens_as_a_fumen_a_link_or_text_from_every_source() {
    let (board, rows) = (["XXXXXX...."; 4].join("/"), "XXXXXX____\r\n".repeat(4));
    let fumen = fumen_of(&[&board]);
    let link = format!("Try (https://example.org/#/practice?fumen={fumen}). Good luck");
    let wrapped = link.replacen("fumen=v115@9g", "fumen=v115@\r\n9g", 1);
    assert_ne!(wrapped, link);
    for source in SOURCES {
        let boards = [format!("4\n{rows}"), format!("\u{feff}{}", rows.to_lowercase()), rows.replace('\n', "")];
        for text in [&fumen, &link, &wrapped, &wrapped.replace('\n', "")].into_iter().chain(&boards) {
            let tab = opened(source, text).reload();
            assert_eq!(
                tab.state.screen::<Practice>().unwrap().board.sandbox.matrix(),
                &Matrix::from_diagram(&board),
                "{text}"
            );
        }
    }
}

#[test]
fn a_link_to_a_game_opens_and_a_bad_one_leaves_the_screen_alone() {
    for source in SOURCES {
        let tab = opened(source, "Race me: https://example.org/#/play/sprint?seed=7.");
        assert_eq!(
            (tab.state.play.request().unwrap().mode, tab.address.as_str()),
            (Mode::Sprint, "#/play/sprint?seed=7")
        );
        let tab = opened(source, "https://example.org/#/play/sprint?seed=x");
        assert!(matches!(tab.notices(), [Notice::Route(_)]) && tab.state.screen::<Lessons>().is_some());
    }
}

#[test]
fn an_unknown_text_is_refused_in_the_words_of_its_source() {
    for text in ["hello", "IOTLJSZIOT", "..........", "XXXXXX___"] {
        let notices = SOURCES.map(|source| opened(source, text).notices().to_vec());
        let [pasted, dropped, import, replay, fumen] = notices.each_ref().map(Vec::as_slice);
        assert_eq!((pasted, dropped), (&[][..], &[Notice::Read(wallkick::reading::ReadError::Unknown)][..]), "{text}");
        assert!(matches!((import, replay, fumen), ([Notice::Import(_)], [Notice::Replay(_)], [Notice::Fumen(_)])));
    }
}

#[test]
fn a_diagram_with_a_full_row_is_shown_as_it_was_pasted() {
    let mut tab = Tab::open("#/practice?fumen=v115@bhJ8JeAgH&queue=T");
    assert_eq!((tab.cells("X"), tab.cells("ghost")), (10, 0));
    tab.run(Command::Hint);
    tab.answer_all();
    assert_eq!((tab.cells("X"), tab.cells("hint")), (0, 4));
}

#[test]
fn a_list_of_queues_is_counted_queue_by_queue_and_a_quiz_sets_the_hold() {
    let mut tab = Tab::open(&format!("#/practice?fumen={}", fumen_of(&["XXX....XXX"])));
    tab.send(PracticeAction::SetQueue("T, I\nS, Z\nL, O".into()));
    let mut tab = tab.reload();
    tab.send(PracticeAction::Clears(ClearsAction::Chance));
    tab.answer_all();
    assert!(
        matches!(tab.state.screen::<Practice>().unwrap().clears, Clears::Chance(count) if (count.solvable, count.done) == (1, 3))
    );

    tab.send(PracticeAction::SetQueue("#Q=[S](T)IL".into()));
    let position = tab.game().position(2);
    assert_eq!((position.hold, position.queue), (Some(Piece::S), vec![Piece::T, Piece::I, Piece::L]));
}

#[test]
fn a_number_is_read_in_the_unit_shown_and_rounded() {
    let (das, speed) = (FormField::from(HandlingField::Das), FormField::from(Setting::BotSpeed));
    for (field, text, value) in [
        (speed, "2", Some(20)),
        (speed, "1.5", Some(15)),
        (speed, "1,25", Some(13)),
        (speed, ".5", Some(5)),
        (das, "0.9", Some(1)),
        (das, "8,3", Some(8)),
        (das, " ８３．５ ", Some(84)),
        (das, "0,500", Some(1)),
        (FormField::Rule(Rule::LockDelay), "10,000", Some(10_000)),
        (das, "-5", Some(0)),
        (das, "99999999999", Some(u32::MAX)),
        (das, "", None),
        (das, ".", None),
        (das, "1.2.3", None),
        (das, "10f", None),
    ] {
        assert_eq!(field.read_number(text), value, "{text}");
    }
    assert!((3..=50).all(|value| speed.read_number(&speed.write_number(value)) == Some(value)));
}
