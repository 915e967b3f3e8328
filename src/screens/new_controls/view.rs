//! The screen's components.

use leptos::prelude::*;

use super::{ControlsAction, NewControls};
use crate::components::hooks::{dispatch, t, use_language};
use crate::components::layout::Sheet;
use crate::i18n::{Text, format};
use crate::profile::tetrio_controls::Controls;
use crate::route::Tab;
use crate::store::{ScreenView, use_store};

impl ScreenView for NewControls {
    fn view(&self) -> AnyView {
        view! { <NewControlsScreen controls=self.controls.clone() /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Settings)
    }
}

#[component]
fn NewControlsScreen(controls: Controls) -> impl IntoView {
    let language = use_language();
    let has_keys = controls.has_keys();
    let changes = use_store().select(move |state| format::control_changes(language, &controls, &state.shared.profile));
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
                <button type="button" class="primary" hidden=is_same on:click=dispatch(ControlsAction::Apply)>
                    {t(Text::Apply)}
                </button>
                <button type="button" on:click=dispatch(ControlsAction::Cancel)>{t(Text::Cancel)}</button>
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
