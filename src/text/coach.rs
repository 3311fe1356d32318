//! Hints, reviews and the bot's own games.

use super::board::{circles, legend, pegs, shown};
use super::game::unranked_note;
use super::{Dialect, Page, Voice, count, grouped};
use crate::command::{Verb, View};
use crate::game::Rules;
use crate::solver::{Hint, Judged, Review, Step, Verdict};

impl Voice<'_> {
    pub(super) fn hint(&self, hint: Hint, view: &View) -> Page {
        let try_this = self.style.bold(&format!("Try {}", hint.guess));
        let circles = circles(view.rules, hint.guess);
        let mut lines = vec![
            format!("{} still possible.", count(hint.possible, "code")),
            format!("{try_this} {circles}").trim_end().into(),
        ];
        if hint.probe {
            lines.push("That is a probe: it can't be the code, but its answer will tell you a lot.".into());
        }
        lines.extend(
            unranked_note(view).filter(|_| self.style.dialect != Dialect::Bare).map(|note| self.style.small(note)),
        );
        self.about_game(view, lines)
    }

    pub(super) fn hint_wanted(&self) -> String {
        let (asker, hint) = (self.asker(), self.style.command(Verb::Hint));
        format!("{asker} asked for a hint. In a shared game it takes two: another guesser can agree with {hint}.")
    }

    pub(super) fn review(&self, review: &Review) -> String {
        let mut lines = vec![self.style.banner("Review")];
        if review.shown.len() < review.guesses {
            lines.push(format!("The {} of {} guesses that mattered most:", review.shown.len(), review.guesses));
        }
        lines.extend(review.shown.iter().map(|judged| self.judged(review.rules, judged)));
        lines.push(self.style.bold(&format!("Skill: {}/100 · Luck: {}/100", review.skill, review.luck)));
        lines.push(format!("I would have needed {}.", count(review.bot_guesses, "guess")));
        lines.push(self.style.small("→ codes still possible. Luck of 50 is average."));
        lines.join("\n")
    }

    fn judged(&self, rules: Rules, judged: &Judged) -> String {
        let Step { clue, before, after } = judged.step;
        let round = self.style.bold(&format!("Round {}", judged.round));
        let after = if clue.wins() { "cracked".into() } else { grouped(after) };
        let mut verdict = String::from(match judged.verdict {
            Verdict::Deduced => "The only code left. Well deduced!",
            Verdict::Excellent => "Excellent choice.",
            Verdict::Good => "Good choice.",
            Verdict::GoodProbe => "Good probe! It couldn't win, but it asked a lot.",
            Verdict::Fair => "Fair.",
            Verdict::Weak => "Weak.",
            Verdict::Wasted => "Wasted.",
        });
        if let Some((round, clue)) = judged.against {
            let (guess, feedback) = (self.style.mono(&clue.guess.to_string()), self.feedback_in_a_phrase(rules, clue));
            verdict += &format!(" Goes against round {round}: {guess} got {feedback}.");
        }
        if let Some(better) = judged.better {
            verdict += &format!(" Better: {}.", self.style.mono(&better.to_string()));
        }
        let indent = if self.style.has_buttons() { "" } else { "  " };
        format!("{round} · {} · {} → {after}\n{indent}{verdict}", self.code(rules, clue.guess), grouped(before))
    }

    pub(super) fn solved(&self, rules: Rules, steps: &[Step]) -> String {
        let row = |(round, step): (usize, &Step)| {
            let left = if step.clue.wins() { "cracked".into() } else { format!("{} left", grouped(step.after)) };
            format!("{round}  {}  {}  {left}", shown(rules, step.clue.guess), pegs(step.clue))
        };
        let rows: Vec<_> = steps.iter().enumerate().map(row).collect();
        let codes = count(steps.first().map_or(0, |step| step.before), "possible code");
        let guesses = count(steps.len(), "guess");
        let result = if steps.len() > rules.attempts() {
            format!("You beat me! I needed {guesses}, and the game allows {}.", rules.attempts())
        } else {
            format!("I cracked it in {guesses}.")
        };
        let opening = self.addressed(&format!("From {codes}, by feedback alone:"));
        [opening, self.style.block(&rows), self.style.small(legend(rules)), self.style.bold(&result)].join("\n")
    }
}
