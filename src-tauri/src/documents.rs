//! Exports and imports through the system's dialogs and clipboard. These calls block.
//!
//! Files are opened by the fs plugin, since on Android a dialog gives a `content://` address.

use std::io::{self, Read};
use std::sync::Mutex;

use marble_game::Event;
use marble_game::transfer::{Delivery, Document};
use tauri::{AppHandle, Runtime};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FsExt, OpenOptions};

/// Held while a dialog is open, so that a second press does not open another.
static DIALOG: Mutex<()> = Mutex::new(());

pub fn copy<R: Runtime>(app: &AppHandle<R>, text: String) -> Event {
    delivered(app.clipboard().write_text(text).map_or_else(failed, |()| Delivery::Copied))
}

pub fn save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> Event {
    let Ok(_open) = DIALOG.try_lock() else { return delivered(Delivery::Cancelled) };
    delivered(try_to_save(app, document).unwrap_or_else(failed))
}

pub fn pick<R: Runtime>(app: &AppHandle<R>, limit_bytes: usize) -> Event {
    let Ok(_open) = DIALOG.try_lock() else { return delivered(Delivery::Cancelled) };
    try_to_pick(app, limit_bytes as u64)
        .map_or_else(delivered, |bytes| Event::FilePicked { bytes: bytes.into() })
}

fn delivered(delivery: Delivery) -> Event {
    Event::Delivered { delivery }
}

fn failed(error: impl ToString) -> Delivery {
    Delivery::Failed(error.to_string())
}

#[cfg(not(target_os = "ios"))]
fn try_to_save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> io::Result<Delivery> {
    use std::io::Write;

    let dialog = app.dialog().file().set_file_name(&document.file_name);
    let Some(place) = dialog.blocking_save_file() else { return Ok(Delivery::Cancelled) };
    let bytes = document.text.as_bytes();
    match place.as_path() {
        Some(path) => crate::saves::save_export(path, bytes)?,
        // Android's dialog makes a new file, so there is no earlier one to spoil.
        None => {
            let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
            app.fs().open(place, options)?.write_all(bytes)?;
        }
    }
    Ok(Delivery::Saved)
}

/// iOS has no save dialog: its picker copies `Documents/<name>` to where the player chooses.
#[cfg(target_os = "ios")]
fn try_to_save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> io::Result<Delivery> {
    let documents = tauri::Manager::path(app).document_dir().map_err(io::Error::other)?;
    let draft = documents.join(&document.file_name);
    crate::saves::save_export(&draft, document.text.as_bytes())?;
    let place = app.dialog().file().set_file_name(&document.file_name).blocking_save_file();
    std::fs::remove_file(draft).ok();
    Ok(place.map_or(Delivery::Cancelled, |_| Delivery::Saved))
}

fn try_to_pick<R: Runtime>(app: &AppHandle<R>, limit: u64) -> Result<Vec<u8>, Delivery> {
    let place = app.dialog().file().blocking_pick_file().ok_or(Delivery::Cancelled)?;
    let file = app.fs().open(place, OpenOptions::new().read(true).clone()).map_err(failed)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > limit) {
        return Err(Delivery::TooLarge);
    }
    // A stream has no size to ask for; one byte too many is enough for the game to refuse it.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}
