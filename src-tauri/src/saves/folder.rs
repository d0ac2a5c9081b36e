//! Carries out the game's reads and writes.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use marble_game::saves::{Content, FileCopies, FileCopy, SaveFile, Write, WriteOutcome};
use tauri::{AppHandle, Manager, Runtime};

use super::disk;
use super::state_file::{StateFile, is_full};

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
    state: StateFile<R>,
    /// What was appended to since the state was last written.
    unsynced: Vec<PathBuf>,
}

impl<R: Runtime> SaveFolder<R> {
    /// A folder that cannot be written to still opens: the game goes on and says so.
    pub fn open(app: &AppHandle<R>) -> Result<Self, OpenError> {
        let path = app.path().app_data_dir()?.join("saves");
        let state = StateFile::new(app, copies(&path, SaveFile::State))?;
        let mut folder = Self { path, lock: None, state, unsynced: Vec::new() };
        match folder.claim() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Err(OpenError::InUse),
            _ => Ok(folder),
        }
    }

    pub fn read(&self, file: SaveFile) -> FileCopies {
        let [main, backup] = copies(&self.path, file);
        let main = if file == SaveFile::State { self.state.read() } else { disk::read(&main) };
        let [main, backup] = [main, disk::read(&backup)].map(|text| match text {
            Ok(text) => Content::Text(text),
            Err(error) if disk::is_absent(&error) => Content::Absent,
            Err(_) => Content::Unreadable,
        });
        FileCopies { file, main, backup }
    }

    pub fn write(&mut self, write: Write) -> WriteOutcome {
        match self.claim().and_then(|()| self.carry_out(write)) {
            Ok(true) => WriteOutcome::Done,
            Ok(false) => WriteOutcome::DoneWithoutBackup,
            Err(error) if is_full(&error) => WriteOutcome::StorageFull,
            Err(_) => WriteOutcome::Failed,
        }
    }

    /// Says whether the backup copy was written too.
    fn carry_out(&mut self, write: Write) -> io::Result<bool> {
        let [log, log_backup] = copies(&self.path, SaveFile::Log);
        match write {
            Write::State { text } => self.state.write(text, std::mem::take(&mut self.unsynced)),
            Write::Append { text } => {
                disk::append_lines(&log, text.as_bytes())?;
                let has_backup = disk::append_lines(&log_backup, text.as_bytes()).is_ok();
                self.unsynced = vec![log, log_backup];
                Ok(has_backup)
            }
            Write::Rewrite { text } => {
                disk::replace(&log, text.as_bytes())?;
                Ok(disk::replace(&log_backup, text.as_bytes()).is_ok())
            }
            Write::Delete { files, all_set_aside } => {
                let set_aside =
                    if all_set_aside { disk::all_set_aside(&self.path)? } else { vec![] };
                let named = files.into_iter().flat_map(|file| copies(&self.path, file));
                named.chain(set_aside).try_for_each(|path| disk::remove(&path)).map(|()| true)
            }
            Write::SetAside { file, copy } => {
                disk::set_aside(&path_of(&self.path, file, copy)).map(|()| true)
            }
        }
    }

    /// Sees that the folder exists, and that no other launch writes to it.
    fn claim(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        if self.lock.is_none() {
            self.lock = Some(disk::lock(&self.path.with_extension("lock"))?);
            disk::tidy(&self.path);
        }
        Ok(())
    }
}

fn path_of(folder: &Path, file: SaveFile, copy: FileCopy) -> PathBuf {
    let (name, extension) = match file {
        SaveFile::State => ("state", "json"),
        SaveFile::Log => ("log", "jsonl"),
        SaveFile::Progress => ("progress", "jsonl"),
        SaveFile::History => ("history", "jsonl"),
        SaveFile::Group => ("group", "jsonl"),
    };
    folder.join(match copy {
        FileCopy::Main => format!("{name}.{extension}"),
        FileCopy::Backup => format!("{name}.backup.{extension}"),
    })
}

fn copies(folder: &Path, file: SaveFile) -> [PathBuf; 2] {
    FileCopy::BOTH.map(|copy| path_of(folder, file, copy))
}
