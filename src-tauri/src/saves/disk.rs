//! File operations that leave a sound file behind, wherever they are interrupted.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Holds `path` until the file is dropped or the process ends. `WouldBlock` if another does.
pub fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().create(true).append(true).read(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // Some systems have no locks, and a phone never runs an app twice.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Where the next content of `path` is written before it takes its place.
pub fn draft_of(path: &Path) -> PathBuf {
    path.with_added_extension("draft")
}

/// Replaces a file, and waits until the disk has it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_of(path);
    let mut file = File::create(&draft)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(draft, path)?;
    // A rename is on the disk once its folder is. Windows cannot open a folder, and need not.
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        folder.sync_all().ok();
    }
    Ok(())
}

pub fn sync(path: &Path) -> io::Result<()> {
    File::options().write(true).open(path)?.sync_all()
}

pub fn append_lines(path: &Path, lines: &[u8]) -> io::Result<()> {
    let mut file =
        File::options().create(true).truncate(false).read(true).write(true).open(path)?;
    let length = file.metadata()?.len();
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let line_break: &[u8] = if last == [b'\n'] { b"" } else { b"\n" };
    // A full disk must not leave half a line.
    file.write_all(&[line_break, lines].concat()).inspect_err(|_| {
        file.set_len(length).ok();
    })
}

/// Renames `state.json` to the first free name like `state.json.damaged-1`.
pub fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, free).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}
