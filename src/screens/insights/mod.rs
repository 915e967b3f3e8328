//! Insights: what a player's games say of them, and what to practise next.

#[cfg(feature = "web")]
pub(crate) mod view;

use engine::Mode;
use engine::matches::{Day, clean_name};

use super::reducer::follow_records;
use crate::profile::insights::{self, Comparison, Filter, Report, Site};
use crate::profile::records::is_same_name;
use crate::store::{BoardAction, Screen, ScreenAction, Shared, SideEffect, State};

const PAGE_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InsightsAction {
    SetSite(Option<Site>),
    SetMode(Option<Mode>),
    SetFrom(Option<Day>),
    SetTo(Option<Day>),
    Compare(Comparison),
    ShowMore,
    ExportCsv,
}

/// Changes which names in imported games are the player's. Analyse offers this too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NamesAction {
    Add(String),
    Toggle(String),
}

pub struct Insights {
    pub filter: Filter,
    pub report: Report,
    /// Counts the times that the report has changed.
    pub revision: u32,
    comparison: Comparison,
    pub listed_games: usize,
}

impl Insights {
    pub(crate) fn new(shared: &mut Shared) -> Insights {
        shared.pool.reviews.includes_own_games = true;
        shared.recognise_player();
        shared.plan_reviews();
        let mut screen = Insights {
            filter: Filter::default(),
            report: Report::default(),
            revision: 0,
            comparison: Comparison::default(),
            listed_games: PAGE_LENGTH,
        };
        screen.take_records(shared);
        screen
    }

    pub fn has_opponents(&self) -> bool {
        self.report.own.rounds > 0
    }

    pub fn comparison(&self) -> Comparison {
        if self.has_opponents() { self.comparison } else { Comparison::Days }
    }

    fn reduce(&mut self, action: InsightsAction, shared: &mut Shared) {
        match action {
            InsightsAction::SetSite(site) => self.filter.site = site,
            InsightsAction::SetMode(mode) => self.filter.mode = mode,
            InsightsAction::SetFrom(day) => self.filter.from = day,
            InsightsAction::SetTo(day) => self.filter.to = day,
            InsightsAction::Compare(comparison) => return self.comparison = comparison,
            InsightsAction::ShowMore => return self.listed_games += PAGE_LENGTH,
            InsightsAction::ExportCsv => {
                let text = insights::csv(self.report.games.iter().rev().filter_map(|&id| shared.records.get(id)));
                return shared.effects.push(SideEffect::Download { name: "wallkick-insights.csv".to_owned(), text });
            }
        }
        self.take_records(shared);
    }
}

impl Screen for Insights {
    fn take_records(&mut self, shared: &mut Shared) {
        let report = Report::of(&shared.records, &self.filter, shared.device.utc_offset_ms);
        if report != self.report {
            self.report = report;
            self.revision += 1;
        }
    }

    /// The names may have changed in another tab, and the games since Back led here.
    fn reduce_board(&mut self, action: BoardAction, shared: &mut Shared) {
        if action == BoardAction::ProfileChanged {
            shared.recognise_player();
            self.take_records(shared);
        }
    }
}

impl ScreenAction for InsightsAction {
    fn apply(&self, state: &mut State) {
        if let Some((screen, shared)) = state.screen_mut::<Insights>() {
            screen.reduce(*self, shared);
        }
    }
}

impl ScreenAction for NamesAction {
    fn apply(&self, state: &mut State) {
        let shared = &mut state.shared;
        let mut names = shared.records.own_names(&shared.profile);
        let (NamesAction::Add(name) | NamesAction::Toggle(name)) = self;
        match (names.iter().position(|own| is_same_name(own, name.trim())), self) {
            (Some(place), NamesAction::Toggle(_)) => _ = names.remove(place),
            (None, NamesAction::Toggle(_)) => names.push(name.clone()),
            (None, NamesAction::Add(_)) if !clean_name(name).is_empty() => names.push(clean_name(name)),
            (_, NamesAction::Add(_)) => return,
        }
        shared.edit_profile(|profile| profile.aliases = Some(names));
        follow_records(state);
        state.settle_pool();
    }
}
