//! A game's options: those that the simulator plays, and those that it refuses.

use engine::matches::timeline::Refusal;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::json::{excerpt, number, quote};

/// Times are in frames, and gravity in rows a frame. Stored matches have this, so a change is a new version of theirs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub seed: f64,
    pub avoids_szo: bool,
    pub previews: u8,
    pub handling: Handling,
    pub gravity: Growth,
    pub may_20g: bool,
    pub lock_time: f64,
    pub lock_resets: u8,
    pub allows_180: bool,
    pub has_clutch: bool,
    pub has_lock_out: bool,
    /// Whether a T that cannot move is a mini, and whether any other piece is.
    pub stuck_t_spins: bool,
    pub stuck_others_spin: bool,
    /// `None` in a solo game.
    pub garbage: Option<GarbageOptions>,
    /// How much a perfect clear raises the back-to-back count.
    pub perfect_clear_chain: u8,
    pub line_goal: Option<u16>,
    pub seconds_goal: Option<u16>,
    pub levels: Option<Levels>,
    /// The names of options that are neither played, refused nor known to change only the look.
    pub unknown: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handling {
    pub das: f64,
    pub arr: f64,
    pub das_cut: f64,
    pub soft_drop: f64,
    pub has_safe_lock: bool,
    pub recharges_das: bool,
    pub prefers_soft_drop: bool,
    pub has_initial_turn: bool,
    pub has_initial_hold: bool,
}

/// A value that gains `increase` each second once `margin` frames have passed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    pub start: f64,
    pub increase: f64,
    pub margin: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct GarbageOptions {
    pub multiplier: Growth,
    pub is_chaining: bool,
    /// The run after which a surge builds, and the lines that it starts from.
    pub charging: Option<(u8, u8)>,
    pub perfect_clear: u8,
    pub opening_pieces: u8,
    pub has_bonus: bool,
    pub travel: u8,
    pub cap: u8,
    /// The chance that the hole moves between packets, and between rows of one.
    pub change: f64,
    pub inner_change: f64,
    #[serde(skip)]
    pub later: LaterOptions,
}

/// Those that version 2 of a stored match has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LaterOptions {
    pub is_before_may_2025: bool,
    /// Where rows rise one by one: the frames between two, and after a clear.
    pub continuous: Option<(u8, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    pub speed: f64,
    pub base: f64,
    pub step: f64,
}

/// Options that are played only at these values.
const FIXED: &str = r#"{
    "boardwidth": 10, "boardheight": 20, "boardbuffer": 20, "bagtype": "7-bag", "kickset": "SRS+", "map": "",
    "are": 0, "lineclear_are": 0, "stock": 0, "infinite_stock": false, "startinglevel": 1, "masterlevels": false,
    "levelstatic": false, "zenlevels": false, "survivalmode": "none", "can_undo": false, "inverted": false,
    "allow_harddrop": true, "display_hold": true, "infinite_hold": false, "infinite_movement": false,
    "combotable": "multiplier", "allclears": true, "allclear_charges": false, "b2bextras": false,
    "garbageholesize": 1, "garbagephase": 0, "garbagequeue": false, "usebombs": false,
    "garbagecapincrease": 0, "garbageabsolutecap": 0, "garbageattackcap": 0, "garbagetargetbonus": "none",
    "garbageblocking": "combo blocking", "passthrough": "zero", "roundmode": "down", "shielded": 0,
    "receivemultiplier": 1, "cancelmultiplier": 1, "garbagefavor": 0, "void_holes": 0,
    "messiness_nosame": false, "messiness_center": false, "messiness_timeout": 0
}"#;

/// How the names of options begin that change the look, the sound or the network, or are implied by others.
const IGNORED: &str = "allclear_b2b_ anchorseed bgm boardskin can_retry countdown display_ forfeit_time fromretry full gameid \
    ghostskin minoskin physical latencymode manual_allowed mission neverstopbgm no_mission noextrawidth nosiren nosound objective_result pre pro \
    room_handling seed_random slot_ song stride username version zoominto";
const MOST_UNKNOWN: usize = 3;

/// Each value is taken out as it is read, so that what is left is unknown.
struct Reader(Map<String, Value>);

impl Reader {
    fn take<T>(&mut self, name: &str, default: T, read: impl FnOnce(&Value) -> Option<T>) -> Result<T, Refusal> {
        let Some(value) = self.0.remove(name) else { return Ok(default) };
        read(&value).ok_or_else(|| Refusal::Option(quote(name, &value)))
    }

    fn switch(&mut self, name: &str, default: bool) -> Result<bool, Refusal> {
        self.take(name, default, Value::as_bool)
    }

    fn number(&mut self, name: &str, default: f64) -> Result<f64, Refusal> {
        self.take(name, default, |value| number(value).filter(|&number| number >= 0.0))
    }

    fn count(&mut self, name: &str, default: u8) -> Result<u8, Refusal> {
        self.take(name, default, |value| number(value).filter(|&it| f64::from(it as u8) == it).map(|it| it as u8))
    }

    /// Which of `names` it is; the first by default.
    fn choice(&mut self, name: &str, names: &[&'static str]) -> Result<&'static str, Refusal> {
        self.take(name, names[0], |value| names.iter().copied().find(|&known| value == known))
    }

    fn growth(&mut self, [start, increase, margin]: [&str; 3], default: f64) -> Result<Growth, Refusal> {
        Ok(Growth {
            start: self.number(start, default)?,
            increase: self.number(increase, 0.0)?,
            margin: self.number(margin, 0.0)?,
        })
    }

    fn handling(&mut self) -> Result<Handling, Refusal> {
        let mut own = Reader(self.take("handling", Map::new(), |value| value.as_object().cloned())?);
        let mut handling = Handling {
            das: own.number("das", 10.0)?,
            arr: own.number("arr", 2.0)?,
            das_cut: own.number("dcd", 0.0)?,
            soft_drop: own.number("sdf", 6.0)?,
            has_safe_lock: own.switch("safelock", true)?,
            recharges_das: own.switch("cancel", false)?,
            prefers_soft_drop: own.switch("may20g", true)?,
            // With no delay between pieces, a tap never has a piece to wait for.
            has_initial_turn: own.choice("irs", &["tap", "hold", "off"])? == "hold",
            has_initial_hold: own.choice("ihs", &["tap", "hold", "off"])? == "hold",
        };
        if self.switch("room_handling", false)? {
            handling.das = self.number("room_handling_das", 10.0)?;
            handling.arr = self.number("room_handling_arr", 2.0)?;
            handling.soft_drop = self.number("room_handling_sdf", 6.0)?;
        }
        Ok(handling)
    }

    fn garbage(&mut self) -> Result<Option<GarbageOptions>, Refusal> {
        let charging = (self.count("b2bcharge_at", 4)?, self.count("b2bcharge_base", 0)?);
        let waits = (self.count("garbageare", 5)?, self.count("garbagearebump", 12)?);
        let is_continuous = self.choice("garbageentry", &["instant", "continuous"])? == "continuous";
        let garbage = GarbageOptions {
            multiplier: self.growth(["garbagemultiplier", "garbageincrease", "garbagemargin"], 1.0)?,
            is_chaining: self.switch("b2bchaining", false)?,
            charging: self.switch("b2bcharging", false)?.then_some(charging),
            perfect_clear: self.count("allclear_garbage", 10)?,
            opening_pieces: self.count("openerphase", 0)?,
            has_bonus: self.switch("garbagespecialbonus", false)?,
            travel: self.count("garbagespeed", 20)?,
            cap: self.count("garbagecap", 8)?.min(self.count("garbagecapmax", 40)?),
            change: self.number("messiness_change", 1.0)?,
            inner_change: self.number("messiness_inner", 0.0)?,
            later: LaterOptions { is_before_may_2025: false, continuous: is_continuous.then_some(waits) },
        };
        Ok(self.switch("hasgarbage", false)?.then_some(garbage))
    }

    fn levels(&mut self) -> Result<Option<Levels>, Refusal> {
        let levels = Levels {
            speed: self.number("levelspeed", 1.0)?,
            base: self.number("levelgbase", 0.8)?,
            step: self.number("levelgspeed", 0.007)?,
        };
        Ok(self.switch("levels", false)?.then_some(levels))
    }

    fn refuse_unplayed(&mut self) -> Result<(), Refusal> {
        let fixed: Map<String, Value> = serde_json::from_str(FIXED).expect("the table is JSON");
        fixed.iter().try_for_each(|(name, wanted)| {
            let is_same = |value: &Value| value == wanted || number(value).is_some_and(|it| Some(it) == number(wanted));
            self.take(name, (), |value| is_same(value).then_some(()))
        })
    }

    fn unknown(&self) -> Vec<String> {
        let is_unknown = |name: &&String| !IGNORED.split_whitespace().any(|start| name.starts_with(start));
        self.0.keys().filter(is_unknown).take(MOST_UNKNOWN).map(|name| excerpt(name)).collect()
    }
}

impl Options {
    /// A file leaves out each option that has its default.
    pub(super) fn read(members: Map<String, Value>) -> Result<Options, Refusal> {
        let mut file = Reader(members);
        file.refuse_unplayed()?;
        let spins = file.choice("spinbonuses", &["T-spins", "T-spins+", "all-mini", "all-mini+"])?;
        let goal = file.choice("objective_type", &["none", "lines", "timed"])?;
        let lines = file.number("objective_count", 0.0)?;
        let time = file.number("objective_time", 0.0)?;
        Ok(Options {
            seed: file.take("seed", None, |seed| number(seed).map(Some))?.ok_or(Refusal::Incomplete)?,
            avoids_szo: file.switch("no_szo", false)?,
            previews: file.count("nextcount", 5)?,
            handling: file.handling()?,
            gravity: file.growth(["g", "gincrease", "gmargin"], 0.02)?,
            may_20g: file.switch("gravitymay20g", true)?,
            lock_time: file.number("locktime", 30.0)?,
            lock_resets: file.count("lockresets", 15)?,
            allows_180: file.switch("allow180", false)?,
            has_clutch: file.switch("clutch", true)?,
            has_lock_out: !file.switch("nolockout", false)?,
            stuck_t_spins: spins.ends_with('+'),
            stuck_others_spin: spins.starts_with("all"),
            garbage: file.garbage()?,
            perfect_clear_chain: file.count("allclear_b2b", 0)?,
            line_goal: (goal == "lines").then_some(lines as u16),
            seconds_goal: (goal == "timed").then_some((time / 1000.0) as u16),
            levels: file.levels()?,
            unknown: file.unknown(),
        })
    }
}
