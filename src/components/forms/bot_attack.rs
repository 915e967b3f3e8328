//! What a bot's level and speed come to.

use engine::matches::BotSettings;
use leptos::prelude::*;

use crate::components::hooks::use_language;
use crate::i18n::Phrase;
use crate::profile::settings::Settings;
use crate::store::use_store;

/// `bot` gives `None` where the game has no attacks.
#[component]
pub fn BotAttack(bot: fn(&Settings) -> Option<BotSettings>) -> impl IntoView {
    let language = use_language();
    let bot = use_store().select(move |state| bot(state.settings()));
    move || {
        let BotSettings { level, speed } = bot.get()?;
        // The speed is in tenths.
        let lines = language.number((coach::attack_per_minute(level) * u32::from(speed)).div_ceil(10));
        Some(view! { <p class="muted small">{language.phrase(Phrase::BotAttack { lines })}</p> })
    }
}
