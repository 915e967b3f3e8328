//! For a site's owner: why rooms are off, and how to turn them on.

use leptos::prelude::*;

use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::store::use_store;
use crate::text::Text;

#[component]
pub fn RelayHelpScreen() -> impl IntoView {
    let standing = match use_store().state().shared.relays {
        Ok(_) => Text::RoomsOn,
        Err(cause) => Text::RoomsOff(cause),
    };
    view! {
        <Sheet title=t(Text::ForOwner)>
            <p>{t(standing)}</p>
            <p class="muted">{t(Text::RelayHelp)}</p>
            <code class="comment">"WALLKICK_RELAYS=" <wbr /> "wss://relay.example.org scripts/build"</code>
            <div class="row">
                <a class="button" href="#/friends">{t(Text::Friends)}</a>
            </div>
        </Sheet>
    }
}
