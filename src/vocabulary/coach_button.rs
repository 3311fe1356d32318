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
        /// Asks a drill about clues that come from outside the course.
        TryDrill(aim: Aim, clues: PackedClues) = "try",
        /// Answers a drill. `run` is how many were right in a row before, so that a second press counts for nothing.
        AnswerDrill(run: usize, choice: usize, aim: Aim, clues: PackedClues) = "pick",
        /// The latest release posted these for questions with other answers, so the drill is asked again.
        AnswerReleasedDrill(run: usize, choice: usize, aim: Aim, clues: PackedClues) = "is",
        StartHowToPlay = "lesson",
        /// Shows a step of the lesson on how to play. `choice` is the index of the answer that was picked.
        HowToPlay(step: usize, choice: Option<usize>) = "lesson",
    }
}

impl OnePart for Fact {}
impl OnePart for Lesson {}
impl OnePart for CoachRule {}
impl OnePart for Aim {}
