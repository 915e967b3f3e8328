//! The screen's components.

use leptos::prelude::*;

use super::RelayHelp;
use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::i18n::Text;
use crate::route::{Page, Tab};
use crate::store::{ScreenView, use_store};

impl ScreenView for RelayHelp {
    fn view(&self) -> AnyView {
        view! { <RelayHelpScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Play)
    }
}

#[component]
fn RelayHelpScreen() -> impl IntoView {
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
                <a class="button" href=Page::Friends.to_string()>{t(Text::Friends)}</a>
            </div>
        </Sheet>
    }
}
