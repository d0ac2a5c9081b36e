// No console window beside the game on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    marble_solitaire_lib::run();
}
