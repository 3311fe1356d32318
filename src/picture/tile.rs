//! The tiles that a board is made of. Pictures and emoji are drawn by the same code, so they look alike.

use super::canvas::{Canvas, Rgb, Shape};
use super::encode;
use crate::game::{COLOURS, Code, Feedback, MAX_LENGTH, Mark, Palette};

/// The side of a tile in the canvas's units, including the gap to the next tile.
pub const SIDE: usize = 12;
const EMOJI_PIXELS: u32 = 128;

pub const DARK: Rgb = [0x11, 0x13, 0x18];
pub const LIGHT: Rgb = [0xf5, 0xf6, 0xf8];
/// `GREY`, `GREEN` and `AMBER` can be read on a dark background and on a light one.
pub const GREY: Rgb = [0x80, 0x86, 0x96];
pub const GREEN: Rgb = [0x1f, 0x92, 0x4f];
pub const AMBER: Rgb = [0xcf, 0x8a, 0x00];
const SLATE: Rgb = [0x35, 0x38, 0x42];
const PALE: Rgb = [0xb4, 0xb9, 0xc6];
const BLUE: Rgb = [0x55, 0x62, 0xc8];

/// The name and the colour of each peg, in the order of `COLOURS`.
const PEGS: [(&str, Rgb); COLOURS.len()] = [
    ("red", [0xd9, 0x2b, 0x3f]),
    ("orange", [0xf7, 0x94, 0x1d]),
    ("yellow", [0xfd, 0xd8, 0x4a]),
    ("green", [0x6c, 0xc0, 0x5a]),
    ("blue", [0x55, 0xac, 0xee]),
    ("purple", [0x8e, 0x52, 0xd6]),
    ("brown", [0x8f, 0x5a, 0x3c]),
    ("white", LIGHT),
];

/// One square of a board. Each kind has a shape of its own, so that none is told by colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Digit(u8),
    /// A peg, whose colours are numbered from 1.
    Colour(u8),
    Marked(u8, Mark),
    /// A piece that a step is not about.
    Dimmed(u8),
    /// How many are well placed.
    Placed(usize),
    Misplaced(usize),
    /// A position that is still to be filled.
    Blank,
}

impl Tile {
    /// Lists every tile. The most used come first, since emoji are uploaded in this order.
    pub fn all() -> impl Iterator<Item = Self> {
        let counts = (0..=MAX_LENGTH).flat_map(|count| [Self::Placed(count), Self::Misplaced(count)]);
        let marks = [Mark::Absent, Mark::Placed, Mark::Elsewhere];
        let marked = marks.into_iter().flat_map(|mark| (0..10).map(move |digit| Self::Marked(digit, mark)));
        let colours = (1..=PEGS.len() as u8).map(Self::Colour);
        (0..10)
            .map(Self::Digit)
            .chain([Self::Blank])
            .chain(counts)
            .chain(colours)
            .chain(marked)
            .chain((0..10).map(Self::Dimmed))
    }

    pub fn of_symbol(palette: Palette, symbol: u8) -> Self {
        match palette {
            Palette::Digits => Self::Digit(symbol),
            Palette::Colours => Self::Colour(symbol),
        }
    }

    /// Gives the tiles of a code. Marks belong to positions, so they are shown on the code's own tiles.
    pub fn of_code(palette: Palette, code: &Code, feedback: Option<Feedback>) -> impl Iterator<Item = Self> {
        code.symbols().iter().enumerate().map(move |(position, &symbol)| match feedback {
            Some(Feedback::Marks(marks)) => Self::Marked(symbol, marks[position].unwrap_or(Mark::Absent)),
            _ => Self::of_symbol(palette, symbol),
        })
    }

    pub fn of_counts(feedback: Feedback) -> Option<[Self; 2]> {
        match feedback {
            Feedback::Counts { placed, misplaced } => Some([Self::Placed(placed), Self::Misplaced(misplaced)]),
            Feedback::Marks(_) => None,
        }
    }

    /// Gives the name of the tile's emoji, which screen readers read out. An uploaded emoji is found again by its name,
    /// so a new look needs a new name.
    pub fn name(self) -> String {
        match self {
            Self::Digit(digit) => format!("digit{digit}"),
            Self::Colour(number) => format!("{}{number}", peg(number).0),
            Self::Marked(digit, Mark::Placed) => format!("right{digit}"),
            Self::Marked(digit, Mark::Elsewhere) => format!("elsewhere{digit}"),
            Self::Marked(digit, Mark::Absent) => format!("out{digit}"),
            Self::Dimmed(digit) => format!("dimmed{digit}"),
            Self::Placed(0) => "placed_0".into(),
            Self::Misplaced(0) => "misplaced_0".into(),
            Self::Placed(count) => format!("placed{count}"),
            Self::Misplaced(count) => format!("misplaced{count}"),
            Self::Blank => "unfilled".into(),
        }
    }

    /// Draws the tile alone on a clear background, for upload as an emoji.
    pub fn png(self) -> Option<Vec<u8>> {
        let mut canvas = Canvas::clear_square(SIDE, EMOJI_PIXELS)?;
        self.draw(&mut canvas, SIDE / 2, SIDE / 2);
        encode::clear_png(&canvas.pixmap)
    }

    /// Draws the tile, centred on the point.
    pub(super) fn draw(self, canvas: &mut Canvas, x: usize, y: usize) {
        let (number, ink) = match self {
            Self::Digit(digit) => {
                canvas.fill_shape(x, y, Shape::Square, BLUE);
                (digit.into(), LIGHT)
            }
            Self::Colour(number) => {
                let (_, colour) = peg(number);
                canvas.fill_shape(x, y, Shape::Dome, colour);
                if colour == LIGHT {
                    canvas.outline_shape(x, y, Shape::Dome, 0.6, GREY);
                }
                (number.into(), if is_dark(colour) { LIGHT } else { DARK })
            }
            Self::Marked(digit, Mark::Placed) => {
                canvas.fill_shape(x, y, Shape::Square, GREEN);
                (digit.into(), LIGHT)
            }
            Self::Marked(digit, Mark::Absent) => {
                canvas.fill_shape(x, y, Shape::Circle, SLATE);
                canvas.strike(x, y, PALE);
                (digit.into(), PALE)
            }
            Self::Marked(digit, Mark::Elsewhere) => {
                canvas.outline_shape(x, y, Shape::Circle, 1.1, AMBER);
                (digit.into(), AMBER)
            }
            Self::Dimmed(digit) => (digit.into(), GREY),
            // A nought is grey, so that what did match stands out.
            Self::Placed(0) => {
                canvas.fill_shape(x, y, Shape::Circle, GREY);
                (0, LIGHT)
            }
            Self::Misplaced(0) => {
                canvas.outline_shape(x, y, Shape::Circle, 0.6, GREY);
                (0, GREY)
            }
            Self::Placed(count) => {
                canvas.fill_shape(x, y, Shape::Circle, GREEN);
                (count, LIGHT)
            }
            Self::Misplaced(count) => {
                canvas.outline_shape(x, y, Shape::Circle, 1.1, AMBER);
                (count, AMBER)
            }
            Self::Blank => return canvas.outline_shape(x, y, Shape::Square, 0.6, GREY),
        };
        canvas.text(x, y, &number.to_string(), 8.0, ink);
    }
}

pub(super) fn peg(number: u8) -> (&'static str, Rgb) {
    PEGS[usize::from(number.saturating_sub(1)) % PEGS.len()]
}

fn is_dark([red, green, blue]: Rgb) -> bool {
    3 * usize::from(red) + 6 * usize::from(green) + usize::from(blue) < 1300
}

pub fn flat_colours() -> impl Iterator<Item = Rgb> {
    [DARK, GREY, GREEN, AMBER, SLATE, PALE, BLUE].into_iter().chain(PEGS.map(|(_, colour)| colour))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_tile_has_a_name_of_its_own() {
        assert_eq!(Tile::all().map(Tile::name).collect::<HashSet<_>>().len(), Tile::all().count());
    }

    #[test]
    fn tiles_that_share_a_row_differ_in_their_outline() {
        let outline = |tile: &Tile| {
            let mut canvas = Canvas::clear_square(SIDE, 32).unwrap();
            tile.draw(&mut canvas, SIDE / 2, SIDE / 2);
            canvas.pixmap.pixels().iter().map(|pixel| pixel.alpha() > 127).collect::<Vec<_>>()
        };
        let with_counts =
            vec![Tile::Digit(4), Tile::Colour(4), Tile::Placed(4), Tile::Misplaced(4), Tile::Blank, Tile::Dimmed(4)];
        let with_marks = Mark::ALL.map(|mark| Tile::Marked(4, mark)).to_vec();
        for tiles in [with_counts, with_marks] {
            assert_eq!(tiles.iter().map(outline).collect::<HashSet<_>>().len(), tiles.len());
        }
    }
}
