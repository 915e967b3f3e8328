//! The other unfinished games of the kind on show.

use leptos::prelude::*;

use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Text, format};
use crate::screens::play::SpareAction;
use crate::store::use_store;

#[component]
pub fn SpareGames() -> impl IntoView {
    let language = use_language();
    let games = use_store().select_by(
        |state| Vec::from_iter(state.play.spares_on_offer().map(|spare| spare.slot.clone())),
        move |state| {
            let names = state.play.spares_on_offer().map(|spare| {
                let so_far = format::so_far(language, &spare.game.results(), spare.game.setup().first_person());
                format!("{} · {so_far}", language.text(Text::AlsoUnfinished))
            });
            Vec::from_iter(names)
        },
    );
    let row = |(index, name): (usize, String)| {
        view! {
            <div class="row" role="group" aria-label=name.clone()>
                <p class="other">{name.clone()}</p>
                <button type="button" on:click=dispatch(SpareAction::Resume(index))>{t(Text::SwitchGame)}</button>
                <button type="button" on:click=dispatch(SpareAction::Discard(index))>{t(Text::Discard)}</button>
            </div>
        }
    };
    move || games.get().into_iter().enumerate().map(row).collect_view()
}
