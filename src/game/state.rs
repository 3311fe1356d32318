//! One game: its rules, its secret and its guesses. All else is derived.

use super::{Clue, Code, CodeError, Rules, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Stopped,
}

/// Why a guess was not taken. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessError {
    Over,
    Invalid(CodeError),
    AlreadyTried,
    /// In a hard game, the guess does not fit a clue. The code given here is the guess of the first such clue.
    AgainstClue(Code),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Secret,
    clues: Vec<Clue>,
    stopped: bool,
}

/// Whether the guess may follow these clues.
pub fn check_against(rules: Rules, clues: &[Clue], guess: Code) -> Result<(), GuessError> {
    rules.check_guess(guess.symbols()).map_err(GuessError::Invalid)?;
    if clues.iter().any(|clue| clue.guess == guess) {
        return Err(GuessError::AlreadyTried);
    }
    let is_broken = |clue: &&Clue| rules.is_hard() && !clue.allows(rules, guess);
    if let Some(broken) = clues.iter().find(is_broken) {
        return Err(GuessError::AgainstClue(broken.guess));
    }
    Ok(())
}

impl Game {
    pub fn new(rules: Rules, secret: Secret) -> Self {
        Self { rules, secret, clues: Vec::new(), stopped: false }
    }

    pub fn guess(&mut self, guess: Code) -> Result<Clue, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        check_against(self.rules, &self.clues, guess)?;
        let clue = Clue { guess, feedback: self.rules.score(self.secret.expose(), guess) };
        self.clues.push(clue);
        Ok(clue)
    }

    /// Ends a running game. One that is over keeps its outcome.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// Says how the game ended, or gives `None` while it runs.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.clues.last().is_some_and(Clue::wins) {
            Some(Outcome::Won)
        } else if self.attempts_left() == 0 {
            Some(Outcome::Lost)
        } else {
            self.stopped.then_some(Outcome::Stopped)
        }
    }

    pub fn attempts_left(&self) -> usize {
        self.rules.attempts() - self.clues.len()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Mode;
    use crate::testing::{any_rules, changed, code, seeded};

    fn game(attempts: usize) -> Game {
        let rules = changed(Mode::Classic, |rules| rules.attempts = attempts);
        Game::new(rules, rules.check_secret(&[0, 7, 6, 8]).unwrap())
    }

    #[test]
    fn the_last_attempt_can_win_and_a_stop_cannot_undo_it() {
        let mut game = game(1);
        game.guess(code("0768")).unwrap();
        game.stop();
        assert_eq!(game.outcome(), Some(Outcome::Won));
        assert_eq!(game.guess(code("1234")), Err(GuessError::Over));
    }

    #[test]
    fn a_guess_made_before_points_to_its_round() {
        let mut game = game(10);
        game.guess(code("1234")).unwrap();
        game.guess(code("5678")).unwrap();
        assert_eq!(game.guess(code("5678")), Err(GuessError::AlreadyTried));
    }

    #[test]
    fn a_hard_game_names_the_first_clue_that_a_guess_goes_against() {
        let rules = changed(Mode::Classic, |rules| rules.hard = true);
        let mut game = Game::new(rules, rules.check_secret(&[7, 6, 0, 8]).unwrap());
        game.guess(code("1234")).unwrap();
        game.guess(code("6507")).unwrap();
        assert_eq!(game.guess(code("5671")), Err(GuessError::AgainstClue(code("1234"))));
        assert_eq!(game.guess(code("6508")), Err(GuessError::AgainstClue(code("6507"))));
        assert_eq!(game.attempts_left(), 8);
    }

    #[test]
    fn debug_output_hides_the_secret() {
        assert!(!format!("{:?}", game(10)).contains("768"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_guess_costs_one_attempt_or_changes_nothing(
            rules in any_rules(),
            seed: u64,
            guesses in prop::collection::vec("[0-6]{3,6}|[0-9]{0,6}", 0..60),
        ) {
            let mut game = Game::new(rules, rules.draw(&mut StdRng::seed_from_u64(seed)));
            for guess in guesses {
                let before = game.clone();
                match game.guess(code(&guess)) {
                    Ok(_) => prop_assert_eq!(game.attempts_left() + 1, before.attempts_left()),
                    Err(_) => prop_assert_eq!(&game, &before),
                }
            }
        }
    }
}
