//! The parts of a view that several screens share.

mod errors;
mod looks;
mod message;
mod names;
mod picture;
mod stars;
mod static_data;
mod tile;
mod verdict;

pub(crate) use errors::{
    delivery_message, import_error_text, link_fault_text, notice_text, paste_error_text,
    refusal_text, shape_error_text,
};
pub use looks::LookView;
pub use message::Message;
pub(crate) use names::{
    aim_text, board_name, chapter_name, idea_text, level_name, place_subtitle, place_title,
    stage_name,
};
pub use picture::{JumpView, Picture, ShapeView};
pub(crate) use picture::{hole_names, letters};
pub use stars::StarCount;
pub use static_data::{NamedBoard, StaticData};
pub use tile::Tile;
pub use verdict::{CoachMark, Verdict};
