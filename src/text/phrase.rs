//! The keys of the strings that have placeholders. Each member is one placeholder.

use super::{ClearSize, Number};

/// A quantity is a [`Number`]. A plain integer is one that must be shown as it is typed, such as a version.
#[derive(Clone, Copy, Debug)]
pub enum Phrase<'a> {
    // Modes and controls
    Lines { count: Number },
    Rows { count: Number },
    BotLevel { level: Number },
    CustomRules { id: u32 },
    HelpKeys { sideways: &'a str, rotate: &'a str, drop: &'a str },

    // The game
    TSpin { size: Option<ClearSize> },
    MiniTSpin { size: Option<ClearSize> },
    Combo { count: Number },
    Best { result: &'a str },
    FaultMarks { count: Number },

    // The coach
    Reviewing { piece: Number, total: Number },
    PieceGrade { piece: Number, grade: &'a str },
    MissedTSpin { size: Option<ClearSize> },
    HoldFirst { piece: char },
    Place { piece: char },
    Puzzle { number: Number, total: Number },
    ChanceResult { percent: Number, solvable: Number, total: Number },
    ChanceUndecided { count: Number },
    Solution { number: Number, solutions: Number, piece: Number, pieces: Number },

    // Practice and records
    Cell { column: Number, row: Number, content: &'a str },
    Page { number: Number, total: Number },
    NumberedLesson { number: Number, name: &'a str },
    Rank { rank: Number },
    Progress { games: Number },

    // Settings
    Frames { count: Number },
    AddKey { command: &'a str },
    RemoveKey { key: &'a str, command: &'a str },
    Conflict { key: &'a str, command: &'a str },
    PadButton { name: &'a str },

    // Narration
    SayColumns { first: Number, last: Number },
    SayColumn { column: Number },
    SayLanding { row: Number },
    SayClears { lines: Number },
    SayCleared { lines: Number },
    SayHeights { heights: &'a str },
    SayHold { piece: &'a str },
    SayQueue { pieces: &'a str },

    // Notices
    UnknownPage { page: &'a str },
    UnknownParameter { name: &'a str },
    RepeatedParameter { name: &'a str },
    BadValue { name: &'a str, value: &'a str, allowed: &'a str },
    Range { min: u64, max: u64 },
    NewerFormat { version: u32 },
    ReplayTooLarge { inputs: Number, hours: Number },
    ImportTooLarge { megabytes: Number, games: Number },
    ImportMalformed { line: Number },
    ImportSetting { name: &'a str },
    ImportGame { number: Number, cause: &'a str },
    Imported { games: Number },
    ImportedUnsaved { games: Number },
    LeftOutOfExport { games: Number },
    DeletedGames { games: Number },
    FumenVersion { version: u32 },
    FumenCharacter { found: char, at: Number },
    FumenCut { page: Number },
    FumenDamaged { part: &'a str, page: Number, at: Number },
    FumenTooLong { pages: Number, characters: Number },
    FumenWidth { width: Number },
    FumenHeight { page: Number },
    PatternUnexpected { found: char, at: Number },
    PatternUnclosed { at: Number },
    PatternEmpty { at: Number },
    PatternRepeated { at: Number },
    PatternCount { at: Number, most: Number },
    PatternTooManyPieces { pieces: Number },
    PatternTooLong { characters: Number },
    ClearTooHigh { rows: Number },
    ClearCellCount { cells: Number },
    TooManyQueues { limit: Number },
    Damaged { keys: &'a str },
}
