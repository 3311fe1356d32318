//! The messages that `chat` has shown, so that their buttons can be pressed.

use std::collections::VecDeque;

use super::render::face;
use crate::engine::{Change, Seen};
use crate::ids::{MessageId, PlayerId};
use crate::typed::fold;
use crate::ui::{Block, Screen};
use crate::vocabulary::{Button, Context, Menu, Source};

/// Buttons further back than this many messages are forgotten.
const MOST_MESSAGES: usize = 500;

struct PrintedMessage {
    id: MessageId,
    only_for: Option<PlayerId>,
    screen: Screen,
    follower: Option<Follower>,
}

/// A private screen that keeps up with a match or a day.
#[derive(Clone)]
pub struct Follower {
    /// The context of the request that last drew the screen.
    pub context: Context,
    pub shown: Seen,
}

pub enum Pressable {
    Button(Button),
    Menu(Menu),
}

/// The latest messages, in the order in which they were last shown or edited.
#[derive(Default)]
pub struct History(VecDeque<PrintedMessage>);

impl History {
    pub fn add(&mut self, screen: Screen, only_for: Option<PlayerId>) -> MessageId {
        // The id is random and not a count, since a stored match may remember a message of an earlier run.
        let id = MessageId(rand::random());
        if self.0.len() >= MOST_MESSAGES {
            self.0.pop_front();
        }
        self.0.push_back(PrintedMessage { id, only_for, screen, follower: None });
        id
    }

    pub fn has(&self, id: Option<MessageId>) -> bool {
        self.0.iter().any(|message| Some(message.id) == id)
    }

    /// Replaces a message's screen and makes it the latest. Says whether there was such a message.
    pub fn edit(&mut self, id: MessageId, screen: &Screen) -> bool {
        let found = self.0.iter().position(|message| message.id == id).and_then(|index| self.0.remove(index));
        let Some(message) = found else { return false };
        self.0.push_back(PrintedMessage { screen: screen.clone(), ..message });
        true
    }

    /// Replaces a message's screen without moving it, so that a label which a newer message also has still means that
    /// one.
    pub fn close(&mut self, id: MessageId, screen: Screen) {
        if let Some(message) = self.0.iter_mut().find(|message| message.id == id) {
            message.screen = screen;
            message.follower = None;
        }
    }

    /// Notes what a private message now shows. The same player's earlier screen of the same game is closed.
    pub fn follow(&mut self, id: MessageId, context: &Context, shown: &Seen) {
        let follows = shown.live().map(|live| live.follows);
        if let Some(of) = follows {
            for (earlier, _) in self.followers(Change { only_for: Some(context.player.id), ..Change::of(of) }) {
                if earlier != id {
                    self.close(earlier, Screen::default());
                }
            }
        }
        if let Some(message) = self.0.iter_mut().find(|message| message.id == id) {
            message.follower = follows.map(|_| Follower { context: context.clone(), shown: shown.clone() });
        }
    }

    /// Gives the private screens on which the change may show.
    pub fn followers(&self, change: Change) -> Vec<(MessageId, Follower)> {
        let is_affected = |follower: &&Follower| {
            follower.shown.live().is_some_and(|live| live.follows == change.of)
                && change.only_for.is_none_or(|player| player == follower.context.player.id)
        };
        let affected = |message: &PrintedMessage| {
            let follower = message.follower.as_ref().filter(is_affected)?;
            Some((message.id, follower.clone()))
        };
        self.0.iter().filter_map(affected).collect()
    }

    /// Finds the latest button or menu with this label that the player can see. It may be disabled, and the app ignores
    /// that.
    pub fn find(&self, player: PlayerId, label: &str) -> Option<(Source, Pressable)> {
        let label = fold(label.trim());
        let is_meant = |text: &str| fold(text) == label;
        let menu_in = |block: &Block| match block {
            Block::Menu { menu, label, .. } | Block::ChannelMenu { menu, label, .. } if is_meant(label) => Some(*menu),
            _ => None,
        };
        let pressable = |screen: &Screen| {
            let control = screen.controls().find(|control| is_meant(&control.label) || is_meant(&face(control)));
            match control {
                Some(control) => Some(Pressable::Button(control.button)),
                None => screen.blocks().find_map(menu_in).map(Pressable::Menu),
            }
        };
        self.0.iter().rev().filter(|message| message.only_for.is_none_or(|only| only == player)).find_map(|message| {
            let source = Source { message: message.id, is_private: message.only_for.is_some() };
            Some((source, pressable(&message.screen)?))
        })
    }
}
