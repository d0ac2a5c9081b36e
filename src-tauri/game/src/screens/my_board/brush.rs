//! What a finger does to the board.

use marble_engine::{Contents, FullBoards, Goal, Hole, Point, Position, Puzzle, Sketch};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Brush {
    Holes,
    /// Fills every hole but the one that is touched.
    EmptyHole,
    Marbles,
    Target,
    Pattern,
}

impl Brush {
    /// The one that the player is likeliest to want on `sketch`.
    pub(super) fn for_sketch(sketch: &Sketch) -> Self {
        match sketch.puzzle() {
            Ok(puzzle) if is_full(puzzle) => Self::EmptyHole,
            Ok(_) => Self::Marbles,
            Err(_) => Self::Holes,
        }
    }

    /// Whether `point` has what this brush puts there. A stroke from such a point takes that away.
    pub(super) fn finds(self, sketch: &Sketch, point: Point) -> bool {
        sketch.at(point).is_some_and(|Contents { has_marble, is_goal }| match self {
            Self::Holes => true,
            Self::EmptyHole => false,
            Self::Marbles => has_marble,
            Self::Target | Self::Pattern => is_goal,
        })
    }

    /// Only some brushes can touch two holes at once.
    pub(super) fn can_be_mirrored(self) -> bool {
        !matches!(self, Self::EmptyHole | Self::Target)
    }

    pub(super) fn paint(self, sketch: &mut Sketch, point: Point, is_adding: bool) {
        if self == Self::Holes {
            let new = sketch.at(point).unwrap_or(Contents { has_marble: true, is_goal: false });
            return sketch.set(point, is_adding.then_some(new));
        }
        let (Ok(mut puzzle), Some(hole)) = (sketch.puzzle(), sketch.hole_at(point)) else { return };
        let painted =
            |holes: Position| if is_adding { holes.with(hole) } else { holes.without(hole) };
        match self {
            Self::EmptyHole => puzzle = with_empty_hole(puzzle, hole),
            Self::Marbles => puzzle.start = painted(puzzle.start),
            Self::Target => puzzle.goal = Goal::on(is_adding.then_some(hole)),
            Self::Pattern | Self::Holes => {
                puzzle.goal = Goal::on(painted(puzzle.goal.holes()).marbles())
            }
        }
        sketch.arrange(puzzle.start, puzzle.goal);
    }
}

/// Whether it has one empty hole at the most.
pub fn is_full(Puzzle { shape, start, .. }: Puzzle) -> bool {
    (shape.full() - start).count() <= 1
}

/// On a named board the target suits the empty hole: the Challenge's, or that hole itself, or none.
fn with_empty_hole(Puzzle { shape, goal, .. }: Puzzle, empty: Hole) -> Puzzle {
    let puzzle = Puzzle::full(&shape, empty, goal);
    let Some(board) = puzzle.board().filter(|_| goal.marbles() == 1) else { return puzzle };
    let challenge = Some(Puzzle::challenge(board)).filter(|it| it.start == puzzle.start);
    let target = Some(empty).filter(|&it| FullBoards::of(board).last_holes(empty).has(it));
    challenge.unwrap_or(Puzzle { goal: Goal::on(target), ..puzzle })
}
