//! What the page can call. Each command answers with a view, and works off the main thread.

use marble_game::{Export, Intention, Rejection, View};
use tauri::ipc::InvokeError;
use tauri::{AppHandle, Manager, Runtime};

use crate::documents;
use crate::host::Host;

type Reply<T = View> = Result<T, InvokeError>;

async fn blocking<R: Runtime, T: Send + 'static>(
    app: AppHandle<R>,
    work: impl FnOnce(&AppHandle<R>, &Host) -> Result<T, Rejection> + Send + 'static,
) -> Reply<T> {
    Ok(tauri::async_runtime::spawn_blocking(move || work(&app, &app.state())).await??)
}

#[tauri::command]
pub async fn send<R: Runtime>(app: AppHandle<R>, intention: Intention) -> Reply {
    blocking(app, |_app, host| {
        let view = host.with_game(|game, now| game.handle(intention, now))?;
        #[cfg(desktop)]
        crate::desktop::retitle(_app, &view);
        Ok(view)
    })
    .await
}

/// Runs the job that a view announced, with the game unlocked meanwhile.
#[tauri::command]
pub async fn work<R: Runtime>(app: AppHandle<R>) -> Reply<Option<View>> {
    blocking(app, |_, host| {
        let finding = host.with_game(|game, _| game.take_job()).map(|job| job.run());
        Ok(finding.map(|finding| host.with_game(|game, now| game.complete(finding, now))))
    })
    .await
}

#[tauri::command]
pub async fn copy_export<R: Runtime>(app: AppHandle<R>, export: Export) -> Reply {
    blocking(app, move |app, host| {
        let document = host.with_game(|game, now| game.export(export, now))?;
        let delivery = documents::copy(app, document);
        Ok(host.with_game(|game, now| game.report(delivery, now)))
    })
    .await
}

#[tauri::command]
pub async fn save_export<R: Runtime>(app: AppHandle<R>, export: Export) -> Reply {
    blocking(app, move |app, host| {
        let document = host.with_game(|game, now| game.export(export, now))?;
        let delivery = documents::save(app, &document);
        Ok(host.with_game(|game, now| game.report(delivery, now)))
    })
    .await
}

#[tauri::command]
pub async fn import_file<R: Runtime>(app: AppHandle<R>) -> Reply {
    blocking(app, |app, host| {
        let opened = documents::open(app);
        Ok(host.with_game(|game, now| match opened {
            Ok(bytes) => game.import(&bytes, now),
            Err(delivery) => game.report(delivery, now),
        }))
    })
    .await
}
