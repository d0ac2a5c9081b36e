//! Finding the solution, moving along it, and going on to play it.

use marble_engine::{Finish, Line, Puzzle};
use serde::{Deserialize, Serialize};

use super::view::SolutionView;
use crate::context::Context;
use crate::lessons::StageLesson;
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;
use crate::screen::{Next, Screen};
use crate::tasks::{FindBestLine, Outcome};
use crate::wanted::Wanted;

pub struct Solution {
    /// The puzzle whose line is still searched for.
    sought: Option<Puzzle>,
    /// Where the player was before going back to the start.
    left_at: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "code", rename_all = "kebab-case")]
pub enum SolutionAddress {
    /// The best line that can be found.
    Best(#[cfg_attr(test, ts(type = "string"))] Puzzle),
    Given(#[cfg_attr(test, ts(type = "string"))] Line),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum SolutionIntention {
    GoTo {
        played: usize,
    },
    /// Goes on with its stages, from where the player has got to in them.
    Learn,
    PlayFromHere,
}

impl Solution {
    fn take_line(&mut self, finish: Outcome<Finish>, context: &mut Context) -> Outcome {
        let Finish { line, is_proved } = finish?;
        context.data.profile.my_board.follow(line, is_proved);
        self.sought = None;
        Ok(())
    }
}

impl Screen for Solution {
    type Address = SolutionAddress;
    type Intention = SolutionIntention;
    type View = SolutionView;

    fn open(address: SolutionAddress, context: &mut Context) -> Result<Self, Stop> {
        let sought = match address {
            SolutionAddress::Best(puzzle) => Some(puzzle),
            SolutionAddress::Given(line) => {
                context.data.profile.my_board.follow(line, false);
                None
            }
        };
        Ok(Self { sought, left_at: None })
    }

    fn handle(
        &mut self,
        intention: SolutionIntention,
        context: &mut Context,
    ) -> Result<Next, Stop> {
        let followed = context.data.profile.my_board.solutions.first_mut();
        let followed = followed.filter(|it| self.sought.is_none() && !it.line.jumps().is_empty());
        let followed = followed.ok_or(Rejection::OutOfTurn("there is no solution"))?;
        match intention {
            SolutionIntention::GoTo { played } => {
                require(played <= followed.line.jumps().len(), "the solution has no such jump")?;
                self.left_at = Some(followed.played()).filter(|&left| played == 0 && left > 1);
                followed.go_to(played);
                context.message = None;
                return Ok(Next::Stay);
            }
            SolutionIntention::Learn => learn(followed.line.clone(), context)?,
            SolutionIntention::PlayFromHere => {
                let so_far = followed.so_far();
                require(!so_far.is_over(), "there is no position to play on from")?;
                match so_far.jumps() {
                    [] => context.play_own(so_far.puzzle()),
                    _ => context.begin(Place::Free, so_far),
                }
            }
        }
        Ok(Next::Board)
    }

    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        Vec::from_iter(
            self.sought.map(|puzzle| Wanted::new(FindBestLine { puzzle }, Self::take_line)),
        )
    }

    fn view(&self, context: &Context) -> SolutionView {
        match self.sought {
            Some(puzzle) => SolutionView::without_line(puzzle, context.searching_text()),
            None => {
                SolutionView::new(&context.profile().my_board.solutions[0], self.left_at, context)
            }
        }
    }
}

fn learn(solution: Line, context: &mut Context) -> Result<(), Stop> {
    let round = context.profile().slot(Place::Stage).map(|slot| &slot.round);
    let is_under_way = round.is_some_and(|round| {
        let lesson = round.teaches.as_ref().filter(|it| it.solution == solution);
        lesson.is_some_and(|it| it.next().is_some() || !round.line.is_perfect())
    });
    if is_under_way {
        return context.enter(Place::Stage);
    }
    context.learn(StageLesson::first(solution));
    Ok(())
}
