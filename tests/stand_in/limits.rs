//! Discord's limits on boxes and commands, and the checks that messages share with them.

use std::ops::RangeInclusive;

use serde_json::Value;

pub type Checked<T = ()> = Result<T, String>;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn sized<'a>(object: &'a Value, field: &str, range: RangeInclusive<usize>) -> Checked<&'a str> {
    let text = object[field].as_str().unwrap_or_default();
    let length = text.encode_utf16().count();
    if range.contains(&length) { Ok(text) } else { Err(format!("{field} of {length} characters: {text}")) }
}

pub fn counted<'a>(object: &'a Value, field: &str, range: RangeInclusive<usize>) -> Checked<&'a [Value]> {
    let items = list(&object[field]);
    if range.contains(&items.len()) { Ok(items) } else { Err(format!("{} {field}", items.len())) }
}

pub fn require(holds: bool, flaw: &str) -> Checked {
    if holds { Ok(()) } else { Err(flaw.into()) }
}

/// Finds a field that is wrongly null. Only `content` may be null, which clears a message's text.
pub fn null_field(value: &Value) -> Option<&str> {
    for (name, field) in value.as_object().into_iter().flatten() {
        if field.is_null() && name != "content" {
            return Some(name);
        }
        if let Some(inner) = null_field(field) {
            return Some(inner);
        }
    }
    list(value).iter().find_map(null_field)
}

pub fn modal(data: &Value) -> Checked {
    sized(data, "title", 1..=45)?;
    sized(data, "custom_id", 1..=100)?;
    for label in counted(data, "components", 1..=5)? {
        if label["type"] == 10 {
            require(super::emoji::pieces_of_markup(sized(label, "content", 1..=4000)?) <= 199, "too much markup")?;
            continue;
        }
        let input = &label["component"];
        require(label["type"] == 18, "a box in the deprecated form")?;
        require(input["type"] == 4 && input["max_length"].as_u64().unwrap_or(1) <= 4000, "not a text input")?;
        sized(label, "label", 1..=45)?;
        if !label["description"].is_null() {
            sized(label, "description", 1..=100)?;
        }
        sized(input, "custom_id", 1..=100)?;
        sized(input, "placeholder", 0..=100)?;
    }
    Ok(())
}

pub fn commands(body: &Value, allows_user_installs: bool) -> Checked {
    for command in list(body) {
        let is_for_users = list(&command["integration_types"]).contains(&1.into());
        require(allows_user_installs || !is_for_users, "a command for users, whom the application does not allow")?;
        require(
            is_for_users || !list(&command["contexts"]).contains(&2.into()),
            "a command for group DMs but not for users",
        )?;
    }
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
    // Of a field's translations, the longest counts.
    let mut longest = sized(command, "description", 1..=100)?.chars().count();
    let translations = &command["description_localizations"];
    for locale in translations.as_object().into_iter().flat_map(|all| all.keys()) {
        longest = longest.max(sized(translations, locale, 1..=100)?.chars().count());
    }
    let mut size = name.len() + longest;
    for choice in counted(command, "choices", 0..=25)? {
        size += sized(choice, "name", 1..=100)?.len() + sized(choice, "value", 1..=100)?.len();
    }
    options.iter().try_fold(size, |size, option| Ok(size + command_size(option)?))
}
