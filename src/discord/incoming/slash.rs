//! Slash commands: what is registered, and the requests that they make.

use std::ops::RangeInclusive;

use serde_json::Value;
use serenity::builder::{CreateCommand, CreateCommandOption};
use serenity::model::prelude::{CommandOptionType as Kind, InstallationContext, InteractionContext, Permissions};
use strum::VariantArray;

use super::event::{CommandOption, InteractionData};
use crate::game::{ATTEMPTS, Difficulty, LENGTHS, Mode, Palette};
use crate::ids::PlayerId;
use crate::language::Language;
use crate::matches::contest;
use crate::parser::admin_change;
use crate::standings::Period;
use crate::typed::{Typed, language_choice};
use crate::ui::Text;
use crate::vocabulary::{Arguments, LONGEST_COMMAND, Options, Param, Request, Topic, Verb, Who};

const ADMIN: &str = "mastermind-admin";
const BAN: &str = "mastermind-ban";

/// Every locale that Discord has. It refuses a description in any other.
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg \
    ru uk hi th zh-CN ja zh-TW ko";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Installs {
    ServersAndAccounts,
    Servers,
}

pub(super) fn commands(installs: Installs) -> [CreateCommand; 4] {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    let mut kinds = vec![InstallationContext::Guild];
    if installs == Installs::ServersAndAccounts {
        contexts.push(InteractionContext::PrivateChannel);
        kinds.push(InstallationContext::User);
    }
    let command = |name, about: &dyn Fn(Language) -> Text, options| {
        let about = |language| about(language).plain();
        let command = CreateCommand::new(name).description(about(Language::default())).set_options(options);
        translations()
            .fold(command, |command, (locale, language)| command.description_localized(locale, about(language)))
            .contexts(contexts.clone())
            .integration_types(kinds.clone())
    };
    let options = |verb: Verb| verb.params().iter().map(|&param| param_option(verb, param)).collect::<Vec<_>>();
    let subcommand = |verb: Verb| {
        option(Kind::SubCommand, verb.name(), |language| language.about_verb(Some(verb))).set_sub_options(options(verb))
    };
    // Discord allows a command 25 subcommands, and these are 24. One too many makes it refuse all the commands.
    let subcommands = Verb::ALL.into_iter().filter(|verb| !matches!(verb, Verb::Guess | Verb::Admin)).map(subcommand);
    [
        command("mastermind", &|language| language.about_verb(None), subcommands.collect()),
        command("guess", &|language| language.about_verb(Some(Verb::Guess)), options(Verb::Guess)),
        // The admin's command has options and no subcommands, since only such a command can be run with nothing after
        // it.
        command(
            ADMIN,
            &|language| language.about_verb(Some(Verb::Admin)),
            Topic::VARIANTS.iter().copied().map(topic_option).collect(),
        )
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
        .default_member_permissions(Permissions::MANAGE_GUILD),
        // Discord shows a command only to those who have all of its permissions, so moderators need a command of their
        // own.
        command(BAN, &|language| language.about_topic(Topic::Ban), [Topic::Ban, Topic::Unban].map(topic_option).into())
            .contexts(vec![InteractionContext::Guild])
            .integration_types(vec![InstallationContext::Guild])
            .default_member_permissions(Permissions::MODERATE_MEMBERS),
    ]
}

/// Each of Discord's locales that has a catalogue other than English.
fn translations() -> impl Iterator<Item = (&'static str, Language)> {
    let all = LOCALES.split(' ').map(|locale| (locale, Language::for_locale(locale)));
    all.filter(|&(_, language)| language != Language::default())
}

fn option(kind: Kind, name: &str, about: impl Fn(Language) -> Text) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, about(Language::default()).plain());
    translations()
        .fold(option, |option, (locale, language)| option.description_localized(locale, about(language).plain()))
}

fn with_choices(option: CreateCommandOption, names: impl IntoIterator<Item = &'static str>) -> CreateCommandOption {
    names.into_iter().fold(option, |option, name| option.add_string_choice(name, name))
}

fn with_languages(option: CreateCommandOption) -> CreateCommandOption {
    Language::all().fold(with_choices(option, ["auto"]), |option, language| {
        option.add_string_choice(language.name(), language.tag())
    })
}

fn param_option(verb: Verb, param: Param) -> CreateCommandOption {
    let option =
        |kind| option(kind, param.name(), |language| language.about_param(verb, param)).required(verb.requires(param));
    let number = |range: RangeInclusive<usize>| {
        option(Kind::Integer).min_int_value(*range.start() as u64).max_int_value(*range.end() as u64)
    };
    match param {
        Param::Mode => with_choices(option(Kind::String), Mode::ALL.map(Mode::name)),
        Param::Period => with_choices(option(Kind::String), Period::EACH.map(Period::name)),
        Param::Difficulty => with_choices(option(Kind::String), Difficulty::EACH.map(Difficulty::name)),
        Param::Bot => with_choices(option(Kind::String), Difficulty::EACH.map(Difficulty::name)),
        Param::Language => with_languages(option(Kind::String)),
        // A code is a string, since a number would lose its leading zero.
        Param::Code => option(Kind::String).max_length(LONGEST_COMMAND as u16),
        Param::Attempts => number(ATTEMPTS),
        Param::Length => number(LENGTHS),
        Param::Symbols => number(Palette::Digits.sizes()),
        Param::Minutes => number(contest::ALLOWED_MINUTES),
        Param::Rounds => number(contest::ALLOWED_ROUNDS),
        Param::Friend | Param::Player => option(Kind::User),
        Param::Repeats
        | Param::Hard
        | Param::RacesOnly
        | Param::Words
        | Param::Hide
        | Param::Remind
        | Param::Confirm => option(Kind::Boolean),
    }
}

fn topic_option(topic: Topic) -> CreateCommandOption {
    let option = |kind| option(kind, topic.name(), |language| language.about_topic(topic));
    match topic {
        // These are strings, since Discord's option for channels takes only one channel, and no "all" or "off".
        Topic::Channels | Topic::Recap | Topic::Prefix => option(Kind::String).max_length(1000),
        Topic::Mode => with_choices(option(Kind::String), Mode::ALL.map(Mode::name)),
        Topic::Language => with_languages(option(Kind::String)),
        Topic::Bare | Topic::Reset => option(Kind::Boolean),
        Topic::Ban | Topic::Unban | Topic::ResetPlayer => option(Kind::User),
    }
}

fn admin_request(given: &[CommandOption]) -> Request {
    let change = |option: &CommandOption| {
        let topic = option.name.parse().ok()?;
        let value = option.value.as_ref()?;
        if topic == Topic::Reset && *value == false {
            return None;
        }
        let as_typed = match value.as_str() {
            Some(text) => text.to_owned(),
            None => value.to_string(),
        };
        Some(admin_change(topic, &as_typed))
    };
    Request::admin(given.iter().filter_map(change).collect())
}

/// Reads a slash command. Gives `None` for a command that this version does not have.
pub fn request(data: &InteractionData) -> Option<Request> {
    if matches!(data.name.as_deref(), Some(ADMIN | BAN)) {
        return Some(admin_request(data.options.as_deref().unwrap_or_default()));
    }
    let (verb, given) = match data.options.as_deref() {
        Some([subcommand]) if subcommand.value.is_none() => (&subcommand.name, &subcommand.options),
        _ => (data.name.as_ref()?, &data.options),
    };
    let value = |param: Param| given.iter().flatten().find(|option| option.name == param.name())?.value.as_ref();
    let text = |param| value(param).and_then(Value::as_str);
    let switch = |param| value(param).and_then(Value::as_bool);
    // A number that makes no sense becomes 0. No range includes 0, so the player is told the allowed range.
    let number =
        |param| value(param).map(|number| number.as_u64().and_then(|number| number.try_into().ok()).unwrap_or(0));
    let person = text(Param::Friend).or(text(Param::Player)).and_then(|id| id.parse().ok());
    Some(Request::Command(
        Verb::named(verb)?,
        Arguments {
            options: Options {
                mode: text(Param::Mode).and_then(|name| name.parse().ok()),
                attempts: number(Param::Attempts),
                length: number(Param::Length),
                symbols: number(Param::Symbols),
                repeats: switch(Param::Repeats),
                hard: switch(Param::Hard),
            },
            code: text(Param::Code).map(Typed::from),
            minutes: number(Param::Minutes),
            rounds: number(Param::Rounds),
            races_only: switch(Param::RacesOnly),
            difficulty: text(Param::Difficulty).and_then(|name| name.parse().ok()),
            who: person.map(|id| Who::Mentioned(PlayerId(id))),
            bot: text(Param::Bot).and_then(|name| name.parse().ok()),
            period: text(Param::Period).and_then(|name| name.parse().ok()),
            words: switch(Param::Words),
            language: text(Param::Language).and_then(language_choice),
            hide: switch(Param::Hide),
            remind: switch(Param::Remind),
            confirm: switch(Param::Confirm),
            changes: Vec::new(),
        },
    ))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::testing::typed;

    #[test]
    fn the_main_command_has_room_for_one_more_subcommand() {
        const MOST_SUBCOMMANDS: usize = 25;
        let registered = serde_json::to_value(commands(Installs::Servers)).unwrap();
        assert_eq!(registered[0]["name"], "mastermind");
        let subcommands = registered[0]["options"].as_array().unwrap().len();
        assert!(subcommands <= MOST_SUBCOMMANDS, "Discord would refuse /mastermind with {subcommands} subcommands");
        assert_eq!(
            subcommands, 24,
            "update the count here, in `commands`, in vocabulary/verb.rs and in architecture.md"
        );
    }

    #[test]
    fn every_command_makes_the_same_request_typed_picked_or_pasted() {
        let registered = serde_json::to_value(commands(Installs::Servers)).unwrap();
        for verb in Verb::ALL.into_iter().filter(|&verb| verb != Verb::Admin) {
            let name = verb.name();
            let is_named = |command: &&Value| command["name"] == name;
            let top_level = registered.as_array().unwrap().iter().find(is_named);
            let command = top_level.or_else(|| registered[0]["options"].as_array().unwrap().iter().find(is_named));
            let options = command.unwrap_or_else(|| panic!("{name} has no slash form"))["options"].as_array().unwrap();

            let (mut words, mut given) = (format!("!mastermind {name}"), Vec::new());
            let mut pasted = if top_level.is_some() { format!("/{name}") } else { format!("/mastermind {name}") };
            for option in options {
                let label = option["name"].as_str().unwrap();
                let (flag, shown, value) = match label {
                    "mode" => ("bulls", "bulls", json!("bulls")),
                    "code" if verb == Verb::Start => ("-c 0123", "0123", json!("0123")),
                    "code" => ("0123", "0123", json!("0123")),
                    "attempts" => ("-t 7", "7", json!(7)),
                    "length" => ("-l 5", "5", json!(5)),
                    "symbols" => ("-s 8", "8", json!(8)),
                    "minutes" => ("--minutes 1440", "1440", json!(1440)),
                    "rounds" => ("--rounds 10", "10", json!(10)),
                    "repeats" => ("--no-repeats", "False", json!(false)),
                    "hard" => ("--hard", "True", json!(true)),
                    "races-only" => ("--races-only", "True", json!(true)),
                    "friend" | "player" => ("<@9>", "<@9>", json!("9")),
                    "difficulty" => ("hard", "hard", json!("hard")),
                    "bot" => ("bot hard", "hard", json!("hard")),
                    "period" => ("week", "week", json!("week")),
                    "words" => ("words on", "True", json!(true)),
                    "language" => ("language Português", "pt-BR", json!("pt-BR")),
                    "hide" => ("hide on", "True", json!(true)),
                    "remind" => ("remind off", "False", json!(false)),
                    "confirm" => ("confirm", "True", json!(true)),
                    other => panic!("{other} has no chat form"),
                };
                (words, pasted) = (format!("{words} {flag}"), format!("{pasted} {label}:{shown}"));
                given.push(json!({"name": label, "type": option["type"], "value": value}));
            }
            let data = match top_level {
                Some(_) => json!({"name": name, "options": given}),
                None => json!({"name": "mastermind", "options": [{"name": name, "type": 1, "options": given}]}),
            };
            let picked = request(&serde_json::from_value(data).unwrap()).unwrap();
            assert!(!matches!(picked, Request::Refused(_)), "{name}");
            assert_eq!([typed(&words), typed(&pasted)], [picked.clone(), picked], "{words}");
        }
    }
}
