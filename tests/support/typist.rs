//! A quick player for matches of lanes: it stacks just well enough to attack.

use engine::matches::MatchSetup;
use wallkick::engine::*;

/// A well four wide, in which any sensible move soon clears lines and sends some.
pub fn short_setup(mode: Mode, ruleset: Ruleset, first_to: u8) -> MatchSetup {
    let mut rules = mode.rules();
    (rules.width, rules.height, rules.countdown_ms) = (4, 6, 300);
    match mode {
        Mode::Versus => rules = ruleset.applied_to(rules),
        _ => rules.target = 4,
    }
    MatchSetup { rules, first_to, players: Vec::new(), ..MatchSetup::new(mode, 0) }
}

/// The inputs for one piece: the best of a few tries at random.
pub fn piece(game: &Game, dice: &mut Dice) -> Vec<Input> {
    let attempt = |dice: &mut Dice| {
        let side = [Control::Left, Control::Right][dice.roll(2)];
        let turns = std::iter::repeat_n(Input::Press(Control::RotateRight), dice.roll(4));
        let steps = std::iter::repeat_n([Input::Press(side), Input::Release(side)], dice.roll(3)).flatten();
        turns.chain(steps).chain([Input::Press(Control::HardDrop)]).collect::<Vec<_>>()
    };
    let height_after = |inputs: &Vec<Input>| {
        let mut trial = game.clone();
        inputs.iter().for_each(|&input| _ = trial.apply(trial.now(), input));
        (0..game.rules().width as i8).map(|x| u32::from(trial.matrix().column_height(x)).pow(2)).sum::<u32>()
    };
    (0..8).map(|_| attempt(dice)).min_by_key(height_after).unwrap()
}
