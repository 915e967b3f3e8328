//! The choice between the standard rules and the League's.

use leptos::prelude::*;

use super::ToggleButton;
use crate::components::hooks::t;
use crate::engine::{Rules, Ruleset};
use crate::store::{Action, State, use_store};
use crate::text::Text;

/// Neither button is on while the `rules` are a mixture.
#[component]
pub fn RulesetButtons(rules: fn(&State) -> Option<&Rules>, action: fn(Ruleset) -> Action) -> impl IntoView {
    let store = use_store();
    let button = move |&ruleset: &Ruleset| {
        let pressed = store.select(move |state| rules(state).and_then(Ruleset::of) == Some(ruleset));
        view! { <ToggleButton action=action(ruleset) pressed>{t(Text::Ruleset(ruleset))}</ToggleButton> }
    };
    view! {
        <div class="setting" role="group" aria-label=t(Text::Rules)>
            <span>{t(Text::Rules)}</span>
            <div class="row">{Ruleset::ALL.iter().map(button).collect_view()}</div>
        </div>
    }
}
