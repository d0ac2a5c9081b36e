//! What one search is after, with the part of the book that bears on it.

use super::book::{Book, Openings};
use super::pagodas::Pagodas;
use super::tables::Tables;
use crate::rules::{Goal, Position};

#[derive(Clone)]
pub struct Aim {
    /// The position to reach. With none, any will do that has so few marbles.
    pub(crate) end: Option<Position>,
    pub(crate) marbles: u32,
    pub(crate) pagodas: Pagodas,
    lost: Vec<Openings>,
    /// No smaller position is listed, which spares most of a search the look-up.
    fewest_listed: u32,
}

impl Aim {
    /// To reach `end`, with the pagoda functions that `book` has for it.
    pub fn exactly(tables: &Tables, end: Position, book: &Book) -> Self {
        let weights = tables.board.and_then(|board| book.weights_for(board, end));
        let pagodas = weights.map(|weights| Pagodas::new(&tables.jumps.all, end, weights));
        Self { end: Some(end), ..Self::down_to(end.count()) }
            .with_pagodas(pagodas.unwrap_or_default())
    }

    /// To leave so many marbles, anywhere.
    pub(crate) fn down_to(marbles: u32) -> Self {
        let (pagodas, lost) = Default::default();
        Self { end: None, marbles, pagodas, lost, fewest_listed: u32::MAX }
    }

    #[must_use]
    pub(crate) fn with_pagodas(self, pagodas: Pagodas) -> Self {
        Self { pagodas, ..self }
    }

    /// For an aim that is a way to meet `goal`.
    #[must_use]
    pub(crate) fn with_lost_openings(self, book: &Book, goal: Goal) -> Self {
        let lost = book.lost_for(goal);
        let fewest_listed = lost.iter().map(|it| it.fewest_marbles.into()).fold(u32::MAX, u32::min);
        Self { lost, fewest_listed, ..self }
    }

    /// How far the pagoda functions are from proving `position` lost, unless one does.
    pub fn margin(&self, position: Position) -> Option<u32> {
        self.pagodas.slack(position).map(|slack| slack.margin())
    }

    pub(crate) fn lists_as_lost(&self, position: Position, marbles: u32) -> bool {
        marbles >= self.fewest_listed && self.lost.iter().any(|it| it.has(position))
    }
}
