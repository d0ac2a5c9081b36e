//! File operations that leave a sound file behind, wherever they are interrupted.

use std::ffi::OsStr;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::string::FromUtf8Error;
use std::thread::sleep;
use std::time::Duration;

const DRAFT: &str = "draft";
const DAMAGED: &str = "damaged-";

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub fn read(path: &Path) -> io::Result<String> {
    let lossy = |error: FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into_owned();
    Ok(String::from_utf8(fs::read(path)?).unwrap_or_else(lossy))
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

/// Has `write` fill a draft of `path`, and puts that in its place. A draft that fails is deleted,
/// or it would hold the room that the next save needs.
fn replace_with_draft(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let draft = path.with_added_extension(DRAFT);
    write(&draft).and_then(|()| rename(&draft, path)).inspect_err(|_| {
        fs::remove_file(&draft).ok();
    })
}

/// On Windows a virus scanner can hold a new file for a moment, so this tries for a third of a second.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const WINDOWS_SHARING_VIOLATION: i32 = 32;
    let is_held = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied
            || cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION)
    };
    for millis in [5, 20, 80, 200] {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) => sleep(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// Deletes the drafts that a kill left behind. In format 2, a kill could also leave `.next` files,
/// which replace the others if there is a `commit` file.
pub fn tidy(folder: &Path) {
    let commit = folder.join("commit");
    let is_committed = commit.exists();
    let tidy_one = |path: &PathBuf| match path.extension().and_then(OsStr::to_str) {
        Some("next") if is_committed => rename(path, &path.with_extension("")),
        Some(DRAFT | "next" | "gone") => remove(path).or(Ok(())),
        _ => Ok(()),
    };
    if files_in(folder).and_then(|paths| paths.iter().try_for_each(tidy_one)).is_ok() {
        remove(&commit).ok();
    }
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

pub fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(unless_absent)
}

/// Replaces a file, and waits until the disk has it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with_draft(path, |draft| write_and_sync(draft, bytes))?;
    path.parent().into_iter().for_each(sync_folder);
    Ok(())
}

/// Writes a file that the player chose. If that fails, an earlier one of that name is untouched.
pub fn save_export(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::canonicalize(path) {
        // A link stays a link.
        Ok(real) if real.is_file() => replace(&real, bytes),
        // A pipe or a device cannot be replaced.
        Ok(special) => fs::write(special, bytes),
        Err(_) => replace(path, bytes),
    }
}

fn write_and_sync(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// A rename is on the disk once its folder is. Windows cannot open a folder, and need not.
fn sync_folder(path: &Path) {
    File::open(path).and_then(|folder| folder.sync_all()).ok();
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

/// Copies `state.json` to the first free name like `state.json.damaged-1`.
pub fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("{DAMAGED}{number}")));
    let free = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    let copied = replace_with_draft(&free, |draft| fs::copy(path, draft).map(drop));
    copied.or_else(unless_absent)
}

pub fn all_set_aside(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = files_in(folder)?;
    paths.retain(|it| it.extension().is_some_and(|end| end.to_string_lossy().starts_with(DAMAGED)));
    Ok(paths)
}

fn unless_absent(error: io::Error) -> io::Result<()> {
    if is_absent(&error) { Ok(()) } else { Err(error) }
}
