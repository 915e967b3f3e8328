//! What is said of the files that are brought in.

use engine::matches::timeline::Timeline;
use formats::jstris::{self, JstrisError};
use formats::ngf::{self, NgfError};
use formats::unpack::{self, UnpackError};

use super::notice;
use super::tetrio::{refusal, round_refused};
use crate::i18n::{Language, Phrase, Text};
use crate::profile::insights::Site;
use crate::reading::{MAX_FILES, ReadError};
use crate::store::{Notice, Pool};

const MOST_GAPS_NAMED: usize = 5;

pub fn read_error(language: Language, error: &ReadError) -> String {
    let text = |key| language.text(key).to_owned();
    match error {
        ReadError::Unpack(error) => unpack_error(language, *error),
        ReadError::Replay(error) => notice(language, &Notice::Replay(*error)),
        ReadError::Tetrio(error) => super::tetrio::error(language, error),
        ReadError::Jstris(error) => jstris_error(language, error),
        ReadError::Ngf(error) => ngf_error(language, error),
        ReadError::Import(error) => notice(language, &Notice::Import(error.clone())),
        ReadError::Round(round, cause) => round_refused(language, *round, cause),
        ReadError::SiteLink(Site::Jstris) => text(Text::JstrisLink),
        ReadError::SiteLink(_) => text(Text::TetrioLink),
        ReadError::Unknown => text(Text::UnknownFile),
        ReadError::NoGame => text(Text::NoGameInIt),
        ReadError::TooManyFiles => language.phrase(Phrase::TooManyFiles { files: language.number(MAX_FILES) }),
        ReadError::Failed => text(Text::ReadFailed),
    }
}

fn unpack_error(language: Language, error: UnpackError) -> String {
    let megabytes = |bytes: usize| language.number(bytes / 1_000_000);
    let text = |key| language.text(key).to_owned();
    match error {
        UnpackError::TooLarge(unpack::Limit::File) => {
            language.phrase(Phrase::ImportBytes { megabytes: megabytes(unpack::MAX_FILE_BYTES) })
        }
        UnpackError::TooLarge(unpack::Limit::Unpacked) => {
            language.phrase(Phrase::UnpackedBytes { megabytes: megabytes(unpack::MAX_UNPACKED_BYTES) })
        }
        UnpackError::TooLarge(unpack::Limit::Total) => text(Text::UnpackTotal),
        UnpackError::TooLarge(unpack::Limit::Entries) => {
            language.phrase(Phrase::TooManyFiles { files: language.number(unpack::MAX_ENTRIES) })
        }
        UnpackError::Damaged => text(Text::UnpackDamaged),
        UnpackError::Unsupported => text(Text::UnpackUnsupported),
        UnpackError::Nested => text(Text::UnpackNested),
    }
}

fn limits(language: Language, bytes: usize, pieces: usize, hours: u32) -> String {
    let megabytes = language.number(bytes / 1_000_000);
    language.phrase(Phrase::GameTooLarge { megabytes, pieces: language.number(pieces), hours: language.number(hours) })
}

fn jstris_error(language: Language, error: &JstrisError) -> String {
    let text = |key| language.text(key).to_owned();
    match error {
        JstrisError::TooLarge => limits(language, jstris::MAX_BYTES, jstris::MAX_PIECES, jstris::MAX_HOURS),
        JstrisError::Damaged => text(Text::JstrisDamaged),
        JstrisError::Version(version) => language.phrase(Phrase::JstrisVersion { version }),
        JstrisError::Mode(mode) => language.phrase(Phrase::JstrisMode { mode }),
        JstrisError::Rules(rules) => language.phrase(Phrase::JstrisRules { rules }),
        JstrisError::Event(event) => language.phrase(Phrase::JstrisEvent { event }),
        JstrisError::Ending => text(Text::JstrisEnding),
        JstrisError::Length => text(Text::JstrisLength),
    }
}

fn ngf_error(language: Language, error: &NgfError) -> String {
    match error {
        NgfError::TooLarge => language.phrase(Phrase::CaptureTooLarge {
            limits: &limits(language, ngf::MAX_BYTES, ngf::MAX_PIECES, ngf::MAX_HOURS),
            games: language.number(ngf::MAX_GAMES),
        }),
        NgfError::Version(version) => language.phrase(Phrase::CaptureVersion { version: *version }),
        NgfError::Damaged => language.text(Text::CaptureDamaged).to_owned(),
        NgfError::NoGame => language.text(Text::CaptureNoGame).to_owned(),
        NgfError::Refused(cause) => language.phrase(Phrase::GameRefused { cause: &refusal(language, cause) }),
    }
}

/// A sentence for each round that was refused, and for each that has gaps.
pub fn what_is_missing(language: Language, timeline: &Timeline) -> Vec<String> {
    let mut sentences = Vec::from_iter(timeline.refusals().map(|(round, cause)| round_refused(language, round, cause)));
    for viewpoint in timeline.viewpoints() {
        let gaps = timeline.track(viewpoint).map(|track| track.gaps()).unwrap_or_default();
        if gaps.is_empty() {
            continue;
        }
        let mut times = Vec::from_iter(gaps.iter().take(MOST_GAPS_NAMED).map(|gap| language.time(gap.start, 0)));
        if gaps.len() > MOST_GAPS_NAMED {
            times.push("…".to_owned());
        }
        let count = language.number(gaps.iter().map(|gap| gap.pieces).sum::<u32>());
        let sentence = language.phrase(Phrase::CaptureGaps {
            pieces: &language.phrase(Phrase::Pieces { count }),
            times: &language.list(times),
        });
        let round = language.number(viewpoint.round + 1);
        sentences.push(if timeline.rounds.len() > 1 {
            language.phrase(Phrase::InRound { round, sentence: &sentence })
        } else {
            sentence
        });
    }
    sentences
}

/// What has come of a batch of files so far.
pub fn intake_summary(language: Language, pool: &Pool) -> String {
    let intake = &pool.intake;
    let mut sentences = Vec::new();
    if pool.is_importing() {
        // How much of a zip is left is not known.
        sentences.push(match intake.total {
            1 => language.text(Text::Reading).to_owned(),
            _ => language
                .phrase(Phrase::FilesRead { read: language.number(intake.read), total: language.number(intake.total) }),
        });
    }
    if intake.was_cancelled {
        sentences.push(language.text(Text::IntakeCancelled).to_owned());
    }
    if intake.kept > 0 || !pool.is_importing() {
        sentences.push(language.phrase(Phrase::GamesKept { games: language.number(intake.kept) }));
    }
    if intake.unsaved > 0 {
        sentences.push(language.phrase(Phrase::GamesUnsaved { games: language.number(intake.unsaved) }));
    }
    if intake.known > 0 {
        sentences.push(language.phrase(Phrase::GamesKnown { games: language.number(intake.known) }));
    }
    if !intake.refused.is_empty() {
        sentences.push(language.phrase(Phrase::FilesRefused { files: language.number(intake.refused.len()) }));
    }
    sentences.join(" ")
}
