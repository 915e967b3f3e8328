//! Mounts the game as a whole page.

use leptos::prelude::window;
use web_sys::Event;

fn main() {
    // A panic leaves the module unusable, so `site/boot.js` shows the message.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        let _ = Event::new("wallkick-crashed").and_then(|event| window().dispatch_event(&event));
    }));
    leptos::mount::mount_to_body(wallkick::App);
}
