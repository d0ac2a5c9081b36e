//! Reading what people paste: our codes and notation inside any message, and the notations of
//! solution guides.

mod diagram;
mod heading;
mod mentions;
mod naming;
mod puzzle;
mod reader;
mod replay;
mod tidy;

pub use reader::Pasted;
