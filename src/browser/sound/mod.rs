//! Sound and vibration. Everything is synthesised, so it adds almost nothing to the download.

mod cues;
mod tune;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, AudioContextState, AudioNode, Event, EventTarget, OscillatorType, StereoPannerNode};

use super::listen;
use crate::store::{Cue, Store};

/// How long the audio device stays awake with no game under way.
const LINGER_MS: u32 = 3000;
/// A cue that waited longer than this for the audio to wake is dropped.
const STALE_MS: f64 = 200.0;
/// A running audio clock moves many times in this long.
const FROZEN_MS: f64 = 250.0;
/// How far ahead the tune is scheduled, in seconds: more than one heartbeat.
const TUNE_AHEAD: f64 = 0.25;

/// One tone. Pitches are semitones from A4, and times are milliseconds.
#[derive(Clone, Copy)]
struct Note {
    wave: OscillatorType,
    pitch: i8,
    /// Semitones that it slides by.
    slide: i8,
    delay: u16,
    length: u16,
    /// In hundredths.
    loudness: u8,
}

pub struct Sound {
    store: Store,
    /// Browsers only let audio start from a gesture, so it is made at the first one.
    context: OnceCell<Option<AudioContext>>,
    /// Every cue goes through this one.
    panner: OnceCell<Option<StereoPannerNode>>,
    sleep: Cell<Option<Timeout>>,
    /// The latest cue that came while the audio was asleep, its pan, and when it came.
    missed: Cell<Option<(Cue, i8, f64)>>,
    /// The audio clock's time at the last look, and the date then.
    clock: Cell<(f64, f64)>,
    /// The tune's next step, and the audio clock's time for it.
    tune: Cell<(usize, f64)>,
}

impl Sound {
    pub fn start(store: Store, root: &EventTarget) -> Rc<Sound> {
        let sound = Rc::new(Sound {
            store,
            context: OnceCell::new(),
            panner: OnceCell::new(),
            sleep: Cell::new(None),
            missed: Cell::new(None),
            clock: Cell::new((-1.0, 0.0)),
            tune: Cell::default(),
        });
        // These, and not pointerdown, are the gestures that Safari accepts. A pad connects at its first press.
        for gesture in ["keydown", "pointerup", "click", "gamepadconnected"] {
            let sound = Rc::clone(&sound);
            listen(root, gesture, move |_: &Event| sound.wake());
        }
        let follower = Rc::clone(&sound);
        let mut was_live = false;
        store.subscribe(Box::new(move |state| {
            let is_live = state.status().is_live();
            if is_live != was_live && follower.context.get().is_some() {
                follower.wake();
            }
            was_live = is_live;
            follower.play_tune();
        }));
        sound
    }

    fn wake(self: &Rc<Sound>) {
        let settings = self.store.state().shared.profile.settings;
        if settings.mute || settings.volume.max(settings.music) == 0 || document().hidden() {
            return;
        }
        let Some(context) = self.context.get_or_init(|| AudioContext::new().ok()) else { return };
        // Not only when suspended: Safari has a state of its own, "interrupted".
        let is_frozen = self.running().is_some() && self.clock_stands_still(context);
        if is_frozen {
            let _ = context.suspend();
        }
        if self.running().is_some() && !is_frozen {
            self.play_missed();
        } else if let Ok(resumed) = context.resume() {
            self.clock.set((-1.0, 0.0));
            let sound = Rc::downgrade(self);
            spawn_local(async move {
                if let (Ok(_), Some(sound)) = (JsFuture::from(resumed).await, sound.upgrade()) {
                    sound.play_missed();
                }
            });
        }
        let context = context.clone();
        let is_live = self.store.state().status().is_live();
        self.sleep.set((!is_live).then(|| Timeout::new(LINGER_MS, move || drop(context.suspend()))));
    }

    /// Back from the background, iOS can say "running" of a clock that has stopped until it is suspended
    /// and resumed: WebKit bug 263627.
    fn clock_stands_still(&self, context: &AudioContext) -> bool {
        let ((time, since), now) = (self.clock.get(), js_sys::Date::now());
        if context.current_time() != time {
            self.clock.set((context.current_time(), now));
            return false;
        }
        now - since > FROZEN_MS
    }

    /// Nothing is scheduled unless it can be heard now, so no backlog builds up.
    fn running(&self) -> Option<&AudioContext> {
        self.context.get()?.as_ref().filter(|context| context.state() == AudioContextState::Running)
    }

    pub fn cue(&self, cue: Cue, pan: i8) {
        let settings = self.store.state().shared.profile.settings;
        if settings.vibration
            && let Some(ms) = cues::vibration(cue)
        {
            let navigator = window().navigator();
            // Safari and Firefox on the desktop have none.
            if js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
                navigator.vibrate_with_duration(ms);
            }
        }
        if !settings.mute && settings.volume > 0 {
            self.play_cue(cue, pan);
        }
    }

    fn play_cue(&self, cue: Cue, pan: i8) {
        let Some(context) = self.running() else { return self.missed.set(Some((cue, pan, js_sys::Date::now()))) };
        let Some(panner) = self.panner.get_or_init(|| panner(context).ok()) else { return };
        let settings = self.store.state().shared.profile.settings;
        // Without sight the pan says where the piece is; otherwise it only hints at it.
        panner.pan().set_value(f32::from(pan) / if settings.narration { 100.0 } else { 300.0 });
        for note in cues::notes(cue) {
            let _ = play(context, note, context.current_time(), settings.volume, panner);
        }
    }

    /// The input that wakes the audio is heard too.
    fn play_missed(&self) {
        if let Some((cue, pan, _)) = self.missed.take().filter(|&(.., at)| js_sys::Date::now() - at <= STALE_MS) {
            self.play_cue(cue, pan);
        }
    }

    fn play_tune(&self) {
        let state = self.store.state();
        let settings = &state.shared.profile.settings;
        if settings.music == 0 || settings.mute || !state.is_at_play() || !state.status().is_live() {
            return;
        }
        let Some(context) = self.running() else { return };
        let (now, (mut step, mut at)) = (context.current_time(), self.tune.get());
        at = at.max(now);
        while at < now + TUNE_AHEAD {
            for note in tune::notes(step) {
                drop(play(context, note, at, settings.music, &context.destination()));
            }
            step += 1;
            at += tune::step_seconds(state.figures().level);
        }
        self.tune.set((step, at));
    }
}

impl Drop for Sound {
    fn drop(&mut self) {
        if let Some(Some(context)) = self.context.get() {
            let _ = context.close();
        }
    }
}

fn panner(context: &AudioContext) -> Result<StereoPannerNode, JsValue> {
    let panner = context.create_stereo_panner()?;
    panner.connect_with_audio_node(&context.destination())?;
    Ok(panner)
}

fn play(context: &AudioContext, note: Note, at: f64, volume: u8, output: &AudioNode) -> Result<(), JsValue> {
    let start = at + f64::from(note.delay) / 1000.0;
    let end = start + f64::from(note.length) / 1000.0;
    let tone = context.create_oscillator()?;
    let envelope = context.create_gain()?;
    tone.set_type(note.wave);
    let cents = tone.detune();
    let gain = envelope.gain();
    cents.set_value_at_time(100.0 * f32::from(note.pitch), start)?;
    if note.slide != 0 {
        cents.linear_ramp_to_value_at_time(100.0 * f32::from(note.pitch + note.slide), end)?;
    }
    gain.set_value_at_time(f32::from(note.loudness) * f32::from(volume) / 10_000.0, start)?;
    gain.exponential_ramp_to_value_at_time(0.0005, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(output)?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
