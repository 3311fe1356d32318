//! Applies a request. Every rule about who may do what lives here or below, so all ways in behave alike.
//!
//! All of it is synchronous, and the time is passed in.

mod access;
mod boards;
mod cards;
mod coach_buttons;
mod daily_backup;
mod dispatch;
mod due;
mod entry;
mod giving_up;
mod screens;
mod unseen_rows;
mod upkeep;
mod which_game;

use rand::rngs::StdRng;

use crate::engine::{Call, Effects, Finish, Notice, Parts, Policy, Result, Servers, SharedReader, Step};
use crate::language::Language;
use crate::matches::Place;
use crate::store::{self, Store};
use crate::vocabulary::{Context, Request};

pub struct App {
    // The reader is dropped before the store, because SQLite removes its log only if the writer closes last.
    reader: SharedReader,
    store: Store,
    policy: Policy,
    parts: Parts,
    compacted_on: Option<jiff::civil::Date>,
}

impl App {
    pub fn new(store: Store, policy: Policy, rng: StdRng) -> store::Result<Self> {
        let parts = Parts::new(&store, &policy, rng)?;
        Ok(Self { reader: SharedReader::new(store.reader()?), store, policy, parts, compacted_on: None })
    }

    /// Whatever the effects report is committed by the time this returns.
    pub fn handle(&mut self, context: &Context, request: Request) -> Step {
        match dispatch::handle(&mut self.call(context), request) {
            Ok(Step::Done(effects)) => Step::Done(self.effects_of(context, Ok(effects))),
            Ok(work) => {
                self.update_cards_unasked();
                work
            }
            Err(error) => Step::Done(self.effects_of(context, Err(error))),
        }
    }

    pub fn conclude(&mut self, context: &Context, finish: Finish) -> Effects {
        let result = finish(&mut self.call(context));
        self.effects_of(context, result)
    }

    /// Handles a request and does its slow work too, for callers with nobody else to serve.
    pub fn answer(&mut self, context: &Context, request: Request) -> Effects {
        match self.handle(context, request) {
            Step::Done(effects) => effects,
            Step::Work(work) => self.conclude(context, work.run(&self.reader)),
        }
    }

    fn call<'a>(&'a mut self, context: &'a Context) -> Call<'a> {
        let settings = self.parts.servers.settings(context.place.server());
        let channel = self.channel_language(context.place, context.server_locale);
        let style = self.parts.players.style(&self.store, context, channel);
        Call {
            context,
            store: &self.store,
            policy: &self.policy,
            settings,
            style,
            parts: &mut self.parts,
            redrawn: None,
        }
    }

    fn effects_of(&mut self, context: &Context, result: Result<Effects>) -> Effects {
        let mut effects = result.unwrap_or_else(|error| error.into_answer(self.store.location()).into());
        self.add_cards(&mut effects);
        for notice in &effects.notices {
            if let Notice::Announce { what, .. } = *notice {
                self.parts.announcements.note_offered(what, context.now);
            }
        }
        // The style is read again, because the request may have changed the player's preferences.
        Effects { style: self.call(context).style, ..effects }
    }

    pub fn reader(&self) -> &SharedReader {
        &self.reader
    }

    pub fn servers(&self) -> &Servers {
        &self.parts.servers
    }

    pub fn policy(&self) -> &Policy {
        &self.policy
    }

    /// Gives the language of what everyone in a channel sees. `locale` is the server's locale, if the request named it.
    pub fn channel_language(&self, place: Place, locale: Option<Language>) -> Language {
        self.parts.servers.settings(place.server()).language_in(place.audience, locale, self.policy.language)
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
