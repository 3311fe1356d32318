//! Every button, with its id. An id carries all that is needed to answer it and no secret, so it outlives a restart.
//!
//! The buttons that the latest release has posted must stay readable.

use strum::{Display, EnumString};

use super::id_parts::{self, IdParts, InId, OnePart, id_table};
use super::{AdminButton, CoachButton, Form, Key, NoteKey, PackedClues, Shown, TextBox};
use crate::game::{Code, Difficulty, Mode, Rules};
use crate::ids::{DayId, MatchId};
use crate::matches::RoundId;

id_table! {
    pub enum Button {
        Tap(key: Key, shown: Shown, form: Form),
        Box(text_box: TextBox),
        Pad(form: Form) = "pad",
        Notes(key: NoteKey, form: Form) = "notes",
        /// Gives the asker their board, from the match's own card.
        Join(id: MatchId) = "join",
        /// Gives the asker their board, from a message other than the match's card.
        Resume(id: MatchId) = "resume",

        AskToGiveUp(round: RoundId) = "giveup",
        /// Asks whether to give up or call off a match, from a list of open games.
        AskToEnd(id: MatchId) = "end",
        Stop(round: RoundId) = "stop",
        /// Ends a contest so that it counts for nobody.
        CallOff(id: MatchId) = "calloff",
        KeepPlaying(id: MatchId) = "keep",
        Decline(id: MatchId) = "decline",

        Start(mode: Mode) = "start",
        Again(id: MatchId) = "again",
        PickChallenged(mode: Mode) = "challenge",
        ChallengeChannel(mode: Mode) = "everyone",
        PlaySolo(rules: Rules) = "solo",
        BotDuel(level: Difficulty, rules: Rules) = "bot",
        PlayDaily = "play",
        Share(day: DayId) = "share",
        FriendsBoards(day: DayId, page: Option<usize>) = "boards",
        Recaps(is_on: bool) = "recaps",
        Remind(is_on: bool) = "remind",
        /// Moves the reminder. The id names the new minute of the day, so a second press moves it no further.
        ReminderTime(minute_of_day: Option<usize>) = "remind-at",

        Race(mode: Mode) = "race",
        Duel(mode: Mode) = "duel",
        Party(mode: Mode) = "party",
        /// A button on a party's card. It holds the round that the card was drawn in.
        InParty(key: PartyKey, id: MatchId, round: usize),
        /// Sets a party's mode. It stands for a pick from the lobby's menu.
        PartyMode(id: MatchId, mode: Mode) = "party-mode",
        Rematch(id: MatchId) = "rerun",

        Puzzle(mode: Mode, difficulty: Difficulty) = "puzzle",
        ExplainPuzzle(id: MatchId, page: Option<usize>) = "explain",
        Run = "run",
        ShareRun(id: MatchId) = "share-run",

        /// Asks whether the player wants a nudge or the best guess.
        OfferHint(round: RoundId) = "advice",
        Hint(round: RoundId) = "hint",
        Nudge(round: RoundId) = "nudge",
        Review(id: MatchId) = "review",
        ReviewPage(of: ReviewPage),
        StartExplainingClues(clues: PackedClues) = "how",
        ExplainClues(page: usize, clues: PackedClues) = "how",
        /// Enters the feedback for the first guess that has none. It holds the taps so far.
        AnswerClue(taps: Code, clues: PackedClues) = "got",
        /// Asks which of the guesses is to be corrected.
        CorrectClues(clues: PackedClues) = "correct",
        Coach(button: CoachButton),

        Menu = "menu",
        FriendsMenu(mode: Mode) = "friends",
        PuzzleMenu(mode: Mode) = "puzzles",
        ModeRules(mode: Mode) = "help",
        AllCommands(as_typed: bool) = "commands",
        Standings = "top",
        OwnStats = "stats",
        Prefs = "prefs",
        Words(is_on: bool) = "words",
        Hide(is_on: bool) = "hide",
        /// Turns reminders on or off from the card of `prefs`.
        Reminders(is_on: bool) = "reminders",
        Forget(is_confirmed: bool) = "forget",
        Admin(button: AdminButton) = "admin",
    }
}

/// The most characters that Discord allows in an id.
const LONGEST_ID: usize = 100;
/// The id of a box is that of its button and then a random part, such as `#ffffff`.
const RANDOM_PART_OF_BOX: usize = 7;

impl Button {
    /// Whether the id is short enough for Discord. Only a button that carries clues can be too long.
    pub fn fits(self) -> bool {
        let added = if matches!(self, Self::Box(_)) { RANDOM_PART_OF_BOX } else { 0 };
        id_parts::write_id(self).len() + added <= LONGEST_ID
    }

    /// The position that a press asks the coach about, if the button carries one.
    pub fn clues(self) -> Option<PackedClues> {
        match self {
            Self::Box(text_box) => text_box.clues(),
            Self::StartExplainingClues(clues)
            | Self::CorrectClues(clues)
            | Self::ExplainClues(_, clues)
            | Self::AnswerClue(_, clues)
            | Self::Coach(
                CoachButton::ExplainFact(_, clues, _)
                | CoachButton::TryDrill(_, clues)
                | CoachButton::AnswerDrill(.., clues)
                | CoachButton::AnswerReleasedDrill(.., clues),
            ) => Some(clues),
            _ => None,
        }
    }
}

/// A button of a party's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
pub enum PartyKey {
    #[strum(serialize = "party-join")]
    Join,
    #[strum(serialize = "party-leave")]
    Leave,
    /// Starts the next round for the host, and leads anyone into it once it has begun.
    #[strum(serialize = "party-next")]
    Next,
    /// Ends a round that most have finished.
    #[strum(serialize = "party-end")]
    EndRound,
    #[strum(serialize = "party-races")]
    RacesOnly,
    #[strum(serialize = "party-mixed")]
    MixedRounds,
}

impl OnePart for PartyKey {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewPage {
    pub id: MatchId,
    /// The board's index in `Match::boards`.
    pub board: usize,
    /// The index of the guess that the page is about, or `None` for the overview.
    pub row: Option<usize>,
}

impl InId for ReviewPage {
    fn write(&self, id: &mut String) {
        id_parts::push(id, format_args!("page:{}:{}", self.id, self.board));
        self.row.write(id);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        parts.next_if_eq(&"page")?;
        Some(Self { id: InId::read(parts)?, board: InId::read(parts)?, row: InId::read(parts)? })
    }
}

#[cfg(test)]
mod tests;
