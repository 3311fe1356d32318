//! Writing a drawing as a PNG.

use tiny_skia::Pixmap;

use super::canvas::Rgb;

/// Writes a PNG with a palette, which is a third of the size and quicker to compress. `flat` are the colours of whole
/// areas, which must come out exactly. The blends at edges need not.
pub fn png(pixmap: &Pixmap, flat: &[Rgb]) -> Option<Vec<u8>> {
    let mut palette = ColourTable { colours: Vec::new(), by_shade: vec![None; 1 << 12] };
    for &colour in flat {
        palette.index(colour);
    }
    let pixels: Vec<u8> =
        pixmap.pixels().iter().map(|pixel| palette.index([pixel.red(), pixel.green(), pixel.blue()])).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    encoder.set_filter(png::Filter::NoFilter);
    write(encoder, &pixels)?;
    Some(file)
}

/// Writes a PNG in full colour, for a small drawing that keeps its clear background.
pub fn clear_png(pixmap: &Pixmap) -> Option<Vec<u8>> {
    let colours = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    let pixels: Vec<u8> =
        colours.flat_map(|colour| [colour.red(), colour.green(), colour.blue(), colour.alpha()]).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    write(encoder, &pixels)?;
    Some(file)
}

fn write(encoder: png::Encoder<&mut Vec<u8>>, pixels: &[u8]) -> Option<()> {
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(pixels).ok()?;
    writer.finish().ok()
}

struct ColourTable {
    colours: Vec<Rgb>,
    /// The index for each colour, going by the top four bits of its red, green and blue.
    by_shade: Vec<Option<u8>>,
}

impl ColourTable {
    fn index(&mut self, colour: Rgb) -> u8 {
        let shade = colour.iter().fold(0, |shade, &part| shade << 4 | usize::from(part >> 4));
        *self.by_shade[shade].get_or_insert_with(|| match u8::try_from(self.colours.len()) {
            Ok(index) => {
                self.colours.push(colour);
                index
            }
            Err(_) => nearest(&self.colours, colour),
        })
    }
}

fn nearest(colours: &[Rgb], wanted: Rgb) -> u8 {
    let distance =
        |colour: &Rgb| colour.iter().zip(wanted).map(|(&part, wanted)| u32::from(part.abs_diff(wanted))).sum::<u32>();
    (0..=u8::MAX).zip(colours).min_by_key(|(_, colour)| distance(colour)).map_or(0, |(index, _)| index)
}
