//! The app on Tauri's windowless runtime, called through real IPC.

use std::path::Path;

use marble_solitaire_lib::{OpenError, build, context};
use serde_json::Value;
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder};
use tauri::utils::config::AppDirectoriesOverride;
use tauri::webview::InvokeRequest;
use tauri::{App, WebviewWindow, WebviewWindowBuilder};

pub type Window = WebviewWindow<MockRuntime>;

pub fn launch(folder: &Path, seed: u64) -> Result<(App<MockRuntime>, Window), OpenError> {
    let mut context = context();
    context.config_mut().app.app_directories_override =
        Some(AppDirectoriesOverride::Root(folder.into()));
    let app = build(mock_builder(), context, seed)?;
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
    Ok((app, window))
}

pub fn invoke(window: &Window, command: &str, arguments: Value) -> Result<Value, Value> {
    let origin = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };
    let request = InvokeRequest {
        cmd: command.into(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: origin.parse().expect("a valid origin"),
        body: InvokeBody::Json(arguments),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    get_ipc_response(window, request).map(|body| body.deserialize().expect("a JSON reply"))
}
