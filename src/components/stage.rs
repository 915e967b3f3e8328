//! The boards, with hold, previews and figures around them.

use leptos::prelude::*;

use super::board::Board;
use super::info_panel::InfoPanel;
use super::next_piece_preview::{NextPiecePreview, Shows};
use super::widgets::{announced, group, key_of, line, live_span, nothing, span, styled};
use crate::engine::{Outcome, Phase};
use crate::store::{State, Status, Store};
use crate::versus::Seat;
use crate::wording;

/// `over` is drawn on top, such as a card.
pub fn stage(over: Vec<AnyView>) -> AnyView {
    let store = Store::get();
    let narration = store.live_text(move |state| {
        if state.shared.profile.settings.narration { wording::narration(store.words(), state) } else { String::new() }
    });
    let mut parts = vec![
        store.region(layout, field),
        store.region(|state| banner(state).map_or(0, |line| line.as_ptr() as u64), show_banner),
    ];
    parts.extend(over);
    view! {
        <div class=store.text(|state| if state.hides_board() { "stage veiled" } else { "stage" }.to_owned())>
            {parts}
            <div class="unseen" aria-live="polite" aria-atomic="true">{narration}</div>
        </div>
    }
    .into_any()
}

/// All that decides which elements the field has.
fn layout(state: &State) -> u64 {
    state.game(Seat::Player).map_or(0, |game| {
        let (rules, has_opponent) = (game.rules(), state.game(Seat::Opponent).is_some());
        key_of(&[
            rules.width.into(),
            rules.height.into(),
            rules.hold.into(),
            rules.goal as usize,
            state.previews_shown(),
            has_opponent.into(),
        ])
    })
}

pub fn preview(shows: Shows) -> AnyView {
    view! { <NextPiecePreview shows /> }.into_any()
}

fn board(seat: Seat) -> AnyView {
    view! { <Board seat /> }.into_any()
}

fn field(state: &State) -> AnyView {
    let Some(rules) = state.game(Seat::Player).map(|game| game.rules()) else { return nothing() };
    let (store, text) = (Store::get(), Store::get().words());
    let mut next = vec![span("label", text.next)];
    next.extend((0..state.previews_shown()).map(|index| preview(Shows::Next(index))));
    let mut parts = vec![
        group(
            if rules.hold { "box hold" } else { "box hold unused" },
            vec![span("label", text.hold), preview(Shows::Hold)],
        ),
        board(Seat::Player),
        group(if next.len() > 1 { "box next" } else { "box next unused" }, next),
        view! { <InfoPanel /> }.into_any(),
    ];
    let has_opponent = state.game(Seat::Opponent).is_some();
    if has_opponent {
        let wins = store.text(|state| {
            state.match_on_show().map(|game| format!("{} – {}", game.wins()[0], game.wins()[1])).unwrap_or_default()
        });
        parts.push(group(
            "opponent",
            vec![live_span("wins", wins), board(Seat::Opponent), span("label", text.opponent)],
        ));
    }
    let size = format!("--columns:{};--rows:{}", rules.width, rules.height);
    styled(if has_opponent { "field versus" } else { "field" }, size, parts)
}

/// A few words across the board while no piece is in play.
fn banner(state: &State) -> Option<&'static str> {
    let (text, game) = (Store::get().words(), state.game(Seat::Player)?);
    let between_rounds = state.match_on_show().is_some_and(|game| game.is_between_rounds());
    match (state.status(), game.outcome()) {
        (status, lost) if status.is_live() && between_rounds => {
            Some(if lost.is_some() { text.round_lost } else { text.round_won })
        }
        (status, _) if status.is_live() && game.phase() == Phase::Countdown => Some(text.get_ready),
        _ if state.practice().is_none() => None,
        (Status::Paused, _) => Some(text.paused),
        (_, Some(Outcome::ToppedOut(cause))) => Some(wording::top_out(text, cause)),
        _ => None,
    }
}

fn show_banner(state: &State) -> AnyView {
    banner(state).map_or_else(nothing, |words| announced("status", "banner", vec![line("", words)]))
}
