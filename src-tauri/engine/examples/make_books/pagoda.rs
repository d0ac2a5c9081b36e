//! One pagoda function, found by linear programming.

use marble_engine::{Board, Hole, Jump, Position, Symmetry};
use microlp::{ComparisonOp, OptimizationDirection, Problem};

/// Whole weights, by hole, that fit the solver's bytes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pagoda(Vec<i8>);

impl Pagoda {
    /// A function that proves `position` cannot reach `end`, if there is one.
    ///
    /// Fixing the total cost of the jumps makes the answer an edge of the cone of all pagoda
    /// functions. Any other is a sum of edges, and refutes nothing that they miss.
    pub fn refuting(board: &Board, position: Position, end: Position) -> Option<Self> {
        let mut slack = Problem::new(OptimizationDirection::Minimize);
        let share = |hole| f64::from(i8::from(position.has(hole)) - i8::from(end.has(hole)));
        let weights: Vec<_> =
            board.holes().map(|hole| slack.add_var(share(hole), (-1e3, 1e3))).collect();
        let mut total_cost = vec![0.0; weights.len()];
        for &Jump { from, over, to } in board.jumps() {
            let cost = [(from.index(), 1.0), (over.index(), 1.0), (to.index(), -1.0)];
            cost.iter().for_each(|&(hole, sign)| total_cost[hole] += sign);
            let cost = cost.map(|(hole, sign)| (weights[hole], sign));
            slack.add_constraint(cost, ComparisonOp::Ge, 0.0);
        }
        slack.add_constraint(weights.iter().copied().zip(total_cost), ComparisonOp::Le, 100.0);
        let solution = slack.solve().ok()?.into_solution().ok()?;
        let weights: Vec<_> = weights.iter().map(|&weight| solution.var_value(weight)).collect();
        Self::in_whole_numbers(&weights)
            .filter(|pagoda| pagoda.is_sound(board, end) && pagoda.refutes(position, end))
    }

    pub fn weight(&self, hole: Hole) -> i8 {
        self.0[hole.index()]
    }

    pub fn refutes(&self, position: Position, end: Position) -> bool {
        self.sum(position.marbles()) < self.sum(end.marbles())
    }

    pub fn image(&self, board: &Board, symmetry: &Symmetry) -> Self {
        Self(board.holes().map(|hole| self.weight(symmetry.hole(hole))).collect())
    }

    fn sum(&self, holes: impl IntoIterator<Item = Hole>) -> i32 {
        holes.into_iter().map(|hole| i32::from(self.weight(hole))).sum()
    }

    fn in_whole_numbers(weights: &[f64]) -> Option<Self> {
        let largest = weights.iter().fold(f64::EPSILON, |most, weight| weight.abs().max(most));
        (1..=i8::MAX).find_map(|scale| {
            let scaled = weights.iter().map(|weight| weight / largest * f64::from(scale));
            let whole = |weight: f64| (weight - weight.round()).abs() < 1e-4;
            scaled.clone().all(whole).then(|| Self(scaled.map(|it| it.round() as i8).collect()))
        })
    }

    /// Checked in integers, so that no rounding in the linear program can reach a verdict.
    fn is_sound(&self, board: &Board, end: Position) -> bool {
        let cost = |jump: &Jump| self.sum([jump.from, jump.over]) - self.sum([jump.to]);
        let heaviest = self.sum(board.holes().filter(|&hole| self.weight(hole) > 0));
        let mut amounts =
            board.jumps().iter().map(cost).chain([heaviest - self.sum(end.marbles())]);
        amounts.all(|amount| u8::try_from(amount).is_ok())
    }
}
