//! What the player does on My board, and the searches that it asks for.

use marble_engine::{
    Advice, Goal, Lattice, Point, Position, Puzzle, ShapeError, Sketch, fullest_start,
};
use serde::{Deserialize, Serialize};

use super::brush::{Brush, is_full};
use super::choices::ChoicesView;
use super::grid::named_points;
use super::state::{MyBoard, Page};
use super::view::SetupView;
use crate::context::Context;
use crate::playing::hole_named;
use crate::profile::{Name, is_pictured};
use crate::rejection::{Rejection, Stop, require};
use crate::round::Place;
use crate::screen::{Next, Screen};
use crate::tasks::{FindEmptyHoles, FindVerdict};
use crate::views::{Message, shape_error_text};
use crate::wanted::Wanted;
use crate::wording::say;

/// How many changes Undo can take back.
const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MyBoardAddress {
    pub page: Page,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum MyBoardIntention {
    /// A stroke over several holes is one change to Undo.
    Touch {
        hole: String,
        continues_stroke: bool,
    },
    Take {
        brush: Brush,
    },
    Mirror {
        is_on: bool,
    },
    /// Takes away all that the brush puts on the board.
    Clear,
    Fill,
    /// Sets out marbles that can meet the goal.
    MakeWinnable,
    NextLattice,
    Grow,
    Undo,
    Play,
    /// With a blank name, the puzzle has none.
    Keep {
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "page", rename_all = "kebab-case")]
pub enum MyBoardView {
    Choices(Box<ChoicesView>),
    Setup(Box<SetupView>),
}

impl Screen for MyBoard {
    type Address = MyBoardAddress;
    type Intention = MyBoardIntention;
    type View = MyBoardView;

    fn open(MyBoardAddress { page }: MyBoardAddress, context: &mut Context) -> Result<Self, Stop> {
        if context.sketches.is_empty() {
            context.set_up(context.profile().my_board.drafts.first().copied());
        }
        let sketch = sketch(context);
        Ok(Self {
            page,
            brush: Brush::for_sketch(sketch),
            is_drawing: !sketch.puzzle().is_ok_and(|it| is_pictured(it) && it.goal.marbles() == 1),
            is_mirrored: false,
            is_adding: true,
            has_changed: false,
            verdict: None,
            empty_holes: None,
        })
    }

    fn handle(&mut self, intention: MyBoardIntention, context: &mut Context) -> Result<Next, Stop> {
        let mut changed = sketch(context).clone();
        let puzzle = changed.puzzle().map_err(|_| Rejection::OutOfTurn("the board has no hole"));
        let mut is_new_change = true;
        match intention {
            MyBoardIntention::Touch { hole, continues_stroke } => {
                let point = self.point_named(&hole, &changed)?;
                if !continues_stroke {
                    (self.is_adding, self.has_changed) =
                        (!self.brush.finds(&changed, point), false);
                }
                self.paint(&mut changed, point);
                is_new_change = !self.has_changed;
            }
            MyBoardIntention::Take { brush } => {
                require(brush == Brush::Holes || puzzle.is_ok(), "the board has no hole")?;
                self.is_drawing |= !matches!(brush, Brush::EmptyHole | Brush::Marbles);
                self.brush = brush;
            }
            MyBoardIntention::Mirror { is_on } => self.is_mirrored = is_on,
            MyBoardIntention::Clear => match self.brush {
                Brush::Holes => changed.remove_holes(),
                Brush::Target | Brush::Pattern => changed.arrange(puzzle?.start, Goal::Anywhere),
                Brush::EmptyHole | Brush::Marbles => {
                    changed.arrange(Position::default(), puzzle?.goal);
                    self.brush = Brush::Marbles;
                }
            },
            MyBoardIntention::Fill => puzzle.map(|it| changed.arrange(it.shape.full(), it.goal))?,
            MyBoardIntention::MakeWinnable => {
                let Puzzle { shape, goal, .. } = puzzle?;
                let start = fullest_start(&shape, goal);
                if start.count() <= goal.marbles() {
                    context.message =
                        Some(Message::error(say!(context.language(), "draft-no-jump")));
                    return Ok(Next::Stay);
                }
                changed.arrange(start, goal);
                self.brush = Brush::Marbles;
            }
            MyBoardIntention::NextLattice => {
                changed.change_lattice(next_lattice(changed.lattice()))
            }
            MyBoardIntention::Grow => changed.grow(),
            MyBoardIntention::Undo => return self.undo(context),
            MyBoardIntention::Play => {
                context.play_own(playable(puzzle?)?);
                return Ok(Next::Board);
            }
            MyBoardIntention::Keep { name } => {
                let puzzle = playable(puzzle?)?;
                if let Some(name) = context.read_name(&name) {
                    context.message = Some(keep(puzzle, name, context));
                }
                return Ok(Next::Stay);
            }
        }
        self.change_to(changed, is_new_change, context);
        Ok(Next::Stay)
    }

    fn tasks(&self, context: &Context) -> Vec<Wanted<Self>> {
        let Some(puzzle) = sketch(context).puzzle().ok().filter(|_| self.page == Page::Setup)
        else {
            return Vec::new();
        };
        let verdict = Wanted::new(FindVerdict { puzzle }, move |screen: &mut Self, advice, _| {
            screen.verdict = Some((puzzle, advice?));
            Ok(())
        });
        let search = FindEmptyHoles { puzzle: Puzzle::anywhere(puzzle.shape, puzzle.shape.full()) };
        let empty_holes = Wanted::new(search, move |screen: &mut Self, holes, _| {
            screen.empty_holes = Some((puzzle.shape, holes?));
            Ok(())
        });
        let advice = self.advice(puzzle);
        let par = context.prepared.par_task(puzzle).map(|search| {
            Wanted::new(search, move |_, par, context| {
                par.map(|par| context.take_par(Place::Kept(puzzle), puzzle, par))
            })
        });
        let tasks = [
            (advice.is_none() && puzzle.has_a_jump()).then_some(verdict),
            (self.winning_empty_holes(puzzle).is_none() && is_full(puzzle)).then_some(empty_holes),
            par.filter(|_| matches!(advice, Some(Advice::Target { .. }))),
        ];
        tasks.into_iter().flatten().collect()
    }

    fn view(&self, context: &Context) -> MyBoardView {
        match self.page {
            Page::Choices => MyBoardView::Choices(ChoicesView::new(context).into()),
            Page::Setup => {
                MyBoardView::Setup(SetupView::new(self, sketch(context), context).into())
            }
        }
    }
}

impl MyBoard {
    /// The brush for holes shows the whole grid, which has names of its own.
    fn point_named(&self, name: &str, sketch: &Sketch) -> Result<Point, Rejection> {
        let point = match sketch.puzzle() {
            Ok(it) if self.brush != Brush::Holes => sketch.point_of(hole_named(&it.shape, name)?),
            _ => named_points(sketch).into_iter().find(|it| it.0 == name).map(|it| it.1),
        };
        point.ok_or(Rejection::Unknown("hole"))
    }

    fn paint(&self, sketch: &mut Sketch, point: Point) {
        self.brush.paint(sketch, point, self.is_adding);
        if self.is_mirrored && self.brush.can_be_mirrored() {
            self.brush.paint(sketch, sketch.mirror_image(point), self.is_adding);
        }
    }

    /// A sketch that is past the limits of a shape is refused.
    fn change_to(&mut self, changed: Sketch, is_new_change: bool, context: &mut Context) {
        let error = changed.puzzle().err().filter(|&error| error != ShapeError::NoHole);
        context.message = error.map(|it| Message::error(shape_error_text(it, context.language())));
        if error.is_some() || changed == *sketch(context) {
            return;
        }
        let before = sketch(context).puzzle().ok();
        if !is_new_change {
            context.sketches.pop();
        } else if context.sketches.len() > MOST_UNDONE {
            context.sketches.remove(0);
        }
        context.sketches.push(changed);
        self.has_changed = true;
        save_draft(before, context);
    }

    fn undo(&mut self, context: &mut Context) -> Result<Next, Stop> {
        require(context.sketches.len() > 1, "there is nothing to undo")?;
        let before = context.sketches.pop().and_then(|it| it.puzzle().ok());
        save_draft(before, context);
        if sketch(context).puzzle().is_err() {
            self.brush = Brush::Holes;
        }
        (self.has_changed, context.message) = (false, None);
        Ok(Next::Stay)
    }
}

fn sketch(context: &Context) -> &Sketch {
    context.sketches.last().expect("the screen opens with a sketch")
}

/// The sketch's puzzle takes the place of what it was `before`. A board that was cleared away stays.
fn save_draft(before: Option<Puzzle>, context: &mut Context) {
    let Ok(puzzle) = sketch(context).puzzle() else { return };
    let drafts = &mut context.data.profile.my_board.drafts;
    match drafts.first_mut() {
        Some(first) if Some(*first) == before => *first = puzzle,
        _ => context.data.profile.begin_draft(puzzle),
    }
}

fn playable(puzzle: Puzzle) -> Result<Puzzle, Rejection> {
    require(puzzle.has_a_jump(), "the puzzle has no jump").map(|()| puzzle)
}

fn next_lattice(lattice: Lattice) -> Lattice {
    match lattice {
        Lattice::Square => Lattice::Triangular,
        Lattice::Triangular => Lattice::Diagonal,
        Lattice::Diagonal => Lattice::Square,
    }
}

/// Under the name of the puzzle that it was edited from, it takes that one's place.
fn keep(puzzle: Puzzle, name: Option<Name>, context: &mut Context) -> Message {
    let (language, id, profile) = (context.language(), context.new_id(), &mut context.data.profile);
    let has_the_name =
        |&it: &Puzzle| it != puzzle && name.is_some() && profile.name_of(it) == name.as_ref();
    if let Some(replaced) = context.sketched_from.filter(has_the_name) {
        profile.discard(replaced, id);
    }
    profile.keep_all(&[puzzle]);
    profile.set_name(puzzle, name);
    context.sketched_from = Some(puzzle);
    Message::done(say!(language, "kept"))
}
