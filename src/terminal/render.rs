//! Draws a screen as terminal text.

use anstyle::{AnsiColor, Style};

use crate::ui::{Block, Composer, Control, Dialect, Row, Screen, Span, Text, signs};

pub struct Renderer<'a> {
    pub composer: Composer<'a>,
    pub has_colour: bool,
    pub speakers: &'a super::Speakers,
}

impl Renderer<'_> {
    pub fn screen(&self, screen: &Screen) -> String {
        let mut lines = Vec::new();
        let mut is_under_board = false;
        for block in screen.blocks().flat_map(in_place_of_picture) {
            let indent = if is_under_board && matches!(block, Block::Note(_)) { "  " } else { "" };
            lines.extend(self.block(block).into_iter().map(|line| format!("{indent}{line}")));
            is_under_board = matches!(block, Block::Board(_));
        }
        lines.join("\n")
    }

    fn block(&self, block: &Block) -> Vec<String> {
        let is_chat = *self.composer.dialect != Dialect::Bare;
        match block {
            Block::Banner(text) => {
                vec![self.styled(&format!("=== {} ===", self.text(text)), AnsiColor::Yellow.on_default().bold())]
            }
            Block::Line(text) => vec![self.text(text)],
            Block::Note(text) => vec![self.note(text)],
            Block::Board(rows) | Block::List(rows) => rows.iter().map(|row| self.row(row)).collect(),
            Block::Verbatim(lines) => lines.clone(),
            _ if !is_chat => Vec::new(),
            Block::Buttons(controls) => {
                vec![controls.iter().map(|control| self.button(control)).collect::<Vec<_>>().join(" ")]
            }
            Block::Offer { about, control, .. } => vec![format!("{} {}", self.button(control), self.text(about))],
            Block::Menu { label, choices, .. } if choices.is_empty() => vec![format!("[{label}] …")],
            Block::ChannelMenu { label, .. } => vec![format!("[{label}] …")],
            Block::Menu { label, choices, .. } => {
                let values =
                    choices.iter().map(|choice| format!("{}{}", if choice.is_chosen { "*" } else { "" }, choice.value));
                vec![format!("[{label}] {}", values.collect::<Vec<_>>().join(" | "))]
            }
            Block::Picture { description, .. } => vec![self.note(&self.composer.terminal_picture(description))],
        }
    }

    fn row(&self, row: &Row) -> String {
        let line = match row {
            Row::Guess { letter, pegs, label } => {
                let circles = pegs.circles();
                let guess = if circles.is_empty() { pegs.digits() } else { format!("{circles} {}", pegs.digits()) };
                let feedback = pegs.feedback.map(signs).unwrap_or_default();
                let letter = letter.as_ref().map(|letter| format!("{letter}  ")).unwrap_or_default();
                format!("{letter}{guess}  {feedback}  {}", self.text(label))
            }
            Row::Figures(figures, label) => format!("{figures}  {}", self.text(label)),
            Row::Sentence(text) => self.text(text).replace('\n', "\n    "),
        };
        format!("  {}", line.trim_end())
    }

    /// Draws a button in square brackets, or in round ones if it is disabled.
    fn button(&self, control: &Control) -> String {
        let face = face(control);
        if control.is_enabled {
            self.styled(&format!("[{face}]"), AnsiColor::Blue.on_default().bold())
        } else {
            self.styled(&format!("({face})"), Style::new().dimmed())
        }
    }

    pub fn note(&self, text: &Text) -> String {
        self.styled(&self.text(text), Style::new().dimmed())
    }

    fn text(&self, text: &Text) -> String {
        let mut line = String::new();
        let mut style = Style::new();
        for span in &text.0 {
            let cyan = style.fg_color(Some(AnsiColor::Cyan.into()));
            line += &match span {
                Span::Bold => {
                    style = if style.is_plain() { Style::new().bold() } else { Style::new() };
                    continue;
                }
                // Without colour, quotes show where the thing to type ends.
                Span::Typed(text) if !self.has_colour => format!("\"{text}\""),
                Span::Typed(text) | Span::Mono(text) => self.styled(text, cyan),
                Span::Plain(text) | Span::Name(text) | Span::Time(_, text) | Span::TimeOfDay(_, text) => {
                    self.styled(text, style)
                }
                Span::Tiles(_, as_text) => self.text(as_text),
                Span::Link(words, address) => format!("{words} ({address})"),
                Span::Channel(id) => self.styled(&format!("#{}", self.speakers.name_of_channel(*id)), style),
                Span::Mention(id, unknown) => {
                    self.styled(&self.speakers.name_of(*id).unwrap_or_else(|| unknown.clone()), style)
                }
            };
        }
        line
    }

    fn styled(&self, text: &str, style: Style) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.into() }
    }
}

pub fn face(control: &Control) -> String {
    control.emoji.into_iter().chain(control.label.chars()).collect()
}

/// Gives the blocks that stand in for a picture. A picture that has none is kept, and its description is printed.
fn in_place_of_picture(block: &Block) -> &[Block] {
    match block {
        Block::Picture { instead, .. } if !instead.is_empty() => instead,
        block => std::slice::from_ref(block),
    }
}
