//! Mounts the game as a whole page.

use leptos::prelude::*;
use wallkick::{App, Extras};
use wasm_split_helpers::SplitLoaderError;

/// `scripts/split` sets `split`, and moves all that only this leads to into a second module.
#[cfg(split)]
#[wasm_split_helpers::wasm_split(extras, fallible)]
fn extras() -> Result<Extras, SplitLoaderError> {
    Ok(Extras::link())
}

#[cfg(not(split))]
async fn extras() -> Result<Extras, SplitLoaderError> {
    Ok(Extras::link())
}

fn main() {
    // A panic leaves the module unusable, so `site/boot.js` shows the message.
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        wallkick::announce("wallkick-crashed");
    }));
    mount_to_body(|| view! { <App extras=|| Box::pin(async { extras().await.ok() }) /> });
}
