//! What components read of the state, whichever screen is on show.

use super::board_cells::{Role, board_cells};
use super::practice::{Practice, Purpose};
use super::viewer::Viewer;
use super::{Screen, State};
use crate::engine::{Game, Outcome, Piece, Stats};
use crate::versus::{Match, Seat};

/// How near the skyline a stack is in danger.
const DANGER_ROWS: u8 = 4;

/// The board's `data-state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Countdown,
    Playing,
    Paused,
    Over,
    Won,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["ready", "countdown", "playing", "paused", "over", "won"][self as usize]
    }

    pub fn is_live(self) -> bool {
        matches!(self, Status::Countdown | Status::Playing)
    }
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Status {
        if outcome == Outcome::Won { Status::Won } else { Status::Over }
    }
}

/// The player's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub stats: Stats,
    pub level: u32,
    pub time: u32,
    pub faults: u32,
}

impl Figures {
    pub fn of(state: &Match) -> Figures {
        Figures {
            stats: state.stats(),
            level: state.player().level(),
            time: state.time(),
            faults: state.tally().faults,
        }
    }

    /// In hundredths, like the other rates.
    pub fn pieces_per_second(&self) -> u64 {
        hundredths(1000 * u64::from(self.stats.pieces), self.time)
    }

    pub fn keys_per_piece(&self) -> u64 {
        hundredths(self.stats.keys.into(), self.stats.pieces)
    }

    pub fn attack_per_minute(&self) -> u64 {
        hundredths(60_000 * u64::from(self.stats.attack), self.time)
    }
}

fn hundredths(amount: u64, per: u32) -> u64 {
    (100 * amount + u64::from(per / 2)).checked_div(per.into()).unwrap_or(0)
}

impl State {
    pub fn status(&self) -> Status {
        match &self.screen {
            Screen::Play => self.play.status(),
            Screen::Practice(practice) => practice.status(),
            Screen::Viewer(viewer) => viewer.status(),
            _ => Status::Ready,
        }
    }

    pub fn practice(&self) -> Option<&Practice> {
        if let Screen::Practice(practice) = &self.screen { Some(practice) } else { None }
    }

    pub fn viewer(&self) -> Option<&Viewer> {
        if let Screen::Viewer(viewer) = &self.screen { Some(viewer) } else { None }
    }

    /// The match being played or watched.
    pub fn match_on_show(&self) -> Option<&Match> {
        match &self.screen {
            Screen::Play => Some(self.play.state()),
            Screen::Viewer(viewer) => Some(viewer.state()),
            _ => None,
        }
    }

    pub fn game(&self, seat: Seat) -> Option<&Game> {
        match &self.screen {
            Screen::Practice(practice) => (seat == Seat::Player).then(|| practice.room.game()),
            _ => self.match_on_show()?.game(seat),
        }
    }

    pub fn figures(&self) -> Figures {
        match (&self.screen, self.match_on_show()) {
            (_, Some(state)) => Figures::of(state),
            (Screen::Practice(practice), _) => {
                let game = practice.room.game();
                Figures { stats: *game.stats(), level: game.level(), time: game.time(), faults: practice.room.faults() }
            }
            _ => Figures::default(),
        }
    }

    pub fn previews_shown(&self) -> usize {
        self.game(Seat::Player).map_or(0, |game| self.shared.profile.settings.shown_previews(game.rules().previews))
    }

    /// A coming piece, once the game has been dealt.
    pub fn preview(&self, index: usize) -> Option<Piece> {
        self.game(Seat::Player).filter(|_| self.status() != Status::Ready)?.previews().nth(index)
    }

    /// Whether the board is kept from view, so that a pause is no time to think.
    pub fn hides_board(&self) -> bool {
        matches!(self.screen, Screen::Play) && self.status() == Status::Paused
    }

    pub fn is_in_danger(&self, seat: Seat) -> bool {
        let near_the_top = |game: &Game| {
            let rising = game.incoming().min(100) as u8;
            game.matrix().stack_height() + rising + DANGER_ROWS.min(game.rules().height / 4) > game.rules().height
        };
        self.shared.profile.settings.danger && self.status().is_live() && self.game(seat).is_some_and(near_the_top)
    }

    /// Whether keys belong to a game that is under way, even over a focused button.
    pub fn is_steering(&self) -> bool {
        match &self.screen {
            Screen::Play => self.status().is_live(),
            Screen::Practice(practice) => !matches!(practice.purpose, Purpose::Settings) && self.status().is_live(),
            _ => false,
        }
    }

    /// Whether the heartbeat is needed.
    pub fn is_running(&self) -> bool {
        match &self.screen {
            Screen::Play => self.play.is_running(),
            Screen::Viewer(viewer) => viewer.is_running(),
            _ => self.next_deadline().is_some(),
        }
    }

    /// The page's time at which something next happens by itself.
    pub fn next_deadline(&self) -> Option<u64> {
        match &self.screen {
            Screen::Play => self.play.next_deadline(),
            Screen::Practice(practice) => practice.next_deadline(),
            Screen::Viewer(viewer) => viewer.next_deadline(),
            _ => None,
        }
    }

    /// The values of a board's `data-cell`s.
    pub fn board_cells(&self, seat: Seat) -> Vec<&'static str> {
        let Some(game) = self.game(seat) else { return Vec::new() };
        let mut matrix = game.matrix();
        let mut ghost = game.ghost().filter(|_| game.rules().ghost && self.shared.profile.settings.ghost);
        let mut hint = self.shared.hint.as_ref().map(|advice| advice.placement);
        match &self.screen {
            _ if self.status() == Status::Ready => return board_cells(matrix, &[]),
            _ if seat == Seat::Opponent => (ghost, hint) = (None, None),
            Screen::Practice(practice) => {
                if let Some((ahead, next)) = practice.clears.look_ahead() {
                    return board_cells(&ahead, &[(next, Role::Hint)]);
                }
                (matrix, hint) = (practice.room.matrix(), hint.or(practice.guide()));
            }
            Screen::Viewer(viewer) => {
                if let (Some(verdict), Some(turn)) = (viewer.verdict(), viewer.turn()) {
                    (ghost, hint) =
                        (Some(viewer.timeline.turns()[turn].locked.placement), Some(verdict.best.placement));
                }
            }
            _ => {}
        }
        board_cells(matrix, &[(ghost, Role::Ghost), (hint, Role::Hint), (game.active(), Role::Active)])
    }
}
