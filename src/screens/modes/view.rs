//! The screen's components.

use engine::Mode;
use engine::matches::GameKind;
use leptos::prelude::*;

use super::Modes;
use crate::components::hooks::t;
use crate::components::layout::{Section, Sheet};
use crate::components::menu::{FriendsLink, ModeLink};
use crate::i18n::Text;
use crate::route::Tab;
use crate::store::ScreenView;

impl ScreenView for Modes {
    fn view(&self) -> AnyView {
        view! { <ModesScreen /> }.into_any()
    }

    fn tab(&self) -> Option<Tab> {
        Some(Tab::Play)
    }
}

#[component]
fn ModesScreen() -> impl IntoView {
    let link = |mode| view! { <ModeLink kind=GameKind::Mode(mode) /> };
    view! {
        <Sheet title=t(Text::Modes)>
            <div class="ways modes">
                <Section title=t(Text::GroupSolo)>
                    <ul>{[Mode::Marathon, Mode::Zen, Mode::Classic, Mode::Custom].map(link)}</ul>
                </Section>
                <Section title=t(Text::GroupClock)>
                    <ul>
                        {[Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Survival].map(link)}
                        <ModeLink kind=GameKind::Daily />
                    </ul>
                </Section>
                <Section title=t(Text::GroupOldSchool)>
                    <ul>{[Mode::Wide, Mode::Ramp, Mode::Arcade, Mode::Endless].map(link)}</ul>
                </Section>
                <Section title=t(Text::GroupOpponent)>
                    <ul>{link(Mode::Versus)} <FriendsLink /></ul>
                </Section>
            </div>
        </Sheet>
    }
}
