//! One request, with all that it may read and change.

mod matches;

use std::sync::Arc;

use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Policy;
use crate::engine::{LiveScreen, Parts, Result, Style};
use crate::game::{Mode, Rules, Secret};
use crate::ids::{ChannelId, PlayerId};
use crate::preferences::ServerSettings;
use crate::standings::Day;
use crate::store::{Activity, Store};
use crate::vocabulary::{Context, Options};

pub struct Call<'a> {
    pub context: &'a Context,
    pub store: &'a Store,
    pub policy: &'a Policy,
    /// The settings of the server that the request came from.
    pub settings: Arc<ServerSettings>,
    pub style: Style,
    pub parts: &'a mut Parts,
    /// The private screen that is being drawn again. It is `None` when the call handles a request.
    pub redrawn: Option<&'a LiveScreen>,
}

impl Call<'_> {
    pub fn asker(&self) -> PlayerId {
        self.context.player.id
    }

    pub fn now(&self) -> Timestamp {
        self.context.now
    }

    pub fn default_mode(&self) -> Mode {
        self.settings.mode.unwrap_or(self.policy.default_mode)
    }

    pub fn rules(&self, options: Options) -> Result<Rules> {
        Ok(options.rules(self.default_mode())?)
    }

    pub fn channel(&self) -> ChannelId {
        self.context.place.channel
    }

    pub fn draw(&mut self, rules: Rules) -> Secret {
        rules.draw(&mut self.parts.matches.rng)
    }

    /// Gives a random generator that a search can take with it off the app's thread.
    pub fn own_rng(&mut self) -> StdRng {
        StdRng::from_rng(&mut self.parts.matches.rng)
    }

    /// Puts the asker among the members of the place's server.
    pub fn note_member(&mut self, activity: Activity) {
        if self.parts.players.note_member(self.store, self.context, activity) {
            self.note_daily_result();
        }
    }

    /// Marks as out of date the daily's cards that should name the asker as a finisher. A fault here costs only their
    /// update.
    pub fn note_daily_result(&mut self) {
        if let Err(error) = self.parts.calendar.note_finished(self.store, self.context.player.id, self.context.now) {
            tracing::debug!("could not find the cards of the daily: {error}");
        }
    }

    pub fn today(&mut self) -> Result<Day> {
        self.parts.calendar.today(self.store, self.context.now)
    }
}
