//! The Tauri shell: it gives the game a window, a disk, a clock and threads, and no rules.

mod commands;
#[cfg(desktop)]
mod desktop;
mod documents;
mod host;
mod lifecycle;
#[cfg(not(target_os = "android"))]
mod recovery;
mod saves;

use tauri::{App, Builder, Context, Runtime};

pub use crate::host::random_seed;
use crate::saves::SaveFolder;
pub use crate::saves::{OpenError, save_export};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let context = context();
    #[cfg(desktop)]
    let builder = desktop::builder(&context);
    #[cfg(mobile)]
    let builder = Builder::default().plugin(tauri_plugin_haptics::init());
    #[cfg(not(target_os = "android"))]
    let builder = recovery::watch(builder);
    match build(builder, context, random_seed()) {
        Ok(app) => app.run(|app, event| {
            #[cfg(not(target_os = "android"))]
            recovery::on_run_event(app, &event);
            lifecycle::on_run_event(app, event);
        }),
        Err(error @ OpenError::InUse) => eprintln!("{error}"),
        Err(error) => {
            eprintln!("{error}");
            std::process::exit(1);
        }
    }
}

/// The configuration, the permissions and the embedded UI.
pub fn context<R: Runtime>() -> Context<R> {
    tauri::generate_context!()
}

/// The whole app but its window, on any runtime, so that tests drive the code that ships.
pub fn build<R: Runtime>(
    builder: Builder<R>,
    context: Context<R>,
    seed: u64,
) -> Result<App<R>, OpenError> {
    let app = builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(tauri::generate_handler![commands::send])
        .on_window_event(lifecycle::on_window_event)
        .build(context)?;
    host::launch(app.handle(), SaveFolder::open(app.handle())?, seed);
    lifecycle::start_ticking(app.handle().clone());
    Ok(app)
}
