//! The choice between the standard rules and the League's.

use engine::Ruleset;
use leptos::prelude::*;

use super::ToggleButton;
use crate::components::hooks::t;
use crate::i18n::Text;
use crate::store::{StoreAction, use_store};

/// Neither button is on while the screen's rules are a mixture.
#[component]
pub fn RulesetButtons() -> impl IntoView {
    let store = use_store();
    let button = move |&ruleset: &Ruleset| {
        let pressed = store.select(move |state| state.rules_in_form().as_ref().and_then(Ruleset::of) == Some(ruleset));
        view! { <ToggleButton action=StoreAction::SetRuleset(ruleset) pressed>{t(Text::Ruleset(ruleset))}</ToggleButton> }
    };
    view! {
        <div class="setting" role="group" aria-label=t(Text::Rules)>
            <span>{t(Text::Rules)}</span>
            <div class="row">{Ruleset::ALL.iter().map(button).collect_view()}</div>
        </div>
    }
}
