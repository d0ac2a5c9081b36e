//! The editor: marbles and a target on any board, with the solver's verdict.

use marble_engine::{Advice, Board, Line, Puzzle};
use serde::{Deserialize, Serialize};

use super::keeping::keep;
use super::screen::{Empty, Next, Screen};
use super::source::Source;
use crate::context::Context;
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;
use crate::tasks::{Answer, Task};
use crate::views::{Picture, Verdict};
use crate::wording::say;

/// The draft itself is in the profile, so that it outlives the screen.
pub struct Editor {
    advice: Option<Advice>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum EditorIntention {
    Draft { board: String, marbles: Vec<String>, target: Option<String> },
    Play,
    Keep,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub picture: Picture,
    /// None while the search runs, and with fewer than two marbles.
    pub verdict: Option<Verdict>,
    pub text: String,
    pub is_playable: bool,
    pub has_solution: bool,
    pub solution_counts_as_help: bool,
}

impl Screen for Editor {
    type Address = Empty;
    type Intention = EditorIntention;
    type View = EditorView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self { advice: None })
    }

    fn handle(&mut self, intention: EditorIntention, context: &mut Context) -> Result<Next, Stop> {
        let draft = context.profile().draft();
        match intention {
            EditorIntention::Draft { board, marbles, target } => {
                context.data.profile.draft = Some(read_draft(&board, &marbles, target.as_deref())?);
                (self.advice, context.message) = (None, None);
            }
            EditorIntention::Play => {
                require(draft.has_a_jump(), "the draft has no jump")?;
                context.begin(Place::Free, Line::new(draft));
                return Ok(Next::Board);
            }
            EditorIntention::Keep => keep(draft, context),
        }
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Task> {
        let draft = context.profile().draft();
        let is_wanted = self.advice.is_none() && draft.start.count() > 1;
        is_wanted.then(|| Task::Verdict { line: Line::new(draft) }).into_iter().collect()
    }

    fn take_answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Advice(advice) = answer {
            self.advice = Some(advice);
        }
    }

    fn view(&self, context: &Context) -> EditorView {
        let (language, draft) = (context.language(), context.profile().draft());
        let (marbles, verdict) = (draft.start.count(), self.advice.map(Verdict::of));
        EditorView {
            picture: Picture::at_start(draft),
            verdict,
            text: match verdict {
                _ if marbles < 2 => say!(language, "draft-empty"),
                Some(it) => say!(language, format!("draft-{}", it.name()), marbles = marbles),
                None => say!(language, "searching"),
            },
            is_playable: draft.has_a_jump(),
            has_solution: self.advice.and_then(Advice::jump).is_some(),
            solution_counts_as_help: Source::Draft.will_count_as_help(draft, context),
        }
    }
}

fn read_draft(board: &str, marbles: &[String], target: Option<&str>) -> Result<Puzzle, Rejection> {
    let board = Board::named(board).ok_or(Rejection::Unknown("board"))?;
    let hole = |name: &str| board.hole(name).ok_or(Rejection::Unknown("hole"));
    let start = marbles.iter().map(|name| hole(name)).collect::<Result<_, _>>()?;
    Ok(Puzzle { board, start, target: target.map(hole).transpose()? })
}
