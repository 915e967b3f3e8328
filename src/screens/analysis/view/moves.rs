//! The moves that the player has tried: the latest one's grade, their tree, and a game's variations.

use coach::practice::{Fork, TriedMove};
use leptos::prelude::*;

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Section;
use crate::i18n::{Language, Phrase, Text, format};
use crate::screens::analysis::practice::{Practice, PracticeAction};
use crate::screens::analysis::viewer::Viewer;
use crate::screens::analysis::viewer::view::GradeLine;
use crate::screens::analysis::{Analysis, AnalysisAction, Branch};
use crate::store::use_store;

/// How many moves are listed on either side of the one on show, and of a variation that is not.
const REACH: usize = 10;
const FIRST_MOVES: usize = 5;

/// Upright, it stands over the board while the tools are closed.
#[component]
pub fn LastMove() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let is_on = store.select(|state| state.settings().ranks_moves);
    let has_game = store.select(|state| state.screen::<Viewer>().is_some());
    let has_moved = store.select_from(|practice: &Practice| practice.board.sandbox.moves().next_back().is_some());
    let graded = store.select_from(|practice: &Practice| {
        let tried = practice.board.sandbox.moves().next_back()?;
        Some((tried.number as usize, practice.board.sandbox.verdict(tried.id)?.clone()))
    });
    let judgement = move || {
        let (number, verdict) = graded.get().filter(|_| is_on.get())?;
        Some(view! {
            <GradeLine number grade=verdict.grade opener=None reason=verdict.reason />
            <p class="muted small">{format::line_comparison(language, &verdict)}</p>
        })
    };
    view! {
        <div class="last-move" hidden=move || !is_on.get() && !has_game.get()>
            <div class="judgement" tabindex="0" role="group" aria-label=t(Text::YourMoves)>
                <div role="status">{judgement}</div>
                <p class="muted" hidden=move || has_moved.get() || !is_on.get()>{t(Text::MakeAMove)}</p>
            </div>
            <Show when=move || has_game.get()>
                <button type="button" on:click=dispatch(AnalysisAction::BackToGame)>{t(Text::LeaveVariation)}</button>
            </Show>
        </div>
    }
}

/// The line on show, with the other moves that were tried under each of its own.
#[component]
pub fn MoveTree() -> impl IntoView {
    let forks = use_store().select_from(|practice: &Practice| practice.board.sandbox.forks(REACH));
    let key = |fork: &Fork| (fork.taken.id, fork.taken.grade.map(|grade| grade as u8), fork.others.len());
    let column = |Fork { taken, others }: Fork| {
        let moves = [taken].into_iter().chain(others);
        view! { <li>{moves.map(|tried| view! { <MoveButton tried /> }).collect_view()}</li> }
    };
    view! {
        <ol class="move-tree" aria-label=t(Text::YourMoves) hidden=move || forks.read().is_empty()>
            <For each=move || forks.get() key=key children=column />
        </ol>
    }
}

#[component]
fn MoveButton(tried: TriedMove) -> impl IntoView {
    let language = use_language();
    let is_current = use_store().select_from(move |practice: &Practice| practice.board.sandbox.moment_id() == tried.id);
    let grade = tried.grade.map(|grade| language.text(Text::Grade(grade)).to_owned());
    let name = language.list(
        [short_name(language, &tried), format::placement(language, tried.played.placement)].into_iter().chain(grade),
    );
    view! {
        <button
            type="button"
            class=tried.grade.map(|grade| format!("graded-{}", grade.name()))
            aria-label=name.clone()
            title=name
            aria-pressed=move || is_current.get().to_string()
            on:click=dispatch(PracticeAction::GoTo(tried.id))
        >
            {short_name(language, &tried)}
        </button>
    }
}

/// Its number and its piece, with chess's marks for an error.
fn short_name(language: Language, tried: &TriedMove) -> String {
    let mark = match tried.grade {
        Some(coach::Grade::Inaccuracy) => "?!",
        Some(coach::Grade::Mistake) => "?",
        Some(coach::Grade::Blunder) => "??",
        _ => "",
    };
    format!("{} {}{mark}", language.number(tried.number), tried.played.placement.piece.letter())
}

#[component]
pub fn VariationList() -> impl IntoView {
    let language = use_language();
    let listed = use_store().select(|state| {
        let viewpoint = state.screen::<Viewer>()?.viewpoint();
        Some(state.screen::<Analysis>()?.variations.listed(viewpoint, FIRST_MOVES)).filter(|all| !all.is_empty())
    });
    let button = move |(branch, moves): (Branch, Vec<TriedMove>)| {
        let letters: String = moves.iter().map(|tried| tried.played.placement.piece.letter()).collect();
        view! {
            <button type="button" on:click=dispatch(AnalysisAction::OpenVariation(branch))>
                {language.phrase(Phrase::FromPiece { piece: language.number(branch.turn + 1) })} {(!letters.is_empty()).then(|| format!(" · {letters}"))}
            </button>
        }
    };
    move || {
        let buttons = listed.get()?.into_iter().map(button).collect_view();
        Some(view! {
            <Section title=t(Text::Variations)>
                <div class="row">{buttons}</div>
            </Section>
        })
    }
}
