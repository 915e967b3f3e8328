//! Every language has words for all that the page can show.

use std::collections::HashSet;

use coach::Unsupported;
use coach::perfect_clear::Unsolvable;
use coach::practice::PatternError;
use engine::matches::replay::ReplayError;
use engine::matches::timeline::{Figure, Refusal};
use formats::fumen::FumenError;
use wallkick::engine::field::Kind;
use wallkick::engine::{Control, HandlingField, Rule};
use wallkick::i18n::Language::{self, English};
use wallkick::i18n::format;
use wallkick::profile::Profile;
use wallkick::profile::bindings::Command;
use wallkick::profile::export::ImportError;
use wallkick::profile::insights::Site;
use wallkick::profile::settings::Setting;
use wallkick::reading::ReadError;
use wallkick::route::{Allowed, RouteError};
use wallkick::store::{Device, ExternalEvent, FormField, Moment, Notice, State, StoreAction, Undoable};

#[test]
fn every_choice_of_every_field_has_a_label_of_its_own() {
    let rules = Rule::ALL.iter().copied().map(FormField::Rule);
    let handling = HandlingField::ALL.iter().copied().map(FormField::Handling);
    for field in rules.chain(handling).chain(Setting::ALL.iter().copied().map(FormField::Setting)) {
        let choices = if let Kind::Choice(names) = field.kind() { names.len() } else { 0 };
        for &language in Language::ALL {
            let labels = HashSet::<_>::from_iter(format::choice_labels(language, field));
            assert_eq!(labels.len(), choices, "{language:?}: {field:?}");
        }
    }
}

#[test]
fn the_bot_level_setting_offers_the_whole_ladder() {
    assert_eq!(Setting::BotLevel.field().kind.range(), (1, coach::LEVELS.into()));
}

fn read_errors() -> Vec<ReadError> {
    let text = || "77".to_owned();
    let mut errors = vec![ReadError::Unknown, ReadError::NoGame, ReadError::TooManyFiles, ReadError::Failed];
    errors.extend([Site::Tetrio, Site::Jstris].map(ReadError::SiteLink));
    errors.extend({
        use formats::jstris::JstrisError::*;
        [TooLarge, Damaged, Version(text()), Mode(text()), Rules(text()), Event(text()), Ending, Length]
            .map(ReadError::Jstris)
    });
    errors.extend({
        use formats::ngf::NgfError::*;
        [TooLarge, Version(77), Damaged, NoGame, Refused(Refusal::Differs(Figure::Level, Vec::new()))]
            .map(ReadError::Ngf)
    });
    errors.extend({
        use formats::unpack::{Limit::*, UnpackError::*};
        [TooLarge(Unpacked), TooLarge(Total), Damaged, Unsupported, Nested].map(ReadError::Unpack)
    });
    errors
}

/// One notice of each cause, where every number that a sentence should give is 77.
fn notices() -> Vec<Notice> {
    let allowed = [Allowed::Range(1, 77), Allowed::Range(77, 77), Allowed::Names(&["on"]), Allowed::Numbers(&[7, 77])];
    let routes = [
        RouteError::TooLong,
        RouteError::unknown_page("77"),
        RouteError::UnknownParameter("77".into()),
        RouteError::Repeated("77".into()),
    ];
    let replays = {
        use ReplayError::*;
        use engine::matches::replay::Limit::*;
        [NotAReplay, Cut, Altered, Newer(77), TooLarge(Text), TooLarge(Inputs), TooLarge(Hours), TooLarge(Work)]
    };
    let imports = {
        use ImportError::*;
        use wallkick::profile::export::Limit::*;
        let others = [Cut, Malformed(77), NotAnExport, Newer(77), Setting("77".into()), Game(77, ReplayError::Cut)];
        [Bytes, Games, Settings, Values, Work].map(TooLarge).into_iter().chain(others).collect::<Vec<_>>()
    };
    let (page, at, found) = (77, 77, '!');
    let fumens = {
        use FumenError::*;
        [
            NotFumen,
            UnknownVersion { version: 77 },
            BadCharacter { found, at },
            CutShort { page },
            BadField { page, at },
            BadPiece { page, at },
            BadComment { page, at },
            TooLong,
            TooManyPages,
            CommentTooLong { page },
            NoPages,
            WrongWidth { width: 77 },
            TooHigh { page },
        ]
    };
    let patterns = {
        use PatternError::*;
        [
            Unexpected { found, at },
            Unclosed { at },
            EmptySet { at },
            Repeated { at },
            BadCount { most: 7, at },
            TooManyPieces,
            TooLong,
        ]
    };
    let mut notices = vec![Notice::TooManyQueues, Notice::NoMove, Notice::WorkerFailed, Notice::NotSaving];
    notices.extend([Notice::Damaged(vec!["77".into()]), Notice::GameGone, Notice::Imported(77), Notice::UpdateReady]);
    notices.extend([Notice::NotSolo, Notice::Importing, Notice::ImportedUnsaved(77), Notice::LeftOutOfExport(77)]);
    let steps =
        [Undoable::DeletedGames(77), Undoable::ImportedSettings, Undoable::ResetSettings, Undoable::ReplacedGame];
    notices.extend(steps.map(Notice::Undoable));
    notices.extend(allowed.map(|allowed| Notice::Route(RouteError::bad_value("level", "77", allowed))));
    notices.extend(read_errors().into_iter().map(Notice::Read));
    notices.extend(routes.map(Notice::Route));
    notices.extend(replays.map(Notice::Replay));
    notices.extend(imports.into_iter().map(Notice::Import));
    notices.extend(fumens.map(Notice::Fumen));
    notices.extend(patterns.map(Notice::Pattern));
    notices.extend([Unsupported::Width, Unsupported::Height, Unsupported::NoKicks].map(Notice::Unsupported));
    notices.extend([Unsolvable::TooHigh { rows: 77 }, Unsolvable::CellCount { filled: 77 }].map(Notice::Unsolvable));
    notices
}

#[test]
fn every_cause_has_a_sentence_of_its_own_that_gives_the_facts() {
    let mut seen = HashSet::new();
    for &language in Language::ALL {
        for notice in notices() {
            let sentence = format::notice(language, &notice);
            assert!(!sentence.contains(['{', '}']), "{sentence}");
            assert_eq!(sentence.contains("77"), format!("{notice:?}").contains("77"), "{sentence}");
            assert!(seen.insert(sentence), "{notice:?}");
        }
    }
}

#[test]
fn notices_that_share_a_sentence_are_worded_too() {
    let twins = [(
        Notice::Unsolvable(Unsolvable::BoardSize { width: 14, height: 20 }),
        Notice::Unsupported(Unsupported::Width),
    )];
    for (&language, (one, other)) in
        Language::ALL.iter().flat_map(|language| twins.iter().map(move |twin| (language, twin)))
    {
        assert_eq!(format::notice(language, one), format::notice(language, other));
    }
}

#[test]
fn the_browsers_first_known_language_is_chosen() {
    let chosen = |tags: &[&str]| Language::preferred(&Vec::from_iter(tags.iter().map(|&tag| tag.into()))).name();
    assert_eq!([chosen(&["fr", "JA-jp", "en"]), chosen(&["jam", "fr"]), chosen(&[])], ["ja", "en", "en"]);
}

#[test]
fn numbers_are_written_as_players_read_them() {
    let whole = [0, 999, 1000, 1_002_030].map(|value| English.number(value).to_string());
    assert_eq!(whole, ["0", "999", "1,000", "1,002,030"]);
    assert_eq!([0.05, 12.34].map(|value| English.decimal(value, 2).to_string()), ["0.05", "12.34"]);
    assert_eq!(English.percent(12.0 / 42.0, 2).to_string(), "28.57%");
    assert_eq!([0, 1, 2, 3].map(|places| English.time(59_999, places)), ["0:59", "0:59.9", "0:59.99", "0:59.999"]);
    assert_eq!(English.time(3_605_007, 3), "60:05.007");
    assert_eq!([990, 1000, 2500].map(|ours| English.time_gap(ours, 1000)), ["−0.010", "+0.000", "+1.500"]);
    assert_eq!(format::field_unit(English, HandlingField::Das.into(), 167), "ms · 10.0 frames");
}

#[test]
fn a_noun_agrees_with_its_number() {
    assert_eq!([0, 1, 2].map(|count| format::lines(English, count)), ["0 lines", "1 line", "2 lines"]);
    let cells = |filled| format::notice(English, &Notice::Unsolvable(Unsolvable::CellCount { filled }));
    assert!(cells(1).contains("this 1 cell ") && cells(3).contains("these 3 cells "));
}

#[test]
fn narration_follows_the_piece_and_answers_questions() {
    let mut state = State::new(Profile::default(), Device::default(), 1);
    state.reduce(Moment::default(), ExternalEvent::ScreensLoaded(wallkick::screens::reduce));
    state.reduce(Moment::default(), ExternalEvent::Address("#/practice?queue=OTIJLSZ".into()));
    let script = [
        (StoreAction::Press(Control::Left), "O, north, columns 4 to 5, lands on row 1, no hole"),
        (StoreAction::Press(Control::HardDrop), "T, north, columns 4 to 6, lands on row 3, leaves a hole"),
        (StoreAction::Run(Command::SayHeights), "Heights: 0, 0, 0, 2, 2, 0, 0, 0, 0, 0"),
        (StoreAction::Run(Command::SayHold), "Hold: empty"),
        (StoreAction::Run(Command::SayQueue), "Next: I, J, L, S, Z"),
        (StoreAction::Run(Command::SayQueue), "Next: I, J, L, S, Z"),
    ];
    let mut last = String::new();
    for (action, expected) in script {
        state.reduce(Moment::default(), action);
        let said = format::narration(English, &state);
        assert_eq!(said.trim_end(), expected);
        assert_ne!(said, last, "a live region is only read when it changes");
        last = said;
    }
}
