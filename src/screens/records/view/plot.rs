//! A category's results in the order played, and the best so far. Better is always up.

use leptos::prelude::*;

use crate::browser::dates::local_date;
use crate::components::hooks::{t, use_language};
use crate::components::layout::Section;
use crate::components::legend::Legend;
use crate::components::plot::{Curve, PlotFrame, SIZE};
use crate::i18n::{Phrase, Text, format};
use crate::profile::records::Category;
use crate::store::use_store;

/// The most points in a plot. A longer history is averaged down to these.
const MOST_POINTS: usize = 120;

#[component]
pub fn ProgressPlot(category: Category) -> impl IntoView {
    let language = use_language();
    let plot = use_store().select(move |state| {
        let results = state.shared.records.ranked(category).filter_map(|record| Some((record.date, record.result()?)));
        let (dates, results): (Vec<u64>, Vec<u64>) = results.unzip();
        Some((Plot::of(category, &results)?, [*dates.first()?, *dates.last()?]))
    });
    move || {
        let (Plot { games, best, worst, played, best_so_far }, dates) = plot.get()?;
        let legend = [("played", Text::EachGame), ("record", Text::BestSoFar)];
        Some(view! {
            <Section title=language.phrase(Phrase::Progress { games: language.number(games) })>
                <PlotFrame
                    scale=[best, worst].map(|result| format::result(language, category, result))
                    dates=dates.map(|date| local_date(language, date))
                >
                    <Curve class="played" path=played />
                    <Curve class="record" path=best_so_far />
                </PlotFrame>
                <Legend entries=legend.map(|(sample, name)| (sample, t(name).to_owned())).into() />
            </Section>
        })
    }
}

#[derive(Clone, PartialEq)]
struct Plot {
    games: usize,
    best: u64,
    worst: u64,
    /// These two are SVG paths.
    played: String,
    best_so_far: String,
}

impl Plot {
    /// `None` with fewer than two results.
    fn of(category: Category, results: &[u64]) -> Option<Plot> {
        if results.len() < 2 {
            return None;
        }
        let (&low, &high) = results.iter().min().zip(results.iter().max())?;
        let (best, worst) = if category.is_timed() { (low, high) } else { (high, low) };
        let y = |result: u64| SIZE * result.abs_diff(best) / (high - low).max(1);
        let groups = results.chunks(results.len().div_ceil(MOST_POINTS));
        let last = groups.len() as u64 - 1;
        let mut played = String::from("M");
        let mut best_so_far = String::from("M");
        let mut highest = u64::MAX;
        for (index, group) in (0..).zip(groups) {
            let x = SIZE * index / last;
            let mean = group.iter().sum::<u64>() / group.len() as u64;
            highest = group.iter().fold(highest, |highest, &result| highest.min(y(result)));
            played += &format!(" {x},{}", y(mean));
            best_so_far += &format!(" {x},{highest}");
        }
        Some(Plot { games: results.len(), best, worst, played, best_so_far })
    }
}
