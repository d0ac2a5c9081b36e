//! Exports and imports through the system's dialogs and clipboard. These calls block.

use std::io::Read;
use std::sync::Mutex;

use marble_game::Event;
use marble_game::transfer::{Delivery, Document};
use tauri::{AppHandle, Runtime};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::platform;

/// Held while a dialog is open, so that a second press does not open another.
static DIALOG: Mutex<()> = Mutex::new(());

pub fn copy<R: Runtime>(app: &AppHandle<R>, text: String) -> Event {
    delivered(app.clipboard().write_text(text).map_or(Delivery::NotCopied, |()| Delivery::Copied))
}

pub fn save<R: Runtime>(app: &AppHandle<R>, document: &Document) -> Event {
    let Ok(_open) = DIALOG.try_lock() else { return delivered(Delivery::Cancelled) };
    let dialog = file_dialog(app).set_file_name(&document.file_name);
    delivered(platform::save_document(app, dialog, document).unwrap_or(Delivery::NotSaved))
}

pub fn pick<R: Runtime>(app: &AppHandle<R>, limit_bytes: usize) -> Event {
    let Ok(_open) = DIALOG.try_lock() else { return delivered(Delivery::Cancelled) };
    try_to_pick(app, limit_bytes as u64)
        .map_or_else(delivered, |bytes| Event::FilePicked { text: decode(&bytes) })
}

/// As UTF-8, unless a byte order mark says that it is UTF-16.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

fn delivered(delivery: Delivery) -> Event {
    Event::Delivered { delivery }
}

fn file_dialog<R: Runtime>(app: &AppHandle<R>) -> FileDialogBuilder<R> {
    let dialog = app.dialog().file();
    // Without a parent, a dialog can fall behind the window.
    #[cfg(desktop)]
    if let Some(window) = tauri::Manager::get_webview_window(app, "main") {
        return dialog.set_parent(&window);
    }
    dialog
}

/// The fs plugin opens the file, since on Android a dialog gives a `content://` address.
fn try_to_pick<R: Runtime>(app: &AppHandle<R>, limit: u64) -> Result<Vec<u8>, Delivery> {
    let place = file_dialog(app).blocking_pick_file().ok_or(Delivery::Cancelled)?;
    let file =
        app.fs().open(place, OpenOptions::new().read(true).clone()).or(Err(Delivery::NotRead))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > limit) {
        return Err(Delivery::TooLarge);
    }
    // A stream has no size to ask for.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).or(Err(Delivery::NotRead))?;
    if bytes.len() as u64 > limit { Err(Delivery::TooLarge) } else { Ok(bytes) }
}
