//! The layers of `src/`, which docs/programmers/architecture.md lists. Cargo keeps those of the crates.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may import those before it.
const LAYERS: [&str; 15] = [
    "profile",
    "route",
    "content",
    "reading",
    "worker",
    "store",
    "i18n",
    "paint",
    "browser",
    "components",
    "screens",
    "late_parts",
    "chunks",
    "embed",
    "app",
];

fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    vec![(path.to_owned(), fs::read_to_string(path).unwrap())]
}

/// Each file of the library, with the name of its module at the top of `src/`.
fn library() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for entry in fs::read_dir(root).unwrap() {
        let top = entry.unwrap().path();
        let module = top.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main", "bin"].contains(&module) {
            files.extend(sources(&top).into_iter().map(|(path, text)| (module.to_owned(), path, text)));
        }
    }
    files
}

fn rank(module: &str) -> usize {
    LAYERS.iter().position(|&layer| layer == module).unwrap_or_else(|| panic!("{module} is in no layer"))
}

/// The modules above its own that a file names. The store may name the play screen.
fn upward_imports(module: &str, text: &str) -> Vec<String> {
    let mut upward = Vec::new();
    for path in text.split("crate::").skip(1) {
        let names = match path.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap(),
            None => path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap(),
        };
        let is_allowed = module == "store" && path.starts_with("screens::play::");
        upward.extend(
            names.split(',').map(str::trim).filter(|name| rank(name) > rank(module) && !is_allowed).map(String::from),
        );
    }
    upward
}

#[test]
fn no_import_runs_against_the_layers() {
    for (module, path, text) in library() {
        assert_eq!(upward_imports(&module, &text), [""; 0], "{}", path.display());
    }
}

#[test]
fn that_check_notices_one_that_does() {
    assert_eq!(
        upward_imports("store", "use crate::screens::viewer::Viewer; use crate::screens::play::Play;"),
        ["screens"]
    );
    assert_eq!(upward_imports("paint", "use crate::{browser, store};"), ["browser"]);
}

#[test]
fn only_routes_spell_addresses() {
    for (module, path, text) in library() {
        assert!(module == "route" || !text.contains("\"#/"), "{}", path.display());
    }
}
