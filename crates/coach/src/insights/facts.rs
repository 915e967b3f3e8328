//! The figures of one player in one round, which need no search.

use engine::matches::timeline::{PlayedPiece, Timeline, Track, Viewpoint};
use engine::{Matrix, Piece, choice, finesse};
use serde::{Deserialize, Serialize};

use super::RoundEnd;
use crate::Pace;
use crate::openers::OpenerId;
use crate::review::{self, Mark, Review};

/// Two bags.
const OPENING_PIECES: usize = 14;
const DANGEROUS_HEIGHT: u8 = 14;

choice! {
    /// Records store the index, and the command line and the CSV use the name.
    Count {
        Time = "time_ms",
        Pieces = "pieces",
        Lines = "lines",
        Score = "score",
        Attack = "attack",
        Sent = "sent",
        Singles = "singles",
        Doubles = "doubles",
        Triples = "triples",
        Quads = "quads",
        SpinSingles = "t_spin_singles",
        SpinDoubles = "t_spin_doubles",
        SpinTriples = "t_spin_triples",
        Minis = "mini_spins",
        PerfectClears = "perfect_clears",
        /// Lines of attack that went into cancelling.
        Cancelled = "garbage_cancelled",
        Taken = "garbage_taken",
        GarbageCleared = "garbage_cleared",
        /// Pieces placed while there was garbage, and those of them that stayed over its top hole.
        OnGarbage = "pieces_on_garbage",
        Covers = "pieces_over_hole",
        OpeningPieces = "opening_pieces",
        OpeningAttack = "opening_attack",
        Keys = "keys",
        Faults = "finesse_faults",
        /// The pieces whose keys are known, and those that finesse applies to.
        KeyedPieces = "pieces_with_keys",
        FinessePieces = "pieces_with_finesse",
        /// In the gaps of a capture, whose pieces are not counted.
        UnseenTime = "time_unseen_ms",
    }
}

/// What a piece was placed in. Records store the index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Phase {
    Opening,
    Upstacking,
    Downstacking,
    Danger,
}

impl Phase {
    pub const ALL: [Phase; 4] = [Phase::Opening, Phase::Upstacking, Phase::Downstacking, Phase::Danger];

    fn of(is_early: bool, played: &PlayedPiece) -> Phase {
        if played.height >= DANGEROUS_HEIGHT {
            Phase::Danger
        } else if played.garbage_rows > 0 {
            Phase::Downstacking
        } else if is_early {
            Phase::Opening
        } else {
            Phase::Upstacking
        }
    }
}

/// A piece to show for each habit, where the round has no review to choose one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Examples {
    pub slowest: Option<usize>,
    pub unspun_t: Option<usize>,
    pub spent_i: Option<usize>,
    pub cover: Option<usize>,
    pub fault: Option<usize>,
}

/// Records store it, so a change is a new version of theirs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundFacts {
    pub viewpoint: Viewpoint,
    pub end: RoundEnd,
    pub(super) counts: [u64; Count::ALL.len()],
    /// The book's name for how the round began.
    opener: Option<String>,
    /// Each phase in turn, and how many pieces it lasted.
    phases: Vec<(Phase, u32)>,
    pub(super) examples: Examples,
    /// `None` until the round has been reviewed. It is empty under rules that the coach does not cover.
    pub marks: Option<Vec<Option<Mark>>>,
    /// The rate that those marks count on, in a game where that matters.
    tap_rate: Option<u8>,
}

/// Whether a piece stays in the column of the hole in the top row of garbage.
fn covers_hole(board: &Matrix, played: &PlayedPiece) -> bool {
    let Some(top_row) = played.garbage_rows.checked_sub(1) else { return false };
    let stays = |y: i8| played.locked.rows >> y & 1 == 0;
    let has_dug = !stays(top_row.saturating_add(played.lifted).min(63) as i8);
    !has_dug && played.locked.placement.cells().iter().any(|&(x, y)| stays(y) && board.get(x, top_row as i8).is_none())
}

/// The rows that rose. Those that a dig starts with are no attack.
fn garbage_taken(track: &Track) -> u32 {
    let game = &track.last().game;
    let came = track.attacks().iter().map(|attack| u32::from(attack.lines)).sum();
    (game.stats().garbage_cleared + game.matrix().garbage_rows()).min(came)
}

impl RoundFacts {
    /// For each player in each round.
    pub fn all(timeline: &Timeline) -> Vec<RoundFacts> {
        let of = |viewpoint| Some(RoundFacts::new(timeline, viewpoint, timeline.track(viewpoint)?));
        timeline.viewpoints().filter_map(of).collect()
    }

    fn new(timeline: &Timeline, viewpoint: Viewpoint, track: &Track) -> RoundFacts {
        let turns = track.turns();
        let game = &track.last().game;
        let stats = game.stats();
        let mut covers = Vec::new();
        if turns.iter().any(|turn| turn.garbage_rows > 0) {
            let boards = track.boards_at_turns().enumerate();
            covers.extend(boards.filter(|(turn, board)| covers_hole(board, &turns[*turn])).map(|(turn, _)| turn));
        }
        let gaps = track.gaps();
        let opening = &turns[..gaps.first().map_or(turns.len(), |gap| gap.turn).min(OPENING_PIECES)];
        let has_keys = track.has_keys() && stats.keys > 0;
        let has_finesse = has_keys && finesse::applies(game.rules());
        let count = |count: Count| match count {
            Count::Time if !track.has_keys() => 0,
            Count::Time => game.time().into(),
            Count::UnseenTime => gaps.iter().map(|gap| u64::from(gap.end - gap.start)).sum(),
            Count::Pieces => stats.pieces.into(),
            Count::Lines => stats.lines.into(),
            Count::Score => stats.score,
            Count::Attack => stats.attack.into(),
            Count::Sent => stats.sent.into(),
            Count::Singles => stats.clears[0].into(),
            Count::Doubles => stats.clears[1].into(),
            Count::Triples => stats.clears[2].into(),
            Count::Quads => stats.clears[3].into(),
            Count::SpinSingles => stats.spins[0].into(),
            Count::SpinDoubles => stats.spins[1].into(),
            Count::SpinTriples => stats.spins[2].into(),
            Count::Minis => stats.minis.into(),
            Count::PerfectClears => stats.perfect_clears.into(),
            Count::Cancelled => stats.attack.saturating_sub(stats.sent).into(),
            Count::Taken => garbage_taken(track).into(),
            Count::GarbageCleared => stats.garbage_cleared.into(),
            Count::OnGarbage => turns.iter().filter(|turn| turn.garbage_rows > 0).count() as u64,
            Count::Covers => covers.len() as u64,
            Count::OpeningPieces => opening.len() as u64,
            Count::OpeningAttack => opening.iter().map(|turn| u64::from(turn.locked.clear.attack())).sum(),
            Count::Keys => stats.keys.into(),
            Count::Faults if has_finesse => track.last().faults.into(),
            Count::KeyedPieces if has_keys => stats.pieces.into(),
            Count::FinessePieces if has_finesse => stats.pieces.into(),
            Count::Faults | Count::KeyedPieces | Count::FinessePieces => 0,
        };
        let phases =
            Vec::from_iter(turns.iter().enumerate().map(|(turn, played)| Phase::of(turn < opening.len(), played)));
        let opener = review::book_moves(track, opening).first().copied().flatten();
        RoundFacts {
            viewpoint,
            end: RoundEnd::of(timeline, viewpoint, track),
            counts: std::array::from_fn(|index| count(Count::ALL[index])),
            opener: opener.map(|id| id.opener().slug.clone()),
            phases: phases.chunk_by(|one, next| one == next).map(|run| (run[0], run.len() as u32)).collect(),
            examples: Examples::among(turns, &covers),
            marks: if crate::covers(game.rules()).is_ok() { None } else { Some(Vec::new()) },
            tap_rate: None,
        }
    }

    pub fn review(&mut self, track: &Track, tap_rate: u8) {
        self.marks = Some(Review::of(track, tap_rate).marks().to_vec());
        self.tap_rate = Pace::of(&track.last().game).map(|_| tap_rate);
    }

    /// Its marks, unless they count on another rate.
    pub fn marks_for(&self, tap_rate: u8) -> Option<&[Option<Mark>]> {
        if self.tap_rate.is_none_or(|rate| rate == tap_rate) { self.marks.as_deref() } else { None }
    }

    /// Takes the marks of a review that is kept, which stand whatever the rate.
    pub fn keep(&mut self, marks: &[Option<Mark>]) {
        self.marks = Some(marks.to_vec());
        self.tap_rate = None;
    }

    pub fn count(&self, count: Count) -> u64 {
        self.counts[count as usize]
    }

    pub fn opener(&self) -> Option<OpenerId> {
        OpenerId::from_slug(self.opener.as_ref()?)
    }

    /// Each graded piece, counting from 0, with its phase.
    pub(super) fn graded(&self) -> impl Iterator<Item = (usize, Phase, Mark)> {
        let phases = self.phases.iter().flat_map(|&(phase, pieces)| std::iter::repeat_n(phase, pieces as usize));
        let marks = self.marks.iter().flatten().zip(phases).enumerate();
        marks.filter_map(|(turn, (&mark, phase))| Some((turn, phase, mark?)))
    }
}

impl Examples {
    fn among(turns: &[PlayedPiece], covers: &[usize]) -> Examples {
        let is_idle = |piece: Piece, turn: &PlayedPiece| {
            turn.locked.placement.piece == piece && !turn.locked.clear.is_difficult()
        };
        let after_opening = |piece: Piece| (OPENING_PIECES..turns.len()).find(|&turn| is_idle(piece, &turns[turn]));
        Examples {
            // The first piece shows only an empty board.
            slowest: review::slowest(turns, 2).into_iter().find(|&turn| turn > 0),
            unspun_t: after_opening(Piece::T),
            spent_i: after_opening(Piece::I),
            cover: covers.first().copied(),
            fault: turns.iter().position(|turn| turn.is_fault),
        }
    }
}
