use coach::{Board, perft};
use wallkick::engine::{Matrix, Piece};

use crate::vectors::Row;

/// Larger counts take minutes without optimisation; the `coach` benchmark checks them.
const MOST_NODES: u64 = 5_000_000;

pub fn check_row(row: &Row) {
    let nodes: u64 = row["nodes"].parse().unwrap();
    if nodes <= MOST_NODES {
        let queue: Vec<Piece> = row["queue"].chars().map(|letter| Piece::from_letter(letter).unwrap()).collect();
        assert_eq!(perft(&Board::of(&Matrix::from_diagram(row["board"])), &queue), nodes, "{row:?}");
    }
}
