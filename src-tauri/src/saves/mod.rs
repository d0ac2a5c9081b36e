//! The `saves` folder.
//!
//! A change reaches the main file before the page hears of it, which is quick and outlives a kill.
//! Waiting for the disk itself is left to the [`Scribe`], whose backup outlives a power cut.

mod disk;
mod scribe;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use marble_game::{Entries, SaveFile, Storage, Twin};
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_store::StoreExt;

use self::scribe::{Chore, Scribe};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("Marble Solitaire is already running.")]
    InUse,
    #[error("Marble Solitaire cannot start: {0}")]
    Tauri(#[from] tauri::Error),
}

pub struct SaveFolder<R: Runtime> {
    app: AppHandle<R>,
    path: PathBuf,
    lock: Option<File>,
    scribe: Scribe,
}

impl<R: Runtime> SaveFolder<R> {
    /// A folder that cannot be written to still opens: the game goes on and says so.
    pub fn open(app: &AppHandle<R>) -> Result<Self, OpenError> {
        let path = app.path().app_data_dir()?.join("saves");
        let mut folder = Self { app: app.clone(), path, lock: None, scribe: Scribe::hire() };
        match folder.claim() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(OpenError::InUse),
            _ => Ok(folder),
        }
    }

    /// Sees that the folder exists and that no other launch writes to it.
    fn claim(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        if self.lock.is_none() {
            self.lock = Some(disk::lock(&self.path.with_extension("lock"))?);
        }
        Ok(())
    }

    fn file(&self, file: SaveFile, twin: Twin) -> PathBuf {
        let (name, extension) = match file {
            SaveFile::State => ("state", "json"),
            SaveFile::History => ("history", "jsonl"),
            SaveFile::Group => ("group", "jsonl"),
        };
        self.path.join(match twin {
            Twin::Main => format!("{name}.{extension}"),
            Twin::Backup => format!("{name}.backup.{extension}"),
        })
    }

    fn twins(&self, file: SaveFile) -> [PathBuf; 2] {
        [Twin::Main, Twin::Backup].map(|twin| self.file(file, twin))
    }
}

impl<R: Runtime> Storage for SaveFolder<R> {
    /// Not through the store plugin, which reads a damaged file as an empty one.
    fn read(&mut self, file: SaveFile, twin: Twin) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.file(file, twin)) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if disk::is_absent(&error) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn set_aside(&mut self, file: SaveFile, twin: Twin) -> io::Result<()> {
        self.claim()?;
        disk::set_aside(&self.file(file, twin))
    }

    /// The plugin writes in place and writes again on exit, so it only ever gets a draft.
    fn write_state(&mut self, entries: Entries) -> io::Result<()> {
        self.claim()?;
        let [main, backup] = self.twins(SaveFile::State);
        let bytes = serde_json::to_vec(&entries)?;
        let draft = disk::draft_of(&main);
        let builder = self.app.store_builder(&draft).defaults(entries.into_iter().collect());
        let store = builder.create_new().disable_auto_save().build().map_err(io::Error::other)?;
        let saved = store.save();
        store.close_resource();
        saved.map_err(|error| match error {
            tauri_plugin_store::Error::Io(error) => error,
            other => io::Error::other(other),
        })?;
        fs::rename(draft, main)?;
        self.scribe.ask(backup, Chore::Replace(bytes));
        Ok(())
    }

    fn replace(&mut self, file: SaveFile, lines: &[u8]) -> io::Result<()> {
        self.claim()?;
        self.twins(file).iter().try_for_each(|path| disk::replace(path, lines))
    }

    fn append(&mut self, file: SaveFile, lines: &[u8]) -> io::Result<()> {
        self.claim()?;
        for path in self.twins(file) {
            disk::append_lines(&path, lines)?;
            self.scribe.ask(path, Chore::Sync);
        }
        Ok(())
    }
}
