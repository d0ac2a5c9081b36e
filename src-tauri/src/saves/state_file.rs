//! The two copies of the state. The store plugin holds the main one, and writes it in place before
//! the page hears of a change. The backup is replaced whole, on a thread that waits for the disk.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use serde_json::Value;
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Error, Store, StoreExt};

use super::disk;

pub struct StateFile<R: Runtime> {
    store: Arc<Store<R>>,
    backup: PathBuf,
    last_backup: Option<JoinHandle<io::Result<()>>>,
}

impl<R: Runtime> StateFile<R> {
    /// Built once: on Android, building a store is a blocking call to the UI thread.
    pub fn new(app: &AppHandle<R>, [main, backup]: [PathBuf; 2]) -> Result<Self, Error> {
        // The checksum needs the keys in order.
        let in_order = |entries: &HashMap<String, Value>| {
            Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?)
        };
        let builder = app.store_builder(main).create_new().disable_auto_save();
        let store = builder.serialize(in_order).build()?;
        // Or the plugin would write it on exit, even over a file that the game leaves alone.
        store.close_resource();
        Ok(Self { store, backup, last_backup: None })
    }

    /// The main copy. It is empty if the plugin can make nothing of it.
    pub fn read(&self) -> io::Result<String> {
        match self.store.reload_ignore_defaults() {
            Ok(()) => Ok(serde_json::to_string(&BTreeMap::from_iter(self.store.entries()))?),
            Err(Error::Io(error)) => Err(error),
            Err(_) => Ok(String::new()),
        }
    }

    /// Says whether the backup is being written too. `unsynced` must reach the disk before it does.
    pub fn write(&mut self, text: String, unsynced: Vec<PathBuf>) -> io::Result<bool> {
        let entries: BTreeMap<String, Value> = serde_json::from_str(&text)?;
        // A kill can ruin the main copy, so the backup must be sound before that is touched.
        let is_sound = self.last_backup.take().is_some_and(|it| matches!(it.join(), Ok(Ok(()))));
        let has_backup = is_sound
            || match disk::replace(&self.backup, text.as_bytes()) {
                Err(error) if is_full(&error) => return Err(error),
                outcome => outcome.is_ok(),
            };
        self.store.clear();
        entries.into_iter().for_each(|(key, value)| self.store.set(key, value));
        self.store.save().map_err(|error| match error {
            Error::Io(error) => error,
            other => io::Error::other(other),
        })?;
        let backup = self.backup.clone();
        self.last_backup = Some(thread::spawn(move || {
            unsynced.iter().for_each(|path| drop(disk::sync(path)));
            disk::replace(&backup, text.as_bytes())
        }));
        Ok(has_backup)
    }
}

pub fn is_full(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded)
}
