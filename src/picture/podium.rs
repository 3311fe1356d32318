//! The first places of a party, on steps. All lengths are in the canvas's units.

use tiny_skia::Pixmap;

use super::PodiumPlace;
use super::canvas::Canvas;
use super::drawing::{BACKGROUND, MARGIN, MEDALS};
use super::tile::{DARK, LIGHT};

const STEP_WIDTH: usize = 64;
const WIDTH: usize = 3 * STEP_WIDTH + 2 * MARGIN;
const HEIGHT: usize = 84;
const UNIT: usize = 4;

const STEP_HEIGHTS: [usize; 3] = [52, 39, 28];

/// The column of each place. The first is in the middle, and the second is on its left.
const COLUMNS: [usize; 3] = [1, 0, 2];

pub fn draw(places: &[PodiumPlace]) -> Option<Pixmap> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT, UNIT, BACKGROUND)?;
    let shift = if places.len() == 2 { STEP_WIDTH / 2 } else { 0 };
    for (player, column) in places.iter().zip(COLUMNS) {
        let step = player.place.clamp(1, 3) - 1;
        let left = MARGIN + shift + column * STEP_WIDTH;
        let top = HEIGHT - MARGIN - STEP_HEIGHTS[step];
        let middle = left + STEP_WIDTH / 2;
        canvas.rectangle(left + 1, top, STEP_WIDTH - 2, STEP_HEIGHTS[step], MEDALS[step]);
        let name = player.heading.fitted(&canvas, 10.0, STEP_WIDTH - 2);
        canvas.text(middle, top - 9, &name, 10.0, LIGHT);
        canvas.text(middle, top + 10, &player.place.to_string(), 13.0, DARK);
        canvas.text(middle, top + 21, &player.points, 7.0, DARK);
    }
    Some(canvas.pixmap)
}
