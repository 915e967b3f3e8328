//! What each event sounds and feels like.

use engine::Clear;
use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};

use super::Note;
use crate::store::{Cue, intensity};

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

/// One note a line, a brighter voice for a spin, a tone higher with each step of a combo, and a bass
/// note under a clear that is worth much.
fn clear(clear: Clear) -> Vec<Note> {
    let root = 3 + 2 * clear.combo.min(10) as i8;
    let count = usize::from(clear.lines) + usize::from(clear.back_to_back);
    let mut notes = match clear.spin {
        _ if clear.perfect => run(Triangle, root, &[0, 4, 7, 12, 7, 12, 16, 19, 24], 60, 40),
        Some(_) => run(Square, root, &[-5, 2, 7, 11, 14, 19][..=count], 45, 14),
        None => run(Triangle, root, &[0, 4, 7, 12, 16][..count], 45, 40),
    };
    if intensity(clear) >= 2 {
        notes.extend(blip(Sine, root - 24, -5, 150 * u16::from(intensity(clear)), 70));
    }
    notes
}

/// It waits for the sound of the game's end.
fn fanfare() -> Vec<Note> {
    let voices = [run(Triangle, 10, &[0, 0, 5, 9, 12, 9, 12, 17], 110, 36), run(Sine, -14, &[0, 5, 12, 17], 255, 40)];
    voices.into_iter().flatten().map(|note| Note { delay: note.delay + 600, ..note }).collect()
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
        Cue::Incoming(lines) => blip(Sawtooth, 12, -12 - 2 * lines.min(8) as i8, 300, 9),
        Cue::Danger(degree) => run(Sine, -14 + 2 * degree as i8, &[1, 0, 1, 0][..=degree.into()], 140, 40),
        Cue::Count => blip(Sine, 3, 0, 140, 34),
        Cue::Go => blip(Sine, 15, 0, 380, 38),
        Cue::PersonalBest => fanfare(),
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
        Cue::Incoming(_) | Cue::Danger(_) => Some(30),
        Cue::LevelUp | Cue::Count | Cue::Go | Cue::PersonalBest => None,
    }
}
