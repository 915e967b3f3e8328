//! From one screen to another. Back and Forward return to a screen as it was left: a result, a review or a position.

use super::{BoardAction, Chunk, OnShow, ScreensEvent, SideEffect, State};
use crate::route::PlayRoute;
use crate::screens::play::{Finished, Offer};

/// A replay with its review can take some megabytes.
const MOST_KEPT: usize = 12;

enum Left {
    Screen(OnShow),
    Result(Box<Finished>),
}

#[derive(Default)]
pub(super) struct History {
    /// The screens of the latest visits, oldest first.
    kept: Vec<(u32, Left)>,
    visits: u32,
}

impl State {
    /// Shows a screen, under a new entry of the browser's history.
    pub(crate) fn show(&mut self, screen: impl Into<OnShow>, address: String) {
        self.leave();
        self.on_show = screen.into();
        self.shared.effects.push(SideEffect::PushAddress(address));
    }

    /// The same for a link that the store follows by itself.
    pub(crate) fn follow_link(&mut self, address: String) {
        self.show(OnShow::Play, address.clone());
        self.arrive_at(address);
    }

    /// Opens an address that the browser already shows.
    pub(crate) fn open_address(&mut self, address: String) {
        self.leave();
        self.arrive_at(address);
    }

    pub(crate) fn arrive_at(&mut self, address: String) {
        let shared = &mut self.shared;
        self.on_show = OnShow::Play;
        match PlayRoute::parse(&address) {
            Some(PlayRoute::Home) => self.play.choose(self.play.home(shared), shared),
            Some(PlayRoute::Mode(request)) => self.play.follow_link(request, shared),
            Some(PlayRoute::TwoPlayers) => self.play.choose(Offer::TwoPlayers, shared),
            // A race begins by reading a replay, as the viewer does.
            Some(PlayRoute::Race(_)) | None => {
                if self.has_screens() {
                    self.pass_to_screens(ScreensEvent::Address(address));
                } else {
                    self.on_show = self.wait_for_chunk(Chunk::Screens, address);
                }
            }
        }
    }

    /// Ends the visit to the screen on show. The caller then sets the next screen.
    pub(crate) fn leave(&mut self) {
        self.interrupt();
        self.shared.clear_board_state();
        self.forget_waiting_event();
        let left = match std::mem::replace(&mut self.on_show, OnShow::Play) {
            OnShow::Play => self.play.result().map(|result| Left::Result(Box::new(result))),
            OnShow::Loading(..) => None,
            screen @ (OnShow::Background | OnShow::Other(_)) => Some(Left::Screen(screen)),
        };
        let History { kept, visits } = &mut self.history;
        if let Some(left) = left {
            kept.push((self.visit, left));
        }
        if kept.len() > MOST_KEPT {
            kept.remove(0);
        }
        *visits += 1;
        self.visit = *visits;
    }

    pub(crate) fn is_outdated(&self) -> bool {
        self.on_show().is_some_and(|screen| screen.is_outdated(&self.shared))
    }

    /// One visit can have several entries in the browser's history, so it keeps its number.
    pub(crate) fn return_to(&mut self, visit: u32, address: String) {
        if visit != self.visit {
            let Some(index) = self.history.kept.iter().position(|(kept, _)| *kept == visit) else {
                return self.open_address(address);
            };
            let (_, left) = self.history.kept.remove(index);
            self.leave();
            self.visit = visit;
            match left {
                Left::Result(result) => self.play.show_result(*result, &self.shared),
                Left::Screen(screen) => self.on_show = screen,
            }
        }
        self.with_screen(|screen, shared| screen.come_back(&address, shared));
        self.reduce_board(BoardAction::ProfileChanged);
    }

    /// Passes on what a room has to send and show. A game that needs the player brings them back to it.
    pub(crate) fn settle_background(&mut self) {
        let is_on_show = self.is_background_on_show();
        let Some(background) = &mut self.background else { return };
        if background.settle(is_on_show, &mut self.shared)
            && !is_on_show
            && let Some(address) = background.address()
        {
            self.show(OnShow::Background, address);
        }
    }
}
