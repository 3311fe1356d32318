//! The commands. Each is named once here, and its typed form, slash form and help follow from that.

use strum::IntoStaticStr;

use super::{AdminChange, Options, Who};
use crate::game::Difficulty;
use crate::language::Language;
use crate::standings::Period;
use crate::typed::Typed;

/// The most characters that a typed command may have.
pub const LONGEST_COMMAND: usize = 500;
/// The most characters that the box for clues takes. That is room for thirty clues with their colours by name.
pub const LONGEST_CLUES: usize = 2000;

macro_rules! verbs {
    ($($verb:ident $name:literal $(| $alias:literal)* ($($param:ident),*);)*) => {
        /// The words that follow `!mastermind`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb { $($verb),* }

        impl Verb {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$verb),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$verb => $name),* }
            }

            /// Finds the verb that has this name or alias.
            pub fn named(name: &str) -> Option<Self> {
                match name { $($name $(| $alias)* => Some(Self::$verb),)* _ => None }
            }

            /// Gives the verb's parameters, in the order that its slash command lists them.
            pub fn params(self) -> &'static [Param] {
                match self { $(Self::$verb => &[$(Param::$param),*]),* }
            }
        }
    };
}

// The verbs are in the order of the help. All but `Guess` and `Admin` are subcommands of `/mastermind`, which has 24 of
// the 25 that Discord allows. A test in `discord/incoming/slash.rs` holds that count.
verbs! {
    Start "start" | "play" | "new" | "begin" | "game" (Mode, Code, Attempts, Length, Symbols, Repeats, Hard);
    Guess "guess" | "g" (Code);
    Menu "menu" ();
    Daily "daily" (Code);
    Solo "solo" (Mode, Attempts, Length, Symbols, Repeats, Hard);
    Race "race" (Mode, Minutes, Attempts, Length, Symbols, Repeats, Hard);
    Party "party" (Mode, Rounds, RacesOnly, Minutes, Attempts, Length, Symbols, Repeats, Hard);
    Duel "duel" (Friend, Bot, Mode, Attempts, Length, Symbols, Repeats, Hard);
    Challenge "challenge" (Friend, Mode, Attempts, Length, Symbols, Repeats, Hard);
    Puzzle "puzzle" (Mode, Difficulty);
    Run "run" ();
    Board "board" ();
    Stop "stop" | "quit" | "end" | "giveup" | "resign" ();
    Hint "hint" ();
    Nudge "nudge" ();
    Review "review" ();
    Learn "learn" | "course" | "lessons" | "tutorial" ();
    Solve "solve" (Code, Mode, Attempts, Length, Symbols, Repeats, Hard);
    Clues "clues" | "clue" (Mode, Attempts, Length, Symbols, Repeats, Hard);
    Stats "stats" (Player);
    Top "top" | "leaderboard" | "ranking" | "standings" (Period, Mode);
    Prefs "prefs" | "preferences" | "settings" (Words, Language, Hide, Remind);
    Admin "admin" ();
    Forget "forget" (Confirm);
    Rules "rules" (Mode);
    Help "help" | "commands" | "modes" (Mode);
}

/// Something that a command can be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Param {
    Mode,
    Code,
    Attempts,
    Length,
    Symbols,
    Repeats,
    Hard,
    Minutes,
    Rounds,
    RacesOnly,
    Difficulty,
    Friend,
    Bot,
    Player,
    Period,
    Words,
    Language,
    Hide,
    Remind,
    Confirm,
}

impl Param {
    /// Gives the name of the parameter's slash option and of its long flag.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Gives the parameter as it is shown in an example of a typed command.
    pub fn usage(self) -> &'static str {
        match self {
            Self::Mode => "MODE",
            Self::Code => "-c CODE",
            Self::Attempts => "-t N",
            Self::Length => "-l N",
            Self::Symbols => "-s N",
            Self::Repeats => "--repeats",
            Self::Hard => "--hard",
            Self::Minutes => "--minutes N",
            Self::Rounds => "--rounds N",
            Self::RacesOnly => "--races-only",
            Self::Difficulty => "easy",
            Self::Friend => "@friend",
            Self::Bot => "bot",
            Self::Player => "@player",
            Self::Period => "week",
            Self::Words => "words on",
            Self::Language => "language es",
            Self::Hide => "hide on",
            Self::Remind => "remind on",
            Self::Confirm => "confirm",
        }
    }
}

/// What a command was given, whether it was typed or picked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    pub options: Options,
    pub code: Option<Typed>,
    pub minutes: Option<usize>,
    pub rounds: Option<usize>,
    pub races_only: Option<bool>,
    pub difficulty: Option<Difficulty>,
    pub who: Option<Who>,
    pub bot: Option<Difficulty>,
    pub period: Option<Period>,
    pub words: Option<bool>,
    /// The language that was asked for. `Some(None)` stands for "auto".
    pub language: Option<Option<Language>>,
    pub hide: Option<bool>,
    pub remind: Option<bool>,
    pub confirm: Option<bool>,
    /// The changes that `admin` asks for. That command has topics of its own in place of parameters.
    pub changes: Vec<AdminChange>,
}

impl From<Options> for Arguments {
    fn from(options: Options) -> Self {
        Self { options, ..Self::default() }
    }
}

impl Verb {
    pub fn requires(self, param: Param) -> bool {
        matches!((self, param), (Self::Guess | Self::Solve, Param::Code))
    }
}
