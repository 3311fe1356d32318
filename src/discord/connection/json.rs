//! Reading Discord's JSON without ever quoting it, since a value may be a player's secret.

use serde::Deserialize;

/// The path of the field that could not be read.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the field `{0}` is missing, or not as expected")]
pub struct Unreadable(String);

pub fn read_json<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Unreadable> {
    // Tracking the path slows reading down, so that is done only in a second try.
    serde_json::from_str(json).or_else(|_| {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
            // The path of a missing field ends at its parent, so its name is taken from the message. That name comes
            // from our own types, and is safe to log.
            let message = error.inner().to_string();
            let missing = message.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
            let mut names = Vec::new();
            let is_at_top_level = error.path().iter().next().is_none();
            if !is_at_top_level {
                names.push(error.path().to_string());
            }
            names.extend(missing.map(String::from));
            Unreadable(names.join("."))
        })
    })
}
