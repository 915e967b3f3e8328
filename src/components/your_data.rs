//! Export, Import, and the way to open a replay: a section of both Records and Settings.

use leptos::prelude::*;

use super::forms::FileButton;
use super::hooks::{dispatch, t};
use super::layout::Section;
use crate::i18n::Text;
use crate::route::Page;
use crate::store::{Source, StoreAction};

#[component]
pub fn YourData() -> impl IntoView {
    view! {
        <Section title=t(Text::YourData)>
            <div class="row">
                <button type="button" on:click=dispatch(StoreAction::Export)>{t(Text::Export)}</button>
                <FileButton label=t(Text::Import) source=Source::Import />
                <a class="button" href=Page::Analyse.to_string()>{t(Text::Analyse)}</a>
            </div>
            <p class="muted small">{t(Text::YourDataHelp)}</p>
        </Section>
    }
}
