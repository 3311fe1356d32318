//! The private screens that are on show, with the tokens that can still edit them. They are kept only in memory.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

use super::tokens::EditToken;
use crate::engine::{Change, Followed, LiveScreen, Seen};
use crate::ids::{MessageId, PlayerId};
use crate::vocabulary::Context;

/// At most this many screens are followed. A further one changes only when its player taps.
const MOST_SCREENS: usize = 10_000;

/// The times of changes and requests are kept this long. They matter only to an answer that is on its way, and no
/// answer takes longer.
const LONGEST_ANSWER: Duration = Duration::from_mins(2);

#[derive(Default)]
pub struct LiveScreens(Mutex<State>);

#[derive(Default)]
struct State {
    screens: HashMap<MessageId, OpenScreen>,
    /// Each player's latest screen of a match or a day.
    latest: HashMap<Followed, HashMap<PlayerId, MessageId>>,
    /// The messages that a task is drawing again, or waiting to draw.
    being_redrawn: HashSet<MessageId>,
    changed_at: HashMap<Followed, Instant>,
    /// For each message, when the latest request that was answered in it arrived.
    asked_at: HashMap<MessageId, Instant>,
}

#[derive(Clone)]
pub struct OpenScreen {
    /// The request that last drew the screen.
    pub context: Arc<Context>,
    pub token: EditToken,
    pub live: LiveScreen,
    /// What the message shows, or `None` after an edit whose fate is unknown.
    pub shown: Option<Seen>,
    /// When the request arrived that put this screen in its message.
    pub asked_at: Instant,
    pub drawn_at: Instant,
    pub is_outdated: bool,
    /// Whether a new round's card has been posted below the screen.
    pub is_pushed_away: bool,
}

/// What is left to do after an answer has been shown.
#[derive(Default)]
pub struct AfterAnswer {
    /// The same player's other screen of the same match or day, which is to be closed.
    pub replaced: Option<(MessageId, OpenScreen)>,
    /// Whether the match or the day changed while the answer was on its way.
    pub is_outdated: bool,
}

impl OpenScreen {
    pub fn new(context: Arc<Context>, asked_at: Instant, token: EditToken, live: LiveScreen, shown: Seen) -> Self {
        let drawn_at = Instant::now();
        Self { context, token, live, shown: Some(shown), asked_at, drawn_at, is_outdated: false, is_pushed_away: false }
    }
}

impl LiveScreens {
    /// Notes that the message now shows the answer to a request that came at `asked_at`. `screen` is `None` if that
    /// answer never changes by itself.
    pub fn note_answer(&self, message: MessageId, asked_at: Instant, screen: Option<OpenScreen>) -> AfterAnswer {
        let mut state = self.0.lock();
        // An older answer is ignored. It can come last, because Discord may report a press on a new message before it
        // has confirmed that message.
        if state.asked_at.get(&message).is_some_and(|&latest| latest > asked_at) {
            return AfterAnswer::default();
        }
        state.asked_at.insert(message, asked_at);
        state.remove(message);
        let Some(screen) = screen else { return AfterAnswer::default() };
        let other = state.latest_of(&screen);
        let other_screen = other.and_then(|other| state.screens.get(&other));
        let is_other_newer = other_screen.is_some_and(|other| other.asked_at > asked_at);
        if is_other_newer {
            return AfterAnswer { replaced: Some((message, screen)), is_outdated: false };
        }
        let replaced = other.and_then(|other| Some((other, state.remove(other)?)));
        let is_outdated = state.changed_at.get(&screen.live.follows).is_some_and(|&changed_at| changed_at >= asked_at);
        state.insert(message, OpenScreen { is_outdated, ..screen });
        AfterAnswer { replaced, is_outdated }
    }

    /// Gives the screens that the change has made out of date.
    pub fn note_change(&self, change: Change) -> Vec<MessageId> {
        let mut state = self.0.lock();
        state.changed_at.insert(change.of, Instant::now());
        let Some(followers) = state.latest.get(&change.of) else { return Vec::new() };
        let outdated: Vec<_> = match change.only_for {
            Some(player) => followers.get(&player).copied().into_iter().collect(),
            None => followers.values().copied().collect(),
        };
        for message in &outdated {
            if let Some(screen) = state.screens.get_mut(message) {
                screen.is_outdated = true;
                screen.is_pushed_away |= change.new_card_in == Some(screen.context.place.channel);
            }
        }
        outdated
    }

    /// Says whether the caller is to draw the screen again. The answer is no if another task is doing so.
    pub fn begin_redrawing(&self, message: MessageId) -> bool {
        self.0.lock().being_redrawn.insert(message)
    }

    /// Gives the screen while it is out of date. Once this gives `None`, the caller's task must end.
    pub fn outdated_or_finish(&self, message: MessageId) -> Option<OpenScreen> {
        let mut state = self.0.lock();
        let outdated = state.screens.get(&message).filter(|screen| screen.is_outdated).cloned();
        if outdated.is_none() {
            state.being_redrawn.remove(&message);
        }
        outdated
    }

    /// Gives the screen if it is out of date, and marks it as up to date. A later change marks it as out of date again.
    pub fn take_for_redraw(&self, message: MessageId) -> Option<OpenScreen> {
        let mut state = self.0.lock();
        let screen = state.screens.get_mut(&message).filter(|screen| screen.is_outdated)?;
        let taken = screen.clone();
        screen.is_outdated = false;
        screen.is_pushed_away = false;
        Some(taken)
    }

    pub fn update(&self, message: MessageId, change: impl FnOnce(&mut OpenScreen)) {
        if let Some(screen) = self.0.lock().screens.get_mut(&message) {
            change(screen);
        }
    }

    pub fn stop_following(&self, message: MessageId) {
        self.0.lock().remove(message);
    }

    /// Whether a request that came after this time has put something in the message.
    pub fn was_answered_after(&self, message: MessageId, time: Instant) -> bool {
        self.0.lock().asked_at.get(&message).is_some_and(|&asked_at| asked_at > time)
    }

    pub fn drop_expired(&self) {
        let mut state = self.0.lock();
        let lapsed = state.screens.iter().filter(|(_, screen)| !screen.token.is_live());
        for message in lapsed.map(|(&message, _)| message).collect::<Vec<_>>() {
            state.remove(message);
        }
        state.changed_at.retain(|_, changed_at| changed_at.elapsed() < LONGEST_ANSWER);
        state.asked_at.retain(|_, asked_at| asked_at.elapsed() < LONGEST_ANSWER);
    }
}

impl State {
    fn latest_of(&self, screen: &OpenScreen) -> Option<MessageId> {
        self.latest.get(&screen.live.follows)?.get(&screen.context.player.id).copied()
    }

    fn insert(&mut self, message: MessageId, screen: OpenScreen) {
        if self.screens.len() < MOST_SCREENS {
            self.latest.entry(screen.live.follows).or_default().insert(screen.context.player.id, message);
            self.screens.insert(message, screen);
        }
    }

    fn remove(&mut self, message: MessageId) -> Option<OpenScreen> {
        let screen = self.screens.remove(&message)?;
        if let Some(followers) = self.latest.get_mut(&screen.live.follows) {
            followers.remove(&screen.context.player.id);
            if followers.is_empty() {
                self.latest.remove(&screen.live.follows);
            }
        }
        Some(screen)
    }
}
