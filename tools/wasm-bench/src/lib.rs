//! The coach's calls, exported for `run.mjs` to time.

use std::cell::RefCell;

use coach::perfect_clear::{Problem, solve};
use coach::{Advice, Aim, Board, LEVELS, Situation};
use engine::{Game, Mode, Piece, Setup};

thread_local! {
    static GAME: RefCell<Game> = RefCell::new({
        let mut setup = Setup::new(Mode::Zen.rules(), 1);
        setup.handling = coach::bot_handling();
        Game::new(&setup).expect("a mode's rules are valid")
    });
    static DIG: RefCell<Game> = RefCell::new({
        let mut rules = Mode::Dig.rules();
        (rules.countdown_ms, rules.target) = (0, 1000);
        Game::new(&Setup::new(rules, 1)).expect("those values are in range")
    });
    static CLASSIC: RefCell<Game> = RefCell::new({
        let mut rules = Mode::Classic.rules();
        rules.level = 18;
        Game::new(&Setup::new(rules, 1)).expect("that level is in range")
    });
}

fn situation() -> Situation {
    GAME.with_borrow(|game| Situation::of(game, 5, Aim::Attack)).expect("Zen never ends")
}

fn play(advice: Option<Advice>) {
    GAME.with_borrow_mut(|game| {
        let start = game.now();
        for (offset, input) in coach::inputs(&advice.expect("there is a move").keys) {
            game.apply(start + offset, input);
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn perft() -> u64 {
    use Piece::{I, J, L, O, S, T, Z};
    coach::perft(&Board::default(), &[I, O, L, J, S, Z, T])
}

#[unsafe(no_mangle)]
extern "C" fn play_hint() {
    play(coach::advise(&situation()));
}

#[unsafe(no_mangle)]
extern "C" fn dig_hint() {
    DIG.with_borrow_mut(|game| {
        let advice = Situation::of(game, 5, Aim::Dig).and_then(|situation| coach::advise(&situation));
        coach::press(game, &advice.expect("the dig outlasts the timing").keys);
    });
}

#[unsafe(no_mangle)]
extern "C" fn classic_hint() {
    CLASSIC.with_borrow_mut(|game| {
        let advice = Situation::of(game, 1, Aim::Score).and_then(|situation| coach::advise(&situation));
        coach::tuning::follow_classic(game, advice.as_ref());
        assert!(game.outcome().is_none(), "the game outlasts the timing");
    });
}

#[unsafe(no_mangle)]
extern "C" fn play_top_level() {
    play(coach::bot_move(&situation(), LEVELS, 0));
}

/// Grades a weak level's move, which takes longer than grading the best one, and plays it.
#[unsafe(no_mangle)]
extern "C" fn play_graded(seed: u32) {
    let situation = situation();
    let advice = coach::bot_move(&situation, 2, seed.into());
    std::hint::black_box(advice.as_ref().map(|advice| coach::grade(&situation, advice.placement, advice.spin)));
    play(advice);
}

/// From an empty board, with hold and eleven known pieces.
#[unsafe(no_mangle)]
extern "C" fn first_perfect_clear(seed: u32) {
    let start = Game::new(&Setup::new(Mode::Zen.rules(), seed.into())).expect("a mode's rules are valid").position(10);
    let problem = Problem::of(&start.matrix, None, true, true).expect("an empty board can be cleared");
    assert_eq!(solve(&problem, &start.queue, 1).solutions.len(), 1);
}
