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
    /// Of the server that the request came from.
    pub settings: Arc<ServerSettings>,
    pub style: Style,
    pub parts: &'a mut Parts,
    /// The screen that is being drawn again, where the call is for that and for no request.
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

    /// For a search, which runs away from the app.
    pub fn own_rng(&mut self) -> StdRng {
        StdRng::from_rng(&mut self.parts.matches.rng)
    }

    /// Puts the asker among the members of the place's server.
    pub fn note_member(&mut self, activity: Activity) {
        if self.parts.players.note_member(self.store, self.context, activity) {
            self.note_daily_result();
        }
    }

    /// The cards that name the asker as a finisher are out of date. A fault here costs only their update.
    pub fn note_daily_result(&mut self) {
        if let Err(error) = self.parts.calendar.note_finished(self.store, self.context.player.id, self.context.now) {
            tracing::debug!("could not find the cards of the daily: {error}");
        }
    }

    pub fn today(&mut self) -> Result<Day> {
        self.parts.calendar.today(self.store, self.context.now)
    }
}
