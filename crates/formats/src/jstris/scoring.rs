//! Where Jstris's points and attack differ from the standard rules'.

use engine::{Clear, Spin};

const PERFECT_CLEAR_POINTS: u32 = 3000;
const PERFECT_CLEAR_ATTACK: u8 = 10;
const COMBO_ATTACK: [u8; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

pub fn points(mut clear: Clear) -> u64 {
    let bonus = if clear.perfect { PERFECT_CLEAR_POINTS } else { 0 };
    clear.perfect = false;
    (clear.points() + bonus).into()
}

pub fn attack(clear: Clear) -> u8 {
    let own = if clear.perfect {
        PERFECT_CLEAR_ATTACK
    } else {
        clear.base_attack() + u8::from(clear.back_to_back && clear.spin != Some(Spin::Mini))
    };
    own + COMBO_ATTACK[usize::from(clear.combo).min(COMBO_ATTACK.len() - 1)]
}
