//! What the browser has said about the device.

use crate::profile::language::Language;
use crate::profile::settings::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub language: Language,
    /// The system's theme. Never [`Theme::System`].
    pub theme: Theme,
    /// Device pixels to [`Device::CSS_PIXELS`] CSS pixels.
    pub pixel_ratio: u32,
    pub is_touch_screen: bool,
    pub forces_colours: bool,
    pub reduces_motion: bool,
    pub utc_offset_ms: i32,
    pub cores: u8,
}

impl Device {
    pub const CSS_PIXELS: u32 = 100_000;
}

impl Default for Device {
    fn default() -> Device {
        Device {
            language: Language::English,
            theme: Theme::Dark,
            pixel_ratio: Device::CSS_PIXELS,
            is_touch_screen: false,
            forces_colours: false,
            reduces_motion: false,
            utc_offset_ms: 0,
            cores: 2,
        }
    }
}
