//! Giving a guess's answer by taps. Each button holds the whole sheet as it is after the tap.

use crate::game::{Code, Feedback, Mark, Rules, Scoring};
use crate::ui::{Block, Composer, Control, Screen, lines, say};
use crate::vocabulary::{Button, Entry, PackedClues, answered};

const KEYS_IN_A_ROW: usize = 5;

/// The guesses that a player has brought, some of which may still lack their answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub rules: Rules,
    pub entries: Vec<Entry>,
    /// Towards the first answer that is missing: its counts, or its marks.
    pub taps: Code,
}

impl Sheet {
    /// If the taps make a whole answer, it is filled in.
    pub fn new(rules: Rules, entries: Vec<Entry>, taps: Code) -> Self {
        let mut sheet = Self { rules, entries, taps };
        if let Some((place, feedback)) = sheet.unanswered().zip(sheet.tapped_answer()) {
            sheet.entries[place].1 = Some(feedback);
            sheet.taps = Code::EMPTY;
        }
        sheet
    }

    pub fn unanswered(&self) -> Option<usize> {
        self.entries.iter().position(|(_, feedback)| feedback.is_none())
    }

    fn tapped_answer(&self) -> Option<Feedback> {
        let taps: Vec<_> = self.taps.symbols().iter().map(|&tap| usize::from(tap)).collect();
        let length = self.rules.length();
        if self.rules.scoring() == Scoring::Marks {
            let marks = std::array::from_fn(|position| Mark::ALL.get(*taps.get(position)?).copied());
            return (taps.len() >= length).then_some(Feedback::Marks(marks));
        }
        match taps[..] {
            // A single piece has nowhere else to be.
            [placed] if placed + 1 >= length => Some(Feedback::Counts { placed, misplaced: 0 }),
            [placed, misplaced, ..] => Some(Feedback::Counts { placed, misplaced }),
            _ => None,
        }
    }

    /// Whether its buttons can hold it.
    pub fn fits(&self) -> bool {
        self.button(&self.entries, self.rules.example()).is_some_and(Button::fits)
    }

    fn button(&self, entries: &[Entry], taps: Code) -> Option<Button> {
        Some(Button::AnswerClue(taps, PackedClues::of_entries(self.rules, entries)?))
    }

    /// What the first guess without an answer got, and the keys to say it with.
    pub fn question(&self, ui: &Composer) -> Vec<Block> {
        let Some(place) = self.unanswered().filter(|_| self.fits()) else { return Vec::new() };
        let (guess, _) = self.entries[place];
        let length = self.rules.length();
        let tapped = self.taps.symbols();
        let counts = |most: usize| (0..=most).map(|count| count.to_string().into()).collect();
        let (asked, labels): (_, Vec<_>) = match (self.rules.scoring(), tapped.first()) {
            (Scoring::Marks, _) => {
                let symbol = ui.symbol(self.rules, guess.symbols()[tapped.len()]);
                let asked = say!(ui, "clues-ask-mark", symbol = symbol, position = ui.position(tapped.len() as u8));
                (
                    asked,
                    vec![
                        say!(ui, "button-mark-placed"),
                        say!(ui, "button-mark-elsewhere"),
                        say!(ui, "button-mark-absent"),
                    ],
                )
            }
            (_, None) => (say!(ui, "clues-ask-placed"), counts(length)),
            (_, Some(&placed)) => {
                let placed = usize::from(placed);
                (say!(ui, "clues-ask-misplaced", placed = placed), counts(length.saturating_sub(placed)))
            }
        };
        let key = |(tap, label)| Some(Control::new(label, self.button(&self.entries, self.taps.with(tap))?));
        let keys: Vec<_> = (0..).zip(labels).filter_map(key).collect();
        let mut blocks = lines([say!(ui, "clues-ask", guess = ui.code(self.rules, guess)), asked]);
        blocks.extend(Block::rows_of_buttons(&keys, KEYS_IN_A_ROW));
        blocks
    }

    /// Takes back the latest tap, or else the answer before.
    pub fn undo_button(&self, ui: &Composer) -> Option<Control> {
        let mut entries = self.entries.clone();
        if self.taps == Code::EMPTY {
            let latest = self.unanswered().unwrap_or(entries.len()).checked_sub(1)?;
            entries[latest].1 = None;
        }
        let undo = self.button(&entries, self.taps.without_last()).filter(|_| self.fits())?;
        Some(Control::new(say!(ui, "button-undo"), undo))
    }

    /// While an answer is missing.
    pub fn card(&self, ui: &Composer) -> Screen {
        let mut card = super::screen::heading(ui, self.rules, &answered(&self.entries));
        card.state.extend(self.question(ui));
        let mut controls = Vec::from_iter(self.undo_button(ui));
        if let Some(place) = self.unanswered().filter(|_| self.taps == Code::EMPTY) {
            let others = [&self.entries[..place], &self.entries[place + 1..]].concat();
            controls.extend(self.button(&others, Code::EMPTY).map(|skip| Control::new(say!(ui, "button-skip"), skip)));
        }
        card.with_buttons(controls)
    }
}
