//! The link or fumen that Share or Export has produced.

use leptos::either::Either;
use leptos::prelude::*;

use super::canvas::use_painter;
use super::hooks::{dispatch, t, use_language};
use crate::browser::files;
use crate::i18n::{Text, format};
use crate::paint::shared_picture;
use crate::store::{ShareAction, Sharing, StoreAction, use_store};

#[component]
pub fn ShareBox(
    /// More buttons, beside a link.
    #[prop(optional, into)]
    for_link: ViewFn,
) -> impl IntoView {
    let store = use_store();
    let sharing = store.select(|state| state.shared.sharing.clone());

    move || {
        let sharing = sharing.get()?;
        let can_save = sharing.is_replay();
        let has_picture = sharing.has_picture();
        let is_link = matches!(sharing, Sharing::Link(..));
        let shared = match sharing {
            Sharing::Link(_, hash) => {
                Either::Left(view! { <CopyField label=t(Text::Link) value=files::link(&hash) /> })
            }
            Sharing::Fumen(fumen) => Either::Left(view! { <CopyField label=t(Text::Fumen) value=fumen /> }),
            Sharing::FileOnly => Either::Right(view! { <p class="muted">{t(Text::TooLongForLink)}</p> }),
        };
        Some(view! {
            <div class="stack sharing">
                {shared}
                <div class="row">
                    {is_link.then(|| for_link.run())}
                    {has_picture.then(|| view! { <SavePicture /> })}
                    <button type="button" hidden=!can_save on:click=dispatch(ShareAction::SaveReplay)>
                        {t(Text::SaveFile)}
                    </button>
                    <button type="button" on:click=dispatch(StoreAction::CloseSharing)>{t(Text::Close)}</button>
                </div>
            </div>
        })
    }
}

#[component]
fn CopyField(label: &'static str, value: String) -> impl IntoView {
    let is_copied = use_store().select(|state| state.shared.is_copied);
    view! {
        <div class="copy">
            <label class="stack text">
                <span>{label}</span>
                <input type="text" readonly spellcheck="false" prop:value=value />
            </label>
            <span role="status" class="good small">{move || is_copied.get().then(|| t(Text::Copied))}</span>
        </div>
    }
}

#[component]
fn SavePicture() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let painter = use_painter();
    let save = move |_| {
        let board = store.state().board_picture(store.state().lane());
        let caption = format::caption(language, &store.state());
        if let Some(picture) = painter.get_untracked().and_then(|painter| shared_picture(&painter, &board, &caption)) {
            files::download_png("wallkick.png", &picture);
        }
    };
    view! { <button type="button" on:click=save>{t(Text::SavePicture)}</button> }
}
