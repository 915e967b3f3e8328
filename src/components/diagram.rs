//! A still picture of part of a board.

use leptos::prelude::*;

use super::canvas::PictureCanvas;
use crate::store::Picture;

/// The stack is dimmed, so that the pieces on it stand out.
#[component]
pub fn Diagram(picture: Picture) -> impl IntoView {
    view! { <PictureCanvas class="diagram" picture dims_stack=true /> }
}
