//! A page of its own with two games in it. Run `trunk serve` in this folder.

use leptos::prelude::*;
use wallkick::Wallkick;

#[component]
fn BreakRoom() -> impl IntoView {
    view! {
        <h1>"The break room"</h1>
        <p class="card">"Click a game to give it the keyboard."</p>
        <label>"Who is next? " <input /></label>
        <div class="tables">
            <Wallkick board_width=14 board_height=20 />
            <Wallkick board_width=14 board_height=20 />
        </div>
    }
}

fn main() {
    mount_to_body(BreakRoom);
}
