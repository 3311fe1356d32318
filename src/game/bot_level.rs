//! How well the bot plays in a duel.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum BotLevel {
    /// Like a beginner, who forgets the earlier clues.
    Easy,
    /// Any code that still fits.
    #[default]
    Medium,
    /// The coach's best guess.
    Hard,
}

impl BotLevel {
    pub const EACH: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::EACH.into_iter().find(|level| level.name() == name)
    }
}
