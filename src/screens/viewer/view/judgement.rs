//! The piece on show: its grade and why, the better move with its keys and what follows, and its finesse.

use coach::openers::OpenerId;
use coach::review::Mark;
use coach::{Advice, Grade};
use engine::{Key, Locked, Matrix, Placement, finesse};
use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::hint::Continuation;
use crate::components::hooks::{t, use_language};
use crate::components::key_list::KeyList;
use crate::components::legend::Legend;
use crate::i18n::{Phrase, Text, format};
use crate::paint::Palette;
use crate::screens::viewer::Viewer;
use crate::store::board_cells::Role;
use crate::store::{Picture, use_store};

#[derive(Clone, PartialEq)]
struct GradedPiece {
    turn: usize,
    mark: Mark,
    opener: Option<OpenerId>,
    played: Placement,
    better: Option<Advice>,
    matrix: Matrix,
}

impl GradedPiece {
    fn of(viewer: &Viewer) -> Option<GradedPiece> {
        let (turn, played) = viewer.stopped_on()?;
        let mark = viewer.review.mark(turn)?;
        Some(GradedPiece {
            turn,
            mark,
            opener: viewer.review.opener(turn),
            played: played.locked.placement,
            better: if mark.grade > Grade::Best {
                viewer.verdict(turn).map(|verdict| verdict.best.clone())
            } else {
                None
            },
            matrix: viewer.shown_game().matrix().clone(),
        })
    }
}

#[component]
pub fn Judgement() -> impl IntoView {
    let piece = use_store().select_from(GradedPiece::of);
    view! {
        <div role="status" class="judgement">{move || piece.get().map(|piece| view! { <PieceReview piece /> })}</div>
    }
}

#[component]
fn PieceReview(piece: GradedPiece) -> impl IntoView {
    let language = use_language();
    let GradedPiece { turn, mark, opener, .. } = piece;
    let class = match mark.grade {
        Grade::Book | Grade::Best | Grade::Good => "good",
        Grade::Inaccuracy => "warn",
        Grade::Mistake | Grade::Blunder => "bad",
    };
    let grade = format::grade(language, mark.grade, opener);
    view! {
        <p>
            <span class=class>{language.phrase(Phrase::PieceGrade { piece: language.number(turn + 1), grade: &grade })}</span>
            " "
            <span>{mark.reason.map(|reason| format::reason(language, reason))}</span>
        </p>
    }
}

/// The better move beside the one that was played, its keys, and the pieces that it prepares for.
#[component]
pub fn BetterLine() -> impl IntoView {
    let piece = use_store().select_from(GradedPiece::of);
    move || {
        let GradedPiece { played, better, matrix, .. } = piece.get()?;
        let better = better?;
        let plan = Picture::of_continuation(&matrix, &better);
        let moves = [(played, Role::Ghost), (better.placement, Role::Hint)];
        let [played_picture, better_picture] =
            Picture::cropped_alike(moves.map(|(at, role)| Picture::of_board(&matrix, &[(Some(at), role)])));
        Some(view! {
            <div role="status" class="diagrams">
                <MoveDiagram label=Text::Played sample="ghost" placement=played picture=played_picture />
                <MoveDiagram label=Text::Better sample="advised" placement=better.placement picture=better_picture />
            </div>
            <div class="stack better-line">
                <span class="label">{t(Text::Better)}</span>
                <KeyList keys=better.keys />
                <Continuation plan />
            </div>
        })
    }
}

/// It needs no review.
#[component]
pub fn FinesseFault() -> impl IntoView {
    let language = use_language();
    let fault = use_store().select_from(|viewer: &Viewer| {
        viewer.stopped_on().filter(|(_, turn)| turn.is_fault).map(|(_, turn)| turn.locked)
    });
    move || {
        let Locked { placement, presses, .. } = fault.get()?;
        let keys = finesse::shortest(placement);
        let words = Phrase::FinesseFault { presses: language.number(presses), fewest: language.number(keys.len()) };
        Some(view! {
            <div class="stack fault">
                <p class="warn">{language.phrase(words)}</p>
                <KeyList keys=[keys, vec![Key::Drop]].concat() />
            </div>
        })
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
            <span class="unseen">{format::placement(use_language(), placement)}</span>
            <Diagram picture />
        </figure>
    }
}
