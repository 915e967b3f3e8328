//! Errors and news, shown over whichever screen is open.

use leptos::prelude::*;

use super::widgets::{announced, button, group, sign_button, span};
use crate::store::{Action, Notice, Store};
use crate::wording;

pub fn notices() -> AnyView {
    Store::get().region(
        |state| state.shared.notices_revision.into(),
        |state| group("notices", state.shared.notices.iter().enumerate().map(notice).collect()),
    )
}

fn notice((index, notice): (usize, &Notice)) -> AnyView {
    let text = Store::get().words();
    let remedy = match notice {
        Notice::Damaged(_) => Some(text.remove_damaged),
        Notice::UpdateReady => Some(text.update),
        _ => None,
    };
    let mut parts = vec![span("", &wording::notice(text, notice))];
    parts.extend(remedy.map(|label| button(label, Action::Remedy(index))));
    parts.push(sign_button("×", text.close, Action::Dismiss(index)));
    if notice.is_error() { announced("alert", "notice failure", parts) } else { announced("status", "notice", parts) }
}
