//! Every language has words for all that the page can show.

use std::collections::HashSet;

use wallkick::coach::{self, Unsupported};
use wallkick::engine::field::{self, Field, Kind};
use wallkick::engine::{Control, Handling, Mode, Rules};
use wallkick::fumen::FumenError;
use wallkick::perfect_clear::Unsolvable;
use wallkick::practice::PatternError;
use wallkick::practice::lessons::LESSONS;
use wallkick::profile::Profile;
use wallkick::profile::bindings::Command;
use wallkick::profile::export::ImportError;
use wallkick::profile::settings::Settings;
use wallkick::replay::ReplayError;
use wallkick::route::{Allowed, RouteError};
use wallkick::store::{Action, EXTRAS, ExternalEvent, Moment, Notice, State};
use wallkick::text::{self, LANGUAGES, Text};
use wallkick::wording::{self, number};

fn assert_labelled<T>(fields: &[Field<T>]) {
    for ((tag, text), field) in LANGUAGES.iter().flat_map(|language| fields.iter().map(move |field| (language, field)))
    {
        assert!(wording::field_label(text, field.name).is_some(), "{tag}: {}", field.name);
        if let Kind::Choice(choices) = field.kind {
            for choice in choices {
                assert!(wording::choice_label(text, field.name, choice).is_some(), "{tag}: {}.{choice}", field.name);
            }
        }
    }
}

#[test]
fn every_field_and_choice_has_a_label() {
    assert_labelled(Rules::FIELDS);
    assert_labelled(Handling::FIELDS);
    assert_labelled(Settings::FIELDS);
}

#[test]
fn every_mode_command_and_lesson_has_its_words() {
    for (_, text) in LANGUAGES {
        assert_eq!([text.mode_names.len(), text.mode_lines.len()], [Mode::ALL.len(); 2]);
        assert_eq!((text.commands.len(), text.lesson_texts.len()), (Command::ALL.len(), LESSONS.len()));
    }
}

#[test]
fn every_string_takes_as_many_values_as_the_english_one() {
    // The debug form has one string on each line.
    let blanks = |text: &Text| format!("{text:#?}").lines().map(|line| line.matches("{}").count()).collect::<Vec<_>>();
    for (tag, text) in LANGUAGES {
        assert_eq!(blanks(text), blanks(LANGUAGES[0].1), "{tag}");
    }
}

#[test]
fn the_bot_level_setting_offers_the_whole_ladder() {
    assert_eq!(field::find(Settings::FIELDS, "bot-level").unwrap().kind.range(), (1, coach::LEVELS.into()));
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
        [NotAReplay, Cut, Altered, Newer(77), TooLarge]
    };
    let imports = {
        use ImportError::*;
        [TooLarge, Cut, Malformed(77), NotAnExport, Newer(77), Setting("77".into()), Game(77, ReplayError::Cut)]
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
            NoPages,
            WrongWidth { width: 77 },
            TooHigh { page },
        ]
    };
    let patterns = {
        use PatternError::*;
        [Unexpected { found, at }, Unclosed { at }, EmptySet { at }, Repeated { at }, BadCount { most: 7, at }, TooLong]
    };
    let mut notices =
        vec![Notice::TooManyQueues, Notice::NoMove, Notice::WorkerFailed, Notice::Incomplete, Notice::NotSaving];
    notices.extend([Notice::Damaged(vec!["77".into()]), Notice::GameGone, Notice::Imported(77), Notice::UpdateReady]);
    notices.extend(allowed.map(|allowed| Notice::Route(RouteError::bad_value("level", "77", allowed))));
    notices.extend(routes.map(Notice::Route));
    notices.extend(replays.map(Notice::Replay));
    notices.extend(imports.map(Notice::Import));
    notices.extend(fumens.map(Notice::Fumen));
    notices.extend(patterns.map(Notice::Pattern));
    notices.extend([Unsupported::Width, Unsupported::Height, Unsupported::NoKicks].map(Notice::Unsupported));
    notices.extend([Unsolvable::TooHigh { rows: 77 }, Unsolvable::CellCount { filled: 77 }].map(Notice::Unsolvable));
    notices
}

#[test]
fn every_cause_has_a_sentence_of_its_own_that_gives_the_facts() {
    let mut seen = HashSet::new();
    for (_, text) in LANGUAGES {
        for notice in notices() {
            let sentence = wording::notice(text, &notice);
            assert!(!sentence.contains(['{', '}']), "{sentence}");
            assert_eq!(sentence.contains("77"), format!("{notice:?}").contains("77"), "{sentence}");
            assert!(seen.insert(sentence), "{notice:?}");
        }
    }
}

#[test]
fn notices_that_share_a_sentence_are_worded_too() {
    let twins = [
        (Notice::Fumen(FumenError::TooManyPages), Notice::Fumen(FumenError::TooLong)),
        (Notice::Unsolvable(Unsolvable::BoardSize { width: 14, height: 20 }), Notice::Unsupported(Unsupported::Width)),
    ];
    for ((_, text), (one, other)) in
        LANGUAGES.iter().flat_map(|language| twins.iter().map(move |twin| (language, twin)))
    {
        assert_eq!(wording::notice(text, one), wording::notice(text, other));
    }
}

#[test]
fn the_browsers_first_known_language_is_chosen() {
    let chosen = |tags: &[&str]| LANGUAGES[text::preferred(&Vec::from_iter(tags.iter().map(|&tag| tag.into())))].0;
    assert_eq!([chosen(&["fr", "JA-jp", "en"]), chosen(&["jam", "fr"]), chosen(&[])], ["ja", "en", "en"]);
}

#[test]
fn numbers_are_written_as_players_read_them() {
    assert_eq!([0, 999, 1000, 1_002_030].map(number::grouped), ["0", "999", "1,000", "1,002,030"]);
    assert_eq!([5, 1234].map(|value| number::decimal(value, 2)), ["0.05", "12.34"]);
    assert_eq!([0, 1, 2, 3].map(|places| number::time(59_999, places)), ["0:59", "0:59.9", "0:59.99", "0:59.999"]);
    assert_eq!(number::time(3_605_007, 3), "60:05.007");
    assert_eq!([990, 1000, 2500].map(|ours| number::time_gap(ours, 1000)), ["−0.010", "+0.000", "+1.500"]);
    assert_eq!(wording::field_unit(LANGUAGES[0].1, "das", 167), "ms · 10.0 frames");
}

#[test]
fn narration_follows_the_piece_and_answers_questions() {
    let mut state = State::new(Profile::default(), 1);
    state.reduce(Moment::default(), ExternalEvent::Extras(&EXTRAS));
    state.reduce(Moment::default(), ExternalEvent::Address("#/practice?queue=OTIJLSZ".into()));
    let script = [
        (Action::Press(Control::Left), "O, north, columns 4 to 5, lands on row 1, no hole"),
        (Action::Press(Control::HardDrop), "T, north, columns 4 to 6, lands on row 3, leaves a hole"),
        (Action::Run(Command::SayHeights), "Heights: 0, 0, 0, 2, 2, 0, 0, 0, 0, 0"),
        (Action::Run(Command::SayHold), "Hold: empty"),
        (Action::Run(Command::SayQueue), "Next: I, J, L, S, Z"),
        (Action::Run(Command::SayQueue), "Next: I, J, L, S, Z"),
    ];
    let mut last = String::new();
    for (action, expected) in script {
        state.reduce(Moment::default(), action);
        let said = wording::narration(LANGUAGES[0].1, &state);
        assert_eq!(said.trim_end(), expected);
        assert_ne!(said, last, "a live region is only read when it changes");
        last = said;
    }
}
