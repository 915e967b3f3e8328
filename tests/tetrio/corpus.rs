//! Real replays, from the folder in `WALLKICK_TETRIO`. The benchmark shares this.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use wallkick::film::{Film, Side};
use wallkick::footage::Footage;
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

pub fn open(file: &str) -> Result<Arc<Film>, TetrioError> {
    let unzipped = Command::new("gzip").arg("-dc").arg(path(file).unwrap()).output().unwrap();
    assert!(unzipped.status.success(), "{file}");
    tetrio::open(str::from_utf8(&unzipped.stdout).unwrap()).map(Arc::new)
}

/// The game that a row names by its round and its place in that round. `None` if the round was refused.
pub fn footage(film: &Arc<Film>, row: &[String]) -> Option<Footage> {
    let [round, place] = [1, 2].map(|column| row[column].parse::<usize>().unwrap() - 1);
    Footage::of_film(film.clone(), Side { round, player: *film.played.rounds[round].players.get(place)? })
}
