//! Replacing and deleting several files, all or none, wherever a kill or a failure comes.
//!
//! Each new content goes into a `.next` file, and a `.gone` file marks each deletion. Making the
//! `commit` file is the one step that decides: without it they are thrown away, and with it they
//! are carried out, by the next launch if need be.

use std::ffi::OsStr;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::disk;

const NEXT: &str = "next";
const GONE: &str = "gone";
const COMMIT: &str = "commit";

/// Whether it works or fails, [`settle`] must follow before anything else is written.
pub fn commit(folder: &Path, files: &[(PathBuf, &[u8])], deleted: &[PathBuf]) -> io::Result<()> {
    let new_contents = files.iter().map(|(path, bytes)| (path, NEXT, *bytes));
    let deletions = deleted.iter().map(|path| (path, GONE, &[][..]));
    for (path, extension, bytes) in new_contents.chain(deletions) {
        // Found out now, since after the commit there is no way back.
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        disk::write_and_sync(&path.with_added_extension(extension), bytes)?;
    }
    disk::sync_folder(folder);
    disk::replace(&folder.join(COMMIT), b"")
}

/// Finishes a change that was committed, and clears away one that was not.
pub fn settle(folder: &Path) -> io::Result<()> {
    let commit = folder.join(COMMIT);
    let is_committed = commit.try_exists()?;
    for path in disk::files_in(folder)? {
        match path.extension().and_then(OsStr::to_str) {
            Some(NEXT) if is_committed => disk::rename(&path, &path.with_extension(""))?,
            Some(GONE) if is_committed => {
                disk::remove(&path.with_extension(""))?;
                disk::remove(&path)?;
            }
            Some(NEXT | GONE) => disk::remove(&path)?,
            _ => {}
        }
    }
    if is_committed {
        disk::sync_folder(folder);
        fs::remove_file(commit)?;
        disk::sync_folder(folder);
    }
    Ok(())
}

/// What a file holds, counting a change that is committed and could not be settled yet.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let next = path.with_added_extension(NEXT);
    let is_replaced = path.with_file_name(COMMIT).exists() && next.exists();
    fs::read(if is_replaced { &next } else { path })
}
