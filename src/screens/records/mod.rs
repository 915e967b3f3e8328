//! The records screen: recent games, or one category's ranking.

#[cfg(feature = "web")]
mod view;

use crate::profile::records::{Category, Record, RecordId, Records};
use crate::store::{Screen, ScreenAction, Shared, SideEffect, State};

const PAGE_LENGTH: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsAction {
    /// Shows a ranking, or with `None` the recent games.
    Show(Option<Category>),
    ShowMore,
    Delete(RecordId),
}

#[derive(Debug)]
pub struct RecordList {
    pub category: Option<Category>,
    length: usize,
}

fn newest_of(category: Category, records: &Records) -> impl Iterator<Item = &Record> {
    records.all().iter().rev().filter(move |record| record.category == category)
}

impl RecordList {
    pub(crate) fn new(shared: &mut Shared) -> RecordList {
        shared.effects.push(SideEffect::LoadRecords);
        RecordList { category: None, length: PAGE_LENGTH }
    }

    /// The category on show, if its games are ranked.
    pub fn ranking(&self) -> Option<Category> {
        self.category.filter(|category| category.is_ranked())
    }

    /// The games on show: the newest first, or in a ranking the best first.
    pub fn games<'a>(&self, records: &'a Records) -> Vec<&'a Record> {
        match self.category {
            None => records.all().iter().rev().take(self.length).collect(),
            Some(category) if !category.is_ranked() => newest_of(category, records).take(self.length).collect(),
            Some(category) => records.top(category, self.length),
        }
    }

    pub fn has_more(&self, records: &Records) -> bool {
        let total = match self.category {
            None => records.all().len(),
            Some(category) if !category.is_ranked() => newest_of(category, records).count(),
            Some(category) => records.ranked(category).count(),
        };
        total > self.length
    }

    fn reduce(&mut self, action: RecordsAction, shared: &mut Shared) {
        match action {
            RecordsAction::Show(category) => {
                self.category = category;
                self.length = PAGE_LENGTH;
            }
            RecordsAction::ShowMore => self.length += PAGE_LENGTH,
            RecordsAction::Delete(id) => shared.delete_game(id),
        }
    }
}

impl Screen for RecordList {
    fn come_back(&mut self, _address: &str, shared: &mut Shared) {
        shared.effects.push(SideEffect::LoadRecords);
    }
}

impl ScreenAction for RecordsAction {
    fn apply(&self, state: &mut State) {
        if let Some((screen, shared)) = state.screen_mut::<RecordList>() {
            screen.reduce(*self, shared);
        }
    }
}
