//! The screen's components.

use leptos::prelude::*;

use super::{Analyse, CancelIntake};
use crate::components::forms::{FileButton, TextForm};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::{Section, Sheet};
use crate::i18n::{Text, format};
use crate::route::Page;
use crate::screens::insights::view::{Names, ReviewProgress};
use crate::store::{ScreenView, Source, StoreAction, use_store};

impl ScreenView for Analyse {
    fn view(&self) -> AnyView {
        view! { <AnalyseScreen /> }.into_any()
    }
}

#[component]
fn AnalyseScreen() -> impl IntoView {
    let is_batch = use_store().select(|state| state.shared.pool.intake.is_batch());
    view! {
        <Sheet title=t(Text::Analyse)>
            <div class="stack drop">
                <p>{t(Text::AnalyseHelp)}</p>
                <div class="row">
                    <FileButton label=t(Text::ChooseFiles) source=Source::Analyse />
                    <FileButton label=t(Text::ChooseFolder) source=Source::Analyse takes_folder=true />
                </div>
                <TextForm label=t(Text::ReplayLink) action=|link| StoreAction::Open(Source::Analyse, link) />
                <p class="muted small">{t(Text::AnalyseKinds)}</p>
            </div>
            <Show when=move || is_batch.get()>
                <Batch />
            </Show>
            <div class="row">
                <a class="button" class:primary=is_batch href=Page::Insights.to_string()>{t(Text::Insights)}</a>
                <a class="button" href=Page::Records.to_string()>{t(Text::Records)}</a>
            </div>
            <ReviewProgress />
            <Names />
            <Show when=move || is_batch.get()>
                <Refusals />
            </Show>
        </Sheet>
    }
}

/// How far the files have been read, and then what came of them.
#[component]
fn Batch() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_importing = store.select(|state| state.shared.pool.is_importing());
    let read = store.select(|state| state.shared.pool.intake.read);
    let total = store.select(|state| state.shared.pool.intake.total);
    let summary = store.select(move |state| format::intake_summary(language, &state.shared.pool));
    view! {
        <Section title=t(Text::YourFiles)>
            <Show when=move || is_importing.get()>
                <p>{summary}</p>
                <progress aria-label=t(Text::YourFiles) max=total value=move || (total.get() > 1).then(|| read.get()) />
                <div class="row">
                    <button type="button" on:click=dispatch(CancelIntake)>{t(Text::Cancel)}</button>
                </div>
            </Show>
            <p role="status">{move || if is_importing.get() { None } else { Some(summary.get()) }}</p>
        </Section>
    }
}

#[component]
fn Refusals() -> impl IntoView {
    let language = use_language();
    let refused = use_store().select_by(
        |state| (state.shared.pool.intake.total, state.shared.pool.intake.refused.len()),
        |state| state.shared.pool.intake.refused.clone(),
    );
    let pasted = t(Text::PastedText);
    view! {
        <h2 hidden=move || refused.read().is_empty()>{t(Text::RefusedFiles)}</h2>
        <ul class="to-do refused">
            <For each=move || refused.get().into_iter().enumerate() key=|(place, (name, _))| (*place, name.clone()) let((_, (name, error)))>
                <li>
                    <b>{if name.is_empty() { pasted.to_owned() } else { name }}</b>
                    <span class="muted">{format::read_error(language, &error)}</span>
                </li>
            </For>
        </ul>
    }
}
