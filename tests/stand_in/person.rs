//! Someone using Discord: typing, pressing buttons and filling in modals.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Instant;

use serde_json::{Value, json};

use super::interactions::{COMMAND, Interaction, PRESS, SUBMIT, TOKEN_PREFIX};
use super::limits::list;
use super::message::{CARD, PRIVATE};
use super::place::{Dm, Install};
use super::{ADMIN_ROLE, BOT, CHANNEL, MODERATOR_ROLE, Modal, SERVER, Sent, Shown, World};

#[derive(Clone)]
pub struct Person<'a> {
    pub(super) world: &'a World,
    pub id: u64,
    pub name: String,
    pub server: Option<u64>,
    pub channel: u64,
    /// The channel that the thread belongs to, if the person is in a thread.
    pub parent: Option<u64>,
    /// What kind of chat it is, outside a server.
    pub(super) dm: Dm,
    /// The permissions that a member usually has, but this person does not.
    pub lacks: u64,
    /// The permissions that this person has beyond the usual ones.
    pub has: u64,
    pub moderator: bool,
    /// Whether they have Manage Server, as the person called "admin" does.
    pub is_admin: bool,
    /// Whether the bot is kept from learning the ids of its answers to them.
    pub is_untraced: bool,
    pub locale: String,
    /// More fields of their user object.
    pub profile: Value,
}

impl<'a> Person<'a> {
    pub(super) fn new(world: &'a World, name: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        Self {
            world,
            id: hasher.finish() >> 4,
            name: name.into(),
            server: Some(SERVER),
            channel: CHANNEL,
            parent: None,
            dm: Dm::WithBot,
            lacks: 0,
            has: 0,
            moderator: false,
            is_admin: name == "admin",
            is_untraced: false,
            locale: "en-GB".into(),
            profile: json!({}),
        }
    }

    pub fn at(&self, channel: u64) -> Self {
        Self { channel, ..self.clone() }
    }

    pub fn in_thread(&self, thread: u64) -> Self {
        Self { parent: Some(self.channel), ..self.at(thread) }
    }

    pub fn in_server(&self, server: u64) -> Self {
        Self { server: Some(server), ..self.clone() }
    }

    pub fn in_dm(&self) -> Self {
        Self { server: None, dm: Dm::WithBot, ..self.at(self.id + 1) }
    }

    pub fn in_dm_with_friend(&self, channel: u64) -> Self {
        Self { server: None, dm: Dm::WithFriend, ..self.at(channel) }
    }

    pub fn in_group_dm(&self, channel: u64) -> Self {
        Self { server: None, dm: Dm::Group, ..self.at(channel) }
    }

    /// The newest of their private messages in this channel, once it holds `text`.
    pub fn wait_for_screen(&self, text: &str) -> Shown {
        let is_theirs = |shown: &&Shown| shown.channel == self.channel && shown.only_for == Some(self.id);
        self.world.wait(text, |state| {
            state.shown.iter().rfind(is_theirs).filter(|shown| shown.content.contains(text)).cloned()
        })
    }

    /// Presses through every page of a review, and gives the review with the text of all its pages added.
    pub fn step_through(&self, review: &Shown) -> Shown {
        let mut whole = review.clone();
        let mut next = Some(self.press(review, "Step through").private());
        while let Some(page) = next {
            whole.content += &page.content;
            let onward = page.buttons.last().filter(|(label, _)| label != "Overview");
            next = onward.map(|(_, id)| self.press_id(&page, id).private());
        }
        whole
    }

    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn user(&self) -> Value {
        let mut user = user(self.id, &self.name, false);
        user.as_object_mut().unwrap().extend(self.profile.as_object().unwrap().clone());
        user
    }

    fn member(&self) -> Value {
        let roles = [(self.moderator, MODERATOR_ROLE), (self.is_admin, ADMIN_ROLE)].into_iter().filter(|&(has, _)| has);
        let roles: Vec<_> = roles.map(|(_, role)| role.to_string()).collect();
        json!({"roles": roles, "deaf": false, "mute": false, "flags": 0})
    }

    /// A `MESSAGE_CREATE` event, not yet sent.
    pub fn write(&self, text: &str) -> Value {
        let id = self.world.with(|state| {
            let id = state.next_id();
            state.players_messages.insert(id);
            id
        });
        let mut message = message(id, self.channel, &self.user(), text);
        if text.contains(&format!("<@{BOT}>")) {
            message["mentions"] = json!([user(BOT, "Mastermind", true)]);
        }
        if let Some(server) = self.server {
            (message["guild_id"], message["member"]) = (server.to_string().into(), self.member());
        }
        message
    }

    pub fn reply_to(&self, shown: &Shown, text: &str) {
        let mut message = self.write(text);
        (message["type"], message["referenced_message"]) = (19.into(), bot_message(shown));
        self.world.emit("MESSAGE_CREATE", &message);
    }

    /// Types a message, and gives its id.
    pub fn say(&self, text: &str) -> u64 {
        let message = self.write(text);
        self.world.emit("MESSAGE_CREATE", &message);
        message["id"].as_str().unwrap().parse().unwrap()
    }

    /// Types a message, and gives the next message in the channel.
    pub fn ask(&self, text: &str) -> Shown {
        self.next_after(|| self.say(text))
    }

    pub fn next_after<T>(&self, action: impl FnOnce() -> T) -> Shown {
        let before = self.world.with(|state| state.shown.len());
        action();
        let is_new_here = |shown: &&Shown| shown.channel == self.channel && shown.only_for.is_none();
        self.world.wait("a message in the channel", |state| state.shown[before..].iter().find(is_new_here).cloned())
    }

    /// Uses a registered command, written as `mastermind start mode:bulls attempts:5`.
    pub fn slash(&self, line: &str) -> Sent<'a> {
        let named = |list: &[Value], name: &str| {
            list.iter().find(|item| item["name"] == name).cloned().unwrap_or_else(|| panic!("{name} is not registered"))
        };
        let commands =
            self.world.wait("the slash commands", |state| Some(state.commands.clone()).filter(|all| !all.is_empty()));
        let (path, arguments): (Vec<_>, Vec<_>) = line.split(' ').partition(|word| !word.contains(':'));
        let command = named(&commands, path[0]);
        assert!(list(&command["contexts"]).contains(&self.context().into()), "not offered here");
        let install = u8::from(self.world.with(|state| self.install(state)) == Install::UserOnly);
        assert!(list(&command["integration_types"]).contains(&install.into()), "not installed here");
        let leaf = path.get(1).map_or(command.clone(), |name| named(list(&command["options"]), name));

        let mut users = json!({});
        let mut options = json!([]);
        for (name, text) in arguments.iter().filter_map(|argument| argument.split_once(':')) {
            let kind = named(list(&leaf["options"]), name)["type"].clone();
            let value = if kind == 4 || kind == 5 { serde_json::from_str(text).unwrap() } else { json!(text) };
            if kind == 6 {
                users[text] = user(text.parse().unwrap(), "someone", text == BOT.to_string());
            }
            options.as_array_mut().unwrap().push(json!({"name": name, "type": kind, "value": value}));
        }
        if let Some(name) = path.get(1) {
            options = json!([{"name": name, "type": 1, "options": options}]);
        }
        self.interact(
            COMMAND,
            &json!({"id": "1", "type": 1, "name": path[0], "options": options, "resolved": {"users": users}}),
            None,
        )
    }

    /// The custom id behind a label, which this person must be able to see and press.
    #[track_caller]
    fn control<'m>(&self, message: &'m Shown, label: &str) -> &'m str {
        assert!(message.only_for.is_none_or(|user| user == self.id), "{} cannot see that message", self.name);
        assert!(!message.disabled.iter().any(|disabled| disabled == label), "{label} is disabled on {message:#?}");
        let control = message.buttons.iter().find(|button| button.0 == label);
        &control.unwrap_or_else(|| panic!("no {label} on {message:#?}")).1
    }

    #[track_caller]
    pub fn press(&self, message: &Shown, label: &str) -> Sent<'a> {
        self.press_id(message, self.control(message, label))
    }

    pub fn press_id(&self, message: &Shown, custom_id: &str) -> Sent<'a> {
        self.interact(PRESS, &json!({"component_type": 2, "custom_id": custom_id}), Some(message.id))
    }

    pub fn pick(&self, message: &Shown, label: &str, value: &str) -> Sent<'a> {
        let data = json!({"component_type": 3, "custom_id": self.control(message, label), "values": [value]});
        self.interact(PRESS, &data, Some(message.id))
    }

    /// Taps each digit once the pad has redrawn, and gives the pad as it then reads.
    pub fn tap(&self, pad: &Shown, digits: &str) -> Shown {
        digits.chars().fold(pad.clone(), |pad, digit| self.press(&pad, &digit.to_string()).message())
    }

    pub fn tap_and_submit(&self, pad: &Shown, digits: &str) -> Shown {
        self.press(&self.tap(pad, digits), "Submit").message()
    }

    pub fn submit(&self, modal: &Modal, text: &str) -> Sent<'a> {
        let input = json!({"type": 4, "id": 2, "custom_id": modal.input_id, "value": text});
        let mut labels = vec![json!({"type": 18, "id": 1, "component": input})];
        if !modal.text.is_empty() {
            labels.insert(0, json!({"type": 10, "id": 3}));
        }
        self.interact(SUBMIT, &json!({"custom_id": modal.custom_id, "components": labels}), modal.source)
    }

    /// Presses a button and fills in its modal. A box on a board that others play must say how many rows it showed.
    pub fn enter(&self, message: &Shown, label: &str, text: &str) -> Sent<'a> {
        let is_on_public_board = message.labels().contains(&"Keypad") && label == "Type";
        let is_shared = is_on_public_board || message.buttons.iter().any(|(_, id)| says_rows(id));
        let modal = self.press(message, label).modal_where(|modal| !is_shared || modal.custom_id.starts_with("rows:"));
        self.submit(&modal, text)
    }

    pub fn interact(&self, kind: u64, data: &Value, source: Option<u64>) -> Sent<'a> {
        self.world.with(|state| {
            let id = state.next_id();
            let mut event = json!({
                "id": id.to_string(), "application_id": BOT.to_string(), "type": kind, "data": data,
                "token": format!("{TOKEN_PREFIX}{id}"), "channel_id": self.channel.to_string(),
                "version": 1, "locale": self.locale, "entitlements": [], "attachment_size_limit": 1,
            });
            self.describe_place(state, &mut event);
            let install = self.install(state);
            if install != Install::Bot {
                state.foreign_channels.insert(self.channel);
            }
            let me = self.user();
            if let Some(server) = self.server {
                (event["guild_id"], event["member"]) = (server.to_string().into(), self.member());
                event["member"]["user"] = me;
                event["member"]["permissions"] = self.permissions().to_string().into();
                event["guild_locale"] = state.server_locale.as_str().into();
            } else {
                event["user"] = me;
            }
            if let Some(shown) = source.and_then(|source| state.shown.iter().rfind(|shown| shown.id == source)) {
                event["message"] = bot_message(shown);
            }
            let (user, channel, created) = (self.id, self.channel, Instant::now());
            state.interactions.insert(
                id,
                Interaction {
                    kind,
                    user,
                    channel,
                    created,
                    source,
                    answer: None,
                    answered: None,
                    message: None,
                    result: None,
                    private_result: None,
                    may_repeat: false,
                    excused: false,
                    is_expired: false,
                    is_untraced: self.is_untraced,
                    follow_ups: 0,
                    users_permissions: (install == Install::UserOnly).then(|| self.permissions()),
                },
            );
            state.emit("INTERACTION_CREATE", &event);
            Sent { person: self.clone(), id, event }
        })
    }
}

/// Whether it is the id of the Submit key of a board that others play too.
fn says_rows(id: &str) -> bool {
    id.strip_prefix("ks").is_some_and(|rest| rest.starts_with(char::is_numeric))
}

pub(super) fn user(id: u64, name: &str, bot: bool) -> Value {
    json!({"id": id.to_string(), "username": name, "discriminator": "0", "bot": bot})
}

pub(super) fn bot_message(shown: &Shown) -> Value {
    let text = if shown.is_card { "" } else { &shown.content };
    let mut message = message(shown.id, shown.channel, &user(BOT, "Mastermind", true), text);
    message["flags"] = (u64::from(shown.is_card) * CARD + u64::from(shown.only_for.is_some()) * PRIVATE).into();
    message["components"] = list(&shown.body.0["components"]).into();
    message
}

fn message(id: u64, channel: u64, author: &Value, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author, "content": content, "type": 0,
        "timestamp": "2027-01-01T00:00:00Z", "tts": false, "pinned": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
    })
}
