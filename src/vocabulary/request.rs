//! What a player can ask for.

use super::{
    AdminChange, Explained, Form, LessonPage, NoteKey, Options, PartyKey, RequestRefusal, SyntaxError, Tap, Verb,
};
use crate::game::{Difficulty, Mode, Rules};
use crate::ids::{DayId, MatchId, PlayerId};
use crate::language::Language;
use crate::standings::Period;
use crate::typed::Typed;

/// Where a request names a match or a day, it came from a button and must touch no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// With the mode that was picked on it, if one was.
    Menu(Option<Mode>),
    FriendsMenu(Mode),
    PuzzleMenu(Mode),
    Help(Option<Mode>),
    AllCommands {
        as_typed: bool,
    },
    StartLesson,
    Lesson(LessonPage),

    Start {
        options: Options,
        code: Option<Typed>,
    },
    Guess(Typed),
    /// A code that came with no command, or with one that may be another bot's.
    BareGuess {
        code: Typed,
        certainty: Certainty,
    },
    Board,
    AskToGiveUp(MatchId),
    AskToEnd(MatchId),
    /// Ends a contest so that it counts for nobody.
    CallOff(MatchId),
    /// Takes back the question whether to give up.
    KeepPlaying(MatchId),
    Stop(Option<MatchId>),
    Again(MatchId),

    OpenBox(Form),
    OpenPad(Form),
    Tap(Tap),
    Notes(Form, NoteKey),
    /// What was typed into a box.
    Submit(Form, Typed),
    SubmitUnderRows {
        form: Form,
        code: Typed,
        rows_seen: usize,
    },

    /// Asks whom to challenge.
    PickChallenged(Mode),
    Challenge {
        options: Options,
        friend: Option<Who>,
    },
    Decline(MatchId),

    Solo(Options),
    PlaySolo(Rules),
    Race {
        options: Options,
        minutes: Option<usize>,
    },
    /// Gives the asker their board in a race or a duel.
    Join(MatchId),
    /// Takes the asker back to a match of theirs, wherever it is.
    Resume(MatchId),
    Duel {
        options: Options,
        friend: Option<Who>,
    },
    BotDuel {
        options: Options,
        level: Difficulty,
    },
    /// The same, from a button, which has the whole rules.
    OfferBotDuel(Difficulty, Rules),
    Party {
        options: Options,
        rounds: Option<usize>,
        minutes: Option<usize>,
    },
    /// With the round that its button was drawn in.
    InParty(MatchId, usize, PartyKey),
    Rematch(MatchId),

    Puzzle {
        mode: Option<Mode>,
        difficulty: Difficulty,
    },
    /// The open puzzle of the asker's run, or else the next, or else the first of a new run.
    Run,
    ShareRun(MatchId),
    /// With the page, from 0.
    Explain(Explained, usize),

    /// Asks whether it is to be a nudge or the best guess.
    OfferHint(MatchId),
    Hint(Option<MatchId>),
    Nudge(Option<MatchId>),
    Review(Option<MatchId>),
    ReviewPage(ReviewPage),
    Solve {
        options: Options,
        code: Typed,
    },
    AskForClues(Options),
    Clues(Options, Typed),

    Daily,
    PlayDaily,
    DailyGuess(Typed),
    Share(DayId),

    Stats(Option<Who>),
    Top {
        period: Period,
        mode: Option<Mode>,
    },
    Prefs {
        words: Option<bool>,
        language: Option<Option<Language>>,
    },
    Admin(Vec<AdminChange>),
    Forget {
        confirmed: bool,
    },

    /// Input that was refused as it was read. It still waits its turn for an answer.
    Refused(RequestRefusal),
}

impl Request {
    /// The match that it is a move in, or on the way to one.
    pub fn subject(&self) -> Subject {
        match *self {
            Self::OpenBox(form)
            | Self::OpenPad(form)
            | Self::Tap(Tap { form, .. })
            | Self::Submit(form, _)
            | Self::SubmitUnderRows { form, .. } => match form {
                Form::Guess(id, _) | Form::DuelCode(id, _) => Subject::ButtonOfCard(id),
                Form::PartyGuess(id, ..) => Subject::OtherButton(id),
                Form::Daily(..) => Subject::Daily,
                Form::ChallengeCode(_) | Form::BotDuelCode(..) => Subject::None,
            },
            // A party has several cards, so its handler decides which is the live one.
            Self::InParty(id, ..) | Self::Notes(Form::Guess(id, _) | Form::PartyGuess(id, ..), _) => {
                Subject::OtherButton(id)
            }
            Self::Notes(Form::Daily(..), _) => Subject::Daily,
            Self::Join(id)
            | Self::AskToGiveUp(id)
            | Self::OfferHint(id)
            | Self::Decline(id)
            | Self::Explain(Explained::Puzzle(id), _) => Subject::ButtonOfCard(id),
            Self::Resume(id) | Self::AskToEnd(id) | Self::CallOff(id) | Self::KeepPlaying(id) => {
                Subject::OtherButton(id)
            }
            Self::Stop(id) | Self::Hint(id) | Self::Nudge(id) => id.map_or(Subject::GameHere, Subject::OtherButton),
            Self::Guess(_) | Self::BareGuess { .. } | Self::Board => Subject::GameHere,
            _ => Subject::None,
        }
    }

    /// Whether it is answered even where the bot does not play, and for a player who is banned.
    pub fn works_everywhere(&self) -> bool {
        use SyntaxError::{ForgetIsForOneself, NotTaken, Unexpected};
        let is_about_forget =
            |error| matches!(error, ForgetIsForOneself | Unexpected(Verb::Forget) | NotTaken(Verb::Forget, _));
        match *self {
            Self::Admin(_) | Self::Forget { .. } => true,
            Self::Refused(RequestRefusal::Mistyped(error)) => is_about_forget(error),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The only public messages with such a button are the match's own cards and boards.
    ButtonOfCard(MatchId),
    OtherButton(MatchId),
    /// Whichever game the asker has in this channel.
    GameHere,
    Daily,
    None,
}

impl Subject {
    pub fn match_id(self) -> Option<MatchId> {
        match self {
            Self::ButtonOfCard(id) | Self::OtherButton(id) => Some(id),
            Self::GameHere | Self::Daily | Self::None => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReviewPage {
    pub id: MatchId,
    /// Its place among the match's boards.
    pub board: usize,
    /// `None` for the overview.
    pub round: Option<usize>,
}

/// How sure it is that a bare code was meant for the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// It was sent to the bot, so it is answered whatever happens.
    Sure,
    /// It is answered only while a game runs.
    IfPlaying,
    /// It may be talk, so it is answered only if it is a valid guess in a running game.
    IfValid,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Mentioned(PlayerId),
    /// Typed as plain text, and folded.
    Named(String),
}
