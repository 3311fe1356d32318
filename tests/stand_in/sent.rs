//! Waiting for the answer to an interaction.
//!
//! The bot defers an answer that takes a second, and opens a box unchecked if the check takes a quarter of one. Whether
//! that happens depends on the machine's speed, so each method here gives the same result either way.

use std::time::Instant;

use serde_json::Value;

use super::interactions::PRESS;
use super::limits::list;
use super::state::{LONGEST_WAIT, State};
use super::{Person, Shown};

/// The types of callback.
const THINKING: u64 = 5;
const ACKNOWLEDGED: u64 = 6;
const MODAL: u64 = 9;

/// Each language's refusals, among which is the note that replaces "thinking" when the answer went to the channel.
const REFUSALS: [&str; 5] = [
    include_str!("../../locales/en/refusals.ftl"),
    include_str!("../../locales/de/refusals.ftl"),
    include_str!("../../locales/es/refusals.ftl"),
    include_str!("../../locales/fr/refusals.ftl"),
    include_str!("../../locales/pt-BR/refusals.ftl"),
];

/// An interaction that has been sent.
pub struct Sent<'a> {
    pub(super) person: Person<'a>,
    pub id: u64,
    pub event: Value,
}

#[derive(Clone)]
pub struct Modal {
    /// The text above the box's field.
    pub text: String,
    pub label: String,
    pub custom_id: String,
    pub(super) input_id: Value,
    pub(super) source: Option<u64>,
}

impl Sent<'_> {
    pub fn callback_type(&self) -> u64 {
        self.callback().0
    }

    /// The box that opens. A command that was deferred gets a button in its place, and this presses that button.
    pub fn modal(&self) -> Modal {
        let (kind, data) = self.callback();
        if kind == THINKING {
            let offer = self.private();
            let (_, button) = offer.buttons.first().unwrap_or_else(|| panic!("expected a modal, got {offer:#?}"));
            return self.person.press_id(&offer, button).modal();
        }
        assert_eq!(kind, MODAL, "expected a modal, got {data}");
        let (label, above) = list(&data["components"]).split_last().unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        Modal {
            text: above.iter().map(|part| super::emoji::read_out(&text(&part["content"]))).collect(),
            label: text(&label["label"]),
            custom_id: text(&data["custom_id"]),
            input_id: label["component"]["custom_id"].clone(),
            source: self.source(),
        }
    }

    /// Presses again until the box is as wanted, since one that opens unchecked lacks its board and the player's settings.
    #[track_caller]
    pub fn modal_where(&self, is_wanted: impl Fn(&Modal) -> bool) -> Modal {
        let began = Instant::now();
        let mut modal = self.modal();
        while !is_wanted(&modal) {
            assert!(began.elapsed() < LONGEST_WAIT, "the box stays as it is: {}\n{}", modal.text, modal.label);
            modal = self.repeat().modal();
        }
        modal
    }

    /// The answer, whoever can see it.
    pub fn message(&self) -> Shown {
        if let Some(checked) = self.instead_of_unchecked_box() {
            return checked.message();
        }
        self.person.world.wait("the answer to an interaction", |state| {
            let result = state.interactions[&self.id].result.clone();
            result.filter(|shown| !points_to_channel(shown)).or_else(|| self.posted_after_defer(state))
        })
    }

    #[track_caller]
    pub fn private(&self) -> Shown {
        if let Some(checked) = self.instead_of_unchecked_box() {
            return checked.private();
        }
        let world = self.person.world;
        let first = world.wait("the answer to an interaction", |state| state.interactions[&self.id].result.clone());
        let was_acknowledged = self.callback_type() == ACKNOWLEDGED;
        assert!(was_acknowledged || self.private_result().is_some(), "everyone can see {first:#?}");
        world.wait("a private answer", |state| state.interactions[&self.id].private_result.clone())
    }

    /// The private answer, if it has come yet.
    pub fn private_result(&self) -> Option<Shown> {
        self.person.world.with(|state| state.interactions[&self.id].private_result.clone())
    }

    #[track_caller]
    pub fn public(&self) -> Shown {
        let message = self.message();
        assert!(message.only_for.is_none(), "only the asker can see {message:#?}");
        message
    }

    /// The type and the data of the first answer.
    fn callback(&self) -> (u64, Value) {
        self.person.world.wait("a callback", |state| state.interactions[&self.id].answer.clone())
    }

    fn source(&self) -> Option<u64> {
        self.person.world.with(|state| state.interactions[&self.id].source)
    }

    fn repeat(&self) -> Self {
        self.person.interact(self.event["type"].as_u64().unwrap(), &self.event["data"], self.source())
    }

    /// If a press opened a box, presses again until the bot has had time to check it and answers with a message.
    fn instead_of_unchecked_box(&self) -> Option<Self> {
        if self.callback_type() != MODAL {
            return None;
        }
        assert_eq!(self.event["type"], PRESS, "expected a message, got a modal");
        let began = Instant::now();
        loop {
            let again = self.repeat();
            if again.callback_type() != MODAL {
                return Some(again);
            }
            assert!(began.elapsed() < LONGEST_WAIT, "expected a message, got a modal");
        }
    }

    /// After a defer, a public answer is an ordinary post, whose nonce is the interaction's id.
    fn posted_after_defer(&self, state: &State) -> Option<Shown> {
        let nonce = Some(self.id.to_string());
        let since = state.versions.iter().rev().take_while(|shown| shown.id > self.id || shown.edits > 0);
        let mut posts = since.filter(|shown| shown.channel == self.person.channel && shown.edits == 0);
        if let Some(own) = posts.clone().find(|shown| shown.nonce == nonce) {
            return Some(own.clone());
        }
        // An answer that was merged with an earlier one has that one's nonce, and is posted just before the note.
        let note = state.interactions[&self.id].private_result.as_ref().filter(|shown| points_to_channel(shown))?;
        if state.foreign_channels.contains(&note.channel) {
            // Where the bot cannot post, the answer is a public follow-up, which comes after the note.
            return posts
                .filter(|shown| shown.interaction == Some(self.id) && shown.only_for.is_none())
                .last()
                .cloned();
        }
        posts.find(|shown| shown.nonce.is_some()).cloned()
    }
}

fn points_to_channel(shown: &Shown) -> bool {
    let mut notes =
        REFUSALS.iter().flat_map(|text| text.lines()).filter_map(|line| line.strip_prefix("see-channel = "));
    notes.any(|note| shown.content == note)
}
