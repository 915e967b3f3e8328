//! Plays well or badly, by pressing controls.

use coach::{Aim, Situation};
use wallkick::engine::Control::*;
use wallkick::engine::*;
use wallkick::store::Status;

use crate::tab::Tab;

impl Tab {
    pub fn press_keys(&mut self, keys: &[Key]) {
        for key in keys {
            let (control, times) = match key {
                Key::Left => (Left, 1),
                Key::Right => (Right, 1),
                Key::DasLeft => (Left, 9),
                Key::DasRight => (Right, 9),
                Key::RotateRight => (RotateRight, 1),
                Key::RotateLeft => (RotateLeft, 1),
                Key::Rotate180 => (Rotate180, 1),
                Key::StepDown => (StepDown, 1),
                Key::Sink | Key::Fall => (SoftDrop, 22),
                Key::Hold => (Hold, 1),
                Key::Drop => (HardDrop, 1),
            };
            self.tap(&vec![control; times]);
        }
    }

    /// Locks a piece on a target, by a spin if one leads there.
    pub fn place(&mut self, target: Placement) {
        let situation = Situation::of(self.game(), 5, Aim::Clean).unwrap();
        let spins = [Some(Spin::Full), None, Some(Spin::Mini)];
        self.press_keys(&spins.iter().find_map(|&spin| coach::keys_to(&situation, target, spin)).unwrap());
    }

    /// Waits, then makes a sound move if a piece is in play.
    pub fn play_well(&mut self, pause_ms: u64) {
        self.wait(pause_ms);
        if let Some(situation) = Situation::of(self.game(), 5, Aim::Clean) {
            self.press_keys(&coach::bot_move(&situation, 5, 0).unwrap().keys);
        }
    }

    pub fn win(&mut self, pause_ms: u64) {
        for _ in 0..600 {
            if self.status().is_live() {
                self.play_well(pause_ms);
            }
        }
        assert_eq!(self.status(), Status::Won);
    }

    pub fn drop_pieces(&mut self, count: usize) {
        for _ in 0..count {
            self.wait(100);
            self.tap(&[HardDrop]);
        }
    }

    pub fn top_out(&mut self) {
        self.drop_pieces(40);
        assert_eq!(self.status(), Status::Over);
    }
}
