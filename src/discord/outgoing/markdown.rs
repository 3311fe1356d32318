//! Text as Discord's markdown.

use crate::screen::{Block, Row, Span, Text};

/// In bytes. Room for it is made at once, since growing a string is a large part of a reply's time.
const USUAL_LINE: usize = 64;

/// The block's lines, or `None` if it is not text. A board or a list gives at most `most_rows` of its rows.
pub fn block(block: &Block, most_rows: usize) -> Option<String> {
    let gap = |rows: &[Row], gap| if rows.len() > most_rows { gap } else { "" };
    Some(match block {
        Block::Banner(banner) => after("### ", banner),
        Block::Line(line) => text(line),
        Block::Note(note) => after("-# ", note),
        Block::Verbatim(lines) => format!("```\n{}\n```", lines.join("\n")),
        Block::Board(rows) => table(gap(rows, "…\n"), &rows[rows.len().saturating_sub(most_rows)..], ""),
        Block::List(rows) => table("", &rows[..rows.len().min(most_rows)], gap(rows, "…")),
        Block::Buttons(_)
        | Block::Offer { .. }
        | Block::Menu { .. }
        | Block::ChannelMenu { .. }
        | Block::Picture { .. } => return None,
    })
}

fn table(head: &str, rows: &[Row], foot: &str) -> String {
    let mut markdown = String::with_capacity(USUAL_LINE * (rows.len() + 1)) + head;
    for row in rows {
        push_row(&mut markdown, row);
        markdown.truncate(markdown.trim_end().len());
        markdown.push('\n');
    }
    markdown += foot;
    markdown.truncate(markdown.trim_end().len());
    markdown
}

/// Emoji stay outside the code spans, where phones draw them in Discord's own style.
fn push_row(markdown: &mut String, row: &Row) {
    let (Row::Guess { label, .. } | Row::Figures(_, label) | Row::Sentence(label)) = row;
    match row {
        Row::Guess { round, circles, digits, pegs, .. } => {
            open_figures(markdown, round);
            let (before, after) = if circles.is_empty() { (" │ ", "") } else { ("` ", " `") };
            markdown.extend([before, circles, after, digits, if pegs.is_empty() { "" } else { " │ " }, pegs, "` "]);
        }
        Row::Figures(cells, _) => {
            open_figures(markdown, cells);
            *markdown += "` ";
        }
        Row::Sentence(_) => {}
    }
    push_text(markdown, label);
}

/// Markdown drops a space at the start of a code span, so padding there is made of spaces that it keeps.
fn open_figures(markdown: &mut String, cells: &str) {
    let unpadded = cells.trim_start_matches(' ');
    markdown.push('`');
    markdown.extend(std::iter::repeat_n('\u{a0}', cells.len() - unpadded.len()));
    *markdown += unpadded;
}

pub fn text(text: &Text) -> String {
    after("", text)
}

fn after(mark: &str, text: &Text) -> String {
    let mut markdown = String::with_capacity(USUAL_LINE) + mark;
    push_text(&mut markdown, text);
    markdown
}

fn push_text(markdown: &mut String, text: &Text) {
    for span in &text.0 {
        match span {
            Span::Plain(words) => *markdown += words,
            Span::Bold => *markdown += "**",
            Span::Mono(code) | Span::Typed(code) => markdown.extend(["`", code, "`"]),
            Span::Name(name) => push_name(markdown, name),
            // It pings only if the message allows that.
            Span::Mention(player, _) => *markdown += &format!("<@{player}>"),
            Span::Channel(channel) => *markdown += &format!("<#{channel}>"),
            // The angle brackets keep Discord from adding a preview.
            Span::Link(words, address) => *markdown += &format!("[{words}](<{address}>)"),
            Span::Time(time, _) => *markdown += &format!("<t:{}:R>", time.as_second()),
        }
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
