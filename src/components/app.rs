//! The whole page.

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};
use web_sys::Event;

use super::board::Board;
use super::control_buttons::ControlButtons;
use super::info_panel::InfoPanel;
use super::next_piece_preview::{NextPiecePreview, Slot};
use super::overlay::Overlay;
use crate::browser::{heartbeat, keyboard, listen};
use crate::route::RouteError;
use crate::store::{Action, State, Store};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    let store = Store::provide(State::new(getrandom::u64().unwrap_or_default()));
    let open = move || store.dispatch(Action::Open(window().location().hash().unwrap_or_default()));
    open();
    listen(&window(), "hashchange", move |_: &Event| open());
    heartbeat::start(store);
    keyboard::start(store);
    let screen = store.region(
        |state| state.route.is_ok().into(),
        |state| match &state.route {
            Ok(_) => view! { <Play /> }.into_any(),
            Err(RouteError::UnknownPage(page)) => lost(format!("There is no page called “{page}”.")),
            Err(RouteError::BadParameter(pair)) => lost(format!("The link’s “{pair}” is not valid.")),
        },
    );
    view! {
        <Title text="Wallkick" />
        <Meta name="description" content="A falling-block game for the browser." />
        <div class="wallkick page">
            <header class="top"><a class="brand" href="#/">"Wallkick"</a></header>
            <main>{screen}</main>
        </div>
    }
}

fn lost(message: String) -> AnyView {
    view! { <div class="sheet"><p role="alert">{message}</p><a href="#/">"Back to the game"</a></div> }.into_any()
}

#[component]
fn Play() -> impl IntoView {
    view! {
        <div class="play">
            <div class="stage">
                <div class="field">
                    <div class="side"><h2>"Hold"</h2><NextPiecePreview slot_kind=Slot::Hold /><InfoPanel /></div>
                    <Board />
                    <div class="side">
                        <h2>"Next"</h2>
                        {(0..5).map(|index| view! { <NextPiecePreview slot_kind=Slot::Next(index) /> }).collect_view()}
                    </div>
                </div>
                <Overlay />
            </div>
            <ControlButtons />
        </div>
    }
}
