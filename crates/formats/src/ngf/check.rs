//! Holds the placements that were found against the figures on the screen.
//!
//! Any one figure can be misread. But all are running totals, so one that agrees at the end of a stretch vouches for
//! the whole of it.

use engine::matches::timeline::{Figure, Refusal};
use engine::{Piece, Rule, classic_level, classic_points};

use super::field::{Field, HEIGHT};
use super::follow::{Seen, Stretch, commonest, commonest_readout};
use super::frame::{Frame, Readout};
use super::stored::{Moves, Step, StoredGame, StoredGap, place_number};

/// Each figure must agree at one of this many last pieces for which it was read.
const LAST_READINGS: usize = 3;
/// A board that is lost more often than this is being misread, and what is left of it cannot be trusted.
const FREE_GAPS: usize = 3;
const PIECES_PER_GAP: usize = 20;
/// The most that one soft drop scores, with the fault in the console's arithmetic.
const DROP_POINTS: i64 = 26;
/// The console's score stops here. A modified game's starts again from 0, at a million or at 1,600,000.
const CAPPED_SCORE: u32 = 999_999;
const SCORE_PERIOD: i64 = 200_000;
const USUAL_SCORE_WRAP: u32 = 1_600_000;
/// From here on, the console shows the level wrongly.
const UNREADABLE_LEVEL: u32 = 30;

/// A game as far as it has been checked.
#[derive(Default)]
struct Checked<'a> {
    frames: &'a [Frame<'a>],
    level: u32,
    steps: Vec<Step>,
    stack: Field,
    lines: u32,
    score: u32,
    /// Placed or hidden.
    pieces: u32,
    /// Of the latest move.
    time: u32,
    in_play: Option<Seen>,
}

pub fn check(mut stretches: Vec<Stretch>, frames: &[Frame]) -> Result<StoredGame, Refusal> {
    stretches.retain(|stretch| !stretch.placed.is_empty());
    let level = starting_level(&stretches).ok_or(Refusal::Incomplete)?;
    let time = stretches.first().map_or(0, |stretch| stretch.placed[0].moves[0].0);
    let mut game = Checked { frames, level, time, ..Checked::default() };
    let mut last_frame = 0;
    for stretch in stretches {
        if !game.leads_straight_to(&stretch) {
            let Some(gap) = game.gap_before(&stretch) else { continue };
            game.add_gap(gap);
        }
        last_frame = stretch.last_frame;
        game.add_stretch(stretch)?;
    }
    if let Some(gap) = game.gap_at_end(last_frame) {
        game.add_gap(gap);
    } else if let Some(last) = game.in_play.take() {
        let moves = game.moves(&last);
        game.steps.push(Step::Last(moves, last.readout.next));
    }
    let gaps = game.steps.iter().filter(|step| matches!(step, Step::Gap(_))).count();
    if game.pieces == 0 || gaps > FREE_GAPS + game.steps.len() / PIECES_PER_GAP {
        return Err(Refusal::Incomplete);
    }
    Ok(StoredGame { level: game.level as u8, steps: game.steps })
}

impl Stretch {
    fn seen(&self) -> impl Iterator<Item = &Seen> {
        self.placed.iter().chain(&self.in_play)
    }

    /// The game's lines at its start, by the screen.
    fn lines_before(&self) -> Option<u32> {
        commonest(self.readouts().filter_map(|(readout, cleared)| readout.lines?.checked_sub(cleared)))
    }

    /// What the screen showed of each piece, and the lines that the stretch had cleared before it.
    fn readouts(&self) -> impl Iterator<Item = (Readout, u32)> {
        self.seen().scan(0, |lines, seen| {
            let before = *lines;
            *lines += u32::from(seen.lines);
            Some((seen.readout, before))
        })
    }
}

/// The one that best explains the levels on the screen.
fn starting_level(stretches: &[Stretch]) -> Option<u32> {
    let readouts = stretches.iter().flat_map(Stretch::readouts);
    let shown: Vec<(u32, u32)> = readouts.filter_map(|(readout, _)| readout.lines.zip(readout.level)).collect();
    let explained = |&start: &u32| shown.iter().filter(|&&(lines, level)| classic_level(start, lines) == level).count();
    if shown.is_empty() { None } else { (0..=Rule::Level.field().kind.range().1).max_by_key(explained) }
}

/// For each piece at which a figure was read, whether it agreed.
fn require(figure: Figure, agreements: &[bool]) -> Result<(), Refusal> {
    if agreements.is_empty() || agreements.iter().rev().take(LAST_READINGS).any(|&agrees| agrees) {
        Ok(())
    } else {
        Err(Refusal::Differs(figure, Vec::new()))
    }
}

impl Checked<'_> {
    fn add_stretch(&mut self, stretch: Stretch) -> Result<(), Refusal> {
        self.check_lines_and_level(&stretch)?;
        self.check_pieces(&stretch)?;
        for (seen, drop_points) in stretch.placed.iter().zip(self.drop_points(&stretch)?) {
            let moves = self.moves(seen);
            self.steps.push(Step::Placed(moves, drop_points));
            self.lines += u32::from(seen.lines);
            let points = classic_points(seen.lines, classic_level(self.level, self.lines)) as u32;
            self.score = self.score.saturating_add(points + u32::from(drop_points));
            self.pieces += 1;
        }
        self.stack = stretch.stack;
        self.in_play = stretch.in_play;
        Ok(())
    }

    fn moves(&mut self, seen: &Seen) -> Moves {
        let mut moves = Vec::new();
        for &(time, at) in &seen.moves {
            moves.push((time.saturating_sub(self.time), place_number(at)));
            self.time = self.time.max(time);
        }
        Moves(seen.piece, moves)
    }

    fn check_lines_and_level(&self, stretch: &Stretch) -> Result<(), Refusal> {
        let mut lines_agree = Vec::new();
        let mut level_agrees = Vec::new();
        for (readout, cleared) in stretch.readouts() {
            let lines = self.lines + cleared;
            let level = classic_level(self.level, lines);
            if let Some(shown) = readout.lines {
                // Version 1 has nine bits for them, and the screen three digits.
                lines_agree.push([lines, lines % 512, lines % 1000].contains(&shown));
            }
            if let Some(shown) = readout.level
                && level < UNREADABLE_LEVEL
            {
                level_agrees.push(shown == level);
            }
        }
        require(Figure::Lines, &lines_agree)?;
        require(Figure::Level, &level_agrees)
    }

    /// Each count must have risen by the pieces that were seen, from counts that add up to the pieces before them.
    fn check_pieces(&self, stretch: &Stretch) -> Result<(), Refusal> {
        // Version 1 has eight bits for each.
        let mut dealt = [0_u8; 7];
        let mut earlier = Vec::new();
        for seen in stretch.seen() {
            dealt[seen.piece as usize] = dealt[seen.piece as usize].wrapping_add(1);
            if let Some(shown) = seen.readout.dealt {
                earlier.push(Piece::ALL.map(|piece| (shown[piece as usize] as u8).wrapping_sub(dealt[piece as usize])));
            }
        }
        let adds_up = |counts: &&[u8; 7]| counts.iter().copied().fold(0, u8::wrapping_add) == self.pieces as u8;
        let at_start = if self.pieces == 0 { Some([0; 7]) } else { commonest(earlier.iter().filter(adds_up).copied()) };
        require(Figure::Pieces, &Vec::from_iter(earlier.iter().map(|&counts| Some(counts) == at_start)))
    }

    /// What the score shows beyond the clears' points, for each piece that was placed.
    fn drop_points(&self, stretch: &Stretch) -> Result<Vec<u16>, Refusal> {
        let mut agreements = Vec::new();
        // The total of soft drops as each piece entered.
        let mut totals = Vec::new();
        let mut total = 0;
        let mut unchecked = 1;
        for (readout, points) in self.scores(self.lines, stretch) {
            let expected = i64::from(self.score) + points + total;
            if let Some(shown) = readout.score
                && (shown != CAPPED_SCORE || expected < CAPPED_SCORE.into())
            {
                let excess =
                    (i64::from(shown) - expected + SCORE_PERIOD / 2).rem_euclid(SCORE_PERIOD) - SCORE_PERIOD / 2;
                let has_wrapped = expected > CAPPED_SCORE.into() && i64::from(shown) < expected;
                let is_near = has_wrapped || i64::from(shown) - expected == excess;
                let agrees = is_near && (-DROP_POINTS..=DROP_POINTS * unchecked).contains(&excess);
                agreements.push(agrees);
                if agrees {
                    total += excess;
                    unchecked = 0;
                }
            }
            unchecked = (unchecked + 1).min(10);
            totals.push(total.max(0));
        }
        require(Figure::Score, &agreements)?;
        // A total that later fell was misread.
        totals.resize(stretch.placed.len() + 1, total.max(0));
        for index in (1..totals.len()).rev() {
            totals[index - 1] = totals[index - 1].min(totals[index]);
        }
        totals[0] = 0;
        Ok(totals.windows(2).map(|pair| (pair[1] - pair[0]) as u16).collect())
    }

    /// What the screen showed of each piece, and what the stretch's clears had scored before it.
    fn scores(&self, mut lines: u32, stretch: &Stretch) -> Vec<(Readout, i64)> {
        let mut scores = Vec::new();
        let mut points = 0;
        for seen in stretch.seen() {
            scores.push((seen.readout, points));
            lines += u32::from(seen.lines);
            points += classic_points(seen.lines, classic_level(self.level, lines)) as i64;
        }
        scores
    }

    /// Whether the stretch starts the game, or the board was lost for less than a piece.
    fn leads_straight_to(&self, stretch: &Stretch) -> bool {
        stretch.first_stack == self.stack && (self.pieces == 0 || stretch.lines_before() == Some(self.lines))
    }

    fn add_gap(&mut self, gap: StoredGap) {
        self.lines = gap.lines;
        self.score = gap.score;
        self.pieces += gap.pieces;
        self.time += gap.length_ms;
        self.steps.push(Step::Gap(gap));
    }

    /// `None` unless whole pieces and lines can have led to the stretch's stack, which is otherwise misread.
    fn gap_before(&self, stretch: &Stretch) -> Option<StoredGap> {
        let (first, _) = stretch.placed.split_first()?;
        let lines = stretch.lines_before()?;
        let cells =
            (stretch.first_stack.count() + 10 * lines.checked_sub(self.lines)?).checked_sub(self.stack.count())?;
        if cells == 0 || !cells.is_multiple_of(4) {
            return None;
        }
        let scores = self.scores(lines, stretch).into_iter();
        let mut shown: Vec<i64> = scores
            .filter_map(|(readout, points)| Some(i64::from(readout.score?) - points))
            .take(LAST_READINGS)
            .collect();
        shown.sort_unstable();
        let frame = &self.frames[stretch.first_frame];
        let row = |y| std::array::from_fn(|x| if stretch.first_stack.has(x, y) { frame.piece_at(x, y) } else { None });
        Some(StoredGap {
            first: self.in_play.as_ref().unwrap_or(first).piece,
            pieces: cells / 4,
            length_ms: first.moves[0].0.saturating_sub(self.time),
            lines,
            score: self.unwrapped(shown.get(shown.len() / 2).and_then(|&score| u32::try_from(score).ok())),
            rows: Some((0..HEIGHT).map(row).take_while(|row| *row != [None; 10]).collect()),
        })
    }

    /// The score that the screen stands for after a gap.
    fn unwrapped(&self, shown: Option<u32>) -> u32 {
        let Some(shown) = shown else { return self.score };
        if shown >= self.score || self.score <= CAPPED_SCORE || shown == CAPPED_SCORE {
            return shown.max(self.score);
        }
        // Our own total can be a soft drop ahead of the screen's.
        let behind = (self.score - shown).saturating_sub(DROP_POINTS as u32);
        shown.saturating_add(behind.div_ceil(USUAL_SCORE_WRAP).saturating_mul(USUAL_SCORE_WRAP)).max(self.score)
    }

    /// `None` unless the figures went on after the board could last be followed.
    fn gap_at_end(&self, last_frame: usize) -> Option<StoredGap> {
        let rest = &self.frames[last_frame..];
        let readable: Vec<&Frame> = rest.iter().filter(|frame| frame.readout.lines.is_some()).collect();
        let shown = commonest_readout(readable.iter().rev().take(5).copied());
        let lines = shown.lines?.max(self.lines);
        let pieces = match shown.dealt {
            Some(dealt) => (dealt.into_iter().map(u32::from).sum::<u32>()).saturating_sub(self.pieces + 1),
            None => (lines - self.lines) * 10 / 4,
        };
        // The piece in play may have locked and cleared, with no frame to show the next.
        if pieces <= 1 || (shown.dealt.is_none() && lines <= self.lines + 4) {
            return None;
        }
        Some(StoredGap {
            first: self.in_play.as_ref()?.piece,
            pieces,
            length_ms: rest.last()?.time.saturating_sub(self.time),
            lines,
            score: self.unwrapped(shown.score),
            rows: None,
        })
    }
}
