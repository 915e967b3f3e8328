//! Finished games, in IndexedDB. Records and replays are stored apart, so that listing reads no replay.

use idb::{CursorDirection, Error, KeyRange, ObjectStore, Query};
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;

use super::database::{self, Access, Unavailable, bytes};
use crate::profile::records::{ArchivedGame, Record, RecordId, StoredRecord};

const NAME: &str = "wallkick";
const RECORDS: &str = "records";
const REPLAYS: &str = "replays";

/// One transaction over both stores.
struct Transaction {
    inner: idb::Transaction,
    records: ObjectStore,
    replays: ObjectStore,
}

impl Transaction {
    async fn begin(access: Access) -> Result<Transaction, Unavailable> {
        let inner = database::begin(NAME, &[RECORDS, REPLAYS], access).await?;
        Ok(Transaction { records: inner.object_store(RECORDS)?, replays: inner.object_store(REPLAYS)?, inner })
    }

    /// `None` stands for a record that cannot be read. Old ones are also added to `old_games`, with their replays.
    async fn read_records(
        &self,
        range: Option<Query>,
        old_games: &mut Vec<ArchivedGame>,
    ) -> Result<Vec<Option<Record>>, Error> {
        let mut records = Vec::new();
        for value in self.records.get_all(range, None)?.await? {
            records.push(match StoredRecord::from_bytes(&bytes(&value)) {
                Some(StoredRecord::Old(old)) => {
                    let replay = self.read_replay(old.id()).await?;
                    old_games.push((old.clone(), replay));
                    Some(old)
                }
                Some(StoredRecord::Current(record)) => Some(record),
                None => None,
            });
        }
        Ok(records)
    }

    fn put_record(&self, record: &Record) -> Result<(), Error> {
        self.records.put(&Uint8Array::from(&record.to_bytes()[..]), Some(&record.id().key().into())).map(drop)
    }

    /// Empty if it is not there.
    async fn read_replay(&self, id: RecordId) -> Result<Vec<u8>, Error> {
        Ok(self.replays.get(JsValue::from(id.key()))?.await?.as_ref().map(bytes).unwrap_or_default())
    }
}

/// The records that can be read, those of them that are old, and the keys of the rest.
pub async fn records() -> Result<(Vec<Record>, Vec<ArchivedGame>, Vec<String>), Unavailable> {
    let transaction = Transaction::begin(Access::Read).await?;
    let mut old_games = Vec::new();
    let records = transaction.read_records(None, &mut old_games).await?;
    let mut damaged = Vec::new();
    if records.iter().any(Option::is_none) {
        let keys = transaction.records.get_all_keys(None, None)?.await?;
        let unread = keys.iter().zip(&records).filter(|(_, record)| record.is_none());
        damaged.extend(unread.filter_map(|(key, _)| key.as_string()));
    }
    Ok((records.into_iter().flatten().collect(), old_games, damaged))
}

/// Writes records again, with whatever another tab has added to them, unless they have been deleted meanwhile.
pub async fn replace_records(records: Vec<Record>) -> Result<(), Unavailable> {
    let transaction = Transaction::begin(Access::Write).await?;
    for mut record in records {
        let Some(stored) = transaction.records.get(JsValue::from(record.id().key()))?.await? else { continue };
        if let Some(StoredRecord::Current(stored)) = StoredRecord::from_bytes(&bytes(&stored)) {
            record.merge(&stored);
        }
        transaction.put_record(&record)?;
    }
    database::commit(transaction.inner).await
}

/// The newest records if there are more than `count`, and otherwise none. Reading them all takes a while.
pub async fn newest(count: u32) -> Result<Vec<Record>, Unavailable> {
    let transaction = Transaction::begin(Access::Read).await?;
    let newest = transaction.records.open_key_cursor(None, Some(CursorDirection::Prev))?.await?;
    let Some(newest) = newest else { return Ok(Vec::new()) };
    let Some(oldest) = newest.advance(count)?.await? else { return Ok(Vec::new()) };
    let range = KeyRange::lower_bound(&oldest.key()?, None)?;
    Ok(transaction.read_records(Some(range.into()), &mut Vec::new()).await?.into_iter().flatten().collect())
}

/// Empty if it is not there.
pub async fn replay(id: RecordId) -> Result<Vec<u8>, Unavailable> {
    Ok(Transaction::begin(Access::Read).await?.read_replay(id).await?)
}

pub async fn all_games() -> Result<Vec<ArchivedGame>, Unavailable> {
    let transaction = Transaction::begin(Access::Read).await?;
    let mut games = Vec::new();
    for record in transaction.read_records(None, &mut Vec::new()).await?.into_iter().flatten() {
        let replay = transaction.read_replay(record.id()).await?;
        games.push((record, replay));
    }
    Ok(games)
}

/// Stores all of the games, or none.
pub async fn add(games: &[ArchivedGame]) -> Result<(), Unavailable> {
    let transaction = Transaction::begin(Access::WriteToDisk).await?;
    for (record, replay) in games {
        transaction.replays.put(&Uint8Array::from(&replay[..]), Some(&record.id().key().into()))?;
        transaction.put_record(record)?;
    }
    database::commit(transaction.inner).await
}

/// Deletes a game, and returns its replay.
pub async fn take(id: RecordId) -> Result<Vec<u8>, Unavailable> {
    let replay = replay(id).await?;
    delete(&[id.key()]).await?;
    Ok(replay)
}

pub async fn delete(keys: &[String]) -> Result<(), Unavailable> {
    let transaction = Transaction::begin(Access::WriteToDisk).await?;
    for key in keys {
        transaction.records.delete(JsValue::from(key))?;
        transaction.replays.delete(JsValue::from(key))?;
    }
    database::commit(transaction.inner).await
}
