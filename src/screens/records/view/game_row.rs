//! One game in the table of records.

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::browser::dates::{local_date, utc_date};
use crate::components::hooks::{dispatch, t, use_language};
use crate::i18n::{Phrase, Text, format};
use crate::profile::records::Record;
use crate::screens::ScreenChange;
use crate::screens::records::RecordsAction;
use crate::store::use_store;

#[component]
pub fn GameRow(rank: Option<usize>, record: Record) -> impl IntoView {
    let language = use_language();
    let id = record.id();
    let store = use_store();
    // The next row moves up under the pointer, and must not take the second half of a double click.
    let delete = move |event: MouseEvent| {
        if event.detail() <= 1 {
            store.dispatch(RecordsAction::Delete(id));
        }
    };
    let name = match rank {
        Some(rank) => language.phrase(Phrase::Rank { rank: language.number(rank) }),
        None => format::record_name(language, &record),
    };
    let mut facts = vec![local_date(language, record.date)];
    if record.own_lane.is_some() {
        facts.extend([format::lines(language, record.lines), language.time(record.time, 0)]);
    }
    // A Daily that was finished on another day, or in another time zone, is still its own day's.
    facts.extend(record.day.map(|day| language.phrase(Phrase::DailyOf { date: &utc_date(language, day) })));
    facts.extend(format::record_marks(language, &record).into_iter().map(String::from));
    // A review may end while the row is on show.
    let accuracy = store.select(move |state| {
        let accuracy = state.shared.records.get(id)?.accuracy()?;
        Some(format!(" · {} {}", language.text(Text::Accuracy), language.percent(accuracy, 1)))
    });
    view! {
        <tr data-record="">
            <th scope="row" class="name">{name}</th>
            <td class="result">{format::record_result(language, &record)}</td>
            <td class="muted small">{facts.join(" · ")} {accuracy}</td>
            <td class="row">
                <button type="button" on:click=dispatch(ScreenChange::WatchRecord(id))>{t(Text::Watch)}</button>
                <button type="button" class="quiet" on:click=delete>{t(Text::Delete)}</button>
            </td>
        </tr>
    }
}
