//! Where to practise what went wrong.

use engine::Placement;

use crate::Reason;
use crate::practice::lessons::LessonId;
use crate::puzzles::PuzzleKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Lesson(LessonId),
    Puzzles(PuzzleKind),
    /// The trainer, starting with this placement.
    Finesse(Placement),
    ShortSprint,
}

impl Drill {
    pub fn against(reason: Reason) -> Drill {
        match reason {
            Reason::MakesHole | Reason::Uneven | Reason::AwkwardQueue => Drill::Lesson(LessonId::Flat),
            Reason::BlocksWell | Reason::MissedQuad | Reason::NeedlessBurn => Drill::Lesson(LessonId::Well),
            Reason::MissedTSpin(_) => Drill::Puzzles(PuzzleKind::FindSpin),
            Reason::WastesT | Reason::SpoilsTSlot | Reason::BreaksBackToBack => Drill::Puzzles(PuzzleKind::BuildSpin),
            Reason::CoversHole | Reason::BuriesGarbage | Reason::OverLaterGarbage => Drill::Puzzles(PuzzleKind::Dig),
            Reason::MissedPerfectClear => Drill::Puzzles(PuzzleKind::PerfectClear),
            Reason::TooHigh | Reason::CutsOffWall => Drill::Puzzles(PuzzleKind::Rescue),
            Reason::DelaysFinish => Drill::ShortSprint,
        }
    }
}
