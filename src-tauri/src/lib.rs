//! The Tauri shell: it gives the game a window, a disk, a clock and threads, and no rules.

mod documents;
mod host;
mod lifecycle;
mod page;
mod platform;
#[cfg(not(target_os = "android"))]
mod recovery;
mod saves;

use tauri::{App, Builder, Context, Manager, Runtime};

pub use crate::host::random_seed;
use crate::saves::SaveFolder;
pub use crate::saves::{OpenError, save_export};

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let context = context();
    let builder = platform::builder(&context);
    #[cfg(not(target_os = "android"))]
    let builder = recovery::watch(builder);
    match build(builder, context, random_seed()) {
        Ok(app) => app.run(|app, event| {
            #[cfg(not(target_os = "android"))]
            recovery::on_run_event(app, &event);
            platform::on_run_event(app, &event);
            lifecycle::on_run_event(app, &event);
        }),
        Err(error) => {
            eprintln!("{error}");
            exit_at_once(i32::from(!matches!(error, OpenError::InUse)));
        }
    }
}

/// On Linux a thread of Tauri's is still connecting to the display, and would crash if Xlib were
/// given the chance to tidy up.
#[expect(unsafe_code, reason = "Rust's own `exit` lets the C libraries tidy up")]
fn exit_at_once(code: i32) -> ! {
    // SAFETY: every C library has `_exit`, which takes any code.
    unsafe extern "C" {
        safe fn _exit(code: std::ffi::c_int) -> !;
    }
    _exit(code)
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
        .invoke_handler(tauri::generate_handler![page::send])
        .on_window_event(lifecycle::on_window_event)
        .build(context)?;
    let (inbox, views) = host::launch(app.handle().clone(), SaveFolder::open(app.handle())?, seed);
    app.manage(inbox);
    tauri::async_runtime::spawn(page::forward_views(app.handle().clone(), views));
    Ok(app)
}
