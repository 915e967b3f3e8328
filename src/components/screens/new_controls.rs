//! What a TETR.IO settings file would change, before it does.

use leptos::prelude::*;

use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Sheet;
use crate::store::{Action, State, use_store};
use crate::tetrio::Controls;
use crate::text::Text;
use crate::wording;

#[component]
pub fn NewControlsScreen() -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let changes = store.select(move |state| {
        let changes = |controls| wording::control_changes(language, controls, &state.shared.profile);
        state.new_controls().map(changes).unwrap_or_default()
    });
    let has_keys = store.select_from(State::new_controls, Controls::has_keys);
    let is_same = move || changes.read().is_empty();
    let row = |[name, now, then]: [String; 3]| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                <td class="muted">{now}</td>
                <td>{then}</td>
            </tr>
        }
    };
    view! {
        <Sheet title=t(Text::TetrioSettings)>
            <p>{move || t(if is_same() { Text::NothingToChange } else { Text::WouldChange })}</p>
            <p class="muted" hidden=has_keys>{t(Text::KeysStay)}</p>
            <div class="row">
                <button type="button" class="primary" hidden=is_same on:click=dispatch(Action::AnswerControls(true))>
                    {t(Text::Apply)}
                </button>
                <button type="button" on:click=dispatch(Action::AnswerControls(false))>{t(Text::Cancel)}</button>
            </div>
            <table class="changes" hidden=is_same>
                <thead>
                    <tr>
                        <th scope="col">{t(Text::SettingName)}</th>
                        <th scope="col">{t(Text::ValueNow)}</th>
                        <th scope="col">{t(Text::ValueInFile)}</th>
                    </tr>
                </thead>
                <tbody>{move || changes.get().into_iter().map(row).collect_view()}</tbody>
            </table>
        </Sheet>
    }
}
