//! What a lesson is, and how a pupil's jumps are judged.

use marble_engine::{DrillKind, Goal, Hole, Jump, Line, Position, Proof, Puzzle};

#[derive(Clone)]
pub struct Lesson {
    pub id: &'static str,
    /// The lesson's own jumps, from its start to its end.
    pub(super) model: Line,
    pub(super) guidance: Guidance,
    pub(super) demand: Demand,
    pub(super) steps: Vec<Step>,
}

/// A few jumps. Any others that lead to the same position will do.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The message that explains it.
    pub words: &'static str,
    /// The message that names it as a stage of a solution, if one does.
    pub name: Option<&'static str>,
    pub jumps: usize,
    /// The holes to outline.
    pub block: Position,
    /// The hole that its words call "marked", if they do.
    pub(super) marked: Position,
}

/// Which jumps an arrow shows unasked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guidance {
    EveryJump,
    FirstJump,
    None,
}

/// What it asks for, besides the position at the end of each step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Demand {
    Nothing,
    OneMove,
    /// It stops short of the end, and every other jump loses.
    WinningJump,
}

/// How a pupil's line stands.
pub enum LessonState {
    Going {
        step: Step,
        next: Jump,
        is_shown: bool,
    },
    /// The last jump was wrong.
    Wrong {
        step: Step,
        wrong_jump: WrongJump,
    },
    Done,
}

#[derive(Clone, Copy)]
pub enum WrongJump {
    OtherMarble,
    ChainEnds,
    Stranded(Hole),
    AwayFromBlock,
    BlockSpoilt,
    TargetLost,
    Loses,
    OffThePath,
}

impl Lesson {
    /// A drill is a lesson of one step, with no arrows.
    pub fn drill(kind: DrillKind, puzzle: Puzzle) -> Self {
        let (mut model, end) = (Line::new(puzzle), puzzle.goal.holes());
        let (demand, block) = match kind {
            DrillKind::WinningJump => (Demand::WinningJump, Position::default()),
            DrillKind::ClearBlock => (Demand::Nothing, puzzle.start - end),
            DrillKind::OneMove => (Demand::OneMove, Position::default()),
        };
        while let Some(jump) = model.way_to(end, demand == Demand::OneMove) {
            model = model.then(&[jump]);
        }
        let step =
            Step { words: kind.name(), jumps: model.jumps().len(), block, ..Step::default() };
        Self { id: kind.name(), model, guidance: Guidance::None, demand, steps: vec![step] }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.model.puzzle()
    }

    pub fn judge(&self, line: &Line) -> LessonState {
        let played = line.jumps().len();
        if let Some((step, model)) = played.checked_sub(1).and_then(|last| self.step_of(last))
            && let Some(wrong_jump) = self.wrong_jump(line, step, model.position())
        {
            return LessonState::Wrong { step, wrong_jump };
        }
        let Some((step, model)) = self.step_of(played) else { return LessonState::Done };
        let own_way = || line.way_to(model.position(), self.is_one_move());
        let next = (!self.is_on_model(line)).then(own_way).flatten();
        let is_shown = match self.guidance {
            Guidance::EveryJump => true,
            Guidance::FirstJump => played == 0,
            Guidance::None => false,
        };
        LessonState::Going { step, next: next.unwrap_or(model.jumps()[played]), is_shown }
    }

    fn is_one_move(&self) -> bool {
        self.demand == Demand::OneMove
    }

    fn is_on_model(&self, line: &Line) -> bool {
        self.model.up_to(line.jumps().len()).position() == line.position()
    }

    /// The step that has the jump numbered `jump` from 0, and the model line to that step's end.
    fn step_of(&self, jump: usize) -> Option<(Step, Line)> {
        let index = Step::holding(&self.steps, jump)?;
        Some((self.steps[index], self.model.up_to(Step::jumps_in(&self.steps[..=index]))))
    }

    fn wrong_jump(
        &self,
        line: &Line,
        Step { block, .. }: Step,
        goal: Position,
    ) -> Option<WrongJump> {
        let (shape, position, last) = (line.shape(), line.position(), line.jumps().last()?);
        if self.is_one_move() && line.moves().count() > 1 {
            return Some(WrongJump::OtherMarble);
        }
        if self.is_on_model(line) || line.can_reach(goal, self.is_one_move()) {
            return None;
        }
        let touches_block = [last.from, last.over, last.to].into_iter().any(|it| block.has(it));
        let leaves_one = self.model.position().count() == 1 || self.demand == Demand::WinningJump;
        Some(match Proof::find(shape, position, Goal::Anywhere).filter(|_| leaves_one) {
            Some(Proof::Stranded(hole)) => WrongJump::Stranded(hole),
            _ if self.is_one_move() => WrongJump::ChainEnds,
            _ if self.demand == Demand::WinningJump => WrongJump::Loses,
            _ if touches_block => WrongJump::BlockSpoilt,
            _ if block.count() > 0 => WrongJump::AwayFromBlock,
            _ if goal.count() == 1 => WrongJump::TargetLost,
            _ => WrongJump::OffThePath,
        })
    }
}

impl LessonState {
    /// The holes that the sentence under the board points at.
    pub fn marked(&self) -> Position {
        match *self {
            Self::Wrong { wrong_jump: WrongJump::Stranded(hole), .. } => {
                Position::default().with(hole)
            }
            Self::Going { step, .. } => step.marked,
            Self::Wrong { .. } | Self::Done => Position::default(),
        }
    }
}

impl Step {
    pub fn jumps_in(steps: &[Self]) -> usize {
        steps.iter().map(|step| step.jumps).sum()
    }

    /// Which of `steps` has the jump numbered `jump` from 0.
    pub fn holding(steps: &[Self], jump: usize) -> Option<usize> {
        (0..steps.len()).find(|&index| jump < Self::jumps_in(&steps[..=index]))
    }
}
