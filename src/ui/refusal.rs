//! The words of each refusal: its cause, and what to do instead.

use strum::VariantArray;

use super::composer::typed;
use super::syntax::listed;
use super::{Composer, Control, Dialect, Screen, Text, channels};
use crate::game::{ATTEMPTS, CodeError, LENGTHS, Palette, Rules, RulesError};
use crate::matches::{NotAllowed, contest};
use crate::preferences::{MOST_BANS, MOST_CHANNELS};
use crate::vocabulary::{Button, OpenLimit, RequestRefusal, Topic, Verb};

impl Composer<'_> {
    pub fn refusal(&self, refusal: &RequestRefusal) -> Screen {
        let controls = match *refusal {
            RequestRefusal::BadSecret(_, _, Some(form)) | RequestRefusal::ChallengeOvertaken(form) => {
                self.form_buttons(form)
            }
            RequestRefusal::DailyInPublic
            | RequestRefusal::DailyOver(_)
            | RequestRefusal::NoGame { open_daily: Some(_) } => {
                vec![self.play_daily_button()]
            }
            RequestRefusal::TooManyOpen(_, ref open) | RequestRefusal::WhichGame(ref open) => {
                return Screen { state: self.open_games(open), ..self.addressed(self.reason(refusal)) };
            }
            RequestRefusal::NotAllowed(NotAllowed::RoundOver(id)) => {
                vec![Control::main(say!(self, "button-play"), Button::Resume(id))]
            }
            RequestRefusal::Unknown | RequestRefusal::NotAllowed(NotAllowed::WrongKind) => {
                vec![Control::main(say!(self, "button-menu"), Button::Menu)]
            }
            RequestRefusal::UnaidedBoardIsRunning(Some(way_back)) => {
                vec![Control::main(say!(self, "button-my-board"), way_back)]
            }
            _ => Vec::new(),
        };
        self.addressed(self.reason(refusal)).with_buttons(controls)
    }

    pub fn reason(&self, refusal: &RequestRefusal) -> Text {
        let command = |verb| self.command(verb);
        match *refusal {
            RequestRefusal::Mistyped(error) => self.syntax_error(error),
            RequestRefusal::Unknown => say!(self, "no-longer-known"),
            RequestRefusal::NotAllowed(ref why) => self.not_allowed(why),
            RequestRefusal::BadRules(error) => self.rules_error(error),
            RequestRefusal::BadMinutes => {
                say!(
                    self,
                    "bad-minutes",
                    least = *contest::ALLOWED_MINUTES.start(),
                    most = contest::ALLOWED_MINUTES.end().to_string()
                )
            }
            RequestRefusal::BadRounds => {
                say!(
                    self,
                    "bad-rounds",
                    least = *contest::ALLOWED_ROUNDS.start(),
                    most = *contest::ALLOWED_ROUNDS.end()
                )
            }
            RequestRefusal::BadSecret(rules, error, _) => self.bad_secret(rules, error),
            RequestRefusal::NoGame { open_daily: None } => say!(self, "no-game", start = command(Verb::Start)),
            RequestRefusal::NoGame { open_daily: Some(day) } => {
                say!(self, "no-game-but-daily", start = command(Verb::Start), day = day.to_string())
            }
            RequestRefusal::GameRunning { rules, may_guess, may_stop } => self.game_running(rules, may_guess, may_stop),
            RequestRefusal::CodeBeingChosen(ref setter) => say!(self, "code-being-chosen", name = self.player(setter)),
            RequestRefusal::NotYourChallenge => say!(self, "not-your-challenge", challenge = command(Verb::Challenge)),
            RequestRefusal::ChallengeOvertaken(_) => say!(self, "challenge-overtaken"),
            RequestRefusal::FriendIsSelf => say!(self, "friend-is-self", solo = command(Verb::Solo)),
            RequestRefusal::FriendIsBot => say!(
                self,
                "friend-is-bot",
                duel =
                    self.command_with(Verb::Duel, if *self.dialect == Dialect::Slash { "bot:medium" } else { "bot" })
            ),
            RequestRefusal::FriendNotPicked => say!(self, "friend-not-picked"),
            RequestRefusal::NeedsServer => say!(self, "needs-server"),
            RequestRefusal::TooManyOpen(limit @ OpenLimit::Player, _) => {
                say!(self, "too-many-for-player", most = limit.most())
            }
            RequestRefusal::TooManyOpen(limit @ OpenLimit::Channel, _) => {
                say!(self, "too-many-for-channel", most = limit.most())
            }
            RequestRefusal::WhichGame(_) => say!(self, "which-game"),
            RequestRefusal::CannotBeSeen => say!(self, "cannot-be-seen", solo = command(Verb::Solo)),
            RequestRefusal::ChannelHoldsNoMessages => say!(self, "channel-holds-no-messages"),
            RequestRefusal::RematchTaken => say!(self, "rematch-taken"),
            RequestRefusal::HintOutdated => say!(self, "hint-outdated"),
            RequestRefusal::BadClues(error) => self.clues_error(error),
            RequestRefusal::CluesOfOwnBoard => say!(self, "clues-of-own-board"),
            RequestRefusal::CluesOfRunningRound => say!(self, "party-clues-in-play"),
            RequestRefusal::UnaidedBoardIsRunning(_) => say!(self, "unaided-board-is-running"),
            RequestRefusal::NothingToReview => say!(self, "nothing-to-review"),
            RequestRefusal::DailyInPublic => say!(self, "daily-in-public"),
            RequestRefusal::SecretInPublic => say!(self, "only-in-private"),
            RequestRefusal::FinishDailyFirst => say!(self, "finish-daily-first"),
            RequestRefusal::DmNotDelivered(why) => self.dm_not_delivered(why),
            RequestRefusal::DailyDone => say!(self, "daily-done", daily = command(Verb::Daily)),
            RequestRefusal::DailyOver(day) => say!(self, "daily-over", day = day.to_string()),
            RequestRefusal::AlreadyShared => say!(self, "already-shared"),
            RequestRefusal::UnknownPlayer => say!(self, "unknown-player"),
            RequestRefusal::AmbiguousPlayer => say!(self, "ambiguous-player"),
            RequestRefusal::NotAnAdmin => say!(self, "not-an-admin"),
            RequestRefusal::AdminNeedsServer => say!(self, "admin-needs-server", prefs = command(Verb::Prefs)),
            RequestRefusal::AdminUsage(topic) => self.admin_usage(topic),
            RequestRefusal::UnknownTopic => {
                say!(self, "unknown-setting", settings = listed(Topic::VARIANTS.iter().map(|topic| topic.name())))
            }
            RequestRefusal::AdminLimit => say!(self, "admin-limit", channels = MOST_CHANNELS, bans = MOST_BANS),
            RequestRefusal::ForeignChannel => say!(self, "foreign-channel"),
            RequestRefusal::WrongChannel(ref ids) => {
                say!(self, "wrong-channel", channels = channels(ids.iter().copied()))
            }
            RequestRefusal::Banned => say!(self, "banned"),
            RequestRefusal::FriendIsBanned => say!(self, "friend-is-banned"),
            RequestRefusal::Failed => say!(self, "failed"),
            RequestRefusal::Busy => say!(self, "busy"),
            RequestRefusal::Flooded => say!(self, "flooded"),
            RequestRefusal::RateLimited => say!(self, "rate-limited"),
        }
    }

    fn not_allowed(&self, why: &NotAllowed) -> Text {
        let command = |verb| self.command(verb);
        match *why {
            NotAllowed::BadGuess(rules, error) => self.bad_guess(rules, error),
            NotAllowed::AlreadyTried => say!(self, "already-tried"),
            NotAllowed::AgainstClue(rules, guess) => say!(self, "against-clue", guess = self.code(rules, guess)),
            NotAllowed::Over => say!(self, "stale", board = command(Verb::Board), start = command(Verb::Start)),
            NotAllowed::RoundOver(_) => say!(self, "round-over"),
            NotAllowed::BoardFinished => say!(self, "board-finished"),
            NotAllowed::NoBoard => say!(self, "no-board"),
            NotAllowed::WrongKind => say!(self, "no-longer-known"),
            NotAllowed::TakeTurns(wait) => say!(self, "take-turns", wait = self.duration(wait)),
            NotAllowed::MayNotStop(wait) => say!(self, "may-not-stop", wait = self.duration(wait)),
            NotAllowed::SetterKnowsCode => say!(self, "setter-knows-code"),
            NotAllowed::OnlyForFriend(ref friend) => {
                say!(self, "only-for-friend", friend = self.person(friend), solo = command(Verb::Solo))
            }
            NotAllowed::CodeAlreadySet => say!(self, "code-already-set"),
            NotAllowed::RaceClosed => say!(self, "race-closed", race = command(Verb::Race)),
            NotAllowed::NotYourDuel => say!(self, "not-your-duel", duel = command(Verb::Duel)),
            NotAllowed::DuelNotBegun(ref person) => say!(self, "duel-not-begun", name = self.person(person)),
            NotAllowed::DuelBegun => say!(self, "duel-begun"),
            NotAllowed::NoHintsForFriend => say!(self, "no-hints-for-friend"),
            NotAllowed::NoHintsInDaily => say!(self, "no-hints-in-daily", start = command(Verb::Start)),
            NotAllowed::NoHintsInContest => say!(self, "no-hints-in-contest"),
            NotAllowed::NoHintsInPuzzle => say!(self, "no-hints-in-puzzle"),
            NotAllowed::HintNeedsGuess => {
                say!(self, "hint-needs-guess", guess = self.command_with(Verb::Guess, "CODE"))
            }
            NotAllowed::HintIsForStarter => say!(self, "hint-is-for-starter"),
            NotAllowed::HintAlreadyAsked => say!(self, "hint-already-asked", hint = self.hint_commands()),
            NotAllowed::NotTheSetter => say!(self, "party-not-the-setter"),
            NotAllowed::PartyFull => say!(self, "party-full", party = command(Verb::Party)),
            NotAllowed::PartyNeedsTwo => say!(self, "party-needs-two"),
            NotAllowed::OnlyForHost => say!(self, "party-only-for-host"),
            NotAllowed::OnlyHostMayStart(time) => say!(self, "party-host-starts", time = self.time(time)),
            NotAllowed::PuzzleFull => say!(self, "puzzle-full", puzzle = command(Verb::Puzzle)),
            NotAllowed::MayNotCallOff => say!(self, "may-not-call-off"),
            NotAllowed::ImpossibleAnswer(rules) => say!(self, "impossible-answer", shape = self.secret_shape(rules)),
        }
    }

    fn game_running(&self, rules: Rules, may_guess: bool, may_stop: bool) -> Text {
        let board = self.command(Verb::Board);
        let advice = if may_guess {
            say!(self, "game-running-join", guess = self.command_with(Verb::Guess, "CODE"), board = board)
        } else {
            say!(self, "game-running-watch", board = board, solo = self.command(Verb::Solo))
        };
        let stop = may_stop.then(|| say!(self, "game-running-stop", stop = self.command(Verb::Stop)));
        Text::join([say!(self, "game-running", mode = rules.mode().name()), advice].into_iter().chain(stop), " ")
    }

    fn rules_error(&self, error: RulesError) -> Text {
        match error {
            RulesError::Attempts => say!(self, "bad-attempts", least = *ATTEMPTS.start(), most = *ATTEMPTS.end()),
            RulesError::Length => say!(self, "bad-length", least = *LENGTHS.start(), most = *LENGTHS.end()),
            RulesError::Symbols => {
                let digits = Palette::Digits.sizes();
                let colours = Palette::Colours.sizes();
                say!(self, "bad-symbols", least = *digits.start(), digits = *digits.end(), colours = *colours.end())
            }
            RulesError::TooFewSymbols { symbols, length } => {
                say!(self, "too-few-symbols", symbols = symbols, length = length)
            }
        }
    }

    pub fn fault_of_guess(&self, error: CodeError) -> Text {
        match error {
            CodeError::TooShort(_) => say!(self, "wrong-too-short"),
            CodeError::TooLong(_) => say!(self, "wrong-too-long"),
            CodeError::Foreign(c) if c.escape_debug().len() > 1 => {
                say!(self, "wrong-character", number = format!("U+{:04X}", u32::from(c)))
            }
            CodeError::Foreign(c) => say!(self, "wrong-symbol", symbol = typed(&super::names::isolated(c.to_string()))),
            CodeError::Repeated(symbol) => say!(self, "wrong-repeat", symbol = typed(&symbol.to_string())),
        }
    }

    fn bad_guess(&self, rules: Rules, error: CodeError) -> Text {
        let reason = self.fault_of_guess(error);
        let advice = say!(self, "wrong-advice", shape = self.guess_shape(rules));
        Text::join([say!(self, "wrong-input", reason = reason), advice].into_iter().chain(self.colour_key(rules)), "\n")
    }

    /// Says why a secret was refused. It names no symbol, since the player's next try may differ in just that one.
    fn bad_secret(&self, rules: Rules, error: CodeError) -> Text {
        let reason = match error {
            CodeError::TooShort(_) => say!(self, "secret-too-short"),
            CodeError::TooLong(_) => say!(self, "secret-too-long"),
            CodeError::Foreign(_) => say!(self, "secret-symbol", palette = rules.palette().name()),
            CodeError::Repeated(_) => say!(self, "secret-repeat", palette = rules.palette().name()),
        };
        let mode = rules.mode().name();
        let shape = self.secret_shape(rules);
        let advice = match error {
            CodeError::TooShort(length) | CodeError::TooLong(length) if LENGTHS.contains(&length) => {
                say!(self, "secret-advice-length", mode = mode, shape = shape)
            }
            _ => say!(self, "secret-advice", mode = mode, shape = shape),
        };
        Text::join([reason, advice], " ")
    }
}
