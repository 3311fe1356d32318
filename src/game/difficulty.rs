//! How hard a puzzle is.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// Each step of its solution takes one clue, or two where feedback is by marks.
    #[default]
    Easy,
    /// Some step combines more.
    Hard,
}

impl Difficulty {
    pub const EACH: [Self; 2] = [Self::Easy, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::EACH.into_iter().find(|difficulty| difficulty.name() == name)
    }
}
