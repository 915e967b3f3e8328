use formats::fumen::{Page, decode, encode};
use serde_json::{Value, json};
use wallkick::engine::{Block, Placement};

use crate::vectors::Row;

pub fn check_row(row: &Row) {
    let text = row["fumen"];
    let pages = decode(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    let expected: Value = serde_json::from_str(row["pages"]).unwrap();
    assert_eq!(pages.iter().map(describe).collect::<Value>(), expected, "{text}");
    assert_eq!(decode(&encode(&pages).unwrap()).unwrap(), pages, "{text}");
}

fn describe(page: &Page) -> Value {
    let letters = |row: &[Option<Block>]| row.iter().map(|cell| cell.map_or('_', Block::letter)).collect::<String>();
    let rows: Vec<_> = page.matrix.rows().take(page.matrix.stack_height().into()).rev().map(letters).collect();
    json!({
        "field": rows.join("/"),
        "garbage": letters(&page.garbage),
        "operation": page.operation.map(describe_operation),
        "comment": page.comment,
        "flags": {
            "lock": page.lock, "mirror": page.mirror, "rise": page.rise, "colorize": page.colorize, "quiz": page.quiz,
        },
    })
}

fn describe_operation(placement: Placement) -> Value {
    let mut cells = placement.cells();
    cells.sort();
    json!({
        "piece": placement.piece.letter(),
        "facing": format!("{:?}", placement.facing).to_lowercase(),
        "cells": cells.map(|(x, y)| format!("{x},{y}")).join(" "),
    })
}
