//! What happens without the page asking: suspending, resuming and quitting.

use marble_game::Event;
use marble_game::navigation::{AnyScreenIntention, Intention};
use tauri::{AppHandle, Manager, RunEvent, Runtime, Window, WindowEvent};

use crate::host::Inbox;

pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let app = window.app_handle();
    match event {
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            hide(app);
            // The phone may freeze the app as soon as this returns.
            app.state::<Inbox>().wait_until_saved();
        }
        #[cfg(mobile)]
        WindowEvent::Resumed => show(app),
        // Not every desktop web view tells its page that the window is minimised.
        #[cfg(desktop)]
        WindowEvent::Resized(_) if window.is_minimized().unwrap_or(false) => hide(app),
        WindowEvent::Focused(true) => show(app),
        _ => {}
    }
}

pub fn on_run_event<R: Runtime>(app: &AppHandle<R>, event: &RunEvent) {
    match event {
        // A phone can take the window away, and ask for a new one a moment or a day later.
        #[cfg(mobile)]
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        RunEvent::Exit => app.state::<Inbox>().wait_until_saved(),
        _ => {}
    }
}

/// Stops the round's clock.
pub fn hide<R: Runtime>(app: &AppHandle<R>) {
    tell(app, AnyScreenIntention::Hide);
}

fn show<R: Runtime>(app: &AppHandle<R>) {
    tell(app, AnyScreenIntention::Show { utc_offset_minutes: None });
}

fn tell<R: Runtime>(app: &AppHandle<R>, intention: AnyScreenIntention) {
    app.state::<Inbox>().tell(Event::Intention { intention: Intention::Any(intention) });
}
