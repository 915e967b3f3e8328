//! What the page asks of a web worker, and how the worker answers. Messages are postcard.

mod games;

pub use games::{FileToRead, Found, Study};

use coach::insights::RoundFacts;
use coach::openers::{self, Deal, OpenerId};
use coach::perfect_clear::{self, Chance, Problem, Progress};
use coach::practice::Pattern;
use coach::puzzles::{self, Puzzle, PuzzleKind};
use coach::review::{Query, Question, Reply};
use coach::{Advice, Aim, Ranker, Ranking, Situation, Target, Verdict};
use engine::matches::Day;
use engine::matches::timeline::Timeline;
use engine::{Game, Mode, Piece, Setup};
use formats::kept;
use formats::tetrio::TetrioError;
use serde::{Deserialize, Serialize};

use crate::profile::export::{self, Contents, ImportError, Written};
use crate::profile::records::{ArchivedGame, Record, timeline_of_stored};
use crate::profile::tetrio_controls::{Controls, read_controls};
use crate::reading::ReadError;

/// A hash of the sources of the rules, from `build.rs`. It is the worker's first message: a cache can serve a worker
/// from another build than the page's, which the page then refuses.
pub const VERSION: &str = env!("WALLKICK_VERSION");

/// Pairs an answer with its job.
pub type Ticket = u32;

const MOST_SOLUTIONS: usize = 20;
/// Enough work between reports of progress to be worth a message, and little enough to cancel.
const CHANCE_SLICE_NODES: u64 = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotQuestion {
    pub situation: Situation,
    pub level: u8,
    /// It is drawn afresh for each question, and so also tells whose the answer is.
    pub seed: u64,
}

impl BotQuestion {
    fn answer(&self) -> Option<Advice> {
        coach::bot_move(&self.situation, self.level, self.seed)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// A browser compiles the search as it first runs, so this runs it before anyone is waiting.
    WarmUp,
    Hint(Situation),
    /// The keys from here to a placement that is already chosen.
    Keys {
        situation: Situation,
        target: Target,
    },
    BotMove(BotQuestion),
    Grade(Question),
    Review(Query),
    /// A short step towards a ranking that is deeper than the one that the page has.
    Rank {
        situation: Situation,
        depth: usize,
    },
    Puzzle {
        kind: Option<PuzzleKind>,
        rating: u16,
        seed: u64,
    },
    DailyPuzzle(Day),
    DealOpener {
        id: OpenerId,
        bags: u8,
        first: Option<[Piece; 7]>,
        seed: u64,
    },
    FittingOpeners([Piece; 7]),
    CountBags(OpenerId),
    Solve {
        problem: Problem,
        queue: Vec<Piece>,
    },
    Chance {
        problem: Problem,
        pattern: String,
    },
    MoreChance,
    Export(Contents),
    Import(String),
    Read(FileToRead),
    Study(Study),
    /// A game from elsewhere that was kept.
    OpenKept(Vec<u8>),
    /// Completes records of older versions, for the player of this name.
    Upgrade {
        games: Vec<ArchivedGame>,
        name: String,
    },
    ReadControls(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    WarmedUp,
    Hint(Option<Advice>),
    /// `None` if no keys lead there.
    Keys(Option<Advice>),
    /// With the seed of its question.
    BotMove(u64, Option<Advice>),
    Verdict(Option<Box<Verdict>>),
    Review(Reply),
    /// With a ranking, if the step has completed one.
    Ranked(Situation, Option<Ranking>),
    Puzzle(Puzzle),
    Deal(Option<Deal>),
    FittingOpeners(Vec<OpenerId>),
    /// How many first bags build the opener.
    BagCount(usize),
    Solutions(perfect_clear::Found),
    /// `None` if the pattern is past the limits.
    Chance(Option<Progress>),
    Exported(Written),
    Imported(Result<Contents, ImportError>),
    /// One of the things in a file, with its name. More may follow, until `ReadAll`.
    Found(String, Result<Found, ReadError>),
    ReadAll,
    /// It is empty if the game does not open.
    Studied(Vec<RoundFacts>),
    Opened(Option<Box<Timeline>>),
    Upgraded(Vec<Record>),
    Controls(Result<Controls, TetrioError>),
}

#[derive(Default)]
pub struct Worker {
    chance: Option<Chance>,
    ranker: Option<Ranker>,
}

impl Worker {
    /// `report` is told of each thing in a file as it is found, since a zip can take a minute.
    pub fn answer(&mut self, job: Job, report: &mut dyn FnMut(Answer)) -> Answer {
        match job {
            Job::WarmUp => {
                let game = Game::new(&Setup::new(Mode::Zen.rules(), 0));
                let situation = game.ok().and_then(|game| Situation::of(&game, 5, Aim::Score));
                std::hint::black_box(situation.and_then(|situation| coach::advise(&situation)));
                Answer::WarmedUp
            }
            Job::Hint(situation) => Answer::Hint(coach::advise(&situation)),
            Job::Keys { situation, target } => Answer::Keys(coach::advise_on(&situation, target)),
            Job::BotMove(question) => Answer::BotMove(question.seed, question.answer()),
            Job::Grade(question) => Answer::Verdict(question.answer().map(Box::new)),
            Job::Review(query) => Answer::Review(query.answer()),
            Job::Rank { situation, depth } => {
                self.ranker.take_if(|ranker| !ranker.can_deepen(&situation, depth));
                let ranking = self.ranker.get_or_insert_with(|| Ranker::new(situation.clone())).think();
                Answer::Ranked(situation, ranking)
            }
            Job::Puzzle { kind, rating, seed } => Answer::Puzzle(puzzles::near(kind, rating, seed)),
            Job::DailyPuzzle(day) => Answer::Puzzle(puzzles::daily(day)),
            Job::DealOpener { id, bags, first, seed } => Answer::Deal(openers::deal(id, bags, first, seed)),
            Job::FittingOpeners(bag) => Answer::FittingOpeners(openers::fitting(&bag)),
            Job::CountBags(id) => Answer::BagCount(id.bags_that_fit()),
            Job::Solve { problem, queue } => Answer::Solutions(perfect_clear::solve(&problem, &queue, MOST_SOLUTIONS)),
            Job::Chance { problem, pattern } => {
                let pattern = Pattern::parse(&pattern).ok();
                self.chance = pattern.and_then(|pattern| Chance::new(&problem, None, &pattern).ok());
                self.answer(Job::MoreChance, report)
            }
            Job::MoreChance => Answer::Chance(self.chance.as_mut().map(|chance| chance.step(CHANCE_SLICE_NODES))),
            Job::Export(contents) => Answer::Exported(export::write(&contents)),
            Job::Import(text) => Answer::Imported(export::read(&text)),
            Job::Read(file) => {
                file.read(&mut |name, found| report(Answer::Found(name.to_owned(), found)));
                Answer::ReadAll
            }
            Job::Study(study) => Answer::Studied(study.answer()),
            Job::OpenKept(bytes) => Answer::Opened(kept::open(&bytes).map(Box::new)),
            Job::Upgrade { games, name } => {
                let upgrade =
                    |(record, bytes): ArchivedGame| Some(record.upgraded(&timeline_of_stored(&bytes)?, &name));
                Answer::Upgraded(games.into_iter().filter_map(upgrade).collect())
            }
            Job::ReadControls(text) => Answer::Controls(read_controls(&text)),
        }
    }
}
