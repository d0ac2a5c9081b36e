// No console window beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod arguments;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if !arguments.is_empty() {
        return arguments::answer(&arguments);
    }
    #[cfg(target_os = "linux")]
    avoid_a_blank_window();
    marble_solitaire_lib::run();
    ExitCode::SUCCESS
}

/// With some graphics cards WebKitGTK's DMA-BUF renderer draws nothing, and there is no telling
/// which. The board is light enough to do without it, unless the player has set the variable to 0.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKitGTK takes this setting only from the environment")]
fn avoid_a_blank_window() {
    const VARIABLE: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::env::var_os(VARIABLE).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(VARIABLE, "1") };
    }
}
