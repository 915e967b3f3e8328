//! Watching a replay.

mod judgement;
mod review;
mod transport;

use leptos::prelude::*;
use review::ReviewPanel;
use transport::{SeekBar, Transport};

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::components::stage::Stage;
use crate::store::screens::viewer::ViewerAction;
use crate::store::{Figures, State, Transition, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[component]
pub fn ViewerScreen() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let mode = store.select(|state| Some(state.viewer()?.timeline.last().setup().mode));
    let result = store.select_from(State::viewer, |viewer| Figures::of(viewer.timeline.last()));
    let title = move || mode.get().map(|mode| format!("{} · {}", t(Text::Replay), t(Text::ModeName(mode))));
    let summary = move || {
        let Figures { time, stats, .. } = result.get();
        let score = format!("{} {}", t(Text::Score), language.number(stats.score));
        [language.time(time, 3), score, wording::lines(language, stats.lines)].join(" · ")
    };
    let help = move || {
        let faults = language.phrase(Phrase::FaultMarks { count: language.number(result.get().faults) });
        [&faults, t(Text::SentenceSeparator), t(Text::ExportHelp)].concat()
    };
    view! {
        <div class="game watching">
            <Stage />
            <section class="panel">
                <div class="stack intro">
                    <h1 tabindex="-1">{title}</h1>
                    <p class="muted">{summary}</p>
                </div>
                <SeekBar />
                <Transport />
                <ReviewPanel />
                <div class="row">
                    <button type="button" on:click=dispatch(Transition::TakeOver)>{t(Text::TakeOver)}</button>
                    <button type="button" on:click=dispatch(ViewerAction::Share)>{t(Text::Share)}</button>
                    <button type="button" on:click=dispatch(ViewerAction::ExportFumen)>{t(Text::Export)}</button>
                </div>
                <ShareBox />
                <p class="muted small">{help}</p>
            </section>
        </div>
    }
}
