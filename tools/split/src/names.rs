//! Takes the hashes out of the names by which the module calls its script. They do not compress, and each is sent twice.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use eyre::Result;
use regex::bytes::{Captures, Regex};

/// A number that tells namesakes apart takes each hash's place. It is as long, so nothing in the module moves.
pub fn remove_hashes(files: [&Path; 2]) -> Result<()> {
    let import = Regex::new("(?-u)(__wbg_[A-Za-z0-9_]+?_)([0-9a-f]{16})")?;
    let mut namesakes: HashMap<Vec<u8>, Vec<Vec<u8>>> = HashMap::new();
    for file in files {
        let bytes = fs::read(file)?;
        let renamed = import.replace_all(&bytes, |found: &Captures| {
            let hashes = namesakes.entry(found[1].to_vec()).or_default();
            let number = hashes.iter().position(|hash| *hash == found[2]).unwrap_or_else(|| {
                hashes.push(found[2].to_vec());
                hashes.len() - 1
            });
            [&found[1], format!("{number:016x}").as_bytes()].concat()
        });
        fs::write(file, renamed)?;
    }
    Ok(())
}
