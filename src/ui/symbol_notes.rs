//! A player's notes on their pad: which symbols they have crossed out, and which they are sure of.

use super::pegs::circle;
use super::{Block, Composer, Control, Emphasis, Text};
use crate::game::{Mark, Rules, SymbolNote, SymbolNotes};
use crate::picture::Tile;
use crate::vocabulary::{Button, Form, NoteKey};

impl Composer<'_> {
    /// Lists the symbols that are noted as in and as out. Gives `None` while there are no notes.
    pub fn symbol_notes(&self, rules: Rules, notes: SymbolNotes) -> Option<Block> {
        let listed = |wanted| {
            let symbols: Vec<_> = rules.symbols().filter(|&symbol| notes.of(symbol) == wanted).collect();
            let as_text = Text::join(symbols.iter().map(|&symbol| self.symbol(rules, symbol)), ", ");
            let tiles = symbols.iter().map(|&symbol| tile(rules, symbol, wanted));
            (!symbols.is_empty()).then(|| if self.words { as_text } else { Text::tiles(tiles, as_text) })
        };
        let sure = listed(SymbolNote::In).map(|symbols| say!(self, "notes-in", symbols = symbols));
        let out = listed(SymbolNote::Out).map(|symbols| say!(self, "notes-out", symbols = symbols));
        (sure.is_some() || out.is_some()).then(|| Block::Line(Text::dotted(sure.into_iter().chain(out))))
    }

    /// Draws a symbol's key, which shows whether the symbol is noted as in or out.
    pub fn symbol_key(&self, rules: Rules, notes: SymbolNotes, symbol: u8, button: Button) -> Control {
        let note = notes.of(symbol);
        let label = if self.words { self.symbol(rules, symbol) } else { symbol.to_string().into() };
        Control {
            emoji: if note == SymbolNote::Out { Some('❌') } else { circle(rules, symbol) },
            tile: (!self.words).then(|| tile(rules, symbol, note)),
            emphasis: if note == SymbolNote::In { Emphasis::Confirm } else { Emphasis::Usual },
            ..Control::new(label, button)
        }
    }

    /// The symbols' keys, and the row under them.
    pub fn note_keys(&self, form: Form, notes: SymbolNotes) -> (Vec<Control>, Vec<Control>) {
        let rules = form.rules();
        let button = |key| Button::Notes(key, form);
        let key = |symbol| self.symbol_key(rules, notes, symbol, button(NoteKey::Set(symbol, notes.of(symbol).next())));
        let actions = vec![
            Control::main(say!(self, "button-done"), button(NoteKey::Close)),
            Control::new(say!(self, "button-clear-notes"), button(NoteKey::Clear)),
        ];
        (rules.symbols().map(key).collect(), actions)
    }
}

fn tile(rules: Rules, symbol: u8, note: SymbolNote) -> Tile {
    match note {
        SymbolNote::Out => Tile::Marked(symbol, Mark::Absent),
        SymbolNote::In | SymbolNote::Unsure => Tile::of_symbol(rules.palette(), symbol),
    }
}
