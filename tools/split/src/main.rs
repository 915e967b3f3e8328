//! Cuts the page's module into the first download and its chunks. `tools/stamp` runs it after a release build.
//!
//! Trunk's copy of the module has lost the relocations that splitting needs. So this starts again from cargo's, and
//! puts a folder of the same name in place of Trunk's script and module.

mod names;
mod tools;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use eyre::{OptionExt, Result, ensure};

const SCRIPT: &str = "wallkick.js";
const MODULE: &str = "wallkick_bg.wasm";
const LOADER: &str = "chunks.js";
/// Inlining and merging make the module smaller, but larger once it is compressed.
const OPTIMISE: &str = "-Oz --skip-pass=inlining-optimizing --skip-pass=merge-similar-functions \
    --reorder-functions-by-name --strip-producers --quiet \
    --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext --enable-reference-types \
    --enable-multivalue --enable-mutable-globals";

fn run(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}

fn cargo_module() -> Result<PathBuf> {
    let output = Command::new("cargo").args(["metadata", "--no-deps", "--format-version", "1"]).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    let target = metadata["target_directory"].as_str().ok_or_eyre("cargo names no target directory")?;
    Ok(Path::new(target).join("wasm32-unknown-unknown/page/wallkick.wasm"))
}

/// Writes the script, the module, the chunks and their loader.
fn split_into(folder: &Path) -> Result<()> {
    let whole = fs::read(cargo_module()?)?;
    let first = folder.join("wallkick.wasm");
    let (loader, script) = (format!("./{LOADER}"), format!("./{SCRIPT}"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    options.output_dir = folder;
    options.main_out_path = &first;
    options.link_name = &loader;
    options.main_module = &script;
    let mut modules = wasm_split_cli_support::transform(options)?.split_modules;
    fs::write(folder.join(LOADER), fs::read_to_string(folder.join(LOADER))? + include_str!("../retry.js"))?;

    // The chunks import the linker's exports.
    let bindings = ["--target=web", "--no-typescript", "--keep-lld-exports", "--no-demangle", "--out-dir"];
    run(tools::wasm_bindgen()?.args(bindings).arg(folder).arg(&first))?;
    fs::remove_file(first)?;
    names::remove_hashes([&folder.join(SCRIPT), &folder.join(MODULE)])?;

    modules.push(folder.join(MODULE));
    thread::scope(|scope| {
        let optimise =
            |module: &Path| run(tools::wasm_opt()?.args(OPTIMISE.split(' ')).arg(module).arg("-o").arg(module));
        let jobs = Vec::from_iter(modules.iter().map(|module| scope.spawn(move || optimise(module))));
        jobs.into_iter().try_for_each(|job| job.join().expect("running a tool does not panic"))
    })
}

fn main() -> Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or_eyre("only Trunk runs this")?);
    let page = fs::read_to_string(site.join("index.html"))?;
    // Trunk's name has a hash of the whole module, so no chunk can be taken for another build's.
    let (before, _) = page.split_once("_bg.wasm").ok_or_eyre("index.html loads no module")?;
    let name = before.rsplit('/').next().unwrap_or_default();
    split_into(&site.join(name))?;

    let mut page = page.clone();
    for (trunks, ours) in [(format!("{name}.js"), SCRIPT), (format!("{name}_bg.wasm"), MODULE)] {
        fs::remove_file(site.join(&trunks))?;
        page = page.replace(&trunks, &format!("{name}/{ours}"));
    }
    // The script imports the loader, which would otherwise cost a third round trip.
    let preload = format!("<link rel=\"modulepreload\" href=\"./{name}/{LOADER}\"><script");
    Ok(fs::write(site.join("index.html"), page.replacen("<script", &preload, 1))?)
}
