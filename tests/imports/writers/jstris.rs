//! Plays a game as Jstris would deal it, and writes its replay.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bitstream_io::{BigEndian, BitWrite, BitWriter};
use engine::{Dice, Key, Kicks, Matrix, Piece, Placement};
use serde_json::{Value, json};

use super::player::{self, Choice};

pub const DATE: u64 = 1_750_000_000_000;
pub const SPRINT_20: u32 = 2;
pub const CHEESE_10: u32 = 3 << 16 | 1;
pub const SURVIVAL: u32 = 4 << 16 | 1;
pub const ULTRA: u32 = 5 << 16 | 1;

pub const DROP: u8 = 7;
const SEED: &str = "wk5";
/// What that seed deals, by the Alea of npm's seedrandom.
const QUEUE: &str = "SJIOTZLIZJOSTLTZOLSIJLJZISOTJZSTIOLZLSTIOJZLOSITJSZIJLOTLIZSTOJOJISLTZIOLZJTSZSTOIJL\
                     ZLJOSITISLTOZJZJOSILTTLSJOZIOITSJZLZTLSOIJIJOSTZLJSTZIOLSTZOJLIOJTSZLISLJOZTISOILTJZ";

#[derive(Clone, Debug)]
pub struct Event {
    pub time: u32,
    pub action: u8,
    /// The bits that follow it: how many, and their value.
    pub more: (u32, u32),
}

#[derive(Clone)]
pub struct Replay {
    mode: u32,
    queue: Vec<Piece>,
    held: Option<Piece>,
    dice: Dice,
    pub now: u32,
    pub events: Vec<Event>,
    pub matrix: Matrix,
    pub placements: Vec<Placement>,
    pub lines: u32,
    pub dug: u32,
}

impl Replay {
    pub fn new(mode: u32, seed: u64) -> Replay {
        let mut queue: Vec<Piece> = QUEUE.chars().filter_map(Piece::from_letter).collect();
        // No Sprint starts with an S.
        if mode == SPRINT_20 {
            queue.swap(0, 1);
        }
        Replay {
            mode,
            queue,
            held: None,
            dice: Dice::new(seed),
            now: 0,
            events: Vec::new(),
            matrix: Matrix::new(10, 20),
            placements: Vec::new(),
            lines: 0,
            dug: 0,
        }
    }

    pub fn sprint(seed: u64) -> Replay {
        let mut replay = Replay::new(SPRINT_20, seed);
        while replay.lines < 20 {
            replay.play_piece();
        }
        replay
    }

    pub fn cheese(seed: u64) -> Replay {
        let mut replay = Replay::new(CHEESE_10, seed);
        let mut raised = 0;
        while replay.dug < 10 {
            while raised < (replay.dug + 9).min(10) {
                replay.raise();
                raised += 1;
            }
            replay.play_piece();
        }
        replay
    }

    pub fn record(&mut self, action: u8, more: (u32, u32)) {
        self.events.push(Event { time: self.now, action, more });
    }

    fn press(&mut self, action: u8) {
        self.now += 40 + self.dice.roll(120) as u32;
        self.record(action, (0, 0));
    }

    pub fn raise(&mut self) {
        let hole = self.dice.roll(10) as u8;
        self.matrix.raise(hole);
        self.record(11, (9, 1 << 4 | u32::from(hole)));
    }

    pub fn idle(&mut self, ms: u32) {
        self.record(15, (20, ms));
        self.now += ms;
    }

    fn choose(&self, piece: Piece) -> Choice {
        player::choose(&self.matrix, self.matrix.spawn(piece).shifted(0, -1), Kicks::Srs)
    }

    pub fn play_piece(&mut self) {
        let mut piece = self.queue.remove(0);
        if self.choose(self.held.unwrap_or(self.queue[0])).cost < self.choose(piece).cost {
            self.press(10);
            piece = self.held.replace(piece).unwrap_or_else(|| self.queue.remove(0));
        }
        let Choice { keys, placement, .. } = self.choose(piece);
        for key in keys {
            match key {
                Key::Left => self.press(0),
                Key::Right if self.dice.roll(2) == 0 => self.press(1),
                Key::Right => self.record(14, (1, 1)),
                Key::RotateLeft => self.press(4),
                _ => self.press(5),
            }
        }
        if self.dice.roll(6) == 0 {
            for soft_drop in [8, 9, 8] {
                self.press(soft_drop);
            }
        }
        self.press(DROP);
        self.matrix.place(placement);
        self.dug += self.matrix.full_garbage_rows();
        self.lines += self.matrix.clear_full_rows().count_ones();
        self.placements.push(placement);
    }

    pub fn json(&self) -> Value {
        let mut bits = BitWriter::endian(Vec::new(), BigEndian);
        for Event { time, action, more } in &self.events {
            bits.write::<16, u32>((time % 4094) << 4 | u32::from(*action)).unwrap();
            bits.write_var(more.0, more.1).unwrap();
        }
        bits.write::<12, u32>(4095).unwrap();
        bits.byte_align().unwrap();
        let mut stream = bits.into_writer();
        stream.resize(stream.len().next_multiple_of(4), 0);
        let end = DATE + u64::from(self.now) + 3;
        json!({
            "c": { "v": 3.3, "softDropId": 4, "gameStart": DATE, "gameEnd": end, "seed": SEED, "m": self.mode, "das": 100, "r": 0 },
            "d": STANDARD.encode(stream),
        })
    }

    pub fn code(&self) -> String {
        lz_str::compress_to_encoded_uri_component(&self.json().to_string())
    }
}
