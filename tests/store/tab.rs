//! A stand-in for the browser: a clock, storage and the real worker around a store.

use std::collections::{BTreeMap, VecDeque};

use engine::matches::LaneId;
use wallkick::engine::*;
use wallkick::profile::bindings::Command;
use wallkick::profile::insights::Report;
use wallkick::profile::records::ArchivedGame;
use wallkick::profile::suspended::{self, SaveSlots};
use wallkick::profile::{Profile, key_value};
use wallkick::screens::insights::Insights;
use wallkick::store::*;
use wallkick::worker::{FileToRead, Job, Study, Ticket, Worker};

use crate::memory::Memory;

const TICK_MS: u64 = 100;
/// Noon on some day.
const DATE: u64 = 20_000 * 86_400_000 + 43_200_000;

pub struct Tab {
    pub state: State,
    pub now: u64,
    /// How far the device's date has been set forward.
    pub clock_change: i64,
    pub address: String,
    /// The entries before this one, each with its visit.
    history: Vec<(u32, String)>,
    visit: u32,
    /// What the worker has been sent, and has yet to answer.
    pub jobs: VecDeque<(Option<Ticket>, Job)>,
    /// The steps of rankings, which go on for as long as they are answered.
    pub rank_jobs: VecDeque<Job>,
    /// What each worker of the pool has been given, and has yet to answer.
    pub errands: BTreeMap<usize, Errand>,
    /// Those that have been chosen or dropped, each with its name.
    files: Vec<(String, Vec<u8>)>,
    pub worker: Worker,
    pub storage: Memory,
    pub archive: Vec<ArchivedGame>,
    /// Whether the archive refuses every write.
    pub is_archive_full: bool,
    pub cues: Vec<(Cue, i8)>,
    /// The last text copied or downloaded.
    pub output: String,
    pub room_effects: Vec<RelayEffect>,
    pub other_effects: Vec<SideEffect>,
    save_slots: SaveSlots,
}

impl Tab {
    pub fn open(address: &str) -> Tab {
        Tab::load(address, Memory::default(), Vec::new(), 0)
    }

    /// Opens a mode and starts its game.
    pub fn playing(address: &str) -> Tab {
        let mut tab = Tab::open(address);
        tab.run(Command::NewGame);
        tab
    }

    /// Comes back to the same storage with no warning, as after a crash.
    pub fn reload(self) -> Tab {
        Tab::load(&self.address, self.storage, self.archive, self.now + 1000)
    }

    fn load(address: &str, storage: Memory, archive: Vec<ArchivedGame>, now: u64) -> Tab {
        Tab::without_chunks(address, storage, archive, now).with_chunks()
    }

    pub fn with_chunks(mut self) -> Tab {
        self.load_chunks();
        self
    }

    pub fn load_chunks(&mut self) {
        self.send(ExternalEvent::ScreensLoaded(wallkick::screens::reduce));
        self.send(ExternalEvent::JapaneseLoaded);
        self.carry_out(SideEffect::LoadRecords);
    }

    pub fn without_chunks(address: &str, storage: Memory, archive: Vec<ArchivedGame>, now: u64) -> Tab {
        let mut profile = Profile::default();
        assert_eq!(key_value::load(&storage, &mut profile), Ok(vec![]));
        let mut tab = Tab {
            state: State::new(Profile::default(), Device::default(), now),
            now,
            clock_change: 0,
            address: String::new(),
            history: Vec::new(),
            visit: 0,
            jobs: VecDeque::new(),
            rank_jobs: VecDeque::new(),
            errands: BTreeMap::new(),
            files: Vec::new(),
            worker: Worker::default(),
            storage,
            archive,
            is_archive_full: false,
            cues: Vec::new(),
            output: String::new(),
            room_effects: Vec::new(),
            other_effects: Vec::new(),
            save_slots: SaveSlots::default(),
        };
        tab.send(ExternalEvent::Profile(Box::new(profile)));
        tab.hear_of_games();
        tab.go(address);
        tab
    }

    /// Reads the unfinished games, as at a load or when another tab says so.
    pub fn hear_of_games(&mut self) {
        let (games, damaged) = suspended::load(&self.storage).unwrap();
        assert_eq!(damaged, [""; 0]);
        let changes = self.save_slots.catch_up(&self.storage, games.clone(), self.state.play.running_kind());
        self.send(ExternalEvent::Suspended(changes));
        self.send(ExternalEvent::SpareGames(self.save_slots.spares(&games)));
    }

    fn date(&self) -> u64 {
        (DATE + self.now).saturating_add_signed(self.clock_change)
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        let effects = self.state.reduce(Moment { ms: self.now, date: self.date() }, message);
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.visit = self.state.visit;
    }

    fn carry_out(&mut self, effect: SideEffect) {
        match effect {
            SideEffect::Cue(cue, pan) => self.cues.push((cue, pan)),
            SideEffect::SaveSetting((name, text)) | SideEffect::SaveProgress((name, text)) => {
                key_value::save(&self.storage, &name, &text).unwrap()
            }
            SideEffect::SaveGame(kind) => {
                if let Some(game) = self.state.play.unfinished(kind) {
                    let date = self.save_slots.next_date(self.date());
                    self.save_slots.save(&self.storage, game, date).unwrap();
                }
            }
            SideEffect::DiscardSavedGame(kind) => {
                self.save_slots.release(kind).iter().for_each(|slot| slot.discard(&self.storage))
            }
            SideEffect::FinishGame(finished) => {
                let (replay, game) = *finished;
                self.save_slots.save(&self.storage, &replay, game.0.date).unwrap();
                let slot = self.save_slots.release(replay.setup().kind()).unwrap();
                if self.store_games(vec![game]) {
                    slot.discard(&self.storage);
                }
            }
            SideEffect::ArchiveSaved(..) => unreachable!("only the browser makes it, of `FinishGame`"),
            SideEffect::ListFiles(_)
            | SideEffect::ReadFile(..)
            | SideEffect::LoadChunk(_)
            | SideEffect::Update
            | SideEffect::Install => self.other_effects.push(effect),
            SideEffect::ChangeSpareGames { added, removed, replaced } => {
                assert!(suspended::add(&self.storage, added, self.date()).is_empty());
                removed.iter().for_each(|slot| slot.discard(&self.storage));
                for kind in replaced {
                    self.carry_out(SideEffect::DiscardSavedGame(kind));
                    self.send(ExternalEvent::Suspended(vec![(kind, None)]));
                }
                self.hear_of_games();
            }
            SideEffect::SwitchGame(spare) => {
                let kind = spare.game.setup().kind();
                self.save_slots.switch_to(spare.slot).unwrap();
                self.send(ExternalEvent::Suspended(vec![(kind, Some(spare.game))]));
                self.carry_out(SideEffect::SaveGame(kind));
                self.hear_of_games();
            }
            SideEffect::RetrySaving { games, .. } => {
                if self.store_games(games) {
                    self.send(ScreensEvent::SavingWorks);
                }
            }
            SideEffect::EraseGames(ids) => self.archive.retain(|game| !ids.contains(&game.0.id())),
            SideEffect::NoteBackup => {}
            SideEffect::ArchiveGames(games) => _ = self.store_games(games),
            SideEffect::ArchiveImport { games, new } => {
                let is_stored = self.store_games(games);
                self.send(ExternalEvent::Notice(if is_stored {
                    Notice::Imported(new)
                } else {
                    Notice::ImportedUnsaved(new)
                }));
            }
            SideEffect::ReplaceRecords(records) => {
                for record in records {
                    self.archive
                        .iter_mut()
                        .filter(|game| game.0.id() == record.id())
                        .for_each(|game| game.0 = record.clone());
                }
            }
            SideEffect::DeleteGame(record) => {
                let game = self.archive.extract_if(.., |game| game.0 == record).next().unwrap();
                self.send(ScreensEvent::Deleted(game));
            }
            SideEffect::DiscardSavedCopy(id) => suspended::discard_finished(&self.storage, id),
            SideEffect::LoadRecords => {
                self.send(ScreensEvent::Records(self.archive.iter().map(|game| game.0.clone()).collect()))
            }
            SideEffect::LoadReplay(id) => match self.archive.iter().find(|game| game.0.id() == id) {
                Some((_, bytes)) => self.send(ScreensEvent::Replay(bytes.clone())),
                None => self.send(ExternalEvent::Notice(Notice::GameGone)),
            },
            SideEffect::RemoveDamaged(keys) => {
                keys.iter().for_each(|key| key_value::remove_damaged(&self.storage, key))
            }
            SideEffect::LoadAllGames => self.send(ScreensEvent::AllGames(self.archive.clone())),
            SideEffect::SendJob(_, job @ Job::Rank { .. }) => self.rank_jobs.push_back(job),
            SideEffect::SendJob(ticket, job) => self.jobs.push_back((ticket, job)),
            SideEffect::Errand(_, Errand::Job(Job::WarmUp)) => {}
            SideEffect::Errand(worker, errand) => assert_eq!(self.errands.insert(worker, errand), None),
            SideEffect::StopWorker(worker) => _ = self.errands.remove(&worker),
            SideEffect::PushAddress(hash) => {
                self.history.push((self.visit, std::mem::replace(&mut self.address, hash)))
            }
            SideEffect::ReplaceAddress(hash) => self.address = hash,
            SideEffect::ShareLink(_, text) | SideEffect::Copy(text) | SideEffect::Download { text, .. } => {
                self.output = text
            }

            SideEffect::Relay(effect) => self.room_effects.push(effect),
        }
    }

    fn store_games(&mut self, games: Vec<ArchivedGame>) -> bool {
        if self.is_archive_full {
            self.send(ScreensEvent::NotArchived(games));
        } else {
            self.archive.retain(|game| games.iter().all(|new| new.0.id() != game.0.id()));
            self.archive.extend(games.clone());
            self.archive.sort_by_key(|game| game.0.id());
            self.send(ScreensEvent::Records(games.into_iter().map(|game| game.0).collect()));
        }
        !self.is_archive_full
    }

    pub fn go(&mut self, address: &str) {
        self.carry_out(SideEffect::PushAddress(address.to_owned()));
        self.send(ExternalEvent::Address(address.to_owned()));
    }

    pub fn back(&mut self) {
        let (visit, address) = self.history.pop().unwrap();
        address.clone_into(&mut self.address);
        self.send(ExternalEvent::Return(visit, address));
    }

    pub fn run(&mut self, command: Command) {
        self.send(StoreAction::Run(command));
    }

    pub fn tap(&mut self, controls: &[Control]) {
        for &control in controls {
            self.send(StoreAction::Press(control));
            self.send(StoreAction::Release(control));
        }
    }

    pub fn set(&mut self, field: impl Into<FormField>, value: u32) {
        self.send(field.into().set(value));
    }

    /// Lets time pass, with ticks only while the store asks for them.
    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.state.is_running() && self.now < until {
            let deadline = self.state.next_deadline().unwrap_or(until);
            self.now = deadline.clamp(self.now + 1, self.now + TICK_MS).min(until);
            self.send(StoreAction::Tick);
        }
        self.now = until;
    }

    /// Answers the oldest job. Returns whether there was one.
    pub fn answer_one(&mut self) -> bool {
        let Some((ticket, job)) = self.jobs.pop_front() else { return false };
        self.answer(ticket, &job);
        true
    }

    /// The same for a step of a ranking.
    pub fn rank_once(&mut self) -> bool {
        let Some(job) = self.rank_jobs.pop_front() else { return false };
        self.answer(None, &job);
        true
    }

    fn answer(&mut self, ticket: Option<Ticket>, job: &Job) {
        let answer = as_message(&self.worker.answer(as_message(job), &mut |_| unreachable!()));
        self.send(ScreensEvent::Answer(ticket, answer));
    }

    /// Also reads the files that are waiting, but leaves the reviews in the background.
    pub fn answer_all(&mut self) {
        while self.answer_one() || (self.state.shared.pool.is_importing() && self.run_errand()) {}
    }

    /// Has the pool's first busy worker finish. Returns whether there was one.
    pub fn run_errand(&mut self) -> bool {
        let Some((worker, errand)) = self.errands.pop_first() else { return false };
        let job = match errand {
            Errand::Job(job) => job,
            Errand::File { number, is_alone } => {
                let (name, bytes) = self.files[number].clone();
                Job::Read(FileToRead { name, bytes, date: self.date(), is_alone })
            }
            Errand::Stored(id, study) => {
                let stored = self.archive.iter().find(|game| game.0.id() == id);
                Job::Study(Study { replay: stored.map(|game| game.1.clone()).unwrap_or_default(), ..study })
            }
        };
        let mut answers = Vec::new();
        let last = self.worker.answer(as_message(&job), &mut |answer| answers.push(answer));
        for answer in answers.iter().chain([&last]) {
            self.send(ScreensEvent::FromPool(worker, Some(as_message(answer))));
        }
        true
    }

    pub fn run_errands(&mut self) {
        while self.run_errand() {}
    }

    /// Opens Insights, and waits for the figures that need no search.
    pub fn insights(&mut self) -> Report {
        self.go("#/insights");
        while self.state.shared.records.all().iter().any(|record| record.rounds.is_empty()) {
            assert!(self.run_errand());
        }
        self.report().clone()
    }

    pub fn report(&self) -> &Report {
        &self.state.screen::<Insights>().unwrap().report
    }

    /// Drops files on the page, as several. Nothing is read yet.
    pub fn drop_files(&mut self, files: &[(&str, &[u8])]) {
        let chosen =
            (self.files.len()..).zip(files).map(|(number, (name, _))| ChosenFile { number, name: name.to_string() });
        let chosen = chosen.collect();
        self.files.extend(files.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())));
        self.send(ScreensEvent::Files(chosen));
    }

    pub fn status(&self) -> Status {
        self.state.status()
    }

    pub fn game(&self) -> &Game {
        self.state.game().unwrap()
    }

    pub fn pieces(&self) -> u32 {
        self.state.figures().stats.pieces
    }

    /// The values of the board's `data-cell`s.
    pub fn board_cells(&self) -> Vec<String> {
        self.state.board_cells(self.state.lane()).iter().map(ToString::to_string).collect()
    }

    /// How many cells of the board have a role.
    pub fn cells(&self, role: &str) -> usize {
        self.board_cells().iter().filter(|cell| cell.ends_with(role)).count()
    }

    pub fn name(&self, lane: LaneId) -> String {
        wallkick::i18n::format::lane_name(wallkick::i18n::Language::English, &self.state, lane)
    }

    pub fn notices(&self) -> &[Notice] {
        &self.state.shared.notices
    }

    /// The modes of the games in storage, oldest first.
    pub fn saved_modes(&self) -> Vec<Mode> {
        suspended::load(&self.storage).unwrap().0.iter().map(|game| game.game.setup().mode).collect()
    }
}

/// As it arrives between the page and the worker.
fn as_message<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap()
}
