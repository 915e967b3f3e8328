//! The links to puzzles, openers, the finesse trainer and a fumen's review.

use super::{Allowed, GameRequest, RouteError, excerpt, parameters, push_parameter};
use crate::engine::finesse::ROUTES;
use crate::engine::{Mode, Piece, Placement, Rules};
use crate::openers::OpenerId;
use crate::puzzles::PuzzleKind;
use crate::review::Drill;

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

    pub fn hash(self) -> String {
        match self {
            PuzzleChoice::Rated(None) => "#/puzzles".to_owned(),
            PuzzleChoice::Rated(Some(kind)) => format!("#/puzzles/{}", kind.name()),
            PuzzleChoice::Daily => "#/puzzles/daily".to_owned(),
        }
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

    pub fn hash(self) -> String {
        let mut hash = format!("#/openers/{}", self.id.opener().slug);
        push_parameter(&mut hash, "bags", if self.bags == 2 { "2" } else { "" });
        push_parameter(&mut hash, "bag", &self.bag.iter().flatten().map(|piece| piece.letter()).collect::<String>());
        hash
    }
}

fn read_bag(text: &str) -> Option<[Piece; 7]> {
    let bag: [Piece; 7] = text.chars().map(Piece::from_letter).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Piece::ALL.iter().all(|piece| bag.contains(piece)).then_some(bag)
}

/// A piece, its facing and its leftmost column, as in `t-east-3`.
fn finesse_name(placement: Placement) -> String {
    let facing = ["north", "east", "south", "west"][placement.facing as usize];
    format!("{}-{facing}-{}", placement.piece.letter().to_ascii_lowercase(), placement.columns().0 + 1)
}

fn finesse_targets() -> impl Iterator<Item = Placement> {
    ROUTES.iter().flatten().map(|route| route.placement)
}

pub(super) fn finesse_target(name: &str) -> Option<Placement> {
    finesse_targets().find(|&target| finesse_name(target).eq_ignore_ascii_case(name))
}

pub(super) fn reviewed_fumen(query: &str) -> Result<String, RouteError> {
    let mut fumen = String::new();
    for (name, value) in parameters(query)? {
        fumen = (name == "fumen").then_some(value).ok_or_else(|| RouteError::UnknownParameter(excerpt(&name)))?;
    }
    Ok(fumen)
}

pub fn review_hash(fumen: &str) -> String {
    let mut hash = "#/review".to_owned();
    push_parameter(&mut hash, "fumen", fumen);
    hash
}

impl Drill {
    pub fn hash(self) -> String {
        match self {
            Drill::Lesson(id) => format!("#/lessons/{}", id.name()),
            Drill::Puzzles(kind) => PuzzleChoice::Rated(Some(kind)).hash(),
            Drill::Finesse(placement) => {
                let target = finesse_targets().find(|target| target.covers_same_cells(placement));
                target.map_or("#/finesse".to_owned(), |target| format!("#/finesse/{}", finesse_name(target)))
            }
            Drill::ShortSprint => {
                let rules = Rules { target: Mode::Sprint.targets()[0], ..Mode::Sprint.rules() };
                GameRequest { rules, ..GameRequest::new(Mode::Sprint) }.hash()
            }
        }
    }
}
