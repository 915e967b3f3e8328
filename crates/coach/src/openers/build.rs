//! One way to build an opener: its pieces in one picture, in which no row has been cleared.

use engine::{Block, Facing, Matrix, Piece, Placement};

const WIDTH: i8 = 10;

/// Which of a build's pieces are on the board: a bit for each.
pub type Placed = u16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Part {
    pub piece: Piece,
    cells: Vec<(i8, i8)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    /// The first bag's, and then the second's.
    pub(super) parts: Vec<Part>,
    first_parts: usize,
    /// One for each bag, as in the book.
    pub drawings: Vec<String>,
    pub is_mirrored: bool,
}

/// The cells that have a letter.
fn cells_of(drawing: &str, letter: char) -> Vec<(i8, i8)> {
    let rows = (0..).zip(drawing.rsplit('/'));
    rows.flat_map(|(y, row)| (0..).zip(row.chars()).filter(|&(_, found)| found == letter).map(move |(x, _)| (x, y)))
        .collect()
}

fn parts_of(drawing: &str) -> Option<Vec<Part>> {
    let letters = Piece::ALL
        .into_iter()
        .flat_map(|piece| [piece.letter(), piece.letter().to_ascii_lowercase()].map(|letter| (piece, letter)));
    let mut parts: Vec<Part> =
        letters.map(|(piece, letter)| Part { piece, cells: cells_of(drawing, letter) }).collect();
    parts.retain(|part| !part.cells.is_empty());
    parts.iter().all(|part| part.cells.len() == 4).then_some(parts)
}

fn mirrored_drawing(drawing: &str) -> String {
    let flip = |letter| Piece::from_letter(letter).map_or(letter, |piece| piece.mirrored().letter());
    drawing.split('/').map(|row| row.chars().rev().map(flip).collect()).collect::<Vec<String>>().join("/")
}

impl Build {
    pub(super) fn first_bag(drawing: &str) -> Option<Build> {
        let parts = parts_of(drawing)?;
        Some(Build { first_parts: parts.len(), parts, drawings: vec![drawing.to_owned()], is_mirrored: false })
    }

    /// `None` if the drawing's Xs are not what this leaves.
    pub(super) fn followed_by(&self, drawing: &str) -> Option<Build> {
        let left = self.matrix(self.whole());
        let base = cells_of(drawing, 'X');
        let is_left = |&(x, y): &(i8, i8)| left.get(x, y).is_some();
        if !base.iter().all(is_left) || base.len() != left.rows().flatten().flatten().count() {
            return None;
        }
        let cleared = self.full_rows(self.whole());
        let kept_rows: Vec<i8> = (0..32).filter(|y| cleared >> y & 1 == 0).collect();
        let mut build = self.clone();
        for Part { piece, cells } in parts_of(drawing)? {
            build.parts.push(Part { piece, cells: cells.iter().map(|&(x, y)| (x, kept_rows[y as usize])).collect() });
        }
        build.drawings.push(drawing.to_owned());
        Some(build)
    }

    pub(super) fn mirrored(&self) -> Build {
        let flip = |Part { piece, cells }: &Part| Part {
            piece: piece.mirrored(),
            cells: cells.iter().map(|&(x, y)| (WIDTH - 1 - x, y)).collect(),
        };
        Build {
            parts: self.parts.iter().map(flip).collect(),
            first_parts: self.first_parts,
            drawings: self.drawings.iter().map(|drawing| mirrored_drawing(drawing)).collect(),
            is_mirrored: true,
        }
    }

    pub fn bags(&self) -> u8 {
        self.drawings.len() as u8
    }

    pub fn whole(&self) -> Placed {
        (1 << self.parts.len()) - 1
    }

    pub fn first_bag_whole(&self) -> Placed {
        (1 << self.first_parts) - 1
    }

    fn placed_parts(&self, placed: Placed) -> impl Iterator<Item = &Part> {
        self.parts.iter().enumerate().filter(move |(index, _)| placed >> index & 1 == 1).map(|(_, part)| part)
    }

    /// Bit `y` for row `y`.
    pub(super) fn full_rows(&self, placed: Placed) -> u32 {
        let mut counts = [0; 32];
        for &(_, y) in self.placed_parts(placed).flat_map(|part| &part.cells) {
            counts[y as usize] += 1;
        }
        (0..).zip(counts).filter(|&(_, count)| count == WIDTH).map(|(y, _)| 1 << y).sum()
    }

    /// The rows that a part must clear by a spin: all that its bag finishes around a T, but in a perfect clear.
    pub(super) fn rows_to_spin(&self, index: usize) -> u32 {
        let bag = if index < self.first_parts { self.first_bag_whole() } else { self.whole() };
        let Part { piece, cells } = &self.parts[index];
        let own_rows = cells.iter().fold(0, |rows, &(_, y)| rows | 1 << y);
        if *piece == Piece::T && !self.matrix(bag).is_empty() { own_rows & self.full_rows(bag) } else { 0 }
    }

    /// The board with those parts on it, and their rows cleared.
    pub(super) fn matrix(&self, placed: Placed) -> Matrix {
        let mut matrix = Matrix::new(WIDTH as u8, 20);
        for Part { piece, cells } in self.placed_parts(placed) {
            for &(x, y) in cells.iter() {
                matrix.set(x, y, Some(Block::Piece(*piece)));
            }
        }
        matrix.clear_full_rows();
        matrix
    }

    /// Where a part lies on that board. `None` while a row that runs through it has yet to be cleared.
    pub(super) fn placement(&self, placed: Placed, index: usize) -> Option<Placement> {
        let (Part { piece, cells }, cleared) = (&self.parts[index], self.full_rows(placed));
        let fallen = |&(x, y): &(i8, i8)| (x, y - (cleared & ((1 << y) - 1)).count_ones() as i8);
        let cells: Vec<(i8, i8)> = cells.iter().map(fallen).collect();
        let mut tries =
            cells.iter().flat_map(|&(x, y)| Facing::ALL.map(|facing| Placement { piece: *piece, facing, x, y }));
        tries.find(|placement| placement.cells().iter().all(|cell| cells.contains(cell)))
    }

    /// What is placed after a lock; `None` if that is no part of this build.
    pub fn after(&self, placed: Placed, lock: Placement) -> Option<Placed> {
        let mut open =
            (0..self.parts.len()).filter(|&index| placed >> index & 1 == 0 && self.parts[index].piece == lock.piece);
        let index =
            open.find(|&index| self.placement(placed, index).is_some_and(|part| part.covers_same_cells(lock)))?;
        Some(placed | 1 << index)
    }
}
