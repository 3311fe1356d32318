//! One game: its rules, its secret and its guesses. All else is derived.

use super::{Clue, Flaw, Rules, Secret, Typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Stopped,
}

/// Why a guess was not taken. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejected {
    Over,
    Invalid(Flaw),
    AlreadyTried { round: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    secret: Secret,
    clues: Vec<Clue>,
    stopped: bool,
}

impl Game {
    pub fn new(rules: Rules, secret: Secret) -> Self {
        Self { rules, secret, clues: Vec::new(), stopped: false }
    }

    pub fn guess(&mut self, typed: &Typed) -> Result<Clue, Rejected> {
        if self.outcome().is_some() {
            return Err(Rejected::Over);
        }
        let guess = self.rules.read_guess(typed).map_err(Rejected::Invalid)?;
        if let Some(round) = self.clues.iter().position(|clue| clue.guess == guess) {
            return Err(Rejected::AlreadyTried { round });
        }
        let clue = Clue { guess, feedback: self.rules.score(self.secret.expose(), guess) };
        self.clues.push(clue);
        Ok(clue)
    }

    /// Ends a running game. One that is over keeps its outcome.
    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// `None` while the game runs.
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
    use crate::testing::{any_rules, seeded};

    fn game(attempts: usize) -> Game {
        let rules = Mode::Classic.rules().with_attempts(attempts).unwrap();
        Game::new(rules, rules.read_secret(&"0768".into()).unwrap())
    }

    #[test]
    fn the_last_attempt_can_win_and_a_stop_cannot_undo_it() {
        let mut game = game(1);
        game.guess(&"0768".into()).unwrap();
        game.stop();
        assert_eq!(game.outcome(), Some(Outcome::Won));
        assert_eq!(game.guess(&"1234".into()), Err(Rejected::Over));
    }

    #[test]
    fn a_guess_made_before_points_to_its_round() {
        let mut game = game(10);
        game.guess(&"1234".into()).unwrap();
        game.guess(&"5678".into()).unwrap();
        assert_eq!(game.guess(&"5 6 7 8".into()), Err(Rejected::AlreadyTried { round: 1 }));
    }

    #[test]
    fn debug_output_hides_the_secret() {
        assert!(!format!("{:?} {:?}", game(10), Typed::from("0768")).contains("768"));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_guess_costs_one_attempt_or_changes_nothing(
            rules in any_rules(),
            seed: u64,
            guesses in prop::collection::vec("[0-6]{3,6}|\\PC{0,7}", 0..60),
        ) {
            let mut game = Game::new(rules, rules.draw(&mut StdRng::seed_from_u64(seed)));
            for guess in guesses {
                let before = game.clone();
                match game.guess(&guess.as_str().into()) {
                    Ok(_) => prop_assert_eq!(game.attempts_left() + 1, before.attempts_left()),
                    Err(_) => prop_assert_eq!(&game, &before),
                }
            }
        }
    }
}
