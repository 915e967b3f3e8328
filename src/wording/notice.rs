//! Errors and news, each as a sentence that names its cause.

use super::number::grouped;
use crate::coach::Unsupported;
use crate::fumen::{self, FumenError};
use crate::perfect_clear::{self, Unsolvable};
use crate::practice::pattern::{self, PatternError};
use crate::profile::export::{self, ImportError};
use crate::replay::{self, ReplayError};
use crate::route::{Allowed, RouteError};
use crate::store::Notice;
use crate::text::{Text, fill};

pub fn notice(text: &Text, notice: &Notice) -> String {
    let sentence = match notice {
        Notice::Route(error) => return route(text, error),
        Notice::Replay(error) => return replay(text, *error),
        Notice::Import(error) => return [&import(text, error), " ", text.nothing_imported].concat(),
        Notice::Fumen(error) => return fumen(text, *error),
        Notice::Pattern(error) => return pattern(text, *error),
        Notice::Unsolvable(Unsolvable::TooHigh { rows }) => return fill(text.clear_too_high, &[rows]),
        Notice::Unsolvable(Unsolvable::CellCount { filled }) => return fill(text.clear_cell_count, &[filled]),
        Notice::TooManyQueues => return fill(text.too_many_queues, &[&grouped(perfect_clear::MAX_QUEUES)]),
        Notice::Damaged(keys) => return fill(text.damaged, &[&keys[..keys.len().min(3)].join(text.comma)]),
        Notice::Imported(games) => return fill(text.imported, &[games]),
        Notice::Unsupported(Unsupported::Width) | Notice::Unsolvable(Unsolvable::BoardSize { .. }) => text.coach_width,
        Notice::Unsupported(Unsupported::Height) => text.coach_height,
        Notice::Unsupported(Unsupported::NoKicks) => text.coach_kicks,
        Notice::NoMove => text.no_move,
        Notice::WorkerFailed => text.worker_failed,
        Notice::Incomplete => text.incomplete,
        Notice::NotSaving => text.not_saving,
        Notice::GameGone => text.game_gone,
        Notice::UpdateReady => text.update_ready,
    };
    sentence.to_owned()
}

fn route(text: &Text, error: &RouteError) -> String {
    match error {
        RouteError::TooLong => text.address_too_long.to_owned(),
        RouteError::UnknownPage(page) => fill(text.unknown_page, &[page]),
        RouteError::UnknownParameter(name) => fill(text.unknown_parameter, &[name]),
        RouteError::Repeated(name) => fill(text.repeated_parameter, &[name]),
        RouteError::BadValue(name, value, allowed) => {
            let allowed = match allowed {
                Allowed::Range(min, max) if min == max => min.to_string(),
                Allowed::Range(min, max) => fill(text.range, &[min, max]),
                Allowed::Names(names) => names.join(text.comma),
                Allowed::Numbers(numbers) => numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(text.comma),
            };
            fill(text.bad_value, &[name, value, &allowed])
        }
    }
}

fn replay(text: &Text, error: ReplayError) -> String {
    match error {
        ReplayError::NotAReplay => text.not_a_replay.to_owned(),
        ReplayError::Cut => text.replay_cut.to_owned(),
        ReplayError::Altered => text.replay_altered.to_owned(),
        ReplayError::Newer(version) => fill(text.newer, &[&version]),
        ReplayError::TooLarge => {
            fill(text.replay_too_large, &[&grouped(replay::MAX_INPUTS as u64), &replay::MAX_HOURS])
        }
    }
}

fn import(text: &Text, error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => {
            fill(text.import_too_large, &[&(export::MAX_BYTES / 1_000_000), &grouped(export::MAX_GAMES as u64)])
        }
        ImportError::Cut => text.import_cut.to_owned(),
        ImportError::Malformed(line) => fill(text.import_malformed, &[line]),
        ImportError::NotAnExport => text.not_an_export.to_owned(),
        ImportError::Newer(version) => fill(text.newer, &[version]),
        ImportError::Setting(name) => fill(text.import_setting, &[name]),
        ImportError::Game(number, error) => fill(text.import_game, &[number, &replay(text, *error)]),
    }
}

fn fumen(text: &Text, error: FumenError) -> String {
    let damaged =
        |part: usize, page: usize, at: usize| fill(text.fumen_damaged, &[&text.fumen_parts[part], &page, &at]);
    match error {
        FumenError::NotFumen => text.not_fumen.to_owned(),
        FumenError::UnknownVersion { version } => fill(text.fumen_version, &[&version]),
        FumenError::BadCharacter { found, at } => fill(text.fumen_character, &[&found, &at]),
        FumenError::CutShort { page } => fill(text.fumen_cut, &[&page]),
        FumenError::BadField { page, at } => damaged(0, page, at),
        FumenError::BadPiece { page, at } => damaged(1, page, at),
        FumenError::BadComment { page, at } => damaged(2, page, at),
        FumenError::TooLong | FumenError::TooManyPages | FumenError::CommentTooLong { .. } => {
            fill(text.fumen_too_long, &[&grouped(fumen::MAX_PAGES as u64), &grouped(fumen::MAX_LENGTH as u64)])
        }
        FumenError::NoPages => text.fumen_no_pages.to_owned(),
        FumenError::WrongWidth { width } => fill(text.fumen_width, &[&width]),
        FumenError::TooHigh { page } => fill(text.fumen_height, &[&page]),
    }
}

fn pattern(text: &Text, error: PatternError) -> String {
    match error {
        PatternError::Unexpected { found, at } => fill(text.pattern_unexpected, &[&found, &at]),
        PatternError::Unclosed { at } => fill(text.pattern_unclosed, &[&at]),
        PatternError::EmptySet { at } => fill(text.pattern_empty, &[&at]),
        PatternError::Repeated { at } => fill(text.pattern_repeated, &[&at]),
        PatternError::BadCount { most, at } => fill(text.pattern_count, &[&at, &most]),
        PatternError::TooLong => fill(text.pattern_too_long, &[&grouped(pattern::MAX_PIECES as u64)]),
    }
}
