//! Errors and news, each as a sentence that names its cause.

use coach::Unsupported;
use coach::perfect_clear::{self, Unsolvable};
use coach::practice::pattern::{self, PatternError};
use engine::matches::replay::{self, ReplayError};
use engine::{Key, finesse};
use formats::fumen::{self, FumenError};
use formats::nes_board::{self, NesBoardError};

use crate::i18n::{Language, Phrase, Text};
use crate::profile::export::{self, ImportError};
use crate::route::{Allowed, MOST_ATTACKS, MOST_MOVES, RouteError};
use crate::store::{Notice, Undoable};

/// How many damaged items a notice names.
const MOST_KEYS: usize = 3;

pub fn notice(language: Language, notice: &Notice) -> String {
    let text = |key| language.text(key).to_owned();
    let phrase = |phrase| language.phrase(phrase);
    match notice {
        Notice::Route(error) => route(language, error),
        Notice::Replay(error) => replay(language, *error),
        Notice::Import(error) => format!("{} {}", import(language, error), text(Text::NothingImported)),
        Notice::Fumen(error) => fumen(language, *error),
        Notice::NesBoard(error) => nes_board(language, *error),
        Notice::ImpossibleMove(number) => phrase(Phrase::ImpossibleMove { number: language.number(*number) }),
        Notice::Tetrio(error) => super::tetrio::error(language, error),
        Notice::Opening => text(Text::Opening),
        Notice::Pattern(error) => pattern(language, *error),
        Notice::Unsolvable(Unsolvable::TooHigh { rows }) => {
            phrase(Phrase::ClearTooHigh { rows: language.number(*rows) })
        }
        Notice::Unsolvable(Unsolvable::CellCount { filled }) => {
            phrase(Phrase::ClearCellCount { cells: language.number(*filled) })
        }
        Notice::TooManyQueues => phrase(Phrase::TooManyQueues { limit: language.number(perfect_clear::MAX_QUEUES) }),
        Notice::Damaged(keys) => language.phrase(Phrase::Damaged { keys: &language.list(keys.iter().take(MOST_KEYS)) }),
        Notice::Imported(games) => phrase(Phrase::Imported { games: language.number(*games) }),
        Notice::Unsupported(Unsupported::Width) | Notice::Unsolvable(Unsolvable::BoardSize { .. }) => {
            text(Text::CoachWidth)
        }
        Notice::Unsupported(Unsupported::Height) => text(Text::CoachHeight),
        Notice::Unsupported(Unsupported::NoKicks) => text(Text::CoachKicks),
        Notice::Read(error) => super::read_error(language, error),
        Notice::NotSolo => text(Text::NotSolo),
        Notice::Importing => text(Text::Importing),
        Notice::ImportedUnsaved(games) => phrase(Phrase::ImportedUnsaved { games: language.number(*games) }),
        Notice::LeftOutOfExport(games) => phrase(Phrase::LeftOutOfExport { games: language.number(*games) }),
        Notice::Undoable(Undoable::DeletedGames(games)) => {
            phrase(Phrase::DeletedGames { games: language.number(*games) })
        }
        Notice::Undoable(Undoable::ImportedSettings) => text(Text::ImportedSettings),
        Notice::Undoable(Undoable::ResetSettings) => text(Text::ResetSettings),
        Notice::Undoable(Undoable::ReplacedGame) => text(Text::ReplacedGame),
        Notice::Undoable(Undoable::DiscardedGame) => text(Text::DiscardedGame),
        Notice::Undoable(Undoable::RemovedKey) => text(Text::RemovedKey),
        Notice::Undoable(Undoable::ReplacedRules) => text(Text::ReplacedRules),
        Notice::ExportInParts(files) => phrase(Phrase::ExportInParts { files: language.number(*files) }),

        Notice::OutOfReach => text(Text::OutOfReach),
        Notice::BagDoesNotFit => text(Text::BagDoesNotFit),
        Notice::Restarted(placement) => {
            let keys =
                finesse::shortest(*placement).into_iter().chain([Key::Drop]).map(|key| super::key(language, key));
            phrase(Phrase::Restarted { piece: placement.piece.letter(), keys: &language.list(keys) })
        }
        Notice::BlankName => text(Text::BlankName),
        Notice::LastMistake => text(Text::LastMistake),
        Notice::PagesLeftOut(pages) => phrase(Phrase::PagesLeftOut { pages: language.number(*pages) }),
        Notice::NoMove => text(Text::NoMove),
        Notice::WorkerFailed => text(Text::WorkerFailed),
        Notice::NotSaving => text(Text::NotSaving),
        Notice::GameGone => text(Text::GameGone),
        Notice::UpdateReady => text(Text::UpdateReady),
    }
}

fn route(language: Language, error: &RouteError) -> String {
    match error {
        RouteError::TooLong => language.text(Text::AddressTooLong).to_owned(),
        RouteError::UnknownPage(page) => language.phrase(Phrase::UnknownPage { page }),
        RouteError::UnknownParameter(name) => language.phrase(Phrase::UnknownParameter { name }),
        RouteError::Repeated(name) => language.phrase(Phrase::RepeatedParameter { name }),
        RouteError::BadValue(name, value, allowed) => {
            let allowed = match *allowed {
                Allowed::Range(min, max) if min == max => min.to_string(),
                Allowed::Range(min, max) => language.phrase(Phrase::Range { min, max }),
                Allowed::Bag => language.text(Text::WholeBag).to_owned(),
                Allowed::Moves => language.phrase(Phrase::MoveList { most: language.number(MOST_MOVES) }),
                Allowed::Attacks => language.phrase(Phrase::AttackList { most: language.number(MOST_ATTACKS) }),
                Allowed::Names(names) => language.list(names),
                Allowed::Numbers(numbers) => language.list(numbers),
            };
            language.phrase(Phrase::BadValue { name, value, allowed: &allowed })
        }
    }
}

fn replay(language: Language, error: ReplayError) -> String {
    match error {
        ReplayError::NotAReplay => language.text(Text::NotAReplay).to_owned(),
        ReplayError::Cut => language.text(Text::ReplayCut).to_owned(),
        ReplayError::Altered => language.text(Text::ReplayAltered).to_owned(),
        ReplayError::Newer(version) => language.phrase(Phrase::NewerFormat { version: version.into() }),
        ReplayError::TooLarge(replay::Limit::Text) => {
            language.phrase(Phrase::ReplayText { megabytes: language.number(replay::MAX_TEXT_BYTES / 1_000_000) })
        }
        ReplayError::TooLarge(replay::Limit::Inputs) => {
            language.phrase(Phrase::ReplayInputs { inputs: language.number(replay::MAX_INPUTS) })
        }
        ReplayError::TooLarge(replay::Limit::Hours) => {
            language.phrase(Phrase::ReplayHours { hours: language.number(replay::MAX_HOURS) })
        }
        ReplayError::TooLarge(replay::Limit::Work) => language.text(Text::ReplayWork).to_owned(),
    }
}

fn import(language: Language, error: &ImportError) -> String {
    match error {
        ImportError::TooLarge(export::Limit::Bytes) => {
            language.phrase(Phrase::ImportBytes { megabytes: language.number(export::MAX_BYTES / 1_000_000) })
        }
        ImportError::TooLarge(export::Limit::Games) => {
            language.phrase(Phrase::ImportGames { games: language.number(export::MAX_GAMES) })
        }
        ImportError::TooLarge(export::Limit::Settings) => {
            language.phrase(Phrase::ImportSettings { settings: language.number(export::MAX_SETTINGS) })
        }
        ImportError::TooLarge(export::Limit::Values) => language.text(Text::ImportValues).to_owned(),
        ImportError::TooLarge(export::Limit::Work) => language.text(Text::ImportWork).to_owned(),
        ImportError::Cut => language.text(Text::ImportCut).to_owned(),
        ImportError::Malformed(line) => language.phrase(Phrase::ImportMalformed { line: language.number(*line) }),
        ImportError::NotAnExport => language.text(Text::NotAnExport).to_owned(),
        ImportError::Newer(version) => language.phrase(Phrase::NewerFormat { version: *version }),
        ImportError::Setting(name) => language.phrase(Phrase::ImportSetting { name }),
        ImportError::Review(number) => language.phrase(Phrase::ImportReview { number: language.number(*number) }),
        ImportError::Game(number, error) => {
            language.phrase(Phrase::ImportGame { number: language.number(*number), cause: &replay(language, *error) })
        }
    }
}

fn fumen(language: Language, error: FumenError) -> String {
    let number = |value: usize| language.number(value);
    let damaged =
        |part, page, at| Phrase::FumenDamaged { part: language.text(part), page: number(page), at: number(at) };
    language.phrase(match error {
        FumenError::NotFumen => return language.text(Text::NotFumen).to_owned(),
        FumenError::NoPages => return language.text(Text::FumenNoPages).to_owned(),
        FumenError::UnknownVersion { version } => Phrase::FumenVersion { version: version.into() },
        FumenError::BadCharacter { found, at } => Phrase::FumenCharacter { found, at: number(at) },
        FumenError::CutShort { page } => Phrase::FumenCut { page: number(page) },
        FumenError::BadField { page, at } => damaged(Text::FumenField, page, at),
        FumenError::BadPiece { page, at } => damaged(Text::FumenPiece, page, at),
        FumenError::BadComment { page, at } => damaged(Text::FumenComment, page, at),
        FumenError::TooLong => Phrase::FumenTooLong { characters: number(fumen::MAX_LENGTH) },
        FumenError::TooManyPages => Phrase::FumenTooManyPages { pages: number(fumen::MAX_PAGES) },
        FumenError::CommentTooLong { page } => Phrase::FumenCommentTooLong { page: number(page) },
        FumenError::WrongWidth { width } => Phrase::FumenWidth { width: language.number(width) },
        FumenError::TooHigh { page } => Phrase::FumenHeight { page: number(page) },
    })
}

fn nes_board(language: Language, error: NesBoardError) -> String {
    match error {
        NesBoardError::Length(found) => language
            .phrase(Phrase::NesLength { found: language.number(found), cells: language.number(nes_board::CELLS) }),
        NesBoardError::Digit(at) => language.phrase(Phrase::NesDigit { at: language.number(at) }),
        NesBoardError::Level => language.text(Text::NesLevel).to_owned(),
        NesBoardError::Piece => language.text(Text::NesPiece).to_owned(),
    }
}

fn pattern(language: Language, error: PatternError) -> String {
    let number = |value: usize| language.number(value);
    language.phrase(match error {
        PatternError::Unexpected { found, at } => Phrase::PatternUnexpected { found, at: number(at) },
        PatternError::Unclosed { at } => Phrase::PatternUnclosed { at: number(at) },
        PatternError::EmptySet { at } => Phrase::PatternEmpty { at: number(at) },
        PatternError::Repeated { at } => Phrase::PatternRepeated { at: number(at) },
        PatternError::BadCount { most, at } => Phrase::PatternCount { at: number(at), most: language.number(most) },
        PatternError::TooLong => Phrase::PatternTooLong { characters: number(pattern::MAX_LENGTH) },
        PatternError::TooManyPieces => Phrase::PatternTooManyPieces { pieces: number(pattern::MAX_PIECES) },
    })
}
