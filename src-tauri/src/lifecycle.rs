//! What happens without the page asking: suspending, resuming, quitting and the passing of time.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use marble_game::Event;
use marble_game::screens::{AnyScreenIntention, Intention};
use tauri::{AppHandle, Manager, RunEvent, Runtime, Window, WindowEvent};

use crate::host;

/// At most this much of a running clock is lost to a kill.
const TICK: Duration = Duration::from_secs(2);

const SHOW: AnyScreenIntention = AnyScreenIntention::Show { utc_offset_minutes: None };

/// Carries the window's events to the game in order, so that the main thread never waits for it.
struct WindowEvents(Sender<Event>);

pub fn start_ticking<R: Runtime>(app: AppHandle<R>) {
    let (sender, events) = mpsc::channel();
    app.manage(WindowEvents(sender));
    std::thread::spawn(move || {
        loop {
            match events.recv_timeout(TICK) {
                Ok(event) => host::publish(&app, event),
                Err(RecvTimeoutError::Timeout) => host::publish(&app, Event::Tick),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
}

pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let event_of = |intention| Event::Intention { intention: Intention::Any(intention) };
    let intention = match event {
        // On the spot, so that a phone has saved before it freezes the app.
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            return host::publish(window.app_handle(), event_of(AnyScreenIntention::Hide));
        }
        #[cfg(mobile)]
        WindowEvent::Resumed => SHOW,
        // Not every desktop web view tells its page that the window is minimised.
        #[cfg(desktop)]
        WindowEvent::Resized(_) if window.is_minimized().unwrap_or(false) => {
            AnyScreenIntention::Hide
        }
        WindowEvent::Focused(true) => SHOW,
        _ => return,
    };
    if let Some(events) = window.try_state::<WindowEvents>() {
        events.0.send(event_of(intention)).ok();
    }
}

pub fn on_run_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    if matches!(event, RunEvent::Exit) {
        host::dispatch(app, Event::Tick).ok();
    }
}
