//! Moves and attacks as a link spells them. Columns and rows count from 1.

use coach::Move;
use engine::{Facing, PastAttack, Piece, Placement, Spin};

pub const MOST_MOVES: usize = 200;
pub const MOST_ATTACKS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkedMove {
    pub played: Move,
    pub holds: bool,
}

/// `hT2x4y1s`: hold, and then a T after two turns, from column 4 and row 1, by a spin.
pub(super) fn write_moves(moves: &[LinkedMove]) -> String {
    let write = |&LinkedMove { played: Move { placement, spin }, holds }: &LinkedMove| {
        let hold = if holds { "h" } else { "" };
        let spin = match spin {
            Some(Spin::Full) => "s",
            Some(Spin::Mini) => "m",
            None => "",
        };
        let (column, row) = (placement.columns().0 + 1, placement.bottom() + 1);
        format!("{hold}{}{}x{column}y{row}{spin}", placement.piece.letter(), placement.facing as u8)
    };
    moves.iter().map(write).collect::<Vec<_>>().join("-")
}

pub(super) fn read_moves(text: &str) -> Option<Vec<LinkedMove>> {
    read_list(text, MOST_MOVES, read_move)
}

fn read_move(text: &str) -> Option<LinkedMove> {
    let (holds, text) = text.strip_prefix('h').map_or((false, text), |rest| (true, rest));
    let (piece, text) = text.split_at_checked(1)?;
    let piece = Piece::from_letter(piece.parse::<char>().ok()?.to_ascii_uppercase())?;
    let (spin, text) = match (text.strip_suffix('s'), text.strip_suffix('m')) {
        (Some(rest), _) => (Some(Spin::Full), rest),
        (_, Some(rest)) => (Some(Spin::Mini), rest),
        _ => (None, text),
    };
    let [turns, column, row] = numbers(text, "xy")?;
    let at_origin = Placement { piece, facing: *Facing::ALL.get(turns as usize)?, x: 0, y: 0 };
    let from_zero = |number: u32| (1..=64).contains(&number).then(|| number as i8 - 1);
    let placement = at_origin.shifted(from_zero(column)? - at_origin.columns().0, from_zero(row)? - at_origin.bottom());
    Some(LinkedMove { played: Move { placement, spin }, holds })
}

/// `4p31r32x7`: four lines that come with piece 31, can rise after piece 32, and have their hole in column 7.
pub(super) fn write_attacks(attacks: &[PastAttack]) -> String {
    let write = |it: &PastAttack| format!("{}p{}r{}x{}", it.lines, it.comes_with, it.rises_from, it.hole + 1);
    attacks.iter().map(write).collect::<Vec<_>>().join("-")
}

pub(super) fn read_attacks(text: &str) -> Option<Vec<PastAttack>> {
    let read = |text: &str| {
        let [lines, comes_with, rises_from, column] = numbers(text, "prx")?;
        let lines = u8::try_from(lines).ok().filter(|&lines| lines > 0)?;
        (1..=10).contains(&column).then(|| PastAttack { comes_with, rises_from, lines, hole: column as u8 - 1 })
    };
    read_list(text, MOST_ATTACKS, read)
}

fn read_list<T>(text: &str, most: usize, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    let text = text.to_ascii_lowercase();
    let items = text.split('-').map(str::trim).filter(|item| !item.is_empty());
    items.take(most + 1).map(read).collect::<Option<Vec<T>>>().filter(|all| all.len() <= most)
}

/// Those that stand between these letters, in this order.
fn numbers<const N: usize>(text: &str, letters: &str) -> Option<[u32; N]> {
    if !text.chars().filter(|letter| !letter.is_ascii_digit()).eq(letters.chars()) {
        return None;
    }
    let all: Option<Vec<u32>> = text.split(char::is_alphabetic).map(|number| number.parse().ok()).collect();
    all?.try_into().ok()
}
