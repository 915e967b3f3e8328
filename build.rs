//! Gives the page and its worker a version: a hash of the sources that they share.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

/// What the worker never runs. Leaving it out means that editing the page does not rebuild the worker.
const PAGE_ONLY: [&str; 6] = ["browser", "components", "main.rs", "store", "text", "wording"];

fn hash_sources(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| !PAGE_ONLY.iter().any(|name| *path == Path::new("src").join(name)));
    paths.sort();
    for path in paths {
        if path.is_dir() {
            hash_sources(&path, hasher)?;
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "txt") {
            println!("cargo::rerun-if-changed={}", path.display());
            fs::read(&path)?.hash(hasher);
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    hash_sources(Path::new("src"), &mut hasher)?;
    println!("cargo::rustc-env=WALLKICK_WORKER_VERSION={:016x}", hasher.finish());
    Ok(())
}
