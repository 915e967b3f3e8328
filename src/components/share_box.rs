//! The link or fumen that Share or Export has produced.

use leptos::either::Either;
use leptos::prelude::*;

use super::hooks::{dispatch, t};
use crate::browser::files;
use crate::store::{Action, Sharing, use_store};
use crate::text::Text;

#[component]
pub fn ShareBox() -> impl IntoView {
    let sharing = use_store().select(|state| state.shared.sharing.clone());
    move || {
        let sharing = sharing.get()?;
        let can_save = sharing.is_replay();
        let shared = match sharing {
            Sharing::Link(hash) => Either::Left(view! { <CopyField label=t(Text::Link) value=files::link(&hash) /> }),
            Sharing::Fumen(fumen) => Either::Left(view! { <CopyField label=t(Text::Fumen) value=fumen /> }),
            Sharing::FileOnly => Either::Right(view! { <p class="muted">{t(Text::TooLongForLink)}</p> }),
        };
        Some(view! {
            <div class="stack">
                {shared}
                <div class="row">
                    <button type="button" hidden=!can_save on:click=dispatch(Action::SaveReplay)>
                        {t(Text::SaveFile)}
                    </button>
                    <button type="button" on:click=dispatch(Action::CloseSharing)>{t(Text::Close)}</button>
                </div>
            </div>
        })
    }
}

#[component]
fn CopyField(label: &'static str, value: String) -> impl IntoView {
    view! {
        <label class="stack text">
            <span>{label}</span>
            <input type="text" readonly spellcheck="false" prop:value=value />
        </label>
    }
}
