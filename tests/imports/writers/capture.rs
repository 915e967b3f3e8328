//! Films a Classic game that the engine plays, and writes the frames as NestrisChamps does.

use bitstream_io::{BigEndian, BitWrite, BitWriter};
use engine::{Block, Control, Event, Game, Input, Kicks, Matrix, Mode, Piece, Placement, Setup};

use super::player;

const PIECES: &str = "TJZOSLI";
const STEP_MS: u32 = 17;

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub player: u8,
    pub game: u16,
    pub time: u32,
    pub score: Option<u32>,
    pub lines: Option<u32>,
    pub level: Option<u32>,
    pub next: Option<Piece>,
    pub dealt: Option<[u32; 7]>,
    /// From the top left.
    pub cells: [u8; 200],
    /// How many pieces had locked. It is not written.
    pub placed: usize,
}

pub struct Capture {
    pub frames: Vec<Frame>,
    pub game: Game,
    pub placements: Vec<Placement>,
    /// As each of those entered.
    pub boards: Vec<Matrix>,
    dealt: [u32; 7],
}

fn number(piece: Piece) -> usize {
    PIECES.find(piece.letter()).unwrap()
}

impl Capture {
    /// The player steers so many pieces, and then lets the rest fall until the game is over.
    pub fn film(seed: u64, level: u8, steered: usize) -> Capture {
        let mut setup = Setup::new(Mode::Classic.rules(), seed);
        setup.rules.level = level;
        let game = Game::new(&setup).unwrap();
        let mut capture =
            Capture { frames: Vec::new(), game, placements: Vec::new(), boards: Vec::new(), dealt: [0; 7] };
        while let Some(at) = capture.game.active() {
            capture.dealt[number(at.piece)] += 1;
            capture.boards.push(capture.game.matrix().clone());
            capture.shoot();
            let placed = capture.placements.len();
            if placed < steered {
                for key in player::choose(capture.game.matrix(), at, Kicks::Classic).keys {
                    capture.step(Some(Input::Press(key.control())));
                    capture.step(Some(Input::Release(key.control())));
                }
                capture.step(Some(Input::Press(Control::SoftDrop)));
            }
            while capture.game.outcome().is_none()
                && (capture.placements.len() == placed || capture.game.active().is_none())
            {
                capture.step(None);
            }
            capture.game.apply(capture.game.now(), Input::Release(Control::SoftDrop));
        }
        capture.draw_curtain();
        capture
    }

    /// A frame is taken at every second step.
    fn step(&mut self, input: Option<Input>) {
        let now = self.game.now();
        let mut events = input.map_or(Vec::new(), |input| self.game.apply(now, input));
        events.extend(self.game.advance(now + STEP_MS));
        for event in &events {
            if let Event::Locked(locked) = event {
                self.placements.push(locked.placement);
            }
        }
        if (now / STEP_MS).is_multiple_of(2) && !events.contains(&Event::Spawned) && self.game.outcome().is_none() {
            self.shoot();
        }
    }

    fn shoot(&mut self) {
        let mut matrix = self.game.matrix().clone();
        if let Some(at) = self.game.active() {
            matrix.place(at);
        }
        let colour = |index: usize| match matrix.get((index % 10) as i8, 19 - (index / 10) as i8) {
            None => 0,
            Some(Block::Piece(piece)) => 1 + number(piece) as u8 % 3,
            Some(Block::Garbage) => 1,
        };
        self.frames.push(Frame {
            player: 0,
            game: 7,
            time: 60_000 + self.game.now(),
            score: Some(self.game.stats().score as u32),
            lines: Some(self.game.stats().lines),
            level: Some(self.game.level()),
            next: self.game.previews().next(),
            dealt: Some(self.dealt),
            cells: std::array::from_fn(colour),
            placed: self.placements.len(),
        });
    }

    fn draw_curtain(&mut self) {
        for rows in 0..=20 {
            let mut frame = self.frames.last().unwrap().clone();
            frame.time += if rows == 0 { 500 } else { 67 };
            frame.cells[..10 * rows].fill(1);
            self.frames.push(frame);
        }
    }

    /// Loses the frames of these pieces, counting from 0.
    pub fn cut(&mut self, pieces: std::ops::Range<usize>) {
        self.frames.retain(|frame| !pieces.contains(&frame.placed));
    }
}

pub fn write(frames: &[Frame], version: u8) -> Vec<u8> {
    let mut bits = BitWriter::endian(Vec::new(), BigEndian);
    for frame in frames {
        let Frame { score, lines, level, .. } = *frame;
        let start = u32::from(version << 5 | 1 << 3 | frame.player);
        let mut fields = vec![(8, Some(start)), (16, Some(frame.game.into())), (28, Some(frame.time))];
        fields.extend(if version == 1 {
            [(21, score), (9, lines), (6, level)]
        } else {
            [(12, lines), (8, level), (24, score)]
        });
        fields.extend([(5, None), (3, frame.next.map(|piece| number(piece) as u32)), (8, None)]);
        fields.extend((0..7).map(|piece| (7 + u32::from(version), frame.dealt.map(|dealt| dealt[piece]))));
        for (width, value) in fields {
            bits.write_var(width, value.unwrap_or(u32::MAX) & ((1 << width) - 1)).unwrap();
        }
        bits.byte_align().unwrap();
        for cell in frame.cells {
            bits.write::<2, u8>(cell).unwrap();
        }
        if version == 1 {
            bits.write::<8, u8>(0).unwrap();
        }
    }
    bits.into_writer()
}
