//! Watching a replay.

mod graphs;
mod intro;
mod judgement;
mod review;
mod sides;
mod transport;

use intro::Intro;
use leptos::prelude::*;
use review::{ReviewButton, ReviewPanel};
use sides::SidePicker;
use transport::{SeekBar, Transport};

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::components::stage::Stage;
use crate::engine::finesse;
use crate::store::screens::viewer::ViewerAction;
use crate::store::{Action, State, Transition, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[component]
pub fn ViewerScreen() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    // Read once, since the match stays the same for the visit.
    let timeline = store.state().viewer()?.timeline.clone();
    let (is_import, can_race) = (timeline.origin.is_import(), timeline.can_be_raced());
    let keys = store.select(move |state| wording::how_to_watch(language, &state.shared.profile.bindings));
    let faults = store.select_from(State::viewer, |viewer| {
        let track = viewer.track();
        (track.has_keys() && finesse::applies(&track.rules())).then(|| track.last().faults)
    });
    let help = move || {
        let Some(faults) = faults.get() else { return t(Text::ExportHelp).to_owned() };
        let faults = language.phrase(Phrase::FaultMarks { count: language.number(faults) });
        [&faults, t(Text::SentenceSeparator), t(Text::ExportHelp)].concat()
    };
    let room = store.select(|state| state.room.hash());
    // Whoever opens a link is offered the race first. In a review it is one button among others.
    let leads_with_race = store.select_from(State::viewer, move |viewer| can_race && viewer.review.marks().is_empty());
    Some(view! {
        <div class="game">
            <Stage />
            <section class="panel">
                <Intro timeline=timeline.clone() leads_with_race />
                {(!timeline.setup.is_solo()).then(|| view! { <SidePicker timeline /> })}
                {move || room.get().map(|hash| view! { <a class="button" href=hash>{t(Text::BackToRoom)}</a> })}
                <SeekBar />
                <Transport />
                <div class="row actions">
                    <ReviewButton />
                    <Show when=move || can_race && !leads_with_race.get()>
                        <button type="button" on:click=dispatch(Transition::Race)>{t(Text::Race)}</button>
                    </Show>
                    <button type="button" on:click=dispatch(Transition::TakeOver)>{t(Text::TakeOver)}</button>
                    <button type="button" hidden=is_import on:click=dispatch(Action::Share)>{t(Text::Share)}</button>
                    <button type="button" on:click=dispatch(ViewerAction::ExportFumen)>{t(Text::Export)}</button>
                </div>
                <ShareBox />
                <details class="help muted small">
                    <summary>{t(Text::ReplayHelp)}</summary>
                    <p class="for-keyboard">{keys}</p>
                    <p>{help}</p>
                </details>
                // Last, because its height changes from piece to piece.
                <ReviewPanel />
            </section>
        </div>
    })
}
