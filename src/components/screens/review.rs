//! The coach's review beside a replay, and the puzzles made from it.

use leptos::prelude::*;
use web_sys::MouseEvent;

use super::{coaching, game_layout};
use crate::coach::Grade;
use crate::components::board::diagram;
use crate::components::widgets::{
    announced, button, group, key_of, line, live_span, nothing, primary, progress, row, span, stack, table, title,
};
use crate::engine::Placement;
use crate::profile::bindings::Command;
use crate::store::board_cells::{Role, board_cells};
use crate::store::practice::{Attempt, PracticeAction, Purpose, Puzzles};
use crate::store::viewer::{Viewer, ViewerAction};
use crate::store::{Action, PendingJob, State, Step, Store};
use crate::text::{Text, fill};
use crate::wording::{self, number};

/// Each grade, and its `data-grade`.
const GRADES: [(Grade, &str); 5] = [
    (Grade::Best, "best"),
    (Grade::Good, "good"),
    (Grade::Inaccuracy, "inaccuracy"),
    (Grade::Mistake, "mistake"),
    (Grade::Blunder, "blunder"),
];

/// How many pieces have been graded, and how many there are.
fn counts(state: &State) -> (usize, usize) {
    state.viewer().map_or((0, 0), |viewer| (viewer.review.verdicts().len(), viewer.timeline.turns().len()))
}

pub fn panel(text: &'static Text) -> AnyView {
    let key = |state: &State| if state.shared.awaits(PendingJob::Review) { 0 } else { key_of(&[counts(state).0]) };
    Store::get().region(key, move |state| match state.viewer() {
        Some(_) if state.shared.awaits(PendingJob::Review) => grading(text),
        Some(viewer) => {
            let (done, total) = counts(state);
            let start = (done < total).then(|| button(text.review, Action::Viewer(ViewerAction::Review)));
            stack(start.into_iter().chain((done > 0).then(|| findings(text, viewer))).collect())
        }
        None => nothing(),
    })
}

fn grading(text: &'static Text) -> AnyView {
    let store = Store::get();
    let place = store.text(move |state| fill(text.reviewing, &[&(counts(state).0 + 1), &counts(state).1]));
    let bar = store.region(|state| counts(state).0 as u64, |state| progress(counts(state).0, counts(state).1));
    stack(vec![live_span("muted", place), bar, button(text.cancel, Action::Viewer(ViewerAction::CancelReview))])
}

fn findings(text: &'static Text, viewer: &Viewer) -> AnyView {
    let (store, review) = (Store::get(), &viewer.review);
    let accuracy = group(
        "figure accuracy",
        vec![span("label", text.accuracy), span("value", &(number::decimal(review.accuracy(), 1) + "%"))],
    );
    let tally =
        GRADES.iter().zip(text.grades).map(|(&(grade, _), name)| (name.to_owned(), review.count(grade).to_string()));
    let on_show = |state: &State| state.viewer().and_then(|viewer| viewer.verdict().and(viewer.turn()));
    let piece = store.region(
        move |state| on_show(state).map_or(0, |turn| turn as u64 + 1),
        move |state| state.viewer().and_then(|viewer| judgement(text, viewer)).unwrap_or_else(nothing),
    );
    let mut parts = vec![graph(text, viewer), announced("status", "judgement", vec![piece])];
    if review.next_mistake(0).is_some() {
        let next = button(text.next_mistake, Action::Viewer(ViewerAction::NextMistake));
        parts.push(row(vec![next, primary(text.practise_mistakes, Action::Go(Step::PractiseMistakes))]));
    }
    parts.insert(0, accuracy);
    parts.push(table(tally.collect()));
    stack(parts)
}

/// A bar for each piece, as tall as the move was accurate.
fn graph(text: &Text, viewer: &Viewer) -> AnyView {
    let (store, verdicts) = (Store::get(), viewer.review.verdicts());
    let count = verdicts.len();
    let bar = |verdict: &Option<crate::coach::Verdict>| {
        let grade = verdict.as_ref().map(|verdict| GRADES[verdict.grade as usize].1.to_owned());
        let height = format!("--accuracy:{}%", verdict.as_ref().map_or(0, |verdict| verdict.accuracy));
        view! { <i data-grade=grade style=height /> }.into_any()
    };
    let go_to_piece = move |event: MouseEvent| {
        if let Some(graph) = event.current_target() {
            let area = wasm_bindgen::JsCast::unchecked_into::<web_sys::Element>(graph).get_bounding_client_rect();
            let turn = ((f64::from(event.client_x()) - area.left()) / area.width() * count as f64) as usize;
            store.dispatch(Action::Viewer(ViewerAction::ShowTurn(turn.min(count - 1))));
        }
    };
    let marker = store.text(move |state| {
        format!("--count:{count};--turn:{}", state.viewer().and_then(Viewer::turn).unwrap_or(count))
    });
    let bars: Vec<AnyView> = verdicts.iter().map(bar).collect();
    view! { <div class="graph" role="img" aria-label=text.review_graph style=marker on:click=go_to_piece>{bars}</div> }
        .into_any()
}

/// The piece on show: its grade, why, and the better move beside the one played.
fn judgement(text: &Text, viewer: &Viewer) -> Option<AnyView> {
    let (verdict, turn) = (viewer.verdict()?, viewer.turn()?);
    let grade = verdict.grade as usize;
    let mut parts = vec![line(
        ["good", "good", "warn", "bad", "bad"][grade],
        &fill(text.piece_number, &[&(turn + 1), &text.grades[grade]]),
    )];
    parts.extend(verdict.reason.map(|reason| line("", &wording::reason(text, reason))));
    if verdict.grade != Grade::Best {
        let side = |label, placement: Placement| {
            let cells = board_cells(viewer.state().player().matrix(), &[(Some(placement), Role::Active)]);
            stack(vec![span("label", label), span("unseen", &wording::placement(text, placement)), diagram(&cells)])
        };
        let played = viewer.timeline.turns()[turn].locked.placement;
        parts.push(group("diagrams", vec![side(text.played, played), side(text.better, verdict.best.placement)]));
    }
    Some(stack(parts))
}

fn puzzle(state: &State) -> Option<&Puzzles> {
    if let Purpose::Puzzles(puzzles) = &state.practice()?.purpose { Some(puzzles) } else { None }
}

pub fn puzzles(text: &'static Text) -> AnyView {
    let store = Store::get();
    let place = store.region(
        |state| puzzle(state).map_or(0, |puzzles| puzzles.index as u64),
        |state| {
            puzzle(state).map_or_else(nothing, |puzzles| {
                title(&fill(text.puzzle, &[&(puzzles.index + 1), &puzzles.turns.len()]))
            })
        },
    );
    let said = |state: &State| match puzzle(state).map(|puzzles| puzzles.attempt) {
        None | Some(Attempt::Open) => text.puzzle_task.to_owned(),
        Some(Attempt::Checking) => text.thinking.to_owned(),
        Some(Attempt::Solved) => text.puzzle_solved.to_owned(),
        Some(Attempt::Missed(reason)) => {
            [text.puzzle_missed, &reason.map(|reason| wording::reason(text, reason)).unwrap_or_default()].join(" ")
        }
    };
    let steps = row(vec![
        button(text.try_again, Action::Run(Command::NewGame)),
        primary(text.next_puzzle, Action::Practice(PracticeAction::NextPuzzle)),
        button(text.back_to_review, Action::Go(Step::BackToReview)),
    ]);
    game_layout(
        "game task",
        vec![place, announced("status", "", vec![live_span("", store.text(said))]), steps, coaching::hint()],
        Vec::new(),
    )
}
