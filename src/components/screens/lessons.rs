//! The course, one lesson, and the finesse trainer.

use leptos::prelude::*;

use super::coaching::key_list;
use super::{game_layout, sheet};
use crate::components::widgets::{announced, button, group, line, link, link_button, nothing, row, span, stack, title};
use crate::practice::Verdict;
use crate::practice::lessons::{LESSONS, Status};
use crate::profile::bindings::Command;
use crate::store::practice::Purpose;
use crate::store::{Action, State, Store};
use crate::text::{Text, fill};
use crate::wording;

fn hash(index: usize) -> String {
    LESSONS.get(index).map_or_else(|| "#/lessons".to_owned(), |lesson| ["#/lessons/", lesson.id].concat())
}

pub fn list(text: &Text, state: &State) -> AnyView {
    let tile = |hash: &str, name: &str, badge, task| {
        link("mode tile", hash, false, vec![span("name", name), span("badge", badge), span("muted", task)])
    };
    let lesson = |(index, (name, task)): (usize, (&str, &'static str))| {
        let badge = if state.shared.profile.has_solved(LESSONS[index].id) { text.solved } else { "" };
        tile(&hash(index), &fill("{}. {}", &[&(index + 1), &name]), badge, task)
    };
    let mut tiles: Vec<AnyView> = text.lesson_texts.into_iter().enumerate().map(lesson).collect();
    tiles.push(tile("#/finesse", text.finesse, "", text.finesse_task));
    sheet(text.lessons, vec![group("tiles", tiles)])
}

pub fn lesson(text: &'static Text, index: usize) -> AnyView {
    let status = |state: &State| state.practice().and_then(|practice| practice.lesson_status());
    let outcome = Store::get().region(
        move |state| status(state).map_or(0, |status| status as u64),
        move |state| match status(state) {
            Some(Status::Solved) => {
                let next = if index + 1 < LESSONS.len() { text.next_lesson } else { text.lessons };
                row(vec![span("good", text.lesson_solved), link_button("button primary", &hash(index + 1), next)])
            }
            Some(Status::Failed) => {
                row(vec![span("bad", text.lesson_failed), button(text.try_again, Action::Run(Command::NewGame))])
            }
            _ => nothing(),
        },
    );
    let (name, task) = text.lesson_texts[index];
    game_layout("game task", vec![title(name), line("", task), announced("status", "", vec![outcome])], Vec::new())
}

pub fn trainer(text: &'static Text) -> AnyView {
    let verdict = Store::get().region(
        |state| state.shared.feedback.locks[0].into(),
        move |state| {
            let Some(Purpose::Finesse(trainer, verdict)) = state.practice().map(|practice| &practice.purpose) else {
                return nothing();
            };
            let said = match verdict {
                None => nothing(),
                Some(Verdict::Right) => line("good", text.finesse_right),
                Some(Verdict::WrongPlace) => line("bad", text.finesse_wrong_place),
                Some(Verdict::TooManyKeys) => line("bad", text.finesse_too_many),
            };
            let keys = trainer.hint().map_or_else(nothing, |steps| {
                let drop = text.commands[Command::HardDrop as usize];
                key_list(steps.into_iter().map(|key| wording::key(text, key)).chain([drop]))
            });
            stack(vec![said, keys, line("unseen", &wording::placement(text, trainer.target()))])
        },
    );
    game_layout(
        "game task drill",
        vec![title(text.finesse), line("", text.finesse_task), announced("status", "", vec![verdict])],
        Vec::new(),
    )
}
