//! From pages to text.

use super::digits::{self, ALPHABET};
use super::page::{Page, ROWS, WIDTH, cell_at, cell_count, number_of};
use super::quiz::Quiz;
use super::{FumenError, MAX_COMMENT_BYTES, MAX_LENGTH, MAX_PAGES, action, comment};

const CELLS: usize = cell_count(ROWS);
/// Editors put a `?` after this many characters, so that forums can wrap the line.
const LINE_LENGTH: usize = 47;

/// Writes v115.
pub fn encode(pages: &[Page]) -> Result<String, FumenError> {
    if pages.is_empty() {
        return Err(FumenError::NoPages);
    } else if pages.len() > MAX_PAGES {
        return Err(FumenError::TooManyPages);
    }
    let mut digits = Vec::new();
    let mut expected = Page::blank();
    // Which digit counts the present run of unchanged fields.
    let mut counter = None;
    let mut comment_bytes = 0;
    for (number, page) in (1..).zip(pages) {
        check_fit(page, number)?;
        write_field(&mut digits, &expected, page, &mut counter);
        let restarts_quiz = page.quiz != expected.quiz && page.quiz == Quiz::parse(&page.comment).is_some();
        let has_comment = page.comment != expected.comment || restarts_quiz;
        digits::write(&mut digits, action::pack(page, has_comment), 3);
        let mut as_read = Page { quiz: expected.quiz, ..page.clone() };
        if has_comment {
            comment::write(&mut digits, &page.comment).ok_or(FumenError::CommentTooLong { page: number })?;
            as_read.quiz = Quiz::parse(&page.comment).is_some();
        }
        comment_bytes += page.comment.len();
        if comment_bytes > MAX_COMMENT_BYTES || digits.len() > MAX_LENGTH {
            return Err(FumenError::TooLong);
        }
        expected = as_read.following();
    }
    Some(spell(&digits)).filter(|text| text.len() <= MAX_LENGTH).ok_or(FumenError::TooLong)
}

pub(super) fn is_low_enough(page: &Page) -> bool {
    usize::from(page.matrix.stack_height()) <= ROWS && page.operation.is_none_or(action::is_in_field)
}

fn check_fit(page: &Page, number: usize) -> Result<(), FumenError> {
    if usize::from(page.matrix.width()) != WIDTH {
        Err(FumenError::WrongWidth { width: page.matrix.width() })
    } else if !is_low_enough(page) {
        Err(FumenError::TooHigh { page: number })
    } else {
        Ok(())
    }
}

fn write_field(digits: &mut Vec<u8>, expected: &Page, page: &Page, counter: &mut Option<usize>) {
    let mut differences = [0; CELLS];
    for (index, plus_8) in differences.iter_mut().enumerate() {
        let cell = cell_at(index, ROWS);
        *plus_8 = 8 + number_of(page.cell(cell)) - number_of(expected.cell(cell));
    }
    let unchanged = differences.iter().all(|&plus_8| plus_8 == 8);
    if let Some(index) = counter.filter(|&index| unchanged && digits[index] < 63) {
        digits[index] += 1;
        return;
    }
    for run in differences.chunk_by(|a, b| a == b) {
        digits::write(digits, run[0] * CELLS + run.len() - 1, 2);
    }
    *counter = unchanged.then_some(digits.len());
    if unchanged {
        digits.push(0);
    }
}

fn spell(digits: &[u8]) -> String {
    let mut text = "v115@".to_owned();
    for &digit in digits {
        if text.len() % (LINE_LENGTH + 1) == LINE_LENGTH {
            text.push('?');
        }
        text.push(ALPHABET[usize::from(digit)].into());
    }
    text
}
