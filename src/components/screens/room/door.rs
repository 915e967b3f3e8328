//! The way into a room: a name, or why the invite leads nowhere.

use leptos::either::Either;
use leptos::html::Input;
use leptos::prelude::*;
use web_sys::SubmitEvent;

use super::r;
use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::matches::MAX_NAME_CHARS;
use crate::online::InviteError;
use crate::store::screens::room::{Door, RoomAction};
use crate::store::use_store;
use crate::text::{RoomText, Text};

#[component]
pub fn DoorSheet(door: Door) -> impl IntoView {
    let (title, content) = match door {
        Door::New => (t(Text::OpenRoom), Either::Left(view! { <NameForm button=t(Text::OpenRoom) /> })),
        Door::Invited(_) => (r(RoomText::JoinTitle), Either::Left(view! { <NameForm button=r(RoomText::Join) /> })),
        Door::Refused(error) => (t(Text::BadLink), Either::Right(view! { <Refusal error /> })),
    };
    view! {
        <Sheet title class:door=true>
            {content}
        </Sheet>
    }
}

#[component]
fn NameForm(button: &'static str) -> impl IntoView {
    let (store, field) = (use_store(), NodeRef::<Input>::new());
    let name = store.state().shared.profile.name.clone();
    let is_in_another = store.select(|state| state.room.membership.as_ref().is_some_and(|it| !it.is_closed()));
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        store.dispatch(RoomAction::Join(field.get_untracked().map(|field| field.value()).unwrap_or_default()));
    };
    view! {
        <form class="stack section" on:submit=join>
            <label class="stack text">
                <span>{r(RoomText::YourName)}</span>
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
            <p class="muted small">{r(RoomText::NameHelp)}</p>
            <p class="warn" hidden=move || !is_in_another.get()>{r(RoomText::LeavesOther)}</p>
            <button type="submit" class="primary">{button}</button>
        </form>
    }
}

#[component]
fn Refusal(error: InviteError) -> impl IntoView {
    let cause = match error {
        InviteError::Cut => RoomText::InviteCut,
        InviteError::Altered => RoomText::InviteAltered,
        InviteError::OtherRelay => RoomText::OtherRelay,
    };
    view! {
        <p role="alert" class="error">{r(cause)}</p>
        <a class="button primary" href="#/friends">{t(Text::Friends)}</a>
    }
}
