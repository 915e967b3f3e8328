//! Opening a replay from a file or a link.

use leptos::prelude::*;

use crate::components::forms::{FileButton, TextForm};
use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::store::{Action, Source};
use crate::text::Text;

#[component]
pub fn OpenReplayScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::OpenReplay)>
            <p class="muted">{t(Text::CoachHelp)}</p>
            <div class="row">
                <a class="button" href="#/records">{t(Text::Records)}</a>
                <FileButton label=t(Text::ReplayFile) source=Source::OpenReplay />
            </div>
            <TextForm label=t(Text::ReplayLink) action=|link| Action::Open(Source::OpenReplay, link) />
            <p class="muted">{t(Text::TetrioHelp)}</p>
        </Sheet>
    }
}
