//! A board's holes, their names and the jumps between them, worked out from its design.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use crate::boards::{DESIGNS, Design};
use crate::lattice::Point;
use crate::level::Band;
use crate::solver::Tables;
use crate::{Hole, Jump, Lattice, Level, Line, Par, Position, Puzzle, Symmetry};

static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| DESIGNS.iter().map(Board::build).collect());

pub struct Board {
    design: &'static Design,
    points: Vec<Point>,
    names: Vec<String>,
    by_name: FxHashMap<String, Hole>,
    start: Position,
    target: Hole,
    jumps: Vec<Jump>,
    symmetries: Vec<Symmetry>,
    tables: OnceLock<Tables>,
}

impl Board {
    pub fn all() -> &'static [Self] {
        &BOARDS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.name() == name)
    }

    pub fn name(&self) -> &'static str {
        self.design.name
    }

    pub fn lattice(&self) -> Lattice {
        self.design.lattice
    }

    pub fn holes(&self) -> impl ExactSizeIterator<Item = Hole> + use<> {
        (0..self.points.len() as u8).map(Hole)
    }

    /// The hole with a name such as `d4`.
    pub fn hole(&self, name: &str) -> Option<Hole> {
        self.by_name.get(name).copied()
    }

    pub fn hole_name(&self, hole: Hole) -> &str {
        &self.names[hole.index()]
    }

    /// Where to draw a hole, with neighbours one unit apart.
    pub fn on_paper(&self, hole: Hole) -> (f32, f32) {
        self.lattice().on_paper(self.point(hole))
    }

    /// Every jump that the board's lines allow, whatever the position.
    pub fn jumps(&self) -> &[Jump] {
        &self.jumps
    }

    /// The rotations and reflections that keep the board, the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// The one position that stands for all of `position`'s rotations and reflections.
    pub fn canonical(&self, position: Position) -> Position {
        let images = self.symmetries.iter().map(|symmetry| symmetry.position(position));
        images.min().unwrap_or(position)
    }

    /// A marble in every hole.
    pub fn full(&self) -> Position {
        self.holes().collect()
    }

    pub(crate) fn start(&self) -> Position {
        self.start
    }

    /// Where the last marble should end at a level, if it matters.
    pub fn target(&self, level: Level) -> Option<Hole> {
        (level == Level::Challenge || self.design.deals_have_target).then_some(self.target)
    }

    /// The stored solution of the Challenge.
    pub(crate) fn par(&'static self) -> Option<Par> {
        let line = Line::read(Puzzle::challenge(self), self.design.solution).ok()?;
        Some(Par { line, claim: self.design.claim })
    }

    pub(crate) fn band(&self, level: Level) -> Option<&'static Band> {
        match level {
            Level::Easy => Some(&self.design.easy),
            Level::Standard => Some(&self.design.standard),
            Level::Challenge => None,
        }
    }

    pub(crate) fn book(&self) -> &'static [u8] {
        self.design.book
    }

    pub(crate) fn tables(&'static self) -> &'static Tables {
        self.tables.get_or_init(|| Tables::new(self))
    }

    pub(crate) fn point(&self, hole: Hole) -> Point {
        self.points[hole.index()]
    }

    pub(crate) fn hole_at(&self, point: Point) -> Option<Hole> {
        self.points.binary_search(&point).ok().map(|index| Hole(index as u8))
    }

    fn build(design: &'static Design) -> Self {
        let (mut points, mut names, mut start) = (Vec::new(), Vec::new(), Position::default());
        for (row, text) in (0..).zip(design.diagram) {
            let marks = (0..).zip(text.chars()).filter(|&(_, mark)| mark != ' ');
            for (place, (character, mark)) in (0..).zip(marks) {
                let point = design.lattice.point_at(row, character);
                let letter = match design.lattice {
                    Lattice::Square => point.column as u8,
                    Lattice::Triangular => place,
                };
                if mark == 'o' {
                    start = start.with(Hole(points.len() as u8));
                }
                points.push(point);
                names.push(format!("{}{}", char::from(b'a' + letter), row + 1));
            }
        }
        let by_name: FxHashMap<_, _> = names.iter().cloned().zip((0..).map(Hole)).collect();
        let target = by_name[design.target];
        let symmetries = Symmetry::all_of(design.lattice, &points);
        let (jumps, tables) = Default::default();
        let mut board =
            Self { design, points, names, by_name, start, target, jumps, symmetries, tables };
        board.jumps = board.holes().flat_map(|from| board.jumps_from(from)).collect();
        board
    }

    fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> {
        self.lattice().steps().filter_map(move |step| {
            let over = self.hole_at(self.point(from) + step)?;
            let to = self.hole_at(self.point(from) + step * 2)?;
            Some(Jump { from, over, to })
        })
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Board {}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
