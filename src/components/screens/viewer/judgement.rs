//! The review of the piece on show: its grade, why, and the better move beside the one played.

use leptos::prelude::*;

use crate::coach::{Grade, Verdict};
use crate::components::diagram::Diagram;
use crate::components::hooks::{t, use_language};
use crate::components::legend::Legend;
use crate::engine::{Matrix, Placement};
use crate::paint::Palette;
use crate::store::board_cells::Role;
use crate::store::screens::viewer::Viewer;
use crate::store::{Picture, State, use_store};
use crate::text::{Phrase, Text};
use crate::wording;

#[derive(Clone, PartialEq)]
struct GradedPiece {
    turn: usize,
    verdict: Verdict,
    played: Placement,
    matrix: Matrix,
}

impl GradedPiece {
    fn of(viewer: &Viewer) -> Option<GradedPiece> {
        Some(GradedPiece {
            verdict: viewer.verdict()?.clone(),
            turn: viewer.turn()?,
            played: viewer.played()?,
            matrix: viewer.state().player().matrix().clone(),
        })
    }
}

#[component]
pub fn Judgement() -> impl IntoView {
    let piece = use_store().select_from(State::viewer, GradedPiece::of);
    view! {
        <div role="status" class="judgement">{move || piece.get().map(|piece| view! { <PieceReview piece /> })}</div>
    }
}

#[component]
fn PieceReview(piece: GradedPiece) -> impl IntoView {
    let language = use_language();
    let GradedPiece { turn, verdict, played, matrix } = piece;
    let class = match verdict.grade {
        Grade::Book | Grade::Best | Grade::Good => "good",
        Grade::Inaccuracy => "warn",
        Grade::Mistake | Grade::Blunder => "bad",
    };
    let grade = Phrase::PieceGrade { piece: language.number(turn + 1), grade: t(Text::Grade(verdict.grade)) };
    let comparison = (verdict.grade != Grade::Best).then(|| {
        let moves = [(played, Role::Ghost), (verdict.best.placement, Role::Hint)];
        let [played_picture, better_picture] =
            Picture::cropped_alike(moves.map(|(placement, role)| Picture::of_board(&matrix, &[(Some(placement), role)])));
        view! {
            <div class="diagrams">
                <MoveDiagram label=Text::Played sample="ghost" placement=played picture=played_picture />
                <MoveDiagram label=Text::Better sample="advised" placement=verdict.best.placement picture=better_picture />
            </div>
        }
    });
    view! {
        <div class="stack">
            <p class=class>{language.phrase(grade)}</p>
            <p>{verdict.reason.map(|reason| wording::reason(language, reason))}</p>
            {comparison}
        </div>
    }
}

/// The move is drawn as the board draws it, so the caption is the legend for both.
#[component]
fn MoveDiagram(label: Text, sample: &'static str, placement: Placement, picture: Picture) -> impl IntoView {
    view! {
        <figure class="stack">
            <figcaption style=format!("--piece:var({})", Palette::property(placement.piece))>
                <Legend entries=vec![(sample, t(label).to_owned())] />
            </figcaption>
            <span class="unseen">{wording::placement(use_language(), placement)}</span>
            <Diagram picture />
        </figure>
    }
}
