//! Mounting afresh.

use leptos::either::Either;
use leptos::prelude::*;

/// Its children, with new elements whenever `key` changes. That restarts their animations, and has them read out again.
#[component]
pub fn Keyed<K, V>(key: ReadSignal<K>, children: impl Fn(K) -> V + Send + 'static) -> impl IntoView
where
    K: Clone + Send + Sync + 'static,
    V: IntoView + 'static,
{
    afresh(Box::new(move || {
        let key = key.get();
        untrack(|| children(key).into_any())
    }))
}

/// Leptos keeps the elements of a view whose type is unchanged, so the two sides take turns. `<For>` would do as well,
/// but is more for the game to download before it starts.
fn afresh(view: Box<dyn Fn() -> AnyView + Send>) -> impl IntoView {
    let mut is_left = false;
    move || {
        is_left = !is_left;
        if is_left { Either::Left(view()) } else { Either::Right(view()) }
    }
}
