//! A button for a step that ends other people's game too, and so cannot be undone.

use leptos::prelude::*;

use crate::components::hooks::{dispatch, t};
use crate::i18n::Text;
use crate::screens::room::RoomAction;

#[component]
pub fn ConfirmButton(label: Text, warning: Text, action: RoomAction) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <button type="button" aria-expanded=move || is_asking.get().to_string() on:click=move |_| is_asking.set(!is_asking.get())>
            {t(label)}
        </button>
        <div class="row confirm" hidden=move || !is_asking.get()>
            <p class="warn">{t(warning)}</p>
            <button type="button" on:click=dispatch(action)>{t(Text::Confirm)}</button>
        </div>
    }
}
