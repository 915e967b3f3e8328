//! A link with a picture, as one item of a `.tiles` list.

use leptos::prelude::*;

use super::diagram::Diagram;
use crate::store::Picture;

#[component]
pub fn Tile(
    #[prop(into)] href: String,
    #[prop(into)] name: String,
    #[prop(into)] summary: Signal<String>,
    shape: Picture,
    #[prop(optional, into)] badge: Signal<Option<&'static str>>,
) -> impl IntoView {
    view! {
        <li>
            <a class="mode tile" href=href>
                <Diagram picture=shape />
                <span class="name">{name}</span>
                <span class="badge">{badge}</span>
                <span class="muted">{summary}</span>
            </a>
        </li>
    }
}
