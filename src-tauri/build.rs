use tauri_build::{AppManifest, Attributes};

/// Declared here, a command is closed to the page unless a capability opens it.
const COMMANDS: &[&str] = &["send"];

fn main() {
    // Without this, a new file in the UI would not be embedded.
    println!("cargo:rerun-if-changed=../ui");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        // A phone with 16 KB pages cannot load a library that is aligned to less.
        println!("cargo:rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
    let attributes = Attributes::new().app_manifest(AppManifest::new().commands(COMMANDS));
    tauri_build::try_build(attributes).expect("the Tauri configuration is valid");
}
