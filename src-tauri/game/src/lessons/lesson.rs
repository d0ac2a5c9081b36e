//! What a lesson is, and how a pupil's jumps are judged.

use marble_engine::{Board, Goal, Hole, Jump, Line, Position, Proof, Puzzle, Shape};

pub struct Lesson {
    pub id: &'static str,
    pub(super) board: &'static str,
    /// With none, the board's Challenge.
    pub(super) marbles_and_target: Option<(&'static str, &'static str)>,
    pub(super) guidance: Guidance,
    pub(super) steps: &'static [Step],
}

/// A few jumps. Any others that lead to the same position will do.
pub struct Step {
    /// The message that explains it.
    pub words: &'static str,
    pub(super) jumps: &'static str,
    /// The holes to outline.
    pub(super) block: &'static str,
    /// The hole that its words call "marked", if they do.
    pub(super) marked: &'static str,
}

/// Which jumps an arrow shows unasked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guidance {
    EveryJump,
    /// And one marble must make them all.
    EveryJumpOfOneMove,
    FirstJump,
    None,
}

/// How a pupil's line stands.
pub enum LessonState {
    Going {
        step: &'static Step,
        next: Jump,
        is_shown: bool,
    },
    /// The last jump was wrong.
    Wrong {
        step: &'static Step,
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
    OffThePath,
}

impl Lesson {
    pub fn puzzle(&self) -> Puzzle {
        let board = Board::named(self.board).expect("a lesson's board");
        let Some((marbles, target)) = self.marbles_and_target else {
            return Puzzle::challenge(board);
        };
        let start = board.read_position(marbles).expect("a lesson's marbles");
        Puzzle { shape: board.shape(), start, goal: Goal::on(board.hole(target)) }
    }

    /// The lesson's own jumps, from its start to its end.
    pub fn model(&self) -> Line {
        let jumps: Vec<_> = self.steps.iter().map(|step| step.jumps).collect();
        Line::read(self.puzzle(), &jumps.join(" ")).expect("a lesson's jumps")
    }

    /// The step that is under way once so many jumps are played.
    pub fn step_at(&self, played: usize) -> Option<&'static Step> {
        self.step_of(played).map(|(step, _)| step)
    }

    pub fn judge(&self, line: &Line) -> LessonState {
        let played = line.jumps().len();
        if let Some((step, model)) = played.checked_sub(1).and_then(|last| self.step_of(last))
            && let Some(wrong_jump) = self.wrong_jump(line, step, model.position())
        {
            return LessonState::Wrong { step, wrong_jump };
        }
        let Some((step, model)) = self.step_of(played) else { return LessonState::Done };
        let is_on_model = model.up_to(played).position() == line.position();
        let own_way = || line.way_to(model.position(), self.is_one_move()).filter(|_| !is_on_model);
        let is_shown = match self.guidance {
            Guidance::EveryJump | Guidance::EveryJumpOfOneMove => true,
            Guidance::FirstJump => played == 0,
            Guidance::None => false,
        };
        LessonState::Going { step, next: own_way().unwrap_or(model.jumps()[played]), is_shown }
    }

    fn is_one_move(&self) -> bool {
        self.guidance == Guidance::EveryJumpOfOneMove
    }

    /// The step that has the jump numbered `jump` from 0, and the model line to that step's end.
    fn step_of(&self, jump: usize) -> Option<(&'static Step, Line)> {
        let mut jumps = String::new();
        self.steps.iter().find_map(|step| {
            jumps = format!("{jumps} {}", step.jumps);
            let model = Line::read(self.puzzle(), &jumps).expect("a lesson's jumps");
            (jump < model.jumps().len()).then_some((step, model))
        })
    }

    fn wrong_jump(&self, line: &Line, step: &Step, goal: Position) -> Option<WrongJump> {
        let (shape, position, last) = (line.shape(), line.position(), line.jumps().last()?);
        if self.is_one_move() && line.moves().count() > 1 {
            return Some(WrongJump::OtherMarble);
        }
        if position == goal || line.way_to(goal, self.is_one_move()).is_some() {
            return None;
        }
        let block = step.block(shape);
        let touches_block = [last.from, last.over, last.to].into_iter().any(|it| block.has(it));
        Some(match Proof::find(shape, position, Goal::Anywhere) {
            Some(Proof::Stranded(hole)) => WrongJump::Stranded(hole),
            _ if self.is_one_move() => WrongJump::ChainEnds,
            _ if touches_block => WrongJump::BlockSpoilt,
            _ if block.count() > 0 => WrongJump::AwayFromBlock,
            _ if goal.count() == 1 => WrongJump::TargetLost,
            _ => WrongJump::OffThePath,
        })
    }
}

impl LessonState {
    /// The holes that the sentence under the board points at.
    pub fn marked(&self, shape: &Shape) -> Position {
        match *self {
            Self::Wrong { wrong_jump: WrongJump::Stranded(hole), .. } => {
                Position::default().with(hole)
            }
            Self::Going { step, .. } => step.marked(shape),
            Self::Wrong { .. } | Self::Done => Position::default(),
        }
    }
}

impl Step {
    pub fn marked(&self, shape: &Shape) -> Position {
        shape.read_position(self.marked).expect("a lesson's marked hole")
    }

    pub fn block(&self, shape: &Shape) -> Position {
        shape.read_position(self.block).expect("a lesson's block")
    }
}
