use coach::perfect_clear::{Chance, Problem, Progress};
use coach::practice::pattern::Pattern;
use wallkick::engine::Matrix;

use crate::vectors::Row;

pub fn check_row(row: &Row) {
    let hold = row["hold"] == "yes";
    let problem = Problem::of(&Matrix::from_diagram(row["board"]), None, hold, hold).unwrap();
    let pattern = Pattern::parse(row["pattern"]).unwrap();
    let counted = Chance::new(&problem, Some(row["height"].parse().unwrap()), &pattern).unwrap().step(u64::MAX);
    let (solvable, total) = (row["solvable"].parse().unwrap(), row["total"].parse().unwrap());
    assert_eq!(counted, Progress { solvable, undecided: 0, done: total, total }, "{row:?}");
}
