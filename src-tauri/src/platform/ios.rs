//! iOS's scenes, status bar and file picker.

use std::sync::atomic::{AtomicIsize, Ordering};
use std::{fs, io};

use marble_game::View;
use marble_game::profile::Theme;
use marble_game::transfer::{Delivery, Document};
use objc2_ui_kit::{UIUserInterfaceStyle, UIViewController};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, Runtime, WebviewWindowBuilder, Wry};
use tauri_plugin_dialog::FileDialogBuilder;

use crate::saves::save_export;

pub fn builder(_: &Context) -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}

/// iOS discards a hidden app's window to free memory, and later asks for a new one.
pub fn on_run_event(app: &AppHandle, event: &RunEvent) {
    if matches!(event, RunEvent::SceneRequested { .. }) && app.webview_windows().is_empty() {
        for config in &app.config().app.windows {
            let window = WebviewWindowBuilder::from_config(app, config);
            if let Err(error) = window.and_then(|it| it.build()) {
                eprintln!("The window cannot be opened again: {error}");
            }
        }
    }
}

/// Gives the status bar the game's theme. Tauri's `set_theme` does nothing on iOS.
#[expect(unsafe_code, reason = "Tauri gives the view controller only as a pointer")]
pub fn follow_view<R: Runtime>(app: &AppHandle<R>, view: &View) {
    static LAST_STYLE: AtomicIsize = AtomicIsize::new(0);
    let style = match view.settings.theme {
        Theme::System => UIUserInterfaceStyle::Unspecified,
        Theme::Light => UIUserInterfaceStyle::Light,
        Theme::Dark => UIUserInterfaceStyle::Dark,
    };
    let has_changed = LAST_STYLE.swap(style.0, Ordering::Relaxed) != style.0;
    // A new window's page starts by getting the static data.
    let is_due = has_changed || view.static_data.is_some();
    let Some(window) = app.get_webview_window("main").filter(|_| is_due) else { return };
    let restyle = move |webview: tauri::webview::PlatformWebview| {
        // SAFETY: `with_webview` runs this on the main thread, while the window has its controller.
        let controller = unsafe { webview.view_controller().cast::<UIViewController>().as_ref() };
        if let Some(controller) = controller {
            controller.setOverrideUserInterfaceStyle(style);
            controller.setNeedsStatusBarAppearanceUpdate();
        }
    };
    window.with_webview(restyle).ok();
}

/// iOS has no save dialog: its picker copies `Documents/<name>` to where the player chooses.
pub fn save_document<R: Runtime>(
    app: &AppHandle<R>,
    dialog: FileDialogBuilder<R>,
    document: &Document,
) -> io::Result<Delivery> {
    let draft = app.path().document_dir().map_err(io::Error::other)?.join(&document.file_name);
    save_export(&draft, document.text.as_bytes())?;
    let place = dialog.blocking_save_file();
    fs::remove_file(draft).ok();
    Ok(place.map_or(Delivery::Cancelled, |_| Delivery::Saved))
}
