//! From stored placements to a timeline under Classic's rules.

use engine::matches::Origin;
use engine::matches::timeline::{Refusal, Timeline, TimelineRound, Track};
use engine::{Act, ActedLock, Mode, Piece, Placement, Setup, classic_level, classic_points};

use super::field::{self, Field, HEIGHT, WIDTH};
use super::stored::{self, Moves, Step, StoredGame, StoredGap};
use super::{MAX_GAMES, MAX_HOURS, MAX_PIECES, NgfError, StoredCapture};

/// More than the screen or a frame can show.
const MAX_LINES: u32 = 100_000;

impl StoredCapture {
    /// Fails if no game opens.
    pub fn play(&self) -> Result<Timeline, NgfError> {
        let steps: usize = self.games.iter().flatten().map(|game| game.steps.len()).sum();
        let is_too_long = |game: &StoredGame| game.length_ms() > u64::from(MAX_HOURS) * 3_600_000;
        if self.games.len() > MAX_GAMES || steps > MAX_PIECES || self.games.iter().flatten().any(is_too_long) {
            return Err(NgfError::TooLarge);
        }
        let mut rounds = Vec::new();
        for game in &self.games {
            let track = game.as_ref().map_err(Refusal::clone).and_then(|game| game.track().ok_or(Refusal::Incomplete));
            rounds.push(TimelineRound { lanes: vec![0], winner: None, tracks: track.map(|track| vec![track]) });
        }
        let first_refusal = rounds.first().and_then(|round| round.tracks.as_ref().err().cloned());
        let timeline = Timeline::observed(Origin::NestrisChamps, vec![String::new()], rounds, self.to_bytes());
        timeline.ok_or(first_refusal.map_or(NgfError::NoGame, NgfError::Refused))
    }
}

impl StoredGame {
    fn length_ms(&self) -> u64 {
        let length = |step: &Step| match step {
            Step::Placed(moves, _) | Step::Last(moves, _) => moves.1.iter().map(|&(wait, _)| u64::from(wait)).sum(),
            Step::Gap(gap) => u64::from(gap.length_ms),
        };
        self.steps.iter().map(length).sum()
    }

    /// `None` if a piece does not rest where it is said to lock. Stored bytes can come from an export.
    fn track(&self) -> Option<Track> {
        let mut script = Script { level: self.level, ..Script::default() };
        for (index, step) in self.steps.iter().enumerate() {
            let is_last = index + 1 == self.steps.len();
            let follows_piece = index > 0 && matches!(self.steps[index - 1], Step::Placed(..));
            match step {
                Step::Placed(moves, drop_points) => script.place(moves, *drop_points)?,
                Step::Gap(gap) if index == 0 && !is_last => script.skip(gap)?,
                Step::Gap(gap) if follows_piece => {
                    script.dealt.push(gap.first);
                    script.skip(gap)?;
                }
                Step::Last(moves, next) if is_last && follows_piece => script.end(moves, *next)?,
                Step::Gap(_) | Step::Last(..) => return None,
            }
        }
        if script.dealt.is_empty() {
            return None;
        }
        let mut setup = Setup::new(Mode::Classic.rules(), 0);
        setup.rules.level = self.level;
        Track::of_acts(Mode::Classic, &setup, script.dealt, script.acts).ok()
    }
}

#[derive(Default)]
struct Script {
    level: u8,
    dealt: Vec<Piece>,
    acts: Vec<(u32, Act)>,
    now: u32,
    stack: Field,
    lines: u32,
    score: u64,
}

impl Script {
    /// Returns where the piece was last seen.
    fn steer(&mut self, Moves(piece, moves): &Moves) -> Option<Placement> {
        self.dealt.push(*piece);
        let mut last = None;
        for &(wait, number) in moves {
            let at = stored::placement(*piece, number).filter(|&at| field::is_on_board(at))?;
            self.now += wait;
            if last.is_none() {
                self.acts.push((self.now, Act::Spawn(field::spawn(*piece))));
            }
            self.acts.push((self.now, Act::Move(at)));
            last = Some(at);
        }
        last
    }

    fn place(&mut self, moves: &Moves, drop_points: u16) -> Option<()> {
        let placement = self.steer(moves).filter(|&at| self.stack.supports(at))?;
        let lines;
        (self.stack, lines) = self.stack.locked(placement);
        self.lines += u32::from(lines);
        self.score += classic_points(lines, classic_level(self.level.into(), self.lines)) + u64::from(drop_points);
        let lock = ActedLock {
            placement,
            spin: None,
            dropped: None,
            presses: 0,
            attack: 0,
            sent: 0,
            keys: 0,
            score: self.score,
            level: self.level,
        };
        self.acts.push((self.now, Act::Lock(lock)));
        Some(())
    }

    fn skip(&mut self, gap: &StoredGap) -> Option<()> {
        if !(self.lines..MAX_LINES).contains(&gap.lines) {
            return None;
        }
        self.now += gap.length_ms;
        self.lines = gap.lines;
        self.score = gap.score.into();
        self.acts.push((self.now, Act::Gap { pieces: gap.pieces, lines: gap.lines, score: self.score }));
        let Some(rows) = &gap.rows else { return Some(()) };
        let row = |y: usize| rows.get(y).copied().unwrap_or([None; WIDTH]);
        self.stack = Field::from_cells(|x, y| row(y)[x].is_some());
        for y in 0..HEIGHT {
            self.acts.push((self.now, Act::Row { y: y as u8, cells: row(y) }));
        }
        if self.stack.has_full_row() { None } else { Some(()) }
    }

    fn end(&mut self, moves: &Moves, next: Option<Piece>) -> Option<()> {
        let at = self.steer(moves)?;
        self.dealt.extend(next);
        if !self.stack.fits(at) {
            self.acts.push((self.now, Act::TopOut { is_lock_out: false }));
        }
        Some(())
    }
}
