//! A position as StackRabbit and TetrisTrainer write it: 200 digits from the top left, and perhaps `|level|lines|piece|next`.

use engine::{Block, Matrix, Piece, Rule};

pub const CELLS: usize = 200;
const WIDTH: usize = 10;
/// Those tools assume it.
const USUAL_LEVEL: u8 = 18;
/// In the order in which they are numbered.
const PIECES: [Piece; 7] = [Piece::I, Piece::O, Piece::L, Piece::J, Piece::T, Piece::S, Piece::Z];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NesBoard {
    pub matrix: Matrix,
    pub level: u8,
    /// The piece in play and the next, as far as they are given.
    pub queue: Vec<Piece>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NesBoardError {
    /// It has this many characters before the first bar.
    Length(usize),
    /// The place of one that is no 0 or 1, counting from 1.
    Digit(usize),
    Level,
    Piece,
}

/// What is left once spaces, line ends, quotes and a byte-order mark are gone.
fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&letter| !letter.is_whitespace() && !['\u{feff}', '"', '\'', '`'].contains(&letter))
}

/// Whether it begins with enough such digits to be nothing else.
pub fn looks_like_board(text: &str) -> bool {
    letters(text).take(CELLS / 4).take_while(|letter| matches!(letter, '0' | '1')).count() == CELLS / 4
}

pub fn read(text: &str) -> Result<NesBoard, NesBoardError> {
    let text: String = letters(text).collect();
    let mut fields = text.split('|');
    let matrix = matrix(fields.next().unwrap_or_default())?;
    let level = match fields.next() {
        None | Some("") => USUAL_LEVEL,
        Some(level) => {
            let is_allowed = |&level: &u8| u32::from(level) <= Rule::Level.field().kind.range().1;
            level.parse().ok().filter(is_allowed).ok_or(NesBoardError::Level)?
        }
    };
    // The count of lines comes first, and -1 stands for a piece that is not known.
    let pieces = fields.skip(1).take(2).take_while(|field| !["", "-1"].contains(field));
    Ok(NesBoard { matrix, level, queue: pieces.map(piece).collect::<Option<_>>().ok_or(NesBoardError::Piece)? })
}

fn matrix(digits: &str) -> Result<Matrix, NesBoardError> {
    if let Some(place) = digits.chars().take(CELLS).position(|digit| !matches!(digit, '0' | '1')) {
        return Err(NesBoardError::Digit(place + 1));
    }
    if digits.len() != CELLS {
        return Err(NesBoardError::Length(digits.chars().count()));
    }
    let mut matrix = Matrix::new(WIDTH as u8, (CELLS / WIDTH) as u8);
    for (y, row) in (0..).zip(digits.as_bytes().chunks(WIDTH).rev()) {
        for (x, &digit) in (0..).zip(row) {
            matrix.set(x, y, (digit == b'1').then_some(Block::Garbage));
        }
    }
    Ok(matrix)
}

/// By its number or its letter.
fn piece(field: &str) -> Option<Piece> {
    match field.parse::<usize>() {
        Ok(number) => PIECES.get(number).copied(),
        Err(_) => Piece::from_letter(field.parse::<char>().ok()?.to_ascii_uppercase()),
    }
}
