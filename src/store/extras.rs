//! The reducer for all but playing a game.

use super::activity::Activity;
use super::{Action, ExternalEvent, Message, Notice, PendingJob, Screen, State, library};
use crate::profile::bindings::Command;
use crate::worker::{Answer, Job};

/// Code that only these pointers lead to is downloaded once the game is playable.
#[derive(Debug)]
pub struct Extras {
    pub(super) reduce: fn(&mut State, Message),
    pub(super) activity: fn(&mut Screen) -> Option<&mut dyn Activity>,
}

pub static EXTRAS: Extras = Extras { reduce, activity };

fn activity(screen: &mut Screen) -> Option<&mut dyn Activity> {
    match screen {
        Screen::Practice(practice) => Some(&mut **practice),
        Screen::Viewer(viewer) => Some(&mut **viewer),
        _ => None,
    }
}

fn reduce(state: &mut State, message: Message) {
    match message {
        Message::Action(action) => act(state, action),
        Message::ExternalEvent(arrival) => receive(state, arrival),
    }
}

fn act(state: &mut State, action: Action) {
    let shared = &mut state.shared;
    match (action, &mut state.screen) {
        (Action::Run(Command::Hint), _) => state.ask_for_hint(),
        (Action::Practice(action), Screen::Practice(practice)) => practice.reduce(action, shared),
        (Action::Viewer(action), Screen::Viewer(viewer)) => viewer.reduce(action, shared),
        (Action::Library(action), _) => state.library.reduce(action, shared),
        (Action::Go(step), _) => state.go(step),
        (Action::Share, _) => state.share(),
        (Action::ExportFumen, _) => state.export_fumen(),
        (Action::SaveReplay, _) => state.save_replay(),
        (Action::CloseSharing, _) => shared.sharing = None,
        _ => {}
    }
}

fn receive(state: &mut State, arrival: ExternalEvent) {
    let shared = &mut state.shared;
    match (arrival, &mut state.screen) {
        (ExternalEvent::Address(address), _) => state.open_other(&address),
        (ExternalEvent::Pasted(text), _) => state.paste(&text),
        (ExternalEvent::Fumen(text), _) => state.open_fumen(&text),
        (ExternalEvent::Replay(replay), _) => state.open_replay(replay),
        (ExternalEvent::Queue(text), Screen::Practice(practice)) => practice.set_queue(&text, shared),
        (ExternalEvent::Key(key), _) => state.bind(&key),
        (ExternalEvent::Records(records), _) => records.into_iter().for_each(|record| _ = shared.records.add(record)),
        (ExternalEvent::Games(games), _) => shared.send(Job::Export { items: shared.profile.items(), games }),
        (ExternalEvent::Export(text), _) => shared.send(Job::Import(text)),
        (ExternalEvent::Answer(_, Answer::Exported(text)), _) => library::download_export(text, shared),
        (ExternalEvent::Answer(_, Answer::Imported(imported)), _) => state.import(imported),
        (ExternalEvent::Answer(ticket, answer), _) => take_answer(state, ticket, answer),
        _ => {}
    }
}

fn take_answer(state: &mut State, ticket: u32, answer: Answer) {
    let shared = &mut state.shared;
    match (shared.redeem(ticket), answer, &mut state.screen) {
        (Some(PendingJob::Hint), Answer::Advice(None), _) => shared.notify(Notice::NoMove),
        (Some(PendingJob::Hint), Answer::Advice(advice), _) => shared.hint = advice,
        (Some(PendingJob::BotMove), Answer::Advice(advice), Screen::Play) => state.play.take_bot_move(advice, shared),
        (Some(PendingJob::Review), Answer::Verdict(verdict), Screen::Viewer(viewer)) => {
            viewer.take_verdict(verdict, shared)
        }
        (Some(_), answer, Screen::Practice(practice)) => practice.take_answer(answer, shared),
        _ => {}
    }
}
