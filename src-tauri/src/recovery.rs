//! Brings the page back when the web view's process dies. The round is in this process, so a
//! reload loses nothing. Android's part is `Recovery.kt`, since only Kotlin is told.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use tauri::{AppHandle, Builder, Manager, RunEvent, WindowEvent, Wry};

use crate::lifecycle;

/// A page that dies more often than this would go on dying.
const MOST_RELOADS: usize = 3;
const WITHIN: Duration = Duration::from_secs(60);

#[derive(Default)]
struct Deaths {
    recent: Vec<Instant>,
    has_given_up: bool,
}

pub fn watch(builder: Builder<Wry>) -> Builder<Wry> {
    // Tauri's own answer is to reload without limit.
    #[cfg(target_vendor = "apple")]
    let builder = builder.on_web_content_process_terminate(|view| on_death(view.app_handle()));
    #[cfg(any(target_os = "linux", windows))]
    let builder = builder.setup(|app| {
        let window = app.get_webview_window("main").ok_or("there is no window")?;
        let app = app.handle().clone();
        Ok(window.with_webview(|view| listen(&view, app))?)
    });
    builder.manage(Mutex::<Deaths>::default())
}

pub fn on_run_event(app: &AppHandle, event: &RunEvent) {
    // One more try each time that the player comes back to the window.
    if let RunEvent::WindowEvent { event: WindowEvent::Focused(true), .. } = event
        && with_deaths(app, |deaths| std::mem::take(&mut deaths.has_given_up))
    {
        reload(app);
    }
}

#[cfg(target_os = "linux")]
fn listen(view: &tauri::webview::PlatformWebview, app: AppHandle) {
    use webkit2gtk::WebViewExt;
    view.inner().connect_web_process_terminated(move |_, _| on_death(&app));
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "WebView2 has only a COM interface")]
fn listen(view: &tauri::webview::PlatformWebview, app: AppHandle) {
    use webview2_com::Microsoft::Web::WebView2::Win32::COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED;

    let handler = webview2_com::ProcessFailedEventHandler::create(Box::new(move |_, failure| {
        let Some(failure) = failure else { return Ok(()) };
        let mut kind = Default::default();
        // SAFETY: `kind` outlives the call that writes it.
        unsafe { failure.ProcessFailedKind(&mut kind) }?;
        // WebView2 restarts its helper processes by itself.
        if kind == COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED {
            on_death(&app);
        }
        Ok(())
    }));
    // SAFETY: `with_webview` runs this on the web view's thread, and WebView2 keeps the handler.
    unsafe {
        view.controller().CoreWebView2().and_then(|it| it.add_ProcessFailed(&handler, &mut 0))
    }
    .ok();
}

fn on_death(app: &AppHandle) {
    let gives_up = with_deaths(app, |deaths| {
        deaths.recent.retain(|death| death.elapsed() < WITHIN);
        deaths.recent.push(Instant::now());
        deaths.has_given_up = deaths.recent.len() > MOST_RELOADS;
        deaths.has_given_up
    });
    if gives_up {
        eprintln!("The web view keeps ending. The round is saved.");
        // The clock must not run behind a blank window.
        lifecycle::hide(app);
    } else {
        reload(app);
    }
}

/// From another thread, so that it comes after the web view has finished reporting the death.
fn reload(app: &AppHandle) {
    if let Some(window) = app.get_webview_window("main") {
        eprintln!("The web view has ended, so the page is loaded again.");
        tauri::async_runtime::spawn_blocking(move || window.reload());
    }
}

fn with_deaths<T>(app: &AppHandle, action: impl FnOnce(&mut Deaths) -> T) -> T {
    action(&mut app.state::<Mutex<Deaths>>().lock().unwrap_or_else(PoisonError::into_inner))
}
