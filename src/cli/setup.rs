//! `mastermind setup`: from no token to a bot that is ready to be invited.

use jiff::tz::TimeZone;

use super::dialogue::Dialogue;
use super::profile::Profile;
use super::{Error, block_on, say, service};
use crate::config::{self, SettingKey, Settings, Token};
use crate::discord::{self, Application, Inquiry};
use crate::language::Language;

const WHERE_TO_GET_A_TOKEN: &str = "\
To get your bot's token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token, and copy it.
";

/// How many tokens the host may try. Discord bans an address that sends it very many bad ones.
const TOKEN_TRIES: usize = 5;

/// What is to run the bot once it is set up.
pub enum Runner {
    ThisProcess(Token),
    Service,
}

pub fn run(settings: Result<Settings, config::Error>) -> Result<(), Error> {
    let mut settings = settings;
    if let Err(error) = &settings {
        say(&format!("Note: {error}\nUntil that is fixed, only the token and the bot's profile are set up."))?;
    }
    let earlier = config::find_token().ok();
    let runner = set_up(Dialogue::begin(), None, settings.as_mut().ok())?;
    if let Runner::ThisProcess(token) = runner {
        say(&format!("\nNow start the bot: run `{}` in this folder.", this_program()))?;
        // The environment wins over the file, but this process cannot tell which of them its own token came from.
        if earlier.is_some_and(|earlier| earlier != token) {
            say("If DISCORD_TOKEN is also set in the environment, unset it: it would win over .env.")?;
        }
    }
    Ok(())
}

/// Offers to run `setup` when the bot was started with no token. If the host declines, it fails with `missing`.
pub fn offer(missing: config::Error, settings: &mut Settings) -> Result<Runner, Error> {
    let dialogue = Dialogue::begin();
    say(&missing.before_setup())?;
    let answer = dialogue.ask("Run `mastermind setup` now? It takes about two minutes. [Y/n]")?;
    say("")?;
    let pasted = match dialogue.yes_or_no(answer.as_deref()) {
        Some(false) => return Err(missing.into()),
        Some(true) => None,
        // An answer that is neither yes nor no may well be the token.
        None => answer,
    };
    let runner = set_up(dialogue, pasted, Some(settings))?;
    if let Runner::ThisProcess(_) = runner {
        say("\nStarting the bot. Ctrl-C stops it.\n")?;
    }
    Ok(runner)
}

/// Asks all the questions. Their order must not change, since a script that pipes its answers in relies on it.
fn set_up(dialogue: Dialogue, pasted: Option<String>, mut settings: Option<&mut Settings>) -> Result<Runner, Error> {
    let (token, application) = settle_token(&dialogue, pasted)?;
    let mut profile = Profile { dialogue: &dialogue, token: &token, application };
    profile.offer_intent()?;
    if let Some(settings) = &mut settings {
        offer_time_zone(&dialogue, settings)?;
        offer_language(&dialogue, settings)?;
    } else {
        dialogue.skip_answers(2)?;
    }
    profile.offer_avatar()?;
    profile.offer_description(settings.as_ref().map(|settings| settings.policy.language).unwrap_or_default())?;
    profile.offer_install_links()?;
    let application = profile.application;
    if application.has_endpoint() {
        say(&format!("Note: {}", discord::ENDPOINT_ADVICE))?;
    }

    let question = "Keep the bot running when this terminal closes, and start it at boot?";
    let wants_service = dialogue.agrees_if(service::is_possible() && settings.is_some(), question)?;
    // The terminal gets its usual modes back first, since installing may ask for a password.
    drop(dialogue);
    let mut runner = Runner::ThisProcess(token.clone());
    if wants_service && let Some(settings) = &settings {
        match service::install(Ok(token), settings, &[]) {
            Ok(()) => runner = Runner::Service,
            // The service is installed and keeps trying, so it may yet connect.
            Err(error @ Error::MayPass(_)) => {
                say(&format!("Note: {error}"))?;
                runner = Runner::Service;
            }
            Err(error) if service::Layout::installed().is_some() => return Err(error),
            Err(error) => say(&format!("Note: {error}"))?,
        }
    }
    say_what_is_next(&application, settings.map_or("!", |settings| &settings.policy.prefix))?;
    Ok(runner)
}

fn settle_token(dialogue: &Dialogue, mut pasted: Option<String>) -> Result<(Token, Application), Error> {
    let mut saved = config::find_token().ok();
    if saved.is_none() && pasted.is_none() {
        say(&format!("\n{WHERE_TO_GET_A_TOKEN}"))?;
    }
    for _ in 0..TOKEN_TRIES {
        let question = match (&saved, dialogue.is_live) {
            (None, _) => "Paste the token and press Enter. It is not shown:",
            (Some(_), true) => "A token is saved. Press Enter to keep it, or paste a new one. It is not shown:",
            (Some(_), false) => "A token is saved. Give y to keep it, or a new one:",
        };
        let line = if pasted.is_some() { pasted.take() } else { dialogue.ask(question)? };
        say("")?;
        let Some(line) = line else { break };
        let kept = saved.take_if(|_| dialogue.yes_or_no(Some(&line)) == Some(true));
        let is_new = kept.is_none();
        let token = match kept {
            Some(token) => Ok(token),
            None => Token::typed(&line),
        };
        match token {
            Err(config::TokenError::Missing) => say("Nothing was pasted.")?,
            Err(problem) => say(&format!("That will not work: {problem}"))?,
            Ok(token) => match block_on(application_of(&token))? {
                Err(discord::Error::TokenRefused) => say(&format!(
                    "Discord refused it. It may have been reset, or be the client secret or the public key.\n{WHERE_TO_GET_A_TOKEN}"
                ))?,
                Err(error) => {
                    say("Discord could not be asked about the token, so nothing was saved.")?;
                    say("Put right what the error below names, and run `mastermind setup` again.")?;
                    return Err(error.into());
                }
                Ok(application) => return accept(token, application, is_new),
            },
        }
    }
    Err(Error::NeedsHost("no token was accepted, so nothing was changed. Run `mastermind setup` to try again.".into()))
}

async fn application_of(token: &Token) -> Result<Application, discord::Error> {
    Inquiry::new(token)?.application().await
}

fn accept(token: Token, application: Application, is_new: bool) -> Result<(Token, Application), Error> {
    if is_new {
        config::save_token(&token)?;
    }
    let name = application.name.as_deref().unwrap_or("your bot").escape_debug().to_string();
    let saved = if is_new { " It is saved in .env, which only you can read." } else { "" };
    say(&format!("Discord accepts it, for {name}.{saved}\n"))?;
    Ok((token, application))
}

/// Offers this machine's time zone for the daily, unless the host has already chosen one other than UTC.
fn offer_time_zone(dialogue: &Dialogue, settings: &mut Settings) -> Result<(), Error> {
    let zone = TimeZone::try_system().unwrap_or(TimeZone::UTC);
    let name = zone.iana_name().unwrap_or("UTC");
    let is_needed = !name.ends_with("UTC") && settings.given(SettingKey::TimeZone).is_none_or(|given| given == "UTC");
    let question = if settings.policy.time_zone == zone {
        format!("Each daily code begins at midnight in {name}. Save that, so that it holds however the bot is started?")
    } else {
        format!("Each daily code begins at midnight in UTC. Use this machine's time zone, {name}, instead?")
    };
    if dialogue.agrees_if(is_needed, &question)? {
        save(settings, SettingKey::TimeZone, name)?;
    }
    Ok(())
}

fn offer_language(dialogue: &Dialogue, settings: &mut Settings) -> Result<(), Error> {
    let language = language_of_this_machine();
    let is_needed = settings.policy.language == Language::default() && language != Language::default();
    let question = format!(
        "Where nobody has chosen a language, the bot speaks English. Use this machine's, {}, instead?",
        language.name()
    );
    if dialogue.agrees_if(is_needed, &question)? {
        save(settings, SettingKey::Language, language.tag())?;
    }
    Ok(())
}

/// Reads the language from a locale such as `de_DE.UTF-8`, in the first of the usual variables that is set.
fn language_of_this_machine() -> Language {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    let locale = locales.find(|locale| !locale.is_empty()).unwrap_or_default();
    let tag = locale.split(['_', '.', '@']).next().unwrap_or_default();
    Language::for_locale(tag)
}

fn save(settings: &mut Settings, key: SettingKey, value: &str) -> Result<(), Error> {
    if let Err(error) = config::save_setting(key, value) {
        return Ok(say(&format!("Note: {error}"))?);
    }
    settings.set(key, value).map_err(Error::NeedsHost)?;
    Ok(say("Saved in .env.")?)
}

fn say_what_is_next(application: &Application, prefix: &str) -> Result<(), Error> {
    Ok(say(&format!(
        "\nWhat to do next:\n  \
         1. Invite the bot to your server with this link:\n     {}\n  \
         2. There, type {prefix}mastermind or /mastermind menu.\n  \
         3. See that Discord takes each kind of message: {} check --post CHANNEL_LINK",
        application.invite_link(),
        this_program(),
    ))?)
}

/// Gives the program's name as it was run, since after `cargo run` plain `mastermind` is not on the host's path.
fn this_program() -> String {
    std::env::args_os().next().map_or("mastermind".into(), |program| program.to_string_lossy().into())
}
