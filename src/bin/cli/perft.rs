//! `perft`: counts and times placements.

use std::io::{self, Write};
use std::time::Instant;

use coach::{Board, perft};
use wallkick::engine::{Matrix, Piece};

use crate::Outcome;

/// Each piece multiplies the time by about 25, and nine already take an hour.
const LONGEST_QUEUE: usize = 9;
const MOST_ROWS: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// Up to nine pieces, placed in order with no hold
    #[arg(default_value = "IOLJSZT", value_parser = parse_queue)]
    queue: Queue,
    /// Rows of ten cells, top first and joined by "/", with "#" filled and "." empty
    #[arg(long, value_parser = parse_board)]
    board: Option<Board>,
}

#[derive(Clone)]
struct Queue(Vec<Piece>);

pub fn run(options: &Options) -> Outcome {
    let start = Instant::now();
    let nodes = perft(&options.board.unwrap_or_default(), &options.queue.0);
    let seconds = start.elapsed().as_secs_f64();
    Ok(writeln!(io::stdout(), "{nodes} nodes in {seconds:.3} s, {:.0} M nodes/s", nodes as f64 / seconds / 1e6)?)
}

fn parse_queue(text: &str) -> Result<Queue, String> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace() && *letter != ',');
    let pieces = letters.map(|letter| Piece::from_letter(letter).ok_or(format!("{letter:?} is not one of IOTLJSZ")));
    let pieces = pieces.collect::<Result<Vec<Piece>, String>>()?;
    if pieces.len() > LONGEST_QUEUE {
        return Err(format!("a queue has at most {LONGEST_QUEUE} pieces"));
    }
    Ok(Queue(pieces))
}

fn parse_board(text: &str) -> Result<Board, String> {
    let text = text.to_ascii_uppercase();
    let rows: Vec<&str> = text.split(|c: char| c == '/' || c.is_whitespace()).filter(|row| !row.is_empty()).collect();
    let is_row = |row: &str| row.len() == 10 && row.chars().all(|cell| ".#XIOTLJSZ".contains(cell));
    if let Some(index) = rows.iter().position(|row| !is_row(row) || !row.contains('.')) {
        return Err(format!("row {} is not ten cells of \"#\" and \".\" with at least one empty", index + 1));
    }
    if rows.len() > MOST_ROWS {
        return Err(format!("a board has at most {MOST_ROWS} rows"));
    }
    Ok(Board::of(&Matrix::from_diagram(&rows.join("/"))))
}
