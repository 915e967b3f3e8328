//! From text to pages.

use super::digits::Reader;
use super::envelope::{Digits, Envelope};
use super::page::{Page, ROWS, block_of, cell_at, cell_count, number_of};
use super::quiz::Quiz;
use super::{FumenError, MAX_COMMENT_BYTES, MAX_LENGTH, MAX_PAGES, action, comment};

/// Reads the first fumen in a text. It has at least one page.
pub fn decode(text: &str) -> Result<Vec<Page>, FumenError> {
    if text.len() > MAX_LENGTH {
        return Err(FumenError::TooLong);
    }
    let envelope = Envelope::open(text).ok_or(FumenError::NotFumen)?;
    let rows = match envelope.version {
        115 => ROWS,
        110 => 21,
        version => return Err(FumenError::UnknownVersion { version }),
    };
    // A space is padding, or a `+` that went through a URL. The likelier reading goes first.
    read(&envelope.digits(envelope.in_our_link), rows).or_else(|likely| {
        read(&envelope.digits(!envelope.in_our_link), rows)
            .or_else(|other| likely.before_words.or(other.before_words).ok_or(likely.error))
    })
}

/// Why some digits are not a fumen.
struct Failure {
    error: FumenError,
    /// The fumen that they begin with, if it is whole and what spoilt them is words after it.
    before_words: Option<Vec<Page>>,
}

fn read(found: &Digits, rows: usize) -> Result<Vec<Page>, Failure> {
    let mut pages = Vec::new();
    let mut pages_before_words = 0;
    let error = match (read_pages(found, rows, &mut pages, &mut pages_before_words), found.intruder) {
        (Ok(()), None) => return Ok(pages),
        (Ok(()) | Err(FumenError::CutShort { .. }), Some(error)) | (Err(error), _) => error,
    };
    pages.truncate(pages_before_words);
    let is_over_a_limit = matches!(error, FumenError::TooLong | FumenError::TooManyPages);
    Err(Failure { error, before_words: (!pages.is_empty() && !is_over_a_limit).then_some(pages) })
}

fn read_pages(
    found: &Digits,
    rows: usize,
    pages: &mut Vec<Page>,
    pages_before_words: &mut usize,
) -> Result<(), FumenError> {
    let mut reader = Reader { digits: &found.digits, page: 0, at: 0 };
    let mut unchanged_fields = 0;
    let mut comment_bytes = 0;
    while pages.is_empty() || unchanged_fields > 0 || !reader.digits.is_empty() {
        reader.page += 1;
        if reader.page > MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let mut page = pages.last().map_or_else(Page::blank, Page::following);
        if unchanged_fields > 0 {
            unchanged_fields -= 1;
        } else if !read_field(&mut reader, rows, &mut page)? {
            unchanged_fields = reader.read(1)?;
        }
        let has_comment = action::unpack(reader.read(3)?, rows, &mut page);
        if has_comment.ok_or(FumenError::BadPiece { page: reader.page, at: reader.at })? {
            page.comment = comment::read(&mut reader)?;
            page.quiz = Quiz::parse(&page.comment).is_some();
        }
        comment_bytes += page.comment.len();
        if comment_bytes > MAX_COMMENT_BYTES {
            return Err(FumenError::TooLong);
        }
        pages.push(page);
        let digits_read = found.digits.len() - reader.digits.len();
        if unchanged_fields == 0 && found.word_starts.binary_search(&digits_read).is_ok() {
            *pages_before_words = pages.len();
        }
    }
    Ok(())
}

/// Applies runs of cells that differ alike. Returns `false` for the one run that changes nothing.
fn read_field(reader: &mut Reader, rows: usize, page: &mut Page) -> Result<bool, FumenError> {
    let cells = cell_count(rows);
    let mut done = 0;
    while done < cells {
        let run = reader.read(2)?;
        let difference_plus_8 = run / cells;
        let length = run % cells + 1;
        let damaged = FumenError::BadField { page: reader.page, at: reader.at };
        if done + length > cells {
            return Err(damaged);
        } else if (difference_plus_8, length) == (8, cells) {
            return Ok(false);
        }
        for cell in (done..done + length).map(|index| cell_at(index, rows)) {
            let number = (number_of(page.cell(cell)) + difference_plus_8).checked_sub(8);
            page.set_cell(cell, number.and_then(block_of).ok_or(damaged)?);
        }
        done += length;
    }
    Ok(true)
}
