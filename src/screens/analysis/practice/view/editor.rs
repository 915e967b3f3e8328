//! The editor's brushes, and the fields for the queue and hold.

use engine::{Block, Piece};
use leptos::prelude::*;

use crate::components::forms::{Select, TextForm, ToggleButton};
use crate::components::hooks::{dispatch, t};
use crate::components::layout::Section;
use crate::i18n::Text;
use crate::paint::Palette;
use crate::screens::analysis::practice::{Brush, Edit, Practice, PracticeAction};
use crate::store::use_store;

#[component]
pub fn Brushes() -> impl IntoView {
    view! {
        <Section title=t(Text::Brush)>
            <div class="swatches">
                <Swatch block=Block::Garbage />
                {Piece::ALL.into_iter().map(|piece| view! { <Swatch block=Block::Piece(piece) /> }).collect_view()}
            </div>
            <div class="row">
                <Tool brush=Brush::Eraser label=t(Text::Eraser) />
                <Tool brush=Brush::Row label=t(Text::FillRow) />
                <button type="button" on:click=dispatch(PracticeAction::Edit(Edit::Mirror))>{t(Text::Mirror)}</button>
                <button type="button" on:click=dispatch(PracticeAction::Edit(Edit::Clear))>{t(Text::Clear)}</button>
            </div>
        </Section>
    }
}

fn use_is_picked(brush: Brush) -> ReadSignal<bool> {
    use_store().select_from(move |practice: &Practice| practice.brush == Some(brush))
}

#[component]
fn Tool(brush: Brush, label: &'static str) -> impl IntoView {
    view! {
        <ToggleButton action=PracticeAction::Edit(Edit::Pick(brush)) pressed=use_is_picked(brush)>{label}</ToggleButton>
    }
}

#[component]
fn Swatch(block: Block) -> impl IntoView {
    let brush = Brush::Block(block);
    let (name, colour) = match block {
        Block::Garbage => (t(Text::Grey).to_owned(), "--garbage".to_owned()),
        Block::Piece(piece) => (piece.letter().into(), Palette::property(piece)),
    };
    view! {
        <ToggleButton name action=PracticeAction::Edit(Edit::Pick(brush)) pressed=use_is_picked(brush)>
            <span class="swatch" style=format!("background:var({colour})") />
        </ToggleButton>
    }
}

#[component]
pub fn QueueAndHold() -> impl IntoView {
    let store = use_store();
    let queue = store.select_from(|practice: &Practice| practice.board.sandbox.start().queue.to_string());
    let held = store.select_from(|practice: &Practice| practice.board.sandbox.game().held());
    let has_hold = store.select_from(|practice: &Practice| practice.board.sandbox.rules().hold);
    let mut options = vec![(None, t(Text::Empty).to_owned())];
    options.extend(Piece::ALL.map(|piece| (Some(piece), piece.letter().into())));
    view! {
        <div class="stack">
            <TextForm label=t(Text::Queue) value=queue action=|queue| PracticeAction::SetQueue(queue).into() />
            <p class="muted small">{t(Text::QueueHelp)}</p>
            <label class="setting" hidden=move || !has_hold.get()>
                <span>{t(Text::HeldPiece)}</span>
                <Select name="hold" options value=held action=|piece| PracticeAction::Edit(Edit::Hold(piece)).into() />
            </label>
        </div>
    }
}
