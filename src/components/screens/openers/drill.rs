//! Building one opener from random bags.

use leptos::prelude::*;

use super::SHAPE_ROWS;
use crate::components::control_buttons::ControlButtons;
use crate::components::diagram::Diagram;
use crate::components::hint::Hint;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::stage::Stage;
use crate::openers::OpenerId;
use crate::practice::lessons::Status;
use crate::profile::bindings::Command;
use crate::route::OpenerLink;
use crate::store::screens::openers::OpenerDrill;
use crate::store::{Action, Picture, State, use_store};
use crate::text::Text;
use crate::wording;

#[component]
pub fn OpenerDrillScreen(id: OpenerId, bags: u8) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let status = store.select_from(State::opener_drill, OpenerDrill::status);
    let guidance = store.select_from(State::opener_drill, |drill| drill.guidance);
    let shapes = store.select_from(State::opener_drill, OpenerDrill::shapes);
    let diagrams = move || {
        let rows = shapes.get().iter().map(|drawing| drawing.split('/').count()).fold(SHAPE_ROWS, usize::max);
        shapes
            .get()
            .iter()
            .map(|drawing| view! { <Diagram picture=Picture::of_opener(drawing, rows) /> })
            .collect_view()
    };
    let (other_bags, other_name) = if bags == 1 { (2, Text::TwoBags) } else { (1, Text::OneBag) };
    view! {
        <div class="game task">
            <Stage />
            <ControlButtons />
            <section class="panel">
                <div class="illustrated brief">
                    <div class="stack">
                        <h1 tabindex="-1">{wording::opener_name(language, id)}</h1>
                        <p class="goal">{move || language.text(Text::Guidance(guidance.get()))}</p>
                    </div>
                    <div class="diagrams">{diagrams}</div>
                </div>
                <div class="stack feedback">
                    <div role="status">
                        <Show when=move || status.get() == Some(Status::Solved)>
                            <p class="good">{t(Text::OpenerBuilt)}</p>
                        </Show>
                        <Show when=move || status.get() == Some(Status::Failed)>
                            <p class="bad">{t(Text::OpenerFailed)}</p>
                        </Show>
                    </div>
                    <div class="row">
                        <Show when=move || status.get() == Some(Status::Failed)>
                            <button type="button" class="primary" on:click=dispatch(Command::NewGame)>
                                {t(Text::TryAgain)}
                            </button>
                        </Show>
                        <button
                            type="button"
                            class:primary=move || status.get() == Some(Status::Solved)
                            on:click=dispatch(Action::NextTask)
                        >
                            {t(Text::NextBag)}
                        </button>
                        <a class="button" href=OpenerLink { id, bags: other_bags, bag: None }.hash()>{t(other_name)}</a>
                        <a class="button" href="#/openers">{t(Text::Openers)}</a>
                    </div>
                    <Hint />
                </div>
            </section>
        </div>
    }
}
