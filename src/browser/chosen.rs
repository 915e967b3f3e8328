//! The files that the player has chosen or dropped. The store knows each by a number, and decides which to read.

use std::cell::RefCell;

use gloo_file::File;
use gloo_file::futures::read_as_text;
use js_sys::{Array, Function, Promise};
use leptos::task::spawn_local;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

use crate::content;
use crate::reading::MAX_FILES;
use crate::store::{ChosenFile, ScreensEvent, Source, Store, StoreAction};

thread_local! {
    /// Files and folders, until the screens are there to list them.
    static LATEST: RefCell<Vec<JsValue>> = const { RefCell::new(Vec::new()) };
    /// Each with its name, until it is read.
    static FILES: RefCell<Vec<Option<(String, File)>>> = const { RefCell::new(Vec::new()) };
}

/// Opens files and folders, whatever they turn out to hold.
pub fn open(store: Store, chosen: Vec<JsValue>, source: Source) {
    LATEST.set(chosen);
    store.dispatch(ScreensEvent::Chosen(source));
}

pub(super) fn take(number: usize) -> Option<(String, File)> {
    FILES.with_borrow_mut(|files| files.get_mut(number)?.take())
}

/// Enough of a file's start to tell what it is.
pub(super) async fn head(file: &File) -> String {
    read_as_text(&file.slice(0, content::HEAD_BYTES as u64)).await.unwrap_or_default()
}

pub(super) fn list(store: Store, source: Source) {
    let chosen = LATEST.take();
    let hold = |(name, file): (String, File)| {
        FILES.with_borrow_mut(|files| {
            files.push(Some((name.clone(), file)));
            ChosenFile { number: files.len() - 1, name }
        })
    };
    spawn_local(async move {
        let files = files_in(chosen).await;
        if let [(name, file)] = &files[..] {
            let (size, head) = (file.size(), head(file).await);
            store.dispatch(ScreensEvent::File { source, file: hold((name.clone(), file.clone())), size, head });
        } else {
            store.dispatch(ScreensEvent::Files(files.into_iter().map(hold).collect()));
        }
    });
}

pub(super) fn open_as_text(store: Store, source: Source, number: usize) {
    if let Some((_, file)) = take(number) {
        spawn_local(
            async move { store.dispatch(StoreAction::Open(source, read_as_text(&file).await.unwrap_or_default())) },
        );
    }
}

/// Each with its path from the folder that was chosen. It stops at one more than may be brought.
async fn files_in(mut chosen: Vec<JsValue>) -> Vec<(String, File)> {
    let mut files = Vec::new();
    chosen.reverse();
    while files.len() <= MAX_FILES
        && let Some(next) = chosen.pop()
    {
        let next = match next.dyn_into::<web_sys::File>() {
            Ok(file) => {
                let path =
                    js_sys::Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
                let path = path.unwrap_or_default();
                if !is_hidden(&path) {
                    files.push((if path.is_empty() { file.name() } else { path }, file.into()));
                }
                continue;
            }
            Err(entry) => entry.unchecked_into::<FileSystemEntry>(),
        };
        let path = next.full_path().trim_start_matches('/').to_owned();
        if is_hidden(&path) {
            continue;
        }
        if next.is_directory() {
            chosen.extend(entries_of(next.unchecked_ref()).await);
            continue;
        }
        let entry: &FileSystemFileEntry = next.unchecked_ref();
        if let Ok(file) = called_back(|done, failed| entry.file_with_callback_and_callback(done, failed)).await {
            files.push((path, file.unchecked_into::<web_sys::File>().into()));
        }
    }
    files
}

/// A system's own files in a folder, such as `.DS_Store`.
fn is_hidden(path: &str) -> bool {
    path.split('/').skip(1).any(|part| part.starts_with('.'))
}

async fn entries_of(folder: &FileSystemDirectoryEntry) -> Vec<JsValue> {
    let reader = folder.create_reader();
    let mut entries = Vec::new();
    // They come a hundred at a time.
    while let Ok(batch) =
        called_back(|done, failed| _ = reader.read_entries_with_callback_and_callback(done, failed)).await
        && Array::from(&batch).length() > 0
    {
        entries.extend(Array::from(&batch));
    }
    entries
}

fn called_back(call: impl Fn(&Function, &Function)) -> JsFuture {
    Promise::new(&mut |done, failed| call(&done, &failed)).into()
}
