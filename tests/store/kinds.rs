//! Every kind of game, crossed with everything that a game can do.

use Kind::*;
use engine::matches::timeline::Viewpoint;
use engine::matches::{Day, LaneId};
use wallkick::engine::Control::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::settings::Setting;
use wallkick::screens::ScreenChange;
use wallkick::screens::analysis::AnalysisAction;
use wallkick::screens::analysis::practice::Practice;
use wallkick::screens::analysis::viewer::{Viewer, ViewerAction};
use wallkick::store::{ShareAction, Source, Status, StoreAction};

use crate::archive::exported;
use crate::rooms;
use crate::tab::Tab;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Solo,
    Bot,
    Race,
    Pair,
    Room,
    Import,
}

const KINDS: [Kind; 6] = [Solo, Bot, Race, Pair, Room, Import];
const ROOM_GOES_ON: (Kind, &str) = (Room, "the others play on; tests/rooms/outages.rs has a member's reload");
const PLAYED_ELSEWHERE: (Kind, &str) = (Import, "it was played elsewhere");
const NO_LINK: (Kind, &str) = (Import, "a TETR.IO match is too large for a link, and is shared as its own file");

/// Each thing that a game can do, and the kinds to which it does not apply, with why.
type Row = (&'static str, fn(Kind), &'static [(Kind, &'static str)]);

const TABLE: [Row; 12] = [
    ("pause", pauses, &[ROOM_GOES_ON]),
    ("reload", survives_a_reload, &[ROOM_GOES_ON]),
    ("Update", survives_an_update, &[ROOM_GOES_ON]),
    ("a record", has_a_record_with_the_players_own_figures, &[]),
    ("Progress", counts_in_insights, &[]),
    ("the trainer", tells_the_trainer_of_faults, &[PLAYED_ELSEWHERE]),
    ("Share", is_shared, &[NO_LINK]),
    ("a link to a moment", has_a_link_to_a_moment, &[NO_LINK]),
    ("sides and rounds", shows_each_side_of_each_round, &[]),
    ("Review", is_reviewed_and_only_the_players_own_mistakes_come_back, &[]),
    ("Take over", is_taken_over, &[]),
    ("export", travels_in_an_export, &[]),
];

#[test]
fn every_kind_of_game_can_do_everything() {
    let mut failures = Vec::new();
    for (feature, check, exceptions) in TABLE {
        for kind in KINDS.into_iter().filter(|kind| exceptions.iter().all(|(other, _)| other != kind)) {
            failures.extend(std::panic::catch_unwind(|| check(kind)).err().map(|_| (feature, kind)));
        }
    }
    assert_eq!(failures, []);
}

/// The player's tab is the last. In a room they are the guest, so that theirs is not the first lane.
struct Scene {
    tabs: Vec<Tab>,
    kind: Kind,
    /// What the player has placed in the rounds before this one.
    earlier_pieces: u32,
}

impl Scene {
    fn tab(&mut self) -> &mut Tab {
        self.tabs.last_mut().unwrap()
    }

    fn pass(&mut self, ms: u64) {
        let latest = self.tabs.iter().map(|tab| tab.now).max().unwrap();
        self.tabs.iter_mut().for_each(|tab| tab.now = latest);
        rooms::pass(&mut self.tabs, ms);
    }

    /// Sixteen sound pieces into the game, and one with a finesse fault.
    fn under_way(kind: Kind) -> Scene {
        let tabs = match kind {
            Solo => vec![Tab::playing("#/play/marathon?seed=2")],
            Bot => vec![Tab::playing("#/play/versus?seed=2")],
            Race => {
                let mut rival = Scene::finished(Solo).0;
                rival.send(ShareAction::Share);
                vec![Tab::playing(&rival.output.replace("#/replay/", "#/race/"))]
            }
            Pair => vec![Tab::playing("#/two-players")],
            Room => {
                let mut tabs = rooms::room();
                tabs[0].set(Setting::FriendsFirstTo, 2);
                rooms::start(&mut tabs);
                tabs.into()
            }
            Import => {
                let mut tab = Tab::open("#/");
                tab.send(StoreAction::Open(Source::Drop, include_str!("../data/match.ttrm").to_owned()));
                tab.answer_all();
                tab.send(ViewerAction::LookAt(Viewpoint { round: 0, lane: 1 }));
                tab.send(ViewerAction::ClaimLane);
                return Scene { tabs: vec![tab], kind, earlier_pieces: 0 };
            }
        };
        let mut scene = Scene { tabs, kind, earlier_pieces: 0 };
        scene.pass(3100);
        for _ in 0..16 {
            scene.tab().play_well(0);
            scene.pass(100);
        }
        scene.tab().tap(&[Left, Right, HardDrop]);
        scene
    }

    /// Lost in every round. Returns the player's tab, their lane, and how many pieces they placed.
    fn finished(kind: Kind) -> (Tab, LaneId, u32) {
        let mut scene = Scene::under_way(kind);
        let lane = scene.tab().state.lane();
        let mut pieces = 0;
        while scene.tab().archive.is_empty() {
            if scene.tab().pieces() < pieces {
                scene.earlier_pieces += pieces;
            }
            scene.tab().tap(&[HardDrop]);
            pieces = scene.tab().pieces();
            scene.pass(200);
        }
        if scene.kind == Import {
            let timeline = scene.tab().state.screen::<Viewer>().unwrap().timeline.clone();
            let own = timeline.viewpoints().filter(|viewpoint| viewpoint.lane == lane);
            pieces = own.map(|viewpoint| timeline.track(viewpoint).unwrap().turns().len() as u32).sum();
        }
        scene.pass(if kind == Import { 0 } else { 2500 });
        (scene.tabs.pop().unwrap(), lane, scene.earlier_pieces + pieces)
    }
}

fn under_way(kind: Kind) -> Tab {
    Scene::under_way(kind).tabs.pop().unwrap()
}

/// The finished game, opened from Records after a reload.
fn watching(kind: Kind) -> (Tab, LaneId) {
    let (mut tab, lane, _) = Scene::finished(kind);
    tab.go("#/records");
    let mut tab = tab.reload();
    tab.send(ScreenChange::WatchRecord(tab.archive[0].0.id()));
    tab.answer_all();
    assert_eq!(tab.state.lane(), lane);
    (tab, lane)
}

fn boards(tab: &Tab) -> Vec<Option<wallkick::engine::Game>> {
    (0..2).map(|lane| tab.state.game_in(lane).cloned()).collect()
}

fn pauses(kind: Kind) {
    let mut tab = under_way(kind);
    tab.run(Command::Pause);
    let before = boards(&tab);
    tab.wait(5000);
    assert_eq!((tab.status(), boards(&tab)), (Status::Paused, before.clone()));
    tab.run(Command::Pause);
    tab.wait(2000);
    assert_ne!(boards(&tab), before);
}

fn comes_back(mut tab: Tab, kind: Kind) {
    let (before, lane) = (boards(&tab), tab.state.lane());
    tab = tab.reload();
    tab.answer_all();
    assert_eq!((boards(&tab), tab.state.lane()), (before, lane));
    assert_eq!(tab.status(), if kind == Import { Status::Playing } else { Status::Paused });
}

fn survives_a_reload(kind: Kind) {
    let mut tab = under_way(kind);
    tab.run(Command::Pause);
    comes_back(tab, kind);
}

fn survives_an_update(kind: Kind) {
    let mut tab = under_way(kind);
    tab.send(StoreAction::Update);
    comes_back(tab, kind);
}

fn has_a_record_with_the_players_own_figures(kind: Kind) {
    let (tab, lane, pieces) = Scene::finished(kind);
    let [(record, _)] = &tab.archive[..] else { panic!("not one record") };
    assert_eq!((record.own_lane, record.pieces), (Some(lane), pieces));
}

fn counts_in_insights(kind: Kind) {
    let (mut tab, _, pieces) = Scene::finished(kind);
    let days = tab.insights().days;
    let days =
        Vec::from_iter(days.iter().map(|(day, totals)| (*day, coach::insights::Metric::Speed.of(totals).unwrap())));
    let pace = f64::from(pieces) / (f64::from(tab.archive[0].0.time) / 1000.0);
    assert!(
        matches!(days[..], [(day, speed)] if day == Day::of(tab.archive[0].0.date) && (speed - pace).abs() < 1e-9),
        "{days:?}"
    );
}

fn tells_the_trainer_of_faults(kind: Kind) {
    let tab = Scene::finished(kind).0.reload();
    assert!(!tab.state.shared.profile.weaknesses.worst(1).is_empty());
}

fn is_shared(kind: Kind) {
    let (mut tab, lane, _) = Scene::finished(kind);
    tab.send(ShareAction::Share);
    let mut results = tab.state.results().unwrap();
    if kind == Room {
        results.setup.players[1 - lane].name.clear();
    }
    assert_eq!(Tab::open(&tab.output).state.results(), Some(results));
}

fn has_a_link_to_a_moment(kind: Kind) {
    let (mut tab, lane) = watching(kind);
    tab.send(ViewerAction::LookAt(Viewpoint { round: 1, lane }));
    tab.send(ViewerAction::Seek(1500));
    tab.send(ViewerAction::ShareMoment);
    let friend = Tab::open(&tab.output);
    assert_eq!((friend.status(), friend.state.lane(), boards(&friend)), (Status::Paused, lane, boards(&tab)));
}

fn shows_each_side_of_each_round(kind: Kind) {
    let (mut tab, _) = watching(kind);
    let timeline = tab.state.screen::<Viewer>().unwrap().timeline.clone();
    let expected = match kind {
        Solo => 1,
        Race => 2,
        Bot | Pair | Room | Import => 4,
    };
    assert_eq!(timeline.viewpoints().count(), expected);
    for viewpoint in timeline.viewpoints() {
        tab.send(ViewerAction::LookAt(viewpoint));
        tab.send(ViewerAction::Seek(u32::MAX));
        assert_eq!(tab.game(), &timeline.track(viewpoint).unwrap().last().game);
    }
}

fn is_reviewed_and_only_the_players_own_mistakes_come_back(kind: Kind) {
    let (mut tab, lane) = watching(kind);
    let mut own_mistakes = 0;
    for other in 0..tab.state.setup().unwrap().players.len() {
        tab.send(ViewerAction::LookAt(Viewpoint { round: 0, lane: other }));
        tab.send(ViewerAction::Review);
        tab.answer_all();
        let review = &tab.state.screen::<Viewer>().unwrap().review;
        assert!(review.is_complete());
        own_mistakes += if other == lane { review.puzzles().len() } else { 0 };
    }
    let (records, tomorrow) = (&tab.state.shared.records, tab.state.shared.today().next());
    assert_eq!(records.due_mistakes(tomorrow).map(|(_, count)| count).sum::<usize>(), own_mistakes);
    assert!(tab.archive[0].0.accuracy().is_some());
}

fn is_taken_over(kind: Kind) {
    let (mut tab, _) = watching(kind);
    tab.send(ViewerAction::ShowTurn(10));
    let position = tab.game().position(7);
    tab.send(AnalysisAction::TakeOver);
    assert_eq!((tab.state.screen::<Practice>().is_some(), tab.game().position(7)), (true, position));
}

fn travels_in_an_export(kind: Kind) {
    let (mut tab, ..) = Scene::finished(kind);
    let mut elsewhere = Tab::open("#/records");
    elsewhere.send(StoreAction::Open(Source::Import, exported(&mut tab)));
    elsewhere.answer_all();
    assert_eq!(elsewhere.archive, tab.archive);
}
