//! The tools that Trunk has just used: its own downloads, or else those on `PATH`.

use std::process::Command;
use std::{env, fs};

use directories::ProjectDirs;
use eyre::{OptionExt, Result};
use toml::Table;

/// `path` is the program's place in its download.
fn tool(name: &str, version: &str, path: &str) -> Command {
    let downloaded = ProjectDirs::from("dev", "trunkrs", "trunk")
        .map(|trunk| trunk.cache_dir().join(format!("{name}-{version}/{path}{}", env::consts::EXE_SUFFIX)));
    Command::new(downloaded.filter(|program| program.exists()).unwrap_or(name.into()))
}

pub fn wasm_bindgen() -> Result<Command> {
    let lock: Table = fs::read_to_string("Cargo.lock")?.parse()?;
    let mut packages = lock["package"].as_array().into_iter().flatten();
    let package = packages.find(|package| package["name"].as_str() == Some("wasm-bindgen"));
    let version = package.and_then(|package| package["version"].as_str()).ok_or_eyre("no wasm-bindgen in the lock")?;
    Ok(tool("wasm-bindgen", version, "wasm-bindgen"))
}

pub fn wasm_opt() -> Result<Command> {
    let settings: Table = fs::read_to_string("Trunk.toml")?.parse()?;
    let pinned = settings["tools"]["wasm_opt"].as_str().ok_or_eyre("Trunk.toml names no wasm-opt")?;
    Ok(tool("wasm-opt", &env::var("TRUNK_TOOLS_WASM_OPT").unwrap_or(pinned.to_owned()), "bin/wasm-opt"))
}
