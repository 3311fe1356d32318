//! Evens out the different ways in which keyboards write the same text.

use unicode_normalization::UnicodeNormalization;

/// The zeros of the digits on Arabic, Persian, Devanagari, Bengali and Thai keyboards.
const ZEROS: [char; 5] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];

/// Evens out case, width, long dashes, curly quotes and invisible marks.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkc().flat_map(char::to_lowercase).filter_map(plain).collect()
}

fn plain(c: char) -> Option<char> {
    match c {
        // Soft hyphen, direction marks, joiners, and the parts that make a digit a keycap emoji.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => None,
        '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => None,
        // Turkish keyboards change the dot of an `i` along with its case.
        '\u{307}' => None,
        'ı' => Some('i'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => Some('-'),
        '‘' | '’' | '‚' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '،' => Some(','),
        _ => {
            let digit = |zero: &char| char::from_digit(u32::from(c).checked_sub(u32::from(*zero))?, 10);
            ZEROS.iter().find_map(digit).or(Some(c))
        }
    }
}

/// Drops the accents from folded text, since many keyboards and people leave them out.
pub fn without_accents(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    text.nfd().filter(|c| !('\u{300}'..='\u{36f}').contains(c)).nfc().collect::<String>().replace('ß', "ss")
}
