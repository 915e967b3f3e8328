//! What each event sounds and feels like.

use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};

use super::Note;
use crate::engine::Clear;
use crate::store::Cue;

fn blip(wave: OscillatorType, pitch: i8, slide: i8, length: u16, loudness: u8) -> Vec<Note> {
    vec![Note { wave, pitch, slide, delay: 0, length, loudness }]
}

fn run(wave: OscillatorType, root: i8, steps: &[i8], gap: u16, loudness: u8) -> Vec<Note> {
    let note = |(index, step): (u16, &i8)| Note {
        wave,
        pitch: root + step,
        slide: 0,
        delay: index * gap,
        length: 260,
        loudness,
    };
    (0..).zip(steps).map(note).collect()
}

/// One note a line, a brighter voice for a spin, and a tone higher with each step of a combo.
fn clear(clear: Clear) -> Vec<Note> {
    let root = 3 + 2 * clear.combo.min(10) as i8;
    let notes = usize::from(clear.lines) + usize::from(clear.back_to_back);
    match clear.spin {
        _ if clear.perfect => run(Triangle, root, &[0, 4, 7, 12, 7, 12, 16, 19, 24], 60, 40),
        Some(_) => run(Square, root, &[-5, 2, 7, 11, 14, 19][..=notes], 45, 14),
        None => run(Triangle, root, &[0, 4, 7, 12, 16][..notes], 45, 40),
    }
}

pub(super) fn notes(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Move => blip(Triangle, 3, 0, 35, 16),
        Cue::Rotate => blip(Triangle, 8, 5, 60, 20),
        Cue::Hold => blip(Sine, 0, 10, 120, 28),
        Cue::Lock => blip(Triangle, -17, -4, 90, 40),
        Cue::Drop => blip(Triangle, -12, -18, 130, 70),
        Cue::Clear(made) => clear(made),
        Cue::LevelUp => run(Square, 10, &[0, 5, 7, 12, 17], 80, 10),
        Cue::Garbage => blip(Sawtooth, -29, 5, 220, 22),
        Cue::TopOut => run(Sawtooth, -9, &[7, 4, 1, -5], 130, 16),
        Cue::Win => run(Triangle, 3, &[0, 7, 4, 12, 16, 19], 95, 40),
    }
}

/// In milliseconds.
pub(super) fn vibration(cue: Cue) -> Option<u32> {
    match cue {
        Cue::Move | Cue::Rotate | Cue::Hold => Some(6),
        Cue::Lock | Cue::Drop => Some(14),
        Cue::Clear(clear) => Some(20 + 12 * u32::from(clear.lines)),
        Cue::Garbage | Cue::TopOut | Cue::Win => Some(90),
        Cue::LevelUp => None,
    }
}
