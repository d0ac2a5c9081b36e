//! The lessons, and the judging of a pupil's jumps.

mod course;
mod lesson;

pub use course::{FIRST_LESSONS, LESSONS, cross_by_blocks};
pub use lesson::{Lesson, LessonState, WrongJump};
