//! Pictures of boards. They hold only digits and signs, so they need no language and no names.

mod canvas;
mod drawing;
mod encode;
mod grids;

use crate::game::{Clue, Code, Feedback, Rules};
use crate::solver::Narrowing;

/// What to draw. Drawing it takes milliseconds, so that is left to [`png`](Self::png).
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    rules: Rules,
    subject: Subject,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Boards(Vec<Panel>),
    Grids(Vec<Grid>),
}

/// A board without its guesses.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub rows: Vec<Feedback>,
    /// `None` if the code was not found.
    pub guesses: Option<usize>,
}

/// One board.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// Its place in a race or a duel.
    pub place: Option<usize>,
    pub clues: Vec<Clue>,
    /// The code, to show under a board that did not find it.
    pub secret: Option<Code>,
    /// For a review: the codes possible at the start, and then after each guess.
    pub codes_left: Vec<usize>,
}

impl Panel {
    pub fn new(clues: Vec<Clue>, secret: Option<Code>) -> Self {
        Self { place: None, clues, secret, codes_left: Vec::new() }
    }

    pub fn with_bars(steps: &[Narrowing]) -> Self {
        let codes_left = steps.first().map(|first| first.before).into_iter().chain(steps.iter().map(|step| step.after));
        Self { codes_left: codes_left.collect(), ..Self::new(steps.iter().map(|step| step.clue).collect(), None) }
    }
}

impl Picture {
    pub fn new(rules: Rules, panels: Vec<Panel>) -> Self {
        Self { rules, subject: Subject::Boards(panels) }
    }

    pub fn of_grids(rules: Rules, grids: Vec<Grid>) -> Self {
        Self { rules, subject: Subject::Grids(grids) }
    }

    /// `None` only if there is nothing to draw.
    pub fn png(&self) -> Option<Vec<u8>> {
        let drawn = match &self.subject {
            Subject::Boards(panels) => drawing::draw(self.rules, panels),
            Subject::Grids(grids) => grids::draw(self.rules, grids),
        };
        encode::png(&drawn?, &drawing::flat_colours())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::game::Mode;
    use crate::testing::{any_rules, clues, seeded};

    fn decoded(png: &[u8]) -> (png::OutputInfo, Vec<u8>) {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        (reader.next_frame(&mut pixels).unwrap(), pixels)
    }

    #[test]
    fn pegs_that_differ_only_in_their_digit_look_different() {
        // In a game of marks, all absent digits have the same colour.
        let rules = Mode::Codebreaker.rules();
        let pixels = |guess| {
            decoded(&Picture::new(rules, vec![Panel::new(clues(rules, "01234", &[guess]), None)]).png().unwrap()).1
        };
        assert_ne!(pixels("56789"), pixels("56788"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

        #[test]
        fn any_picture_is_a_png_under_60_kb(rules in any_rules(), panels in 1..=6usize, has_bars: bool, seed: u64) {
            let mut rng = StdRng::seed_from_u64(seed);
            let mut panel = |place| {
                let secret = rules.draw(&mut rng).expose();
                let guesses = (0..rules.attempts()).map(|_| rules.draw(&mut rng).expose());
                let clues = guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect();
                let rounds = (0..=rules.attempts()).filter(|_| has_bars);
                let codes_left = rounds.map(|round| 1_000_000 / (round + 1)).collect();
                Panel { place: Some(place), clues, secret: Some(secret), codes_left }
            };
            let panels = (1..=if has_bars { 2 } else { panels }).map(&mut panel).collect();
            let png = Picture::new(rules, panels).png().unwrap();
            let (size, _) = decoded(&png);
            prop_assert!(png.len() < 60_000, "{} bytes", png.len());
            prop_assert!(size.width <= 1000 && size.height <= 1000, "{size:?}");
        }
    }
}
