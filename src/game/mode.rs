//! The modes: named presets of the rules.

use strum::{EnumString, IntoStaticStr};

use super::{Palette, Repeats, Rules, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, strum::Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Classic,
    Bulls,
    Codebreaker,
    #[strum(to_string = "colors", serialize = "colours")]
    Colors,
    Super,
}

impl Mode {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Bulls, Self::Codebreaker, Self::Colors, Self::Super];

    /// The name that players type. It is also stored, and written in button ids.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many guesses the best play needs on average, rounded up.
    pub fn usual_guesses(self) -> usize {
        match self {
            Self::Codebreaker => 4,
            Self::Classic | Self::Colors => 5,
            Self::Bulls | Self::Super => 6,
        }
    }

    pub fn rules(self) -> Rules {
        use Palette::{Colours, Digits};
        let (palette, symbols, length, attempts, repeats, scoring) = match self {
            Self::Classic => (Digits, 9, 4, 10, Repeats::InGuesses, Scoring::Pieces),
            Self::Bulls => (Digits, 10, 4, 10, Repeats::Never, Scoring::Bulls),
            Self::Codebreaker => (Digits, 10, 5, 5, Repeats::InGuesses, Scoring::Marks),
            Self::Colors => (Colours, 6, 4, 10, Repeats::Anywhere, Scoring::Pieces),
            Self::Super => (Colours, 8, 5, 12, Repeats::Anywhere, Scoring::Pieces),
        };
        Rules::preset(super::UncheckedRules {
            mode: self,
            palette,
            symbols,
            length,
            attempts,
            repeats,
            scoring,
            hard: false,
        })
    }
}
