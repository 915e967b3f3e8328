//! The perfect-clear finder's controls and results.

use coach::perfect_clear::Progress;
use leptos::prelude::*;

use crate::components::diagram::Diagram;
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Section;
use crate::i18n::{Language, Phrase, Text};
use crate::screens::analysis::practice::{Clears, ClearsAction, Practice, PracticeAction};
use crate::store::{PendingJob, use_store};

#[component]
pub fn PerfectClears() -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let clears = store.select_from(|practice: &Practice| practice.clears.clone());
    let is_waiting = store.select(|state| state.shared.awaits(PendingJob::PerfectClear));
    let count = move || if let Clears::Chance(count) = *clears.read() { count } else { Progress::default() };
    let summary =
        move || if is_waiting.get() { t(Text::Thinking).to_owned() } else { summary(language, &clears.read()) };
    let counted = store.select_from(move |practice: &Practice| {
        let outlook = matches!(practice.clears, Clears::Chance(_)).then(|| practice.board.sandbox.outlook())?;
        let hold = outlook.hold.map_or(language.text(Text::Empty).to_owned(), |piece| piece.letter().into());
        Some(language.phrase(Phrase::ChanceCounted { queues: &outlook.queue.to_string(), hold: &hold }))
    });
    let whole = move || if let Clears::Found(found) = &*clears.read() { Some(found.whole()) } else { None };
    let send = |action| dispatch(PracticeAction::Clears(action));
    view! {
        <Section title=t(Text::PerfectClear)>
            <div class="row">
                <button type="button" on:click=send(ClearsAction::Find)>{t(Text::FindClears)}</button>
                <button type="button" on:click=send(ClearsAction::Chance)>{t(Text::Chance)}</button>
            </div>
            <p class="muted small">{t(Text::ChanceHelp)}</p>
            <div role="status">{summary}</div>
            <p class="muted small">{counted}</p>
            <Show when=move || matches!(*clears.read(), Clears::Found(_))>
                <figure class="stack plan">
                    <figcaption class="label">{t(Text::WholeSolution)}</figcaption>
                    {move || whole().map(|whole| view! { <Diagram picture=whole.cropped() /> })}
                </figure>
                <div class="row">
                    <button type="button" aria-label=t(Text::PreviousPiece) on:click=send(ClearsAction::StepBack)>
                        "‹"
                    </button>
                    <button type="button" aria-label=t(Text::NextPiece) on:click=send(ClearsAction::StepOn)>
                        "›"
                    </button>
                    <button type="button" on:click=send(ClearsAction::NextSolution)>{t(Text::NextSolution)}</button>
                </div>
            </Show>
            <Show when=move || is_waiting.get()>
                <div class="stack">
                    <progress
                        aria-label=t(Text::Thinking)
                        max=move || count().total.max(1)
                        value=move || count().done
                    />
                    <button type="button" on:click=send(ClearsAction::Cancel)>{t(Text::Cancel)}</button>
                </div>
            </Show>
        </Section>
    }
}

fn summary(language: Language, clears: &Clears) -> String {
    match clears {
        Clears::Unasked => String::new(),
        Clears::NotFound { is_certain: true } => language.text(Text::NoClear).to_owned(),
        Clears::NotFound { is_certain: false } => language.text(Text::NoClearFound).to_owned(),
        Clears::Found(found) if found.played.is_none() => language.text(Text::OffSolution).to_owned(),
        Clears::Found(found) => language.phrase(Phrase::Solution {
            number: language.number(found.index + 1),
            solutions: language.number(found.all.len()),
            piece: language.number(found.step + 1),
            pieces: language.number(found.current().len()),
        }),
        Clears::Chance(count) => {
            let result = language.phrase(Phrase::ChanceResult {
                percent: language.percent(f64::from(count.solvable) / f64::from(count.done.max(1)), 2),
                solvable: language.number(count.solvable),
                total: language.number(count.done),
            });
            let doubt = Phrase::ChanceUndecided { count: language.number(count.undecided) };
            if count.undecided == 0 { result } else { format!("{result} {}", language.phrase(doubt)) }
        }
    }
}
