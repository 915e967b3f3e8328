//! Tells the store about the device: its language, look, pixel ratio and pointer.

use leptos::prelude::window;
use web_sys::{Event, MediaQueryList};

use super::listen;
use crate::profile::language::Language;
use crate::profile::settings::Theme;
use crate::store::{Device, ExternalEvent, Store};

const WANTS_CONTRAST: &str = "(prefers-contrast: more)";
const WANTS_LIGHT: &str = "(prefers-color-scheme: light)";
const IS_TOUCH_SCREEN: &str = "(pointer: coarse)";
const FORCES_COLOURS: &str = "(forced-colors: active)";
const REDUCES_MOTION: &str = "(prefers-reduced-motion: reduce)";

fn media_query(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn read() -> Device {
    let matches = |query| media_query(query).is_some_and(|list| list.matches());
    let tags: Vec<String> = window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect();
    let theme = if matches(WANTS_CONTRAST) {
        Theme::Contrast
    } else if matches(WANTS_LIGHT) {
        Theme::Light
    } else {
        Theme::Dark
    };
    Device {
        language: Language::preferred(&tags),
        theme,
        pixel_ratio: (window().device_pixel_ratio() * f64::from(Device::CSS_PIXELS)).round() as u32,
        is_touch_screen: matches(IS_TOUCH_SCREEN),
        forces_colours: matches(FORCES_COLOURS),
        reduces_motion: matches(REDUCES_MOTION),
        utc_offset_ms: super::dates::utc_offset_ms(js_sys::Date::now() as u64),
        cores: window().navigator().hardware_concurrency() as u8,
    }
}

pub fn start(store: Store) {
    let changed = move |_: &Event| store.dispatch(ExternalEvent::Device(read()));
    // Zooming changes the pixel ratio, and is also a resize.
    listen(&window(), "resize", changed);
    let queries = [WANTS_CONTRAST, WANTS_LIGHT, IS_TOUCH_SCREEN, FORCES_COLOURS, REDUCES_MOTION];
    for list in queries.into_iter().filter_map(media_query) {
        listen(&list, "change", changed);
    }
}
