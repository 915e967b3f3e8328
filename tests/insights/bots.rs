//! Matches between two bots that are alike but for one planted weakness. The benchmark shares this.

use coach::insights::Metric;
use coach::{Advice, Aim, Board, Situation, Target};
use engine::matches::timeline::Timeline;
use engine::matches::{Match, MatchSetup, Player, Role};
use engine::{Dice, Game, Mode, Placement, Ruleset};
use wallkick::profile::insights::{Filter, Headline, Report};
use wallkick::profile::records::{Record, Records};

const LEVEL: u8 = 3;
pub const ROUNDS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    None,
    /// It takes a fifth longer over a piece.
    Slow,
    NoSpins,
    /// With garbage on the board, it lays one piece in three over the hole, if one lies flat there.
    CoversGarbage,
}

impl Weakness {
    /// What the first sentence should be about.
    pub fn metric(self) -> Option<Metric> {
        match self {
            Weakness::None => None,
            Weakness::Slow => Some(Metric::Speed),
            Weakness::NoSpins => Some(Metric::Spins),
            Weakness::CoversGarbage => Some(Metric::Covering),
        }
    }
}

/// The lowest of the piece's plain drops that `is_wanted`.
fn lowest_drop(game: &Game, seen: &Situation, is_wanted: impl Fn(Placement) -> bool) -> Option<Advice> {
    let open = coach::moves(&Board::of(game.matrix()), seen.active.piece, seen.kicks);
    let wanted = open.into_iter().filter(|it| it.spin.is_none() && is_wanted(it.placement));
    let placement = wanted.min_by_key(|it| it.placement.y)?.placement;
    coach::advise_on(seen, Target { placement, spin: None, plan: Vec::new() })
}

fn over_the_hole(game: &Game, seen: &Situation) -> Option<Advice> {
    let matrix = game.matrix();
    let top = matrix.garbage_rows().checked_sub(1)? as i8;
    let hole = (0..10).find(|&x| matrix.get(x, top).is_none())?;
    let is_flat = |at: Placement| {
        let rests = |&(x, y): &(i8, i8)| x == hole || matrix.is_solid(x, y - 1) || at.cells().contains(&(x, y - 1));
        at.cells().iter().all(rests)
    };
    lowest_drop(game, seen, |at| {
        is_flat(at) && at.cells().iter().any(|&(x, _)| x == hole) && at.cells().iter().all(|&(_, y)| y > top)
    })
}

fn choose(game: &Game, weakness: Weakness, dice: &mut Dice) -> Option<Advice> {
    let seen = Situation::of(game, 5, Aim::Attack)?;
    if weakness == Weakness::CoversGarbage
        && dice.roll(3) == 0
        && let Some(advice) = over_the_hole(game, &seen)
    {
        return Some(advice);
    }
    let seed = dice.roll(1 << 30) as u64;
    let advice = coach::bot_move(&seen, LEVEL, seed)?;
    if weakness != Weakness::NoSpins || advice.spin.is_none() {
        return Some(advice);
    }
    let plain = coach::bot_move(&Situation { aim: Aim::Clean, ..seen.clone() }, LEVEL, seed)?;
    if plain.spin.is_none() { Some(plain) } else { lowest_drop(game, &seen, |_| true) }
}

/// One round, with the weak bot in `weak_lane`. Each bot's pace differs from round to round and from piece to piece.
fn play(weakness: Weakness, weak_lane: usize, seed: u64) -> Timeline {
    let mut dice = Dice::new(seed);
    let player = |lane| Player {
        name: if lane == weak_lane { "weak" } else { "sound" }.into(),
        ..Player::new(Role::Person, coach::bot_handling())
    };
    let rules = Ruleset::League.applied_to(Mode::Versus.rules());
    let mut game =
        Match::new(MatchSetup { rules, players: vec![player(0), player(1)], ..MatchSetup::new(Mode::Versus, seed) })
            .unwrap();
    let weaknesses = [0, 1].map(|lane| if lane == weak_lane { weakness } else { Weakness::None });
    let paces = weaknesses.map(|own| (475 + dice.roll(50)) * if own == Weakness::Slow { 6 } else { 5 } / 5);
    let mut due = paces.map(|pace| u32::from(rules.countdown_ms) + dice.roll(pace) as u32);
    while !game.round().is_closed() {
        let lane = usize::from(due[1] < due[0]);
        game.play_to(due[lane].max(game.now()));
        let own = game.lane(lane).game();
        let inputs = choose(own, weaknesses[lane], &mut dice).map(|advice| coach::inputs_for(own, &advice));
        for (time, input) in inputs.into_iter().flatten() {
            game.write(lane, time, input);
        }
        due[lane] += (paces[lane] / 2 + dice.roll(paces[lane])) as u32;
    }
    Timeline::from_bytes(game.to_bytes()).unwrap()
}

/// What the first sentence is about, over the weak bot's rounds. `review` may add marks to each record.
pub fn first_finding(weakness: Weakness, trial: u64, review: impl Fn(&mut Record, &Timeline)) -> Option<Metric> {
    let mut records = Records::default();
    for round in 0..ROUNDS {
        let timeline = play(weakness, round % 2, 1000 * trial + round as u64);
        let mut record = Record::of_file(&timeline, round as u64);
        review(&mut record, &timeline);
        records.add(record);
    }
    records.recognise(&["weak".to_owned()]);
    match Report::of(&records, &Filter::default(), 0).headline {
        Headline::TooFew => panic!("{ROUNDS} rounds are enough"),
        Headline::NothingStandsOut => None,
        Headline::Insights(insights) => Some(insights[0].metric),
    }
}
