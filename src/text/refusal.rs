//! Saying no: the cause, and what to do instead.

use super::game::set_the_code;
use super::rules::{guess_shape, secret_shape};
use super::style::rounded_up;
use super::{Control, Page, Voice};
use crate::command::{Button, Flag, LONGEST_COMMAND, Mistake, Refusal, Verb};
use crate::game::{ATTEMPTS, Flaw, LENGTHS, OutOfRange, Rules};

impl Voice<'_> {
    pub(super) fn refusal(&self, refusal: &Refusal) -> Page {
        let controls = match *refusal {
            Refusal::BadSecret(_, _, Some(challenge)) | Refusal::ChallengeOvertaken(challenge) => {
                vec![set_the_code(challenge)]
            }
            Refusal::DailyInPublic | Refusal::DailyOver(_) | Refusal::NoGame { open_daily: Some(_) } => {
                vec![Control { label: "Play", button: Button::PlayDaily }]
            }
            _ => Vec::new(),
        };
        Page { controls, ..self.addressed(&self.reason(refusal)).into() }
    }

    fn reason(&self, refusal: &Refusal) -> String {
        let style = self.style;
        let [start, board, stop, daily, hint] =
            [Verb::Start, Verb::Board, Verb::Stop, Verb::Daily, Verb::Hint].map(|verb| style.command(verb));
        let guess = style.command_with(Verb::Guess, "CODE");
        match *refusal {
            Refusal::Mistyped(mistake) => self.mistake(mistake),
            Refusal::OutOfRange(OutOfRange::Attempts) => {
                format!("Attempts must be a number from {} to {}.", ATTEMPTS.start(), ATTEMPTS.end())
            }
            Refusal::OutOfRange(OutOfRange::Length) => {
                format!("The length must be a number from {} to {}.", LENGTHS.start(), LENGTHS.end())
            }
            Refusal::BadGuess(rules, flaw) => self.bad_guess(rules, flaw),
            Refusal::BadSecret(rules, flaw, _) => bad_secret(rules, flaw),
            Refusal::AlreadyTried { round } => {
                format!("That was tried in round {round}. No attempt used: try another.")
            }
            Refusal::NoGame { open_daily: None } => format!("No game is running here. Start one with {start}."),
            Refusal::NoGame { open_daily: Some(day) } => {
                let how = if self.context.is_private() {
                    self.how_to_guess_daily()
                } else {
                    "Press Play to go on with it.".into()
                };
                format!("No game is running here; {start} begins one.\nYour Daily #{day} is still open. {how}")
            }
            Refusal::GameRunning(rules) => {
                format!(
                    "A {} game is already running here. \
                     Join in with {guess}, see it with {board}, or end it with {stop}.",
                    rules.mode.name()
                )
            }
            Refusal::Stale => {
                format!("That belongs to an earlier game. {board} shows the current one, and {start} begins a new one.")
            }
            Refusal::TakeTurns(wait) => {
                format!("Give the others a turn, or guess again in {}. No attempt used.", rounded_up(wait))
            }
            Refusal::MayNotStop(wait) => {
                format!(
                    "Only the starter or a moderator can stop this game. Anyone can after {} more without a guess.",
                    rounded_up(wait)
                )
            }
            Refusal::SetterKnowsCode => "You set this code, and others are guessing now. Sit back and watch!".into(),
            Refusal::OnlyForFriend(friend) => {
                format!("This challenge is for {} alone. Meanwhile, try {daily}.", style.mention(friend))
            }
            Refusal::NotYourChallenge => {
                format!("That code is for someone else to set. Make your own with {}.", style.command(Verb::Challenge))
            }
            Refusal::ChallengeUsed => {
                format!("That code has been set already. Make a new challenge with {}.", style.command(Verb::Challenge))
            }
            Refusal::ChallengeOvertaken(_) => "Another game started here first. Set your code when it is over.".into(),
            Refusal::FriendIsSelf => format!("You can't challenge yourself. To play alone, use {start}."),
            Refusal::FriendIsBot => {
                format!("Bots can't be challenged. To watch me crack a code, use {}.", style.command(Verb::Solve))
            }
            Refusal::FriendNotPicked => {
                "Type @ and pick one person from the list, or name nobody to challenge the channel.".into()
            }
            Refusal::NeedsServer => "That needs other players, so it works only in a server's channel.".into(),
            Refusal::NeedsButtons => {
                format!("There are no buttons here. Set a code with {}.", style.command_with(Verb::Start, "-c CODE"))
            }
            Refusal::NoHintsForFriend => "A challenge to a friend has no hints. You can do it!".into(),
            Refusal::NoHintsInDaily => format!("The daily has no hints. Games begun with {start} do."),
            Refusal::HintNeedsGuess => format!("Hints are for those who are playing. Join in with {guess} first."),
            Refusal::HintAlreadyAsked => {
                format!("You have asked. It takes two: another guesser can agree with {hint}.")
            }
            Refusal::HintOutdated => format!("The game moved on while I was thinking. Ask again with {hint}."),
            Refusal::NothingToReview => {
                format!("There are no guesses of a finished game to review. Play one to its end: {start}.")
            }
            Refusal::DailyInPublic => {
                "That did not count: the daily is played in private. Press Play, or send your guess in a DM.".into()
            }
            Refusal::DailyDone => {
                format!("You have had your game at today's daily. {daily} says when the next one comes.")
            }
            Refusal::DailyOver(day) => format!("Daily #{day} is over. Press Play for today's."),
            Refusal::AlreadyShared => "You have shared this one already.".into(),
            Refusal::UnknownPlayer => "Nobody by that name has played here yet.".into(),
            Refusal::AmbiguousPlayer => {
                "Several players here have that name. Type @ and pick one from the list.".into()
            }
            Refusal::Busy => "I am still thinking about earlier questions. Ask again in a moment.".into(),
            Refusal::Flooded => {
                "Too many commands at once! I skipped some, and they did not count. Wait a moment, then go on.".into()
            }
        }
    }

    fn bad_guess(&self, rules: Rules, flaw: Flaw) -> String {
        let reason = match flaw {
            Flaw::TooShort(_) => "That is too short.".into(),
            Flaw::TooLong(_) => "That is too long.".into(),
            Flaw::Foreign(c) if c.escape_debug().len() > 1 => {
                format!("The character U+{:04X} is not in this game.", u32::from(c))
            }
            Flaw::Foreign(c) => {
                format!("{} is not in this game.", self.style.typed(&c.to_string()))
            }
            Flaw::Repeated(symbol) => {
                format!("{} is repeated, and this game allows no repeat.", self.style.typed(&symbol.to_string()))
            }
        };
        format!("{} {reason}\nA guess is {}. No attempt used.", self.style.bold("Wrong Input!"), guess_shape(rules))
    }

    fn mistake(&self, mistake: Mistake) -> String {
        let style = self.style;
        let flag = |flag: Flag| {
            style.typed(&format!("-{} {}", flag.names()[0], if flag == Flag::Code { "CODE" } else { "N" }))
        };
        match mistake {
            Mistake::TooLong => {
                format!("{} That is too long: I read up to {LONGEST_COMMAND} characters.", style.bold("Wrong Input!"))
            }
            Mistake::UnknownVerb { nearest: Verb::Help } => {
                format!("I don't know that command. Did you mean {}?", style.command(Verb::Help))
            }
            Mistake::UnknownVerb { nearest } => {
                format!(
                    "I don't know that command. Did you mean {}? {} lists them all.",
                    style.command(nearest),
                    style.command(Verb::Help)
                )
            }
            Mistake::UnknownMode { nearest } => {
                format!("I don't know that mode. Did you mean {}?", style.typed(nearest.name()))
            }
            Mistake::UnknownFlag { nearest } => {
                format!(
                    "I don't know that flag. Did you mean {} ({})?",
                    flag(nearest),
                    style.typed(&format!("--{}", nearest.names()[1]))
                )
            }
            Mistake::UnknownPeriod { nearest } => {
                format!("I know week, month and all. Did you mean {}?", style.typed(nearest.name()))
            }
            Mistake::MissingValue(which) => {
                format!("That flag needs a value after it: {}.", flag(which))
            }
            Mistake::GivenTwice(which) => {
                format!("You gave the {} twice, and I can't tell which you mean. Give one.", which.names()[1])
            }
            Mistake::TwoModes => "You named two modes, and I can't tell which you mean. Pick one.".into(),
            Mistake::TwoFriends => "Name one friend, or nobody to challenge the whole channel.".into(),
            Mistake::LooseValue => {
                let [code, attempts, length] = Flag::ALL.map(flag);
                format!(
                    "That could be the code, the attempts or the length. Say which with {code}, {attempts} or {length}."
                )
            }
            Mistake::CodeInChallenge => {
                format!("Leave the code out: {} asks you for it in private.", style.command(Verb::Challenge))
            }
            Mistake::Unexpected(Verb::Start) => {
                format!("To play against a friend, use {}.", style.command_with(Verb::Challenge, "@friend"))
            }
            Mistake::Unexpected(Verb::Solve) => {
                format!("Give me a code to crack, and a mode if you like: {}.", style.command_with(Verb::Solve, "7608"))
            }
            Mistake::Unexpected(Verb::Forget) => {
                format!("Nothing was deleted. Did you mean {}?", style.command_with(Verb::Forget, "confirm"))
            }
            Mistake::Unexpected(verb) => {
                format!("{} takes nothing after it. Send it on its own.", style.command(verb))
            }
        }
    }
}

/// Names no symbol, since the next try may differ in just that one.
fn bad_secret(rules: Rules, flaw: Flaw) -> String {
    let reason = match flaw {
        Flaw::TooShort(_) => "is too short",
        Flaw::TooLong(_) => "is too long",
        Flaw::Foreign(_) => "has a symbol that is not in this game",
        Flaw::Repeated(_) => "repeats a digit",
    };
    let other_length = match flaw {
        Flaw::TooShort(length) | Flaw::TooLong(length) if rules.with_length(length).is_ok() => {
            ", unless you ask for another length"
        }
        _ => "",
    };
    format!("That code {reason}. In {} it must be {}{other_length}.", rules.mode.name(), secret_shape(rules))
}
