//! The form that says what the next game will be.

use engine::{Mode, Rule};
use leptos::either::Either;
use leptos::prelude::*;

use crate::components::forms::{BotAttack, Field, Form, FriendsOptions, RulesetButtons};
use crate::components::hooks::{dispatch, t};
use crate::components::layout::Section;
use crate::components::share_box::ShareBox;
use crate::i18n::Text;
use crate::profile::settings::Setting;
use crate::route::{Allowed, GameRequest, Seed};
use crate::screens::play::PlayAction;
use crate::store::{FormField, RuleGroup, use_store};

/// It is `folded` away while there is a game to look at.
#[component]
pub fn Options(folded: bool) -> impl IntoView {
    let has_options = |mode| mode == Mode::Versus || Rule::ALL.iter().any(|&rule| choice(mode, rule).is_some());
    let offer = use_store().select(move |state| {
        let request = state.play.request().filter(|request| request.seed != Seed::Daily && has_options(request.mode));
        (request.map(|request| request.mode), state.play.is_pair())
    });
    move || {
        let form = match offer.get() {
            (Some(mode), _) => Either::Left(view! { <OptionsForm mode folded /> }),
            (None, true) => Either::Right(view! { <PairOptions /> }),
            (None, false) => return None,
        };
        Some(if folded {
            Either::Left(view! {
                <details>
                    <summary>{t(Text::Options)}</summary>
                    {form}
                </details>
            })
        } else {
            Either::Right(form)
        })
    }
}

#[component]
fn PairOptions() -> impl IntoView {
    let has_bot = use_store().select(|state| state.settings().friends.pair_has_bot);
    view! {
        <Form class="options">
            <FriendsOptions />
            <Field field=Setting::PairHasBot />
            <Show when=move || has_bot.get()>
                <Field field=Setting::FriendsBotLevel />
                <Field field=Setting::FriendsBotSpeed />
                <BotAttack bot=|settings| settings.friends.attacking_bot() />
            </Show>
        </Form>
    }
}

#[component]
fn OptionsForm(mode: Mode, folded: bool) -> impl IntoView {
    let has_classic_bot = use_store().select(|state| state.settings().classic_bot);
    view! {
        <Form class="options">
            <Show when=move || mode == Mode::Custom fallback=move || view! { <RuleFields mode rules=Rule::ALL /> }>
                // Beside a game, Share is the replay's, and the card has the box.
                <button type="button" on:click=dispatch(PlayAction::ShareRules)>
                    {t(if folded { Text::ShareRules } else { Text::Share })}
                </button>
                {(!folded).then(|| view! { <ShareBox /> })}
                {RuleGroup::ALL.map(|group| view! {
                    <Section title=t(Text::RuleGroup(group))>
                        {(group == RuleGroup::Attack).then(|| view! { <RulesetButtons /> })}
                        <RuleFields mode rules=group.rules() />
                    </Section>
                })}
            </Show>
            <Show when=move || mode == Mode::Sprint>
                <Field field=Setting::RestartOnFault />
            </Show>
            <Show when=move || mode == Mode::Classic>
                <Field field=Setting::TapRate />
                <Field field=Setting::ClassicBot />
                <Show when=move || has_classic_bot.get()>
                    <Field field=Setting::BotLevel />
                </Show>
            </Show>
            <Show when=move || mode == Mode::Versus>
                <RulesetButtons />
                <Field field=Setting::BotLevel />
                <Field field=Setting::BotSpeed />
                <BotAttack bot=|settings| Some(settings.bot) />
                <Field field=Setting::FirstTo />
            </Show>
        </Form>
    }
}

/// Those of `rules` that the mode leaves open and that make a difference.
#[component]
fn RuleFields(mode: Mode, rules: &'static [Rule]) -> impl IntoView {
    let field = move |rule: Rule| {
        let allowed = choice(mode, rule)?;
        let applies = use_store().select(move |state| state.rule_applies(rule));
        Some(view! {
            <Show when=move || applies.get()>
                <Field field=FormField::Rule(rule) allowed />
            </Show>
        })
    };
    rules.iter().copied().filter_map(field).collect_view()
}

/// The values that a mode allows, if there is more than one.
fn choice(mode: Mode, rule: Rule) -> Option<Allowed> {
    GameRequest::allowed(mode, rule).filter(|&allowed| allowed != Allowed::Range(1, 1))
}
