//! A solution, one jump at a time, to follow on a real board. The solution and the place in it are
//! in the profile, so that they outlive the screen and the app.

use std::cmp::Ordering::{Equal, Greater, Less};

use marble_engine::{Ending, Finish, Goal, Jump, Line, Position, Puzzle};
use serde::{Deserialize, Serialize};

use crate::context::Context;
use crate::lessons::cross_by_blocks;
use crate::profile::Followed;
use crate::rejection::{Rejection, Stop, require};
use crate::screen::{Next, Screen};
use crate::tasks::{FindBestLine, Outcome};
use crate::views::{JumpView, Picture, hole_names};
use crate::wanted::Wanted;
use crate::wording::{Language, say};

pub struct Guide {
    puzzle: Puzzle,
    /// Until the search ends, the profile still has the solution that was followed before.
    is_searching: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GuideAddress {
    pub subject: GuideSubject,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum GuideSubject {
    /// The solution that was followed last.
    Latest,
    /// The English cross, as the lessons solve it.
    Blocks,
    /// The best line that can be found.
    Puzzle(#[cfg_attr(test, ts(type = "string"))] Puzzle),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum GuideIntention {
    GoTo { played: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GuideView {
    pub picture: Picture,
    pub played: usize,
    pub length: usize,
    /// The jump to make now.
    pub next_jump: Option<JumpView>,
    pub block: Vec<&'static str>,
    pub marked: Vec<&'static str>,
    /// What the whole solution achieves.
    pub outcome: String,
    pub title: String,
    pub text: String,
    /// The jump by the names of its holes, for a screen reader.
    pub spoken: String,
}

impl GuideAddress {
    pub fn of(puzzle: Puzzle) -> Self {
        Self { subject: GuideSubject::Puzzle(puzzle) }
    }
}

impl Guide {
    fn take_line(&mut self, finish: Outcome<Finish>, context: &mut Context) -> Outcome {
        let (Finish { line, is_proved }, profile) = (finish?, &mut context.data.profile);
        profile.followed = Some(Followed::new(line, is_proved));
        self.is_searching = false;
        Ok(())
    }
}

impl Screen for Guide {
    type Address = GuideAddress;
    type Intention = GuideIntention;
    type View = GuideView;

    /// Asking again for a solution that is under way finds it where it was left.
    fn open(address: GuideAddress, context: &mut Context) -> Result<Self, Stop> {
        let followed = &mut context.data.profile.followed;
        let under_way = followed.as_ref().filter(|it| !it.is_finished()).map(|it| &it.line);
        Ok(match address.subject {
            GuideSubject::Latest => {
                let latest = followed.as_ref().ok_or(Rejection::Unknown("solution"))?;
                Self { puzzle: latest.line.puzzle(), is_searching: false }
            }
            GuideSubject::Blocks => {
                let line = cross_by_blocks().model();
                let puzzle = line.puzzle();
                if under_way != Some(&line) {
                    *followed = Some(Followed::new(line, true));
                }
                Self { puzzle, is_searching: false }
            }
            GuideSubject::Puzzle(puzzle) => {
                require(puzzle.has_a_jump(), "the puzzle has no jump")?;
                let is_under_way =
                    under_way.is_some_and(|line| line.puzzle() == puzzle && !is_by_blocks(line));
                Self { puzzle, is_searching: !is_under_way }
            }
        })
    }

    fn handle(&mut self, intention: GuideIntention, context: &mut Context) -> Result<Next, Stop> {
        let GuideIntention::GoTo { played } = intention;
        let followed = context.data.profile.followed.as_mut();
        let followed = followed.filter(|it| !self.is_searching && played <= it.line.jumps().len());
        followed.ok_or(Rejection::OutOfTurn("the solution has no such jump"))?.go_to(played);
        Ok(Next::Stay)
    }

    fn tasks(&self, _: &Context) -> Vec<Wanted<Self>> {
        let search = Wanted::new(FindBestLine { puzzle: self.puzzle }, Self::take_line);
        Vec::from_iter(self.is_searching.then_some(search))
    }

    fn view(&self, context: &Context) -> GuideView {
        match &context.profile().followed {
            Some(followed) if !self.is_searching => GuideView::new(followed, context.language()),
            _ => GuideView::searching(self.puzzle, context),
        }
    }
}

impl GuideView {
    fn searching(puzzle: Puzzle, context: &Context) -> Self {
        Self {
            picture: Picture::at_start(puzzle),
            played: 0,
            length: 0,
            next_jump: None,
            block: Vec::new(),
            marked: Vec::new(),
            outcome: String::new(),
            title: String::new(),
            text: context.searching_text(),
            spoken: String::new(),
        }
    }

    fn new(followed: &Followed, language: Language) -> Self {
        let (line, so_far, played) = (&followed.line, followed.so_far(), followed.played());
        let (shape, next) = (line.shape(), line.jumps().get(played).copied());
        let step = cross_by_blocks().step_at(played).filter(|_| is_by_blocks(line));
        let holes = |holes: Option<Position>| hole_names(shape, holes.unwrap_or_default());
        let next_jump = next.map(|jump| JumpView::new(shape, jump));
        let spoken = |it: &JumpView| {
            say!(language, "guide-spoken", from = it.from, over = it.over, to = it.to)
        };
        Self {
            picture: Picture::of(&so_far),
            played,
            length: line.jumps().len(),
            block: holes(step.map(|step| step.block(shape))),
            marked: holes(step.map(|step| step.marked(shape))),
            outcome: outcome_text(followed, language),
            title: progress_text(followed, language),
            text: match (step, next) {
                (Some(step), _) => say!(language, format!("step-{}", step.words)),
                (None, Some(jump)) => jump_text(&so_far, jump, language),
                (None, None) => say!(language, "guide-left", marbles = line.position().count()),
            },
            spoken: next_jump.as_ref().map(spoken).unwrap_or_default(),
            next_jump,
        }
    }
}

fn is_by_blocks(line: &Line) -> bool {
    *line == cross_by_blocks().model()
}

pub(super) fn progress_text(followed: &Followed, language: Language) -> String {
    if followed.is_finished() {
        return say!(language, "guide-finished");
    }
    say!(language, "guide-jump", number = followed.played() + 1, all = followed.line.jumps().len())
}

fn outcome_text(Followed { line, proved, .. }: &Followed, language: Language) -> String {
    match (line.ending(), line.goal()) {
        (Ending::Perfect, Goal::Anywhere) => say!(language, "guide-leaves-one"),
        (Ending::Perfect, Goal::Target(_)) => say!(language, "guide-leaves-target"),
        (Ending::Perfect, Goal::Pattern(_)) => say!(language, "end-pattern"),
        (Ending::OffTarget, _) => say!(language, "guide-leaves-elsewhere"),
        (Ending::Left(left), _) if *proved => say!(language, "guide-leaves-fewest", marbles = left),
        (Ending::Left(left), _) => say!(language, "guide-leaves-found", marbles = left),
        (Ending::Missed, _) => say!(language, "solution-none"),
    }
}

fn jump_text(so_far: &Line, jump: Jump, language: Language) -> String {
    let [(x, y), (to_x, to_y)] = [jump.from, jump.to].map(|hole| so_far.shape().on_paper(hole));
    let way = match (to_y.total_cmp(&y), to_x.total_cmp(&x)) {
        (Less, Less) => "up-left",
        (Less, Equal) => "up",
        (Less, Greater) => "up-right",
        (Equal, Less) => "left",
        (Equal, _) => "right",
        (Greater, Less) => "down-left",
        (Greater, Equal) => "down",
        (Greater, Greater) => "down-right",
    };
    let id = match so_far.jumps().last() {
        None => "guide-first",
        Some(last) if last.to == jump.from => "guide-same-marble",
        Some(_) => "guide-other-marble",
    };
    say!(language, id, way = say!(language, format!("way-{way}")))
}
