//! Pictures of boards, and of the tiles that they are made of.

mod avatar;
mod canvas;
mod drawing;
mod encode;

mod podium;
mod tile;

pub use avatar::avatar;
pub use tile::Tile;

use self::canvas::Canvas;
use crate::game::{Clue, Code, Rules};
use crate::solver::Narrowing;

/// A description of a picture. Drawing takes milliseconds, so it is put off until [`png`](Self::png) is called.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    rules: Rules,
    content: Content,
}

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Boards(Vec<Panel>),

    Podium(Vec<PodiumPlace>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PodiumPlace {
    pub place: usize,
    pub heading: Heading,
    /// The player's points, in words.
    pub points: String,
}

/// The line above a board, which says whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub with_name: String,
    /// The heading to use if the font cannot draw the name.
    pub without_name: String,
}

impl Heading {
    fn fitted(&self, canvas: &Canvas, size: f32, room: usize) -> String {
        [&self.with_name, &self.without_name]
            .into_iter()
            .find_map(|text| canvas.fitted(text, size, room))
            .unwrap_or_default()
    }
}

/// One board.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub heading: Option<Heading>,
    pub is_winner: bool,
    pub clues: Vec<Clue>,
    /// The code, to show under a board that did not find it.
    pub secret: Option<Code>,
    /// For a review: the codes possible at the start, and then after each guess.
    pub codes_left: Vec<usize>,
}

impl Panel {
    pub fn new(clues: Vec<Clue>, secret: Option<Code>) -> Self {
        Self { heading: None, is_winner: false, clues, secret, codes_left: Vec::new() }
    }

    pub fn with_bars(steps: &[Narrowing]) -> Self {
        let codes_left = steps.first().map(|first| first.before).into_iter().chain(steps.iter().map(|step| step.after));
        Self { codes_left: codes_left.collect(), ..Self::new(steps.iter().map(|step| step.clue).collect(), None) }
    }
}

impl Picture {
    pub fn new(rules: Rules, panels: Vec<Panel>) -> Self {
        Self { rules, content: Content::Boards(panels) }
    }

    /// Makes the picture of a podium. Only the first three places are drawn.
    pub fn of_podium(rules: Rules, places: Vec<PodiumPlace>) -> Self {
        Self { rules, content: Content::Podium(places) }
    }

    /// Draws the picture as a PNG. Gives `None` only if there is nothing to draw.
    pub fn png(&self) -> Option<Vec<u8>> {
        let drawn = match &self.content {
            Content::Boards(panels) => drawing::draw(self.rules, panels),

            Content::Podium(places) => podium::draw(places),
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

    #[test]
    fn a_name_that_the_font_lacks_gives_way_to_the_place_and_a_long_one_is_cut() {
        let canvas = Canvas::new(1, 1, 1, [0; 3]).unwrap();
        let drawn = |name: &str| Heading { with_name: name.into(), without_name: "#2".into() }.fitted(&canvas, 8.0, 40);
        assert_eq!(["Zoe\u{308}", "Дима", "さくら", "ann 🎉"].map(drawn), ["Zoë", "Дима", "#2", "#2"]);
        assert!(drawn("Alexander the Great").starts_with("Alexan") && drawn("Alexander the Great").ends_with('…'));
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
                let rows = (0..=rules.attempts()).filter(|_| has_bars);
                let codes_left = rows.map(|row| 1_000_000 / (row + 1)).collect();
                let heading = Heading { with_name: "W".repeat(32), without_name: format!("#{place}") };
                Panel { heading: Some(heading), codes_left, ..Panel::new(clues, Some(secret)) }
            };
            let panels = (1..=if has_bars { 2 } else { panels }).map(&mut panel).collect();
            let png = Picture::new(rules, panels).png().unwrap();
            let (size, _) = decoded(&png);
            prop_assert!(png.len() < 60_000, "{} bytes", png.len());
            prop_assert!(size.width <= 1000 && size.height <= 1000, "{size:?}");
        }
    }
}
