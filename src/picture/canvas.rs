//! Shapes and letters, placed on a grid whose unit is a whole number of pixels.
//!
//! Whole units make every peg of one colour the same pixel for pixel, which keeps the file small.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};
use tiny_skia::{Color, FillRule, LineCap, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};
use unicode_normalization::UnicodeNormalization;

/// The Latin, Greek and Cyrillic letters of Inter Bold, under the SIL Open Font License: see `assets/OFL.txt`.
const FONT: &[u8] = include_bytes!("../../assets/Inter-Bold.otf");

/// How far the middle of a digit is above its baseline, as a share of the font's size.
const DIGIT_MIDDLE: f32 = 0.365;

pub type Rgb = [u8; 3];

/// The distance from the middle of a shape to its edge.
const HALF_SHAPE: f32 = 5.5;

#[derive(Clone, Copy)]
pub enum Shape {
    Square,
    Circle,
    /// A dome is round on top and flat below, like a peg.
    Dome,
}

impl Shape {
    fn path(self, x: f32, y: f32, half: f32) -> Option<Path> {
        let (top_radius, bottom_radius) = match self {
            Self::Circle => return PathBuilder::from_circle(x, y, half),
            Self::Square => (2.5, 2.5),
            Self::Dome => (half, 1.5),
        };
        // A curve whose handles stop this share of the radius short of the corner is a quarter of a circle.
        const SHORT: f32 = 0.448;
        let left = x - half;
        let right = x + half;
        let top = y - half;
        let bottom = y + half;
        let upper = SHORT * top_radius;
        let lower = SHORT * bottom_radius;
        let mut path = PathBuilder::new();
        path.move_to(left, top + top_radius);
        path.cubic_to(left, top + upper, left + upper, top, left + top_radius, top);
        path.line_to(right - top_radius, top);
        path.cubic_to(right - upper, top, right, top + upper, right, top + top_radius);
        path.line_to(right, bottom - bottom_radius);
        path.cubic_to(right, bottom - lower, right - lower, bottom, right - bottom_radius, bottom);
        path.line_to(left + bottom_radius, bottom);
        path.cubic_to(left + lower, bottom, left, bottom - lower, left, bottom - bottom_radius);
        path.close();
        path.finish()
    }
}

pub struct Canvas {
    pub pixmap: Pixmap,
    unit: f32,
    font: FontRef<'static>,
}

impl Canvas {
    /// Makes a canvas with this background. `width` and `height` are in units, and `unit` is in pixels.
    pub fn new(width: usize, height: usize, unit: usize, [red, green, blue]: Rgb) -> Option<Self> {
        let mut pixmap = Pixmap::new((width * unit) as u32, (height * unit) as u32)?;
        pixmap.fill(Color::from_rgba8(red, green, blue, 255));
        Some(Self { pixmap, unit: unit as f32, font: FontRef::new(FONT).ok()? })
    }

    /// Makes a square canvas with a clear background. `side` is in units.
    pub fn clear_square(side: usize, pixels: u32) -> Option<Self> {
        Some(Self {
            pixmap: Pixmap::new(pixels, pixels)?,
            unit: pixels as f32 / side as f32,
            font: FontRef::new(FONT).ok()?,
        })
    }

    pub fn fill_shape(&mut self, x: usize, y: usize, shape: Shape, colour: Rgb) {
        self.fill(shape.path(x as f32, y as f32, HALF_SHAPE), colour, self.scale());
    }

    pub fn outline_shape(&mut self, x: usize, y: usize, shape: Shape, thickness: f32, colour: Rgb) {
        self.stroke(shape.path(x as f32, y as f32, HALF_SHAPE - thickness / 2.0), thickness, colour);
    }

    /// Draws a slanting line through the shape at this point.
    pub fn strike(&mut self, x: usize, y: usize, colour: Rgb) {
        let mut line = PathBuilder::new();
        line.move_to(x as f32 - 3.6, y as f32 + 3.6);
        line.line_to(x as f32 + 3.6, y as f32 - 3.6);
        self.stroke(line.finish(), 0.7, colour);
    }

    pub fn rectangle(&mut self, left: usize, top: usize, width: usize, height: usize, colour: Rgb) {
        let rectangle = Rect::from_xywh(left as f32, top as f32, width as f32, height as f32);
        self.fill(rectangle.map(PathBuilder::from_rect), colour, self.scale());
    }

    /// Draws a level line with round ends.
    pub fn bar(&mut self, x: usize, y: usize, length: f32, thickness: f32, colour: Rgb) {
        let mut line = PathBuilder::new();
        line.move_to(x as f32, y as f32);
        line.line_to(x as f32 + length, y as f32);
        self.stroke(line.finish(), thickness, colour);
    }

    /// The text, cut to `room` units if it is wider. `None` if the font lacks any of its characters.
    pub fn fitted(&self, text: &str, size: f32, room: usize) -> Option<String> {
        let metrics = self.font.glyph_metrics(Size::new(size), LocationRef::default());
        let width_of = |c: char| metrics.advance_width(self.font.charmap().map(c)?);
        let mut letters: Vec<_> = text.nfc().map(|c| Some((c, width_of(c)?))).collect::<Option<_>>()?;
        let width = |letters: &[(char, f32)]| letters.iter().map(|(_, width)| width).sum::<f32>();
        if width(&letters) > room as f32 {
            let dots = width_of('…')?;
            while width(&letters) + dots > room as f32 {
                letters.pop()?;
            }
            letters.push(('…', dots));
        }
        Some(letters.into_iter().map(|(c, _)| c).collect())
    }

    /// Draws the text, centred on the point.
    pub fn text(&mut self, x: usize, y: usize, text: &str, size: f32, colour: Rgb) {
        let unscaled = Size::unscaled();
        let style = LocationRef::default();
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

    fn stroke(&mut self, path: Option<Path>, thickness: f32, colour: Rgb) {
        let stroke = Stroke { width: thickness, line_cap: LineCap::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.unit)), colour, self.scale());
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
