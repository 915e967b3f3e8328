//! Finished games, in IndexedDB. Records and replays are apart, so that listing reads no replay.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Event, IdbCursor, IdbCursorDirection, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use super::listener;
use crate::profile::records::{ArchivedGame, Record, RecordId};

const NAME: &str = "wallkick";
const VERSION: u32 = 1;
const RECORDS: &str = "records";
const REPLAYS: &str = "replays";

async fn result(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    });
    JsFuture::from(settled).await?;
    request.result()
}

fn bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}

/// One transaction over both stores, on a connection of its own. Safari drops idle connections, and
/// one left open would block a later version's upgrade.
struct Visit {
    transaction: IdbTransaction,
    records: IdbObjectStore,
    replays: IdbObjectStore,
}

impl Visit {
    async fn begin(mode: IdbTransactionMode) -> Result<Visit, JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open_with_u32(NAME, VERSION)?;
        let upgrading = request.clone();
        let create_stores = move |_: &Event| {
            if let Ok(database) = upgrading.result().map(IdbDatabase::unchecked_from_js) {
                let _ = [RECORDS, REPLAYS].map(|name| database.create_object_store(name));
            }
        };
        let _upgrade = listener(&request, "upgradeneeded", Box::new(create_stores));
        let database: IdbDatabase = result(&request).await?.unchecked_into();
        let transaction =
            database.transaction_with_str_sequence_and_mode(&Array::of2(&RECORDS.into(), &REPLAYS.into()), mode);
        // It closes once the transaction is over.
        database.close();
        let transaction = transaction?;
        Ok(Visit {
            records: transaction.object_store(RECORDS)?,
            replays: transaction.object_store(REPLAYS)?,
            transaction,
        })
    }

    /// A full disk only shows here, after every request has succeeded.
    async fn commit(self) -> Result<(), JsValue> {
        let settled = Promise::new(&mut |succeed, fail| {
            self.transaction.set_oncomplete(Some(&succeed));
            self.transaction.set_onabort(Some(&fail));
        });
        JsFuture::from(settled).await.map(drop)
    }
}

async fn read(request: &IdbRequest) -> Result<Vec<Option<Record>>, JsValue> {
    let stored: Array = result(request).await?.unchecked_into();
    Ok(stored.iter().map(|value| Record::from_bytes(&bytes(&value))).collect())
}

/// The records that can be read, and the keys of those that cannot.
pub async fn records() -> Result<(Vec<Record>, Vec<String>), JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readonly).await?;
    let records = read(&visit.records.get_all()?).await?;
    let mut damaged = Vec::new();
    if records.iter().any(Option::is_none) {
        let keys: Array = result(&visit.records.get_all_keys()?).await?.unchecked_into();
        damaged.extend(
            keys.iter().zip(&records).filter(|(_, record)| record.is_none()).filter_map(|(key, _)| key.as_string()),
        );
    }
    Ok((records.into_iter().flatten().collect(), damaged))
}

/// The newest records, if there are more than `count`. Reading them all takes a while.
pub async fn newest(count: u32) -> Result<Vec<Record>, JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readonly).await?;
    let request = visit.records.open_key_cursor_with_range_and_direction(&JsValue::NULL, IdbCursorDirection::Prev)?;
    result(&request).await?.dyn_into::<IdbCursor>()?.advance(count)?;
    let oldest = result(&request).await?.dyn_into::<IdbCursor>()?.key()?;
    let newest = read(&visit.records.get_all_with_key(&IdbKeyRange::lower_bound(&oldest)?.into())?).await?;
    Ok(newest.into_iter().flatten().collect())
}

/// Empty if it is not there.
pub async fn replay(id: RecordId) -> Result<Vec<u8>, JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readonly).await?;
    Ok(bytes(&result(&visit.replays.get(&id.key().into())?).await?))
}

pub async fn everything() -> Result<Vec<ArchivedGame>, JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readonly).await?;
    let mut games = Vec::new();
    for record in read(&visit.records.get_all()?).await?.into_iter().flatten() {
        let replay = bytes(&result(&visit.replays.get(&record.id().key().into())?).await?);
        games.push((record, replay));
    }
    Ok(games)
}

/// Files all of the games, or none.
pub async fn file(games: &[ArchivedGame]) -> Result<(), JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readwrite).await?;
    for (record, replay) in games {
        let key = JsValue::from(record.id().key());
        visit.replays.put_with_key(&Uint8Array::from(&replay[..]), &key)?;
        visit.records.put_with_key(&Uint8Array::from(&record.to_bytes()[..]), &key)?;
    }
    visit.commit().await
}

pub async fn delete(keys: &[String]) -> Result<(), JsValue> {
    let visit = Visit::begin(IdbTransactionMode::Readwrite).await?;
    for key in keys.iter().map(JsValue::from) {
        visit.records.delete(&key)?;
        visit.replays.delete(&key)?;
    }
    visit.commit().await
}
