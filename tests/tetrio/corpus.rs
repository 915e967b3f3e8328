//! Real replays, from the folder in `WALLKICK_TETRIO`. The benchmark shares this.

use std::path::PathBuf;
use std::process::Command;

use engine::matches::timeline::{Timeline, Track, Viewpoint};
use formats::tetrio::{self, TetrioError};

pub fn path(file: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("WALLKICK_TETRIO").expect("WALLKICK_TETRIO names the real files")).join(file)
}

/// The rows of a table, in runs that share their first `key` columns.
pub fn table(file: &str, key: usize) -> Vec<Vec<Vec<String>>> {
    let text = std::fs::read_to_string(path(file)).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with(';') && !line.is_empty());
    let rows: Vec<Vec<String>> = lines.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{file} has no rows");
    rows.chunk_by(|first, second| first[..key] == second[..key]).map(<[_]>::to_vec).collect()
}

pub fn open(file: &str) -> Result<Timeline, TetrioError> {
    let unzipped = Command::new("gzip").arg("-dc").arg(path(file)).output().unwrap();
    assert!(unzipped.status.success(), "{file}");
    tetrio::open(str::from_utf8(&unzipped.stdout).unwrap())
}

/// The game that a row names by its round and its place in that round. `None` if the round was refused.
pub fn track(timeline: &Timeline, row: &[String]) -> Option<Track> {
    let [round, place] = [1, 2].map(|column| row[column].parse::<usize>().unwrap() - 1);
    timeline.track(Viewpoint { round, lane: *timeline.rounds[round].lanes.get(place)? }).cloned()
}

/// Every game of the files whose names begin so, each with its file, round and place. Those refused are left out.
pub fn games(prefix: &str) -> Vec<(String, Track)> {
    let mut games = Vec::new();
    for rows in table("expected.tsv", 1).into_iter().filter(|rows| rows[0][0].starts_with(prefix)) {
        if let Ok(timeline) = open(&rows[0][0]) {
            games.extend(rows.iter().filter_map(|row| Some((row[..3].join(" "), track(&timeline, row)?))));
        }
    }
    games
}
