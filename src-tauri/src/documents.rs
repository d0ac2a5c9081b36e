//! Exports and imports through the system's dialogs and clipboard. These calls block.
//!
//! Files are opened by the fs plugin, since on Android a dialog gives a `content://` address.

use std::io::{self, Read, Write};

use marble_game::{Delivery, Document, IMPORT_LIMIT_BYTES};
use tauri::{AppHandle, Runtime};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

fn failed(error: impl ToString) -> Delivery {
    Delivery::Failed(error.to_string())
}

pub fn copy<R: Runtime>(app: &AppHandle<R>, document: Document) -> Delivery {
    app.clipboard().write_text(document.text).map_or_else(failed, |()| Delivery::Copied)
}

pub fn save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> Delivery {
    try_to_save(app, document).unwrap_or_else(failed)
}

#[cfg(not(target_os = "ios"))]
fn try_to_save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> io::Result<Delivery> {
    let dialog = app.dialog().file().set_file_name(&document.file_name);
    let Some(place) = dialog.blocking_save_file() else { return Ok(Delivery::Cancelled) };
    let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
    app.fs().open(place, options)?.write_all(document.text.as_bytes())?;
    Ok(Delivery::Saved)
}

/// iOS has no save dialog: its picker copies `Documents/<name>` to where the player chooses.
#[cfg(target_os = "ios")]
fn try_to_save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> io::Result<Delivery> {
    let documents = tauri::Manager::path(app).document_dir().map_err(io::Error::other)?;
    let draft = documents.join(&document.file_name);
    std::fs::File::create(&draft)?.write_all(document.text.as_bytes())?;
    let place = app.dialog().file().set_file_name(&document.file_name).blocking_save_file();
    std::fs::remove_file(draft).ok();
    Ok(place.map_or(Delivery::Cancelled, |_| Delivery::Saved))
}

/// The bytes of a file that the player picks.
pub fn open<R: Runtime>(app: &AppHandle<R>) -> Result<Vec<u8>, Delivery> {
    const LIMIT: u64 = IMPORT_LIMIT_BYTES as u64;
    let place = app.dialog().file().blocking_pick_file().ok_or(Delivery::Cancelled)?;
    let file = app.fs().open(place, OpenOptions::new().read(true).clone()).map_err(failed)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > LIMIT) {
        return Err(Delivery::TooLarge);
    }
    // A stream has no size to ask for; one byte too many is enough for the game to refuse it.
    let mut bytes = Vec::new();
    file.take(LIMIT + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}
