//! Figures day by day.

use coach::insights::Metric;
use engine::matches::Day;
use leptos::prelude::*;

use super::use_report;
use crate::browser::dates::utc_date;
use crate::components::hooks::{t, use_language};
use crate::components::plot::{Curve, PlotFrame, SIZE};
use crate::i18n::{Number, Text, format};

#[component]
pub fn DayPlots() -> impl IntoView {
    view! { <div class="measures">{Metric::ALL.iter().map(|&metric| view! { <MetricCard metric /> }).collect_view()}</div> }
}

/// Its figure over all the days, and their plot. A figure that is never more than 0 has no card.
#[component]
fn MetricCard(metric: Metric) -> impl IntoView {
    let language = use_language();
    let figures = use_report(move |report| {
        let overall = metric.of(&report.all).filter(|&value| value > 0.0)?;
        Some((overall, Vec::from_iter(report.days.iter().filter_map(|(day, totals)| Some((*day, metric.of(totals)?))))))
    });
    let name = t(Text::Metric(metric));
    let is_clears = (Metric::Singles as u8..=Metric::PerfectClears as u8).contains(&(metric as u8));
    let title = if is_clears { format!("{name} · {}", t(Text::KindsOfClear)) } else { name.to_owned() };
    let figure = move |value| format::figure(language, metric, value);
    move || {
        let (overall, days) = figures.get()?;
        Some(view! {
            <section class="stack measure">
                <h2>{title.clone()}</h2>
                <p class="latest">{figure(overall).to_string()}</p>
                <DayPlot days figure />
            </section>
        })
    }
}

/// Days stand evenly apart, or one old game would squeeze the rest together. A single day is a dot in the middle.
#[component]
pub fn DayPlot(days: Vec<(Day, f64)>, figure: impl Fn(f64) -> Number) -> impl IntoView {
    let language = use_language();
    let (&(first, _), &(last, _)) = days.first().zip(days.last())?;
    let values = || days.iter().map(|&(_, value)| value);
    let (low, high) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
    let along = |part: f64, whole: f64| (SIZE as f64 * if whole > 0.0 { part / whole } else { 0.5 }) as u64;
    let point = |(place, &(_, value)): (usize, &(Day, f64))| {
        format!("{},{}", along(place as f64, (days.len() - 1) as f64), along(high - value, high - low))
    };
    let points: Vec<String> = days.iter().enumerate().map(point).collect();
    let line = format!("M{}", points.join(" "));
    let dots = points.iter().map(|point| format!("M{point}h0")).collect();
    Some(view! {
        <PlotFrame
            scale=[high, low].map(|value| figure(value).to_string())
            dates=[first, last].map(|day| utc_date(language, day))
        >
            <Curve class="record" path=line />
            <Curve class="record dots" path=dots />
        </PlotFrame>
    })
}
