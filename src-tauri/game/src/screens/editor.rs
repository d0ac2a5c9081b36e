//! The editor: marbles and a target on any board, with the solver's verdict.

use std::collections::VecDeque;

use marble_engine::{Advice, Board, Goal, Line, Puzzle};
use serde::{Deserialize, Serialize};

use super::guide::GuideAddress;
use crate::context::Context;
use crate::playing::hole_named;
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;
use crate::screen::{Next, Screen};
use crate::tasks::FindVerdict;
use crate::views::{Picture, Verdict};
use crate::wanted::Wanted;
use crate::wording::say;

/// How many changes Undo can take back.
const MOST_UNDONE: usize = 200;

/// The draft itself is in the profile, so that it outlives the screen.
pub struct Editor {
    address: EditorAddress,
    /// The drafts that Undo brings back, the latest last.
    earlier: VecDeque<Puzzle>,
    advice: Option<Advice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorAddress {
    /// Whether the player is copying a real board, to have it solved.
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<bool>", optional))]
    pub is_copying: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum EditorIntention {
    Draft {
        board: String,
        marbles: Vec<String>,
        target: Option<String>,
        /// A stroke over several holes is one change to Undo.
        continues_stroke: bool,
    },
    Undo,
    Play,
    Keep,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorView {
    pub is_copying: bool,
    pub picture: Picture,
    /// None while the search runs, and with fewer than two marbles.
    pub verdict: Option<Verdict>,
    pub text: String,
    pub is_playable: bool,
    pub can_undo: bool,
    pub has_solution: bool,
    /// Where its best line is shown, one jump at a time.
    pub guide: GuideAddress,
}

impl Editor {
    fn remember(&mut self, draft: Puzzle) {
        if self.earlier.len() == MOST_UNDONE {
            self.earlier.pop_front();
        }
        self.earlier.push_back(draft);
    }

    fn show(&mut self, draft: Puzzle, context: &mut Context) {
        context.data.profile.draft = Some(draft);
        (self.advice, context.message) = (None, None);
    }
}

impl Screen for Editor {
    type Address = EditorAddress;
    type Intention = EditorIntention;
    type View = EditorView;

    fn open(address: EditorAddress, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self { address, earlier: VecDeque::new(), advice: None })
    }

    fn handle(&mut self, intention: EditorIntention, context: &mut Context) -> Result<Next, Stop> {
        let draft = context.profile().draft();
        match intention {
            EditorIntention::Draft { board, marbles, target, continues_stroke } => {
                let changed = read_draft(&board, &marbles, target.as_deref())?;
                if changed != draft && !continues_stroke {
                    self.remember(draft);
                }
                self.show(changed, context);
            }
            EditorIntention::Undo => {
                let earlier = self.earlier.pop_back();
                self.show(
                    earlier.ok_or(Rejection::OutOfTurn("there is nothing to undo"))?,
                    context,
                );
            }
            EditorIntention::Play => {
                require(draft.has_a_jump(), "the draft has no jump")?;
                context.begin(Place::Free, Line::new(draft));
                return Ok(Next::Board);
            }
            EditorIntention::Keep => context.keep(draft),
        }
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let draft = context.profile().draft();
        let is_wanted = self.advice.is_none() && draft.start.count() > 1;
        let verdict =
            Wanted::new(FindVerdict { line: Line::new(draft) }, |editor: &mut Self, advice, _| {
                editor.advice = Some(advice?);
                Ok(())
            });
        Vec::from_iter(is_wanted.then_some(verdict))
    }

    fn view(&self, context: &Context) -> EditorView {
        let (language, draft) = (context.language(), context.profile().draft());
        let (marbles, verdict) = (draft.start.count(), self.advice.map(Verdict::of));
        EditorView {
            is_copying: self.address.is_copying,
            picture: Picture::at_start(draft),
            verdict,
            text: match verdict {
                _ if marbles < 2 => say!(language, "draft-empty"),
                Some(it @ (Verdict::Lost | Verdict::Unknown)) if self.address.is_copying => {
                    say!(language, format!("copied-{}", it.name()), marbles = marbles)
                }
                Some(it) => say!(language, format!("draft-{}", it.name()), marbles = marbles),
                None => context.searching_text(),
            },
            is_playable: draft.has_a_jump(),
            can_undo: !self.earlier.is_empty(),
            guide: GuideAddress::of(draft),
            has_solution: self.advice.and_then(Advice::jump).is_some(),
        }
    }
}

fn read_draft(board: &str, marbles: &[String], target: Option<&str>) -> Result<Puzzle, Rejection> {
    let board = Board::named(board).ok_or(Rejection::Unknown("board"))?;
    let hole = |name: &str| hole_named(board, name);
    let start = marbles.iter().map(|name| hole(name)).collect::<Result<_, _>>()?;
    Ok(Puzzle { shape: board.shape(), start, goal: Goal::on(target.map(hole).transpose()?) })
}
