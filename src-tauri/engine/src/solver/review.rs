//! Where a line went wrong.

use serde::{Deserialize, Serialize};

use super::advice::{Advice, advise};
use super::limits::Cancel;
use crate::rules::{Jump, Line};

/// The jumps that lost something. Neither is there if it was kept, or was never possible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    pub lost_target: Option<Slip>,
    /// After it, no finish with one marble was left. It may be the jump that lost the target.
    pub lost_game: Option<Slip>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// How many jumps came before it.
    pub after: usize,
    /// A jump that would have kept what it lost.
    pub better: Jump,
}

/// The review of `line`, unless a search reached its limit or was cancelled.
pub fn review(line: &Line, cancel: &Cancel) -> Option<Review> {
    let mut review = Review::default();
    let mut played = line.jumps().len();
    let mut advice = advise(line, cancel);
    if let Advice::Lost { back: Some(back) } = advice {
        played -= back;
        advice = advise(&line.up_to(played), cancel);
        review.lost_game = Some(Slip { after: played, better: advice.jump()? });
    }
    match advice {
        Advice::Target { .. } => review.lost_target = review.lost_game,
        Advice::Elsewhere { back: Some(back), .. } => {
            let better = advise(&line.up_to(played - back), cancel).jump()?;
            review.lost_target = Some(Slip { after: played - back, better });
        }
        Advice::Elsewhere { back: None, .. } | Advice::Lost { .. } => {}
        Advice::LostSince { .. } | Advice::Unknown => return None,
    }
    Some(review)
}
