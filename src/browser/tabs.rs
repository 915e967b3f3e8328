//! How tabs tell each other what they have stored.
//!
//! It is all `storage` events, which never arrive before the writes that they are about.

use leptos::prelude::window;
use web_sys::StorageEvent;

use super::listen;
use super::local_storage::Unjournalled;
use crate::profile::key_value::{self, KeyValueStore};
use crate::profile::records::RecordId;

const KEY: &str = "wallkick.news";

#[derive(Clone, Copy)]
pub enum News {
    /// Writing one of its items is enough to tell this.
    Profile,
    /// An unfinished game was paused, or has ended.
    Games,
    RecordsAdded,
    RecordDeleted(RecordId),
    /// The player has come to the tab.
    Focus,
}

pub fn tell(news: News) {
    let text = match news {
        News::Profile => return,
        News::Games => "games".to_owned(),
        News::RecordsAdded => "records".to_owned(),
        News::RecordDeleted(id) => id.key(),
        News::Focus => "focus".to_owned(),
    };
    // With storage full, the others find out when they next load.
    let _ = Unjournalled.set(KEY, &text);
    Unjournalled.remove(KEY);
}

fn read(event: &StorageEvent) -> Option<News> {
    let key = event.key()?;
    if key != KEY {
        return key_value::is_profile_key(&key).then_some(News::Profile);
    }
    match event.new_value()?.as_str() {
        "games" => Some(News::Games),
        "records" => Some(News::RecordsAdded),
        "focus" => Some(News::Focus),
        other => RecordId::from_key(other).map(News::RecordDeleted),
    }
}

pub fn listen_for_news(hear: impl Fn(News) + 'static) {
    listen(&window(), "storage", move |event: &StorageEvent| {
        if let Some(news) = read(event) {
            hear(news);
        }
    });
}
