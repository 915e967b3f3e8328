//! The links to puzzles, openers, the finesse trainer and a fumen's review.

use std::fmt;

use coach::openers::OpenerId;
use coach::puzzles::PuzzleKind;
use coach::review::Drill;
use engine::finesse::ROUTES;
use engine::{Mode, Piece, Placement};

use super::query::{excerpt, parameters, push_parameter};
use super::{Allowed, GameRequest, Page, PlayRoute, Route, RouteError};
use crate::profile::training::FIRST_RATING;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleChoice {
    /// Of one kind, or of any.
    Rated(Option<PuzzleKind>),
    Daily,
}

impl PuzzleChoice {
    pub(super) fn from_name(name: &str) -> Option<PuzzleChoice> {
        match name {
            "" => Some(PuzzleChoice::Rated(None)),
            _ if name.eq_ignore_ascii_case("daily") => Some(PuzzleChoice::Daily),
            _ => PuzzleKind::from_name(name).map(|kind| PuzzleChoice::Rated(Some(kind))),
        }
    }
}

impl fmt::Display for PuzzleChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PuzzleChoice::Rated(None) => formatter.write_str("#/puzzles"),
            PuzzleChoice::Rated(Some(kind)) => write!(formatter, "#/puzzles/{}", kind.name()),
            PuzzleChoice::Daily => formatter.write_str("#/puzzles/daily"),
        }
    }
}

/// All that a rated puzzle is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PuzzleLink {
    pub kind: Option<PuzzleKind>,
    pub near: u16,
    pub seed: u64,
}

impl PuzzleLink {
    pub(super) fn parse(kind: Option<PuzzleKind>, query: &str) -> Result<Route, RouteError> {
        let mut near = FIRST_RATING;
        let mut seed = None;
        for (name, value) in parameters(query)? {
            let bad = |max| RouteError::bad_value(&name, &value, Allowed::Range(0, max));
            match name.as_str() {
                "near" => near = value.parse().map_err(|_| bad(u16::MAX.into()))?,
                "seed" => seed = Some(value.parse().map_err(|_| bad(u64::MAX))?),
                _ => return Err(RouteError::UnknownParameter(excerpt(&name))),
            }
        }
        Ok(seed
            .map_or(Route::Puzzles(PuzzleChoice::Rated(kind)), |seed| Route::Puzzle(PuzzleLink { kind, near, seed })))
    }
}

impl fmt::Display for PuzzleLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}?near={}&seed={}", PuzzleChoice::Rated(self.kind), self.near, self.seed)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenerLink {
    pub id: OpenerId,
    /// How many bags to build: 1 or 2.
    pub bags: u8,
    /// The first bag to deal, if not a random one.
    pub bag: Option<[Piece; 7]>,
}

impl OpenerLink {
    pub fn new(id: OpenerId) -> OpenerLink {
        OpenerLink { id, bags: 1, bag: None }
    }

    pub(super) fn parse(id: OpenerId, query: &str) -> Result<OpenerLink, RouteError> {
        let mut link = OpenerLink::new(id);
        for (name, value) in parameters(query)? {
            let bad = |allowed| RouteError::bad_value(&name, &value, allowed);
            match name.as_str() {
                "bags" => {
                    link.bags = value
                        .parse()
                        .ok()
                        .filter(|bags| (1..=2).contains(bags))
                        .ok_or_else(|| bad(Allowed::Range(1, 2)))?
                }
                "bag" => link.bag = Some(read_bag(&value).ok_or_else(|| bad(Allowed::Bag))?),
                _ => return Err(RouteError::UnknownParameter(excerpt(&name))),
            }
        }
        Ok(link)
    }
}

impl fmt::Display for OpenerLink {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut hash = format!("#/openers/{}", self.id.opener().slug);
        push_parameter(&mut hash, "bags", if self.bags == 2 { "2" } else { "" });
        push_parameter(&mut hash, "bag", &self.bag.iter().flatten().map(|piece| piece.letter()).collect::<String>());
        formatter.write_str(&hash)
    }
}

fn read_bag(text: &str) -> Option<[Piece; 7]> {
    let bag: [Piece; 7] = text.chars().map(Piece::from_letter).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Piece::ALL.iter().all(|piece| bag.contains(piece)).then_some(bag)
}

/// A piece, its facing and its leftmost column, as in `t-east-3`.
pub(super) fn finesse_name(placement: Placement) -> String {
    let facing = ["north", "east", "south", "west"][placement.facing as usize];
    format!("{}-{facing}-{}", placement.piece.letter().to_ascii_lowercase(), placement.columns().0 + 1)
}

fn finesse_targets() -> impl Iterator<Item = Placement> {
    ROUTES.iter().flatten().map(|route| route.placement)
}

pub(super) fn finesse_target(name: &str) -> Option<Placement> {
    finesse_targets().find(|&target| finesse_name(target).eq_ignore_ascii_case(name))
}

pub(super) fn review(query: &str) -> Result<Route, RouteError> {
    let mut fumen = String::new();
    for (name, value) in parameters(query)? {
        if name != "fumen" {
            return Err(RouteError::UnknownParameter(excerpt(&name)));
        }
        fumen = value;
    }
    Ok(if fumen.is_empty() { Route::Page(Page::Analyse) } else { Route::Review(fumen) })
}

impl From<Drill> for Route {
    fn from(drill: Drill) -> Route {
        match drill {
            Drill::Lesson(id) => Route::Lesson(id),
            Drill::Puzzles(kind) => Route::Puzzles(PuzzleChoice::Rated(Some(kind))),
            Drill::Finesse(placement) => {
                let target = finesse_targets().find(|target| target.covers_same_cells(placement));
                target.map_or(Route::Page(Page::Finesse), Route::FinesseOf)
            }
            Drill::FinesseTrainer => Route::Page(Page::Finesse),
            Drill::Openers => Route::Page(Page::Openers),
            Drill::ClassicGame => Route::Play(PlayRoute::Mode(GameRequest::new(Mode::Classic))),
            Drill::ShortSprint => {
                let mut request = GameRequest::new(Mode::Sprint);
                request.rules.target = Mode::Sprint.targets()[0];
                Route::Play(PlayRoute::Mode(request))
            }
        }
    }
}
