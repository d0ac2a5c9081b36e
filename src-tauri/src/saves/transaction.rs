//! Replacing several files, all or none, wherever a kill comes.
//!
//! Each new content goes into a `.next` file. Making the `commit` file is the one step that decides:
//! before it, the next launch deletes them, and after it, the next launch puts them in place.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::disk;

const NEXT: &str = "next";
const COMMIT: &str = "commit";

pub fn replace_all(folder: &Path, files: &[(PathBuf, &[u8])]) -> io::Result<()> {
    let prepare = |(path, bytes): &(PathBuf, &[u8])| {
        // Found out now, since after the commit there is no way back.
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        disk::write_and_sync(&path.with_added_extension(NEXT), bytes)
    };
    let prepared = files.iter().try_for_each(prepare);
    let committed = prepared.and_then(|()| disk::replace(&folder.join(COMMIT), b""));
    let finished = recover(folder);
    committed.and(finished)
}

/// Finishes a replacement that was committed, and clears away one that was not.
pub fn recover(folder: &Path) -> io::Result<()> {
    let commit = folder.join(COMMIT);
    let is_committed = commit.exists();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        match path.extension() {
            Some(extension) if extension != NEXT => {}
            Some(_) if is_committed => fs::rename(&path, path.with_extension(""))?,
            Some(_) => fs::remove_file(&path)?,
            None => {}
        }
    }
    if is_committed {
        disk::sync_folder(folder);
        fs::remove_file(commit)?;
        disk::sync_folder(folder);
    }
    Ok(())
}
