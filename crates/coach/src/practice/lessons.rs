//! A short course, from flat stacking to two openers.

use engine::Facing::{self, East, North, South, West};
use engine::Piece::{self, I, J, L, O, S, T, Z};
use engine::{Matrix, Placement, Spin, choice};

use super::{Pattern, Sandbox, Start};

choice! {
    /// The lessons, in the order of the course. Their names are in links and stored progress: never rename one.
    LessonId {
        Flat = "flat",
        Well = "well",
        Hold = "hold",
        Tuck = "tuck",
        TSpinSingle = "t-spin-single",
        TSpinDouble = "t-spin-double",
        TSpinTriple = "t-spin-triple",
        PerfectClear = "perfect-clear",
        Tki = "tki",
        PerfectClearOpener = "perfect-clear-opener",
    }
}

impl LessonId {
    pub fn lesson(self) -> &'static Lesson {
        &LESSONS[self as usize]
    }

    pub fn next(self) -> Option<LessonId> {
        LessonId::ALL.get(self as usize + 1).copied()
    }
}

/// What a lesson asks for, within as many pieces as it has targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Place every piece, never leaving a covered gap or a stack above [`FLAT_ROWS`].
    Flat,
    Quad,
    /// A full T-spin that clears this many lines.
    TSpin(u8),
    PerfectClear,
}

/// The tallest stack that counts as flat.
pub const FLAT_ROWS: u8 = 4;

/// How a try at a lesson stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Going,
    Solved,
    Failed,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    pub id: LessonId,
    board: &'static str,
    queue: &'static str,
    pub aim: Aim,
    /// One solution, in order. Any other that meets the aim counts too.
    pub targets: &'static [Placement],
}

const fn at(piece: Piece, facing: Facing, x: i8, y: i8) -> Placement {
    Placement { piece, facing, x, y }
}

/// In the order of [`LessonId`].
pub const LESSONS: &[Lesson; LessonId::ALL.len()] = &[
    Lesson {
        id: LessonId::Flat,
        board: "",
        queue: "IJLSZO",
        aim: Aim::Flat,
        targets: &[
            at(I, North, 1, 0),
            at(J, North, 5, 0),
            at(L, North, 8, 0),
            at(S, North, 8, 0),
            at(Z, North, 5, 0),
            at(O, North, 2, 0),
        ],
    },
    Lesson {
        id: LessonId::Well,
        board: "XX......../XXXX....../XXXXXX..../XXXXXXXXX./XXXXXXXXX.",
        queue: "JOI",
        aim: Aim::Quad,
        targets: &[at(J, South, 5, 3), at(O, North, 7, 2), at(I, East, 9, 2)],
    },
    Lesson {
        id: LessonId::Hold,
        board: "XXX......./XXXXXXX.../XXXXXXX.../XXXXXXXXX./XXXXXXXXX.",
        queue: "IOS",
        aim: Aim::Quad,
        targets: &[at(O, North, 7, 2), at(I, East, 9, 2)],
    },
    Lesson {
        id: LessonId::Tuck,
        board: "XXXX...XXX/XXX....XXX",
        queue: "LO",
        aim: Aim::Flat,
        targets: &[at(L, North, 4, 0)],
    },
    Lesson {
        id: LessonId::TSpinSingle,
        board: "XXXX....../XXX...XXX./XXXX.XXXXX",
        queue: "T",
        aim: Aim::TSpin(1),
        targets: &[at(T, South, 4, 1)],
    },
    Lesson {
        id: LessonId::TSpinDouble,
        board: "XXX...XXXX/XXXX.XXXXX",
        queue: "JT",
        aim: Aim::TSpin(2),
        targets: &[at(J, North, 2, 2), at(T, South, 4, 1)],
    },
    Lesson {
        id: LessonId::TSpinTriple,
        board: "XXX......./XX......../XX.XXXXXXX/XX..XXXXXX/XX.XXXXXXX",
        queue: "T",
        aim: Aim::TSpin(3),
        targets: &[at(T, East, 2, 1)],
    },
    Lesson {
        id: LessonId::PerfectClear,
        board: "",
        queue: "JLIOO",
        aim: Aim::PerfectClear,
        targets: &[at(J, North, 1, 0), at(L, North, 4, 0), at(I, North, 2, 1), at(O, North, 6, 0), at(O, North, 8, 0)],
    },
    Lesson {
        id: LessonId::Tki,
        board: "",
        queue: "ILOSZJT",
        aim: Aim::TSpin(2),
        targets: &[
            at(I, North, 4, 0),
            at(L, East, 0, 1),
            at(O, North, 8, 0),
            at(S, East, 6, 1),
            at(Z, North, 4, 1),
            at(J, South, 4, 3),
            at(T, South, 2, 1),
        ],
    },
    Lesson {
        id: LessonId::PerfectClearOpener,
        board: "",
        queue: "JOLZTSIJTIO",
        aim: Aim::PerfectClear,
        targets: &[
            at(J, North, 1, 0),
            at(O, North, 1, 1),
            at(L, South, 1, 3),
            at(Z, North, 7, 0),
            at(T, West, 9, 1),
            at(S, North, 8, 2),
            at(J, North, 5, 0),
            at(T, South, 5, 2),
            at(I, North, 5, 3),
            at(I, East, 3, 2),
        ],
    },
];

impl Lesson {
    pub fn start(&self) -> Start {
        let queue = Pattern::parse(self.queue).unwrap_or_default();
        Start { matrix: Matrix::from_diagram(self.board), queue, hold: None }
    }

    /// Judges the run on show, so an undo takes a result back. An edited position has failed.
    pub fn status(&self, sandbox: &Sandbox) -> Status {
        if *sandbox.start() != self.start() {
            return Status::Failed;
        }
        let mut matrix = sandbox.start().matrix.clone();
        for (placed, locked) in (1..).zip(sandbox.locks()) {
            let clear = locked.clear;
            let is_last = placed == self.targets.len();
            matrix.place(locked.placement);
            matrix.clear_full_rows();
            let solved = match self.aim {
                Aim::Flat if !is_flat(&matrix) => return Status::Failed,
                Aim::Flat => is_last,
                Aim::Quad => clear.lines == 4,
                Aim::TSpin(lines) => clear.spin == Some(Spin::Full) && clear.lines == lines,
                Aim::PerfectClear => clear.perfect,
            };
            if solved || is_last {
                return if solved { Status::Solved } else { Status::Failed };
            }
        }
        if sandbox.game().outcome().is_some() { Status::Failed } else { Status::Going }
    }

    /// Where the next piece goes, while the player has kept to the targets. If that is not the piece
    /// in play, hold brings it.
    pub fn guide(&self, sandbox: &Sandbox) -> Option<Placement> {
        let mut targets = self.targets.iter().copied();
        let kept_to =
            sandbox.locks().all(|locked| targets.next().is_some_and(|to| to.covers_same_cells(locked.placement)));
        if kept_to && self.status(sandbox) == Status::Going { targets.next() } else { None }
    }
}

fn is_flat(matrix: &Matrix) -> bool {
    let is_covered_gap = |x, y| !matrix.is_solid(x, y) && matrix.is_solid(x, y + 1);
    let has_gap = (0..matrix.width() as i8).any(|x| (0..FLAT_ROWS as i8).any(|y| is_covered_gap(x, y)));
    matrix.stack_height() <= FLAT_ROWS && !has_gap
}
