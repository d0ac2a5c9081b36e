//! The parts of a view that several screens share.

mod errors;
mod looks;
mod message;
mod picture;
mod stars;
mod static_data;
mod tile;
mod verdict;

pub(crate) use errors::{delivery_message, import_error_text, notice_text, paste_error_text};
pub use looks::LookView;
pub use message::Message;
pub(crate) use picture::hole_names;
pub use picture::{JumpView, Picture, ShapeView};
pub use stars::StarCount;
pub use static_data::{NamedBoard, StaticData};
pub use tile::Tile;
pub(crate) use tile::{aim_text, board_name, level_name, place_subtitle, place_title};
pub use verdict::{CoachMark, Verdict};
