//! The coach beside a board: its hint, and perfect clears.

use leptos::prelude::*;

use crate::coach::Advice;
use crate::components::board::diagram;
use crate::components::next_piece_preview::Shows;
use crate::components::stage::preview;
use crate::components::widgets::{
    announced, button, group, key_of, line, live_span, progress, row, section, shown_if, sign_button, span, stack,
};
use crate::store::board_cells::{Role, board_cells};
use crate::store::practice::{Clears, ClearsAction, PracticeAction};
use crate::store::{Action, PendingJob, State, Store};
use crate::text::{Text, fill};
use crate::versus::Seat;
use crate::wording::{self, number};

/// How many pieces of the coach's plan are drawn.
const PLAN_STEPS: usize = 3;

/// Keys to press, in order.
pub fn key_list(names: impl Iterator<Item = &'static str>) -> AnyView {
    group("row keys", names.map(|name| span("chip", name)).collect())
}

pub fn hint() -> AnyView {
    let key = |state: &State| {
        let keys = state.shared.hint.iter().flat_map(|advice| &advice.keys).map(|&key| key as usize);
        key_of(&keys.chain([state.shared.awaits(PendingJob::Hint).into()]).collect::<Vec<_>>())
    };
    let content = Store::get().region(key, |state| {
        let text = Store::get().words();
        match &state.shared.hint {
            Some(advice) => advise(text, state, advice),
            None => line("muted", if state.shared.awaits(PendingJob::Hint) { text.thinking } else { "" }),
        }
    });
    announced("status", "hint", vec![content])
}

fn advise(text: &'static Text, state: &State, advice: &Advice) -> AnyView {
    let piece = advice.placement.piece;
    let task = fill(if advice.hold { text.hold_first } else { text.place }, &[&piece.letter()]);
    let mut parts = vec![
        row(vec![preview(Shows::Just(piece)), span("", &task)]),
        key_list(advice.keys.iter().map(|&key| wording::key(text, key))),
    ];
    if let Some(mut matrix) =
        state.game(Seat::Player).map(|game| game.matrix().clone()).filter(|_| !advice.plan.is_empty())
    {
        let mut steps = Vec::new();
        for (&last, &next) in [advice.placement].iter().chain(&advice.plan).zip(&advice.plan).take(PLAN_STEPS) {
            matrix.place(last);
            matrix.clear_full_rows();
            steps.push(diagram(&board_cells(&matrix, &[(Some(next), Role::Active)])));
        }
        parts.push(group("stack plan", vec![span("label", text.plan), group("diagrams", steps)]));
    }
    section(text.hint, parts)
}

fn clears(state: &State) -> Option<&Clears> {
    state.practice().map(|practice| &practice.clears)
}

fn act(action: ClearsAction) -> Action {
    Action::Practice(PracticeAction::Clears(action))
}

pub fn perfect_clears(text: &'static Text) -> AnyView {
    let store = Store::get();
    let bar = |state: &State| match clears(state) {
        Some(Clears::Chance(count)) if count.done < count.total => Some((count.done as usize, count.total as usize)),
        _ => None,
    };
    let steps = row(vec![
        sign_button("‹", text.previous_piece, act(ClearsAction::StepBack)),
        sign_button("›", text.next_piece, act(ClearsAction::StepOn)),
        button(text.next_solution, act(ClearsAction::NextSolution)),
    ]);
    let waiting = stack(vec![
        store.region(
            move |state| bar(state).map_or(0, |(done, _)| done as u64),
            move |state| {
                let (done, total) = bar(state).unwrap_or((0, 1));
                progress(done, total)
            },
        ),
        button(text.cancel, act(ClearsAction::Cancel)),
    ]);
    section(
        text.perfect_clear,
        vec![
            row(vec![
                button(text.find_clears, act(ClearsAction::Find)),
                button(text.chance, act(ClearsAction::Chance)),
            ]),
            line("muted small", text.chance_help),
            announced("status", "", vec![live_span("", store.text(move |state| clears_summary(text, state)))]),
            shown_if(|state| matches!(clears(state), Some(Clears::Found(_))), steps),
            shown_if(|state| state.shared.awaits(PendingJob::PerfectClear), waiting),
        ],
    )
}

fn clears_summary(text: &Text, state: &State) -> String {
    match clears(state) {
        _ if state.shared.awaits(PendingJob::PerfectClear) => text.thinking.to_owned(),
        None | Some(Clears::Unasked) => String::new(),
        Some(Clears::NotFound(is_certain)) => if *is_certain { text.no_clear } else { text.no_clear_found }.to_owned(),
        Some(Clears::Found(found)) => fill(
            text.solution,
            &[&(found.index + 1), &found.all.len(), &(found.step + 1), &found.all[found.index].len()],
        ),
        Some(Clears::Chance(count)) => {
            let (solvable, done) = (u64::from(count.solvable), u64::from(count.done.max(1)));
            let percent = number::decimal((10_000 * solvable + done / 2) / done, 2);
            let doubt =
                if count.undecided > 0 { fill(text.chance_undecided, &[&count.undecided]) } else { String::new() };
            [fill(text.chance_result, &[&percent, &solvable, &done]), doubt].join(" ")
        }
    }
}
