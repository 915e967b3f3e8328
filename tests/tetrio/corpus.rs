//! Real replays, from the folder in `WALLKICK_TETRIO`. The benchmark shares this.

use std::path::PathBuf;
use std::process::Command;

use wallkick::matches::timeline::{Timeline, Track, Viewpoint};
use wallkick::tetrio::{self, TetrioError};

fn path(file: &str) -> Option<PathBuf> {
    std::env::var_os("WALLKICK_TETRIO").map(|folder| PathBuf::from(folder).join(file))
}

/// The rows of a table, in runs that share their first `key` columns. There are none without the folder.
pub fn table(file: &str, key: usize) -> Vec<Vec<Vec<String>>> {
    let Some(path) = path(file) else { return Vec::new() };
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with(';') && !line.is_empty());
    let rows: Vec<Vec<String>> = lines.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty(), "{file} has no rows");
    rows.chunk_by(|first, second| first[..key] == second[..key]).map(<[_]>::to_vec).collect()
}

pub fn open(file: &str) -> Result<Timeline, TetrioError> {
    let unzipped = Command::new("gzip").arg("-dc").arg(path(file).unwrap()).output().unwrap();
    assert!(unzipped.status.success(), "{file}");
    tetrio::open(str::from_utf8(&unzipped.stdout).unwrap())
}

/// The game that a row names by its round and its place in that round. `None` if the round was refused.
pub fn track(timeline: &Timeline, row: &[String]) -> Option<Track> {
    let [round, place] = [1, 2].map(|column| row[column].parse::<usize>().unwrap() - 1);
    timeline.track(Viewpoint { round, lane: *timeline.rounds[round].lanes.get(place)? }).cloned()
}
