//! The finesse trainer.

use coach::practice::{Trainer, Verdict};
use engine::Key;
use leptos::prelude::*;

use super::Finesse;
use crate::components::hooks::{t, use_language};
use crate::components::key_list::KeyList;
use crate::components::keyed::Keyed;
use crate::i18n::{Text, format};
use crate::route::Tab;
use crate::screens::task::view::TaskScreen;
use crate::store::{ScreenView, use_store};

impl ScreenView for Finesse {
    fn view(&self) -> AnyView {
        view! { <FinesseScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn FinesseScreen() -> impl IntoView {
    let store = use_store();
    let tries = store.select_from(|finesse: &Finesse| finesse.tries);
    let feedback = move |_| {
        let state = store.state();
        let finesse = state.screen::<Finesse>()?;
        Some(view! { <Feedback verdict=finesse.verdict trainer=finesse.trainer.clone() /> })
    };
    view! {
        <TaskScreen title=t(Text::FinesseTrainer) task=t(Text::FinesseTask) about=|| t(Text::FinesseTrainer)>
            <div role="status" class="last-try">
                // Mounted afresh at each try, so that the same verdict twice is read out twice.
                <Keyed key=tries children=feedback />
            </div>
        </TaskScreen>
    }
}

/// The verdict on the last try, the shortest keys after a miss, and the target for screen readers.
#[component]
fn Feedback(verdict: Option<Verdict>, trainer: Trainer) -> impl IntoView {
    let verdict = verdict.map(|verdict| match verdict {
        Verdict::Right => ("good", Text::FinesseRight),
        Verdict::WrongPlace => ("bad", Text::FinesseWrongPlace),
        Verdict::TooManyKeys => ("bad", Text::FinesseTooMany),
    });
    view! {
        <div class="stack">
            {verdict.map(|(class, text)| view! { <p class=class>{t(text)}</p> })}
            {trainer.hint().map(|keys| view! { <KeyList keys=[keys, vec![Key::Drop]].concat() /> })}
            <p class="unseen">{format::placement(use_language(), trainer.target())}</p>
        </div>
    }
}
