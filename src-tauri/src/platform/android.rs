//! Android's activities and `content://` files. Its Kotlin half is in `gen/android`.

use std::io;

use marble_game::View;
use marble_game::transfer::{Delivery, Document};
use serde_json::json;
use tauri::plugin::{self, PluginHandle};
use tauri::{AppHandle, Builder, Context, Manager, RunEvent, Runtime, WebviewWindowBuilder, Wry};
use tauri_plugin_dialog::FileDialogBuilder;

/// `DocumentWriter.kt`.
struct DocumentWriter<R: Runtime>(PluginHandle<R>);

pub fn builder(_: &Context) -> Builder<Wry> {
    let document_writer = plugin::Builder::<Wry>::new("document-writer").setup(|app, api| {
        let writer = api.register_android_plugin("org.marblesolitaire.game", "DocumentWriter")?;
        app.manage(DocumentWriter(writer));
        Ok(())
    });
    Builder::default().plugin(tauri_plugin_haptics::init()).plugin(document_writer.build())
}

/// After Back, a relaunch gives the same process a new activity, which is blank without a window.
pub fn on_run_event(app: &AppHandle, event: &RunEvent) {
    let RunEvent::ActivityRequested { activity_id, .. } = *event else { return };
    for mut config in app.config().app.windows.clone() {
        // The last activity's window may not have closed yet, and no two may share a label.
        config.label = format!("{}-{activity_id}", config.label);
        let window = WebviewWindowBuilder::from_config(app, &config);
        if let Err(error) = window.and_then(|it| it.activity_id(activity_id).build()) {
            eprintln!("The window cannot be opened again: {error}");
        }
    }
}

/// The page itself gives its theme to `SystemBars.kt`, which each new activity has anew.
pub fn follow_view<R: Runtime>(_: &AppHandle<R>, _: &View) {}

pub fn save_document<R: Runtime>(
    app: &AppHandle<R>,
    dialog: FileDialogBuilder<R>,
    document: &Document,
) -> io::Result<Delivery> {
    let Some(place) = dialog.blocking_save_file() else { return Ok(Delivery::Cancelled) };
    let arguments = json!({ "uri": place.to_string(), "text": document.text });
    let written = app.state::<DocumentWriter<R>>().0.run_mobile_plugin::<()>("write", arguments);
    written.map(|()| Delivery::Saved).map_err(io::Error::other)
}
