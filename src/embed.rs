//! The game as a component of someone else's page.

use engine::{Game, Mode, Setup};
use leptos::context::Provider;
use leptos::either::Either;
use leptos::html::Div;
use leptos::prelude::*;

use crate::components::control_buttons::ControlButtons;
use crate::components::frame::Frame;
use crate::components::late::PartViews;
use crate::components::stage::Stage;
use crate::route::GameRequest;
use crate::screens::play::view::Card;
use crate::store::ExternalEvent;
use crate::{browser, late_parts};

const STYLES: &str =
    concat!(include_str!(concat!(env!("OUT_DIR"), "/game.css")), include_str!("../style/embedded.css"));

/// A complete game of Marathon, with its own styles.
///
/// It leaves the host's address, title, styles and storage alone, and takes keys only while the focus
/// is inside it. Several on one page are independent. It is as wide as its container; set
/// `--wallkick-height` on an ancestor to change its height.
///
/// ```no_run
/// use leptos::prelude::*;
/// use wallkick::Wallkick;
///
/// mount_to_body(|| view! { <Wallkick board_width=14 board_height=20 /> });
/// ```
#[component]
pub fn Wallkick(
    /// Columns, from 4 to 32.
    #[prop(default = 10)]
    board_width: u8,
    /// Visible rows, from 4 to 40.
    #[prop(default = 20)]
    board_height: u8,
) -> impl IntoView {
    let mut request = GameRequest::new(Mode::Marathon);
    request.rules.width = board_width;
    request.rules.height = board_height;
    match Game::new(&Setup::new(request.rules, 0)) {
        Ok(_) => Either::Left(view! { <EmbeddedGame request /> }),
        Err(error) => Either::Right(view! { <p role="alert">{format!("Wallkick: the board's {error}.")}</p> }),
    }
}

#[component]
fn EmbeddedGame(request: GameRequest) -> impl IntoView {
    let store = browser::new_store();
    let root = NodeRef::<Div>::new();
    provide_context(PartViews::new(Some(late_parts::of_embedded)));

    store.dispatch(ExternalEvent::JapaneseLoaded);
    store.dispatch(ExternalEvent::GameRequest(request));
    root.on_load(move |root| browser::embedded::connect(store, &root));
    view! {
        <style>{STYLES}</style>
        <Provider value=store>
            <Frame class="wallkick embedded" node_ref=root attr:tabindex="0">
                <div class="game">
                    <Stage />
                    <div class="front">
                        <Card embedded=true />
                    </div>
                    <ControlButtons />
                </div>
            </Frame>
        </Provider>
    }
}
