//! What happens without the page asking: suspending, resuming, quitting and the passing of time.

use std::time::Duration;

use marble_game::{Game, Intention, Moment, View};
use tauri::{AppHandle, Emitter, Manager, RunEvent, Runtime, Window, WindowEvent};

use crate::host::Host;

/// At most this much of a running clock is lost to a kill.
const CHECKPOINT_PERIOD: Duration = Duration::from_secs(2);

const SHOW: Intention = Intention::Show { utc_offset_minutes: None };

pub fn keep_saving<R: Runtime>(app: AppHandle<R>) {
    tauri::async_runtime::spawn(async move {
        loop {
            tokio::time::sleep(CHECKPOINT_PERIOD).await;
            let app = app.clone();
            tauri::async_runtime::spawn_blocking(move || publish(&app, Game::checkpoint))
                .await
                .ok();
        }
    });
}

/// Handled on the spot, so that a phone has saved before it freezes the app.
pub fn on_window_event<R: Runtime>(window: &Window<R>, event: &WindowEvent) {
    let intention = match event {
        #[cfg(mobile)]
        WindowEvent::Suspended => Intention::Hide,
        #[cfg(mobile)]
        WindowEvent::Resumed => SHOW,
        // Not every desktop web view tells its page that the window is minimised.
        #[cfg(desktop)]
        WindowEvent::Resized(_) if window.is_minimized().unwrap_or(false) => Intention::Hide,
        WindowEvent::Focused(true) => SHOW,
        _ => return,
    };
    publish(window.app_handle(), |game, now| game.handle(intention, now).ok());
}

pub fn on_run_event<R: Runtime>(app: &AppHandle<R>, event: RunEvent) {
    if matches!(event, RunEvent::Exit) {
        app.state::<Host>().with_game(Game::checkpoint);
    }
}

/// Runs `action`, and sends the page the view that comes of it, if any.
fn publish<R: Runtime>(app: &AppHandle<R>, action: impl FnOnce(&mut Game, Moment) -> Option<View>) {
    if let Some(view) = app.try_state::<Host>().and_then(|host| host.with_game(action)) {
        // With no page to hear it, the next one asks for a whole view anyway.
        app.emit("view", &view).ok();
    }
}
