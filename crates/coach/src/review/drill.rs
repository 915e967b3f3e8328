//! Where to practise what went wrong.

use engine::Placement;

use crate::Reason;
use crate::practice::lessons::LessonId;
use crate::puzzles::PuzzleKind;

/// Fewer pieces say nothing of a player's speed.
const LEAST_PIECES: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Lesson(LessonId),
    Puzzles(PuzzleKind),
    /// The trainer, starting with this placement.
    Finesse(Placement),
    FinesseTrainer,
    ShortSprint,
    Openers,
    ClassicGame,
}

/// Whether the first lessons have anything to teach a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strength {
    #[default]
    Beginner,
    Experienced,
    /// The puzzles and the trainers are all for modern rules.
    Classic,
}

impl Strength {
    /// Whoever brings a game from elsewhere, or places a piece a second, is no beginner.
    pub fn of(is_imported: bool, pieces: u32, time_ms: u32) -> Strength {
        let is_quick = pieces >= LEAST_PIECES && u64::from(time_ms) <= 1000 * u64::from(pieces);
        if is_imported || is_quick { Strength::Experienced } else { Strength::Beginner }
    }
}

impl Drill {
    pub fn against(reason: Reason) -> Drill {
        use Reason::*;
        match reason {
            MakesHole | LeavesHoles | Uneven | EndsHigher | AwkwardQueue => Drill::Lesson(LessonId::Flat),
            BlocksWell | MissedQuad | NeedlessBurn | SendsLess | ScoresLess => Drill::Lesson(LessonId::Well),
            MissedTSpin(_) | NotSpun => Drill::Puzzles(PuzzleKind::FindSpin),
            WastesT | SpoilsTSlot | BuildsNoSpin | BreaksBackToBack | LosesBackToBack => {
                Drill::Puzzles(PuzzleKind::BuildSpin)
            }
            CoversHole | BuriesGarbage | OverLaterGarbage | DigsLess => Drill::Puzzles(PuzzleKind::Dig),
            MissedPerfectClear => Drill::Puzzles(PuzzleKind::PerfectClear),
            TooHigh | CutsOffWall => Drill::Puzzles(PuzzleKind::Rescue),
            DelaysFinish => Drill::ShortSprint,
        }
    }

    /// An experienced player gets the puzzles that ask for the same skill as a first lesson.
    pub fn suited_to(self, strength: Strength) -> Drill {
        match self {
            _ if strength == Strength::Beginner => self,
            _ if strength == Strength::Classic => Drill::ClassicGame,
            Drill::Lesson(LessonId::Flat) => Drill::Puzzles(PuzzleKind::Rescue),
            Drill::Lesson(LessonId::Hold) => Drill::Puzzles(PuzzleKind::PerfectClear),
            Drill::Lesson(_) => Drill::Puzzles(PuzzleKind::BuildSpin),
            _ => self,
        }
    }
}
