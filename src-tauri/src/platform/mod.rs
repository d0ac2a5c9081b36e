//! What differs from one system to the next. Each module gives the same four functions:
//!
//! - `builder` starts the app with that system's plugins.
//! - `on_run_event` answers what only that system asks.
//! - `follow_view` keeps what is around the page in step with it.
//! - `save_document` has the player choose a place, and saves an export there. It blocks.

#[cfg(target_os = "android")]
mod android;
#[cfg(desktop)]
mod desktop;
#[cfg(target_os = "ios")]
mod ios;

#[cfg(target_os = "android")]
pub use android::*;
#[cfg(desktop)]
pub use desktop::*;
#[cfg(target_os = "ios")]
pub use ios::*;
