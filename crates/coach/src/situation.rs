//! What a player can see of a game, and so all that the coach is told.

use engine::{
    AttackRules, AttackTable, BackToBack, Block, Control, Game, Key, Kicks, Locking, Mode, Piece, Placement, Rules,
    Spins, Streak,
};
use serde::{Deserialize, Serialize};

use super::{Ending, Hands, Pace};

pub(super) const WIDTH: usize = 10;
pub(super) const VISIBLE_ROWS: u8 = 20;
/// How long a finger stays on a key that it taps, with some to spare.
const TAP_MICROS: u64 = 120_000;

/// What the coach plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Lines sent, while staying alive.
    Attack,
    /// Points.
    Score,
    /// Garbage rows cleared.
    Dig,
    /// A low stack with no holes.
    Clean,
    /// Lines sent, where every piece can spin or a run of difficult clears is worth keeping up.
    League,
}

impl Aim {
    pub fn of(mode: Mode) -> Aim {
        match mode {
            Mode::Sprint => Aim::Clean,
            Mode::Dig | Mode::Survival => Aim::Dig,
            Mode::Versus => Aim::Attack,
            _ => Aim::Score,
        }
    }

    /// What the aim becomes under these rules. A surge is there only to attack, and so outranks the score.
    pub fn under(self, rules: AttackRules) -> Aim {
        match (self, rules.back_to_back) {
            (Aim::Attack | Aim::Score, BackToBack::Surge) | (Aim::Attack, BackToBack::Chain) => Aim::League,
            (Aim::Attack, _) if rules.spins == Spins::All => Aim::League,
            _ => self,
        }
    }
}

/// The rule that puts a game beyond the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unsupported {
    /// The board is not 10 columns wide.
    Width,
    /// The board is not 20 rows high.
    Height,
    /// Turns do not kick, which only the perfect-clear finder minds.
    NoKicks,
}

/// Whether the coach can play under these rules.
pub fn covers(rules: &Rules) -> Result<(), Unsupported> {
    if usize::from(rules.width) != WIDTH {
        Err(Unsupported::Width)
    } else if rules.height != VISIBLE_ROWS {
        Err(Unsupported::Height)
    } else {
        Ok(())
    }
}

/// A set of pieces: bit `piece as usize` for each.
pub(super) fn piece_set(pieces: &[Piece]) -> u8 {
    pieces.iter().fold(0, |set, &piece| set | 1 << piece as u8)
}

fn at_most_a_byte(count: u32) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

/// The rules that the search plays by. The default is the standard ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GarbageRules {
    pub attack: AttackTable,
    /// The most rows that rise after one piece.
    pub cap: Option<u8>,
    /// For the piece in play and those after it, how much of the waiting garbage cannot rise yet.
    pub in_flight: [u8; 3],
    /// For how many more pieces an attack can cancel twice its size.
    pub opening_pieces: u8,
    /// Whether pieces enter as they do in League.
    pub has_high_entry: bool,
}

impl GarbageRules {
    pub(super) fn of(game: &Game) -> GarbageRules {
        let rules = game.rules();
        GarbageRules {
            attack: game.attack_table(),
            cap: Some(rules.garbage_cap).filter(|&cap| cap > 0),
            in_flight: [0, 1, 2].map(|later| at_most_a_byte(game.garbage_in_flight(later))),
            opening_pieces: rules.opening_pieces.saturating_sub(at_most_a_byte(game.stats().pieces)),
            has_high_entry: rules.high_entry,
        }
    }

    /// As they will be after so many moves.
    pub(super) fn after(self, moves: usize) -> GarbageRules {
        GarbageRules {
            in_flight: [0, 1, 2].map(|later| self.in_flight.get(moves + later).copied().unwrap_or(0)),
            opening_pieces: self.opening_pieces.saturating_sub(moves as u8),
            ..self
        }
    }

    /// Forgets the length of a run where that changes nothing, so that positions with the same future are equal.
    #[inline(always)]
    pub(super) fn simplified(&self, streak: Streak) -> Streak {
        let longest = if self.attack.rules.back_to_back == BackToBack::Bonus { 1 } else { u8::MAX };
        Streak { back_to_back: streak.back_to_back.min(longest), ..streak }
    }
}

/// One moment of a game, as its player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    /// The stack from the floor up: bit `x` for column `x`.
    pub rows: Vec<u16>,
    /// How many of the lowest rows are garbage.
    pub garbage_rows: u8,
    /// The piece in play, where it now is.
    pub active: Placement,
    pub held: Option<Piece>,
    /// Whether the rules have hold.
    pub has_hold: bool,
    /// Whether the piece in play may be held.
    pub can_hold: bool,
    pub previews: Vec<Piece>,
    /// What the bag holds after the previews, as bit `piece as usize`; `None` without bags.
    pub bag: Option<u8>,
    pub streak: Streak,
    /// Lines of garbage waiting to rise.
    pub incoming: u8,
    /// Lines sent so far, which decide whether the opening cancels twice.
    pub sent: u8,
    /// What points are multiplied by.
    pub level: u8,
    pub rules: GarbageRules,
    pub kicks: Kicks,
    /// Microseconds a row; `None` with no gravity.
    pub fall_period: Option<u32>,
    /// Whether a piece locks as it lands, which rules out tucks and spins.
    pub locks_on_landing: bool,
    /// Whether the piece can be brought down by exactly one row.
    pub can_step: bool,
    pub aim: Aim,
    pub ending: Ending,
    /// For a game that the search for quads plays, whatever the aim.
    pub pace: Option<Pace>,
    /// For a hint, whose keys this very player is to press.
    pub hands: Option<Box<Hands>>,
}

impl Situation {
    /// Looks at a game and at most `previews` of its coming pieces. `None` if the coach does not
    /// cover its rules, or no piece is in play.
    pub fn of(game: &Game, previews: usize, aim: Aim) -> Option<Situation> {
        let rules = game.rules();
        covers(rules).ok()?;
        let stack = || game.matrix().rows().take(game.matrix().stack_height().into());
        let bits = |row: &[Option<Block>]| row.iter().rfold(0, |bits, cell| bits << 1 | u16::from(cell.is_some()));
        let is_garbage =
            |row: &&[Option<Block>]| row.iter().filter(|&&cell| cell == Some(Block::Garbage)).count() == WIDTH - 1;
        let previews: Vec<Piece> = game.previews().take(previews).collect();
        Some(Situation {
            rows: stack().map(bits).collect(),
            garbage_rows: stack().take_while(is_garbage).count() as u8,
            active: game.active()?,
            held: game.held(),
            has_hold: rules.hold,
            can_hold: game.can_hold(),
            bag: game.bag_after(previews.len()).map(|bag| piece_set(&bag)),
            previews,
            streak: game.streak(),
            incoming: at_most_a_byte(game.incoming()),
            sent: at_most_a_byte(game.stats().sent),
            level: at_most_a_byte(game.level().max(1)),
            rules: GarbageRules::of(game),
            kicks: game.kicks(),
            fall_period: game.fall_period().map(|period| period as u32),
            locks_on_landing: game.steering().is_none() && rules.locking == Locking::Delay && rules.lock_ms == 0,
            can_step: true,
            aim: aim.under(rules.attack),
            ending: Ending::of(game),
            pace: Pace::of(game),
            hands: None,
        })
    }

    /// The same for a person, whose tap of a fast soft drop goes down more than one row.
    pub fn for_player(game: &Game, previews: usize, aim: Aim) -> Option<Situation> {
        Some(Situation { can_step: game.soft_drop_period() >= TAP_MICROS, ..Situation::of(game, previews, aim)? })
    }

    /// The same for a hint to someone who has only these controls.
    pub fn for_hands(self, game: &Game, controls: Vec<Control>) -> Situation {
        let has_hold = self.has_hold && controls.contains(&Control::Hold);
        Situation {
            has_hold,
            can_hold: self.can_hold && has_hold,
            hands: Some(Box::new(Hands::new(game, controls))),
            ..self
        }
    }

    pub(super) fn can_press(&self, key: Key) -> bool {
        self.hands.as_ref().is_none_or(|hands| hands.can_press(key))
    }

    /// The same for a player who taps so many times a second in Classic, or with 0 uses DAS.
    pub fn tapping(self, rate: u8) -> Situation {
        Situation { pace: self.pace.map(|pace| pace.tapping(rate)), ..self }
    }

    /// The piece that hold would bring into play, if it may be used and that piece can be seen.
    pub(super) fn piece_after_hold(&self) -> Option<Piece> {
        if self.can_hold { self.held.or(self.previews.first().copied()) } else { None }
    }
}
