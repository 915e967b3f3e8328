//! Reading and writing fumen, as people really paste it.

mod support;

use coach::practice::Pattern;
use formats::fumen::FumenError::*;
use formats::fumen::*;
use proptest::prelude::*;
use support::{Player, cases, game_with, pieces};
use wallkick::engine::*;

fn page(board: &str) -> Page {
    Page::new(Matrix::from_diagram(board))
}

fn any_block() -> impl Strategy<Value = Option<Block>> {
    (0..9_usize)
        .prop_map(|n| Piece::ALL.get(n).map(|&piece| Block::Piece(piece)).or((n == 7).then_some(Block::Garbage)))
}

fn any_page() -> impl Strategy<Value = Page> {
    let placement = (0..7_usize, 0..4_usize, 0..10_i8, 0..23_i8).prop_map(|(piece, facing, x, y)| Placement {
        piece: Piece::ALL[piece],
        facing: Facing::ALL[facing],
        x,
        y,
    });
    let board = prop_oneof!["", "([IOTLJSZX.]{10}/){0,22}[X.]{10}"];
    let comment = prop_oneof!["", r"\PC{0,12}", "[%u0-9A-F]{0,8}", r"#Q=\[[TI]?\]\([TI]?\)[TIO]{0,3}(;done)?"];
    (board, prop::array::uniform10(any_block()), placement, comment, any::<[bool; 5]>()).prop_map(
        |(board, garbage, placement, comment, [lock, rise, mirror, colorize, has_garbage])| Page {
            garbage: if has_garbage { garbage } else { [None; 10] },
            operation: Some(placement).filter(|&at| Matrix::new(10, 3).fits(at)),
            quiz: comment.starts_with("#Q="),
            comment,
            lock,
            rise,
            mirror,
            colorize,
            ..page(&board)
        },
    )
}

fn any_pages() -> impl Strategy<Value = Vec<Page>> {
    prop::collection::vec(any_page(), 1..6)
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn encoding_then_decoding_is_the_identity(pages in any_pages()) {
        prop_assert_eq!(decode(&encode(&pages).unwrap()).unwrap(), pages);
    }

    #[test]
    fn no_edit_of_a_valid_string_panics(
        pages in any_pages(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, r"[A-Za-z0-9+/% \n]{0,2}|\PC"), 1..12),
    ) {
        let valid = encode(&pages).unwrap();
        for (index, removed, inserted) in edits {
            let at = index.index(valid.len());
            let edited = [&valid[..at], &inserted, &valid[valid.len().min(at + removed)..]].concat();
            for text in [&edited, &valid[..at], &edited.replace("v115", "v110")] {
                if let Ok(pages) = decode(text) {
                    prop_assert!(looks_like_fumen(text) && start_from(&pages, 0).is_some());
                    if let Ok(again) = encode(&pages) {
                        prop_assert_eq!(decode(&again).unwrap(), pages);
                    }
                }
            }
        }
    }
}

#[test]
fn a_string_with_plus_slash_and_question_mark_is_the_same_however_it_is_pasted() {
    let (pages, bare) = (0..)
        .map(|n| vec![Page { comment: format!("{n} 開幕テンプレ {n}"), ..page("XXXX..LLL./XXXX.TL...") }, page("")])
        .map(|pages| (pages.clone(), encode(&pages).unwrap()))
        .find(|(_, text)| "+/?".chars().all(|mark| text.contains(mark)))
        .unwrap();
    let escaped = bare.replace('+', "%2B").replace('/', "%2f").replace('?', "%3F").replace('@', "%40");
    let wrap = |text: &str| text.as_bytes().chunks(7).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" \r\n  ");
    let link = |fumen: &str| format!("https://example.com/#/practice?fumen={fumen}&queue=TIO&hold=L");
    for text in [
        bare.clone(),
        format!("\u{feff} {bare} \n"),
        bare.replace('?', "? "),
        bare.replace('+', " "),
        bare.replacen('v', "m", 1),
        bare.replacen('v', "D", 1),
        format!("https://fumen.zui.jp/?{bare}#english.js"),
        format!("[a setup](https://knewjade.github.io/fumen-for-mobile/#?d={escaped})"),
        wrap(&bare),
        wrap(&link(&escaped)),
        link(&bare),
        link(&escaped),
        link(&bare.replace('+', " ")),
        link(&bare.replace('+', "%20")),
        format!("#/practice?fumen={bare} "),
    ] {
        assert!(looks_like_fumen(&text), "{text}");
        assert_eq!(decode(&text).as_ref(), Ok(&pages), "{text}");
    }
}

const SEVEN_PAGES: &str = "v115@vhGXKJNJJ0/IWSJTIJCDJJHJ";

#[test]
fn a_whole_fumen_opens_whatever_surrounds_it() {
    let pages = decode(SEVEN_PAGES).unwrap();
    assert_eq!(pages.len(), 7);
    let wrapped = [&SEVEN_PAGES[..14], &SEVEN_PAGES[14..]].join("\n");
    for around in [
        "F thanks",
        "F\nand some words on the next line",
        "F\r\nTKI 3",
        "F ok",
        "F\t84.64",
        "F.",
        "F, see?",
        "F!",
        "**F**",
        "<fumen>F</fumen>",
        "F -p *p4",
        "F\nv115@vhAAgH",
        "F v115@vhAAgH",
        "F\nhttps://fumen.zui.jp/?v115@vhAAgH",
        "Fです",
        "look:F (TSDs)",
        "#/practice?fumen=F thanks",
    ] {
        for fumen in [SEVEN_PAGES, &wrapped] {
            assert_eq!(decode(&around.replace('F', fumen)).as_ref(), Ok(&pages), "{around}");
        }
    }
}

#[test]
fn a_cut_fumen_is_refused_even_where_a_line_breaks_between_its_pages() {
    let first = encode(&[page("XXXX..LLL.")]).unwrap();
    let both = encode(&[page("XXXX..LLL."), page("TTT.XXXXXX/XXXX..LLL.")]).unwrap().replace('?', "");
    let rest = both.strip_prefix(&first).unwrap();
    assert_eq!(decode(&format!("{first}\n{rest}")).unwrap().len(), 2);
    assert_eq!(decode(&format!("{first}\n{}", &rest[..rest.len() - 2])), Err(CutShort { page: 2 }));
    assert!(matches!(decode(&format!("{first}!{rest}")), Err(BadCharacter { found: '!', .. })));
    for after in ["", ".", " -p *p4"] {
        assert_eq!(decode(&[&SEVEN_PAGES[..24], after].concat()), Err(CutShort { page: 6 }), "{after}");
    }
}

#[test]
fn a_queue_is_read_from_a_quiz_or_from_solution_finders_option() {
    let pattern = |text| Pattern::parse(text).unwrap();
    assert_eq!(read_queue(" #Q=[S](T)IL"), Ok((pattern("TIL"), Some(Some(Piece::S)))));
    for text in ["T,*p3", "-p T,*p3", "--patterns=T,*p3", "4 --patterns 'T, *p3' --hold use", "-c 4 -p T,*p3"] {
        assert_eq!(read_queue(text), Ok((pattern("T,*p3"), None)), "{text}");
    }
    let pages = [Page { comment: "4 --patterns T,*p3".into(), ..page("XXXXXX....") }];
    assert_eq!(start_from(&pages, 0).unwrap().queue, pattern("T,*p3"));
}

#[test]
fn damage_is_named_and_placed() {
    for (text, error) in [
        ("", NotFumen),
        ("david123@example.com", NotFumen),
        ("v105@7eAA4G", UnknownVersion { version: 105 }),
        ("v115@", CutShort { page: 1 }),
        ("v115@vhAAg", CutShort { page: 1 }),
        ("v115@vhBAgH", CutShort { page: 2 }),
        ("譜 v115@vh!AgH", BadCharacter { found: '!', at: 10 }),
        ("v115@vhAAgHAAAA", BadField { page: 2, at: 12 }),
        ("v115@Aevh", BadField { page: 1, at: 8 }),
        ("v115@vhARgH", BadPiece { page: 1, at: 9 }),
        ("v115@vhAAgWEA/////", BadComment { page: 1, at: 14 }),
    ] {
        assert_eq!(decode(text), Err(error), "{text}");
        assert_eq!(looks_like_fumen(text), error != NotFumen);
    }
}

#[test]
fn the_limits_hold_both_ways() {
    let mut pages = vec![page(""); MAX_PAGES];
    let longest = encode(&pages).unwrap();
    assert_eq!(decode(&longest).unwrap().len(), MAX_PAGES);
    assert_eq!(decode(&(longest + "vhAAgH")), Err(TooManyPages));
    pages.push(page(""));
    assert_eq!((encode(&pages), encode(&[])), (Err(TooManyPages), Err(NoPages)));
    assert_eq!(decode(&format!("v115@{}", "A".repeat(MAX_LENGTH))), Err(TooLong));

    let wordy = |letters| Page { comment: "a".repeat(letters), ..page("") };
    assert_eq!(encode(&[page(""), wordy(4096)]), Err(CommentTooLong { page: 2 }));
    let carried_over = encode(&[wordy(4095)]).unwrap() + &"vhAAgH".repeat(3000);
    assert_eq!((decode(&carried_over), encode(&vec![wordy(4095); 3001])), (Err(TooLong), Err(TooLong)));
}

fn encode_position(position: &Position) -> Result<String, FumenError> {
    Ok(encode_run(&[], &position.matrix, std::slice::from_ref(position))?.0)
}

#[test]
fn boards_that_fumen_cannot_hold_say_so() {
    let export = |matrix| encode_position(&Position { matrix, queue: vec![], hold: None });
    assert_eq!(export(Matrix::new(14, 20)), Err(WrongWidth { width: 14 }));
    assert_eq!(export(Matrix::from_diagram(&["X"; 24].join("/"))), Err(TooHigh { page: 1 }));
    assert_eq!(export(Matrix::new(10, 40)).unwrap(), "v115@vhAAgH");
    let high = Placement { piece: Piece::T, facing: Facing::North, x: 4, y: 22 };
    let empty = Matrix::new(10, 20);
    assert_eq!(encode_run(&[(empty.clone(), high)], &empty, &[]), Ok(("v115@vhAAgH".to_owned(), 1)));
}

#[test]
fn a_position_comes_back_with_its_queue_and_hold() {
    for (queue, hold) in [("TIO", Some(Piece::L)), ("S", None), ("", Some(Piece::Z)), ("", None)] {
        let position = Position { matrix: Matrix::from_diagram("JJ/XXXX.XXXXX"), queue: pieces(queue), hold };
        let start = start_from(&decode(&encode_position(&position).unwrap()).unwrap(), 0).unwrap();
        assert_eq!((start.matrix, start.queue, start.hold), (position.matrix, Pattern::fixed(&position.queue), hold));
    }
}

#[test]
fn a_run_with_garbage_can_be_played_from_any_page() {
    let mut game = game_with("IOT", "XXX....XXX");
    let mut run = vec![];
    for garbage in [0, 2, 0] {
        game.send(Input::Garbage(garbage));
        run.push((game.matrix().clone(), game.drop_piece().placement));
    }
    let pages = decode(&encode_run(&run, game.matrix(), &[]).unwrap().0).unwrap();
    let shown: Vec<_> = pages.iter().filter_map(|page| Some((page.matrix.clone(), page.operation?))).collect();
    assert_eq!((&shown, &pages[3].matrix), (&run, game.matrix()));
    let queues: Vec<_> = (0..5).filter_map(|index| Some(start_from(&pages, index)?.queue.to_string())).collect();
    assert_eq!(queues, ["IOT", "OT", "T", ""]);
}

#[test]
fn a_quiz_with_no_piece_in_play_plays_the_held_one() {
    let placement = Placement { piece: Piece::I, facing: Facing::North, x: 4, y: 0 };
    let first = encode(&[Page { operation: Some(placement), comment: "#Q=[I]()OT".into(), ..page("") }]).unwrap();
    assert_eq!(decode(&(first + "vhAAgH")).unwrap()[1].comment, "#Q=[](O)T");
}
