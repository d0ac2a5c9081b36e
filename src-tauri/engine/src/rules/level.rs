//! The three levels.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Easy,
    Standard,
    /// The full board less one hole. The other two levels are dealt.
    Challenge,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Standard, Self::Challenge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Standard => "standard",
            Self::Challenge => "challenge",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}
