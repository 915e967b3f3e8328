//! Watching a replay.

mod graphs;
mod import;
mod judgement;
mod review;
mod transport;

use import::{FilmIntro, SidePicker};
use leptos::prelude::*;
use review::{ReviewButton, ReviewPanel};
use transport::{SeekBar, Transport};

use crate::components::game_name::game_name;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::share_box::ShareBox;
use crate::components::stage::Stage;
use crate::engine::finesse;
use crate::profile::records::Record;
use crate::store::screens::viewer::ViewerAction;
use crate::store::{State, Transition, use_store};
use crate::text::{Phrase, Text};
use crate::versus::{Match, Seat};
use crate::wording;

#[component]
pub fn ViewerScreen() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let keys = store.select(move |state| wording::how_to_watch(language, &state.shared.profile.bindings));
    let faults = store.select_from(State::viewer, |viewer| {
        let game = viewer.footage.last();
        finesse::applies(&game.setup().rules).then_some(game.tally().faults)
    });
    let is_reviewed = store.select_from(State::viewer, |viewer| !viewer.review.marks().is_empty());
    let help = move || {
        let Some(faults) = faults.get() else { return t(Text::ExportHelp).to_owned() };
        let faults = language.phrase(Phrase::FaultMarks { count: language.number(faults) });
        [&faults, t(Text::SentenceSeparator), t(Text::ExportHelp)].concat()
    };
    // Read once, since the replay stays the same for the visit.
    let game = store.state().viewer().filter(|it| it.footage.replay().is_some()).map(|it| it.footage.last().clone());
    let import = store.state().viewer().and_then(|it| it.footage.film()).map(|(film, side)| (film.clone(), side));
    let is_import = import.as_ref().is_some_and(|(film, _)| film.played.kind.is_import());
    let (is_fumen, can_race) = (game.is_none() && import.is_none(), store.state().can_race());
    let room = store.select(|state| state.room.hash());
    let is_duel = store.state().game(Seat::Opponent).is_some();
    // Whoever opens a solo game's link is offered the race first. In a review it is one button among others.
    let is_solo = game.is_some() && can_race;
    let leads_with_race = Signal::derive(move || is_solo && !is_reviewed.get());
    view! {
        <div class="game">
            <Stage />
            <section class="panel">
                {game.map(|game| view! { <Intro game leads_with_race /> })}
                {import.clone().map(|(film, _)| view! { <FilmIntro film /> })}
                {is_fumen.then(|| view! {
                    <h1 class="intro" tabindex="-1">{t(Text::Review)} " · " {t(Text::Fumen)}</h1>
                })}
                {import.filter(|_| is_duel).map(|(film, shown)| view! { <SidePicker film shown /> })}
                {move || room.get().map(|hash| view! { <a class="button" href=hash>{t(Text::BackToRoom)}</a> })}
                <SeekBar />
                <Transport />
                <div class="row actions">
                    <ReviewButton />
                    <Show when=move || can_race && !leads_with_race.get()>
                        <button type="button" on:click=dispatch(Transition::Race)>{t(Text::Race)}</button>
                    </Show>
                    <button type="button" on:click=dispatch(Transition::TakeOver)>{t(Text::TakeOver)}</button>
                    <button type="button" hidden=is_import on:click=dispatch(ViewerAction::Share)>
                        {t(Text::Share)}
                    </button>
                    <button type="button" on:click=dispatch(ViewerAction::ExportFumen)>{t(Text::Export)}</button>
                </div>
                <ShareBox />
                <details class="help muted small">
                    <summary>{t(Text::ReplayHelp)}</summary>
                    <p class="for-keyboard">{keys}</p>
                    <p>{help}</p>
                </details>
                // Last, because its height changes from piece to piece.
                <ReviewPanel />
            </section>
        </div>
    }
}

/// Which game this is, how it ended, and what sets it apart.
#[component]
fn Intro(game: Match, leads_with_race: Signal<bool>) -> impl IntoView {
    let language = use_language();
    let (setup, record) = (game.setup(), Record::summary(&game));
    let outcome = match (setup.bot, game.outcome()) {
        (None, _) => t(wording::outcome(&game)).to_owned(),
        (Some(_), None) => format!("{} {}", t(Text::NotFinished), wording::wins(language, game.wins())),
        (Some(_), Some(_)) => {
            format!("{} {}", t(if record.won { Text::Won } else { Text::Lost }), wording::wins(language, game.wins()))
        }
    };
    let score = format!("{} {}", t(Text::Score), language.number(record.score));
    let figures = [language.time(record.time, 3), score, wording::lines(language, record.lines)];
    let achievement = wording::achievement(language, &game);
    let mut details = vec![game_name(language, setup)];
    details.extend(wording::record_marks(language, &record).into_iter().map(String::from));
    view! {
        <div class="stack intro">
            <h1 tabindex="-1">{t(Text::Replay)} " · " {t(wording::kind_name(record.category.kind()))}</h1>
            <Show when=move || leads_with_race.get()>
                <div class="challenge">
                    <p>
                        <span class="label">{t(Text::ToBeat)}</span>
                        <b class="headline">{achievement.clone()}</b>
                    </p>
                    <button type="button" class="primary" on:click=dispatch(Transition::Race)>{t(Text::Race)}</button>
                </div>
            </Show>
            <p class="muted small">
                <span class:good=record.won>{outcome}</span>
                " · "
                <span>{figures.join(" · ")}</span>
            </p>
            <p class="muted small details">{details.join(" · ")}</p>
        </div>
    }
}
