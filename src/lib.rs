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

pub mod engine;

// The rest is public only for this package's binaries, tests and benchmarks.
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod content;
#[doc(hidden)]
pub mod fumen;
#[doc(hidden)]
pub mod matches;
#[cfg(feature = "online")]
#[doc(hidden)]
pub mod online;
#[doc(hidden)]
pub mod openers;
mod order;
#[doc(hidden)]
pub mod perfect_clear;
#[doc(hidden)]
pub mod practice;
#[doc(hidden)]
pub mod profile;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod route;
#[doc(hidden)]
pub mod tetrio;
#[doc(hidden)]
pub mod worker;

// The worker is built without these, which only the page and native code use.
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod paint;
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod store;
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod text;
#[cfg(any(feature = "web", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod wording;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod components;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use components::mount;
#[cfg(feature = "web")]
pub use components::{Wallkick, WallkickProps};
