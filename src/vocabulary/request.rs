//! What a player can ask for.

use derive_more::From;

use super::{AdminChange, Arguments, Button, Form, Key, RequestRefusal, SyntaxError, TextBox, Verb};
use crate::ids::MatchId;
use crate::typed::Typed;

#[derive(Clone, Debug, PartialEq, Eq, From)]
pub enum Request {
    /// A command that was typed, picked in Discord's list of commands, or picked from a menu.
    Command(Verb, Arguments),
    #[from]
    Press(Button),
    Submit(TextBox, Typed),
    /// A code that came with no command, or with one that may be another bot's.
    BareGuess {
        code: Typed,
        certainty: Certainty,
    },
    /// Input that was refused as it was read. It still waits its turn for an answer.
    Refused(RequestRefusal),
}

impl From<Verb> for Request {
    fn from(verb: Verb) -> Self {
        Self::Command(verb, Arguments::default())
    }
}

impl Request {
    pub fn with_code(verb: Verb, code: Typed) -> Self {
        Self::Command(verb, Arguments { code: Some(code), ..Arguments::default() })
    }

    pub fn admin(changes: Vec<AdminChange>) -> Self {
        Self::Command(Verb::Admin, Arguments { changes, ..Arguments::default() })
    }

    /// Says which match the request makes a move in, or leads towards a move in.
    pub fn subject(&self) -> Subject {
        match *self {
            Self::Command(Verb::Guess | Verb::Board | Verb::Stop | Verb::Hint | Verb::Nudge, _)
            | Self::BareGuess { .. } => Subject::GameHere,
            Self::Press(button) => button.subject(),
            Self::Submit(text_box, _) => Button::Box(text_box).subject(),
            Self::Command(..) | Self::Refused(_) => Subject::None,
        }
    }

    /// Whether the request is answered even where the bot does not play, and for a player who is banned.
    pub fn works_everywhere(&self) -> bool {
        use SyntaxError::{ForgetIsForOneself, NotTaken, Unexpected};
        matches!(
            self,
            Self::Command(Verb::Admin | Verb::Forget, _)
                | Self::Press(Button::Admin(_) | Button::Forget(_) | Button::Remind(false))
                | Self::Refused(RequestRefusal::Mistyped(
                    ForgetIsForOneself | Unexpected(Verb::Forget) | NotTaken(Verb::Forget, _)
                ))
        )
    }

    /// Whether the request is a key that changes nothing but the draft on its pad.
    pub fn only_changes_draft(&self) -> bool {
        matches!(self, Self::Press(Button::Tap(Key::Symbol(_) | Key::Undo, ..)))
    }
}

impl Button {
    pub fn subject(self) -> Subject {
        let of_form = |form| match form {
            Form::Guess(id, _) | Form::DuelCode(id, _) => Subject::ButtonOfCard(id),
            Form::GuessInRound(id, ..) | Form::RoundCode(id, ..) => Subject::OtherButton(id),
            Form::Daily(..) | Form::ChallengeCode(_) | Form::BotDuelCode(..) => Subject::None,
        };
        match self {
            Self::Box(text_box) => text_box.form().map_or(Subject::None, of_form),
            Self::Pad(form) | Self::Tap(.., form) | Self::Notes(_, form) => of_form(form),
            Self::Join(id) | Self::Decline(id) | Self::ExplainPuzzle(id, _) => Subject::ButtonOfCard(id),
            Self::AskToGiveUp(round) | Self::OfferHint(round) => Subject::ButtonOfCard(round.of),
            // A party has several cards, so its handler decides which is the live one.
            Self::InParty(_, id, _)
            | Self::PartyMode(id, _)
            | Self::Resume(id)
            | Self::AskToEnd(id)
            | Self::CallOff(id)
            | Self::KeepPlaying(id) => Subject::OtherButton(id),
            Self::Stop(round) | Self::Hint(round) | Self::Nudge(round) => Subject::OtherButton(round.of),
            _ => Subject::None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// A button that is public only on this match's own cards and boards.
    ButtonOfCard(MatchId),
    OtherButton(MatchId),
    /// Whichever game the asker has in this channel.
    GameHere,
    None,
}

impl Subject {
    pub fn match_id(self) -> Option<MatchId> {
        match self {
            Self::ButtonOfCard(id) | Self::OtherButton(id) => Some(id),
            Self::GameHere | Self::None => None,
        }
    }
}

/// How sure it is that a bare code was meant for the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// The code was sent to the bot, so it is answered whatever happens.
    Sure,
    /// The code is answered only while a game runs.
    IfPlaying,
    /// The code may be ordinary talk, so it is answered only if it is a valid guess in a running game.
    IfValid,
}
