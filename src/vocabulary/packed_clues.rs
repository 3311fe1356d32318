//! Clues that a player brings, fitted into a button's id.

use super::id_parts::{self, IdParts, InId};
use crate::game::{Clue, Code, Feedback, Mark, Rules, Scoring};

/// A button's id has room for this many clues, at five characters each.
pub const MOST_PACKED: usize = 13;

const LETTERS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
/// This is more than the 729 ways to mark six positions.
const ANSWERS: u32 = 1024;
const UNANSWERED: u32 = ANSWERS - 1;

/// Each clue is one number: its guess in decimal, times `ANSWERS`, plus its marks in base 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackedClues {
    rules: Rules,
    numbers: [u32; MOST_PACKED],
    count: u8,
}

/// A guess, and its answer if that is known.
pub type Entry = (Code, Option<Feedback>);

impl PackedClues {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, numbers: [0; MOST_PACKED], count: 0 }
    }

    /// Packs the clues, or gives `None` if there are more than [`MOST_PACKED`].
    pub fn new(rules: Rules, clues: &[Clue]) -> Option<Self> {
        Self::of_entries(rules, &Vec::from_iter(clues.iter().map(|clue| (clue.guess, Some(clue.feedback)))))
    }

    pub fn of_entries(rules: Rules, entries: &[Entry]) -> Option<Self> {
        let mut numbers = [0; MOST_PACKED];
        for (number, (guess, feedback)) in numbers.get_mut(..entries.len())?.iter_mut().zip(entries) {
            let guess = guess.symbols().iter().fold(0, |number, &symbol| number * 10 + u32::from(symbol));
            let marks =
                |feedback: Feedback| feedback.marks(rules.length()).fold(0, |number, mark| number * 3 + mark as u32);
            *number = guess * ANSWERS + feedback.map_or(UNANSWERED, marks);
        }
        Some(Self { rules, numbers, count: entries.len() as u8 })
    }

    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn entries(self) -> Vec<Entry> {
        self.numbers.iter().take(self.count.into()).filter_map(|&number| unpack(self.rules, number)).collect()
    }

    pub fn clues(self) -> Vec<Clue> {
        answered(&self.entries())
    }
}

pub fn answered(entries: &[Entry]) -> Vec<Clue> {
    entries.iter().filter_map(|&(guess, feedback)| Some(Clue { guess, feedback: feedback? })).collect()
}

fn unpack(rules: Rules, number: u32) -> Option<Entry> {
    let length = rules.length();
    let guess = rules.check_guess(Code::from_digits(&format!("{:0length$}", number / ANSWERS))?.symbols()).ok()?;
    let mark = |position: usize| Mark::ALL[(number % ANSWERS / 3u32.pow((length - 1 - position) as u32) % 3) as usize];
    let marks = Feedback::Marks(std::array::from_fn(|position| (position < length).then(|| mark(position))));
    let counts = Feedback::Counts { placed: marks.placed(), misplaced: marks.matches() - marks.placed() };
    let feedback = if rules.scoring() == Scoring::Marks { marks } else { counts };
    Some((guess, (number % ANSWERS != UNANSWERED).then_some(feedback)))
}

impl InId for PackedClues {
    fn write(&self, id: &mut String) {
        let letters =
            |&number: &u32| [24, 18, 12, 6, 0].map(|shift| char::from(LETTERS[(number >> shift) as usize % 64]));
        self.rules.write(id);
        id_parts::push(id, self.numbers.iter().take(self.count.into()).flat_map(letters).collect::<String>());
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        let rules = Rules::read(parts)?;
        let mut clues = Vec::new();
        for letters in parts.next()?.as_bytes().chunks(5) {
            let mut number = 0;
            for letter in letters {
                number = number * 64 + LETTERS.iter().position(|known| known == letter)? as u32;
            }
            clues.push(unpack(rules, number)?);
        }
        Self::of_entries(rules, &clues)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::StdRng;

    use super::*;
    use crate::testing::{any_rules, seeded};
    use crate::vocabulary::{Button, read_id, write_id};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_most_clues_go_through_a_buttons_id_whole(rules in any_rules(), seed: u64) {
            let rng = &mut StdRng::seed_from_u64(seed);
            let [secret, guesses @ ..] = [(); MOST_PACKED + 1].map(|()| rules.draw(rng).expose());
            let clues = guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) });
            let packed = PackedClues::new(rules, &clues).unwrap();
            prop_assert_eq!(packed.clues(), clues);
            let button = Button::ExplainClues(99, packed);
            let id = write_id(button);
            prop_assert!(id.len() <= 100);
            prop_assert_eq!(read_id(&id), Some(button));
        }
    }
}
