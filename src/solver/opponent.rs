//! The bot's game in a duel.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use super::crack;
use crate::game::{Clue, Code, Difficulty, Feedback, Rules, Scoring};

/// Gives the bot's guesses, until one wins or the attempts are spent. `answer` scores each, as the codemaker would.
pub fn play_as(level: Difficulty, rules: Rules, rng: &mut impl Rng, answer: impl Fn(Code) -> Feedback) -> Vec<Code> {
    if level == Difficulty::Hard {
        return crack(rules, answer).iter().map(|step| step.clue.guess).take(rules.attempts()).collect();
    }
    // A hard game allows no guess that goes against a clue.
    let forgets = level == Difficulty::Easy && !rules.is_hard();
    let codes = rules.secrets();
    let mut clues = Vec::<Clue>::new();
    while clues.len() < rules.attempts() && !clues.last().is_some_and(|clue| clue.wins()) {
        let remembered = if forgets { rng.random_range(remembered_by_a_beginner(rules)) } else { clues.len() };
        let recent = &clues[clues.len().saturating_sub(remembered)..];
        let is_worth_trying = |&&code: &&Code| {
            recent.iter().all(|clue| clue.allows(rules, code)) && clues.iter().all(|clue| clue.guess != code)
        };
        let Some(&guess) = codes.iter().filter(is_worth_trying).choose(rng) else { break };
        clues.push(Clue { guess, feedback: answer(guess) });
    }
    clues.iter().map(|clue| clue.guess).collect()
}

/// Gives how many of the latest clues the easy level keeps in mind. It keeps fewer rows of marks, since those say far
/// more than counts.
fn remembered_by_a_beginner(rules: Rules) -> RangeInclusive<usize> {
    if rules.scoring() == Scoring::Marks { 1..=2 } else { 2..=3 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::game::{Game, Mode};
    use crate::testing::{changed, seeded};

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

        #[test]
        fn each_level_plays_a_legal_game_to_its_end(seed: u64, hard: bool, mode in 0..4usize, level in 0..3usize) {
            let (rules, rng) = (changed(Mode::ALL[mode], |rules| rules.hard = hard), &mut StdRng::seed_from_u64(seed));
            let secret = rules.draw(rng);
            let mut game = Game::new(rules, secret);
            for guess in play_as(Difficulty::EACH[level], rules, rng, |guess| rules.score(secret.expose(), guess)) {
                prop_assert!(game.guess(guess).is_ok());
            }
            prop_assert!(game.outcome().is_some());
        }
    }

    #[test]
    fn an_easier_level_takes_more_guesses() {
        let rules = Mode::Classic.rules();
        let total = |level| {
            let rng = &mut StdRng::seed_from_u64(1);
            let game = |_| {
                let secret = rules.draw(rng).expose();
                play_as(level, rules, rng, |guess| rules.score(secret, guess)).len()
            };
            (0..200).map(game).sum::<usize>()
        };
        let [easy, medium, hard] = Difficulty::EACH.map(total);
        assert!(easy > medium + 200 && medium > hard, "{easy}, {medium}, {hard}");
    }
}
