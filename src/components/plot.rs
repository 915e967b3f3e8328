//! The frame of a line plot, and a line in it.

use leptos::prelude::*;

/// The width and height of a curve's `viewBox`.
pub const SIZE: u64 = 2400;

/// `scale` names its top and its bottom, and `dates` its two ends.
#[component]
pub fn PlotFrame(scale: [String; 2], dates: [String; 2], children: Children) -> impl IntoView {
    view! {
        <div class="plot">
            <div class="scale muted small">{scale.map(|value| view! { <span>{value}</span> })}</div>
            {children()}
            <div class="dates muted small">{dates.map(|date| view! { <span>{date}</span> })}</div>
        </div>
    }
}

#[component]
pub fn Curve(class: &'static str, path: String) -> impl IntoView {
    view! {
        <svg class=class viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
