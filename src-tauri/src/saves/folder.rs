//! Carries out the game's reads and writes.
//!
//! A change reaches the main file before the page hears of it, which is quick and outlives a kill.
//! Waiting for the disk itself is left to the [`BackupWriter`], whose copy outlives a power cut.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

use marble_game::saves::{Content, FileCopies, FileCopy, SaveFile, Write, WriteOutcome};
use serde_json::Value;
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_store::{Store, StoreExt};

use super::backup_writer::BackupWriter;
use super::{disk, transaction};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("Marble Solitaire is already running.")]
    InUse,
    #[error("Marble Solitaire cannot start: {0}")]
    Tauri(#[from] tauri::Error),
    #[error("Marble Solitaire cannot start: {0}")]
    Store(#[from] tauri_plugin_store::Error),
}

pub struct SaveFolder<R: Runtime> {
    path: PathBuf,
    lock: Option<File>,
    /// No replacement is half done. Until then, nothing else may be written.
    is_settled: bool,
    /// The plugin writes in place and reads a damaged file as an empty one, so it only ever
    /// writes the state's draft.
    draft: Arc<Store<R>>,
    backup_writer: BackupWriter,
}

impl<R: Runtime> SaveFolder<R> {
    /// A folder that cannot be written to still opens: the game goes on and says so.
    pub fn open(app: &AppHandle<R>) -> Result<Self, OpenError> {
        let path = app.path().app_data_dir()?.join("saves");
        // Built once: on Android, building a store is a blocking call to the UI thread.
        let builder = app.store_builder(disk::draft_of(&path.join("state.json")));
        let compact = |entries: &HashMap<String, Value>| {
            Ok(serde_json::to_vec(&BTreeMap::from_iter(entries))?)
        };
        let draft = builder.create_new().disable_auto_save().serialize(compact).build()?;
        // Or the plugin would write it once more on exit.
        draft.close_resource();
        let mut folder = Self {
            path,
            lock: None,
            is_settled: false,
            draft,
            backup_writer: BackupWriter::spawn(),
        };
        match folder.claim() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(OpenError::InUse),
            _ => Ok(folder),
        }
    }

    pub fn read(&self, file: SaveFile) -> FileCopies {
        let [main, backup] = self.copies(file).map(|path| match transaction::read(&path) {
            Ok(bytes) => Content::Text(String::from_utf8_lossy(&bytes).into_owned()),
            Err(error) if disk::is_absent(&error) => Content::Absent,
            Err(_) => Content::Unreadable,
        });
        FileCopies { file, main, backup }
    }

    pub fn write(&mut self, write: Write) -> WriteOutcome {
        let has_backup = self.claim().and_then(|()| match write {
            Write::State { text } => self.write_state(text),
            Write::Append { file, text } => self.append(file, &text),
            Write::Replace { files, discards_set_aside } => self.replace(files, discards_set_aside),
            Write::SetAside { file, copy } => {
                disk::set_aside(&self.file(file, copy)).map(|()| true)
            }
        });
        match has_backup.map_err(|error| error.kind()) {
            Ok(true) => WriteOutcome::Done,
            Ok(false) => WriteOutcome::DoneWithoutBackup,
            Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => WriteOutcome::StorageFull,
            Err(_) => WriteOutcome::Failed,
        }
    }

    /// Sees that the folder exists, that no other launch writes to it, and that nothing which a
    /// kill interrupted is left half done.
    fn claim(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        if self.lock.is_none() {
            self.lock = Some(disk::lock(&self.path.with_extension("lock"))?);
            disk::remove_drafts(&self.path);
        }
        if !self.is_settled {
            transaction::settle(&self.path)?;
            self.is_settled = true;
        }
        Ok(())
    }

    /// This and the next two say whether the backup copy is being written too.
    fn write_state(&mut self, text: String) -> io::Result<bool> {
        let [main, backup] = self.copies(SaveFile::State);
        self.draft.clear();
        for (key, value) in serde_json::from_str::<BTreeMap<String, Value>>(&text)? {
            self.draft.set(key, value);
        }
        disk::replace_with_draft(&main, |_| {
            self.draft.save().map_err(|error| match error {
                tauri_plugin_store::Error::Io(error) => error,
                other => io::Error::other(other),
            })
        })?;
        Ok(self.backup_writer.replace(backup, text))
    }

    fn append(&mut self, file: SaveFile, lines: &str) -> io::Result<bool> {
        let [main, backup] = self.copies(file);
        disk::append_lines(&main, lines.as_bytes())?;
        let has_backup = disk::append_lines(&backup, lines.as_bytes()).is_ok();
        [main, backup].into_iter().for_each(|path| self.backup_writer.sync(path));
        Ok(has_backup)
    }

    fn replace(
        &mut self,
        files: Vec<(SaveFile, String)>,
        discards_set_aside: bool,
    ) -> io::Result<bool> {
        // An old backup of a file of lines would bring back what was removed, so it goes together
        // with the main copy. The state's has its own writer.
        let mut contents = Vec::new();
        for (file, text) in &files {
            let copies = if *file == SaveFile::State { 1 } else { 2 };
            contents.extend(
                self.copies(*file).into_iter().take(copies).map(|it| (it, text.as_bytes())),
            );
        }
        let deleted = if discards_set_aside { disk::all_set_aside(&self.path)? } else { vec![] };
        let committed = transaction::commit(&self.path, &contents, &deleted);
        // Once committed it has happened, even if the files cannot be put in place just now.
        self.is_settled = transaction::settle(&self.path).is_ok();
        committed?;
        let state = files.into_iter().find(|(file, _)| *file == SaveFile::State);
        let backup = self.file(SaveFile::State, FileCopy::Backup);
        Ok(state.is_none_or(|(_, text)| self.backup_writer.replace(backup, text)))
    }

    fn file(&self, file: SaveFile, copy: FileCopy) -> PathBuf {
        let (name, extension) = match file {
            SaveFile::State => ("state", "json"),
            SaveFile::Progress => ("progress", "jsonl"),
            SaveFile::History => ("history", "jsonl"),
            SaveFile::Group => ("group", "jsonl"),
        };
        self.path.join(match copy {
            FileCopy::Main => format!("{name}.{extension}"),
            FileCopy::Backup => format!("{name}.backup.{extension}"),
        })
    }

    fn copies(&self, file: SaveFile) -> [PathBuf; 2] {
        [FileCopy::Main, FileCopy::Backup].map(|copy| self.file(file, copy))
    }
}
