//! What only a desktop has: a window with a title and a place, and a second launch.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

use marble_game::View;
use marble_game::transfer::{Delivery, Document};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, Runtime, Wry};
use tauri_plugin_dialog::FileDialogBuilder;
use tauri_plugin_window_state::StateFlags;

use crate::saves::save_export;

pub fn builder(context: &Context) -> Builder<Wry> {
    let second_launch = tauri_plugin_single_instance::Builder::new()
        .dbus_id(bus_name(&context.config().identifier))
        .callback(|app, _, _| bring_forward(app));
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    Builder::default()
        .plugin(second_launch.build())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}

pub fn on_run_event(_: &AppHandle, _: &RunEvent) {}

/// Names the window in the player's language.
pub fn follow_view<R: Runtime>(app: &AppHandle<R>, view: &View) {
    let title = view.static_data.as_ref().and_then(|data| data.labels.get("app-name"));
    if let (Some(title), Some(window)) = (title, app.get_webview_window("main")) {
        window.set_title(title).ok();
    }
}

pub fn save_document<R: Runtime>(
    _: &AppHandle<R>,
    dialog: FileDialogBuilder<R>,
    document: &Document,
) -> io::Result<Delivery> {
    let Some(place) = dialog.blocking_save_file() else { return Ok(Delivery::Cancelled) };
    save_export(&place.into_path().map_err(io::Error::other)?, document.text.as_bytes())?;
    Ok(Delivery::Saved)
}

/// Two launches with different data folders are two games, and neither should stop the other.
fn bus_name(identifier: &str) -> String {
    let mut hasher = DefaultHasher::new();
    std::env::var_os("XDG_DATA_HOME").hash(&mut hasher);
    format!("{identifier}.folder{:x}", hasher.finish())
}

fn bring_forward(app: &AppHandle) {
    if let Some(window) = app.get_webview_window("main") {
        window.unminimize().ok();
        window.set_focus().ok();
    }
}
