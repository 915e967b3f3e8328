//! Mounts the game as a whole page.

fn main() {
    wallkick::mount();
}
