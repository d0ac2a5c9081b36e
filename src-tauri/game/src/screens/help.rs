//! The help: short sections of text, some with diagrams. Its words are in `help.ftl`.

use std::collections::BTreeMap;

use marble_engine::{Board, Colouring, Goal, Line, Puzzle};
use serde::Serialize;

use super::solution::SolutionAddress;
use crate::context::Context;
use crate::rejection::Stop;
use crate::round::Category;
use crate::screen::{Empty, Never, Next, Screen};
use crate::views::{Picture, hole_names, letters};
use crate::wording::{Language, say};

const SECTIONS: [(&str, &[Diagram]); 14] = [
    (
        "rules",
        &[
            Diagram { jumps: "b4-d4", ..english("jump", "b4 c4") },
            Diagram { jumps: "b3-d3-f3-f5", ..english("chain", "b3 c3 e3 f4") },
        ],
    ),
    ("controls", &[]),
    ("marks", &[Diagram { in_hand: Some("d5"), ..english("marks", "c3 c5 d5 e5 d6") }]),
    ("levels", &[]),
    ("puzzles", &[]),
    ("results", &[]),
    ("hints", &[]),
    ("statistics", &[]),
    ("learning", &[]),
    ("tips", &[]),
    ("blocks", &[Diagram { jumps: "b3-d3 c5-c3 d3-b3", ..english("three", "b3 c3 c4 c5") }]),
    ("classes", &[Diagram { board: "french", has_letters: true, ..english("classes", "") }]),
    ("history", &[]),
    ("questions", &[]),
];

struct Diagram {
    id: &'static str,
    board: &'static str,
    /// With none, the whole board but its centre.
    marbles: &'static str,
    jumps: &'static str,
    in_hand: Option<&'static str>,
    has_letters: bool,
}

const fn english(id: &'static str, marbles: &'static str) -> Diagram {
    Diagram { id, board: "english", marbles, jumps: "", in_hand: None, has_letters: false }
}

pub struct Help;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HelpView {
    pub sections: Vec<Section>,
    pub bergholts_solution: SolutionAddress,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Section {
    pub id: &'static str,
    pub title: String,
    pub paragraphs: Vec<String>,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    pub caption: String,
    pub start: Picture,
    /// The position after each jump.
    pub frames: Vec<Picture>,
    pub in_hand: Option<&'static str>,
    pub reachable: Vec<&'static str>,
    /// By hole, its diagonal's letter.
    pub letters: BTreeMap<&'static str, char>,
}

impl Screen for Help {
    type Address = Empty;
    type Intention = Never;
    type View = HelpView;

    fn open(_: Empty, _: &mut Context) -> Result<Self, Stop> {
        Ok(Self)
    }

    fn handle(&mut self, never: Never, _: &mut Context) -> Result<Next, Stop> {
        match never {}
    }

    fn view(&self, context: &Context) -> HelpView {
        let language = context.language();
        let section = |(id, diagrams): (&'static str, &[Diagram])| Section {
            id,
            title: say!(language, format!("help-{id}")),
            paragraphs: say!(language, format!("help-{id}-text"))
                .lines()
                .map(str::to_owned)
                .collect(),
            figures: diagrams.iter().map(|diagram| diagram.figure(language)).collect(),
        };
        let bergholts_solution =
            SolutionAddress::Best(Puzzle::challenge(Category::default().board));
        HelpView { sections: SECTIONS.map(section).into(), bergholts_solution }
    }
}

impl Diagram {
    fn figure(&self, language: Language) -> Figure {
        let line = self.line().expect("a diagram that the rules allow");
        let board = line.shape();
        let jumps =
            line.legal_jumps().filter(|jump| Some(board.hole_name(jump.from)) == self.in_hand);
        let colouring = Colouring::ruling_out_one_marble(board, line.position());
        Figure {
            caption: say!(language, format!("diagram-{}", self.id)),
            start: Picture::at_start(line.puzzle()),
            frames: Picture::sequel(&line, 0),
            in_hand: self.in_hand,
            reachable: hole_names(board, jumps.map(|jump| jump.to).collect()),
            letters: colouring
                .filter(|_| self.has_letters)
                .map(|it| letters(board, &it))
                .unwrap_or_default(),
        }
    }

    fn line(&self) -> Option<Line> {
        let board = Board::named(self.board)?;
        let centre = board.hole("d4")?;
        let start = match self.marbles {
            "" => board.full().without(centre),
            marbles => board.read_position(marbles).ok()?,
        };
        let goal = Goal::on(self.in_hand.map(|_| centre));
        Line::read(Puzzle { shape: board.shape(), start, goal }, self.jumps).ok()
    }
}
