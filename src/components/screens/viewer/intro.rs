//! Which match is being watched, how it ended, and what sets it apart.

use std::sync::Arc;

use leptos::prelude::*;

use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::matches::Origin;
use crate::matches::timeline::Timeline;
use crate::profile::records::Record;
use crate::store::{Action, State, Transition, use_store};
use crate::text::{Language, Text};
use crate::wording;

#[component]
pub fn Intro(timeline: Arc<Timeline>, leads_with_race: ReadSignal<bool>) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let (origin, record) = (timeline.origin, Record::of_timeline(&timeline, store.state().own_lane(), 0));
    let heading = if origin == Origin::Fumen {
        format!("{} · {}", t(Text::Review), t(Text::Fumen))
    } else if record.category.is_ranked() {
        format!("{} · {}", t(Text::Replay), t(wording::kind_name(timeline.setup.kind())))
    } else {
        wording::record_name(language, &record)
    };
    let mut details = vec![game_name(language, &timeline.setup)];
    details.extend(wording::record_marks(language, &record).into_iter().map(String::from));
    // Worded only when these change, since a selector runs at every frame.
    let lanes = store.select(|state| (state.lane(), state.own_lane()));
    let watched = timeline.clone();
    let to_beat = Memo::new(move |_| wording::achievement(language, watched.results(), lanes.get().0));
    let summary = move || summary(language, &timeline, lanes.get().1);
    let is_kept = store.select(State::is_match_kept);
    let can_claim = store.select(|state| state.record_to_claim().is_some());
    let is_claimed = move || lanes.with(|&(shown, own)| own == Some(shown)).to_string();
    let is_import = origin.is_import();
    view! {
        <div class="stack intro">
            <h1 tabindex="-1">{heading}</h1>
            <Show when=move || leads_with_race.get()>
                <div class="challenge">
                    <p>
                        <span class="label">{t(Text::ToBeat)}</span>
                        <b class="headline">{to_beat}</b>
                    </p>
                    <button type="button" class="primary" on:click=dispatch(Transition::Race)>{t(Text::Race)}</button>
                </div>
            </Show>
            <div class="row" hidden=origin == Origin::Fumen>
                <p class="muted small summary-line">{summary}</p>
                <Show when=move || is_import && !is_kept.get()>
                    <button type="button" on:click=dispatch(Action::KeepMatch)>{t(Text::Keep)}</button>
                </Show>
                <p role="status" class="good">{move || (is_import && is_kept.get()).then(|| t(Text::Kept))}</p>
                <Show when=move || can_claim.get()>
                    <button type="button" aria-pressed=is_claimed on:click=dispatch(Action::ClaimLane)>
                        {t(Text::ThisWasMe)}
                    </button>
                </Show>
            </div>
            <p class="muted small details" hidden=!origin.is_played_here()>{details.join(" · ")}</p>
        </div>
    }
}

/// The verdict, and then a solo game's figures or each player's result.
fn summary(language: Language, timeline: &Timeline, own: Option<usize>) -> String {
    let results = timeline.results();
    let mut parts = vec![wording::verdict(language, results, own)];
    if let [only] = &results.lanes[..] {
        let score = format!("{} {}", language.text(Text::Score), language.number(only.totals.stats.score));
        parts.extend([language.time(only.totals.time, 3), score, wording::lines(language, only.totals.stats.lines)]);
    }
    parts.extend(
        wording::standings(language, results, own).into_iter().map(|(name, figure)| format!("{name} {figure}")),
    );
    parts.join(" · ")
}
