//! Text as Discord's markdown.

use super::emoji::EmojiSet;
use crate::game::Feedback;
use crate::picture::Tile;
use crate::ui::{Block, Pegs, Row, Span, Text, signs};

/// The bytes that are reserved for a line and for a row, since growing a string is a large part of a reply's time.
const USUAL_LINE: usize = 64;
const USUAL_ROW: usize = 256;

/// Clients collapse a run of ordinary spaces, and drop one at the start of a code span.
const KEPT_SPACE: &str = "\u{a0}";
const WIDE_SPACE: char = '\u{2003}';

pub struct Markdown<'a> {
    /// The uploaded emoji, or `None` to write every tile as text.
    emoji: Option<&'a EmojiSet>,
    /// Whether a tile was wanted that has no emoji yet.
    pub lacks_emoji: bool,
    pub has_emoji: bool,
}

impl<'a> Markdown<'a> {
    pub fn new(emoji: Option<&'a EmojiSet>) -> Self {
        Self { emoji, lacks_emoji: false, has_emoji: false }
    }

    /// The id and the name of the tile's emoji.
    pub fn emoji(&mut self, tile: Tile) -> Option<(&'a str, &'a str)> {
        let found = self.emoji?.get(tile);
        self.has_emoji |= found.is_some();
        self.lacks_emoji |= found.is_none();
        found
    }

    /// The block's lines, or `None` if it is not text. A board or a list gives at most `most_rows` of its rows.
    pub fn block(&mut self, block: &Block, most_rows: usize) -> Option<String> {
        let gap = |rows: &[Row], gap| if rows.len() > most_rows { gap } else { "" };
        Some(match block {
            Block::Banner(banner) => self.after("### ", banner),
            Block::Line(line) => self.text(line),
            Block::Note(note) => self.after("-# ", note),
            Block::Verbatim(lines) => format!("```\n{}\n```", lines.join("\n")),
            Block::Board(rows) => self.table(gap(rows, "…\n"), &rows[rows.len().saturating_sub(most_rows)..], ""),
            Block::List(rows) => self.table("", &rows[..rows.len().min(most_rows)], gap(rows, "…")),
            Block::Buttons(_)
            | Block::Offer { .. }
            | Block::Menu { .. }
            | Block::ChannelMenu { .. }
            | Block::Picture { .. } => return None,
        })
    }

    pub fn text(&mut self, text: &Text) -> String {
        self.after("", text)
    }

    pub fn after(&mut self, mark: &str, text: &Text) -> String {
        let mut markdown = String::with_capacity(USUAL_LINE) + mark;
        self.push_text(&mut markdown, text);
        markdown
    }

    fn table(&mut self, head: &str, rows: &[Row], foot: &str) -> String {
        let mut markdown = String::with_capacity(USUAL_ROW * rows.len()) + head;
        for row in rows {
            let label = match row {
                Row::Guess { letter, pegs, label } if self.emoji.is_some() => {
                    self.push_drawn_guess(&mut markdown, letter.as_deref(), pegs);
                    label
                }
                Row::Guess { letter, pegs, label } => {
                    push_written_guess(&mut markdown, letter.as_deref(), pegs, !label.0.is_empty());
                    label
                }
                Row::Figures(cells, label) => {
                    markdown.extend(["`", &cells.replace(' ', KEPT_SPACE), "` "]);
                    label
                }
                Row::Sentence(sentence) => sentence,
            };
            self.push_text(&mut markdown, label);
            markdown.truncate(markdown.trim_end().len());
            markdown.push('\n');
        }
        markdown += foot;
        markdown.truncate(markdown.trim_end().len());
        markdown
    }

    fn push_drawn_guess(&mut self, markdown: &mut String, letter: Option<&str>, pegs: &Pegs) {
        if let Some(letter) = letter {
            markdown.extend(["`", letter, "` "]);
        }
        self.push_tiles(markdown, pegs.code_tiles());
        markdown.push(WIDE_SPACE);
        if let Some(Feedback::Counts { .. }) = pegs.feedback {
            self.push_tiles(markdown, pegs.count_tiles());
            markdown.push(' ');
        }
    }

    fn push_tiles(&mut self, markdown: &mut String, tiles: impl Iterator<Item = Tile>) {
        for (id, name) in tiles.filter_map(|tile| self.emoji(tile)) {
            markdown.extend(["<:", name, ":", id, ">"]);
        }
    }

    fn push_text(&mut self, markdown: &mut String, text: &Text) {
        for span in &text.0 {
            match span {
                Span::Plain(words) => *markdown += words,
                Span::Bold => *markdown += "**",
                Span::Mono(code) | Span::Typed(code) => markdown.extend(["`", code, "`"]),
                Span::Name(name) => push_name(markdown, name),
                // A mention pings only if the message allows that.
                Span::Mention(player, _) => *markdown += &format!("<@{player}>"),
                Span::Channel(channel) => *markdown += &format!("<#{channel}>"),
                // The angle brackets keep Discord from adding a preview.
                Span::Link(words, address) => *markdown += &format!("[{words}](<{address}>)"),
                Span::Time(time, _) => *markdown += &format!("<t:{}:R>", time.as_second()),
                Span::TimeOfDay(time, _) => *markdown += &format!("<t:{}:t>", time.as_second()),
                Span::Tiles(tiles, _) if self.emoji.is_some() => self.push_tiles(markdown, tiles.iter().copied()),
                Span::Tiles(_, as_text) => self.push_text(markdown, as_text),
            }
        }
    }
}

/// Circles stay outside the code spans, where phones draw them in Discord's own style.
fn push_written_guess(markdown: &mut String, letter: Option<&str>, pegs: &Pegs, has_label: bool) {
    let circles = pegs.circles();
    match (letter, circles.is_empty()) {
        (None, true) => *markdown += "`",
        (None, false) => markdown.extend([&circles, " `"]),
        (Some(letter), true) => markdown.extend(["`", letter, " │ "]),
        (Some(letter), false) => markdown.extend(["`", letter, "` ", &circles, " `"]),
    }
    *markdown += &pegs.digits();
    match pegs.feedback {
        Some(marks @ Feedback::Marks(_)) => markdown.extend([" │ ", &signs(marks), "` "]),
        Some(counts) => markdown.extend(["` ", &signs(counts), if has_label { " · " } else { "" }]),
        None => *markdown += "` ",
    }
}

fn push_name(markdown: &mut String, name: &str) {
    for c in name.chars() {
        if "\\`*_~|[]()<>#-+:/.".contains(c) {
            markdown.push('\\');
        }
        markdown.push(c);
        if c == '@' {
            markdown.push('\u{200b}');
        }
    }
}

/// Counts the pieces of markup: emoji, mentions, code spans, bold runs, headings and escapes. The count is never lower
/// than that of Discord's apps.
pub fn pieces(markdown: &str) -> usize {
    let halves = |c| match c {
        '`' | '*' => 1,
        '<' | '\\' | '#' => 2,
        '●' | '○' | '│' => 0,
        '\u{2100}'.. => 2,
        _ => 0,
    };
    markdown.chars().map(halves).sum::<usize>().div_ceil(2)
}
