//! Recorded games for the tests of replays, matches and profiles: random ones, and well-played ones.
#![allow(dead_code, reason = "each test crate uses its own part")]

#[path = "../engine/stacker.rs"]
mod stacker;

use engine::matches::replay::{ReplayError, rule_values};
use engine::matches::timeline::{Timeline, Track, Viewpoint};
use engine::matches::{BotSettings, LaneId, LaneResult, Match, MatchSetup, Timed, moves};
use wallkick::engine::Control::*;
use wallkick::engine::field::Field;
use wallkick::engine::*;
use wallkick::engine::{Key, finesse};

pub const DATE: u64 = 1_800_000_000_000;

/// Changes about half of the fields, often to an end of their range.
pub fn scramble<T>(fields: &[Field<T>], mut value: T, dice: &mut Dice) -> T {
    for field in fields {
        let (min, max) = field.kind.range();
        if let Some(&to) = [min, max, min + dice.roll((max - min + 1) as usize) as u32].get(dice.roll(6)) {
            (field.set)(&mut value, to);
        }
    }
    value
}

pub fn random_setup(dice: &mut Dice) -> MatchSetup {
    let mut setup = MatchSetup::new(Mode::ALL[dice.roll(Mode::ALL.len())], u64::MAX >> dice.roll(64));
    setup.rules = scramble(Rules::FIELDS, setup.rules, dice);
    setup.players[0].handling = scramble(Handling::FIELDS, Handling::default(), dice);
    setup.chosen_seed = dice.roll(2) == 0;
    if dice.roll(3) == 0 {
        setup = MatchSetup { mode: Mode::Versus, ..setup.with_bot(BOT, 1 + dice.roll(4) as u8) };
    }
    if dice.roll(4) == 0 {
        // Soon won, so that play can go on.
        (setup.mode, setup.rules.width, setup.rules.goal, setup.rules.target) = (Mode::Marathon, 4, Goal::Lines, 1);
    }
    setup
}

/// A wait, and then any input at all in either of two lanes.
pub fn random_input(dice: &mut Dice) -> (u32, LaneId, Input) {
    let controls = [Left, Right, SoftDrop, StepDown, RotateRight, RotateLeft, Rotate180, Hold, HardDrop, HardDrop];
    let control = controls[dice.roll(controls.len())];
    let mut out_of_range = Handling::default();
    out_of_range.soft_drop = 0;
    let input = match dice.roll(30) {
        0 => Input::Handling(scramble(Handling::FIELDS, Handling::default(), dice)),
        1 => [Input::ReleaseAll, Input::Gesture, Input::Garbage(3), Input::Handling(out_of_range)][dice.roll(4)],
        2 | 3 => Input::PlayOn,
        4..12 => Input::Release(control),
        _ => Input::Press(control),
    };
    let longest_wait = [1, 40, 1500][dice.roll(3)];
    (dice.roll(longest_wait) as u32, dice.roll(2), input)
}

/// Like the page, it stops once the game is full.
pub fn play_at_random(game: &mut Match, inputs: usize, dice: &mut Dice) {
    for _ in 0..inputs {
        if game.is_full() {
            return;
        }
        let (wait, lane, input) = random_input(dice);
        if game.round().is_closed() && !game.is_decided() {
            game.add_round();
        }
        // Some times run backwards.
        game.write(lane % game.setup().players.len(), (game.now() + wait).saturating_sub(5), input);
    }
    wait(game, dice.roll(3000) as u32);
}

pub fn random_game(seed: u64) -> Match {
    let dice = &mut Dice::new(seed);
    let mut game = Match::new(random_setup(dice)).unwrap();
    play_at_random(&mut game, dice.roll(400), dice);
    game
}

pub const BOT: BotSettings = BotSettings { level: 3, speed: 10 };

/// The first lane's figures, which most tests ask about.
pub trait FirstLane {
    fn first(&self) -> LaneResult;

    fn stats(&self) -> Stats {
        self.first().totals.stats
    }

    fn time(&self) -> u32 {
        self.first().totals.time
    }

    fn outcome(&self) -> Option<Outcome> {
        self.first().outcome
    }
}

impl FirstLane for Match {
    fn first(&self) -> LaneResult {
        self.results().lanes.swap_remove(0)
    }
}

impl FirstLane for Timeline {
    fn first(&self) -> LaneResult {
        self.results().lanes[0].clone()
    }
}

pub fn first_track(timeline: &Timeline) -> &Track {
    timeline.track(Viewpoint::default()).unwrap()
}

/// A replay with a true header and checksum around any body.
pub fn sealed(version: u8, body: &[u8]) -> Vec<u8> {
    let length = (body.len() + 10).to_le_bytes();
    [&[b'Z', b'K', version], &length[..3], body, &adler2::adler32_slice(body).to_le_bytes()].concat()
}

/// A replay of version 2 that says whatever it is told to, as a changed client could write it.
pub fn written(setup: &MatchSetup, inputs: &[Timed], end: u32) -> Vec<u8> {
    let handling = Vec::from_iter(Handling::FIELDS.iter().map(|field| (field.get)(&setup.players[0].handling)));
    let bot = Vec::from_iter(setup.bot.iter().flat_map(|bot| [bot.level, bot.speed, setup.first_to].map(u32::from)));
    let (rules, words) = (rule_values(&setup.rules), moves::pack(inputs, 0));
    let body = (setup.mode as u8, setup.seed, setup.chosen_seed, rules, handling, bot, end, words);
    sealed(2, &postcard::to_allocvec(&body).unwrap())
}

pub fn new_game(mode: Mode, seed: u64) -> Match {
    Match::new(MatchSetup::new(mode, seed)).unwrap()
}

pub fn wait(game: &mut Match, ms: u32) {
    game.play_to(game.now() + ms);
}

pub fn send(game: &mut Match, lane: LaneId, input: Input) {
    game.write(lane, game.now(), input);
}

/// Holds a control for `ms`.
pub fn press(game: &mut Match, lane: LaneId, control: Control, ms: u32) {
    send(game, lane, Input::Press(control));
    wait(game, ms);
    send(game, lane, Input::Release(control));
}

/// Places a piece sensibly, by the fewest keys, at a person's pace.
pub fn place_piece(game: &mut Match, lane: LaneId) {
    wait(game, 150);
    let Some(locked) = stacker::play_piece(&mut game.lane(lane).game().clone(), 0) else { return };
    for step in finesse::shortest(locked.placement) {
        match step {
            Key::Left => press(game, lane, Left, 50),
            Key::Right => press(game, lane, Right, 50),
            Key::DasLeft => press(game, lane, Left, 350),
            Key::DasRight => press(game, lane, Right, 350),
            Key::RotateRight => press(game, lane, RotateRight, 0),
            Key::RotateLeft => press(game, lane, RotateLeft, 0),
            other => panic!("{other:?} is no part of finesse"),
        }
        wait(game, 40);
    }
    press(game, lane, HardDrop, 0);
}

/// Places the player's pieces until the game ends or its clock passes `ms`.
pub fn play_until(mut game: Match, ms: u32) -> Match {
    while game.outcome().is_none() && game.now() < ms {
        place_piece(&mut game, 0);
    }
    game
}

pub fn won_sprint(seed: u64) -> Match {
    let game = play_until(new_game(Mode::Sprint, seed), 600_000);
    assert_eq!(game.outcome(), Some(Outcome::Won));
    game
}

/// What the page does with a link.
pub fn open(text: &str) -> Result<Timeline, ReplayError> {
    Timeline::from_text(text)
}

/// The bytes after a few changes, removals and insertions, and perhaps a cut.
pub fn damage(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=dice.roll(3) {
        let at = dice.roll(bytes.len());
        match dice.roll(6) {
            _ if bytes.is_empty() => {}
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2 => bytes.insert(at, dice.roll(256) as u8),
            3 => bytes[at] = bytes[dice.roll(bytes.len())],
            _ => bytes[at] ^= 1 << dice.roll(8),
        }
    }
    bytes
}

pub fn damage_text(text: &str, dice: &mut Dice) -> String {
    String::from_utf8_lossy(&damage(text.as_bytes(), dice)).into_owned()
}
