//! Help, and the notes that explain the bot rather than a game.

use super::{Dialect, Style, Voice, rules};
use crate::command::{Refusal, Reply, Verb};
use crate::game::{Clue, Mode};

impl Voice<'_> {
    pub(super) fn help(&self) -> String {
        let style = self.style;
        let typed = |text| style.typed(text);
        let (address, options) = match &style.dialect {
            Dialect::Prefix(prefix) => (
                format!("{} or {}", style.typed(&format!("{prefix}mastermind")), style.typed(&format!("{prefix}mm"))),
                format!(
                    "{} sets mode, attempts and length; {} sets the code.",
                    typed("start bulls -t 12 -l 5"),
                    typed("-c CODE")
                ),
            ),
            Dialect::Slash => {
                (typed("/mastermind"), format!("{} can set the mode, attempts, length and code.", typed("start")))
            }
            Dialect::Bare => {
                return format!("Type a guess, or {}, {} or {}.", typed("hint"), typed("board"), typed("stop"));
            }
        };
        [
            format!("{} begins a game", style.command(Verb::Start)),
            format!("{} makes a guess", style.command_with(Verb::Guess, "1234")),
            String::new(),
            format!("More, after {address}:"),
            format!("{} · today's code", typed("daily")),
            format!("{} · you set the code", typed("challenge @friend")),
            format!("{} {} · this game", typed("board"), typed("stop")),
            format!("{} {} {} · the coach", typed("hint"), typed("review"), typed("solve CODE")),
            format!("{} {} · standings", typed("stats"), typed("top")),
            format!("{} · your data", typed("forget")),
            format!("{} · the rules of {}", typed("help MODE"), Mode::ALL.map(Mode::name).join(", ")),
            options,
        ]
        .join("\n")
    }

    pub(super) fn mode_help(&self, mode: Mode) -> String {
        let (style, rules) = (self.style, mode.rules());
        let mut lines = vec![
            format!("{} · find the secret code.", style.bold(mode.name())),
            rules::summary(rules),
            rules::scoring(rules).into(),
        ];
        lines.push(format!("A guess {} repeat a symbol.", if rules.guess_repeats { "may" } else { "may not" }));
        if let Ok(secret) = rules.read_secret(&"14325"[..rules.length()].into()) {
            let (secret, guess) = (secret.expose(), rules.example());
            let clue = Clue { guess, feedback: rules.score(secret, guess) };
            let (secret, guess) = (self.code(rules, secret), self.code(rules, guess));
            lines.push(format!(
                "If the code is {secret}, then {guess} gets {}.",
                self.feedback_in_a_phrase(rules, clue)
            ));
        }
        lines.push(format!("Play it with {}.", style.command_with(Verb::Start, &style.option("mode", mode.name()))));
        lines.join("\n")
    }

    pub(super) fn forget_explained(&self) -> String {
        let confirm = if self.style.dialect == Dialect::Slash { "confirm:True" } else { "confirm" };
        self.addressed(&format!(
            "I keep your id, your name and your games, for boards and standings.\n\
             {} deletes your id, name, results and streak in every server, for good. \
             Shared games stay, with \"someone\" in your place. It gives no second try at today's daily.",
            self.style.command_with(Verb::Forget, confirm)
        ))
    }
}

/// What became of a message in a server's channel that held a code.
pub fn code_note(style: &Style, reply: &Reply, deleted: bool) -> String {
    if deleted {
        return style.small("I deleted the message with the code.");
    }
    if *reply == Reply::Refused(Refusal::DailyInPublic) {
        return "⚠️ Please delete your message. I can't without the Manage Messages permission.".into();
    }
    format!(
        "⚠️ The code is visible: I could not delete your message, which needs the Manage Messages permission. \
         {} keeps a code secret.",
        style.command(Verb::Challenge)
    )
}

pub fn terminal_welcome(style: &Style) -> String {
    format!(
        "This is a channel of your own. Begin with {}, or see {}.\n\
         Put {} before a command to speak as another player. Ctrl-D leaves.",
        style.command(Verb::Start),
        style.command(Verb::Help),
        style.typed("ann:")
    )
}

/// A person at a terminal would take silence for a fault.
pub fn terminal_nudge(style: &Style) -> String {
    style.small(&format!(
        "(Not a command, so the bot says nothing. A guess looks like {}.)",
        style.command_with(Verb::Guess, "1234")
    ))
}

/// For Discord's list of slash commands.
pub fn about_verb(verb: Option<Verb>) -> &'static str {
    let Some(verb) = verb else { return "Play Mastermind" };
    match verb {
        Verb::Start => "Start a game in this channel",
        Verb::Guess => "Guess the code of this channel's game",
        Verb::Board => "Show the game so far",
        Verb::Stop => "End the game and show its code",
        Verb::Help => "How to play",
        Verb::Challenge => "Set a secret code for a friend, or for the whole channel",
        Verb::Hint => "Get a good next guess. The game will not be ranked",
        Verb::Review => "See how well the last game was played",
        Verb::Solve => "Watch me crack your code",
        Verb::Daily => "Today's code: the same for everyone, played in private",
        Verb::Stats => "Games, wins and streaks",
        Verb::Top => "This server's best players",
        Verb::Forget => "See what I keep about you, and delete it",
    }
}

/// For the options of slash commands.
pub fn about_option(verb: Verb, option: &str) -> &'static str {
    match (verb, option) {
        (Verb::Start, "code") => "Set the secret yourself. Nobody else sees it",
        (Verb::Solve, "code") => "The code for me to crack",
        (_, "code") => "Your guess",
        (_, "attempts") => "How many guesses are allowed",
        (_, "length") => "How long the code is",
        (_, "friend") => "Who may guess. Leave it out for the whole channel",
        (_, "player") => "Whose stats. Leave it out for your own",
        (_, "period") => "This week, this month, or all time",
        (_, "confirm") => "True deletes your data for good",
        _ => "Which of the four games",
    }
}
