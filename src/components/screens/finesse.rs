//! The finesse trainer.

use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::components::key_list::KeyList;
use crate::components::task::TaskScreen;
use crate::engine::Key;
use crate::practice::{Trainer, Verdict};
use crate::store::use_store;
use crate::text::Text;
use crate::wording;

#[component]
pub fn FinesseScreen() -> impl IntoView {
    let last_try = use_store()
        .select(|state| state.finesse().map(|finesse| (finesse.tries, finesse.verdict, finesse.trainer.clone())));
    view! {
        <TaskScreen task=t(Text::FinesseTask) about=|| t(Text::FinesseTrainer)>
            <div role="status" class="last-try">
                // Each try has a key of its own, so that the same verdict twice is read out twice.
                <For each=move || last_try.get() key=|&(tries, ..)| tries let((_, verdict, trainer))>
                    <Feedback verdict trainer />
                </For>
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
            <p class="unseen">{wording::placement(use_language(), trainer.target())}</p>
        </div>
    }
}
