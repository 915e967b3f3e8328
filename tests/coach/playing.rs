//! Lets the bot play real games. The benchmark shares this.

use coach::*;
use wallkick::engine::*;

pub fn new_game(seed: u64) -> Game {
    Game::new(&Setup::new(Mode::Zen.rules(), seed)).unwrap()
}

pub fn situation(game: &Game, aim: Aim) -> Situation {
    Situation::of(game, 5, aim).unwrap()
}

/// Presses the keys as the bot does, and returns the lock.
pub fn press(game: &mut Game, keys: &[Key]) -> Locked {
    let (start, mut handling) = (game.now(), bot_handling());
    handling.srs_plus = game.handling().srs_plus;
    game.apply(start, Input::Handling(handling));
    let events = inputs(keys).into_iter().flat_map(|(offset, input)| game.apply(start + offset, input));
    let locks =
        Vec::from_iter(events.filter_map(|event| if let Event::Locked(lock) = event { Some(lock) } else { None }));
    assert_eq!(locks.len(), 1, "{keys:?}");
    locks[0]
}

/// Two bots of a level and an aim take turns at two pieces a second, sending each other garbage. Returns the
/// winner's side, or `None` if both last 2000 pieces.
pub fn duel(rules: Rules, bots: [(u8, Aim); 2], seed: u64) -> Option<usize> {
    let mut rules = rules;
    // A move takes no time here, so gravity could only drop a piece that is waiting for its turn.
    (rules.countdown_ms, rules.gravity, rules.locking) = (0, Gravity::Off, Locking::Manual);
    let mut games = [0, 1].map(|side| Game::new(&Setup::new(rules, 2 * seed + side)).unwrap());
    for turn in 0..4000 {
        let (side, other, (level, aim)) = (turn % 2, 1 - turn % 2, bots[turn % 2]);
        games.iter_mut().for_each(|game| drop(game.advance(250 * turn as u32)));
        let Some(seen) = Situation::of(&games[side], 5, aim) else { return Some(other) };
        let keys = bot_move(&Situation { aim, ..seen }, level, seed << 16 | turn as u64).unwrap().keys;
        for lines in press(&mut games[side], &keys).packets {
            games[other].apply(0, Input::Garbage(lines));
        }
    }
    None
}

/// What a level sends in a minute at one piece a second, in 20 games of 150 pieces under League rules.
pub fn measure_attack_per_minute(level: u8) -> u32 {
    let mut rules = Ruleset::League.applied_to(Mode::Versus.rules()).weightless();
    rules.countdown_ms = 0;
    let mut attack = 0;
    let mut pieces = 0;
    for seed in 0..20 {
        let mut game = Game::new(&Setup::new(rules, seed)).unwrap();
        while game.stats().pieces < 150
            && let Some(seen) = Situation::of(&game, 5, Aim::Attack)
        {
            let placed = game.stats().pieces;
            press(&mut game, &bot_move(&seen, level, seed << 16 | u64::from(placed)).unwrap().keys);
            game.advance(1000 * (placed + 1));
        }
        attack += game.stats().attack;
        pieces += game.stats().pieces;
    }
    (60 * attack + pieces / 2) / pieces
}

/// How many pieces the hint takes to dig so many rows.
pub fn pieces_to_dig(rows: u16, seed: u64) -> u32 {
    let mut rules = Mode::Dig.rules();
    (rules.countdown_ms, rules.target) = (0, rows);
    let mut game = Game::new(&Setup::new(rules, seed)).unwrap();
    while game.outcome().is_none() {
        let keys = advise(&situation(&game, Aim::Dig)).unwrap().keys;
        press(&mut game, &keys);
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    game.stats().pieces
}
