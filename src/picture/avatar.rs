//! The bot's avatar.

use super::canvas::{Canvas, Shape};
use super::encode;
use super::tile::{DARK, SIDE, peg};

/// The avatar's width, in the canvas's units. Discord cuts an avatar to a circle, so the corners stay empty.
const WIDTH: usize = 38;
const PIXELS_IN_A_UNIT: usize = 14;

/// Draws four pegs as a PNG. They have no digits, since those could not be read at the size of an avatar.
pub fn avatar() -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(WIDTH, WIDTH, PIXELS_IN_A_UNIT, DARK)?;
    let near = (WIDTH - SIDE) / 2;
    let far = (WIDTH + SIDE) / 2;
    for (x, y, colour) in [(near, near, 1), (far, near, 3), (near, far, 5), (far, far, 4)] {
        canvas.fill_shape(x, y, Shape::Dome, peg(colour).1);
    }
    encode::clear_png(&canvas.pixmap)
}
