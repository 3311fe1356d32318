//! Why a step holds, and where to look for it. Each technique has its own sentences.

use super::{Composer, Text};
use crate::game::{Claim, Clue, Code, Fact, Rules};
use crate::solver::{Clash, Deduction, Inference, Reason, Refutation, Summary, Tally, Technique};

/// Puts the steps on one board into words.
pub struct Reasons<'a> {
    pub composer: Composer<'a>,
    pub rules: Rules,
    pub clues: &'a [Clue],
}

impl Reasons<'_> {
    /// The conclusion, what it builds on, and why it follows: a line for each.
    pub fn step(&self, step: &Deduction) -> Vec<Text> {
        let composer = self.composer;
        let mut lines = vec![composer.facts(self.rules, &step.facts).bold()];
        if !step.premises.is_empty() {
            lines.push(self.premises(&step.premises));
        }
        match &step.reason {
            Reason::Direct(inference) => lines.push(self.inference(*inference, &step.facts)),
            Reason::Suppose(refutation) => {
                lines.push(say!(composer, "why-suppose", fact = self.clause(refutation.supposed)));
                lines.extend(self.consequences(refutation).map(|line| Text::join(["→".into(), line], " ")));
            }
            Reason::Cases { supposed, cases } => {
                lines.push(say!(composer, "why-cases", fact = self.clause(*supposed)));
                lines.extend(cases.iter().map(|case| {
                    let then = Text::join(self.consequences(case), " ");
                    say!(composer, "why-case", fact = self.clause(case.supposed), then = then)
                }));
            }
        }
        lines
    }

    /// Several filled positions are easier to see than to read.
    fn premises(&self, premises: &[Fact]) -> Text {
        let composer = self.composer;
        let rules = self.rules;
        let (places, others): (Vec<_>, Vec<_>) = premises.iter().partition(|fact| matches!(fact.claim, Claim::At(_)));
        if places.len() < 2 || composer.words {
            return say!(composer, "why-premises", facts = composer.facts(rules, premises));
        }
        let places = composer.filled_places(rules, Summary::of(rules, places));
        say!(composer, "why-premises", facts = Text::join([places, composer.facts(rules, &others)], " · "))
    }

    fn clause(&self, fact: Fact) -> Text {
        self.composer.clause(self.rules, &[fact])
    }

    fn consequences(&self, refutation: &Refutation) -> impl Iterator<Item = Text> {
        let links = refutation.links.iter().map(|link| {
            let reason = self.inference(link.inference, &link.facts);
            let facts = self.composer.facts(self.rules, &link.facts);
            say!(self.composer, "why-link", reason = reason, facts = facts)
        });
        links.chain([self.clash(refutation.clash)])
    }

    fn matches(&self, round: usize) -> usize {
        self.clues[round].feedback.matches()
    }

    fn placed(&self, round: usize) -> usize {
        self.clues[round].feedback.placed()
    }

    fn inference(&self, inference: Inference, facts: &[Fact]) -> Text {
        let composer = self.composer;
        let length = self.rules.length();
        match inference {
            Inference::Marks(round) => say!(composer, "why-marks", round = round),
            Inference::Full(Tally::Matches(round)) => {
                say!(composer, "why-matches-full", round = round, count = self.matches(round))
            }
            Inference::Needs(Tally::Matches(round)) if self.matches(round) == length => {
                say!(composer, "why-all-matched", round = round)
            }
            Inference::Needs(Tally::Matches(round)) => {
                say!(composer, "why-matches-needed", round = round, count = self.matches(round))
            }
            Inference::Full(Tally::Placed(round)) => {
                say!(composer, "why-placed-full", round = round, count = self.placed(round))
            }
            Inference::Needs(Tally::Placed(round)) => {
                say!(composer, "why-placed-needed", round = round, count = self.placed(round))
            }
            Inference::RestInPlace(round) => {
                say!(composer, "why-rest-in-place", round = round, count = self.matches(round) - self.placed(round))
            }
            Inference::Full(Tally::Code) => say!(composer, "why-code-full", length = length),
            Inference::Needs(Tally::Code) => say!(composer, "why-code-needs", length = length),
            Inference::Full(Tally::Position(at)) | Inference::Needs(Tally::Position(at)) => {
                say!(composer, "why-last-symbol", position = usize::from(at) + 1)
            }
            Inference::NoPlace { symbol } if facts.contains(&Fact { symbol, claim: Claim::Absent }) => {
                say!(composer, "why-no-place", symbol = composer.symbol(self.rules, symbol))
            }
            Inference::LastPlace { symbol } | Inference::NoPlace { symbol } => {
                say!(composer, "why-last-place", symbol = composer.symbol(self.rules, symbol))
            }
            Inference::Full(sum @ Tally::Unmatched(_)) => {
                self.sum(sum, |rest| say!(composer, "why-sum-full", rest = rest))
            }
            Inference::Needs(sum @ Tally::Unmatched(_)) => {
                self.sum(sum, |rest| say!(composer, "why-sum-needs", rest = rest))
            }
            Inference::CompareMatches(first, second) => self.compared_matches(first, second),
            Inference::ComparePlaced(first, second) => self.compared_placed(first, second),
        }
    }

    fn sum(&self, tally: Tally, about_rest: impl Fn(usize) -> Text) -> Text {
        let rounds = tally.rounds();
        let length = self.rules.length();
        let matches: Vec<_> = rounds.iter().map(|&round| self.matches(round)).collect();
        let count = rounds.len();
        let rounds = self.composer.round_list(&rounds);
        let sum = Text::join(matches.iter().map(|matches| matches.to_string().into()), " + ");
        let sum = say!(self.composer, "why-sum", count = count, rounds = rounds, sum = sum, length = length);
        Text::join([sum, about_rest(length.saturating_sub(matches.iter().sum()))], " ")
    }

    fn compared_matches(&self, first: usize, second: usize) -> Text {
        let composer = self.composer;
        let [a, b] = [first, second].map(|round| self.clues[round].guess);
        let [old, new] = [(a, b), (b, a)].map(|(own, other)| {
            composer.all_of(only_in(own, other).into_iter().map(|symbol| composer.symbol(self.rules, symbol)).collect())
        });
        let change = self.change(self.matches(first), self.matches(second));
        say!(composer, "why-compare-matches", first = first, second = second, old = old, new = new, change = change)
    }

    fn compared_placed(&self, first: usize, second: usize) -> Text {
        let [a, b] = [first, second].map(|round| self.clues[round].guess.symbols());
        let positions: Vec<_> = (1..=a.len()).filter(|position| a[position - 1] != b[position - 1]).collect();
        say!(
            self.composer,
            "why-compare-placed",
            first = first,
            second = second,
            count = positions.len(),
            positions = self.composer.round_list(&positions),
            change = self.change(self.placed(first), self.placed(second))
        )
    }

    fn change(&self, from: usize, to: usize) -> Text {
        if from == to {
            say!(self.composer, "why-stays", count = from)
        } else {
            say!(self.composer, "why-changes", from = from, to = to)
        }
    }

    fn clash(&self, clash: Clash) -> Text {
        let composer = self.composer;
        let length = self.rules.length();
        let way = if matches!(clash, Clash::TooFew(_)) { "few" } else { "many" };
        match clash {
            Clash::TooMany(tally) | Clash::TooFew(tally) => match tally {
                Tally::Matches(round) => {
                    say!(composer, "clash-matches", round = round, way = way, count = self.matches(round))
                }
                Tally::Placed(round) => {
                    say!(composer, "clash-placed", round = round, way = way, count = self.placed(round))
                }
                Tally::Code | Tally::Unmatched(_) => say!(composer, "clash-code", way = way, length = length),
                Tally::Position(at) => say!(composer, "clash-position", position = usize::from(at) + 1),
            },
            Clash::TooManyMisplaced(round) => {
                say!(composer, "clash-misplaced", round = round, count = self.matches(round) - self.placed(round))
            }
            Clash::NoPlace { symbol } => say!(composer, "clash-no-place", symbol = composer.symbol(self.rules, symbol)),
        }
    }

    /// Where to look, without the conclusion.
    pub fn pointer(&self, reason: &Reason) -> Text {
        let composer = self.composer;
        let rounds = reason.rounds();
        let count = rounds.len();
        let rounds = composer.round_list(&rounds);
        let inference = match *reason {
            Reason::Direct(inference) => inference,
            Reason::Suppose(Refutation { supposed, .. }) | Reason::Cases { supposed, .. } => {
                return say!(composer, "point-suppose", fact = self.clause(supposed), count = count, rounds = rounds);
            }
        };
        match (inference, inference.technique(self.clues)) {
            (Inference::LastPlace { symbol } | Inference::NoPlace { symbol }, _) => {
                say!(composer, "point-symbol", symbol = composer.symbol(self.rules, symbol))
            }
            (Inference::Needs(Tally::Position(at)), _) => {
                say!(composer, "point-position", position = usize::from(at) + 1)
            }
            (_, Technique::ReadRound) => say!(composer, "point-read", round = rounds),
            (_, Technique::FinishRound) => say!(composer, "point-finish", round = rounds),
            (_, Technique::LastOne) => say!(composer, "point-code"),
            (_, Technique::AddUp) => say!(composer, "point-add-up", count = count, rounds = rounds),
            (_, Technique::Compare | Technique::Suppose | Technique::Cases) => {
                say!(composer, "point-compare", rounds = rounds)
            }
        }
    }

    /// Its name and, if the step speaks of matches, what those are.
    pub fn technique(&self, reason: &Reason) -> Text {
        let name = match reason.technique(self.clues) {
            Technique::ReadRound => "read",
            Technique::FinishRound => "finish",
            Technique::LastOne => "last",
            Technique::AddUp => "add",
            Technique::Compare => "compare",
            Technique::Suppose => "suppose",
            Technique::Cases => "cases",
        };
        let speaks_of_matches = match reason {
            Reason::Direct(Inference::Full(tally) | Inference::Needs(tally)) => {
                matches!(tally, Tally::Matches(_) | Tally::Unmatched(_))
            }
            Reason::Direct(inference) => matches!(inference, Inference::CompareMatches(..) | Inference::RestInPlace(_)),
            Reason::Suppose(_) | Reason::Cases { .. } => !reason.rounds().is_empty(),
        };
        let meaning = speaks_of_matches.then(|| say!(self.composer, "matches-meaning"));
        Text::dotted([say!(self.composer, "technique", name = name)].into_iter().chain(meaning))
    }
}

/// The pieces that are left of `own` when each of `other` has taken its like away.
fn only_in(own: Code, other: Code) -> Vec<u8> {
    let mut left = own.symbols().to_vec();
    for symbol in other.symbols() {
        if let Some(place) = left.iter().position(|own| own == symbol) {
            left.remove(place);
        }
    }
    left
}
