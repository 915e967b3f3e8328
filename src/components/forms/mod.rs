//! Forms, and the controls in them.

mod bot_attack;
mod colour;
mod field;
mod file_button;
mod friends;
mod number;
mod ruleset;
mod select;
mod text_form;
mod toggle_button;

pub use bot_attack::BotAttack;
pub use field::Field;
pub use file_button::FileButton;
pub use friends::FriendsOptions;
use leptos::prelude::*;
pub use ruleset::RulesetButtons;
pub use select::Select;
pub use text_form::TextForm;
pub use toggle_button::ToggleButton;

use crate::store::use_store;

/// Each field applies as it changes, so there is nothing to submit.
#[component]
pub fn Form(#[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    view! {
        <form class=class novalidate autocomplete="off" on:submit=|event| event.prevent_default()>
            {children()}
        </form>
    }
}

/// A field that is removed while being edited fires `change` as it goes. The result tells whether
/// the screen that the field was made for is still on show.
fn use_is_on_show() -> impl Fn() -> bool + Copy {
    let store = use_store();
    let visit = store.state().visit;
    move || store.state().visit == visit
}
