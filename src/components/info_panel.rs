//! The game's figures, and the name of the last special clear.

use leptos::prelude::*;

use crate::engine::Game;
use crate::store::Store;
use crate::text;

#[component]
pub fn InfoPanel() -> impl IntoView {
    let store = Store::get();
    let figure = |name: &'static str, label: &'static str, value: fn(&Game) -> u64, show: fn(u64) -> String| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd data-stat=name data-value=store.live_text(move |state| value(&state.game).to_string())>
                    {store.live_text(move |state| show(value(&state.game)))}
                </dd>
            </div>
        }
    };
    let callout = store.region(
        |state| state.game.stats().pieces.into(),
        |state| {
            let names = state.last_lock.map(|locked| text::clear(locked.clear)).unwrap_or_default();
            names.into_iter().map(|name| view! { <p>{name}</p> }).collect_view().into_any()
        },
    );
    view! {
        <div class="callout">{callout}</div>
        <dl class="figures">
            {figure("score", "Score", |game| game.stats().score, |n| n.to_string())}
            {figure("level", "Level", |game| game.level().into(), |n| n.to_string())}
            {figure("lines", "Lines", |game| game.stats().lines.into(), |n| n.to_string())}
            {figure("pieces", "Pieces", |game| game.stats().pieces.into(), |n| n.to_string())}
            {figure("time", "Time", |game| game.time().into(), |ms| format!("{}:{:02}", ms / 60_000, ms / 1000 % 60))}
        </dl>
    }
}
