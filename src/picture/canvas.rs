//! Shapes and digits, placed on a grid whose unit is a whole number of pixels.
//!
//! Whole units make every peg of one colour the same pixel for pixel, which keeps the file small.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

/// The digits and a few signs of Inter Bold, under the SIL Open Font License: see `assets/OFL.txt`.
const FONT: &[u8] = include_bytes!("../../assets/Inter-Bold-digits.otf");

/// How far the middle of a digit is above its baseline, as a share of the font's size.
const DIGIT_MIDDLE: f32 = 0.365;

pub type Rgb = [u8; 3];

pub struct Canvas {
    pub pixmap: Pixmap,
    unit: f32,
    font: FontRef<'static>,
}

impl Canvas {
    /// `width` and `height` are in units, and `unit` is in pixels.
    pub fn new(width: usize, height: usize, unit: usize, [red, green, blue]: Rgb) -> Option<Self> {
        let mut pixmap = Pixmap::new((width * unit) as u32, (height * unit) as u32)?;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Some(Self { pixmap, unit: unit as f32, font: FontRef::new(FONT).ok()? })
    }

    pub fn disc(&mut self, x: usize, y: usize, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(x as f32, y as f32, radius), colour, self.scale());
    }

    /// A level line with round ends.
    pub fn bar(&mut self, x: usize, y: usize, length: f32, thickness: f32, colour: Rgb) {
        let mut line = PathBuilder::new();
        line.move_to(x as f32, y as f32);
        line.line_to(x as f32 + length, y as f32);
        let stroke = Stroke { width: thickness, line_cap: LineCap::Round, ..Stroke::default() };
        self.fill(line.finish().and_then(|line| line.stroke(&stroke, self.unit)), colour, self.scale());
    }

    /// Centred on the point.
    pub fn text(&mut self, x: usize, y: usize, text: &str, size: f32, colour: Rgb) {
        let (unscaled, style) = (Size::unscaled(), LocationRef::default());
        let mut pen = Pen { path: PathBuilder::new(), advance: 0.0 };
        for glyph in text.chars().filter_map(|c| self.font.charmap().map(c)) {
            if let Some(outline) = self.font.outline_glyphs().get(glyph) {
                let _ = outline.draw(DrawSettings::unhinted(unscaled, style), &mut pen);
            }
            pen.advance += self.font.glyph_metrics(unscaled, style).advance_width(glyph).unwrap_or(0.0);
        }
        let zoom = size / f32::from(self.font.metrics(unscaled, style).units_per_em);
        let origin = self.scale().pre_translate(x as f32 - zoom * pen.advance / 2.0, y as f32 + DIGIT_MIDDLE * size);
        // A font's heights grow upwards, and a picture's downwards.
        self.fill(pen.path.finish(), colour, origin.pre_scale(zoom, -zoom));
    }

    fn scale(&self) -> Transform {
        Transform::from_scale(self.unit, self.unit)
    }

    fn fill(&mut self, path: Option<Path>, [red, green, blue]: Rgb, transform: Transform) {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        if let Some(path) = path {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None);
        }
    }
}

/// Collects the outlines of a run of glyphs.
struct Pen {
    path: PathBuilder,
    advance: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.advance + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.advance + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.advance + x1, y1, self.advance + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.advance + x1, y1, self.advance + x2, y2, self.advance + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
