//! A board: its cells, and what is drawn over them.

use engine::matches::LaneId;
use leptos::html::Div;
use leptos::prelude::*;

use super::canvas::PictureCanvas;
use super::hooks::{use_is_painted, use_language};
use super::late::{Late, Part};
use crate::i18n::format;
use crate::store::{Picture, State, Status, intensity, use_store};

/// The board of one lane. Its `[data-cell]` elements always say what it holds, and the flat skin shows
/// them. Other skins are painted on a canvas from the same signal. `Stage` mounts a new one when the size changes.
#[component]
pub fn Board(
    lane: LaneId,
    width: u8,
    height: u8,
    /// One of many, which is too small for effects.
    #[prop(optional)]
    small: bool,
    /// What lies over everything else.
    #[prop(optional)]
    overlay: ViewFn,
    /// Words in the well.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let picture = store.select(move |state| state.board_picture(lane));
    let status = store.select(|state| state.status().name());
    let danger = store.select(move |state| state.danger(lane));
    let quake = store.select(move |state| if small { None } else { quake(state, lane) });
    let is_painted = use_is_painted();
    let shows_effects = store.select(State::shows_effects);
    let incoming = store.select(move |state| state.game_in(lane).map_or(0, |game| game.incoming()));

    let is_players = lane == store.state().lane();
    let label = format::lane_name(language, &store.state(), lane);
    let grid = NodeRef::<Div>::new();
    update_changed_cells(grid, picture);
    let cells = picture.get_untracked().cells;

    view! {
        <div class="well" data-danger=danger data-quake=quake>
            <div class="alarm" />
            {children.map(|children| children())}
            <Show when=move || is_painted.get()>
                <PictureCanvas class="cells" picture class:over=move || status.get() == Status::Over.name() />
            </Show>
            <div
                class="board"
                role="application"
                aria-label=label
                tabindex=if is_players { 0 } else { -1 }
                data-board=if is_players { "player" } else { "opponent" }
                data-width=width
                data-state=status
                node_ref=grid
            >
                {cells.iter().map(|cell| view! { <i data-cell=cell.to_string() /> }).collect_view()}
            </div>
            <div class="meter" style=move || format!("--lines:{}", incoming.get()) />
            <Show when=move || shows_effects.get() && !small>
                <Late part=Part::Effects { lane, width, height } />
            </Show>
            {overlay.run()}
        </div>
    }
}

/// A large clear shakes the well. The name alternates, so that each one restarts the animation.
fn quake(state: &State, lane: LaneId) -> Option<&'static str> {
    let feedback = state.shared.feedback.lane(lane);
    feedback.last_lock.filter(|locked| state.shows_effects() && intensity(locked.clear) >= 2)?;
    Some(["a", "b"][feedback.locks as usize % 2])
}

/// One effect serves the whole grid, because waking one for each of 230 cells costs more than the rest of a move.
fn update_changed_cells(grid: NodeRef<Div>, picture: ReadSignal<Picture>) {
    let mut shown = picture.get_untracked().cells;
    Effect::new(move || {
        let Some(elements) = grid.get().map(|grid| grid.children()) else { return };
        for ((index, shown), &cell) in (0..).zip(&mut shown).zip(&picture.read().cells) {
            if *shown != cell
                && let Some(element) = elements.item(index)
            {
                *shown = cell;
                let _ = element.set_attribute("data-cell", &cell.to_string());
            }
        }
    });
}
