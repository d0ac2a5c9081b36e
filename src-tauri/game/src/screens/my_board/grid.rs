//! The grid on which holes are drawn, as a board that has a hole at every point.

use std::sync::LazyLock;

use marble_engine::{Contents, Lattice, Point, Sketch};

use crate::views::{Picture, ShapeView};

/// The largest grid has a middle row and column, so one more of each than a shape.
const SIDE: usize = marble_engine::LONGEST_SIDE + 1;

/// By row, and then by place within the row.
static NAMES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let row = |row| ('a'..='z').map(|letter| format!("{letter}{row}")).collect();
    (1..=SIDE).map(row).collect()
});

/// Each point with its name, in reading order.
pub fn named_points(sketch: &Sketch) -> Vec<(&'static str, Point)> {
    let points = Vec::from_iter(sketch.grid());
    let rows = points.chunk_by(|a, b| a.row == b.row).zip(NAMES.iter());
    rows.flat_map(|(row, names)| names.iter().map(String::as_str).zip(row.iter().copied()))
        .collect()
}

/// With the points that have no hole.
pub fn grid_picture(sketch: &Sketch) -> (Picture, Vec<&'static str>) {
    let (points, lattice) = (named_points(sketch), sketch.lattice());
    let those = |test: fn(Option<Contents>) -> bool| {
        points.iter().filter(|&&(_, point)| test(sketch.at(point))).map(|&(name, _)| name).collect()
    };
    let on_paper = |&(name, point)| {
        let (x, y) = lattice.on_paper(point);
        (name, x, y)
    };
    let holes = points.iter().map(on_paper).collect();
    let picture = Picture {
        board: "drawn",
        drawn: Some(ShapeView { has_diagonals: lattice == Lattice::Diagonal, holes }),
        marbles: those(|it| it.is_some_and(|it| it.has_marble)),
        goal: those(|it| it.is_some_and(|it| it.is_goal)),
        captured: Vec::new(),
        last_move: Vec::new(),
    };
    (picture, those(|it| it.is_none()))
}
