//! How the bot presses its keys.

use engine::{Event, Game, Handling, Input, Key, Locked};

use super::Advice;

const BOT_DAS_MS: u16 = 1;

/// The handling that [`inputs`] relies on.
pub fn bot_handling() -> Handling {
    let mut handling = Handling::default();
    handling.das_ms = BOT_DAS_MS;
    handling.arr_ms = 0;
    handling.soft_drop = Handling::INSTANT;
    handling.drop_guard_ms = 0;
    handling
}

/// The inputs that press `keys` under [`bot_handling`], each with its milliseconds from the first.
pub fn inputs(keys: &[Key]) -> Vec<(u32, Input)> {
    let mut inputs = Vec::new();
    let mut time = 0;
    for key in keys {
        let control = key.control();
        let held_ms = if matches!(key, Key::DasLeft | Key::DasRight) { BOT_DAS_MS } else { 0 };
        inputs.push((time, Input::Press(control)));
        time += u32::from(held_ms);
        if control.repeats() {
            inputs.push((time, Input::Release(control)));
        }
    }
    inputs
}

/// The inputs that follow advice in the game that it was given for, each with its time.
pub fn inputs_for(game: &Game, advice: &Advice) -> Vec<(u32, Input)> {
    if game.steering().is_none() {
        return inputs(&advice.keys).into_iter().map(|(after, input)| (game.now() + after, input)).collect();
    }
    let input = |control, is_down| if is_down { Input::Press(control) } else { Input::Release(control) };
    advice.timed_keys.iter().map(|key| (game.time_before_frame(key.frame), input(key.control, key.is_down))).collect()
}

/// Presses the keys in a game as the bot does, and returns the first lock that they make.
pub fn press(game: &mut Game, keys: &[Key]) -> Option<Locked> {
    let start = game.now();
    let mut handling = bot_handling();
    handling.srs_plus = game.handling().srs_plus;
    game.apply(start, Input::Handling(handling));
    let events: Vec<Event> =
        inputs(keys).into_iter().flat_map(|(after, input)| game.apply(start + after, input)).collect();
    events.into_iter().find_map(|event| if let Event::Locked(locked) = event { Some(locked) } else { None })
}
