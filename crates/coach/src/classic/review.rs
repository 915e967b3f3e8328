//! Grades a placement against the search for quads.

use engine::Placement;

use super::eval::count_position;
use super::search::{LOSS, Line, Search};
use super::weights::Feature::*;
use super::weights::{FEATURES, Feature};
use super::{Choices, HINT, Pace};
use crate::grading::Loss;
use crate::{Prospect, Reason, Situation, Verdict};

pub fn grade(situation: &Situation, pace: &Pace, played: Placement) -> Option<Verdict> {
    let choices = Choices::of(situation, pace);
    let search = &choices.search;
    let is_to_hand = played.piece == situation.active.piece || situation.can_hold;
    // The player may have been quicker than the coach assumes, so the move need not be among its choices.
    let known = choices.openings().find(|line| line.moves[0].is_some_and(|to| to.covers_same_cells(played)));
    let played = (is_to_hand && search.root.board.fits(played))
        .then(|| known.unwrap_or_else(|| search.extended(&search.root, played, None)))?;
    let best = search.best(choices.openings().collect(), HINT)?;
    let better = choices.openings().find(|line| line.moves[0] == best.moves[0])?;
    // Both moves get the same effort, so that the wider search does not count against the player.
    let own = search.best(vec![played], HINT)?;
    let rival = search.best(vec![better], HINT)?;
    let loss = (rival.value - own.value).clamp(0, LOSS / 10);
    let own_advice = if loss == 0 { choices.advice(&own) } else { None };
    let advice = own_advice.or_else(|| choices.advice(&best))?;
    let is_lost = best.value < -LOSS / 2;
    let verdict = Verdict::flawless(situation, advice, &if loss == 0 { own } else { best }.moves(), is_lost);
    let loss = if is_lost { Loss::NONE } else { Loss::of(loss, situation) };
    Some(verdict.after(loss, Prospect::of(situation, &own.moves()), Some(reason(search, &played, &better))))
}

/// The first that applies, from the gravest and most particular.
fn reason(search: &Search, played: &Line, better: &Line) -> Reason {
    let [before, ours, theirs] = [&search.root, played, better].map(|line| {
        let mut counts = [0; FEATURES];
        count_position(line.board, &search.ceilings, &mut |feature, count| counts[feature as usize] += count);
        move |features: &[Feature]| features.iter().map(|&feature| counts[feature as usize]).sum::<i32>()
    });
    let raised = |features: &[Feature]| ours(features) > before(features).max(theirs(features));
    let surface = &[DownThree, DownTwo, UpTwo, UpThree, Cliffs, Notches, Shafts];
    let charges = [
        (better.lines == 4 && played.lines < 4, Reason::MissedQuad),
        (raised(&[Holes, Overhangs]), Reason::MakesHole),
        (raised(&[CoveredWell]) || raised(&[WellCells]), Reason::BlocksWell),
        (raised(&[CoverRows]), Reason::CoversHole),
        (raised(&[LeftCutOff, RightCutOff]), Reason::CutsOffWall),
        (played.lines > better.lines && played.lines < 4, Reason::NeedlessBurn),
        (raised(&[HighMiddle]) || (played.lines < better.lines && raised(&[GreatDanger])), Reason::TooHigh),
        (ours(surface) > theirs(surface), Reason::Uneven),
    ];
    charges.into_iter().find(|&(applies, _)| applies).map_or(Reason::AwkwardQueue, |(_, reason)| reason)
}
