//! Reads what follows `admin`.

use strum::VariantArray;

use super::lexer::{first_word, mention, switch, unwrapped};
use crate::game::Mode;
use crate::ids::{ChannelId, PlayerId};
use crate::preferences::{RecapPlace, is_valid_prefix};
use crate::typed::{fold, language_choice, nearest};
use crate::vocabulary::{AdminChange, Topic, Who};

/// Reads one change. Gives `None` if the text is empty, which asks to see the settings as they are.
pub fn read(text: &str) -> Option<AdminChange> {
    let (word, value) = first_word(text);
    if word.is_empty() && unwrapped(value).is_empty() {
        return None;
    }
    let Some(topic) = nearest(word, Topic::VARIANTS, Topic::name) else { return Some(AdminChange::UnknownTopic) };
    let is_named = word == topic.name() || word == "channel";
    // A colon straight after the word is from a pasted slash command, and is dropped. After a space, it may be the new
    // prefix.
    Some(if is_named {
        admin_change(topic, value.strip_prefix(':').unwrap_or(value))
    } else {
        AdminChange::Mistyped(topic)
    })
}

/// The change that a value asks for, whether it was typed or given to the slash command.
pub fn admin_change(topic: Topic, value: &str) -> AdminChange {
    let value = fold(value);
    let word = unwrapped(&value);
    let change = match (topic, word) {
        (Topic::Channels, "all") => Some(AdminChange::Channels(Vec::new())),
        (Topic::Channels, _) => channels(word).map(AdminChange::Channels),
        (Topic::Recap, "off") => Some(AdminChange::Recap(RecapPlace::Off)),
        (Topic::Recap, "auto" | "default" | "on") => Some(AdminChange::Recap(RecapPlace::WherePlayed)),
        (Topic::Recap, _) => {
            channels(word).filter(|one| one.len() == 1).map(|one| AdminChange::Recap(RecapPlace::Chosen(one[0])))
        }
        (Topic::Mode, "auto" | "default") => Some(AdminChange::Mode(None)),
        (Topic::Mode, _) => word.parse::<Mode>().ok().map(Some).map(AdminChange::Mode),
        (Topic::Prefix, "auto" | "default") => Some(AdminChange::Prefix(None)),
        (Topic::Prefix, _) => Some(unquoted(value.trim()))
            .filter(|prefix| is_valid_prefix(prefix))
            .map(|prefix| AdminChange::Prefix(Some(prefix.into()))),
        (Topic::Language, _) => language_choice(word).map(AdminChange::Language),
        (Topic::Bare, _) => switch(word).map(AdminChange::Bare),
        (Topic::Ban, _) => player(word).map(AdminChange::Ban),
        (Topic::Unban, _) => player(word).map(AdminChange::Unban),
        (Topic::Reset, "" | "true" | "confirm") => Some(AdminChange::Reset { confirmed: word == "confirm" }),
        (Topic::Reset | Topic::ResetPlayer, _) => {
            // `reset-player:` is the slash command's option for this, and may have been pasted.
            let named = word.trim_start_matches("-player:");
            let (named, confirmed) = named.strip_suffix(" confirm").map_or((named, false), |named| (named, true));
            player(named.trim()).map(|who| AdminChange::ResetPlayer { who, confirmed })
        }
    };
    change.unwrap_or(AdminChange::Mistyped(topic))
}

/// Takes quotes off a prefix. A prefix is mostly punctuation itself, so only a matching pair is taken off.
fn unquoted(text: &str) -> &str {
    let within = |mark| text.strip_prefix(mark)?.strip_suffix(mark).filter(|inner: &&str| !inner.is_empty());
    ['`', '"', '\''].into_iter().find_map(within).unwrap_or(text)
}

/// Reads a list of channels. Gives `None` if the list is empty, or if any word is not a channel.
fn channels(text: &str) -> Option<Vec<ChannelId>> {
    let words = text
        .split([' ', ',', '\n'])
        .flat_map(|word| word.split_inclusive('>'))
        .filter(|word| !matches!(*word, "" | "and"));
    let channel =
        |word: &str| word.strip_prefix("<#")?.strip_suffix('>')?.parse().ok().filter(|&id| id != 0).map(ChannelId);
    words.map(channel).collect::<Option<Vec<_>>>().filter(|channels| !channels.is_empty())
}

/// Reads a player from a mention, an `@name`, or the id of someone who has left the server.
fn player(word: &str) -> Option<Who> {
    let id = mention(word).or_else(|| word.parse().ok().filter(|&id| id != 0).map(PlayerId));
    id.map(Who::Mentioned).or_else(|| word.strip_prefix('@').map(|name| Who::Named(name.into())))
}
