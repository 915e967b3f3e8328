//! Reads the vector files from `tests/data/`, or from the folder in `WALLKICK_VECTORS`.

use std::collections::HashMap;
use std::path::PathBuf;

/// One line of a file, by column name.
pub type Row<'a> = HashMap<&'a str, &'a str>;

pub fn each_row(file: &str, check: fn(&Row)) {
    let folder = std::env::var_os("WALLKICK_VECTORS")
        .map_or_else(|| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/data"), PathBuf::from);
    let path = folder.join(file);
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut lines = text.lines().filter(|line| !line.starts_with(';') && !line.is_empty());
    let columns: Vec<&str> = lines.next().unwrap_or_default().split('\t').collect();
    let rows: Vec<Row> = lines.map(|line| columns.iter().copied().zip(line.split('\t')).collect()).collect();
    assert!(!rows.is_empty(), "{} has no rows", path.display());
    rows.iter().for_each(check);
    println!("{file}: {} rows", rows.len());
}
