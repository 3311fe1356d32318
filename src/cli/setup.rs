//! `mastermind setup`: from no token to an invite link.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::{Error, block_on};
use crate::config::{self, Token};
use crate::discord::{self, Application, Inquiry};

const WHERE_TO_GET_A_TOKEN: &str = "\
To get your bot's token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token, and copy it.
";

/// Discord bans an address that sends it very many bad tokens.
const TRIES: usize = 5;

/// In bytes. A token has about 70.
const LONGEST_LINE: u64 = 4096;

pub fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run() -> Result<(), Error> {
    let token = set_up()?;
    // The environment wins over the file, but this process cannot tell which of them its own token came from.
    if config::find_token().is_ok_and(|earlier| earlier != token) {
        say("\nIf DISCORD_TOKEN is also set in the environment, unset it: it would win over .env.")?;
    }
    Ok(say("\nNow run the bot, and type !mastermind in a channel.")?)
}

/// For a bot that was started with no token. If the host declines, the error stands.
pub fn offer(missing: config::Error) -> Result<Token, Error> {
    say(&missing.without_advice())?;
    if !agrees("Run `mastermind setup` now? It takes about two minutes.")? {
        return Err(missing.into());
    }
    let token = set_up()?;
    say("\nStarting the bot. Once it has joined, type !mastermind in a channel. Ctrl-C stops it.\n")?;
    Ok(token)
}

fn set_up() -> Result<Token, Error> {
    say(&format!("\n{WHERE_TO_GET_A_TOKEN}"))?;
    let (token, mut application) = ask_for_token()?;
    config::save_token(&token)?;
    let name = application.name.as_deref().unwrap_or("your bot").escape_debug().to_string();
    say(&format!("Discord accepts it, for {name}. It is saved in .env, which only you can read.\n"))?;

    if !application.reads_messages() {
        say("Typed commands such as !guess need the Message Content intent, which lets the bot read messages.")?;
        if agrees("Switch it on?")? {
            match block_on(Inquiry::new(&token)?.turn_on_message_content(&application))? {
                Ok(changed) => application = changed,
                Err(reason) => say(&format!("Discord did not switch it on: {reason}."))?,
            }
        }
        say(&if application.reads_messages() {
            "It is on.\n".into()
        } else {
            format!("For now {}\n", discord::INTENT_ADVICE)
        })?;
    }
    if application.has_endpoint() {
        say(&format!("Note: {}\n", discord::ENDPOINT_ADVICE))?;
    }
    say(&format!("Invite the bot to your server with this link:\n{}", application.invite_link()))?;
    Ok(token)
}

fn ask_for_token() -> Result<(Token, Application), Error> {
    for _ in 0..TRIES {
        prompt("Paste the token and press Enter. It is not shown:")?;
        let Some(line) = read_hidden_line()? else { break };
        match Token::typed(&line) {
            Err(config::TokenError::Missing) => say("Nothing was pasted.")?,
            Err(problem) => say(&format!("That will not work: {problem}"))?,
            Ok(token) => match block_on(Inquiry::new(&token)?.application())? {
                Err(discord::Error::TokenRefused) => {
                    say("Discord refused it. It may have been reset, or be the client secret or the public key.")?
                }
                found => return Ok((token, found?)),
            },
        }
    }
    Err(Error::NeedsHost("no token was accepted, so nothing was changed. Run `mastermind setup` to try again.".into()))
}

/// Enter alone agrees at a terminal. From a pipe only a yes does, since no person saw the question.
fn agrees(question: &str) -> io::Result<bool> {
    let is_asked = io::stdin().is_terminal();
    loop {
        prompt(&format!("{question} {}", if is_asked { "[Y/n]" } else { "[y/N]" }))?;
        let Some(answer) = read_line()? else { return Ok(false) };
        match crate::typed::fold(&answer).trim().trim_end_matches(['.', '!']) {
            "y" | "yes" => return Ok(true),
            "" => return Ok(is_asked),
            "n" | "no" => return Ok(false),
            _ if is_asked => say("Please answer y or n.")?,
            _ => return Ok(false),
        }
    }
}

fn read_hidden_line() -> io::Result<Option<String>> {
    let terminal = [console::Term::stdout(), console::Term::stderr()].into_iter().find(console::Term::is_term);
    match terminal.filter(|_| io::stdin().is_terminal()) {
        Some(terminal) => terminal.read_secure_line().map(Some),
        None => read_line(),
    }
}

/// `None` at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    let mut line = Vec::new();
    let size = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    // A terminal has echoed the end of the line itself.
    if size == 0 || !io::stdin().is_terminal() {
        say("")?;
    }
    Ok((size > 0).then(|| String::from_utf8_lossy(&line).into()))
}

fn prompt(text: &str) -> io::Result<()> {
    write!(io::stdout(), "{text} ")?;
    io::stdout().flush()
}

fn say(text: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{text}")
}
