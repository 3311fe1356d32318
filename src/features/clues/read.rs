//! Checks the clues that a player has typed against the rules, and says what is wrong with those that cannot be used.

use super::sheet::Sheet;
use crate::game::{ATTEMPTS, Clue, Code, CodeError, Feedback, Mode, Palette, Rules, Scoring, UncheckedRules};
use crate::typed::{Expected, MOST_CLUES, Meaning, Typed, TypedClue, TypedClues};
use crate::vocabulary::{CluesBox, CluesError, Entry, Options, RequestRefusal};

/// The order in which colours are offered in place of one that is missing. Brown is first, as the most like black.
const STAND_INS: [u8; 8] = [7, 6, 2, 8, 3, 4, 5, 1];

/// The result of reading a player's text.
pub struct Reading {
    pub sheet: Sheet,
    /// The lines that look like clues and are not on the sheet.
    pub unread: Vec<UnreadLine>,
    /// The answers that no guess can get. Their guesses are on the sheet, to be asked about.
    pub impossible: Vec<Clue>,
}

pub struct UnreadLine {
    pub text: String,
    pub problem: Problem,
}

pub enum Problem {
    /// This word of the guess is no digit or colour of the game.
    Word(String),
    /// The guess, as it was written, breaks the rules.
    Guess(String, CodeError),
    MissingColours(Vec<StandIn>),
    /// The answer cannot be used, and the buttons cannot hold enough clues to ask for it.
    Answer,
}

#[derive(Clone)]
pub struct StandIn {
    pub missing: MissingColour,
    /// A colour of the game that no clue uses, if there is one.
    pub colour: Option<u8>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum MissingColour {
    /// No game has this colour.
    Named(String),
    /// Only a game with more colours has the colour of this number.
    Numbered(u8),
}

pub fn read(clues_box: CluesBox, text: &Typed) -> Result<Reading, RequestRefusal> {
    match clues_box {
        CluesBox::New(options) => read_new(options, text),
        CluesBox::Add(earlier) => read_more(Sheet::of(earlier), None, text),
        CluesBox::Replace(earlier) => {
            let sheet = Sheet::of(earlier);
            let replaced = sheet.unanswered();
            read_more(sheet, replaced, text)
        }
    }
}

/// Reads the clues of a new sheet. An empty text starts a game on a real board.
fn read_new(options: Options, text: &Typed) -> Result<Reading, RequestRefusal> {
    if text.is_blank() {
        return Ok(Sheet::empty(options.rules(Mode::Colors)?).into());
    }
    let palette = options.mode.map(|mode| mode.rules().palette());
    let typed = text.clues(Expected { length: options.length, palette });
    let rules = rules_of(options, &typed)?;
    put_on_sheet(Sheet::empty(rules), None, &typed.clues)
}

/// Reads more clues for a sheet. The sheet keeps its rules, whatever is typed.
fn read_more(mut sheet: Sheet, replaced: Option<usize>, text: &Typed) -> Result<Reading, RequestRefusal> {
    let rules = sheet.rules;
    if text.is_blank() {
        return Ok(sheet.into());
    }
    let only_guess = text.symbols(rules.palette()).ok().and_then(|symbols| rules.check_guess(&symbols).ok());
    if let Some(guess) = only_guess {
        sheet.put(replaced, vec![(guess, None)]);
        return Ok(sheet.into());
    }
    let typed = text.clues(Expected { length: Some(rules.length()), palette: Some(rules.palette()) });
    put_on_sheet(sheet, replaced, &typed.clues)
}

/// Works out the rules from the options and the clues. With no mode named, a code may have any of the ten digits or the
/// eight colours, and may repeat them.
fn rules_of(options: Options, typed: &TypedClues) -> Result<Rules, RequestRefusal> {
    let mut options = Options { length: Some(typed.length), ..options };
    if options.mode.is_none() {
        options.symbols = options.symbols.or(Some(*typed.palette.sizes().end()));
        options.repeats = options.repeats.or(Some(true));
        options.attempts = options.attempts.or(Some(*ATTEMPTS.end()));
    }
    let usual_mode = if typed.palette == Palette::Colours { Mode::Super } else { Mode::Classic };
    let wanted = UncheckedRules::from(options.rules(usual_mode)?);
    let scoring = match (typed.clues.iter().find_map(|clue| clue.feedback), wanted.scoring) {
        (Some(Feedback::Marks(_)), _) => Scoring::Marks,
        (Some(Feedback::Counts { .. }), Scoring::Marks) => Scoring::Pieces,
        (_, scoring) => scoring,
    };
    Ok(Rules::new(UncheckedRules { scoring, ..wanted })?)
}

fn put_on_sheet(mut sheet: Sheet, replaced: Option<usize>, typed: &[TypedClue]) -> Result<Reading, RequestRefusal> {
    if typed.is_empty() {
        return Err(CluesError::NoGuess.into());
    }
    if sheet.entries.len() + typed.len() > MOST_CLUES {
        return Err(CluesError::TooMany.into());
    }
    let rules = sheet.rules;
    let can_ask = sheet.has_room_for(typed.len() - usize::from(replaced.is_some()));
    let mut stand_ins = StandIns::new(&sheet, typed);
    let mut entries = Vec::<Entry>::new();
    let mut unread = Vec::new();
    let mut impossible = Vec::new();
    for clue in typed {
        let feedback = clue.feedback.filter(|&feedback| is_possible(rules, feedback));
        let problem = match check_guess(rules, clue, &mut stand_ins) {
            Err(problem) => problem,
            Ok(_) if feedback.is_none() && !can_ask => Problem::Answer,
            Ok(guess) => {
                if feedback.is_none() {
                    impossible.extend(clue.feedback.map(|feedback| Clue { guess, feedback }));
                }
                entries.push((guess, feedback));
                continue;
            }
        };
        unread.push(UnreadLine { text: clue.text.into(), problem });
    }
    sheet.put(replaced, entries);
    Ok(Reading { sheet, unread, impossible })
}

fn is_possible(rules: Rules, feedback: Feedback) -> bool {
    let has_marks = matches!(feedback, Feedback::Marks(_));
    has_marks == (rules.scoring() == Scoring::Marks) && feedback.is_possible(rules.length())
}

fn check_guess(rules: Rules, clue: &TypedClue, stand_ins: &mut StandIns) -> Result<Code, Problem> {
    let missing = missing_colours(rules, clue);
    if !missing.is_empty() {
        return Err(Problem::MissingColours(missing.into_iter().map(|colour| stand_ins.of(colour)).collect()));
    }
    if let Some(word) = clue.guess.iter().find(|word| !word.is_readable_in(rules.palette())) {
        return Err(Problem::Word(word.text.into()));
    }
    rules.check_guess(&clue.symbols()).map_err(|error| Problem::Guess(clue.guess_text().into(), error))
}

/// Lists the colours of the guess that the game lacks, each once.
fn missing_colours(rules: Rules, clue: &TypedClue) -> Vec<MissingColour> {
    if rules.palette() == Palette::Digits {
        return Vec::new();
    }
    let mut missing = Vec::new();
    for word in &clue.guess {
        let of_word = match &word.meaning {
            Meaning::MissingColour => vec![MissingColour::Named(word.text.into())],
            Meaning::Colours(colours) => {
                let foreign = colours.iter().copied().filter(|colour| !rules.symbols().contains(colour));
                foreign.map(MissingColour::Numbered).collect()
            }
            _ => Vec::new(),
        };
        for colour in of_word {
            if !missing.contains(&colour) {
                missing.push(colour);
            }
        }
    }
    missing
}

/// Gives each missing colour a stand-in of its own, which is the same in every line.
struct StandIns {
    unused: std::vec::IntoIter<u8>,
    given: Vec<StandIn>,
}

impl StandIns {
    fn new(sheet: &Sheet, typed: &[TypedClue]) -> Self {
        let mut unused = STAND_INS.to_vec();
        unused.retain(|colour| sheet.rules.symbols().contains(colour));
        unused.retain(|&colour| !sheet.entries.iter().any(|(guess, _)| guess.contains(colour)));
        unused.retain(|colour| !typed.iter().any(|clue| clue.symbols().contains(colour)));
        Self { unused: unused.into_iter(), given: Vec::new() }
    }

    fn of(&mut self, missing: MissingColour) -> StandIn {
        if let Some(given) = self.given.iter().find(|given| given.missing == missing) {
            return given.clone();
        }
        let stand_in = StandIn { missing, colour: self.unused.next() };
        self.given.push(stand_in.clone());
        stand_in
    }
}

impl From<Sheet> for Reading {
    fn from(sheet: Sheet) -> Self {
        Self { sheet, unread: Vec::new(), impossible: Vec::new() }
    }
}
