//! What a search starts from.

use engine::{Kicks, Piece};

use crate::eval::Outlook;
use crate::node::Node;
use crate::{Board, Ending, GarbageRules, Move, Situation, moves};

/// The longest queue that is searched.
const MOST_PIECES: usize = 12;

/// A position and the pieces in sight.
///
/// With an empty hold, the choice between the first two pieces is the same as if the first were
/// held. So wherever the rules have hold, there is a spare piece and a queue.
#[derive(Clone, Debug)]
pub struct Problem {
    pub start: Node,
    pub queue: Vec<Piece>,
    /// What the bag holds after the queue.
    pub bag: Option<u8>,
    pub kicks: Kicks,
    pub rules: GarbageRules,
    pub ending: Ending,
    /// Whether moves that are unlikely to be kept are passed over unvalued. That halves the time of a review.
    pub skims: bool,
}

impl Problem {
    pub fn start_of(situation: &Situation) -> Node {
        Node {
            board: Board::from_rows(&situation.rows),
            spare: if situation.has_hold { situation.held } else { None },
            streak: situation.rules.simplified(situation.streak),
            incoming: situation.incoming,
            sent: situation.sent,
            risen: 0,
            garbage_rows: situation.garbage_rows.min(Board::ROWS as u8),
            lines: 0,
        }
    }

    pub fn of(situation: &Situation) -> Problem {
        let start = Problem::start_of(situation);
        let pieces = [&[situation.active.piece], &situation.previews[..]].concat();
        let problem = Problem::new(start, &pieces, situation.has_hold, situation.bag, situation.kicks);
        Problem { rules: situation.rules, ending: situation.ending, ..problem }
    }

    /// `start.spare` is the held piece, and `pieces` begins with the one in play.
    pub fn new(mut start: Node, mut pieces: &[Piece], has_hold: bool, bag: Option<u8>, kicks: Kicks) -> Problem {
        if let (true, None, [first, rest @ ..]) = (has_hold, start.spare, pieces)
            && !rest.is_empty()
        {
            start.spare = Some(*first);
            pieces = rest;
        }
        let queue = pieces[..pieces.len().min(MOST_PIECES)].to_vec();
        let bag = if queue.len() == pieces.len() { bag } else { None };
        Problem { start, bag, queue, kicks, rules: GarbageRules::default(), ending: Ending::default(), skims: false }
    }

    /// The first moves open to a piece at its spawn, with no gravity and no 180s.
    pub fn openings(&self) -> Vec<Move> {
        let Some(&next) = self.queue.first() else { return Vec::new() };
        let pieces = [Some(next), self.start.spare.filter(|&spare| spare != next)];
        pieces.into_iter().flatten().flat_map(|piece| moves(&self.start.board, piece, self.kicks)).collect()
    }

    /// The pieces that could follow the queue.
    pub fn possible_next(&self) -> impl Iterator<Item = Piece> + use<> {
        let bag = self.bag.filter(|&bag| bag != 0).unwrap_or(u8::MAX);
        Piece::ALL.into_iter().filter(move |&piece| bag >> piece as u8 & 1 == 1)
    }

    /// The outlook once `played` pieces of the queue are gone.
    pub fn outlook(&self, played: usize) -> Outlook {
        let rest = self.queue.get(played..).unwrap_or_default();
        let in_bag = self.possible_next().count();
        let unseen_wait = match self.bag {
            None => 6,
            Some(_) if self.possible_next().any(|piece| piece == Piece::T) => in_bag / 2,
            Some(_) => in_bag + 3,
        };
        let t_wait = rest.iter().position(|&piece| piece == Piece::T).unwrap_or(rest.len() + unseen_wait);
        let is_final = self.ending.pieces.is_some_and(|pieces| played >= pieces.into());
        Outlook { moves_left: rest.len() as i32, t_wait: t_wait as i32, is_final }
    }
}
