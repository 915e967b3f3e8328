//! Runs the vector files, whose answers independent implementations agree on, through the real code.

mod vectors;

mod fumen;
mod perfect_clears;
mod perft;
mod rotation;

#[test]
fn srs() {
    vectors::each_row("srs.tsv", rotation::check_turn);
}

#[test]
fn tspin() {
    vectors::each_row("tspin.tsv", rotation::check_spin);
}

#[test]
fn fumen() {
    vectors::each_row("fumen.tsv", fumen::check_row);
}

#[test]
fn perft() {
    vectors::each_row("perft.tsv", perft::check_row);
}

#[test]
fn perfect_clears() {
    vectors::each_row("perfect-clears.tsv", perfect_clears::check_row);
}
