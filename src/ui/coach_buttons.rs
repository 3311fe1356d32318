//! The buttons that lead from a game or an explanation into the course.

use super::{Composer, Control, Text};
use crate::game::{Clue, Rules};
use crate::solver::{CoachRule, Deduction, Lesson};
use crate::vocabulary::{Button, CoachButton, PackedClues};

pub fn coach_control(label: Text, button: CoachButton) -> Control {
    Control::new(label, Button::Coach(button))
}

impl Composer<'_> {
    pub fn lesson_button(&self) -> Control {
        coach_control(say!(self, "button-how-to-play"), CoachButton::StartHowToPlay)
    }

    pub fn learn_this_button(&self, rule: CoachRule) -> Control {
        coach_control(say!(self, "button-learn-this"), CoachButton::ExampleOfRule(rule))
    }

    /// Gives the button for the next lesson. After the last lesson it leads to a puzzle run.
    pub fn next_lesson_button(&self, after: Lesson) -> Control {
        match after.next() {
            Some(next) => coach_control(say!(self, "button-next-lesson"), CoachButton::Example(next, Some(0))),
            None => Control::new(say!(self, "menu-run"), Button::Run),
        }
    }

    /// Gives the button that leads through the steps that this one builds on, or `None` if it builds on none.
    pub fn why_button(&self, rules: Rules, clues: &[Clue], step: &Deduction) -> Option<Control> {
        if step.inferences.iter().all(|inference| inference.premises.is_empty()) {
            return None;
        }
        let (&fact, packed) = step.facts.first().zip(PackedClues::new(rules, clues))?;
        let has_room_for_pages = Button::Coach(CoachButton::ExplainFact(fact, packed, Some(99))).fits();
        has_room_for_pages
            .then(|| coach_control(say!(self, "button-why"), CoachButton::ExplainFact(fact, packed, None)))
    }
}
