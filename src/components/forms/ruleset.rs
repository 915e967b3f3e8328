//! The choice between the standard rules and the League's.

use engine::Ruleset;
use leptos::prelude::*;

use super::ToggleButton;
use crate::components::hooks::t;
use crate::i18n::Text;
use crate::store::{StoreAction, use_store};

/// Neither button is on while the screen's rules are a mixture.
#[component]
pub fn RulesetButtons(
    /// Set while one of the further buttons is on.
    #[prop(optional, into)]
    is_overruled: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let chosen = use_store().select(|state| state.rules_in_form().as_ref().and_then(Ruleset::of));
    let button = move |&ruleset: &Ruleset| {
        let pressed = Signal::derive(move || chosen.get() == Some(ruleset) && !is_overruled.get());
        view! { <ToggleButton action=StoreAction::SetRuleset(ruleset) pressed>{t(Text::Ruleset(ruleset))}</ToggleButton> }
    };
    view! {
        <div class="setting" role="group" aria-label=t(Text::Rules)>
            <span>{t(Text::Rules)}</span>
            <div class="row">
                {Ruleset::ALL.iter().map(button).collect_view()}
                {children.map(|children| children())}
            </div>
        </div>
    }
}
