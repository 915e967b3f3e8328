//! What players of Classic watch.

use engine::Steering;
use engine::matches::{Figures, LaneId};
use leptos::prelude::*;

use super::hooks::{t, use_language};
use crate::i18n::Text;
use crate::store::use_store;

/// This many pieces with no I are commonly called a drought.
const DROUGHT: u32 = 13;

#[component]
pub fn ClassicFigures(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let stats = store.select(move |state| state.game_in(lane).map(|game| *game.stats()).unwrap_or_default());
    let quad_share = Memo::new(move |_| Figures { stats: stats.get(), ..Figures::default() }.quad_share());
    let drought = Memo::new(move |_| stats.read().drought);
    let burnt = Memo::new(move |_| stats.read().burnt());
    let transition = Memo::new(move |_| stats.read().transition_score);
    let charge = store.select(move |state| Some(state.game_in(lane)?.steering()?.charge()));
    let charge_value = move || charge.get().unwrap_or(0);
    view! {
        <dl class="rates classic-figures gives-way">
            <Figure short=Text::ShortQuadShare name=Text::QuadShare>
                <dd data-stat="quad-share" data-value=move || (100.0 * quad_share.get()).round()>
                    {move || language.percent(quad_share.get(), 0).to_string()}
                </dd>
            </Figure>
            <Figure short=Text::ShortDrought name=Text::Drought>
                <dd class:bad=move || { drought.get() >= DROUGHT } data-stat="drought" data-value=drought>
                    {move || language.number(drought.get()).to_string()}
                </dd>
            </Figure>
            <Figure short=Text::ShortBurnt name=Text::Burnt>
                <dd data-stat="burnt" data-value=burnt>{move || language.number(burnt.get()).to_string()}</dd>
            </Figure>
            <Figure short=Text::ShortTransition name=Text::Transition>
                <dd data-stat="transition" data-value=transition>
                    {move || transition.get().map_or("–".to_owned(), |score| language.number(score).to_string())}
                </dd>
            </Figure>
            <Show when=move || charge.read().is_some()>
                <Figure short=Text::ShortDasCharge name=Text::DasCharge>
                    <dd
                        class="charge"
                        class:charged=move || { charge_value() >= Steering::CHARGE_AFTER_REPEAT }
                        style=move || format!("--charge:calc({} / {})", charge_value(), Steering::FULL_CHARGE)
                        data-stat="das"
                        data-value=charge_value
                    >
                        {charge_value}
                    </dd>
                </Figure>
            </Show>
        </dl>
    }
}

/// There is room beside the board only for a `short` name.
#[component]
fn Figure(short: Text, name: Text, children: Children) -> impl IntoView {
    view! {
        <div class="figure">
            <dt class="label" title=t(name)>
                <span aria-hidden="true">{t(short)}</span>
                <span class="unseen">{t(name)}</span>
            </dt>
            {children()}
        </div>
    }
}
