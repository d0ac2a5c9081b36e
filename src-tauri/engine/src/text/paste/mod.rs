//! Reading what people paste: our codes and notation in any message, and the notations of guides.

mod diagram;
mod heading;
mod mentions;
mod naming;
mod puzzle;
mod reader;
mod replay;
mod tidy;

pub use reader::Pasted;
