//! The list of commands, and a mode's rules.

use crate::game::{Clue, Mode};
use crate::ui::{Block, Composer, Control, Dialect, Emphasis, Screen, Span, Text, lines, say, typed};
use crate::vocabulary::{Button, Param, Verb};

pub fn overview(ui: &Composer) -> Screen {
    if ui.is_bare() {
        let commands = [Verb::Nudge, Verb::Hint, Verb::Board].map(|verb| ui.command(verb));
        let commands = Text::join(commands, ", ");
        let stop = ui.command(Verb::Stop);
        return say!(ui, "help-in-terminal", commands = commands, stop = stop).into();
    }
    let listed = |verbs: &[Verb]| Text::join(verbs.iter().map(|&verb| short_command(ui, verb)), " ");
    let mut news = lines([
        say!(ui, "help-start", command = ui.command(Verb::Start)),
        say!(ui, "help-guess", command = ui.command_with(Verb::Guess, "1234")),
    ]);
    news.push(what_verbs_follow(ui));
    news.extend(lines([
        say!(ui, "help-alone", commands = listed(&[Verb::Daily, Verb::Solo, Verb::Puzzle, Verb::Run])),
        say!(ui, "help-friends", commands = listed(&[Verb::Party, Verb::Race, Verb::Duel, Verb::Challenge])),
        say!(ui, "help-coach", commands = listed(&[Verb::Learn, Verb::Nudge, Verb::Hint, Verb::Review, Verb::Clues])),
        say!(ui, "help-standings", commands = listed(&[Verb::Stats, Verb::Top])),
    ]));
    if let Some(address) = ui.asker.and_then(|asker| asker.account_link.as_deref()) {
        let link = Text::from(Span::Link(say!(ui, "help-account-link").plain(), address.into()));
        news.push(Block::Note(say!(ui, "help-account", link = link)));
    }
    Screen { news, ..Screen::default() }.with_buttons(vec![
        Control { emphasis: Emphasis::Main, ..ui.lesson_button() },
        Control::new(say!(ui, "button-menu"), Button::Menu),
        Control::new(say!(ui, "button-all-commands"), Button::AllCommands(*ui.dialect != Dialect::Slash)),
    ])
}

pub fn all_commands(ui: &Composer) -> Screen {
    let mut news = vec![what_verbs_follow(ui)];
    let line = |verb| Text::join([short_command(ui, verb), ui.language.about_verb(Some(verb))], " ");
    // The reader has come from the help, which has a button for the menu.
    news.extend(lines(Verb::ALL.into_iter().filter(|verb| !matches!(verb, Verb::Help | Verb::Menu)).map(line)));
    news.push(Block::Note(say!(ui, "help-modes", modes = Mode::ALL.map(Mode::name).join(", "))));
    if *ui.dialect != Dialect::Slash {
        let flags = Verb::Start.params().iter().filter(|&&param| param != Param::Mode);
        let flags = Text::join(flags.map(|param| typed(param.usage())), " ");
        news.push(Block::Note(say!(ui, "help-flags", flags = flags)));
    }
    Screen { news, ..Screen::default() }
}

fn what_verbs_follow(ui: &Composer) -> Block {
    Block::Note(match ui.dialect {
        Dialect::Prefix(prefix) => {
            let [address, short] = ["mastermind", "mm"].map(|name| typed(&format!("{prefix}{name}")));
            say!(ui, "help-more-or", address = address, short = short)
        }
        Dialect::Slash | Dialect::Bare => say!(ui, "help-more", address = typed("/mastermind")),
    })
}

/// Writes a command as it is typed after the bot's name. `guess` and the slash form of `admin` are commands of their
/// own, so they are written in full.
fn short_command(ui: &Composer, verb: Verb) -> Text {
    let is_own_command = verb == Verb::Guess || verb == Verb::Admin && *ui.dialect == Dialect::Slash;
    if is_own_command { ui.command(verb) } else { typed(verb.name()) }
}

pub fn of_mode(ui: &Composer, mode: Mode) -> Screen {
    let rules = mode.rules();
    let mut texts = vec![say!(ui, "help-mode", mode = mode.name()), ui.rules_summary(rules)];
    if let Some(key) = ui.colour_key(rules) {
        texts.extend([key, say!(ui, "rules-typing-colours")]);
    }
    texts.push(match (rules.secret_repeats(), rules.guess_repeats()) {
        (true, _) => say!(ui, "rules-secret-repeats", palette = rules.palette().name()),
        (false, true) => say!(ui, "rules-guess-repeats", palette = rules.palette().name()),
        (false, false) => say!(ui, "rules-no-repeats", palette = rules.palette().name()),
    });
    texts.push(ui.scoring(rules));
    if let Ok(secret) = rules.check_guess(&[1, 4, 3, 2, 6, 5][..rules.length()]) {
        let guess = rules.example();
        let feedback = ui.feedback_sentence(rules, Clue { guess, feedback: rules.score(secret, guess) });
        let secret = ui.code(rules, secret);
        let guess = ui.code(rules, guess);
        texts.push(say!(ui, "rules-example", secret = secret, guess = guess, feedback = feedback));
    }
    texts.push(say!(ui, "help-play-mode", command = ui.command_with_value(Verb::Start, Param::Mode, mode.name())));
    let solo = Control::main(say!(ui, "button-solo"), Button::PlaySolo(rules));
    Screen { news: lines(texts), ..Screen::default() }.with_buttons(vec![solo, ui.lesson_button()])
}
