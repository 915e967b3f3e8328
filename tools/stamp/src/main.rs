//! Gives a built site its Content-Security-Policy, its relays, its build id, and the service worker's list of files.
//!
//! Trunk runs it after each build, with no argument. `scripts/stamp FOLDER` runs it again on a site that
//! has been edited. It is Rust rather than a script so that a build needs no shell.

mod relays;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use relays::Relays;
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const POLICY_TAG: &str = r#"<meta http-equiv="Content-Security-Policy" content=""#;
const POLICY: &str = "default-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'";
const HOST_FILES: [&str; 4] = ["CNAME", "netlify.toml", "vercel.json", "staticwebapp.config.json"];
/// Only other sites ask for it, and they want its whole address.
const LINK_PREVIEW: &str = "link-preview.jpg";
const ROOMS_CHUNK: &str = "/split_rooms.wasm";
const BUILD_LINE: &str = "const BUILD = ";

fn sha256(bytes: &[u8]) -> String {
    hmac_sha256::Hash::hash(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each file's path and SHA-256, as the members of a JavaScript object.
fn listing(site: &Path, relays: &Relays) -> Result<String> {
    let mut members = String::new();
    // Hosts keep some files to themselves, and one missing file would fail the whole offline copy.
    let is_served = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with(['.', '_']) || HOST_FILES.contains(&&*name))
    };
    for entry in WalkDir::new(site).sort_by_file_name().into_iter().filter_entry(is_served) {
        let entry = entry?;
        let path = entry.path().strip_prefix(site)?.to_string_lossy().replace('\\', "/");
        let is_unused = path == LINK_PREVIEW || (path.ends_with(ROOMS_CHUNK) && relays.is_empty());
        if entry.file_type().is_file() && path != "sw.js" && !is_unused {
            members += &format!("{path:?}: {:?}, ", sha256(&fs::read(entry.path())?));
        }
    }
    Ok(members)
}

/// The page as it was before any earlier stamp.
fn unstamped(page: &str) -> String {
    let mut page = page.to_owned();
    for tag in [POLICY_TAG, relays::TAG] {
        if let Some((before, rest)) = page.split_once(tag)
            && let Some((_, after)) = rest.split_once('>')
        {
            page = format!("{before}{after}");
        }
    }
    if let Some((before, rest)) = page.split_once("boot.js?") {
        page = format!("{before}boot.js{}", rest.trim_start_matches(|letter: char| letter.is_ascii_hexdigit()));
    }
    page
}

fn with_tag(page: &str, tag: &str, content: &str) -> Result<String> {
    let (head, rest) = page.split_once("<title>").ok_or("index.html has no <title>")?;
    Ok(format!("{head}{tag}{content}\"><title>{rest}"))
}

fn stamped(page: &str, id: &str, relays: &Relays) -> Result<String> {
    let page = with_tag(page, POLICY_TAG, &[POLICY, &relays.directive()].concat())?;
    // A minified page has no quotes.
    let script = ["src=boot.js", "src=\"boot.js"].into_iter().find(|script| page.contains(script));
    let script = script.ok_or("index.html does not load boot.js")?;
    Ok(page.replacen(script, &format!("{script}?{id}"), 1))
}

/// Names the link preview under the site's address, in place of any address that it had.
fn with_address(page: &str, address: &str) -> Result<String> {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-._~:/%".contains(letter);
    if !(address.starts_with("https://") || address.starts_with("http://")) || !address.chars().all(is_plain) {
        return Err(format!("WALLKICK_URL must be like https://example.org/wallkick, not {address:?}").into());
    }
    let (before, after) = page.split_once(LINK_PREVIEW).ok_or("index.html names no link preview")?;
    Ok(format!("{}{}/{LINK_PREVIEW}{after}", before.trim_end_matches(is_plain), address.trim_end_matches('/')))
}

fn stamp(site: &Path) -> Result<()> {
    let (page_file, worker_file) = (site.join("index.html"), site.join("sw.js"));
    let stamped_before = fs::read_to_string(&page_file)?;
    let relays =
        env::var("WALLKICK_RELAYS").map_or_else(|_| Relays::of_page(&stamped_before), |list| Relays::read(&list))?;
    let mut page = unstamped(&stamped_before);
    if !relays.text().is_empty() {
        page = with_tag(&page, relays::TAG, &relays.text())?;
    }
    if let Ok(address) = env::var("WALLKICK_URL") {
        relays.check_for(address.trim())?;
        page = with_address(&page, address.trim())?;
    }
    // The policy would block the auto-reload script of `trunk serve`, which wants no offline copy either.
    if page.contains("well-known/trunk/ws") {
        fs::write(&page_file, &page)?;
        return Ok(fs::remove_file(worker_file)?);
    }
    let worker = fs::read_to_string(&worker_file)?;
    let (before, rest) = worker.split_once(BUILD_LINE).ok_or("sw.js does not declare BUILD")?;
    let (_, after) = rest.split_once('\n').ok_or("sw.js ends at BUILD")?;

    fs::write(&page_file, &page)?;
    let id = &sha256([&listing(site, &relays)?, before, after].concat().as_bytes())[..16];
    fs::write(&page_file, stamped(&page, id, &relays)?)?;
    let files = listing(site, &relays)?;
    Ok(fs::write(&worker_file, format!("{before}{BUILD_LINE}{{ id: {id:?}, files: {{ {files}}} }};\n{after}"))?)
}

/// Not a hook of its own, since Trunk runs those side by side, and for `trunk serve` too.
fn split_a_release() -> Result<()> {
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        let arguments = ["run", "--quiet", "--locked", "--manifest-path", "tools/split/Cargo.toml"];
        if !Command::new("cargo").args(arguments).status()?.success() {
            return Err("tools/split failed".into());
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let Some(site) = env::args_os().nth(1).or_else(|| env::var_os("TRUNK_STAGING_DIR")).map(PathBuf::from) else {
        eprintln!("Usage: scripts/stamp FOLDER");
        return ExitCode::FAILURE;
    };
    match split_a_release().and_then(|()| stamp(&site)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Could not stamp {}: {error}", site.display());
            ExitCode::FAILURE
        }
    }
}
