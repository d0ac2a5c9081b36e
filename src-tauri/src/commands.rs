//! The page's one command.

use marble_game::screens::Intention;
use marble_game::{Event, View};
use tauri::ipc::InvokeError;
use tauri::{AppHandle, Runtime};

use crate::host;

/// Works off the main thread, since it may wait for the disk.
#[tauri::command]
pub async fn send<R: Runtime>(
    app: AppHandle<R>,
    intention: Intention,
) -> Result<Option<View>, InvokeError> {
    let dispatch = move || host::dispatch(&app, Event::Intention { intention });
    Ok(tauri::async_runtime::spawn_blocking(dispatch).await??)
}
