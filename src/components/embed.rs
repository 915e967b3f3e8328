//! The game as a component of someone else's page.

use leptos::prelude::*;

use super::card::card;
use super::control_buttons::ControlButtons;
use super::frame::frame;
use super::stage::stage;
use super::widgets::group;
use crate::browser;
use crate::engine::{Game, Mode, Setup};
use crate::route::GameRequest;
use crate::store::ExternalEvent;

const STYLES: &str = concat!(
    include_str!("../../style/theme.css"),
    include_str!("../../style/base.css"),
    include_str!("../../style/blocks.css"),
    include_str!("../../style/stage.css"),
    include_str!("../../style/effects.css"),
    include_str!("../../style/controls.css"),
    include_str!("../../style/embedded.css"),
);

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
    let mut choice = GameRequest::new(Mode::Marathon);
    (choice.rules.width, choice.rules.height) = (board_width, board_height);
    if let Err(error) = Game::new(&Setup::new(choice.rules, 0)) {
        return view! { <p role="alert">{format!("Wallkick: the board's {error}.")}</p> }.into_any();
    }
    // Components share their parent's owner, so without one of its own a second game would replace
    // this one's store in the context.
    let owner = Owner::new();
    let game = owner.with(|| {
        let (store, root) = (browser::provide_store(), NodeRef::<leptos::html::Div>::new());
        let scope = Owner::current().unwrap_or_default();
        store.dispatch(ExternalEvent::GameRequest(choice));
        root.on_load(move |root| scope.with(|| browser::embedded::connect(store, &root)));
        let content = || group("game", vec![stage(vec![card(false)]), view! { <ControlButtons /> }.into_any()]);
        frame("embedded", content)
            .add_any_attr(leptos::attr::tabindex(0))
            .add_any_attr(leptos::tachys::html::node_ref::node_ref(root))
    });
    view! {
        <style>{STYLES}</style>
        {leptos::tachys::reactive_graph::OwnedView::new_with_owner(game, owner)}
    }
    .into_any()
}
