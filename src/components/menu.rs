//! The ways to play, beside a game that is not under way.

use engine::Mode;
use engine::matches::GameKind;
use leptos::prelude::*;

use super::canvas::PictureCanvas;
use super::hooks::{t, use_language};
use crate::i18n::{Text, format};
use crate::paint::Grid;
use crate::route::{GameRequest, Page};
use crate::store::{Picture, State, use_store};

/// The others are behind More.
const FEATURED: [GameKind; 5] = [
    GameKind::Mode(Mode::Marathon),
    GameKind::Mode(Mode::Sprint),
    GameKind::Daily,
    GameKind::Mode(Mode::Classic),
    GameKind::Mode(Mode::Versus),
];

const WITH_FRIENDS: [GameKind; 2] = [GameKind::Race, GameKind::TwoPlayers];

fn is_behind_more(kind: GameKind) -> bool {
    !FEATURED.contains(&kind) && !WITH_FRIENDS.contains(&kind)
}

#[component]
pub fn Menu() -> impl IntoView {
    let store = use_store();
    let is_current = store.select(|state| is_behind_more(state.play.kind()));
    let is_suspended = store.select(|state| {
        let mut kinds = state.play.all_unfinished().map(|game| game.setup().kind());
        kinds.any(|kind| kind != state.play.kind() && is_behind_more(kind))
    });
    view! {
        <nav class="menu" aria-label=t(Text::Modes)>
            <ul>
                {FEATURED.map(|kind| view! { <ModeLink kind /> })}
                <FriendsLink />
                <MenuLink
                    href=Page::Modes.to_string()
                    icon=".../XXX/..."
                    name=t(Text::More)
                    summary=t(Text::MoreSummary)
                    is_current
                    is_suspended
                    class:more=true
                />
                <MenuLink
                    href=Page::Analyse.to_string()
                    icon="..S/O.S/OZS"
                    name=t(Text::Analyse)
                    summary=t(Text::CoachSummary)
                    class:coach=true
                />
            </ul>
        </nav>
    }
}

#[component]
pub fn FriendsLink() -> impl IntoView {
    let store = use_store();
    let is_current = store.select(|state| state.is_at_play() && WITH_FRIENDS.contains(&state.play.kind()));
    let is_suspended = store.select(|state| {
        WITH_FRIENDS.into_iter().any(|kind| kind != state.play.kind() && state.play.unfinished(kind).is_some())
    });
    view! {
        <MenuLink
            href=Page::Friends.to_string()
            icon="O.I/O.I/TTT"
            name=t(Text::Friends)
            summary=t(Text::FriendsSummary)
            is_current
            is_suspended
        />
    }
}

#[component]
pub fn ModeLink(kind: GameKind) -> impl IntoView {
    let store = use_store();
    let language = use_language();
    let href = store.select(move |state| request(state, kind).to_string());
    let summary = store.select(move |state| format::mode_summary(language, &request(state, kind)));
    let is_on_show = move |state: &State| state.is_at_play() && state.play.kind() == kind;
    let is_current = store.select(is_on_show);
    let is_suspended = store.select(move |state| !is_on_show(state) && state.play.unfinished(kind).is_some());
    view! { <MenuLink href icon=icon(kind) name=t(format::kind_name(kind)) summary is_current is_suspended /> }
}

fn icon(kind: GameKind) -> &'static str {
    let GameKind::Mode(mode) = kind else { return "O.O/.O./O.O" };
    match mode {
        Mode::Marathon => "..L/.LL/LLL",
        Mode::Classic => "..I/JZI/JJI",
        Mode::Zen => ".S./S.S/.S.",
        Mode::Custom => "JJT/J.T/SOO",
        Mode::Sprint => "II./.II/II.",
        Mode::Ultra => "TTT/.T./TTT",
        Mode::Dig => ".L./XLX/X.X",
        Mode::Survival => "X.Z/XZZ/XX.",
        Mode::Versus => "ZZ./Z.J/.JJ",
        Mode::Wide => ".../I.I/III",
        Mode::Ramp => "..J/.J./J..",
        Mode::Arcade => ".Z./.Z./OOO",
        Mode::Endless => "SSS/S.S/SSS",
    }
}

fn request(state: &State, kind: GameKind) -> GameRequest {
    let GameKind::Mode(mode) = kind else { return GameRequest::daily() };
    let mut request = state.mode_request(mode);
    if let Some(on_offer) = state.play.request().filter(|on_offer| on_offer.kind() == kind && mode.is_race()) {
        request.rules.target = on_offer.rules.target;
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
    let picture = Picture::of_drawing(icon);
    let grid = Grid { columns: 3, rows: 3 };
    view! {
        <li>
            <a class="mode" href=href aria-current=move || is_current.get().then_some("true")>
                <PictureCanvas class="emblem" picture grid />
                <span class="name">{name}</span>
                " "
                <span class="badge">{move || is_suspended.get().then(|| t(Text::Suspended))}</span>
                " "
                <span class="muted">{summary}</span>
            </a>
        </li>
    }
}
