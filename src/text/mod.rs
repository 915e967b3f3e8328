//! Every string a player reads.

use crate::engine::{Clear, Spin, TopOut};

pub fn top_out(cause: TopOut) -> &'static str {
    match cause {
        TopOut::BlockOut => "There was no room for the next piece.",
        TopOut::LockOut => "A piece locked above the top of the board.",
        TopOut::PushOut => "Garbage pushed the stack out of the board.",
    }
}

/// The lines that name a special clear.
pub fn clear(clear: Clear) -> Vec<String> {
    let size = ["", "Single", "Double", "Triple", "Quad"][usize::from(clear.lines)];
    let mut names = Vec::new();
    match clear.spin {
        Some(Spin::Full) => names.push(format!("T-spin {size}")),
        Some(Spin::Mini) => names.push(format!("Mini T-spin {size}")),
        None if clear.lines > 1 => names.push(size.to_owned()),
        None => {}
    }
    names.extend(clear.back_to_back.then(|| "Back-to-back".to_owned()));
    names.extend((clear.combo > 0).then(|| format!("Combo {}", clear.combo)));
    names.extend(clear.perfect.then(|| "Perfect clear".to_owned()));
    names
}
