//! What the solver can teach: the outlook of each jump, where a round went wrong, and par.

mod coach;
mod par;
mod proof;
mod review;
mod way;

pub use coach::{Outlook, outlooks};
pub use par::{Claim, Par, par, solution};
pub use proof::Proof;
pub use review::{Review, Slip, review};
