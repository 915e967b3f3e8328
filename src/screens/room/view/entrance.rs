//! The way into a room: a name, or why the invite leads nowhere.

use engine::matches::MAX_NAME_CHARS;
use leptos::either::Either;
use leptos::html::Input;
use leptos::prelude::*;
use rooms::InviteError;
use web_sys::SubmitEvent;

use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::i18n::Text;
use crate::route::Page;
use crate::screens::room::{Entrance, Room, RoomAction};
use crate::store::use_store;

#[component]
pub fn EntranceSheet(entrance: Entrance) -> impl IntoView {
    let (title, content) = match entrance {
        Entrance::New => (t(Text::OpenRoom), Either::Left(view! { <NameForm button=t(Text::OpenRoom) /> })),
        Entrance::Invited(_) => (t(Text::JoinTitle), Either::Left(view! { <NameForm button=t(Text::JoinRoom) /> })),
        Entrance::Refused(error) => (t(Text::BadLink), Either::Right(view! { <Refusal error /> })),
    };
    view! {
        <Sheet title class:entrance=true>
            {content}
        </Sheet>
    }
}

#[component]
fn NameForm(button: &'static str) -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<Input>::new();
    let name = store.state().shared.profile.name.clone();
    let is_in_another = store.select_from(|room: &Room| room.membership.as_ref().is_some_and(|it| !it.is_closed()));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        store.dispatch(RoomAction::Join(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
    };
    view! {
        <form class="stack section" on:submit=join>
            <label class="stack text">
                <span>{t(Text::YourName)}</span>
                <input
                    type="text"
                    autocomplete="nickname"
                    spellcheck="false"
                    required
                    pattern=r".*\S.*"
                    maxlength=MAX_NAME_CHARS
                    value=name
                    data-first-field=""
                    node_ref=field
                />
            </label>
            <p class="muted small">{t(Text::NameHelp)}</p>
            <p class="warn" hidden=move || !is_in_another.get()>{t(Text::LeavesOther)}</p>
            <button type="submit" class="primary">{button}</button>
        </form>
    }
}

#[component]
fn Refusal(error: InviteError) -> impl IntoView {
    let cause = match error {
        InviteError::Cut => Text::InviteCut,
        InviteError::Altered => Text::InviteAltered,
        InviteError::OtherRelay => Text::OtherRelay,
    };
    view! {
        <p role="alert" class="error">{t(cause)}</p>
        <a class="button primary" href=Page::Friends.to_string()>{t(Text::Friends)}</a>
    }
}
