//! Makes what the source cannot: the version of the rules, the embedded game's styles, and three `cfg`s.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

/// What the page, its worker and a room's members must agree on. Editing anything else does not rebuild the worker.
const SHARED_SOURCES: [&str; 4] = ["crates", "src/profile", "src/reading.rs", "src/worker"];

fn hash_sources(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let mut paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths {
            hash_sources(&path, hasher)?;
        }
    } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "txt") {
        println!("cargo::rerun-if-changed={}", path.display());
        fs::read(path)?.hash(hasher);
    }
    Ok(())
}

/// The sheets of `style/game/`, in the order in which index.html lists them.
fn game_styles() -> io::Result<String> {
    println!("cargo::rerun-if-changed=index.html");
    let mut styles = String::new();
    for path in fs::read_to_string("index.html")?.split('"').filter(|value| value.starts_with("style/game/")) {
        println!("cargo::rerun-if-changed={path}");
        styles += &fs::read_to_string(path)?;
    }
    Ok(styles)
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for path in SHARED_SOURCES {
        hash_sources(Path::new(path), &mut hasher)?;
    }
    println!("cargo::rustc-env=WALLKICK_VERSION=wallkick {:016x}", hasher.finish());

    if cfg!(feature = "web") {
        fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("game.css"), game_styles()?)?;
    }

    // Without their files, the tests of real games are reported as ignored.
    for (variable, cfg) in [("WALLKICK_TETRIO", "has_tetrio_files"), ("WALLKICK_GAMES", "has_game_files")] {
        println!("cargo::rustc-check-cfg=cfg({cfg})");
        println!("cargo::rerun-if-env-changed={variable}");
        if env::var_os(variable).is_some() {
            println!("cargo::rustc-cfg={cfg}");
        }
    }

    // A split page cannot start until tools/split has cut it up, and Trunk runs that after a release build.
    println!("cargo::rustc-check-cfg=cfg(split)");
    let is = |name: &str, value: &str| env::var(name).is_ok_and(|actual| actual == value);
    if cfg!(feature = "site") && is("PROFILE", "release") && is("CARGO_CFG_TARGET_ARCH", "wasm32") {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bin=wallkick=--emit-relocs");
    }
    Ok(())
}
