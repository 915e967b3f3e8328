//! A table of names and their values.

use leptos::prelude::*;

#[component]
pub fn FigureTable(#[prop(into)] rows: Signal<Vec<(String, String)>>) -> impl IntoView {
    let row = |(name, value)| {
        view! {
            <tr>
                <th scope="row" class="muted">{name}</th>
                <td>{value}</td>
            </tr>
        }
    };
    view! {
        <table class="table" hidden=move || rows.read().is_empty()>
            <tbody>{move || rows.get().into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
