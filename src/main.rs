//! Mounts the game as a whole page.

use leptos::prelude::*;
use wallkick::{App, announce};

fn main() {
    // A panic leaves the module unusable, so `site/boot.js` shows the message.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        announce("wallkick-crashed");
    }));
    mount_to_body(App);
    announce("wallkick-complete");
}
