//! Transactions on IndexedDB.

use idb::{DatabaseEvent, Error, Factory, ObjectStoreParams, Transaction};
use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;

/// The database is blocked or full.
pub struct Unavailable;

impl From<Error> for Unavailable {
    fn from(_: Error) -> Unavailable {
        Unavailable
    }
}

impl From<JsValue> for Unavailable {
    fn from(_: JsValue) -> Unavailable {
        Unavailable
    }
}

// Neither idb nor web-sys has a stable binding for a transaction's options.
#[wasm_bindgen]
extern "C" {
    type Connection;

    #[wasm_bindgen(method, catch)]
    fn transaction(this: &Connection, stores: &Array, mode: &str, options: &JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    /// Once committed, it survives the browser.
    Write,
    /// Once committed, it survives a power cut too, so that another copy can be deleted.
    WriteToDisk,
}

/// Begins a transaction over all of a database's stores, on a connection of its own. Safari drops idle
/// connections, and one left open would block a later version's upgrade.
pub async fn begin(name: &str, stores: &'static [&str], access: Access) -> Result<Transaction, Unavailable> {
    let mut request = Factory::new()?.open(name, Some(1))?;
    request.on_upgrade_needed(move |event| {
        for name in stores {
            // A store that could not be made fails the transaction below.
            let _ = event.database().and_then(|database| database.create_object_store(name, ObjectStoreParams::new()));
        }
    });
    let connection: Connection = JsValue::from(request.await?).unchecked_into();
    let (mode, options) = match access {
        Access::Read => ("readonly", "{}"),
        Access::Write => ("readwrite", r#"{"durability":"relaxed"}"#),
        Access::WriteToDisk => ("readwrite", r#"{"durability":"strict"}"#),
    };
    let names = stores.iter().copied().map(JsValue::from).collect();
    let transaction = connection.transaction(&names, mode, &JSON::parse(options)?);
    // It closes once the transaction is over.
    connection.close();
    Ok(transaction?.try_into()?)
}

/// A full disk only shows here, after every request has succeeded.
pub async fn commit(transaction: Transaction) -> Result<(), Unavailable> {
    if transaction.await?.is_committed() { Ok(()) } else { Err(Unavailable) }
}

pub fn bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref().map(js_sys::Uint8Array::to_vec).unwrap_or_default()
}
