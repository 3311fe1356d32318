//! The lessons of the course, and the coach's rules that each one teaches.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::game::Difficulty;

/// One inference that a child can check. The rules are listed in the order that the ladder tries them.
///
/// A rule's name is written in buttons' ids, and picks its sentence in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum CoachRule {
    Marks,
    NoneIn,
    AllIn,
    Repeats,
    NonePlaced,

    InNeeded,
    InFound,
    PlacedNeeded,
    StaysPut,
    WouldMove,
    PlacedFound,

    CodeFull,
    JustEnough,
    LastPlace,
    NoPlace,
    LastSymbol,

    SumIsWhole,
    SumIsShort,

    OneSwapped,
    OnePlace,

    TestCodes,
    Suppose,
}

impl CoachRule {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn lesson(self) -> Lesson {
        use CoachRule::*;
        match self {
            Marks | NoneIn | AllIn | Repeats | NonePlaced => Lesson::Read,
            InNeeded | InFound | PlacedNeeded | StaysPut | WouldMove | PlacedFound => Lesson::Finish,
            CodeFull | JustEnough | LastPlace | NoPlace | LastSymbol => Lesson::Last,
            SumIsWhole | SumIsShort => Lesson::Add,
            OneSwapped | OnePlace => Lesson::Compare,
            TestCodes => Lesson::TestCodes,
            Suppose => Lesson::Suppose,
        }
    }

    /// The difficulty of a puzzle that needs this rule and none harder.
    pub fn difficulty(self) -> Difficulty {
        match self.lesson() {
            Lesson::Add | Lesson::Compare => Difficulty::Medium,
            Lesson::TestCodes | Lesson::Suppose => Difficulty::Hard,
            _ => Difficulty::Easy,
        }
    }
}

/// One lesson of the course. Its name is stored, and is written in buttons' ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Lesson {
    #[strum(serialize = "play")]
    HowToPlay,
    Read,
    Finish,
    Last,
    Choose,
    Add,
    Compare,
    #[strum(serialize = "cases")]
    TestCodes,
    Suppose,
}

impl Lesson {
    /// The lessons in the order of the course. Choosing a guess comes early because it helps in every game, and
    /// supposing comes last because only hard puzzles need it.
    pub const ALL: [Self; 9] = [
        Self::HowToPlay,
        Self::Read,
        Self::Finish,
        Self::Last,
        Self::Choose,
        Self::Add,
        Self::Compare,
        Self::TestCodes,
        Self::Suppose,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().find(|&lesson| lesson > self)
    }

    /// The rules that the lesson teaches, in the order of its pages. Marks come last, since only one mode has them.
    pub fn coach_rules(self) -> Vec<CoachRule> {
        let mut taught = CoachRule::VARIANTS.to_vec();
        taught.retain(|rule| rule.lesson() == self);
        taught.sort_by_key(|&rule| rule == CoachRule::Marks);
        taught
    }
}

/// How far one player has come in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    pub right_in_a_row: usize,
    pub is_passed: bool,
}

impl LessonProgress {
    pub const TO_PASS: usize = 3;

    pub fn with_run(self, right_in_a_row: usize) -> Self {
        let right_in_a_row = right_in_a_row.min(Self::TO_PASS);
        Self { right_in_a_row, is_passed: self.is_passed || right_in_a_row == Self::TO_PASS }
    }
}
