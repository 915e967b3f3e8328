//! The link or fumen that Share or Export has produced.

use leptos::either::Either;
use leptos::prelude::*;

use super::canvas::use_painter;
use super::hooks::{dispatch, t, use_language};
use crate::browser::files;
use crate::paint::postcard;
use crate::store::screens::viewer::ViewerAction;
use crate::store::{Action, Sharing, use_store};
use crate::text::Text;
use crate::wording;

#[component]
pub fn ShareBox() -> impl IntoView {
    let store = use_store();
    let sharing = store.select(|state| state.shared.sharing.clone());
    let is_watching = store.select(|state| state.viewer().is_some_and(|it| it.timeline.origin.is_played_here()));
    move || {
        let sharing = sharing.get()?;
        let (can_save, has_picture) = (sharing.is_replay(), sharing.has_picture());
        let has_moments = is_watching.get() && matches!(sharing, Sharing::Link(_));
        let shared = match sharing {
            Sharing::Link(hash) => Either::Left(view! { <CopyField label=t(Text::Link) value=files::link(&hash) /> }),
            Sharing::Fumen(fumen) => Either::Left(view! { <CopyField label=t(Text::Fumen) value=fumen /> }),
            Sharing::FileOnly => Either::Right(view! { <p class="muted">{t(Text::TooLongForLink)}</p> }),
        };
        Some(view! {
            <div class="stack sharing">
                {shared}
                <div class="row">
                    <button type="button" hidden=!has_moments on:click=dispatch(ViewerAction::ShareMoment)>
                        {t(Text::ShareMoment)}
                    </button>
                    {has_picture.then(|| view! { <SavePicture /> })}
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
    let (store, language, painter) = (use_store(), use_language(), use_painter());
    let save = move |_| {
        let (board, caption) =
            (store.state().board_picture(store.state().lane()), wording::caption(language, &store.state()));
        if let Some(picture) = painter.get_untracked().and_then(|painter| postcard(&painter, &board, &caption)) {
            files::download_png("wallkick.png", &picture);
        }
    };
    view! { <button type="button" on:click=save>{t(Text::SavePicture)}</button> }
}
