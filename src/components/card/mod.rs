//! The card over the board when no game is under way: ready, paused, or the result.

mod options;
mod ready;
mod result;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use options::Options;
use ready::Ready;
use result::GameResult;

use super::hooks::{dispatch, t, use_language};
use super::share_box::ShareBox;
use crate::engine::Goal;
use crate::profile::bindings::Command;
use crate::store::screens::play::PlayAction;
use crate::store::{State, Status, Transition, use_store};
use crate::text::Text;

/// An `embedded` game's card leaves out the options, sharing and the coach.
#[component]
pub fn Card(#[prop(optional)] embedded: bool) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let status = store.select(State::status);
    let title = store.select(move |state| language.text(title(state)));
    move || {
        let status = status.get();
        let content = match status {
            Status::Countdown | Status::Playing => return None,
            Status::Ready => EitherOf3::A(view! { <Ready /> }),
            Status::Paused => EitherOf3::B(view! { <Paused embedded /> }),
            Status::Over | Status::Won => EitherOf3::C(view! { <GameResult embedded /> }),
        };
        Some(view! {
            <div class="scrim" />
            <section class="card" tabindex="-1" aria-label=title>
                <h1 tabindex="-1">{title}</h1>
                {content}
                {(!embedded).then(|| view! { <Options folded=status != Status::Ready /> })}
            </section>
        })
    }
}

fn title(state: &State) -> Text {
    let setup = state.play.state().setup();
    match state.status() {
        Status::Ready | Status::Countdown | Status::Playing => Text::ModeName(state.play.request.mode),
        Status::Paused => Text::Paused,
        Status::Over => Text::GameOver,
        Status::Won if setup.bot.is_some() => Text::MatchWon,
        Status::Won if setup.rules.goal == Goal::Seconds => Text::TimeUp,
        Status::Won => Text::Finished,
    }
}

#[component]
fn Paused(embedded: bool) -> impl IntoView {
    // A game that cannot end has no result, so its pause leads to the replay.
    let offers_replay = use_store().select(move |state| {
        let game = state.play.state();
        !embedded && !game.setup().rules.can_end() && game.was_played()
    });
    view! {
        <button type="button" class="primary" on:click=dispatch(Command::Pause)>{t(Text::Continue)}</button>
        <Show when=move || offers_replay.get()>
            <div class="row">
                <ReplayButtons />
            </div>
            <ShareBox />
        </Show>
    }
}

#[component]
fn ReplayButtons() -> impl IntoView {
    view! {
        <button type="button" on:click=dispatch(Transition::Review)>{t(Text::Review)}</button>
        <button type="button" on:click=dispatch(Transition::Watch)>{t(Text::Watch)}</button>
        <button type="button" on:click=dispatch(PlayAction::Share)>{t(Text::Share)}</button>
    }
}
