//! The form that says what the next game will be.

use leptos::either::Either;
use leptos::prelude::*;

use crate::components::forms::{Field, Form};
use crate::components::hooks::{dispatch, t};
use crate::components::share_box::ShareBox;
use crate::engine::{Mode, Rule};
use crate::profile::settings::Setting;
use crate::route::{Allowed, GameRequest, Seed};
use crate::store::screens::play::PlayAction;
use crate::store::{FormField, use_store};
use crate::text::Text;

/// It is `folded` away while there is a game to look at.
#[component]
pub fn Options(folded: bool) -> impl IntoView {
    let mode =
        use_store().select(|state| Some(state.play.request).filter(|it| it.seed != Seed::Daily).map(|it| it.mode));
    move || {
        let mode = mode.get().filter(|&mode| mode == Mode::Versus || open_rules(mode).next().is_some())?;
        Some(if folded {
            Either::Left(view! {
                <details>
                    <summary>{t(Text::Options)}</summary>
                    <OptionsForm mode folded />
                </details>
            })
        } else {
            Either::Right(view! { <OptionsForm mode folded /> })
        })
    }
}

#[component]
fn OptionsForm(mode: Mode, folded: bool) -> impl IntoView {
    view! {
        <Form class="options">
            <Show when=move || mode == Mode::Custom>
                // Beside a game, Share is the replay's, and the card has the box.
                <button type="button" on:click=dispatch(PlayAction::ShareRules)>
                    {t(if folded { Text::ShareRules } else { Text::Share })}
                </button>
                {(!folded).then(|| view! { <ShareBox /> })}
            </Show>
            {open_rules(mode)
                .map(|(rule, allowed)| view! { <Field field=FormField::Rule(rule) allowed /> })
                .collect_view()}
            <Show when=move || mode == Mode::Versus>
                <Field field=Setting::BotLevel />
                <Field field=Setting::BotSpeed />
                <Field field=Setting::FirstTo />
            </Show>
        </Form>
    }
}

/// The rules for which a mode gives the player a choice.
fn open_rules(mode: Mode) -> impl Iterator<Item = (Rule, Allowed)> {
    let rules = Rule::ALL.iter().filter_map(move |&rule| Some((rule, GameRequest::allowed(mode, rule)?)));
    rules.filter(|&(_, allowed)| allowed != Allowed::Range(1, 1))
}
