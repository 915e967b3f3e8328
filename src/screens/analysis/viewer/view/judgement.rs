//! The piece on show: its grade and why, the better move with its keys and what follows, and its finesse.

use coach::openers::OpenerId;
use coach::review::Mark;
use coach::{Grade, Reason, Verdict};
use engine::{Key, Locked, Matrix, Placement, finesse};
use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::hint::Continuation;
use crate::components::hooks::{t, use_language};
use crate::components::key_list::KeyList;
use crate::components::legend::Legend;
use crate::i18n::{Phrase, Text, format};
use crate::paint::Palette;
use crate::screens::analysis::viewer::Viewer;
use crate::store::board_cells::Role;
use crate::store::{Picture, use_store};

#[derive(Clone, PartialEq)]
struct GradedPiece {
    turn: usize,
    mark: Mark,
    opener: Option<OpenerId>,
    played: Placement,
    verdict: Option<Verdict>,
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
            verdict: viewer.verdict(turn).filter(|_| mark.grade > Grade::Best).cloned(),
            matrix: viewer.shown_game().matrix().clone(),
        })
    }
}

#[component]
pub fn Judgement() -> impl IntoView {
    let piece = use_store().select_from(GradedPiece::of);
    let judgement = move || {
        let GradedPiece { turn, mark, opener, .. } = piece.get()?;
        Some(view! { <GradeLine number=turn + 1 grade=mark.grade opener reason=mark.reason /> })
    };
    view! {
        <div role="status" class="judgement">{judgement}</div>
    }
}

#[component]
pub fn GradeLine(number: usize, grade: Grade, opener: Option<OpenerId>, reason: Option<Reason>) -> impl IntoView {
    let language = use_language();
    let class = match grade {
        Grade::Book | Grade::Best | Grade::Good => "good",
        Grade::Inaccuracy => "warn",
        Grade::Mistake | Grade::Blunder => "bad",
    };
    let grade = format::grade(language, grade, opener);
    view! {
        <p>
            <span class=class>{language.phrase(Phrase::PieceGrade { piece: language.number(number), grade: &grade })}</span>
            " "
            <span>{reason.map(|reason| format::reason(language, reason))}</span>
        </p>
    }
}

/// The better move beside the one that was played, its keys, and the pieces that it prepares for.
#[component]
pub fn BetterLine() -> impl IntoView {
    let language = use_language();
    let piece = use_store().select_from(GradedPiece::of);
    move || {
        let GradedPiece { played, verdict, matrix, .. } = piece.get()?;
        let comparison = format::line_comparison(language, verdict.as_ref()?);
        let better = verdict?.best;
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
                <p role="status" class="comparison">{comparison}</p>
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
