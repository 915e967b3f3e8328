//! The pool's workers, and the fetching of what each is to work on.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_file::File;
use gloo_file::futures::{read_as_bytes, read_as_text};
use leptos::task::spawn_local;

use super::worker::WorkerClient;
use super::{archive, chosen};
use crate::content::Content;
use crate::reading::{self, ReadError};
use crate::store::{Errand, ScreensEvent, Store};
use crate::worker::{Answer, FileToRead, Job, Study};

pub struct Pool {
    store: Store,
    workers: RefCell<Vec<Option<Rc<WorkerClient>>>>,
}

impl Pool {
    pub fn new(store: Store) -> Pool {
        Pool { store, workers: RefCell::default() }
    }

    pub fn stop(&self, number: usize) {
        if let Some(worker) = self.workers.borrow_mut().get_mut(number) {
            *worker = None;
        }
    }

    pub fn run(&self, number: usize, errand: Errand) {
        let store = self.store;
        let report = move |answer| store.dispatch(ScreensEvent::FromPool(number, answer));
        let mut workers = self.workers.borrow_mut();
        let count = workers.len().max(number + 1);
        workers.resize(count, None);
        let client =
            workers[number].get_or_insert_with(|| WorkerClient::new(move |reply| report(reply.map(|it| it.1))));
        // The worker may be stopped while its input is on the way.
        let client = Rc::downgrade(client);
        spawn_local(async move {
            match (job_of(errand).await, client.upgrade()) {
                (Ok(job), Some(client)) => client.post(None, &job),
                (Err((name, error)), Some(_)) => {
                    report(Some(Answer::Found(name, Err(error))));
                    report(Some(Answer::ReadAll));
                }
                (_, None) => {}
            }
        });
    }
}

/// Fails with the name of a file that is not worth a worker's time.
async fn job_of(errand: Errand) -> Result<Job, (String, ReadError)> {
    match errand {
        Errand::Job(job) => Ok(job),
        Errand::Stored(id, study) => {
            Ok(Job::Study(Study { replay: archive::replay(id).await.unwrap_or_default(), ..study }))
        }
        Errand::File { number, is_alone } => {
            let (name, file) = chosen::take(number).ok_or((String::new(), ReadError::Failed))?;
            let date = web_sys::File::last_modified(file.as_ref()) as u64;
            match contents(&file).await {
                Ok(bytes) => Ok(Job::Read(FileToRead { name, bytes, date, is_alone })),
                Err(error) => Err((name, error)),
            }
        }
    }
}

/// The browser decodes a text, which may not be in UTF-8.
async fn contents(file: &File) -> Result<Vec<u8>, ReadError> {
    let content = Content::of(&chosen::head(file).await);
    reading::check_size(content.as_ref(), file.size())?;
    let bytes =
        if content.is_some() { read_as_text(file).await.map(String::into_bytes) } else { read_as_bytes(file).await };
    bytes.map_err(|_| ReadError::Failed)
}
