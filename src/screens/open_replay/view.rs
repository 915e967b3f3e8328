//! The screen's components.

use leptos::prelude::*;

use super::OpenReplay;
use crate::components::forms::{FileButton, TextForm};
use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::i18n::Text;
use crate::route::Page;
use crate::store::{ScreenView, Source, StoreAction};

impl ScreenView for OpenReplay {
    fn view(&self) -> AnyView {
        view! { <OpenReplayScreen /> }.into_any()
    }
}

#[component]
fn OpenReplayScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::OpenReplay)>
            <p class="muted">{t(Text::CoachHelp)}</p>
            <div class="row">
                <a class="button" href=Page::Records.to_string()>{t(Text::Records)}</a>
                <FileButton label=t(Text::ReplayFile) source=Source::OpenReplay />
            </div>
            <TextForm label=t(Text::ReplayLink) action=|link| StoreAction::Open(Source::OpenReplay, link) />
            <p class="muted">{t(Text::TetrioHelp)}</p>
        </Sheet>
    }
}
