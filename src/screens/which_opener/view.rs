//! "Which of your openers fits this bag?"

use coach::openers::OpenerId;
use leptos::prelude::*;

use super::{ChooseOpener, WhichOpener};
use crate::components::diagram::Diagram;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Sheet;
use crate::components::learn_links::LearnLinks;
use crate::components::next_piece_preview::PiecePicture;
use crate::i18n::{Phrase, Text, format};
use crate::route::{OpenerLink, Page, Tab};
use crate::screens::openers::view::first_shape;
use crate::store::{ScreenView, StoreAction, use_store};

impl ScreenView for WhichOpener {
    fn view(&self) -> AnyView {
        view! { <WhichOpenerScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Learn)
    }
}

#[component]
fn WhichOpenerScreen() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let bag = store.select_from(|quiz: &WhichOpener| quiz.bag.to_vec());
    let choices = store.select_from(|quiz: &WhichOpener| quiz.choices.clone());
    let is_right = store.select_from(WhichOpener::is_right);
    let run = store.select_from(WhichOpener::run);
    let verdict = move || {
        let (class, text) = if is_right.get()? { ("good", Text::RightAnswer) } else { ("bad", Text::WrongAnswer) };
        Some(view! {
            <strong class=class>{t(text)}</strong>
            " "
            {language.phrase(Phrase::InARow { count: language.number(run.get()) })}
        })
    };
    view! {
        <Sheet title=t(Text::WhichOpener)>
            <LearnLinks current=Page::WhichOpener />
            <p class="muted">{t(Text::WhichOpenerTask)}</p>
            <ol class="bag" aria-label=t(Text::Queue) aria-live="polite" aria-atomic="true">
                {move || bag.get().into_iter()
                    .map(|piece| view! { <li><PiecePicture piece=Some(piece) /></li> })
                    .collect_view()}
            </ol>
            <div class="row">
                <button type="button" on:click=dispatch(ChooseOpener(None))>{t(Text::NoneFits)}</button>
                <button
                    type="button"
                    class:primary=move || is_right.get().is_some()
                    on:click=dispatch(StoreAction::NextTask)
                >
                    {t(Text::NextBag)}
                </button>
                <p role="status">{verdict}</p>
            </div>
            <ul class="tiles choices">
                <For each=move || choices.get() key=|id| *id let(id)>
                    <Choice id />
                </For>
            </ul>
        </Sheet>
    }
}

#[component]
fn Choice(id: OpenerId) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let fits = store.select_from(move |quiz: &WhichOpener| quiz.fits(id));
    let is_chosen = store.select_from(move |quiz: &WhichOpener| quiz.answer == Some(Some(id)));
    let link = store
        .select_from(move |quiz: &WhichOpener| OpenerLink { bag: Some(quiz.bag), ..OpenerLink::new(id) }.to_string());
    view! {
        <li>
            <button
                type="button"
                class="mode tile"
                aria-pressed=move || is_chosen.get().to_string()
                on:click=dispatch(ChooseOpener(Some(id)))
            >
                <Diagram picture=first_shape(id) />
                <span class="name">{format::opener_name(language, id)}</span>
                <span class="muted" class:good=move || fits.get() == Some(true)>
                    {move || fits.get().map(|fits| language.text(if fits { Text::Fits } else { Text::DoesNotFit }))}
                </span>
            </button>
            <a class="button" class:unused=move || fits.get() != Some(true) href=link>{t(Text::BuildIt)}</a>
        </li>
    }
}
