//! The files in `tests/data/` are the writers' own. With `WALLKICK_WRITE_SAMPLES` set, this writes them again.

use std::path::Path;

use crate::archives::unpacked;
use crate::writers::archive::gzip;
use crate::writers::capture::{self, Capture};
use crate::writers::jstris::Replay;

pub fn sprint() -> Replay {
    Replay::sprint(1)
}

pub fn cheese() -> Replay {
    Replay::cheese(1)
}

/// Its pieces 21 to 23 are missing, and so is the lock of the 20th.
pub fn capture() -> Capture {
    let mut capture = Capture::film(1, 18, 40);
    capture.cut(20..23);
    capture
}

#[test]
fn the_samples_are_what_the_writers_give() {
    for (name, bytes) in [
        ("jstris-sprint.txt", format!("{}\n", sprint().code()).into_bytes()),
        ("jstris-cheese.json", format!("{}\n", cheese().json()).into_bytes()),
        ("capture.ngf", gzip(&capture::write(&capture().frames, 3))),
    ] {
        let path = Path::new("tests/data").join(name);
        if std::env::var_os("WALLKICK_WRITE_SAMPLES").is_some() {
            std::fs::write(&path, &bytes).unwrap();
        }
        assert!(unpacked(name, &std::fs::read(path).unwrap()) == unpacked(name, &bytes), "{name}");
    }
}
