// No console window beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod arguments;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if !arguments.is_empty() {
        return arguments::answer(&arguments);
    }
    marble_solitaire_lib::run();
    ExitCode::SUCCESS
}
