//! Recent games, rankings and progress, and export and import.

use std::fmt::Write;

use leptos::prelude::*;

use super::sheet;
use crate::browser::files::Upload;
use crate::components::fields::file_button;
use crate::components::widgets::{
    Button, button, drawing, group, key_of, line, link_button, live_span, nothing, row, section, span, stack,
};
use crate::profile::records::{Category, Record};
use crate::store::{Action, LibraryAction, State, Store};
use crate::text::{Text, fill};
use crate::wording::{self, number};

/// The most points in a plot. A longer history is averaged down to these.
const PLOT_POINTS: usize = 120;

pub fn data_section(text: &Text) -> AnyView {
    let tools = vec![
        button(text.export, Action::Library(LibraryAction::Export)),
        file_button(text.import, Upload::Export),
        link_button("button", "#/replay", text.open_replay),
    ];
    section(text.data, vec![row(tools), line("muted small", text.data_help)])
}

pub fn screen(text: &'static Text) -> AnyView {
    let store = Store::get();
    let count = |state: &State| state.shared.records.all().len();
    let list_key = move |state: &State| {
        let category = state
            .library
            .category
            .map_or([usize::MAX; 2], |category| [category.mode() as usize, category.goal as usize]);
        key_of(&[count(state), state.library.length(), category[0], category[1]])
    };
    let tabs = store.region(move |state| count(state) as u64, move |state| tabs(text, state));
    sheet(text.records, vec![tabs, store.region(list_key, move |state| games(text, state)), data_section(text)])
}

/// Each category's tab shows its personal best.
fn tabs(text: &Text, state: &State) -> AnyView {
    let tab = |category: Option<Category>| {
        let name = category.map_or_else(|| text.recent.to_owned(), |category| wording::category(text, category));
        let best = category.and_then(|category| state.shared.records.best(category));
        let best = best.map(|best| wording::record_result(text, best)).unwrap_or_default();
        Button::with(vec![span("", &name), span("best", &best)], Action::Library(LibraryAction::Show(category)))
            .pressed_if(move |state| state.library.category == category)
            .view()
    };
    row([None].into_iter().chain(state.shared.records.categories().into_iter().map(Some)).map(tab).collect())
}

fn games(text: &'static Text, state: &State) -> AnyView {
    let (records, length) = (&state.shared.records, state.library.length());
    let mut parts = Vec::new();
    let mut shown: Vec<&Record> = match state.library.category {
        None => records.all().iter().rev().take(length + 1).collect(),
        Some(category) => {
            parts.push(plot(text, category, &records.ranked(category).filter_map(Record::result).collect::<Vec<_>>()));
            records.top(category, length + 1)
        }
    };
    let has_more = shown.len() > length;
    shown.truncate(length);
    let is_ranked = state.library.category.is_some();
    let rows: Vec<AnyView> =
        (1..).zip(shown).map(|(rank, record)| game(text, record, is_ranked.then_some(rank))).collect();
    parts.push(if rows.is_empty() { line("muted empty", text.no_games) } else { group("games", rows) });
    parts.extend(has_more.then(|| button(text.more, Action::Library(LibraryAction::More))));
    stack(parts)
}

fn date(since_1970: u64) -> String {
    let date = js_sys::Date::new(&(since_1970 as f64).into());
    format!(
        "{}-{:02}-{:02} {:02}:{:02}",
        date.get_full_year(),
        date.get_month() + 1,
        date.get_date(),
        date.get_hours(),
        date.get_minutes()
    )
}

fn game(text: &'static Text, record: &Record, rank: Option<usize>) -> AnyView {
    let id = record.id();
    let name = rank.map_or_else(|| wording::category(text, record.category), |rank| format!("#{rank}"));
    let mut facts = vec![date(record.date), wording::lines(text, record.lines), number::time(record.time, 0)];
    facts.extend(wording::record_marks(text, record).into_iter().map(str::to_owned));
    let delete = Store::get()
        .text(move |state| if state.library.deleting == Some(id) { text.delete_sure } else { text.delete }.to_owned());
    let parts = vec![
        span("name", &name),
        span("result", &wording::record_result(text, record)),
        span("muted small", &facts.join(" · ")),
        row(vec![
            button(text.watch, Action::Library(LibraryAction::Watch(id))),
            Button::with(vec![live_span("", delete)], Action::Library(LibraryAction::Delete(id))).class("quiet").view(),
        ]),
    ];
    view! { <div data-record="">{parts}</div> }.into_any()
}

/// Results in the order played, and the best so far. Better is always up.
fn plot(text: &Text, category: Category, results: &[u64]) -> AnyView {
    let (Some(&low), Some(&high), true) = (results.iter().min(), results.iter().max(), results.len() > 1) else {
        return nothing();
    };
    let (best, worst) = if category.is_timed() { (low, high) } else { (high, low) };
    let depth = |result: u64| 2400 * result.abs_diff(best) / (high - low).max(1);
    let groups: Vec<&[u64]> = results.chunks(results.len().div_ceil(PLOT_POINTS)).collect();
    let (mut played, mut record, mut highest) = (String::from("M"), String::from("M"), u64::MAX);
    for (index, group) in groups.iter().enumerate() {
        let x = number::decimal((2400 * index / (groups.len() - 1)) as u64, 2);
        highest = group.iter().fold(highest, |highest, &result| highest.min(depth(result)));
        let _ = write!(played, " {x},{}", number::decimal(depth(group.iter().sum::<u64>() / group.len() as u64), 2));
        let _ = write!(record, " {x},{}", number::decimal(highest, 2));
    }
    let scale =
        group("scale", [best, worst].map(|result| span("muted small", &wording::result(category, result))).into());
    section(
        &fill(text.progress, &[&results.len()]),
        vec![group("plot", vec![scale, drawing("played", &played), drawing("record", &record)])],
    )
}
