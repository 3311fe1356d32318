//! Discord's limits on what a request may hold.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

type Checked<T = ()> = Result<T, String>;

/// Text, buttons as label and id, and who is pinged.
type Message = (String, Vec<(String, String)>, Vec<u64>);

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn sized<'a>(object: &'a Value, field: &str, range: RangeInclusive<usize>) -> Checked<&'a str> {
    let text = object[field].as_str().unwrap_or_default();
    let length = text.encode_utf16().count();
    if range.contains(&length) { Ok(text) } else { Err(format!("{field} of {length} characters: {text}")) }
}

fn counted<'a>(object: &'a Value, field: &str, range: RangeInclusive<usize>) -> Checked<&'a [Value]> {
    let items = list(&object[field]);
    if range.contains(&items.len()) { Ok(items) } else { Err(format!("{} {field}", items.len())) }
}

fn require(holds: bool, flaw: &str) -> Checked {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

pub fn message(body: &Value) -> Checked<Message> {
    let content = sized(body, "content", 1..=2000)?;
    sized(body, "nonce", 0..=25)?;
    let mut buttons = Vec::new();
    for row in counted(body, "components", 0..=5)? {
        for button in counted(row, "components", 1..=5)? {
            require(row["type"] == 1 && button["type"] == 2, "not a row of buttons")?;
            buttons.push((sized(button, "label", 1..=80)?.to_owned(), sized(button, "custom_id", 1..=100)?.to_owned()));
        }
    }
    require(buttons.iter().map(|(_, id)| id).collect::<HashSet<_>>().len() == buttons.len(), "a custom id twice")?;

    let allowed = &body["allowed_mentions"];
    let parses = |kind: &str| allowed.is_null() || list(&allowed["parse"]).iter().any(|parsed| parsed == kind);
    require(
        !(parses("everyone") && (content.contains("@everyone") || content.contains("@here"))),
        "a ping of everyone",
    )?;
    let mentioned = content.split("<@").skip(1).filter_map(|rest| rest.split_once('>')?.0.parse::<u64>().ok());
    let pings = mentioned.filter(|id| {
        parses("users") || list(&allowed["users"]).iter().any(|user| user.as_str() == Some(&id.to_string()))
    });
    Ok((content.into(), buttons, pings.collect()))
}

pub fn modal(data: &Value) -> Checked {
    sized(data, "title", 1..=45)?;
    sized(data, "custom_id", 1..=100)?;
    for row in counted(data, "components", 1..=5)? {
        let input = &counted(row, "components", 1..=1)?[0];
        require(input["type"] == 4 && input["max_length"].as_u64().unwrap_or(1) <= 4000, "not a text input")?;
        sized(input, "label", 1..=45)?;
        sized(input, "custom_id", 1..=100)?;
        sized(input, "placeholder", 0..=100)?;
    }
    Ok(())
}

pub fn commands(body: &Value) -> Checked {
    require((1..=100).contains(&list(body).len()), "not a list of commands")?;
    list(body).iter().try_for_each(|command| require(command_size(command)? <= 8000, "a command over 8000 characters"))
}

/// Checks a command or option, and gives how many characters it counts for.
fn command_size(command: &Value) -> Checked<usize> {
    let name = sized(command, "name", 1..=32)?;
    require(
        name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c)),
        "a name with odd characters",
    )?;
    let options = counted(command, "options", 0..=25)?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "a required option after an optional one")?;
    let mut size = name.len() + sized(command, "description", 1..=100)?.len();
    for choice in counted(command, "choices", 0..=25)? {
        size += sized(choice, "name", 1..=100)?.len() + sized(choice, "value", 1..=100)?.len();
    }
    options.iter().try_fold(size, |size, option| Ok(size + command_size(option)?))
}
