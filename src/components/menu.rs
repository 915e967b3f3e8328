//! What there is to play and to learn, beside a game that is not under way.

use leptos::prelude::*;

use super::canvas::PictureCanvas;
use super::hooks::{t, use_language};
use crate::engine::Mode;
use crate::paint::Grid;
use crate::route::GameRequest;
use crate::store::{Picture, State, use_store};
use crate::text::Text;
use crate::versus::GameKind;
use crate::wording;

#[component]
pub fn Menu() -> impl IntoView {
    view! {
        <div class="menu">
            <nav class="modes" aria-label=t(Text::Modes)>
                <Group title=Text::GroupSolo>
                    <ModeLink kind=GameKind::Mode(Mode::Marathon) icon="..L/.LL/LLL" />
                    <ModeLink kind=GameKind::Mode(Mode::Classic) icon="..I/JZI/JJI" />
                    <ModeLink kind=GameKind::Mode(Mode::Zen) icon=".S./S.S/.S." />
                    <ModeLink kind=GameKind::Mode(Mode::Custom) icon="JJT/J.T/SOO" />
                </Group>
                <Group title=Text::GroupClock>
                    <ModeLink kind=GameKind::Mode(Mode::Sprint) icon="II./.II/II." />
                    <ModeLink kind=GameKind::Mode(Mode::Ultra) icon="TTT/.T./TTT" />
                    <ModeLink kind=GameKind::Mode(Mode::Dig) icon=".L./XLX/X.X" />
                    <ModeLink kind=GameKind::Mode(Mode::Survival) icon="X.Z/XZZ/XX." />
                    <ModeLink kind=GameKind::Daily icon="O.O/.O./O.O" />
                </Group>
                <Group title=Text::GroupOpponent>
                    <ModeLink kind=GameKind::Mode(Mode::Versus) icon="ZZ./Z.J/.JJ" />
                    <MenuLink
                        href="#/friends"
                        icon="O.I/O.I/TTT"
                        name=t(Text::Friends)
                        summary=t(Text::FriendsSummary)
                    />
                </Group>
                <Group title=Text::GroupOldSchool class:compact=true>
                    <ModeLink kind=GameKind::Mode(Mode::Wide) />
                    <ModeLink kind=GameKind::Mode(Mode::Ramp) />
                    <ModeLink kind=GameKind::Mode(Mode::Arcade) />
                    <ModeLink kind=GameKind::Mode(Mode::Endless) />
                </Group>
            </nav>
            <nav class="learn" aria-label=t(Text::GroupLearn)>
                <Group title=Text::GroupLearn>
                    <MenuLink href="#/replay" icon="..S/O.S/OZS" name=t(Text::Coach) summary=t(Text::CoachSummary) />
                    <MenuLink
                        href="#/lessons"
                        icon="X../TTT/XTX"
                        name=t(Text::Lessons)
                        summary=t(Text::LessonsSummary)
                    />
                    <MenuLink
                        href="#/puzzles"
                        icon="ZZ./.ZZ/X.X"
                        name=t(Text::Puzzles)
                        summary=t(Text::PuzzlesSummary)
                    />
                    <MenuLink
                        href="#/openers"
                        icon="L../LTT/LLT"
                        name=t(Text::Openers)
                        summary=t(Text::OpenersSummary)
                    />
                </Group>
            </nav>
        </div>
    }
}

#[component]
fn Group(title: Text, children: Children) -> impl IntoView {
    view! {
        <div class="group">
            <h2>{t(title)}</h2>
            <ul>{children()}</ul>
        </div>
    }
}

#[component]
fn ModeLink(kind: GameKind, #[prop(optional)] icon: &'static str) -> impl IntoView {
    let (store, language) = (use_store(), use_language());
    let href = store.select(move |state| request(state, kind).hash());
    let summary = store.select(move |state| wording::mode_summary(language, &request(state, kind)));
    let is_current = store.select(move |state| state.play.kind() == kind);
    let is_suspended = store.select(move |state| state.play.kind() != kind && state.play.unfinished(kind).is_some());
    view! { <MenuLink href icon name=t(wording::kind_name(kind)) summary is_current is_suspended /> }
}

fn request(state: &State, kind: GameKind) -> GameRequest {
    let GameKind::Mode(mode) = kind else { return GameRequest::daily() };
    let mut request = state.mode_request(mode);
    if kind == state.play.kind() && mode.is_race() {
        request.rules.target = state.play.request.rules.target;
    }
    request
}

/// The `icon` is a drawing of blocks, as [`Picture::of_drawing`] reads it.
#[component]
fn MenuLink(
    #[prop(into)] href: Signal<String>,
    icon: &'static str,
    name: &'static str,
    #[prop(into)] summary: Signal<String>,
    #[prop(optional, into)] is_current: Signal<bool>,
    #[prop(optional, into)] is_suspended: Signal<bool>,
) -> impl IntoView {
    let (picture, grid) = (Picture::of_drawing(icon), Grid { columns: 3, rows: 3 });
    view! {
        <li>
            <a class="mode" href=href aria-current=move || is_current.get().then_some("true")>
                {(!icon.is_empty()).then(|| view! { <PictureCanvas class="emblem" picture grid /> })}
                <span class="name">{name}</span>
                <span class="badge">{move || is_suspended.get().then(|| t(Text::Suspended))}</span>
                <span class="muted">{summary}</span>
            </a>
        </li>
    }
}
