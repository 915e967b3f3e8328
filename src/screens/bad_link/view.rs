//! The screen's components.

use leptos::prelude::*;

use super::BadLink;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::i18n::{Text, format};
use crate::route::PlayRoute;
use crate::store::{Notice, ScreenView};

impl ScreenView for BadLink {
    fn view(&self) -> AnyView {
        view! { <BadLinkScreen cause=self.cause.clone() /> }.into_any()
    }
}

#[component]
fn BadLinkScreen(cause: Notice) -> impl IntoView {
    let cause = format::notice(use_language(), &cause);
    view! {
        <Sheet title=t(Text::BadLink)>
            <p role="alert" class="error">{cause}</p>
            <div class="row">
                <a class="button primary" href=PlayRoute::Home.to_string()>{t(Text::BackToGame)}</a>
            </div>
        </Sheet>
    }
}
