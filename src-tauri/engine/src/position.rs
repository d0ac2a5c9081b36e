//! Holes, and sets of them.

/// A hole, numbered in reading order on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(pub(crate) u8);

impl Hole {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self.0
    }
}

/// The holes that hold a marble, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(crate) u64);

impl Position {
    pub fn has(self, hole: Hole) -> bool {
        self.0 & hole.bit() != 0
    }

    #[must_use]
    pub fn with(self, hole: Hole) -> Self {
        Self(self.0 | hole.bit())
    }

    #[must_use]
    pub fn without(self, hole: Hole) -> Self {
        Self(self.0 & !hole.bit())
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The holes that hold a marble, in reading order.
    pub fn marbles(self) -> impl Iterator<Item = Hole> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let next = (left != 0).then(|| Hole(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(next)
        })
    }

    /// The hole of the only marble, if just one is left.
    pub fn last_marble(self) -> Option<Hole> {
        self.marbles().next().filter(|_| self.count() == 1)
    }
}

impl FromIterator<Hole> for Position {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().fold(Self::default(), Self::with)
    }
}
