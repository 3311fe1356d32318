//! How hard a puzzle is, by the hardest of the coach's rules that it needs, and how well the bot plays in a duel.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    strum::Display,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const EACH: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    pub const USUAL_FOR_PUZZLE: Self = Self::Easy;
    pub const USUAL_FOR_BOT: Self = Self::Medium;

    pub fn name(self) -> &'static str {
        self.into()
    }
}
