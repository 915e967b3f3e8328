//! What a text is meant as, whether it was pasted, dropped, typed in a field or chosen as a file.

use engine::matches::replay;
use engine::{Block, Matrix, Piece};
use formats::{fumen, jstris, nes_board, tetrio};

use crate::profile::export;
use crate::profile::insights::Site;
use crate::route::{self, PracticeLink, Route};

/// The kinds of text that Wallkick opens. Each may still turn out to be damaged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Export,
    Replay,
    /// A `.ttr` or `.ttrm` file.
    TetrioReplay,
    /// A `.ttc` file.
    TetrioControls,
    JstrisReplay,
    /// A link to a replay on another game's site. It holds only a number.
    SiteLink(Site),
    Fumen,
    /// The hash of a link to a game, a race, a room, a lesson, a drill, a review or a practice position.
    Link(String),
    Board(Matrix),
    /// A board of 200 digits.
    NesBoard,
}

/// Enough of a text's start to tell what it is.
pub const HEAD_BYTES: usize = 65_536;

const JSTRIS_START: &str = "N4Ig";
const BOARD_WIDTH: usize = 10;
const BOARD_ROWS: usize = 23;

impl Content {
    pub fn of(text: &str) -> Option<Content> {
        let end = (0..=HEAD_BYTES).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let head = &text[..end];
        // An export holds replays, a link can hold a fumen, and a fumen can spell the start of a replay.
        if tetrio::looks_like_replay(head) {
            Some(Content::TetrioReplay)
        } else if tetrio::looks_like_controls(head) {
            Some(Content::TetrioControls)
        } else if jstris::looks_like_replay(head) {
            Some(Content::JstrisReplay)
        } else if export::looks_like_export(head) {
            Some(Content::Export)
        } else if head.to_ascii_lowercase().contains(route::REPLAY_START) {
            Some(Content::Replay)
        } else if let Some(hash) = head.find(route::START).and_then(|start| link(&text[start..])) {
            Some(Content::Link(hash))
        } else if let Some(site) = linked_site(head) {
            Some(Content::SiteLink(site))
        } else if nes_board::looks_like_board(head) {
            Some(Content::NesBoard)
        } else if fumen::looks_like_fumen(head) {
            Some(Content::Fumen)
        } else if replay::looks_like_replay(head) {
            Some(Content::Replay)
        } else {
            board(head).map(Content::Board)
        }
    }
}

/// The codes in a list of Wallkick's or Jstris's, each with what follows it. Any other text is one part.
pub fn parts(text: &str) -> Vec<&str> {
    let is_code = |word: &&str| {
        let code = word.rsplit(route::REPLAY_START).next().unwrap_or(word);
        let start: String = code.chars().skip_while(|letter| !letter.is_ascii_alphanumeric()).take(4).collect();
        replay::is_code_start(&start) || start == JSTRIS_START
    };
    if !matches!(Content::of(text), Some(Content::Replay | Content::JstrisReplay))
        || text.len() > replay::MAX_TEXT_BYTES
    {
        return vec![text];
    }
    let codes = text.split_whitespace().filter(is_code);
    let mut starts = Vec::from_iter(codes.map(|code| code.as_ptr() as usize - text.as_ptr() as usize));
    if starts.len() < 2 {
        return vec![text];
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

fn linked_site(text: &str) -> Option<Site> {
    let site = |word: &str| {
        let address = word.rsplit("//").next()?.trim_start_matches(|letter: char| !letter.is_ascii_alphanumeric());
        let (host, _) = address.split_once('/')?;
        match host.to_ascii_lowercase().as_str() {
            "tetr.io" | "ch.tetr.io" | "www.tetr.io" => Some(Site::Tetrio),
            "jstris.jezevec10.com" => Some(Site::Jstris),
            _ => None,
        }
    };
    text.split_whitespace().find_map(site)
}

/// The lines that are not blank, whichever way they end.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty())
}

/// The hash at the start of a text, without the sentence around it.
fn link(text: &str) -> Option<String> {
    let first_word = |text: &str| {
        let word = text.split_whitespace().next().unwrap_or_default();
        word.trim_end_matches(['.', ',', ')', '>', '"', '\'', '`', '」', '。']).to_owned()
    };
    // Mail wraps a long link, and a fumen's `+` can turn into a space.
    let unwrapped: String = lines(text).collect();
    let word = first_word(text);
    let hash =
        [first_word(&unwrapped), word.clone(), unwrapped].into_iter().find(|hash| is_sound(hash)).unwrap_or(word);
    let page = hash.get(route::START.len()..)?.split(['/', '?']).next()?.to_ascii_lowercase();
    ["play", "daily", "practice", "lessons", "openers", "puzzles", "review", "race", "room", "two-players"]
        .contains(&page.as_str())
        .then_some(hash)
}

fn is_sound(hash: &str) -> bool {
    Route::parse(hash).is_ok_and(|route| match route {
        Route::Practice(PracticeLink { fumen, queue, hold, .. }) => {
            (fumen.is_empty() || fumen::decode(&fumen).is_ok()) && fumen::read_queue(&queue).is_ok() && hold.len() <= 1
        }
        Route::Review(fumen) => fumen::decode(&fumen).is_ok(),
        _ => true,
    })
}

/// A board as solution-finder writes it: perhaps a number of lines, and then rows such as `XXXXXX____`.
fn board(text: &str) -> Option<Matrix> {
    let mut lines = lines(text.trim_start_matches('\u{feff}')).peekable();
    lines.next_if(|line| line.parse::<u8>().is_ok());
    let rows: Vec<Vec<Option<Block>>> = lines.map(|line| line.chars().map(cell).collect()).collect::<Option<_>>()?;
    // Ten piece letters with no gap are more likely a queue, and ten dots mere punctuation.
    let cells = || rows.iter().flatten();
    let is_mixed = cells().any(Option::is_some) && cells().any(Option::is_none);
    if !is_mixed || rows.len() > BOARD_ROWS || rows.iter().any(|row| row.len() != BOARD_WIDTH) {
        return None;
    }
    let mut matrix = Matrix::new(BOARD_WIDTH as u8, 20);
    for (y, row) in (0..).zip(rows.iter().rev()) {
        for (x, &block) in (0..).zip(row) {
            matrix.set(x, y, block);
        }
    }
    Some(matrix)
}

/// `None` if the character is not a cell at all.
fn cell(letter: char) -> Option<Option<Block>> {
    match letter.to_ascii_uppercase() {
        '_' | '.' => Some(None),
        'X' | 'G' | '#' => Some(Some(Block::Garbage)),
        letter => Piece::from_letter(letter).map(|piece| Some(Block::Piece(piece))),
    }
}
