//! Buttons and menus, and the requests that they make.

use super::{
    AdminButton, AdminChange, Explained, Form, LessonPage, NoteKey, Options, PartyKey, Request, RequestRefusal,
    ReviewPage, Tap, Who,
};
use crate::game::{Difficulty, Mode, Rules};
use crate::ids::{ChannelId, DayId, MatchId, PlayerId};
use crate::preferences::MOST_CHANNELS;
use crate::standings::Period;
use crate::typed::language_choice;

/// Each carries all that is needed to answer it, so it outlives a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Box(Form),
    /// The id of a box that showed so many rows of a board that others play too.
    BoxUnderRows(Form, usize),
    Pad(Form),
    Tap(Tap),
    Notes(Form, NoteKey),
    OfferHint(MatchId),
    Hint(MatchId),
    Nudge(MatchId),
    AskToGiveUp(MatchId),
    /// Like `AskToGiveUp`, but away from the match's own card and pad.
    AskToEnd(MatchId),
    CallOff(MatchId),
    KeepPlaying(MatchId),
    Stop(MatchId),
    Decline(MatchId),
    Again(MatchId),
    Review(MatchId),
    ReviewPage(ReviewPage),
    Puzzle(Mode, Difficulty),
    CluesBox(Options),
    Run,
    ShareRun(MatchId),
    /// With the page, from 0.
    Explain(Explained, usize),
    Join(MatchId),
    /// Like `Join`, but away from the match's own card.
    Resume(MatchId),
    Rematch(MatchId),
    PlayDaily,
    Share(DayId),
    PlaySolo(Rules),
    Start(Mode),
    Race(Mode),
    Party(Mode),
    InParty(MatchId, usize, PartyKey),
    Duel(Mode),
    BotDuel(Difficulty, Rules),
    Challenge(Mode),
    ChallengeChannel(Mode),
    Menu,
    AllCommands {
        as_typed: bool,
    },
    FriendsMenu(Mode),
    PuzzleMenu(Mode),
    ModeRules(Mode),
    StartLesson,
    Lesson(LessonPage),
    Standings,
    OwnStats,
    Forget {
        confirmed: bool,
    },
    Words(bool),
    Admin(AdminButton),
}

impl Button {
    pub fn press(self, player: PlayerId) -> Request {
        match self {
            // Refused here, since a box may be opened before the app has had its say.
            Self::Box(Form::ChallengeCode(challenge)) if challenge.setter != player => {
                Request::Refused(RequestRefusal::NotYourChallenge)
            }
            Self::Box(form) | Self::BoxUnderRows(form, _) => Request::OpenBox(form),
            Self::Pad(form) => Request::OpenPad(form),
            Self::Tap(tap) => Request::Tap(tap),
            Self::Notes(form, key) => Request::Notes(form, key),
            Self::OfferHint(id) => Request::OfferHint(id),
            Self::Hint(id) => Request::Hint(Some(id)),
            Self::Nudge(id) => Request::Nudge(Some(id)),
            Self::AskToGiveUp(id) => Request::AskToGiveUp(id),
            Self::AskToEnd(id) => Request::AskToEnd(id),
            Self::CallOff(id) => Request::CallOff(id),
            Self::KeepPlaying(id) => Request::KeepPlaying(id),
            Self::Stop(id) => Request::Stop(Some(id)),
            Self::Decline(id) => Request::Decline(id),
            Self::Again(id) => Request::Again(id),
            Self::Review(id) => Request::Review(Some(id)),
            Self::ReviewPage(page) => Request::ReviewPage(page),
            Self::Puzzle(mode, difficulty) => Request::Puzzle { mode: Some(mode), difficulty },
            Self::Explain(explained, page) => Request::Explain(explained, page),
            Self::CluesBox(options) => Request::AskForClues(options),
            Self::Run => Request::Run,
            Self::ShareRun(id) => Request::ShareRun(id),
            Self::Join(id) => Request::Join(id),
            Self::Resume(id) => Request::Resume(id),
            Self::Rematch(id) => Request::Rematch(id),
            Self::PlayDaily => Request::PlayDaily,
            Self::Share(day) => Request::Share(day),
            Self::PlaySolo(rules) => Request::PlaySolo(rules),
            Self::Start(mode) => Request::Start { options: Options::of_mode(mode), code: None },
            Self::Race(mode) => Request::Race { options: Options::of_mode(mode), minutes: None },
            Self::Party(mode) => Request::Party { options: Options::of_mode(mode), rounds: None, minutes: None },
            Self::InParty(id, round, key) => Request::InParty(id, round, key),
            Self::Duel(mode) => Request::Duel { options: Options::of_mode(mode), friend: None },
            Self::BotDuel(level, rules) => Request::OfferBotDuel(level, rules),
            Self::Challenge(mode) => Request::PickChallenged(mode),
            Self::ChallengeChannel(mode) => Request::Challenge { options: Options::of_mode(mode), friend: None },
            Self::StartLesson => Request::StartLesson,
            Self::Lesson(page) => Request::Lesson(page),
            Self::Menu => Request::Menu(None),
            Self::AllCommands { as_typed } => Request::AllCommands { as_typed },
            Self::FriendsMenu(mode) => Request::FriendsMenu(mode),
            Self::PuzzleMenu(mode) => Request::PuzzleMenu(mode),
            Self::ModeRules(mode) => Request::Help(Some(mode)),
            Self::Standings => Request::Top { period: Period::All, mode: None },
            Self::OwnStats => Request::Stats(None),
            Self::Forget { confirmed } => Request::Forget { confirmed },
            Self::Words(words) => Request::Prefs { words: Some(words), language: None },
            Self::Admin(button) => Request::Admin(button.change().into_iter().collect()),
        }
    }
}

/// A list to pick from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Mode,
    DuelRival(Mode),
    Challenged(Mode),
    OwnLanguage,
    ServerMode,
    ServerLanguage,
    PlayChannels,
    RecapChannel,
}

/// What a menu lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picks {
    /// The choices that its screen gives.
    Choice,
    Member,
    Channels {
        most: usize,
    },
}

impl Menu {
    pub fn picks(self) -> Picks {
        match self {
            Self::Mode | Self::OwnLanguage | Self::ServerMode | Self::ServerLanguage => Picks::Choice,
            Self::DuelRival(_) | Self::Challenged(_) => Picks::Member,
            Self::PlayChannels => Picks::Channels { most: MOST_CHANNELS },
            Self::RecapChannel => Picks::Channels { most: 1 },
        }
    }

    /// Each value is that of a choice, or an id. `None` if the menu has no such value.
    pub fn pick(self, values: &[String]) -> Option<Request> {
        let value = values.first()?;
        let friend = || value.parse().ok().map(|id| Who::Mentioned(PlayerId(id)));
        let channel = |id: &String| id.parse().ok().map(ChannelId);
        let admin = |change| Request::Admin(vec![change]);
        Some(match self {
            Self::Mode => Request::Menu(Some(value.parse().ok()?)),
            Self::DuelRival(mode) => Request::Duel { options: Options::of_mode(mode), friend: Some(friend()?) },
            Self::Challenged(mode) => Request::Challenge { options: Options::of_mode(mode), friend: Some(friend()?) },
            Self::OwnLanguage => Request::Prefs { words: None, language: Some(language_choice(value)?) },
            Self::ServerMode => admin(AdminChange::Mode(Some(value.parse().ok()?))),
            Self::ServerLanguage => admin(AdminChange::Language(language_choice(value)?)),
            Self::PlayChannels => admin(AdminChange::Channels(values.iter().map(channel).collect::<Option<_>>()?)),
            Self::RecapChannel => admin(AdminChange::Recap(Some(channel(value)?))),
        })
    }
}
