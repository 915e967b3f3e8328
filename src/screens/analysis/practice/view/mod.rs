//! The buttons and tools beside a position that is being played.

mod clears;
mod editor;
mod overlay;

use clears::PerfectClears;
use coach::practice::Pressure;
use editor::{Brushes, QueueAndHold};
use engine::{Mode, Rule, Ruleset};
use leptos::prelude::*;
use leptos_meta::Title;
pub(crate) use overlay::EditorOverlay;

use super::Practice;
use crate::components::control_buttons::ControlButtons;
use crate::components::forms::{Field, Form, RulesetButtons, Select, TextForm, ToggleButton};
use crate::components::hint::HintPlan;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::icon::Icon;
use crate::components::layout::Section;
use crate::components::share_box::ShareBox;
use crate::i18n::{Phrase, Text};
use crate::profile::settings::Setting;
use crate::screens::ScreenChange;
use crate::screens::analysis::practice::{Edit, PracticeAction};
use crate::screens::analysis::view::{BestMoves, LastMove, MoveTree};
use crate::screens::analysis::viewer::Viewer;
use crate::store::{FormField, RuleGroup, Source, StoreAction, use_store};

#[component]
pub fn PracticePanel() -> impl IntoView {
    let store = use_store();
    let tools_open = store.select_from(|practice: &Practice| practice.tools_open);
    let is_editing = store.select_from(|practice: &Practice| practice.brush.is_some());
    let has_gravity = store.select_from(|practice: &Practice| practice.board.sandbox.gravity());
    let has_pages = store.select_from(|practice: &Practice| !practice.pages.is_empty());
    let has_placements = store.select_from(Practice::has_placements);
    let title = t(if store.state().screen::<Viewer>().is_some() { Text::Variation } else { Text::Practice });
    view! {
        <Title text=title />
        <ControlButtons>
            // Upright, the panel and the pad take turns.
            <ToggleButton class="drawer" action=PracticeAction::ToggleTools pressed=tools_open>
                <Icon path="M4 7h16M4 17h16M9 4v6m6 4v6" />
                <span>{t(Text::Tools)}</span>
            </ToggleButton>
        </ControlButtons>
        <section class="panel">
            <h1 tabindex="-1">{title}</h1>
            <LastMove />
            <div class="row">
                <ToggleButton action=PracticeAction::Edit(Edit::Toggle) pressed=is_editing>
                    {t(Text::Edit)}
                </ToggleButton>
                <ToggleButton action=PracticeAction::ToggleGravity pressed=has_gravity>
                    {t(Text::Gravity)}
                </ToggleButton>
                <button type="button" on:click=dispatch(PracticeAction::Share)>{t(Text::Share)}</button>
                <button type="button" on:click=dispatch(PracticeAction::ExportFumen)>{t(Text::Export)}</button>
                <button type="button" disabled=move || !has_placements.get() on:click=dispatch(ScreenChange::Review)>
                    {t(Text::Review)}
                </button>
            </div>
            <ShareBox for_link=ShareVariation />
            <Show when=move || has_pages.get()>
                <FumenPages />
            </Show>
            <Show when=move || is_editing.get()>
                <Brushes />
            </Show>
            <HintPlan />
            <BestMoves />
            <MoveTree />
            <QueueAndHold />
            <Drilling />
            <PerfectClears />
            <Section title=t(Text::Fumen)>
                <TextForm label=t(Text::OpenFumen) action=|fumen| StoreAction::Open(Source::OpenFumen, fumen) />
                <p class="muted small">{t(Text::PasteHelp)}</p>
            </Section>
        </section>
    }
}

#[component]
fn ShareVariation() -> impl IntoView {
    let can_share = use_store().select_by(
        |state| state.practice_board().map(|board| board.sandbox.moment_id()),
        |state| state.screen::<Practice>().is_some_and(|practice| practice.link_to_variation().is_some()),
    );
    view! {
        <button type="button" hidden=move || !can_share.get() on:click=dispatch(PracticeAction::ShareVariation)>
            {t(Text::ShareVariation)}
        </button>
    }
}

/// What garbage the room adds, its rules, and what the coach plays for.
#[component]
fn Drilling() -> impl IntoView {
    let store = use_store();
    let pressure = store.select_from(|practice: &Practice| practice.board.sandbox.pressure());
    let is_classic = store.select_from(Practice::is_classic);
    let has_aim = store.select_from(|practice: &Practice| practice.aim.is_some());
    let options = Pressure::ALL.map(|pressure| (pressure, t(Text::PressureKind(pressure)).to_owned())).into();
    view! {
        <Form class="stack section">
            <label class="setting">
                <span>{t(Text::Pressure)}</span>
                <Select name="pressure" options value=pressure action=|it| PracticeAction::SetPressure(it).into() />
            </label>
            <RulesetButtons is_overruled=is_classic>
                <ToggleButton action=PracticeAction::UseClassicRules pressed=is_classic>
                    {t(Text::ModeName(Mode::Classic))}
                </ToggleButton>
            </RulesetButtons>
            <Show when=move || is_classic.get()>
                <Field field=FormField::Rule(Rule::Level) />
                <Field field=Setting::TapRate />
            </Show>
            <Show when=move || !is_classic.get() && !has_aim.get()>
                <Field field=Setting::HintAim />
            </Show>
            <details hidden=is_classic>
                <summary>{t(Text::RuleGroup(RuleGroup::Attack))}</summary>
                {Ruleset::RULES.iter().map(|&rule| view! { <Field field=FormField::Rule(rule) /> }).collect_view()}
            </details>
        </Form>
    }
}

/// Turns a fumen's pages, and shows the page's comment.
#[component]
fn FumenPages() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_one_page = store.select_from(|practice: &Practice| practice.pages.len() == 1);
    let place = store.select_from(move |practice: &Practice| {
        let (number, total) = (language.number(practice.page + 1), language.number(practice.pages.len()));
        language.phrase(Phrase::Page { number, total })
    });
    let comment = store.select_from(|practice: &Practice| Some(practice.pages.get(practice.page)?.comment.clone()));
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
