//! Where each tile goes. All lengths are in the canvas's units.

use std::ops::Range;

use tiny_skia::Pixmap;

use super::Panel;
use super::canvas::{Canvas, Rgb};
use super::tile::{self, LIGHT, SIDE, Tile};
use crate::game::{Clue, Code, Feedback, Rules, Scoring};

pub const BACKGROUND: Rgb = [0x1e, 0x21, 0x2b];
pub const TRAY: Rgb = [0x32, 0x37, 0x47];
const WINNING_TRAY: Rgb = [0x1b, 0x45, 0x32];
const SECRET_TRAY: Rgb = [0x8a, 0x6d, 0x1c];
pub const DIM: Rgb = [0x9a, 0xa1, 0xb5];
const BAR: Rgb = [0x79, 0x83, 0xf5];

pub const GOLD: Rgb = [0xfd, 0xd8, 0x4a];
/// The colours of the first, the second and the third place.
pub const MEDALS: [Rgb; 3] = [GOLD, [0xc3, 0xc9, 0xd6], [0xd3, 0x8f, 0x5a]];

/// The gap between a guess and its counts.
const GAP: usize = 5;
const ROW: usize = 16;
const BAR_ROW: usize = 8;
const HEADING: usize = 12;
pub const MARGIN: usize = 5;

/// A phone shows a picture at its full width, so a narrow one would come out too tall.
pub const NARROWEST: usize = 150;
const MOST_PIXELS: usize = 900;
/// A board with more rows than this shows only its latest.
const ROWS_IN_A_COLUMN: usize = 12;
/// A single board with more rows than this goes in two columns.
const SHORT_BOARD: usize = 6;

pub fn flat_colours() -> Vec<Rgb> {
    [BACKGROUND, TRAY, WINNING_TRAY, SECRET_TRAY, DIM, BAR]
        .into_iter()
        .chain(tile::flat_colours())
        .chain(MEDALS)
        .collect()
}

/// Some rows of a panel. The secret, if it is shown, is the row after the last guess.
struct Column<'a> {
    panel: &'a Panel,
    rows: Range<usize>,
}

fn columns(panels: &[Panel]) -> Vec<Column<'_>> {
    let rows = |panel: &Panel| panel.clues.len() + usize::from(panel.secret.is_some());
    let latest = |panel, end: usize, most: usize| Column { panel, rows: end.saturating_sub(most)..end };
    match panels {
        [panel] if rows(panel) > SHORT_BOARD => {
            let shown = rows(panel).min(2 * ROWS_IN_A_COLUMN);
            let right = latest(panel, rows(panel), shown / 2);
            vec![latest(panel, right.rows.start, shown.div_ceil(2)), right]
        }
        panels => panels.iter().map(|panel| latest(panel, rows(panel), ROWS_IN_A_COLUMN)).collect(),
    }
}

pub fn draw(rules: Rules, panels: &[Panel]) -> Option<Pixmap> {
    let columns = columns(panels);
    let across = if columns.len() == 4 { 2 } else { columns.len().clamp(1, 3) };
    let column_width = tray_width(rules) + MARGIN;
    let band_height = |band: &[Column]| band.iter().map(|column| column.height()).max().unwrap_or(0);
    let height = 2 * MARGIN + columns.chunks(across).map(band_height).sum::<usize>();
    let width = (MARGIN + across * column_width).max(NARROWEST);
    let unit = (MOST_PIXELS / width.max(height)).clamp(2, 4);

    let mut canvas = Canvas::new(width, height, unit, BACKGROUND)?;
    let left = (width + MARGIN - across * column_width) / 2;
    let mut top = MARGIN;
    for band in columns.chunks(across) {
        for (index, column) in band.iter().enumerate() {
            column.draw(&mut canvas, rules, left + index * column_width, top);
        }
        top += band_height(band);
    }
    Some(canvas.pixmap)
}

fn tray_width(rules: Rules) -> usize {
    let counts = if rules.scoring() == Scoring::Marks { 0 } else { GAP + 2 * SIDE };
    SIDE * rules.length() + counts + 6
}

impl Column<'_> {
    fn row_height(&self) -> usize {
        if self.panel.codes_left.is_empty() { ROW } else { ROW + BAR_ROW }
    }

    fn heading_height(&self) -> usize {
        if self.panel.heading.is_some() { HEADING } else { 0 }
    }

    fn height(&self) -> usize {
        self.heading_height() + self.rows.len() * self.row_height()
    }

    fn draw(&self, canvas: &mut Canvas, rules: Rules, tray: usize, top: usize) {
        let width = tray_width(rules);
        if let Some(heading) = &self.panel.heading {
            let text = heading.fitted(canvas, 8.0, width);
            canvas.text(
                tray + width / 2,
                top + HEADING / 2,
                &text,
                8.0,
                if self.panel.is_winner { GOLD } else { LIGHT },
            );
        }
        for (index, row) in self.rows.clone().enumerate() {
            let y = top + self.heading_height() + index * self.row_height() + ROW / 2;
            let Some(&clue) = self.panel.clues.get(row) else {
                canvas.bar(tray + 7, y, (width - 14) as f32, 14.0, SECRET_TRAY);
                if let Some(secret) = self.panel.secret {
                    draw_code(canvas, rules, tray, y, secret, None);
                }
                continue;
            };
            draw_guess(canvas, rules, tray, y, clue);
            if let (Some(&all), Some(&left)) =
                (self.panel.codes_left.first(), self.panel.codes_left.get(row + 1).filter(|_| !clue.wins()))
            {
                draw_bar(canvas, tray + 4, y + (ROW + BAR_ROW) / 2 - 1, width - 8, left, all);
            }
        }
    }
}

fn draw_guess(canvas: &mut Canvas, rules: Rules, left: usize, y: usize, clue: Clue) {
    let tray = if clue.wins() { WINNING_TRAY } else { TRAY };
    canvas.bar(left + 7, y, (tray_width(rules) - 14) as f32, 14.0, tray);
    draw_code(canvas, rules, left, y, clue.guess, Some(clue.feedback));
    for (index, count) in Tile::of_counts(clue.feedback).into_iter().flatten().enumerate() {
        count.draw(canvas, left + 3 + GAP + SIDE * (rules.length() + index) + SIDE / 2, y);
    }
}

fn draw_code(canvas: &mut Canvas, rules: Rules, left: usize, y: usize, code: Code, feedback: Option<Feedback>) {
    for (position, tile) in Tile::of_code(rules.palette(), &code, feedback).enumerate() {
        tile.draw(canvas, left + 3 + SIDE * position + SIDE / 2, y);
    }
}

/// Draws how many codes are left as a bar. The scale is logarithmic, so that each halving takes off the same length.
fn draw_bar(canvas: &mut Canvas, left: usize, y: usize, width: usize, codes: usize, all: usize) {
    let label = codes.to_string();
    let room = width.saturating_sub(4 * all.to_string().len() + 2) as f32;
    let length = room * (codes.max(1) as f32).ln() / (all.max(2) as f32).ln();
    canvas.bar(left, y, length.max(0.1), 3.0, BAR);
    canvas.text(left + length as usize + 3 + 2 * label.len(), y, &label, 6.0, LIGHT);
}
