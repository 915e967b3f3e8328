//! Which gaps are wide enough, and steady enough, to be worth a sentence.
//!
//! A loser nearly always attacked less than the winner, even between equals, so a gap in the lost rounds proves
//! nothing. A weakness is a gap against the opponents that is left when the won rounds are counted too.

use engine::order::sort_by_number;

use super::{Metric, RoundEnd, Totals};

/// Fewer say nothing: rounds against opponents, lost ones among them, and runs of one kind.
pub const LEAST_ROUNDS: usize = 10;
const LEAST_LOSSES: usize = 3;
pub const LEAST_RUNS: usize = 9;

/// The least gap that a player would care about, as a share of the better figure. Habits come first, and the second
/// list holds what any of them would bring about.
const HABITS: [(Metric, f64); 4] =
    [(Metric::Speed, 0.06), (Metric::KeysPerPiece, 0.08), (Metric::Spins, 0.2), (Metric::Covering, 0.12)];
const EFFECTS: [(Metric, f64); 7] = [
    (Metric::Quads, 0.2),
    (Metric::OpeningAttack, 0.2),
    (Metric::AttackPerPiece, 0.15),
    (Metric::OpeningAccuracy, 0.04),
    (Metric::UpstackingAccuracy, 0.04),
    (Metric::DownstackingAccuracy, 0.04),
    (Metric::DangerAccuracy, 0.04),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contrast {
    /// The player's figure and the opponents', over so many rounds.
    Opponents { lost: ([f64; 2], usize), won: Option<([f64; 2], usize)> },
    /// The player's figure, over so many runs.
    Runs { best: (f64, usize), rest: (f64, usize) },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub metric: Metric,
    pub contrast: Contrast,
    /// The places of the rounds behind it, those that show it most clearly first.
    pub rounds: Vec<usize>,
}

/// A rate over some rounds, and how far each round pulls it.
struct Rate {
    value: f64,
    pulls: Vec<f64>,
}

impl Rate {
    fn of(metric: Metric, rounds: &[Totals]) -> Option<Rate> {
        let (amount, per) = metric.parts(&rounds.iter().copied().sum());
        let value = amount / per;
        let pulls = rounds.iter().map(|round| metric.parts(round)).map(|(own, share)| (own - value * share) / per);
        if per > 0.0 { Some(Rate { value, pulls: pulls.collect() }) } else { None }
    }
}

/// The square of a rate's standard error.
fn variance(pulls: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = pulls.len() as f64;
    pulls.map(|pull| pull * pull).sum::<f64>() * count / (count - 1.0)
}

/// How many standard errors a gap must be. With eleven figures to try, equals get a sentence about once in a hundred.
fn least_errors(rounds: usize) -> f64 {
    3.1 + 12.0 / rounds as f64
}

/// How much worse the first figure is than the second.
fn shortfall(metric: Metric, [own, other]: [f64; 2]) -> f64 {
    if matches!(metric, Metric::Covering | Metric::KeysPerPiece) { own - other } else { other - own }
}

fn is_wide(metric: Metric, least: f64, figures: [f64; 2]) -> bool {
    shortfall(metric, figures) > least * figures[0].max(figures[1])
}

/// Each side's figure, and the player's shortfall in standard errors.
fn compare(metric: Metric, rounds: &[[Totals; 2]]) -> Option<([f64; 2], f64)> {
    // Reviews reach the opponents later, and a round counts once both sides have theirs.
    let is_level = |sides: &&[Totals; 2]| sides.iter().all(|side| Metric::Accuracy.of(side).is_some());
    let rounds = Vec::from_iter(rounds.iter().filter(|sides| metric.phase().is_none() || is_level(sides)));
    let [own, other] = [0, 1].map(|side| Rate::of(metric, &Vec::from_iter(rounds.iter().map(|sides| sides[side]))));
    let (own, other) = own.zip(other)?;
    let error = variance(own.pulls.iter().zip(&other.pulls).map(|(ours, theirs)| ours - theirs)).sqrt();
    let figures = [own.value, other.value];
    Some((figures, shortfall(metric, figures) / error / least_errors(rounds.len())))
}

/// The findings whose strength is at least 1: the habits, and then their effects, each with the strongest first.
fn strongest(judge: impl Fn(Metric, f64) -> Option<(Finding, f64)>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for tier in [&HABITS[..], &EFFECTS[..]] {
        let judged = tier.iter().filter_map(|&(metric, least)| judge(metric, least));
        let mut strong = Vec::from_iter(judged.filter(|&(_, strength)| strength >= 1.0));
        sort_by_number(&mut strong, |&(_, strength)| (-1000.0 * strength) as i64);
        findings.extend(strong.into_iter().map(|(finding, _)| finding));
    }
    findings
}

/// The places, in the order of how much each round lacks of the figure that `standard` gives for it.
fn worst_first(metric: Metric, mut places: Vec<usize>, own: impl Fn(usize) -> Totals, standard: f64) -> Vec<usize> {
    sort_by_number(&mut places, |&place| {
        let (amount, per) = metric.parts(&own(place));
        (-1000.0 * shortfall(metric, [amount, standard * per]) / per.sqrt().max(1e-9)) as i64
    });
    places
}

/// Each round is how it ended for the player, and their totals and their opponents'. `None` if there are too few.
pub fn against_opponents(rounds: &[(RoundEnd, [Totals; 2])]) -> Option<Vec<Finding>> {
    let sides =
        |is_wanted: fn(RoundEnd) -> bool| Vec::from_iter(rounds.iter().filter(|it| is_wanted(it.0)).map(|it| it.1));
    let all = sides(|_| true);
    let lost = sides(RoundEnd::is_loss);
    let won = sides(|end| end == RoundEnd::Won);
    if all.len() < LEAST_ROUNDS {
        return None;
    }
    if lost.len() < LEAST_LOSSES {
        return Some(Vec::new());
    }
    let attacks_less = compare(Metric::AttackPerPiece, &all).is_some_and(|([own, other], _)| own < other);
    Some(strongest(|metric, least| {
        // Keys count only through speed, and one kind of clear can stand in for another.
        if metric == Metric::KeysPerPiece || (matches!(metric, Metric::Spins | Metric::Quads) && !attacks_less) {
            return None;
        }
        let (_, overall) = compare(metric, &all)?;
        let (in_losses, strength_in_losses) = compare(metric, &lost)?;
        // Luck does not make a player slow, so there the lost rounds can tell by themselves.
        let strength = if metric == Metric::Speed { overall.max(strength_in_losses) } else { overall };
        let in_wins = compare(metric, &won).map(|(figures, _)| (figures, won.len()));
        let places = (0..rounds.len()).filter(|&place| rounds[place].0.is_loss()).collect();
        let finding = Finding {
            metric,
            contrast: Contrast::Opponents { lost: (in_losses, lost.len()), won: in_wins },
            rounds: worst_first(metric, places, |place| rounds[place].1[0], in_losses[1]),
        };
        is_wide(metric, least, in_losses).then_some((finding, strength))
    }))
}

/// What sets the best third of some runs apart. They come best first. `None` if there are too few.
pub fn between_runs(runs: &[Totals]) -> Option<Vec<Finding>> {
    if runs.len() < LEAST_RUNS {
        return None;
    }
    let (best, rest) = runs.split_at(runs.len() / 3);
    Some(strongest(|metric, least| {
        let [high, low] = [Rate::of(metric, best)?, Rate::of(metric, rest)?];
        let figures = [low.value, high.value];
        let error = (variance(high.pulls.iter().copied()) + variance(low.pulls.iter().copied())).sqrt();
        let finding = Finding {
            metric,
            contrast: Contrast::Runs { best: (high.value, best.len()), rest: (low.value, rest.len()) },
            rounds: worst_first(metric, (best.len()..runs.len()).collect(), |place| runs[place], high.value),
        };
        // Nobody is attacked in a run.
        let matters = !matches!(metric, Metric::OpeningAttack | Metric::AttackPerPiece);
        let strength = shortfall(metric, figures) / error / least_errors(runs.len());
        (matters && is_wide(metric, least, figures)).then_some((finding, strength))
    }))
}
