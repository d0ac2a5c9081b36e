//! The lessons, those that any solution gives, and the judging of a pupil's jumps.

mod course;
mod lesson;
mod stages;

pub use course::{FIRST_LESSONS, LESSONS};
pub use lesson::{Lesson, LessonState, Step, WrongJump};
pub use stages::{StageLesson, easy_solution, stages_of};
