//! The time and memory that input takes at each limit, and just past it. A process of its own reads each text,
//! so that the peak is that text's. It needs Linux's `/proc`. The argument `imports` measures only Jstris's
//! replays, captures and archives.

#[path = "../tests/replay/games.rs"]
mod games;
#[path = "../tests/support/mod.rs"]
mod support;
#[path = "../tests/imports/writers/mod.rs"]
mod writers;

use std::io::{Read, Write, stdin};
use std::process::{Command, Stdio};
use std::time::Instant;

use coach::practice::{Pattern, pattern};
use engine::matches::replay::{self, code_of};
use engine::matches::{Match, MatchSetup};
use formats::fumen::{self, Page};
use formats::{jstris, ngf, tetrio, unpack};
use games::{DATE, open, random_setup, written};
use wallkick::engine::{AfterTopOut, Control, Dice, Goal, Input, Matrix, Mode, Piece};
use wallkick::profile::export::{self, Contents};
use wallkick::profile::records::Record;
use wallkick::profile::tetrio_controls::read_controls;
use wallkick::route::{self, Route};
use writers::archive::{gzip, zip};
use writers::capture::{self, Capture};
use writers::jstris::Replay;

const READER: &str = "WALLKICK_READ_AS";
const HOUR_MS: u32 = 3_600_000;
const DAY_MS: u32 = replay::MAX_HOURS * HOUR_MS;

fn main() {
    match std::env::var(READER) {
        Ok(kind) => read_input(&kind),
        Err(_) if std::env::args().any(|argument| argument == "imports") => imports(),
        Err(_) => [replays, dearest_replays, exports, diagrams_and_routes, imports, shapes]
            .iter()
            .for_each(|measure| measure()),
    }
}

fn read_input(kind: &str) {
    let mut bytes = Vec::new();
    stdin().read_to_end(&mut bytes).unwrap();
    let text = str::from_utf8(&bytes).unwrap_or_default();
    let began = Instant::now();
    let refusal = match kind {
        "replay" => open(text).err().map(|error| format!("{error:?}")),
        "export" => export::read(text).err().map(|error| format!("{error:?}")),
        "fumen" => fumen::decode(text).err().map(|error| format!("{error:?}")),
        "tetrio" => tetrio::open(text).err().map(|error| format!("{error:?}")),
        "jstris" => jstris::open(text).err().map(|error| format!("{error:?}")),
        "ngf" => ngf::open(&bytes).err().map(|error| format!("{error:?}")),
        "archive" => {
            let mut refusal = None;
            unpack::unpack("file", &bytes, &mut |_, file| refusal = file.err().or(refusal));
            refusal.map(|error| format!("{error:?}"))
        }
        "controls" => read_controls(text).err().map(|error| format!("{error:?}")),
        "pattern" => Pattern::parse(text).err().map(|error| format!("{error:?}")),
        _ => Route::parse(text).err().map(|error| format!("{error:?}")),
    };
    let (time, status) = (began.elapsed(), std::fs::read_to_string("/proc/self/status").unwrap());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
    println!("{} bytes, {time:.0?}, {peak}, {}", bytes.len(), refusal.as_deref().unwrap_or("read"));
}

fn measure(kind: &str, name: &str, input: &(impl AsRef<[u8]> + ?Sized)) {
    eprint!("{kind}, {name}: ");
    let mut reader =
        Command::new(std::env::current_exe().unwrap()).env(READER, kind).stdin(Stdio::piped()).spawn().unwrap();
    reader.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    assert!(reader.wait().unwrap().success());
}

/// Pads a text with spaces to a limit, and to one byte more.
fn measure_padded(kind: &str, name: &str, text: &str, limit: usize) {
    for length in [limit, limit + 1] {
        measure(kind, name, &(text.to_owned() + &" ".repeat(length - text.len())));
    }
}

/// So many inputs over some time, of which every seventh is a hard drop.
fn busy(setup: &MatchSetup, inputs: usize, end: u32) -> String {
    use Control::{HardDrop, Left, Right, RotateLeft, RotateRight};
    use Input::{Press, Release};
    let piece = [
        Press(RotateRight),
        Press(Left),
        Release(Left),
        Press(RotateLeft),
        Press(Right),
        Release(Right),
        Press(HardDrop),
    ];
    let time = |index: usize| (index as u64 * u64::from(end) / inputs as u64) as u32;
    let moves = (0..inputs).map(|index| (time(index), piece[index % piece.len()].into()));
    code_of(&written(setup, &Vec::from_iter(moves), end))
}

fn zen(inputs: usize, end: u32) -> String {
    busy(&MatchSetup::new(Mode::Zen, 1), inputs, end)
}

fn replays() {
    measure_padded("replay", "an hour, padded", &zen(126_000, HOUR_MS), replay::MAX_TEXT_BYTES);
    for more in [0, 1] {
        measure("replay", "most inputs", &zen(replay::MAX_INPUTS + more as usize, 8 * HOUR_MS));
        measure("replay", "an idle day", &zen(0, DAY_MS + more));
    }
}

/// For each size, the slowest to read of 400 random sets of rules under which a game cannot end.
fn dearest_replays() {
    let mut dice = Dice::new(1);
    let mut setups: Vec<MatchSetup> = (0..400).map(|_| random_setup(&mut dice)).collect();
    for setup in &mut setups {
        (setup.rules.top_out, setup.rules.goal, setup.bot) = (AfterTopOut::Wipe, Goal::None, None);
    }
    for (inputs, tried_with) in [(0, 0), (7000, 7000), (replay::MAX_INPUTS, 50_000)] {
        let cost = |setup: &&MatchSetup| {
            let end = if tried_with < inputs { DAY_MS / (inputs / tried_with) as u32 } else { DAY_MS };
            let (code, began) = (busy(setup, tried_with, end), Instant::now());
            drop(open(&code));
            began.elapsed()
        };
        let dearest = setups.iter().max_by_key(cost).unwrap();
        measure("replay", &format!("the dearest rules, {inputs} inputs"), &busy(dearest, inputs, DAY_MS));
    }
}

fn exports() {
    let file_of = |game: &Match, count: usize| {
        let game = Record::archive(game, DATE);
        let one = export::write(&Contents { games: vec![game], ..Contents::default() }).files.remove(0);
        let mut file: serde_json::Value = serde_json::from_str(&one).unwrap();
        file["games"] = vec![file["games"][0].clone(); count].into();
        file.to_string()
    };
    let hour = Match::from_text(&zen(126_000, HOUR_MS)).unwrap();
    let hours = file_of(&hour, export::MAX_BYTES / file_of(&hour, 1).len());
    measure_padded("export", "games of an hour", &hours, export::MAX_BYTES);

    let short = Match::from_text(&zen(350, 30_000)).unwrap();
    for more in [0, 1] {
        measure("export", "games of 50 pieces", &file_of(&short, export::MAX_GAMES + more));
        let values = "{\"a\":0},".repeat(200_998 + more) + &"0,".repeat(999_000);
        measure("export", "tiny values", &format!("{{\"format\":[{values}0]}}"));
    }
}

fn diagrams_and_routes() {
    let empty = fumen::encode(&vec![Page::new(Matrix::from_diagram("")); fumen::MAX_PAGES]).unwrap();
    measure("fumen", "empty pages", &empty);
    measure("fumen", "one more", &(empty + "vhAAgH"));

    let mut dice = Dice::new(1);
    let mut random_page = || {
        let mut row = || (0..9).map(|_| Piece::ALL[dice.roll(7)].letter()).chain(['.']).collect::<String>();
        Page::new(Matrix::from_diagram(&(0..23).map(|_| row()).collect::<Vec<_>>().join("/")))
    };
    let fields = fumen::encode(&(0..4300).map(|_| random_page()).collect::<Vec<_>>()).unwrap();
    measure_padded("fumen", "random fields", &fields, fumen::MAX_LENGTH);
    measure_padded("pattern", "1,000 sets", &"[TIJLSZO]p1,".repeat(pattern::MAX_PIECES), pattern::MAX_LENGTH);
    for more in ["", "0"] {
        let parameters = "&level=1".repeat(route::MAX_BYTES / 8 - 3);
        measure("route", "125,000 parameters", &format!("/play/marathon?seed=1234{more}{parameters}"));
    }
}

fn imports() {
    let mut replay = Replay::sprint(1);
    let first = replay.events[0].clone();
    let turns = (0..740_000).map(|_| writers::jstris::Event { action: 5, more: (0, 0), ..first.clone() });
    replay.events.splice(..0, turns);
    measure_padded("jstris", "740,000 turns", &replay.json().to_string(), jstris::MAX_BYTES);
    let bomb = lz_str::compress_to_encoded_uri_component(&format!("{{\"c\":{}", " ".repeat(10 * jstris::MAX_BYTES)));
    measure("jstris", "a code of ten times the limit", &bomb);

    let most_frames = ngf::MAX_BYTES / 73;
    let game = Capture::film(1, 18, 150).frames;
    let games = (0..).flat_map(|number| game.iter().map(move |frame| capture::Frame { game: number, ..frame.clone() }));
    let mut frames = Vec::from_iter(games.take(most_frames + 1));
    measure("ngf", "games, and one frame more", &capture::write(&frames, 3));
    frames.pop();
    measure("ngf", "games", &capture::write(&frames, 3));
    // Every fourth frame starts another stack, so that the board is lost as often as it can be.
    let mut dice = Dice::new(1);
    for four in frames.chunks_mut(4) {
        let row: [u8; 10] = std::array::from_fn(|_| dice.roll(2) as u8);
        for (fallen, frame) in four.iter_mut().enumerate() {
            frame.game = 0;
            frame.cells = [0; 200];
            frame.cells[10 * fallen + 3..][..4].fill(1);
            frame.cells[190..].copy_from_slice(&row);
        }
    }
    measure("ngf", "a board that is always lost", &capture::write(&frames, 3));

    let largest = vec![0; unpack::MAX_UNPACKED_BYTES];
    measure("archive", "a gzip of zeros", &gzip(&largest));
    measure("archive", "a gzip of 5 GB", &gzip(&largest).repeat(100));
    measure("archive", "a zip of 100 such gzips", &zip(&vec![("a", &gzip(&largest)[..]); 100]));
    let file = include_bytes!("../tests/data/match.ttrm");
    for more in [0, 1] {
        measure("archive", "a zip of matches", &zip(&vec![("a", &file[..]); unpack::MAX_ENTRIES + more]));
    }
}

/// Files of 20 MB that are one small thing over and over, in each place where a reader takes a list or any value.
fn shapes() {
    let places = [
        ("tetrio", r#"{"version":1,"replay":{"events":[@]}}"#),
        ("tetrio", r#"{"version":1,"replay":{"rounds":[@]}}"#),
        ("tetrio", r#"{"version":1,"replay":{"rounds":[[@]]}}"#),
        ("tetrio", r#"{"version":1,"replay":{"options":{"a":[@]}}}"#),
        ("tetrio", r#"{"endcontext":{},"data":{"events":[@]}}"#),
        ("controls", r#"{"handling":{"das":[@]},"controls":{}}"#),
        ("export", r#"{"format":"wallkick","version":5,"games":[@]}"#),
        ("export", r#"{"format":"wallkick","version":5,"unfinished":[@]}"#),
        ("export", r#"{"format":"wallkick","version":5,"settings":{"a":[@]}}"#),
        ("export", r#"{"format":"wallkick","version":5,"games":[{"date":[@]}]}"#),
        ("replay", "WksB@"),
        ("fumen", "v115@"),
    ];
    let members = Vec::from_iter((0..1_195_000).map(|name| format!(r#""{name}":"abcd""#))).join(",");
    measure(
        "export",
        "distinct settings",
        &format!(r#"{{"format":"wallkick","version":5,"games":[],"settings":{{{members}}}}}"#),
    );
    let items = ["0", r#""a""#, "[]", "{}", r#"{"a":{"a":{"a":0}}}"#, r#"{"replay":{}}"#, r#"{"frame":0,"type":"a"}"#];
    for (kind, place) in places {
        for item in items {
            // Spaces make up the length, so that some of these are just within each limit on values.
            for count in [95_000, 195_000, 295_000, 595_000, 1_195_000, 2_495_000] {
                let list = vec![item; count].join(",");
                if let Some(room) = 19_990_000_usize.checked_sub(list.len()) {
                    measure(
                        kind,
                        &format!("{count} of {item} in {place}"),
                        &place.replace('@', &(list + &" ".repeat(room))),
                    );
                }
            }
        }
    }
}
