//! What the page's first module shows at a room's address, while the second one loads.

use leptos::prelude::*;

use crate::components::hooks::t;
use crate::components::layout::Sheet;
use crate::text::Text;

#[component]
pub fn RoomScreen() -> impl IntoView {
    view! {
        <Sheet title=t(Text::Room)>
            <p role="status">{t(Text::LoadingRoom)}</p>
        </Sheet>
    }
}
