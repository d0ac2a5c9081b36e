//! A board's holes, their names and the jumps between them, worked out from its design.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::jump::{Jump, Refusal};
use super::level::Level;
use super::position::{Hole, Position};
use super::symmetry::Symmetry;
use crate::board_data::{Band, DESIGNS, Design, Lattice, Point};

static BOARDS: LazyLock<Vec<Board>> =
    LazyLock::new(|| (0..DESIGNS.len()).map(Board::build).collect());

pub struct Board {
    index: usize,
    design: &'static Design,
    points: Vec<Point>,
    names: Vec<String>,
    by_name: FxHashMap<String, Hole>,
    start: Position,
    target: Hole,
    jumps: Vec<Jump>,
    symmetries: Vec<Symmetry>,
}

impl Board {
    pub fn all() -> &'static [Self] {
        &BOARDS
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        BOARDS.iter().find(|board| board.name() == name)
    }

    /// Its place in [`Self::all`].
    pub(crate) fn index(&self) -> usize {
        self.index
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

    pub fn legal_jumps(&self, position: Position) -> impl Iterator<Item = Jump> {
        self.jumps().iter().copied().filter(move |jump| jump.is_legal(position))
    }

    /// The jump from `from` to `to`, or the reason that there is none.
    pub fn check(&self, position: Position, from: Hole, to: Hole) -> Result<Jump, Refusal> {
        if !position.has(from) {
            return Err(Refusal::NoMarble);
        }
        if position.has(to) {
            return Err(Refusal::Occupied);
        }
        let origin = self.point(from);
        let way = self.point(to) - origin;
        let distance = way.row.abs().max(way.column.abs());
        let Some(step) = self.lattice().steps().find(|&step| step * distance == way) else {
            let diagonal = self.lattice() == Lattice::Square && way.row.abs() == way.column.abs();
            return Err(if diagonal { Refusal::Diagonal } else { Refusal::NotInLine });
        };
        let mut marbles_between = (1..distance)
            .filter_map(|steps| self.hole_at(origin + step * steps))
            .filter(|&hole| position.has(hole));
        match distance {
            1 => Err(Refusal::TooShort),
            2 => {
                let over = marbles_between.next().ok_or(Refusal::NothingToJump)?;
                Ok(Jump { from, over, to })
            }
            _ => Err(Refusal::TooFar { over_two_marbles: marbles_between.count() >= 2 }),
        }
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

    pub(crate) fn band(&self, level: Level) -> Option<&'static Band> {
        match level {
            Level::Easy => Some(&self.design.easy),
            Level::Standard => Some(&self.design.standard),
            Level::Challenge => None,
        }
    }

    pub(crate) fn point(&self, hole: Hole) -> Point {
        self.points[hole.index()]
    }

    pub(crate) fn hole_at(&self, point: Point) -> Option<Hole> {
        self.points.binary_search(&point).ok().map(|index| Hole(index as u8))
    }

    fn build(index: usize) -> Self {
        let design = &DESIGNS[index];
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
        let jumps = Vec::new();
        let mut board =
            Self { index, design, points, names, by_name, start, target, jumps, symmetries };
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
        self.index == other.index
    }
}

impl Eq for Board {}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The order of [`Board::all`].
impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
