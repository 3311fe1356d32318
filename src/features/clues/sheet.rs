//! The guesses that a player has brought, and the buttons that change them.
//!
//! Nothing is stored. Each button holds the whole sheet as it will be after the tap, so it works after a restart.

use crate::game::{Clue, Code, Feedback, Mark, Rules, Scoring};
use crate::vocabulary::{Button, CluesBox, Entry, PackedClues, TextBox, answered};

/// A player's guesses with their answers. Some of the guesses may still lack an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub rules: Rules,
    pub entries: Vec<Entry>,
    /// The counts or the marks that have been tapped so far for the first guess that has no answer.
    pub taps: Code,
}

impl Sheet {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, entries: Vec::new(), taps: Code::EMPTY }
    }

    pub fn of(packed: PackedClues) -> Self {
        Self { entries: packed.entries(), ..Self::empty(packed.rules()) }
    }

    /// Unpacks a sheet and adds the taps. If the taps make a whole answer, that answer is filled in.
    pub fn tapped(packed: PackedClues, taps: Code) -> Self {
        let mut sheet = Self::of(packed);
        let Some(row) = sheet.unanswered() else { return sheet };
        sheet.taps = taps;
        if let Some(feedback) = sheet.tapped_answer() {
            sheet.entries[row].1 = Some(feedback);
            sheet.taps = Code::EMPTY;
        }
        sheet
    }

    /// The guesses that have their answer.
    pub fn clues(&self) -> Vec<Clue> {
        answered(&self.entries)
    }

    /// The row of the first guess that has no answer.
    pub fn unanswered(&self) -> Option<usize> {
        self.entries.iter().position(|(_, feedback)| feedback.is_none())
    }

    /// Puts the entries in place of a row, or at the end. With no entries, the row stays.
    pub fn put(&mut self, replaced: Option<usize>, entries: Vec<Entry>) {
        match replaced {
            Some(row) if !entries.is_empty() => drop(self.entries.splice(row..=row, entries)),
            _ => self.entries.extend(entries),
        }
    }

    fn tapped_answer(&self) -> Option<Feedback> {
        let taps: Vec<_> = self.taps.symbols().iter().map(|&tap| usize::from(tap)).collect();
        let length = self.rules.length();
        if self.rules.scoring() == Scoring::Marks {
            let marks = std::array::from_fn(|position| Mark::ALL.get(*taps.get(position)?).copied());
            return (taps.len() >= length).then_some(Feedback::Marks(marks));
        }
        match taps[..] {
            // When at most one position is left over, nothing can be misplaced.
            [placed] if placed + 1 >= length => Some(Feedback::Counts { placed, misplaced: 0 }),
            [placed, misplaced, ..] => Some(Feedback::Counts { placed, misplaced }),
            _ => None,
        }
    }

    /// Whether a button can hold the sheet with so many more guesses, and all the taps of an answer.
    pub fn has_room_for(&self, more: usize) -> bool {
        let example = self.rules.example();
        let mut longer = self.clone();
        longer.entries.resize(self.entries.len() + more, (example, None));
        longer.packed().is_some_and(|packed| Button::AnswerClue(example, packed).fits())
    }

    fn packed(&self) -> Option<PackedClues> {
        PackedClues::of_entries(self.rules, &self.entries)
    }

    /// Gives the button that shows this sheet with these taps, or `None` if the sheet is too long for a button's id.
    pub fn button(&self, taps: Code) -> Option<Button> {
        if !self.has_room_for(0) {
            return None;
        }
        Some(Button::AnswerClue(taps, self.packed()?))
    }

    /// The button that asks again what the guess in this row got.
    pub fn button_to_ask_again(&self, row: usize) -> Option<Button> {
        let mut changed = self.clone();
        changed.entries[row].1 = None;
        changed.button(Code::EMPTY)
    }

    pub fn button_to_remove(&self, row: usize) -> Option<Button> {
        let mut changed = self.clone();
        changed.entries.remove(row);
        changed.button(Code::EMPTY)
    }

    /// The button that takes back the latest tap, or else the latest answer.
    pub fn button_to_undo(&self) -> Option<Button> {
        if self.taps != Code::EMPTY {
            return self.button(self.taps.without_last());
        }
        let asked = self.unanswered().unwrap_or(self.entries.len());
        // If a later row has its answer, this row is being corrected, and the row above was not the latest to be answered.
        if self.entries[asked..].iter().any(|(_, feedback)| feedback.is_some()) {
            return None;
        }
        self.button_to_ask_again(asked.checked_sub(1)?)
    }

    pub fn button_to_correct(&self) -> Option<Button> {
        if self.entries.is_empty() || !self.has_room_for(0) {
            return None;
        }
        Some(Button::CorrectClues(self.packed()?))
    }

    /// Gives the button that opens a box for more guesses.
    pub fn button_to_add(&self) -> Option<Button> {
        self.box_button(CluesBox::Add).filter(|_| self.has_room_for(1))
    }

    /// Gives the button that opens a box for a guess to replace the one that is being asked about.
    pub fn button_to_replace(&self) -> Option<Button> {
        self.box_button(CluesBox::Replace)
    }

    fn box_button(&self, clues_box: fn(PackedClues) -> CluesBox) -> Option<Button> {
        let button = Button::Box(TextBox::Clues(clues_box(self.packed()?)));
        button.fits().then_some(button)
    }
}
