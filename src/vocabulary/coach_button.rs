//! The buttons of the course, of its drills and of the coach's explanations.

use super::id_parts::{self, IdParts, InId, OnePart, id_table};
use super::{PackedClues, ReviewPage};
use crate::game::Fact;
use crate::solver::{Aim, CoachRule, Lesson};

id_table! {
    pub enum CoachButton {
        /// Explains what could have been known before the guess of a review's page.
        ExplainGuess(page: usize, of: ReviewPage) = "why",
        /// Explains the steps that lead to the fact. With no page it opens a message of its own.
        ExplainFact(fact: Fact, clues: PackedClues, page: Option<usize>) = "fact",

        Course(is_in_place: bool) = "learn",
        /// A page of a lesson, which has the worked example of one rule. With no page it opens a message of its own.
        Example(lesson: Lesson, page: Option<usize>) = "example",
        /// Opens the page that teaches the rule, in a message of its own.
        ExampleOfRule(rule: CoachRule) = "rule",
        DrillOfLesson(lesson: Lesson) = "drills",
        DrillOfRule(rule: CoachRule, is_in_place: bool) = "drill",
        /// A drill of a position from elsewhere.
        TryDrill(aim: Aim, clues: PackedClues) = "try",
        /// `run` is how many were right in a row before, so that a second press counts nothing.
        AnswerDrill(run: usize, choice: usize, aim: Aim, clues: PackedClues) = "pick",
        /// The latest release posted these for questions with other answers, so the drill is asked again.
        AnswerReleasedDrill(run: usize, choice: usize, aim: Aim, clues: PackedClues) = "is",
        StartHowToPlay = "lesson",
        /// With the answer that was picked, by its place among the choices.
        HowToPlay(step: usize, choice: Option<usize>) = "lesson",
    }
}

impl OnePart for Fact {}
impl OnePart for Lesson {}
impl OnePart for CoachRule {}
impl OnePart for Aim {}
