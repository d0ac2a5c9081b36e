//! Learning any solution: each of its stages with arrows and then without, and at last the whole.

use marble_engine::{Goal, Line, Position, Puzzle};
use serde::{Deserialize, Serialize};

use super::course::EASY_SOLUTIONS;
use super::lesson::{Demand, Guidance, Lesson, Step};

/// A stage ends with the first move that gives it so many jumps.
const USUAL_JUMPS: usize = 4;
/// Or here, within a move: more are hard to remember, and slow to judge.
const MOST_JUMPS: usize = 6;

/// One of the lessons that teach a solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageLesson {
    pub solution: Line,
    /// From 0. Each stage has two.
    number: u8,
}

impl StageLesson {
    pub fn first(solution: Line) -> Self {
        Self { solution, number: 0 }
    }

    pub fn next(&self) -> Option<Self> {
        let stages = stages_of(&self.solution).len();
        // The only stage is the whole solution too.
        let last = 2 * stages - usize::from(stages == 1);
        (usize::from(self.number) < last).then(|| Self { number: self.number + 1, ..self.clone() })
    }

    /// Which stage it is about, unless it is about them all.
    pub fn stage(&self) -> Option<usize> {
        Some(usize::from(self.number / 2)).filter(|&it| it < stages_of(&self.solution).len())
    }

    pub fn has_arrows(&self) -> bool {
        self.stage().is_some() && self.number.is_multiple_of(2)
    }

    /// The solution, as far as where this lesson starts.
    pub fn before(&self) -> Line {
        let earlier = &stages_of(&self.solution)[..self.stage().unwrap_or(0)];
        self.solution.up_to(Step::jumps_in(earlier))
    }

    /// Its goal is the position in which its jumps end.
    pub fn lesson(&self) -> Lesson {
        let (all, before) = (stages_of(&self.solution), self.before());
        let stages = self.stage().map_or(&all[..], |stage| &all[stage..=stage]);
        let jumps = &self.solution.jumps()[before.jumps().len()..][..Step::jumps_in(stages)];
        let goal = Goal::on(before.then(jumps).position().marbles());
        let puzzle = Puzzle { start: before.position(), goal, ..before.puzzle() };
        let (words, guidance) = match self.stage() {
            Some(_) if self.has_arrows() => ("with-arrows", Guidance::EveryJump),
            Some(_) if all.len() > 1 => ("from-memory", Guidance::None),
            _ => ("whole-solution", Guidance::None),
        };
        let step = |&stage: &Step| Step { words, marked: Position::default(), ..stage };
        let model = Line::new(puzzle).then(jumps);
        Lesson {
            id: words,
            model,
            guidance,
            demand: Demand::Nothing,
            steps: stages.iter().map(step).collect(),
        }
    }
}

/// A solution of `puzzle` that is easy to remember, if the game has one.
pub fn easy_solution(puzzle: Puzzle) -> Option<Line> {
    EASY_SOLUTIONS.iter().find(|it| it.puzzle() == puzzle).map(|it| it.model.clone())
}

pub fn stages_of(solution: &Line) -> Vec<Step> {
    if let Some(easy) = EASY_SOLUTIONS.iter().find(|it| it.model == *solution) {
        return easy.steps.clone();
    }
    let mut stages: Vec<Step> = Vec::new();
    for jumps in solution.moves().flat_map(|it| it.chunks(MOST_JUMPS)).map(<[_]>::len) {
        match stages.last_mut() {
            Some(last) if last.jumps < USUAL_JUMPS && last.jumps + jumps <= MOST_JUMPS => {
                last.jumps += jumps;
            }
            _ => stages.push(Step { jumps, ..Step::default() }),
        }
    }
    stages
}
