//! A plain player that keeps the stack low. It is not the coach, so the files stay the same when that changes.

use engine::{Key, Kicks, Matrix, Placement};

/// It counts the edges between filled and empty cells, the stack's weight, and what lies over the next hole to dig.
fn cost(matrix: &Matrix) -> i32 {
    let garbage = matrix.garbage_rows() as i8;
    let mut cost = 80 * i32::from(garbage);
    for (x, y) in (0..=10).flat_map(|x| (0..20).map(move |y| (x, y))) {
        let is_solid = matrix.is_solid(x, y);
        cost += 4 * i32::from(is_solid != matrix.is_solid(x - 1, y));
        cost += 12 * i32::from(is_solid != matrix.is_solid(x, y - 1));
        if is_solid && x < 10 && y >= garbage {
            cost += i32::from(y - garbage) + 10 * i32::from(!matrix.is_solid(x, garbage - 1));
        }
    }
    cost
}

pub struct Choice {
    /// The turns and steps to make before a drop.
    pub keys: Vec<Key>,
    pub placement: Placement,
    pub cost: i32,
}

pub fn choose(matrix: &Matrix, from: Placement, kicks: Kicks) -> Choice {
    let mut choices = Vec::new();
    for turns in [&[][..], &[Key::RotateRight], &[Key::RotateLeft], &[Key::RotateRight; 2]] {
        for (step, count) in (0..=5).flat_map(|count| [(Key::Left, count), (Key::Right, count)]) {
            let keys = [turns, &vec![step; count]].concat();
            if let Some(at) = keys.iter().try_fold(from, |at, key| Some(key.steer(at, matrix, kicks)?.0)) {
                let placement = matrix.landing(at);
                let mut after = matrix.clone();
                after.place(placement);
                after.clear_full_rows();
                choices.push(Choice { keys, placement, cost: cost(&after) });
            }
        }
    }
    choices.into_iter().min_by_key(|choice| choice.cost).unwrap()
}
