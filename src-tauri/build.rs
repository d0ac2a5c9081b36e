use tauri_build::{AppManifest, Attributes};

/// Declared here, a command is closed to the page unless a capability opens it.
const COMMANDS: &[&str] = &["send", "work", "copy_export", "save_export", "import_file"];

fn main() {
    // Without this, a new file in the UI would not be embedded.
    println!("cargo:rerun-if-changed=../ui");
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("the Tauri configuration is valid");
}
