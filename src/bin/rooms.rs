//! The page again, with the `rooms` feature. `site/boot.js` loads it in the other's place for a room's address.

fn main() {
    wallkick::mount();
}
