//! The words of a box to type a code in.

use super::rules::{guess_shape, secret_shape};
use crate::command::Form;

pub struct Prompt {
    pub title: String,
    /// Gives the rules.
    pub label: String,
    pub placeholder: String,
}

pub fn prompt(form: Form) -> Prompt {
    let guess =
        |title, rules| Prompt { title, label: guess_shape(rules), placeholder: format!("Like {}", rules.example()) };
    match form {
        Form::Guess(_, rules) => guess("Your guess".into(), rules),
        Form::Daily(day, mode) => guess(format!("Daily #{day}"), mode.rules()),
        Form::Secret(challenge) => Prompt {
            title: "Set the code".into(),
            label: secret_shape(challenge.rules),
            placeholder: "Nobody else sees this".into(),
        },
    }
}
