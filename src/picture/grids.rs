//! Dailies side by side, as their feedback alone. All lengths are in the canvas's units.

use tiny_skia::Pixmap;

use super::Grid;
use super::canvas::Canvas;
use super::drawing::{BACKGROUND, MARGIN, NARROWEST, TRAY};
use super::tile::{AMBER, GREEN, LIGHT, SIDE, Tile};
use crate::game::{Feedback, Mark, Rules, Scoring};

const ACROSS: usize = 5;
const GRID_WIDTH: usize = 46;
const MARK: usize = 7;
const HEADING: usize = 12;
const UNIT: usize = 3;

pub fn draw(rules: Rules, grids: &[Grid]) -> Option<Pixmap> {
    let row_height = if rules.scoring() == Scoring::Marks { MARK } else { SIDE };
    let band_height = |band: &[Grid]| HEADING + row_height * band.iter().map(|grid| grid.rows.len()).max().unwrap_or(0);
    let used = GRID_WIDTH * grids.len().min(ACROSS);
    let width = (used + 2 * MARGIN).max(NARROWEST + 50);
    let height = 2 * MARGIN + grids.chunks(ACROSS).map(band_height).sum::<usize>();

    let mut canvas = Canvas::new(width, height, UNIT, BACKGROUND)?;
    let mut top = MARGIN;
    for band in grids.chunks(ACROSS) {
        for (index, grid) in band.iter().enumerate() {
            let middle = (width - used) / 2 + index * GRID_WIDTH + GRID_WIDTH / 2;
            let heading = grid.heading.fitted(&canvas, 7.0, GRID_WIDTH - 2);
            canvas.text(middle, top + HEADING / 2, &heading, 7.0, LIGHT);
            for (round, &feedback) in grid.rows.iter().enumerate() {
                draw_row(&mut canvas, rules, middle, top + HEADING + row_height * round + row_height / 2, feedback);
            }
        }
        top += band_height(band);
    }
    Some(canvas.pixmap)
}

fn draw_row(canvas: &mut Canvas, rules: Rules, middle: usize, y: usize, feedback: Feedback) {
    if let Some([placed, misplaced]) = Tile::of_counts(feedback) {
        placed.draw(canvas, middle - SIDE / 2, y);
        return misplaced.draw(canvas, middle + SIDE / 2, y);
    }
    // Full, hollow or a mere dot, so that it can be read without colour.
    for (position, mark) in feedback.marks(rules.length()).enumerate() {
        let x = middle - MARK * (rules.length() - 1) / 2 + MARK * position;
        match mark {
            Mark::Placed => canvas.disc(x, y, 3.0, GREEN),
            Mark::Elsewhere => {
                canvas.disc(x, y, 3.0, AMBER);
                canvas.disc(x, y, 1.7, BACKGROUND);
            }
            Mark::Absent => canvas.disc(x, y, 1.4, TRAY),
        }
    }
}
