//! Export, Import, and the way to open a replay: a section of both Records and Settings.

use leptos::prelude::*;

use super::forms::FileButton;
use super::hooks::{dispatch, t};
use super::layout::Section;
use crate::store::{Action, Source};
use crate::text::Text;

#[component]
pub fn YourData() -> impl IntoView {
    view! {
        <Section title=t(Text::YourData)>
            <div class="row">
                <button type="button" on:click=dispatch(Action::Export)>{t(Text::Export)}</button>
                <FileButton label=t(Text::Import) source=Source::Import />
                <a class="button" href="#/replay">{t(Text::OpenReplay)}</a>
            </div>
            <p class="muted small">{t(Text::YourDataHelp)}</p>
        </Section>
    }
}
