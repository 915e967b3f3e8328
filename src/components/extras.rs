//! The way in to the extras: all that the first screen can do without.

use std::pin::Pin;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::later::{self, Part};
use super::{painter, screens, sharing};
use crate::browser::chores::Chores;
use crate::browser::{self, page};
use crate::store::{ExternalEvent, Notice, State, Store};

const RETRY_MS: u32 = 3000;

/// Connects the extras to a page.
pub struct Extras(fn(Store, &Chores));

/// Downloads the extras, or fails to.
pub type Loader = fn() -> Pin<Box<dyn Future<Output = Option<Extras>>>>;

impl Extras {
    /// Only a [`Loader`] may call this: `scripts/split` moves out what nothing else leads to.
    pub fn link() -> Extras {
        Extras(|store, chores| {
            later::draw_with(draw);
            browser::extras::connect(store, chores);
        })
    }
}

fn draw(part: Part, state: &State) -> AnyView {
    match part {
        Part::Screen => screens::other(state),
        Part::Hint => screens::hint(),
        Part::Sharing => sharing::sharing(),
        Part::Painter => painter::painter(),
    }
}

/// Keeps trying, and tells the player after the first failure.
pub fn load(loader: Loader, store: Store, chores: Rc<Chores>, owner: Owner, is_retry: bool) {
    browser::spawn(async move {
        if let Some(Extras(connect)) = loader().await {
            owner.with(|| connect(store, &chores));
            return page::announce("wallkick-complete");
        }
        if !is_retry {
            store.dispatch(ExternalEvent::Notice(Notice::Incomplete));
        }
        Timeout::new(RETRY_MS, move || load(loader, store, chores, owner, true)).forget();
    });
}
