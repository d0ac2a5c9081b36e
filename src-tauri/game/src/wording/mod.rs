//! Every word that the player reads, from one Fluent catalogue a language.

mod catalogue;
mod language;

pub use language::Language;
pub(crate) use language::say;
