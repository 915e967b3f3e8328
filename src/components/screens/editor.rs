//! The editor's brushes, and the fields for queue and hold.

use leptos::prelude::*;

use crate::components::fields::{labelled, select, text_field};
use crate::components::widgets::{Button, button, group, line, row, section, shown_if, stack, styled};
use crate::engine::{Block, Piece};
use crate::store::practice::{Brush, Edit, PracticeAction};
use crate::store::{Action, ExternalEvent, State, Store};
use crate::text::Text;

fn edit(edit: Edit) -> Action {
    Action::Practice(PracticeAction::Edit(edit))
}

fn brush(state: &State) -> Option<Brush> {
    state.practice()?.brush
}

pub fn brushes(text: &Text) -> AnyView {
    let pick = |button: Button, picked| button.pressed_if(move |state| brush(state) == Some(picked)).view();
    let colour = |block: Block| {
        let name = if block == Block::Garbage { text.grey.to_owned() } else { block.letter().to_string() };
        let property = if block == Block::Garbage { "garbage".to_owned() } else { name.to_ascii_lowercase() };
        let swatch = styled("swatch", ["background:var(--", &property, ")"].concat(), Vec::new());
        pick(Button::with(vec![swatch], edit(Edit::Pick(Brush::Block(block)))).named(&name), Brush::Block(block))
    };
    let colours = [Block::Garbage].into_iter().chain(Piece::ALL.map(Block::Piece)).map(colour).collect();
    let tool = |label, tool| pick(Button::new(label, edit(Edit::Pick(tool))), tool);
    let tools = vec![
        tool(text.eraser, Brush::Eraser),
        tool(text.fill_row, Brush::Row),
        button(text.mirror, edit(Edit::Mirror)),
        button(text.clear, edit(Edit::Clear)),
    ];
    shown_if(|state| brush(state).is_some(), section(text.brush, vec![group("swatches", colours), row(tools)]))
}

pub fn pieces(text: &Text) -> AnyView {
    let store = Store::get();
    let queue = store
        .text(|state| state.practice().map(|practice| practice.room.start().queue.to_string()).unwrap_or_default());
    let held = store.text(|state| {
        state
            .practice()
            .and_then(|practice| practice.room.game().held())
            .map_or(0, |piece| piece as u32 + 1)
            .to_string()
    });
    let names = [text.empty.to_owned()].into_iter().chain(Piece::ALL.map(|piece| piece.letter().to_string()));
    let hold =
        move |choice: u32| store.dispatch(edit(Edit::Hold(Piece::ALL.get(choice.wrapping_sub(1) as usize).copied())));
    stack(vec![
        text_field(text.queue, queue, |store, queue| store.dispatch(ExternalEvent::Queue(queue))),
        line("muted small", text.queue_help),
        labelled("setting", text.held_piece, select((0..).zip(names).collect(), held, Box::new(hold))),
    ])
}
