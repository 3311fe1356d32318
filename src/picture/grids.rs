//! Dailies side by side, as their feedback alone. All lengths are in the canvas's units.

use tiny_skia::Pixmap;

use super::Grid;
use super::canvas::Canvas;
use super::drawing::{BACKGROUND, DIM, LIGHT, MARGIN, MARK_COLOURS, NARROWEST, TRAY};
use crate::game::{Mark, Rules};

const ACROSS: usize = 5;
const CELL: usize = 7;
const HEADING: usize = 11;
const UNIT: usize = 3;

pub fn draw(rules: Rules, grids: &[Grid]) -> Option<Pixmap> {
    let grid_width = CELL * (rules.length() + 1);
    let band_height = |band: &[Grid]| HEADING + CELL * band.iter().map(|grid| grid.rows.len()).max().unwrap_or(0);
    let used = grid_width * grids.len().min(ACROSS);
    let width = (used + 2 * MARGIN).max(NARROWEST + 50);
    let height = 2 * MARGIN + grids.chunks(ACROSS).map(band_height).sum::<usize>();

    let mut canvas = Canvas::new(width, height, UNIT, BACKGROUND)?;
    let mut top = MARGIN;
    for band in grids.chunks(ACROSS) {
        for (index, grid) in band.iter().enumerate() {
            let left = (width - used) / 2 + index * grid_width;
            let (heading, colour) = grid.guesses.map_or(("x".into(), DIM), |guesses| (guesses.to_string(), LIGHT));
            canvas.text(left + grid_width / 2, top + HEADING / 2, &heading, 8.0, colour);
            for (round, feedback) in grid.rows.iter().enumerate() {
                for (position, mark) in feedback.marks(rules.length()).enumerate() {
                    draw_mark(&mut canvas, left + CELL * (position + 1), top + HEADING + CELL * round + CELL / 2, mark);
                }
            }
        }
        top += band_height(band);
    }
    Some(canvas.pixmap)
}

/// Full, hollow or a mere dot, so that it can be read without colour.
fn draw_mark(canvas: &mut Canvas, x: usize, y: usize, mark: Mark) {
    match mark {
        Mark::Absent => canvas.disc(x, y, 1.4, TRAY),
        _ => canvas.disc(x, y, 3.0, MARK_COLOURS[mark as usize]),
    }
    if mark == Mark::Elsewhere {
        canvas.disc(x, y, 1.7, BACKGROUND);
    }
}
