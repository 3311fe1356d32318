//! What a code is entered for, and the boxes to type in.

use super::id_parts::{self, IdParts, InId, id_table};
use super::{CluesBox, PackedClues};
use crate::game::{Difficulty, Rules};
use crate::ids::{DayId, MatchId, PlayerId, RequestId};
use crate::matches::{BoardView, Format, Origin, RoundId};

id_table! {
    /// What a code is being entered for. It holds all that is needed to show its box without the store.
    pub enum Form {
        Guess(id: MatchId, rules: Rules) = "guess",
        GuessInRound(id: MatchId, round: usize, rules: Rules) = "round",
        Daily(day: DayId, rules: Rules) = "daily",
        ChallengeCode(challenge: Challenge),
        DuelCode(id: MatchId, rules: Rules) = "duelcode",
        RoundCode(id: MatchId, round: usize, rules: Rules) = "roundcode",
        BotDuelCode(level: Difficulty, rules: Rules) = "botcode",
    }
}

impl Form {
    pub fn guess(RoundId { of, round }: RoundId, rules: Rules) -> Self {
        if round == 0 { Self::Guess(of, rules) } else { Self::GuessInRound(of, round, rules) }
    }

    pub fn of_board(view: &BoardView) -> Self {
        match view.format {
            Format::Daily(day) => Self::Daily(day, view.rules),
            _ => Self::guess(view.round_id(), view.rules),
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Guess(_, rules)
            | Self::GuessInRound(_, _, rules)
            | Self::Daily(_, rules)
            | Self::DuelCode(_, rules)
            | Self::RoundCode(_, _, rules)
            | Self::BotDuelCode(_, rules) => rules,
            Self::ChallengeCode(challenge) => challenge.rules,
        }
    }

    pub fn is_for_secret(self) -> bool {
        matches!(self, Self::ChallengeCode(_) | Self::DuelCode(..) | Self::RoundCode(..) | Self::BotDuelCode(..))
    }
}

id_table! {
    /// A box to type in. It has the id of the button that opens it.
    pub enum TextBox {
        Code(form: Form),
        /// A box for a guess on a board that others play too. It holds how many rows the player was shown.
        CodeUnderRows(rows: usize, form: Form) = "rows",
        /// A box that starts one match, however often it is sent. The request is the press that opened it.
        CodeToStartWith(request: RequestId, form: Form) = "once",
        Clues(clues_box: CluesBox) = "clues",
    }
}

impl TextBox {
    /// Gives the clues that the player has already given, if the box carries any.
    pub fn clues(self) -> Option<PackedClues> {
        if let Self::Clues(clues_box) = self { clues_box.clues() } else { None }
    }

    pub fn form(self) -> Option<Form> {
        match self {
            Self::Code(form) | Self::CodeUnderRows(_, form) | Self::CodeToStartWith(_, form) => Some(form),
            Self::Clues(_) => None,
        }
    }

    /// The box as this press opens it. The offer of a duel with the bot is good for any number of duels, so each of
    /// its boxes needs a name of its own.
    pub fn opened_by(self, press: RequestId) -> Self {
        match self {
            Self::Code(form @ Form::BotDuelCode(..)) => Self::CodeToStartWith(press, form),
            other => other,
        }
    }
}

/// A challenge whose code is not yet set. It is kept in a button, not in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub setter: PlayerId,
    pub friend: Option<PlayerId>,
    pub rules: Rules,
    /// A rematch is good only while its match is the channel's latest game.
    pub origin: Origin,
}

/// This id takes the friend's place in a challenge to the whole channel.
const NOBODY: PlayerId = PlayerId(0);

impl InId for Challenge {
    fn write(&self, id: &mut String) {
        match self.origin {
            Origin::Command(request) => id_parts::push(id, format_args!("code:{request}")),
            Origin::Rematch(earlier) => id_parts::push(id, format_args!("rematch:{earlier}")),
        }
        self.setter.write(id);
        self.friend.unwrap_or(NOBODY).write(id);
        self.rules.write(id);
    }

    fn read(parts: &mut IdParts) -> Option<Self> {
        let origin = match parts.next()? {
            "code" => Origin::Command(InId::read(parts)?),
            "rematch" => Origin::Rematch(InId::read(parts)?),
            _ => return None,
        };
        let setter = PlayerId::read(parts)?;
        let friend = PlayerId::read(parts)?;
        Some(Self { origin, setter, friend: (friend != NOBODY).then_some(friend), rules: Rules::read(parts)? })
    }
}
