//! What a player has noted about each symbol. It is their own thinking, and may be wrong.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolNote {
    Unsure,
    Out,
    In,
}

impl SymbolNote {
    /// Gives the note that a tap changes this one to.
    pub fn next(self) -> Self {
        match self {
            Self::Unsure => Self::Out,
            Self::Out => Self::In,
            Self::In => Self::Unsure,
        }
    }

    /// Gives the letter that stands for this note in the database and in a button's id.
    pub fn letter(self) -> char {
        match self {
            Self::Unsure => 'u',
            Self::Out => 'o',
            Self::In => 'i',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        [Self::Unsure, Self::Out, Self::In].into_iter().find(|note| note.letter() == letter)
    }
}

/// A note for each symbol, indexed by the symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolNotes([SymbolNote; 10]);

impl SymbolNotes {
    pub const NONE: Self = Self([SymbolNote::Unsure; 10]);

    pub fn of(self, symbol: u8) -> SymbolNote {
        self.0.get(usize::from(symbol)).copied().unwrap_or(SymbolNote::Unsure)
    }

    pub fn with(mut self, symbol: u8, note: SymbolNote) -> Self {
        if let Some(place) = self.0.get_mut(usize::from(symbol)) {
            *place = note;
        }
        self
    }

    pub fn letters(self) -> String {
        self.0.map(SymbolNote::letter).iter().collect()
    }

    pub fn from_letters(letters: &str) -> Option<Self> {
        let mut notes = Self::NONE;
        for (symbol, letter) in (0..10).zip(letters.chars()) {
            notes = notes.with(symbol, SymbolNote::from_letter(letter)?);
        }
        Some(notes)
    }
}
