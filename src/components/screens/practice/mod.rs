//! The practice room.

mod clears;
mod editor;

use clears::PerfectClears;
use editor::{Brushes, QueueAndHold};
use leptos::prelude::*;

use crate::components::control_buttons::ControlButtons;
use crate::components::forms::{Field, Form, RulesetButtons, Select, TextForm, ToggleButton};
use crate::components::hint::HintPlan;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::icon::Icon;
use crate::components::layout::Section;
use crate::components::share_box::ShareBox;
use crate::components::stage::Stage;
use crate::engine::Ruleset;
use crate::practice::Pressure;
use crate::profile::settings::Setting;
use crate::store::screens::practice::{Edit, Practice, PracticeAction};
use crate::store::{Action, FormField, RuleGroup, Source, State, Transition, use_store};
use crate::text::{Phrase, Text};

#[component]
pub fn PracticeScreen() -> impl IntoView {
    let store = use_store();
    let tools_open = store.select_from(State::practice, |practice| practice.tools_open);
    let is_editing = store.select_from(State::practice, |practice| practice.brush.is_some());
    let has_gravity = store.select_from(State::practice, |practice| practice.board.room.gravity());
    let has_pages = store.select_from(State::practice, |practice| !practice.pages.is_empty());
    let has_placements = store.select_from(State::practice, Practice::has_placements);
    view! {
        <div class="game">
            <Stage />
            <ControlButtons>
                // Upright, the panel and the pad take turns.
                <ToggleButton class="drawer" action=PracticeAction::ToggleTools pressed=tools_open>
                    <Icon path="M4 7h16M4 17h16M9 4v6m6 4v6" />
                    <span>{t(Text::Tools)}</span>
                </ToggleButton>
            </ControlButtons>
            <section class="panel">
                <h1 tabindex="-1">{t(Text::Practice)}</h1>
                <div class="row">
                    <ToggleButton action=PracticeAction::Edit(Edit::Toggle) pressed=is_editing>
                        {t(Text::Edit)}
                    </ToggleButton>
                    <ToggleButton action=PracticeAction::ToggleGravity pressed=has_gravity>
                        {t(Text::Gravity)}
                    </ToggleButton>
                    <button type="button" on:click=dispatch(PracticeAction::Share)>{t(Text::Share)}</button>
                    <button type="button" on:click=dispatch(PracticeAction::ExportFumen)>{t(Text::Export)}</button>
                    <button type="button" disabled=move || !has_placements.get() on:click=dispatch(Transition::Review)>
                        {t(Text::Review)}
                    </button>
                </div>
                <ShareBox />
                <Show when=move || has_pages.get()>
                    <FumenPages />
                </Show>
                <Show when=move || is_editing.get()>
                    <Brushes />
                </Show>
                <HintPlan />
                <QueueAndHold />
                <Drilling />
                <PerfectClears />
                <Section title=t(Text::Fumen)>
                    <TextForm label=t(Text::OpenFumen) action=|fumen| Action::Open(Source::OpenFumen, fumen) />
                    <p class="muted small">{t(Text::PasteHelp)}</p>
                </Section>
            </section>
        </div>
    }
}

/// What garbage the room adds, what its hints play for, and its rules of attack.
#[component]
fn Drilling() -> impl IntoView {
    let pressure = use_store().select_from(State::practice, |practice| practice.board.room.pressure());
    let options = Pressure::ALL.map(|pressure| (pressure, t(Text::PressureKind(pressure)).to_owned())).into();
    view! {
        <Form class="stack section">
            <label class="setting">
                <span>{t(Text::Pressure)}</span>
                <Select name="pressure" options value=pressure action=|it| PracticeAction::SetPressure(it).into() />
            </label>
            <Field field=Setting::HintAim />
            <RulesetButtons
                rules=|state| Some(state.practice()?.board.room.rules())
                action=|ruleset| PracticeAction::SetRuleset(ruleset).into()
            />
            <details>
                <summary>{t(Text::RuleGroup(RuleGroup::Attack))}</summary>
                {Ruleset::RULES.iter().map(|&rule| view! { <Field field=FormField::RoomRule(rule) /> }).collect_view()}
            </details>
        </Form>
    }
}

/// Turns a fumen's pages, and shows the page's comment.
#[component]
fn FumenPages() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let is_one_page = store.select_from(State::practice, |practice| practice.pages.len() == 1);
    let place = store.select_from(State::practice, move |practice| {
        let (number, total) = (language.number(practice.page + 1), language.number(practice.pages.len()));
        language.phrase(Phrase::Page { number, total })
    });
    let comment =
        store.select_from(State::practice, |practice| Some(practice.pages.get(practice.page)?.comment.clone()));
    view! {
        <div class="stack">
            <div class="row" hidden=is_one_page>
                <button type="button" aria-label=t(Text::PreviousPage) on:click=dispatch(PracticeAction::PreviousPage)>
                    "‹"
                </button>
                <button type="button" aria-label=t(Text::NextPage) on:click=dispatch(PracticeAction::NextPage)>
                    "›"
                </button>
                <span>{place}</span>
            </div>
            <div role="status" class="comment">{comment}</div>
        </div>
    }
}
