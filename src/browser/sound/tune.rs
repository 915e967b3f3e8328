//! The tune: sixteen bars in A dorian, eight steps to the bar.

use web_sys::OscillatorType::{Sine, Triangle};

use super::Note;

/// Capitals rise from A4 and small letters from A5; a dot is a rest.
const MELODY: &[u8] = b"A.EDE.G.F.D.B.D.C.EGa.G.E...D.B.A.EDE.G.a.F.D.F.G.EDB.D.A.......\
                        c.b.a.E.F.a.d.a.b.G.D.G.E.G.b...c.e.d.c.b.a.F.D.E.G.F.D.A...E...";
/// Each bar's bass note.
const BASS: &[u8] = b"ADCEADGAADGECDEA";

fn pitch(letter: u8) -> i8 {
    const SCALE: [i8; 7] = [0, 2, 3, 5, 7, 9, 10];
    SCALE[usize::from(letter.to_ascii_uppercase() - b'A')] + if letter.is_ascii_lowercase() { 12 } else { 0 }
}

/// It quickens a little with the level.
pub(super) fn step_seconds(level: u32) -> f64 {
    0.24 - 0.005 * f64::from(level.min(15))
}

pub(super) fn notes(step: usize) -> impl Iterator<Item = Note> {
    let note = |wave, pitch, loudness| Note { wave, pitch, slide: 0, delay: 0, length: 520, loudness };
    let letter = MELODY[step % MELODY.len()];
    let melody = (letter != b'.').then(|| note(Triangle, pitch(letter) - 12, 26));
    let root = pitch(BASS[step / 8 % BASS.len()]) - 36;
    let bass = [Some(0), None, None, Some(7), Some(12), None, Some(7), None][step % 8];
    melody.into_iter().chain(bass.map(|above| note(Sine, root + above, 40)))
}
