//! Finished games, in IndexedDB. Records and replays are stored apart, so that listing reads no replay.

use idb::{
    CursorDirection, DatabaseEvent, Error, Factory, KeyRange, ObjectStore, ObjectStoreParams, Query, TransactionMode,
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

use crate::profile::records::{ArchivedGame, Record, RecordId};

const NAME: &str = "wallkick";
const VERSION: u32 = 1;
const RECORDS: &str = "records";
const REPLAYS: &str = "replays";

/// The database is blocked or full.
pub struct Unavailable;

impl From<Error> for Unavailable {
    fn from(_: Error) -> Unavailable {
        Unavailable
    }
}

fn bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

/// One transaction over both stores, on a connection of its own. Safari drops idle connections, and
/// one left open would block a later version's upgrade.
struct Transaction {
    inner: idb::Transaction,
    records: ObjectStore,
    replays: ObjectStore,
}

impl Transaction {
    async fn begin(mode: TransactionMode) -> Result<Transaction, Error> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            for name in [RECORDS, REPLAYS] {
                // A store that could not be made fails the transaction below.
                let _ =
                    event.database().and_then(|database| database.create_object_store(name, ObjectStoreParams::new()));
            }
        });
        let database = request.await?;
        let inner = database.transaction(&[RECORDS, REPLAYS], mode);
        // It closes once the transaction is over.
        database.close();
        let inner = inner?;
        Ok(Transaction { records: inner.object_store(RECORDS)?, replays: inner.object_store(REPLAYS)?, inner })
    }

    /// `None` stands for a record that cannot be read.
    async fn read_records(&self, range: Option<Query>) -> Result<Vec<Option<Record>>, Error> {
        let stored = self.records.get_all(range, None)?.await?;
        Ok(stored.iter().map(|value| Record::from_bytes(&bytes(value))).collect())
    }

    /// Empty if it is not there.
    async fn read_replay(&self, id: RecordId) -> Result<Vec<u8>, Error> {
        Ok(self.replays.get(JsValue::from(id.key()))?.await?.as_ref().map(bytes).unwrap_or_default())
    }

    /// A full disk only shows here, after every request has succeeded.
    async fn commit(self) -> Result<(), Unavailable> {
        self.inner.await?.is_committed().then_some(()).ok_or(Unavailable)
    }
}

/// The records that can be read, and the keys of those that cannot.
pub async fn records() -> Result<(Vec<Record>, Vec<String>), Unavailable> {
    let transaction = Transaction::begin(TransactionMode::ReadOnly).await?;
    let records = transaction.read_records(None).await?;
    let mut damaged = Vec::new();
    if records.iter().any(Option::is_none) {
        let keys = transaction.records.get_all_keys(None, None)?.await?;
        let unread = keys.iter().zip(&records).filter(|(_, record)| record.is_none());
        damaged.extend(unread.filter_map(|(key, _)| key.as_string()));
    }
    Ok((records.into_iter().flatten().collect(), damaged))
}

/// The newest records if there are more than `count`, and otherwise none. Reading them all takes a while.
pub async fn newest(count: u32) -> Result<Vec<Record>, Unavailable> {
    let transaction = Transaction::begin(TransactionMode::ReadOnly).await?;
    let newest = transaction.records.open_key_cursor(None, Some(CursorDirection::Prev))?.await?;
    let Some(newest) = newest else { return Ok(Vec::new()) };
    let Some(oldest) = newest.advance(count)?.await? else { return Ok(Vec::new()) };
    let range = KeyRange::lower_bound(&oldest.key()?, None)?;
    Ok(transaction.read_records(Some(range.into())).await?.into_iter().flatten().collect())
}

/// Empty if it is not there.
pub async fn replay(id: RecordId) -> Result<Vec<u8>, Unavailable> {
    Ok(Transaction::begin(TransactionMode::ReadOnly).await?.read_replay(id).await?)
}

pub async fn all_games() -> Result<Vec<ArchivedGame>, Unavailable> {
    let transaction = Transaction::begin(TransactionMode::ReadOnly).await?;
    let mut games = Vec::new();
    for record in transaction.read_records(None).await?.into_iter().flatten() {
        let replay = transaction.read_replay(record.id()).await?;
        games.push((record, replay));
    }
    Ok(games)
}

/// Stores all of the games, or none.
pub async fn add(games: &[ArchivedGame]) -> Result<(), Unavailable> {
    let transaction = Transaction::begin(TransactionMode::ReadWrite).await?;
    for (record, replay) in games {
        let key = JsValue::from(record.id().key());
        transaction.replays.put(&Uint8Array::from(&replay[..]), Some(&key))?;
        transaction.records.put(&Uint8Array::from(&record.to_bytes()[..]), Some(&key))?;
    }
    transaction.commit().await
}

/// Deletes a game, and returns its replay.
pub async fn take(id: RecordId) -> Result<Vec<u8>, Unavailable> {
    let replay = replay(id).await?;
    delete(&[id.key()]).await?;
    Ok(replay)
}

pub async fn delete(keys: &[String]) -> Result<(), Unavailable> {
    let transaction = Transaction::begin(TransactionMode::ReadWrite).await?;
    for key in keys {
        transaction.records.delete(JsValue::from(key))?;
        transaction.replays.delete(JsValue::from(key))?;
    }
    transaction.commit().await
}
