//! The player's figures, on both sides of the board.

use engine::matches::{Contest, Figures, LaneId};
use engine::{Game, Goal, Mode};
use leptos::prelude::*;

use super::hooks::{t, use_language, use_steady_figures};
use crate::i18n::{Text, format};
use crate::store::{State, use_store};

/// The figures that a lane is played for. Where they do not all fit, the last ones give way.
#[component]
pub fn InfoPanel(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let is_timed = store.select(State::is_timed);
    let is_race =
        store.select(|state| state.mode_on_show().is_some_and(|mode| mode.is_race() || mode == Mode::Survival));
    let is_scored = store.select(|state| state.contest() != Some(Contest::Versus));
    let is_pair = store.state().is_pair();
    view! {
        <dl class="figures gives-way" class:race=is_race hidden=store.state().is_task()>
            <Show when=move || is_pair fallback=Lead>
                <Wins lane />
            </Show>
            <Count lane name="score" label=Text::Score read=|figures| figures.stats.score shown=is_scored.into() />
            <Best />
            <Count lane name="level" label=Text::Level read=|figures| figures.level.into() shown=is_scored.into() />
            <Lines lane />
            <Clock lane shown=is_timed />
        </dl>
    }
}

/// Of two players on one device, only the first has the `data-stat`s, so that each names one element.
fn stat(name: &'static str, lane: LaneId) -> Option<&'static str> {
    (use_store().state().lane() == lane).then_some(name)
}

#[component]
fn Wins(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let wins = store.select(move |state| state.wins(lane));
    view! {
        <div class="figure lead">
            <dt class="label">{format::lane_name(language, &store.state(), lane)}</dt>
            <dd class="value">{move || language.number(wins.get()).to_string()}</dd>
        </div>
    }
}

/// The figures that Settings turns on.
#[component]
pub fn ExtraFigures(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let settings = store.select(|state| *state.settings());
    let is_timed = store.select(State::is_timed);
    view! {
        <dl class="rates extra gives-way" hidden=store.state().is_task()>
            <Split />
            <Rate
                lane
                label=Text::PiecesPerSecond
                read=Figures::pieces_per_second
                shown=Signal::derive(move || is_timed.get() && settings.read().show_pps)
            />
            <Count
                lane
                name="pieces"
                label=Text::Pieces
                read=|figures| figures.stats.pieces.into()
                shown=Signal::derive(move || settings.read().show_pieces)
            />
            <Rate
                lane
                label=Text::KeysPerPiece
                read=Figures::keys_per_piece
                shown=Signal::derive(move || is_timed.get() && settings.read().show_kpp)
            />
            <Count
                lane
                name="attack"
                label=Text::Attack
                read=|figures| figures.stats.attack.into()
                shown=Signal::derive(move || settings.read().show_apm)
            />
            <Rate
                lane
                label=Text::AttackPerMinute
                read=Figures::attack_per_minute
                shown=Signal::derive(move || is_timed.get() && settings.read().show_apm)
            />
            <Count
                lane
                name="faults"
                label=Text::Faults
                read=|figures| figures.faults.into()
                shown=Signal::derive(move || settings.read().show_faults)
            />
        </dl>
    }
}

/// A whole number. docs/programmers/page.md promises that its `data-stat` is there even while it is hidden.
#[component]
fn Count(
    lane: LaneId,
    name: &'static str,
    label: Text,
    read: fn(&Figures) -> u64,
    shown: Signal<bool>,
) -> impl IntoView {
    let language = use_language();
    let value = use_store().select(move |state| read(&state.figures_of(lane)));
    let text = Memo::new(move |_| language.number(value.get()).to_string());
    view! {
        <div class="figure" style=move || fitting(&text.read()) hidden=move || !shown.get()>
            <dt class="label">{t(label)}</dt>
            <dd class="value" data-stat=stat(name, lane) data-value=value>{text}</dd>
        </div>
    }
}

/// The style that sets a long figure smaller, to fit beside the board. Punctuation is half as wide as a digit.
pub fn fitting(figure: &str) -> String {
    let halves: usize = figure.chars().map(|letter| if matches!(letter, ',' | '.' | ':' | '/') { 1 } else { 2 }).sum();
    format!("--halves:{}", halves.max(8))
}

/// The personal best that the game on show is up against.
#[component]
fn Best() -> impl IntoView {
    let language = use_language();
    let best = use_store().select(|state| {
        if !state.is_play_screen() || state.contest() == Some(Contest::Versus) {
            return None;
        }
        let best = state.play.best(&state.shared)?;
        Some((best.category, best.result()?))
    });
    move || {
        let (category, best) = best.get()?;
        let text = format::result(language, category, best);
        Some(view! {
            <div class="figure to-beat" style=fitting(&text)>
                <dt class="label">{t(Text::Best)}</dt>
                <dd class="value">{text.clone()}</dd>
            </div>
        })
    }
}

#[component]
fn Rate(lane: LaneId, label: Text, read: fn(&Figures) -> f64, shown: Signal<bool>) -> impl IntoView {
    let language = use_language();
    let figures = use_steady_figures(lane);
    let rate = move || language.decimal(read(&figures.read()), 2).to_string();
    view! {
        <Show when=move || shown.get()>
            <div class="figure">
                <dt class="label">{t(label)}</dt>
                <dd class="value">{rate}</dd>
            </div>
        </Show>
    }
}

/// Lines cleared or rows dug, out of the goal if there is one.
#[component]
fn Lines(lane: LaneId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let lines = store.select(move |state| state.figures_of(lane).stats.lines);
    let progress = store.select(move |state| {
        let stats = state.figures_of(lane).stats;
        match state.game_in(lane).map(|game| (game.rules().goal, game.rules().target)) {
            Some((Goal::Lines, target)) => (Text::Lines, stats.lines, Some(target)),
            // Practice's cheese has no end to count towards.
            Some((Goal::Garbage, target)) => (Text::Dug, stats.dug, state.is_timed().then_some(target)),
            Some((Goal::None | Goal::Seconds, _)) | None => (Text::Lines, stats.lines, None),
        }
    });
    let text = Memo::new(move |_| match progress.get() {
        (_, done, Some(target)) => format!("{}/{}", language.number(done), language.number(target)),
        (_, done, None) => language.number(done).to_string(),
    });
    view! {
        <div class="figure lines" style=move || fitting(&text.read())>
            <dt class="label">{move || language.text(progress.get().0)}</dt>
            <dd class="value" data-stat=stat("lines", lane) data-value=lines>{text}</dd>
        </div>
    }
}

#[component]
fn Clock(lane: LaneId, shown: ReadSignal<bool>) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let time = store.select(move |state| state.figures_of(lane).time);
    let reading = store.select(move |state| clock_reading(state, lane));
    let text = Memo::new(move |_| reading.with(|&(ms, places)| language.time(ms, places)));
    let style = Memo::new(move |_| fitting(&text.read()));
    view! {
        <div class="figure clock" style=style hidden=move || !shown.get()>
            <dt class="label">{t(Text::Time)}</dt>
            <dd class="value" data-stat=stat("time", lane) data-value=time>{text}</dd>
        </div>
    }
}

/// The time to show, and its decimal places. A race shows tenths as it runs and milliseconds once it
/// has stopped. A timed game counts down.
fn clock_reading(state: &State, lane: LaneId) -> (u32, u8) {
    let time = state.figures_of(lane).time;
    let is_race = state.mode_on_show().is_some_and(Mode::is_race);
    match state.game_in(lane).and_then(Game::time_to_go) {
        Some(left) => (left.next_multiple_of(1000), 0),
        None if is_race && state.is_running() && !state.is_out(lane) => (time / 100 * 100, 1),
        None if is_race => (time, 3),
        None => (time / 1000 * 1000, 0),
    }
}

/// A race's latest split, against the personal best's.
#[component]
fn Split() -> impl IntoView {
    let language = use_language();
    let split = use_store().select(|state| {
        if !state.is_play_screen() {
            return None;
        }
        state.play.splits(&state.shared).into_iter().rev().find_map(|(ours, best)| Some((ours, best?)))
    });
    move || {
        split.get().map(|(ours, best)| {
            view! {
                <div class="figure">
                    <dt class="label">{t(Text::Split)}</dt>
                    <dd class=if ours < best { "value good" } else { "value bad" }>{language.time_gap(ours, best)}</dd>
                </div>
            }
        })
    }
}

/// In a race, how far the player is ahead of the best of the others.
#[component]
fn Lead() -> impl IntoView {
    let language = use_language();
    let lead = use_store().select(State::lead);
    let value = move || lead.get().unwrap_or(0);
    view! {
        <Show when=move || lead.read().is_some()>
            <div class="figure lead" style=move || fitting(&format::lead(language, value()))>
                <dt class="label">{t(Text::Lead)}</dt>
                <dd class="value" class:good=move || { value() > 0 } class:bad=move || { value() < 0 } data-lead=value>
                    {move || format::lead(language, value())}
                </dd>
            </div>
        </Show>
    }
}
