use engine::matches::Match;
use wallkick::engine::*;

use crate::games::*;

#[test]
fn a_link_reads_the_same_however_it_was_pasted() {
    let replay = won_sprint(u64::MAX);
    let code = replay.to_code();
    assert!(code.contains('_'));
    let link = format!("https://example.org/replay/games/#/replay/{code}");
    let wrapped = |joint: &str| Vec::from_iter(link.as_bytes().chunks(37).map(String::from_utf8_lossy)).join(joint);
    let pasted = [
        code.clone(),
        format!("\u{feff}  {code}\r\n"),
        format!("{code}=="),
        format!("My game: {code}"),
        format!("Wk 12, my best\n{code} gg"),
        format!("\"{code}\""),
        format!("```\n{code}\n```"),
        format!("#/replay/{code}"),
        format!("#/Replay/{code}/"),
        format!("<{link}>"),
        format!("[my best]({link})."),
        format!("Look at this: {link} and beat it!"),
        format!("「{link}」を見て"),
        format!("{link}?utm_source=chat&x=a/b"),
        format!("https://example.org/out?to={}&from=mail", link.replace('/', "%2F").replace('#', "%23")),
        link.replace('_', "\\_"),
        wrapped("\r\n"),
        wrapped("\n> "),
        wrapped("%20"),
        wrapped("\u{200b}"),
        wrapped("\u{ad}"),
    ];
    for text in pasted {
        assert_eq!(Match::from_text(&text).map(|read| read.to_code()).as_ref(), Ok(&code), "{text}");
    }
}

#[test]
fn a_sprint_of_100_pieces_at_three_and_a_half_keys_a_piece_fits_in_2000_characters() {
    // The dearest keys are sideways, whose releases are stored; and the longest seed.
    let mut game = new_game(Mode::Sprint, u64::MAX);
    wait(&mut game, 1000);
    while game.outcome().is_none() {
        let stats = game.stats();
        if 2 * stats.keys < 7 * (stats.pieces + 1) {
            press(&mut game, 0, Control::Left, 60);
            wait(&mut game, 60);
            press(&mut game, 0, Control::Right, 60);
        }
        place_piece(&mut game, 0);
    }
    let stats = game.stats();
    assert!(stats.lines >= 40 && stats.pieces >= 100 && 2 * stats.keys >= 7 * stats.pieces, "{stats:?}");
    let link = format!("https://a-players-own-name.github.io/wallkick/#/replay/{}", game.to_code());
    assert!(link.len() <= 2000, "{} characters for {stats:?}", link.len());
}
