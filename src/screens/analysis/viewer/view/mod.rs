//! The panel beside a game that is being watched.

mod graphs;
mod intro;
mod judgement;
mod review;
mod sides;
mod stacks;
mod transport;

use engine::finesse;
use intro::Intro;
pub(crate) use judgement::GradeLine;
use leptos::prelude::*;
use leptos_meta::Title;
use review::{ReviewButton, ReviewPanel};
use sides::SidePicker;
use transport::{SeekBar, Transport};

use super::Viewer;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::i18n::{Phrase, Text, format};
use crate::screens::ScreenChange;
use crate::screens::analysis::AnalysisAction;
use crate::screens::analysis::viewer::ViewerAction;
use crate::store::{ShareAction, State, use_store};

#[component]
pub fn GamePanel() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let timeline = store.state().screen::<Viewer>()?.timeline.clone();
    let is_import = timeline.origin.is_import();
    let can_race = timeline.can_be_raced();
    let keys = store.select(move |state| format::how_to_watch(language, &state.shared.profile.bindings));
    let faults = store.select_from(|viewer: &Viewer| {
        let track = viewer.track();
        (track.has_keys() && finesse::applies(&track.rules())).then(|| track.last().faults)
    });
    let help = move || {
        let Some(faults) = faults.get() else { return t(Text::ExportHelp).to_owned() };
        let faults = language.phrase(Phrase::FaultMarks { count: language.number(faults) });
        [&faults, t(Text::SentenceSeparator), t(Text::ExportHelp)].concat()
    };
    let room = store.select(State::background_address);
    // Whoever opens a link is offered the race first. In a review it is one button among others.
    let leads_with_race = store.select_from(move |viewer: &Viewer| can_race && viewer.review.marks().is_empty());
    let has_moments = timeline.origin.is_played_here();
    let has_sides = !timeline.setup.is_solo() || timeline.rounds.len() > 1;
    let missing = format::what_is_missing(language, &timeline);
    Some(view! {
        <Title text=t(Text::Replay) />
        <section class="panel">
            <Intro timeline=timeline.clone() leads_with_race />
            {has_sides.then(|| view! { <SidePicker timeline /> })}
            {missing.into_iter().map(|sentence| view! { <p class="bad small">{sentence}</p> }).collect_view()}
            {move || room.get().map(|hash| view! { <a class="button" href=hash>{t(Text::BackToRoom)}</a> })}
            <SeekBar />
            <Transport />
            <div class="row actions">
                <ReviewButton />
                <Show when=move || can_race && !leads_with_race.get()>
                    <button type="button" on:click=dispatch(ScreenChange::Race)>{t(Text::Race)}</button>
                </Show>
                <button type="button" on:click=dispatch(AnalysisAction::TakeOver)>{t(Text::TakeOver)}</button>
                <button type="button" hidden=is_import on:click=dispatch(ShareAction::Share)>{t(Text::Share)}</button>
                <button type="button" on:click=dispatch(ViewerAction::ExportFumen)>{t(Text::Export)}</button>
            </div>
            <ShareBox for_link=move || view! {
                <button type="button" hidden=!has_moments on:click=dispatch(ViewerAction::ShareMoment)>
                    {t(Text::ShareMoment)}
                </button>
            } />
            <details class="help muted small">
                <summary>{t(Text::ReplayHelp)}</summary>
                <p class="for-keyboard">{keys}</p>
                <p>{help}</p>
            </details>
            // Last, because its height changes from piece to piece.
            <ReviewPanel />
        </section>
    })
}

/// For a match that has just been played.
#[component]
pub fn ReplayButtons() -> impl IntoView {
    view! {
        <button type="button" on:click=dispatch(ScreenChange::Review)>{t(Text::Review)}</button>
        <button type="button" on:click=dispatch(ScreenChange::Watch)>{t(Text::Watch)}</button>
        <button type="button" on:click=dispatch(ShareAction::Share)>{t(Text::Share)}</button>
    }
}
