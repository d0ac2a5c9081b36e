//! The page's one command, and the views that it is sent without asking.

use marble_game::navigation::Intention;
use marble_game::{Event, View};
use tauri::ipc::InvokeError;
use tauri::{AppHandle, Emitter, Manager, Runtime};
use tokio::sync::mpsc::UnboundedReceiver;

use crate::host::Inbox;
use crate::platform;

#[tauri::command]
pub async fn send<R: Runtime>(
    app: AppHandle<R>,
    intention: Intention,
) -> Result<Option<View>, InvokeError> {
    let reply = app.state::<Inbox>().ask(Event::Intention { intention }).await;
    let view = reply.map_err(InvokeError::from_error)?;
    if let Some(view) = &view {
        platform::follow_view(&app, view);
    }
    Ok(view)
}

pub async fn forward_views<R: Runtime>(app: AppHandle<R>, mut views: UnboundedReceiver<View>) {
    while let Some(view) = views.recv().await {
        platform::follow_view(&app, &view);
        // With no page to hear it, the next one asks for a whole view anyway.
        app.emit("view", &view).ok();
    }
}
