//! The frames of a capture, and where one game ends and the next begins.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader};
use engine::Piece;
use engine::matches::timeline::Refusal;

use super::NgfError;
use super::field::{Field, HEIGHT, WIDTH};

/// In the order in which they are numbered and counted.
const PIECES: [Piece; 7] = [Piece::T, Piece::J, Piece::Z, Piece::O, Piece::S, Piece::L, Piece::I];
/// A cell's colour narrows down its piece, and these have the three.
const PIECE_OF_COLOUR: [Option<Piece>; 4] = [None, Some(Piece::T), Some(Piece::J), Some(Piece::L)];
const CELL_BYTES: usize = 50;
const CLOCK_PERIOD: u32 = 1 << 28;
/// A longer wait between two frames is the clock being set.
const LONGEST_WAIT_MS: u32 = 3_600_000;

/// The figures beside the board. Each is `None` if it was not read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Readout {
    pub score: Option<u32>,
    pub lines: Option<u32>,
    pub level: Option<u32>,
    pub next: Option<Piece>,
    /// How many of each piece have been dealt, in the order of [`Piece::ALL`].
    pub dealt: Option<[u16; 7]>,
}

pub struct Frame<'a> {
    game: u16,
    /// Since the capture's first frame.
    pub time: u32,
    pub readout: Readout,
    pub field: Field,
    cells: &'a [u8],
}

impl Frame<'_> {
    /// A piece of the colour that a cell has.
    pub fn piece_at(&self, x: usize, y: usize) -> Option<Piece> {
        PIECE_OF_COLOUR[colour(self.cells, x, y)]
    }
}

fn colour(cells: &[u8], x: usize, y: usize) -> usize {
    let index = (HEIGHT - 1 - y) * WIDTH + x;
    usize::from(cells[index / 4] >> (6 - 2 * (index % 4)) & 3)
}

/// A frame's size by its first byte, if that has a version that is read.
pub fn size(first: u8) -> Option<usize> {
    let version = first >> 5;
    if (1..=3).contains(&version) { Some(70 + usize::from(version)) } else { None }
}

pub fn read(bytes: &[u8]) -> Result<Vec<Frame<'_>>, NgfError> {
    let &first = bytes.first().ok_or(NgfError::NoGame)?;
    let size = size(first).ok_or(NgfError::Version(first >> 5))?;
    if !bytes.len().is_multiple_of(size) || bytes.chunks(size).any(|frame| frame[0] >> 5 != first >> 5) {
        return Err(NgfError::Damaged);
    }
    let players = bytes.chunks(size).fold(0_u8, |players, frame| players | 1 << (frame[0] & 7)).count_ones();
    if players > 1 {
        return Err(NgfError::Refused(Refusal::Players(players)));
    }
    let mut frames = bytes.chunks(size).map(parse).collect::<io::Result<Vec<_>>>().map_err(|_| NgfError::Damaged)?;
    let mut clock = frames[0].time;
    let mut time = 0_u32;
    for frame in &mut frames {
        let wait = frame.time.wrapping_sub(clock) % CLOCK_PERIOD;
        clock = frame.time;
        time = time.saturating_add(if wait > LONGEST_WAIT_MS { 0 } else { wait });
        frame.time = time;
    }
    Ok(frames)
}

fn parse(bytes: &[u8]) -> io::Result<Frame<'_>> {
    let version = u32::from(bytes[0] >> 5);
    // Version 1 ends with a byte that means nothing.
    let (head, cells) = bytes.split_at(bytes.len() - CELL_BYTES - usize::from(version == 1));
    let mut bits = BitReader::endian(&head[1..], BigEndian);
    let game = bits.read::<16, u16>()?;
    let time = bits.read::<28, u32>()?;
    // A figure of all ones was not read.
    let mut figure = |width: u32| {
        let value: u32 = bits.read_var(width)?;
        io::Result::Ok(if value == (1 << width) - 1 { None } else { Some(value) })
    };
    let mut readout = Readout::default();
    if version == 1 {
        readout.score = figure(21)?;
        readout.lines = figure(9)?;
        readout.level = figure(6)?;
    } else {
        readout.lines = figure(12)?;
        readout.level = figure(8)?;
        readout.score = figure(24)?;
    }
    // DAS and the piece in play are known only with a modified game.
    figure(5)?;
    readout.next = figure(3)?.map(|number| PIECES[number as usize]);
    figure(8)?;
    readout.dealt = Some([0; 7]);
    for piece in PIECES {
        match (figure(7 + version)?, &mut readout.dealt) {
            (Some(count), Some(dealt)) => dealt[piece as usize] = count as u16,
            _ => readout.dealt = None,
        }
    }
    Ok(Frame { game, time, readout, field: Field::from_cells(|x, y| colour(cells, x, y) > 0), cells })
}

/// A game has a number of its own, unless the reader of the video missed that the figures went back to nothing.
pub fn games<'a, 'b>(frames: &'a [Frame<'b>]) -> Vec<&'a [Frame<'b>]> {
    let mut games = Vec::new();
    let mut start = 0;
    let mut has_cleared = false;
    for (index, frame) in frames.iter().enumerate() {
        let Readout { score, lines, .. } = frame.readout;
        let is_fresh = score == Some(0) && lines == Some(0) && frame.field.count() == 4;
        if frame.game != frames[start].game || (has_cleared && is_fresh) {
            games.push(&frames[start..index]);
            start = index;
            has_cleared = false;
        }
        has_cleared |= lines > Some(0) && score > Some(0) && frame.field.count() > 4;
    }
    games.push(&frames[start..]);
    games
}
