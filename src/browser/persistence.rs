//! Asks the browser not to evict what is stored, and tells the store how that stands.

use js_sys::{Date, Promise};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

use super::listen;
use super::local_storage::Unjournalled;
use crate::profile::key_value::KeyValueStore;
use crate::store::{Eviction, ScreensEvent, Store};

const ASKED_KEY: &str = "wallkick.persistence-asked";
const BACKUP_KEY: &str = "wallkick.last-backup";

// Only Chromium has it, and web-sys has no binding.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    #[wasm_bindgen(extends = Event)]
    type InstallOffer;

    #[wasm_bindgen(method)]
    fn prompt(this: &InstallOffer);
}

#[derive(Clone, Copy)]
pub struct Persistence {
    store: Store,
    offer: StoredValue<Option<InstallOffer>, LocalStorage>,
}

async fn is_granted(answer: Result<Promise, JsValue>) -> bool {
    let Ok(answer) = answer else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

impl Persistence {
    pub fn start(store: Store) -> Persistence {
        let persistence = Persistence { store, offer: StoredValue::new_local(None) };
        let has_games = store.select(|state| !state.shared.records.all().is_empty());
        Effect::new(move || {
            // Firefox puts the question to the player, who should see it only once. Others may agree at a later visit.
            if has_games.get() {
                let prompts = window().navigator().user_agent().is_ok_and(|agent| agent.contains("Firefox"));
                persistence.check(!prompts || Unjournalled.get(ASKED_KEY).is_none());
            }
        });
        listen(&window(), "beforeinstallprompt", move |offer: &InstallOffer| {
            persistence.offer.set_value(Some(offer.clone()));
            persistence.check(false);
        });
        listen(&window(), "appinstalled", move |_: &Event| persistence.check(true));
        persistence
    }

    fn check(self, asks: bool) {
        if asks {
            let _ = Unjournalled.set(ASKED_KEY, "yes");
        }
        spawn_local(async move {
            // There is no manager on an insecure origin.
            let manager = window().navigator().storage();
            let is_kept = !manager.is_undefined() && is_granted(manager.persisted()).await;
            self.report(is_kept);
            if asks && !is_kept && !manager.is_undefined() {
                self.report(is_granted(manager.persist()).await);
            }
        });
    }

    fn report(self, is_kept: bool) {
        self.store.dispatch(ScreensEvent::Eviction(Eviction {
            is_possible: !is_kept,
            can_install: self.offer.read_value().is_some(),
            last_backup: Unjournalled.get(BACKUP_KEY).and_then(|date| date.parse().ok()),
        }));
    }

    pub fn note_backup(self) {
        let _ = Unjournalled.set(BACKUP_KEY, &(Date::now() as u64).to_string());
        self.check(true);
    }

    /// An offer can be shown only once.
    pub fn install(self) {
        if let Some(offer) = self.offer.write_value().take() {
            offer.prompt();
        }
        self.check(false);
    }
}
