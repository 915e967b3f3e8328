//! Which match is being watched, how it ended, and what sets it apart.

use std::sync::Arc;

use engine::matches::Origin;
use engine::matches::timeline::{Timeline, Viewpoint};
use leptos::prelude::*;

use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Language, Text, format};
use crate::profile::records::Record;
use crate::screens::ScreenChange;
use crate::screens::analysis::viewer::{Viewer, ViewerAction};
use crate::store::use_store;

#[component]
pub fn Intro(timeline: Arc<Timeline>, leads_with_race: ReadSignal<bool>) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let origin = timeline.origin;
    let record = Record::of_timeline(&timeline, store.state().own_lane(), 0);
    let heading = if origin == Origin::Fumen {
        format!("{} · {}", t(Text::Review), t(Text::Fumen))
    } else if record.category.is_ranked() {
        format!("{} · {}", t(Text::Replay), t(format::kind_name(timeline.setup.kind())))
    } else {
        format::record_name(language, &record)
    };
    let mut details = vec![game_name(language, &timeline.setup)];
    details.extend(format::record_marks(language, &record).into_iter().map(String::from));
    // Worded only when these change, since a selector runs at every frame.
    let lanes = store.select(|state| (state.lane(), state.own_lane()));
    let watched = timeline.clone();
    let to_beat = Memo::new(move |_| format::achievement(language, watched.results(), lanes.get().0));
    let viewpoint = store.select_from(|viewer: &Viewer| viewer.viewpoint);
    let summary = move || summary(language, &timeline, viewpoint.get(), lanes.get().1);
    let is_kept = store.select(|state| state.screen::<Viewer>().is_some_and(|viewer| viewer.is_kept(&state.shared)));
    let can_claim =
        store.select(|state| state.screen::<Viewer>().is_some_and(|viewer| viewer.can_claim(&state.shared)));
    let is_claimed = move || lanes.with(|&(shown, own)| own == Some(shown)).to_string();
    view! {
        <div class="stack intro">
            <h1 tabindex="-1">{heading}</h1>
            <Show when=move || leads_with_race.get()>
                <div class="challenge">
                    <p>
                        <span class="label">{t(Text::ToBeat)}</span>
                        <b class="headline">{to_beat}</b>
                    </p>
                    <button type="button" class="primary" on:click=dispatch(ScreenChange::Race)>{t(Text::Race)}</button>
                </div>
            </Show>
            <div class="row" hidden=origin == Origin::Fumen>
                <p class="muted small">{summary}</p>
                <p role="status" class="good">{move || is_kept.get().then(|| t(Text::Kept))}</p>
                <Show when=move || can_claim.get()>
                    <button type="button" aria-pressed=is_claimed on:click=dispatch(ViewerAction::ClaimLane)>
                        {t(Text::ThisWasMe)}
                    </button>
                </Show>
            </div>
            <p class="muted small details" hidden=!origin.is_played_here()>{details.join(" · ")}</p>
        </div>
    }
}

/// The verdict, and then a solo game's figures or each player's result.
fn summary(language: Language, timeline: &Timeline, viewpoint: Viewpoint, own: Option<usize>) -> String {
    let results = timeline.results();
    let mut parts = Vec::new();
    // The verdict is of the last round, and a capture's other rounds are games of their own.
    if results.lanes.len() > 1 || results.rounds == 1 {
        parts.push(format::verdict(language, results, own));
    }
    if results.lanes.len() == 1
        && let Some(track) = timeline.track(viewpoint)
    {
        let game = &track.last().game;
        let score = format!("{} {}", language.text(Text::Score), language.number(game.stats().score));
        parts.extend([language.time(game.time(), 3), score, format::lines(language, game.stats().lines)]);
    }
    parts
        .extend(format::standings(language, results, own).into_iter().map(|(name, figure)| format!("{name} {figure}")));
    parts.join(" · ")
}
