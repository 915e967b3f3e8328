//! Tables of figures, each drawn as a bar.

use leptos::prelude::*;

use crate::i18n::format::Table;

#[component]
pub fn Tables(#[prop(into)] tables: Signal<Vec<Table>>) -> impl IntoView {
    view! { <div class="measures tables">{move || tables.get().into_iter().map(|table| view! { <Bars table /> }).collect_view()}</div> }
}

#[component]
fn Bars(table: Table) -> impl IntoView {
    let cell = |(figure, length): (String, f64)| view! { <td style=format!("--bar:{}%", (100.0 * length) as u8)>{figure}</td> };
    let row = move |(name, cells): (String, Vec<_>)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells.into_iter().map(cell).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="bars measure">
            <tbody>
                <tr>
                    <th scope="col" class="label">{table.title}</th>
                    {table.columns.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}
                </tr>
                {table.rows.into_iter().map(row).collect_view()}
            </tbody>
        </table>
    }
}
