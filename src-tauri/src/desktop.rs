//! What only a desktop has: a window with a title and a place, and a second launch.

use std::hash::{DefaultHasher, Hash, Hasher};

use marble_game::View;
use tauri::{AppHandle, Builder, Context, Manager, Runtime, Wry};
use tauri_plugin_window_state::StateFlags;

pub fn builder(context: &Context) -> Builder<Wry> {
    let second_launch = tauri_plugin_single_instance::Builder::new()
        .dbus_id(bus_name(&context.config().identifier))
        .callback(|app, _, _| bring_forward(app));
    let remembered = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    Builder::default()
        .plugin(second_launch.build())
        .plugin(tauri_plugin_window_state::Builder::new().with_state_flags(remembered).build())
}

/// Names the window in the player's language.
pub fn retitle<R: Runtime>(app: &AppHandle<R>, view: &View) {
    let title = view.static_data.as_ref().and_then(|data| data.labels.get("app-name"));
    if let (Some(title), Some(window)) = (title, app.get_webview_window("main")) {
        window.set_title(title).ok();
    }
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
