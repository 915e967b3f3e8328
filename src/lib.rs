//! Wallkick is a falling-block game for the browser.
//!
//! A game is a [`Setup`](engine::Setup) plus a list of timed inputs, and nothing else decides what
//! happens on the board:
//!
//! ```
//! use wallkick::engine::{Control, Game, Input, Mode, Setup};
//!
//! let mut game = Game::new(&Setup::new(Mode::Marathon.rules(), 7))?;
//! game.apply(250, Input::Press(Control::RotateRight));
//! game.apply(400, Input::Press(Control::HardDrop));
//! game.advance(1_000);
//!
//! assert_eq!(game.stats().pieces, 1);
//! assert_eq!(game.time(), 1_000);
//! # Ok::<(), wallkick::engine::SetupError>(())
//! ```

/// The rules of the game. Deterministic, and free of floats, clocks and I/O.
///
/// Edit a [`Setup`](engine::Setup), turn it into a [`Game`](engine::Game), and feed that
/// [`Input`](engine::Input)s stamped in milliseconds.
/// Coordinates count from 0 at the left wall and the floor.
///
/// ```
/// use wallkick::engine::{Control, Event, Game, Input, Matrix, Mode, Piece, Position, Setup};
///
/// let mut setup = Setup::new(Mode::Zen.rules(), 1);
/// let matrix = Matrix::from_diagram("XXX....XXX");
/// setup.position = Some(Position { matrix, queue: vec![Piece::I], hold: None });
/// let mut game = Game::new(&setup)?;
///
/// let events = game.apply(100, Input::Press(Control::HardDrop));
///
/// assert!(matches!(events[..], [Event::Locked(locked), ..] if locked.clear.perfect));
/// assert!(game.matrix().is_empty());
/// # Ok::<(), wallkick::engine::SetupError>(())
/// ```
#[doc(inline)]
pub use engine;

// The rest is public only for this package's binaries, tests and benchmarks.
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod reading;
#[doc(hidden)]
pub mod route;
#[doc(hidden)]
pub mod worker;

// The worker is built without these, which only the page and native code use.
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod i18n;
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod paint;
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod screens;
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod store;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod chunks;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "web")]
mod embed;
#[cfg(feature = "web")]
mod late_parts;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use app::mount;
#[cfg(feature = "web")]
pub use embed::{Wallkick, WallkickProps};
