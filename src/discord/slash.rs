//! Slash commands: what is registered, and the requests that they make.

use std::sync::Arc;

use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::http::{LightMethod, Route};
use serenity::model::prelude::{
    ApplicationId, CommandData, CommandDataOptionValue as Value, CommandOptionType as Kind, InstallationContext,
    InteractionContext,
};

use super::backoff::until_reached;
use super::rest::{Failure, Rest};
use crate::command::{LONGEST_COMMAND, Options, Request, Verb, Who};
use crate::game::{ATTEMPTS, LENGTHS, Mode, Typed};
use crate::ids::PlayerId;
use crate::record::Period;
use crate::text::{about_option, about_verb};

/// One bulk call. Sending the same commands again does not count against Discord's daily limit.
pub async fn register(rest: Arc<Rest>, application_id: ApplicationId) {
    let commands = commands();
    let attempt = || async {
        match rest.send(LightMethod::Put, Route::Commands { application_id }, Some(&commands)).await {
            Err(refusal @ Failure::Refused { .. }) => {
                tracing::error!("Discord refused the slash commands: {refusal}. Typed commands still work");
                Ok(())
            }
            other => other,
        }
    };
    // A refused token stops the whole bot, from elsewhere.
    let _ = until_reached(attempt).await;
}

fn commands() -> [CreateCommand; 2] {
    let command = |name, verb, options| {
        CreateCommand::new(name)
            .description(about_verb(verb))
            .set_options(options)
            .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm])
            .integration_types(vec![InstallationContext::Guild])
    };
    let subcommand = |verb: Verb| {
        CreateCommandOption::new(Kind::SubCommand, verb.name(), about_verb(Some(verb))).set_sub_options(options(verb))
    };
    let subcommands = Verb::ALL.into_iter().filter(|&verb| verb != Verb::Guess).map(subcommand);
    [command("mastermind", None, subcommands.collect()), command("guess", Some(Verb::Guess), options(Verb::Guess))]
}

fn options(verb: Verb) -> Vec<CreateCommandOption> {
    let option = |kind, name| CreateCommandOption::new(kind, name, about_option(verb, name));
    let choice = |name, choices: &[&str]| {
        choices.iter().fold(option(Kind::String, name), |option, &choice| option.add_string_choice(choice, choice))
    };
    let number = |name, range: std::ops::RangeInclusive<u8>| {
        option(Kind::Integer, name).min_int_value((*range.start()).into()).max_int_value((*range.end()).into())
    };
    // A string, since a number would lose its leading zero.
    let code = option(Kind::String, "code").max_length(LONGEST_COMMAND as u16);
    let mode = choice("mode", &Mode::ALL.map(Mode::name));
    let (attempts, length) = (number("attempts", ATTEMPTS), number("length", LENGTHS));
    match verb {
        Verb::Start => vec![mode, code, attempts, length],
        Verb::Guess => vec![code.required(true)],
        Verb::Help => vec![mode],
        Verb::Challenge => vec![option(Kind::User, "friend"), mode, attempts, length],
        Verb::Solve => vec![code.required(true), mode],
        Verb::Daily => vec![code],
        Verb::Stats => vec![option(Kind::User, "player")],
        Verb::Top => vec![choice("period", &Period::EACH.map(Period::name))],
        Verb::Forget => vec![option(Kind::Boolean, "confirm")],
        Verb::Board | Verb::Stop | Verb::Hint | Verb::Review => Vec::new(),
    }
}

/// `None` for a command that this version does not have.
pub fn request(data: &CommandData) -> Option<Request> {
    let (verb, given) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((name, Value::SubCommand(given))) => (name, given),
        _ => (&data.name, &data.options),
    };
    let value = |name| given.iter().find(|option| option.name == name).map(|option| &option.value);
    let text = |name| value(name).and_then(Value::as_str);
    let number = |name| value(name).and_then(Value::as_i64).map(|number| usize::try_from(number).unwrap_or(0));
    let person = |name| value(name).and_then(Value::as_user_id).map(|id| Who::Mentioned(PlayerId(id.get())));
    let (mode, code) = (text("mode").and_then(Mode::named), text("code").map(Typed::from));
    let options = Options { mode, attempts: number("attempts"), length: number("length") };
    Some(match Verb::named(verb)? {
        Verb::Start => Request::Start { options, code },
        Verb::Guess => Request::Guess { code: code?, game: None },
        Verb::Board => Request::Board,
        Verb::Stop => Request::Stop(None),
        Verb::Help => Request::Help(mode),
        Verb::Challenge => Request::Challenge { options, friend: person("friend") },
        Verb::Hint => Request::Hint(None),
        Verb::Review => Request::Review(None),
        Verb::Solve => Request::Solve { mode, code: code? },
        Verb::Daily => code.map_or(Request::Daily, |code| Request::DailyGuess { code, day: None }),
        Verb::Stats => Request::Stats(person("player")),
        Verb::Top => Request::Top(text("period").and_then(Period::named).unwrap_or(Period::All)),
        Verb::Forget => Request::Forget { confirmed: value("confirm").and_then(Value::as_bool) == Some(true) },
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::command::parse;

    #[test]
    fn every_chat_command_has_a_slash_form_that_makes_the_same_request() {
        let registered = serde_json::to_value(commands()).unwrap();
        for verb in Verb::ALL {
            let name = verb.name();
            let is_named = |command: &&serde_json::Value| command["name"] == name;
            let top_level = registered.as_array().unwrap().iter().find(is_named);
            let command = top_level.or_else(|| registered[0]["options"].as_array().unwrap().iter().find(is_named));
            let options = command.unwrap_or_else(|| panic!("{name} has no slash form"))["options"].as_array().unwrap();

            let (mut typed, mut given) = (format!("!mastermind {name}"), Vec::new());
            for option in options {
                let (words, value) = match option["name"].as_str().unwrap() {
                    "mode" => ("bulls", json!("bulls")),
                    "code" if verb == Verb::Start => ("-c 0123", json!("0123")),
                    "code" => ("0123", json!("0123")),
                    "attempts" => ("-t 7", json!(7)),
                    "length" => ("-l 5", json!(5)),
                    "friend" | "player" => ("<@9>", json!("9")),
                    "period" => ("week", json!("week")),
                    "confirm" => ("confirm", json!(true)),
                    other => panic!("{other} has no chat form"),
                };
                typed = format!("{typed} {words}");
                given.push(json!({"name": option["name"], "type": option["type"], "value": value}));
            }
            let data = match top_level {
                Some(_) => json!({"id": "1", "type": 1, "name": name, "options": given}),
                None => {
                    let subcommand = json!({"name": name, "type": 1, "options": given});
                    json!({"id": "1", "type": 1, "name": "mastermind", "options": [subcommand]})
                }
            };
            assert_eq!(
                request(&serde_json::from_value(data).unwrap()),
                Some(parse(&typed, "!", &[]).unwrap().request),
                "{typed}"
            );
        }
    }
}
