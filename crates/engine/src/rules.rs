//! Everything that tells one mode from another.

use super::{AttackRules, BackToBack, Combos, Control, PerfectClears, Spins, Steering};
use crate::{choice, field, fields};

choice! {
    /// How pieces are dealt.
    Randomizer {
        /// In shuffled bags of all seven.
        Bag = "bag",
        /// Each one independently.
        Uniform = "uniform",
        /// Each one independently, but that a repeat is rolled once more.
        Classic = "classic",
    }
}

choice! {
    /// How fast pieces fall at each level.
    Gravity {
        /// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds a row, no faster after level 20.
        Curve = "curve",
        /// [`Rules::fall_ms`] a row, less [`Rules::fall_step_ms`] for each level after the first.
        Linear = "linear",
        /// Pieces fall only when dropped.
        Off = "off",
        /// From 48 frames a row at level 0 to one at level 29.
        Classic = "classic",
    }
}

choice! {
    /// When a resting piece locks without a hard drop.
    Locking {
        /// After [`Rules::lock_ms`].
        Delay = "delay",
        /// When gravity next fails to move it.
        FailedFall = "fall",
        /// Never.
        Manual = "manual",
    }
}

choice! {
    /// What earns points.
    Scoring {
        /// Clears, spins, combos and drops.
        Clears = "clears",
        /// Each piece scores the level.
        Pieces = "pieces",
        /// 40, 100, 300 or 1200 for a clear, times one more than the level, and soft drops.
        Classic = "classic",
    }
}

choice! {
    /// What raises the level, every [`Rules::level_every`].
    Levelling {
        /// Lines cleared.
        Lines = "lines",
        /// Pieces placed.
        Pieces = "pieces",
        /// Nothing.
        Never = "never",
        /// Every ten lines, after a first rise that comes later from a higher start. It ignores [`Rules::level_every`].
        Classic = "classic",
    }
}

choice! {
    /// What [`Rules::target`] counts.
    Goal {
        /// The game cannot be won.
        None = "none",
        /// Lines cleared.
        Lines = "lines",
        /// Seconds survived.
        Seconds = "seconds",
        /// Garbage rows dug out.
        Garbage = "garbage",
    }
}

choice! {
    /// What a top-out does.
    AfterTopOut {
        /// The game is over.
        End = "end",
        /// The board is wiped and play goes on.
        Wipe = "wipe",
        /// The game is over, and whoever runs it starts another.
        Restart = "restart",
    }
}

choice! {
    /// How pieces enter and turn.
    Rotation {
        /// The Super Rotation System.
        Srs = "srs",
        /// The 1989 console game's, which has no kicks and no spins.
        Classic = "classic",
    }
}

choice! {
    /// When inputs act.
    Timing {
        /// At once, and as the player's [`Handling`](super::Handling) says.
        Free = "free",
        /// Once a frame, with the 1989 console game's DAS, soft drop, locking and delays in place of the handling
        /// and of the rules for those. There is no hard drop and no 180.
        Classic = "classic",
    }
}

/// The rules of a game. Start from [`Mode::rules`](super::Mode::rules) and change what you like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Columns, 4 to 32.
    pub width: u8,
    /// Visible rows, 4 to 40.
    pub height: u8,
    /// Whether a blocked turn tries the SRS kicks.
    pub kicks: bool,
    /// How pieces are dealt.
    pub randomizer: Randomizer,
    /// Whether the player may hold a piece.
    pub hold: bool,
    /// How many coming pieces are shown, 0 to 6.
    pub previews: u8,
    /// Whether the landing place is shown.
    pub ghost: bool,
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// Linear gravity's time per row at level 1, 1 to 10,000.
    pub fall_ms: u16,
    /// What each further level takes off that, 0 to 1000.
    pub fall_step_ms: u16,
    /// The least it comes down to, 1 to 10,000.
    pub fall_min_ms: u16,
    /// When a resting piece locks.
    pub locking: Locking,
    /// The lock delay, 0 to 10,000.
    pub lock_ms: u16,
    /// How many moves may restart the lock delay.
    pub lock_resets: u8,
    /// The wait between a lock and the next piece, 0 to 2000.
    pub entry_ms: u16,
    /// The further wait after a clear, 0 to 2000.
    pub clear_ms: u16,
    /// What earns points.
    pub scoring: Scoring,
    /// The starting level, 0 to 30.
    pub level: u8,
    /// What raises the level.
    pub levelling: Levelling,
    /// How many of those raise it by one, 1 to 1000.
    pub level_every: u16,
    /// What wins the game.
    pub goal: Goal,
    /// How much of it, 1 to 10,000.
    pub target: u16,
    /// What a top-out does.
    pub top_out: AfterTopOut,
    /// The wait before the first piece, 0 to 5000.
    pub countdown_ms: u16,
    /// Whether a higher starting level waits to rise until a game from level 1 would have passed it.
    pub level_waits: bool,
    /// The time between lines of garbage that come by themselves, up to 60,000. With 0 none come.
    pub garbage_ms: u16,
    /// Whether that time shrinks: to a half after 40 lines, a third after 80, and so on.
    pub garbage_quickens: bool,
    /// What a clear sends.
    pub attack: AttackRules,
    /// For this many pieces, an attack cancels twice its size if no less garbage waits than has been sent.
    pub opening_pieces: u8,
    /// How long an attack takes before it can rise, 0 to 5000. It can be cancelled meanwhile.
    pub garbage_travel_ms: u16,
    /// The most rows that rise after one piece, up to 40. With 0 all do.
    pub garbage_cap: u8,
    /// After this many seconds, up to 3600, each second adds 0.21 rows a second to gravity. With 0 it never grows.
    pub late_gravity_s: u16,
    /// After this many seconds, up to 3600, each second adds 0.8% to attacks. With 0 they never grow.
    pub late_attack_s: u16,
    /// How pieces enter and turn.
    pub rotation: Rotation,
    /// When inputs act.
    pub timing: Timing,
    /// Whether pieces enter a row higher, and as much higher as they need just after a clear, and only a blocked entry
    /// tops out.
    pub high_entry: bool,
}

impl Default for Rules {
    /// The standard rules, with no goal.
    fn default() -> Rules {
        Rules {
            width: 10,
            height: 20,
            kicks: true,
            randomizer: Randomizer::Bag,
            hold: true,
            previews: 5,
            ghost: true,
            gravity: Gravity::Curve,
            fall_ms: 1000,
            fall_step_ms: 0,
            fall_min_ms: 1,
            locking: Locking::Delay,
            lock_ms: 500,
            lock_resets: 15,
            entry_ms: 0,
            clear_ms: 0,
            scoring: Scoring::Clears,
            level: 1,
            levelling: Levelling::Lines,
            level_every: 10,
            goal: Goal::None,
            target: 40,
            top_out: AfterTopOut::End,
            countdown_ms: 0,
            level_waits: false,
            garbage_ms: 0,
            garbage_quickens: false,
            attack: AttackRules::default(),
            opening_pieces: 0,
            garbage_travel_ms: 0,
            garbage_cap: 0,
            late_gravity_s: 0,
            late_attack_s: 0,
            rotation: Rotation::Srs,
            timing: Timing::Free,
            high_entry: false,
        }
    }
}

fields! {
    /// One member of [`Rules`]. Add new ones at the end, with 0 for how the game played before:
    /// replays store them in this order.
    Rule of Rules {
        Width = field!("width", width, 4..=32),
        Height = field!("height", height, 4..=40),
        Kicks = field!("kicks", kicks, switch),
        Randomizer = field!("randomizer", randomizer, Randomizer),
        Hold = field!("hold", hold, switch),
        Previews = field!("previews", previews, 0..=6),
        Ghost = field!("ghost", ghost, switch),
        Gravity = field!("gravity", gravity, Gravity),
        Fall = field!("fall", fall_ms, 1..=10_000),
        FallStep = field!("fall-step", fall_step_ms, 0..=1000),
        FallMin = field!("fall-min", fall_min_ms, 1..=10_000),
        Locking = field!("locking", locking, Locking),
        LockDelay = field!("lock-delay", lock_ms, 0..=10_000),
        LockResets = field!("lock-resets", lock_resets, 0..=255),
        EntryDelay = field!("entry-delay", entry_ms, 0..=2000),
        ClearDelay = field!("clear-delay", clear_ms, 0..=2000),
        Scoring = field!("scoring", scoring, Scoring),
        Level = field!("level", level, 0..=30),
        Levelling = field!("levelling", levelling, Levelling),
        LevelEvery = field!("level-every", level_every, 1..=1000),
        Goal = field!("goal", goal, Goal),
        Target = field!("target", target, 1..=10_000),
        TopOut = field!("top-out", top_out, AfterTopOut),
        Countdown = field!("countdown", countdown_ms, 0..=5000),
        LevelWaits = field!("level-waits", level_waits, switch),
        GarbageEvery = field!("garbage-every", garbage_ms, 0..=60_000),
        GarbageQuickens = field!("garbage-quickens", garbage_quickens, switch),
        Spins = field!("spins", attack.spins, Spins),
        BackToBack = field!("back-to-back", attack.back_to_back, BackToBack),
        Combos = field!("combos", attack.combos, Combos),
        PerfectClears = field!("perfect-clears", attack.perfect_clears, PerfectClears),
        GarbageBonus = field!("garbage-bonus", attack.garbage_bonus, switch),
        OpeningPieces = field!("opening-pieces", opening_pieces, 0..=255),
        GarbageTravel = field!("garbage-travel", garbage_travel_ms, 0..=5000),
        GarbageCap = field!("garbage-cap", garbage_cap, 0..=40),
        LateGravity = field!("late-gravity", late_gravity_s, 0..=3600),
        LateAttack = field!("late-attack", late_attack_s, 0..=3600),
        Rotation = field!("rotation", rotation, Rotation),
        Timing = field!("timing", timing, Timing),
        HighEntry = field!("high-entry", high_entry, switch),
    }
}

impl Rules {
    /// The same rules, but that a piece neither falls nor locks by itself.
    #[doc(hidden)]
    pub fn weightless(self) -> Rules {
        Rules { gravity: Gravity::Off, locking: Locking::Manual, ..self }
    }

    /// Whether a control does anything under these rules.
    #[doc(hidden)]
    pub fn has(&self, control: Control) -> bool {
        if control == Control::Hold { self.hold } else { self.timing == Timing::Free || Steering::has_button(control) }
    }

    /// Whether blocked turns try the SRS kicks.
    #[doc(hidden)]
    pub fn has_kicks(&self) -> bool {
        self.kicks && self.rotation == Rotation::Srs
    }

    /// Whether a game under these rules can come to an end by itself.
    #[doc(hidden)]
    pub fn can_end(&self) -> bool {
        self.goal != Goal::None || self.top_out != AfterTopOut::Wipe
    }
}
