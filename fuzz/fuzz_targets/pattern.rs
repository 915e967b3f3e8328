//! A pattern's clean spelling is the same pattern, and it deals what it counts.
#![no_main]

use coach::practice::pattern::{MAX_PIECES, Pattern};
use wallkick::engine::Dice;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(pattern) = Pattern::parse(&String::from_utf8_lossy(data)) else { return };
    assert_eq!(Pattern::parse(&pattern.to_string()).as_ref(), Ok(&pattern));
    assert_eq!(pattern.mirrored().mirrored(), pattern);

    let drawn = pattern.draw(&mut Dice::new(data.len() as u64));
    assert!(drawn.len() <= MAX_PIECES);
    if pattern.count() <= 50 {
        assert_eq!(pattern.queues().filter(|queue| *queue == drawn).count(), 1);
    }
});
