//! The lessons of the course.

use std::fmt;
use std::str::FromStr;

use super::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    HowToPlay,
    Technique(Technique),
    Choosing,
}

impl Lesson {
    /// In the order of the course. Choosing a guess helps in every game, and supposing only in hard ones.
    pub const ALL: [Self; 9] = [
        Self::HowToPlay,
        Self::Technique(Technique::ReadRound),
        Self::Technique(Technique::FinishRound),
        Self::Technique(Technique::LastOne),
        Self::Choosing,
        Self::Technique(Technique::AddUp),
        Self::Technique(Technique::Compare),
        Self::Technique(Technique::Suppose),
        Self::Technique(Technique::Cases),
    ];

    /// As it is stored, and written in a button's id.
    pub fn name(self) -> &'static str {
        match self {
            Self::HowToPlay => "play",
            Self::Technique(technique) => technique.into(),
            Self::Choosing => "choose",
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&lesson| lesson != self).nth(1)
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Lesson {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        Self::ALL.into_iter().find(|lesson| lesson.name() == name).ok_or(())
    }
}

/// How far one player has come in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub right_in_a_row: usize,
    pub is_passed: bool,
}

impl Progress {
    pub const TO_PASS: usize = 3;

    pub fn with_run(self, right_in_a_row: usize) -> Self {
        let right_in_a_row = right_in_a_row.min(Self::TO_PASS);
        Self { right_in_a_row, is_passed: self.is_passed || right_in_a_row == Self::TO_PASS }
    }
}
