//! Watching a replay, and opening one.

use std::fmt::Write;
use std::sync::Arc;

use leptos::prelude::*;

use super::{review, sheet, side_panel};
use crate::browser::files::Upload;
use crate::components::fields::{Input, file_button, input, labelled, select, text_field};
use crate::components::sharing::sharing;
use crate::components::stage::stage;
use crate::components::widgets::{Button, button, drawing, fixed, group, line, live_span, row, sign_button, title};
use crate::profile::bindings::Command;
use crate::replay::{Replay, Timeline};
use crate::store::viewer::{SPEEDS, Viewer, ViewerAction};
use crate::store::{Action, ExternalEvent, Figures, State, Step, Store};
use crate::text::{Text, fill};
use crate::wording::{self, number};

pub fn screen(text: &'static Text, viewer: &Viewer) -> AnyView {
    let (store, last) = (Store::get(), viewer.timeline.last());
    let (figures, mode) = (Figures::of(last), last.setup().mode);
    let summary = [
        number::time(figures.time, 3),
        fill("{} {}", &[&text.score, &number::grouped(figures.stats.score)]),
        wording::lines(text, figures.stats.lines),
    ];
    let pause = store.text(|state| if state.is_running() { text.pause } else { text.resume }.to_owned());
    let speeds = SPEEDS.iter().map(|&quarters| {
        (
            quarters,
            number::decimal(25 * u64::from(quarters), 2).trim_end_matches('0').trim_end_matches('.').to_owned() + "×",
        )
    });
    let speed = store.text(|state| state.viewer().map_or(0, |viewer| viewer.speed).to_string());
    let transport = vec![
        sign_button("‹", text.previous_piece, Action::Viewer(ViewerAction::PreviousPiece)),
        Button::with(vec![live_span("", pause)], Action::Run(Command::Pause)).class("primary").view(),
        sign_button("›", text.next_piece, Action::Viewer(ViewerAction::NextPiece)),
        labelled(
            "bare",
            text.speed,
            select(
                speeds.collect(),
                speed,
                Box::new(move |speed| store.dispatch(Action::Viewer(ViewerAction::Speed(speed)))),
            ),
        ),
    ];
    let panel = vec![
        group(
            "stack intro",
            vec![
                title(&fill("{} · {}", &[&text.replay, &text.mode_names[mode as usize]])),
                line("muted", &summary.join(" · ")),
            ],
        ),
        seek_bar(text, &viewer.timeline),
        group("transport", transport),
        review::panel(text),
        row(vec![
            button(text.take_over, Action::Go(Step::TakeOver)),
            button(text.share, Action::Share),
            button(text.export, Action::ExportFumen),
        ]),
        sharing(),
        line("muted small", &[&fill(text.fault_marks, &[&figures.faults]), text.stop, text.export_help].concat()),
    ];
    group("game watching", vec![stage(Vec::new()), side_panel(panel)])
}

fn seek_bar(text: &Text, timeline: &Timeline) -> AnyView {
    const SECOND: u32 = 1000;
    let (store, end) = (Store::get(), timeline.last().now().max(1));
    let (mut faults, mut last_place) = (String::new(), None);
    for turn in timeline.turns().iter().filter(|turn| turn.is_fault) {
        let place = 240 * u64::from(turn.time) / u64::from(end);
        if last_place.replace(place) != Some(place) {
            let _ = write!(faults, "M{} 0v24", number::decimal(place, 1));
        }
    }
    // Whole tenths, so that the slider is not redrawn in every frame and its keys move it usefully.
    let (tenths, unit) = (move |time: u32| time.div_ceil(SECOND / 10), SECOND / 10);
    let value =
        store.live_text(move |state: &State| tenths(state.match_on_show().map_or(0, |game| game.now())).to_string());
    let on_input = Arc::new(move |slider: &web_sys::HtmlInputElement| {
        store.dispatch(Action::Viewer(ViewerAction::Seek(slider.value_as_number() as u32 * unit)));
    });
    let slider =
        input(Input { kind: "range", value, range: Some((0, tenths(end))), on_input, ..Input::named(text.position) });
    group("seek", vec![drawing("faults", &faults), slider])
}

pub fn opener(text: &Text) -> AnyView {
    let paste = text_field(text.replay_link, fixed(""), |store, link| {
        store.dispatch(ExternalEvent::Replay(Replay::from_text(&link)))
    });
    sheet(text.open_replay, vec![row(vec![file_button(text.replay_file, Upload::Replay)]), paste])
}
