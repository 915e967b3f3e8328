//! The Tetris Bot Protocol (github.com/tetris-bot-protocol/tbp-spec), without threads or I/O.

mod messages;
mod thinker;

use engine::{Kicks, Piece, Streak};
use messages::{Randomizer, Reply, Request, Start};
use thinker::Thinker;

use super::node::Node;
use super::search::Problem;
use super::situation::piece_set;
use super::{Board, GarbageRules, Move};

/// The longest line that is read, in bytes.
pub const LONGEST_LINE: usize = 1 << 16;

/// Why a line was refused. The bot is then as it was before the line.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("not a protocol message: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("no game has been started")]
    NotStarted,
    #[error("{0:?} is neither the next piece nor the one that hold would bring")]
    WrongPiece(Piece),
    #[error("the move is not on empty cells in the lowest {} rows", Board::ROWS)]
    DoesNotFit,
}

/// What to do about a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Nothing,
    /// Send this line.
    Reply(String),
    Quit,
}

/// The bot's side of a conversation. Give it each line, and let it think in between.
#[derive(Default)]
pub struct Bot {
    game: Option<Game>,
    thinker: Option<Thinker>,
    /// How much thinking the front end allowed for the last move.
    pace: usize,
}

impl Bot {
    /// The line to send before any other.
    pub fn greeting() -> String {
        let version = env!("CARGO_PKG_VERSION");
        let features = ["randomizer"];
        line_of(&Reply::Info { name: "Wallkick", version, author: "The Wallkick project", features })
    }

    pub fn receive(&mut self, line: &str) -> Result<Response, Error> {
        if line.len() > LONGEST_LINE {
            return Err(Error::TooLong);
        }
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            return Ok(Response::Nothing);
        }
        match serde_json::from_str(line)? {
            Request::Rules => return Ok(Response::Reply(line_of(&Reply::Ready))),
            Request::Suggest => return self.suggest(),
            Request::Quit => return Ok(Response::Quit),
            Request::Unknown => return Ok(Response::Nothing),
            Request::Start(start) => self.game = Some(Game::new(start)),
            Request::Stop => self.game = None,
            Request::Play { played } => self.game.as_mut().ok_or(Error::NotStarted)?.play(played.into())?,
            Request::NewPiece { piece } => self.game.as_mut().ok_or(Error::NotStarted)?.deal(piece),
        }
        self.thinker = None;
        Ok(Response::Nothing)
    }

    /// Thinks for some tens of microseconds, and returns whether there is more to think about.
    pub fn think(&mut self) -> bool {
        self.thinker().is_some_and(Thinker::think)
    }

    fn thinker(&mut self) -> Option<&mut Thinker> {
        let game = self.game.as_ref()?;
        Some(self.thinker.get_or_insert_with(|| Thinker::new(game.problem(), self.pace)))
    }

    fn suggest(&mut self) -> Result<Response, Error> {
        let thinker = self.thinker().ok_or(Error::NotStarted)?;
        let moves = thinker.moves().into_iter().map(Into::into).collect();
        self.pace = thinker.pace();
        Ok(Response::Reply(line_of(&Reply::Suggestion { moves })))
    }
}

fn line_of(reply: &Reply) -> String {
    serde_json::to_string(reply).expect("replies are plain data")
}

/// The game, as the front end has told it.
struct Game {
    /// Its spare is the held piece.
    node: Node,
    queue: Vec<Piece>,
    bag: Option<u8>,
}

impl Game {
    fn new(start: Start) -> Game {
        let node = Node {
            board: Board::from_fn(|x, y| start.board.get(y).is_some_and(|row| row[x].is_some())),
            spare: start.hold,
            streak: Streak { combo: start.combo.min(u8::MAX.into()) as u8, back_to_back: start.back_to_back.into() },
            ..Node::default()
        };
        let bag = match start.randomizer {
            Some(Randomizer::SevenBag { bag_state }) => Some(piece_set(&bag_state)),
            Some(Randomizer::Other) | None => None,
        };
        Game { node, queue: start.queue, bag }
    }

    fn problem(&self) -> Problem {
        Problem::new(self.node, &self.queue, true, self.bag, Kicks::Srs)
    }

    fn deal(&mut self, piece: Piece) {
        self.queue.push(piece);
        let full = piece_set(&Piece::ALL);
        self.bag = self.bag.map(|bag| bag & !piece_set(&[piece])).map(|left| if left == 0 { full } else { left });
    }

    fn play(&mut self, played: Move) -> Result<(), Error> {
        let piece = played.placement.piece;
        let (held, taken) = match (self.node.spare, &self.queue[..]) {
            (held, &[next, ..]) if next == piece => (held, 1),
            (Some(held), &[next, ..]) if held == piece => (Some(next), 1),
            (None, &[next, second, ..]) if second == piece => (Some(next), 2),
            _ => return Err(Error::WrongPiece(piece)),
        };
        if !self.node.board.fits(played.placement) {
            return Err(Error::DoesNotFit);
        }
        self.queue.drain(..taken);
        self.node.spare = held;
        self.node.play(played, &GarbageRules::default());
        Ok(())
    }
}
