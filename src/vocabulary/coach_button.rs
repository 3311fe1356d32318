//! The buttons of the course, of its drills and of the coach's explanations.

use super::id_parts::{self, InId, OnePart, Parts, id_table};
use super::{PackedClues, ReviewPage};
use crate::game::Fact;
use crate::solver::{Aim, Lesson};

id_table! {
    pub enum CoachButton {
        /// Explains what could have been known before the guess of a review's page.
        ExplainGuess(page: usize, of: ReviewPage) = "why",
        /// Explains the step that gives the fact. With no page it opens a message of its own.
        ExplainFact(fact: Fact, clues: PackedClues, page: Option<usize>) = "fact",

        Course(is_in_place: bool) = "learn",
        /// A lesson's worked example. With no page it opens a message of its own.
        Example(lesson: Lesson, page: Option<usize>) = "example",
        DrawDrill(lesson: Lesson) = "drills",
        /// A drill of a position from elsewhere.
        TryDrill(aim: Aim, clues: PackedClues) = "try",
        /// With the run of right answers that came before, so that a second press counts nothing.
        AnswerDrill(run: usize, choice: usize, aim: Aim, clues: PackedClues) = "is",
        StartHowToPlay = "lesson",
        /// With the answer that was picked, by its place among the choices.
        HowToPlay(step: usize, choice: Option<usize>) = "lesson",
    }
}

impl OnePart for Fact {}
impl OnePart for Lesson {}
impl OnePart for Aim {}
