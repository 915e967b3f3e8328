//! What a link that leads nowhere shows.

use leptos::prelude::*;

use crate::components::hooks::{t, use_language};
use crate::components::layout::Sheet;
use crate::store::{State, use_store};
use crate::text::Text;
use crate::wording;

#[component]
pub fn BadLinkScreen() -> impl IntoView {
    let language = use_language();
    let cause = use_store().select_from(State::bad_link, move |cause| wording::notice(language, cause));
    view! {
        <Sheet title=t(Text::BadLink)>
            <p role="alert" class="error">{cause}</p>
            <div class="row">
                <a class="button primary" href="#/">{t(Text::BackToGame)}</a>
            </div>
        </Sheet>
    }
}
