//! `stats` and `top`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::civil::Date;

use super::{App, Handled};
use crate::command::{Context, Refusal, Reply, Who};
use crate::game::fold;
use crate::ids::{DayId, ServerId};
use crate::record::{Period, Player};
use crate::store::Reader;

/// A question for the store's second connection.
pub struct Query {
    reader: Arc<Mutex<Reader>>,
    database: PathBuf,
    asker: Player,
    question: Question,
}

enum Question {
    Stats { server: Option<ServerId>, who: Option<Who>, today: DayId },
    Top { server: ServerId, period: Period, date: Date },
}

impl App {
    /// Standings can wait for the player's next command, so a fault here does not fail this one.
    pub(super) fn note_member(&mut self, context: &Context) {
        let (Some(server), player) = (context.place.server, &context.player) else { return };
        if self.noted.get(&(server, player.id)) == Some(&player.name) {
            return;
        }
        match self.store.note_member(server, player) {
            Ok(()) => drop(self.noted.insert((server, player.id), player.name.clone())),
            Err(error) => tracing::debug!("could not note a player's name: {error}"),
        }
    }

    pub(super) fn stats(&mut self, context: &Context, who: Option<Who>) -> Handled<Query> {
        self.close_lapsed_dailies(context.now)?;
        // With no daily ever asked for there is no streak, and asking for stats should not begin the count.
        let today = match self.store.latest_day()? {
            Some(_) => self.today(context.now)?.id,
            None => DayId(0),
        };
        Ok(self.query(context, Question::Stats { server: context.place.server, who, today }))
    }

    pub(super) fn top(&mut self, context: &Context, period: Period) -> Handled<Query> {
        let server = context.place.server.ok_or(Refusal::NeedsServer)?;
        self.close_lapsed_dailies(context.now)?;
        let date = self.policy.time_zone.to_datetime(context.now).date();
        Ok(self.query(context, Question::Top { server, period, date }))
    }

    fn query(&self, context: &Context, question: Question) -> Query {
        Query {
            reader: Arc::clone(&self.reader),
            database: self.store.location().into(),
            asker: context.player.clone(),
            question,
        }
    }
}

impl Query {
    pub fn run(self) -> Reply {
        self.answer().unwrap_or_else(|halt| halt.into_reply(&self.database))
    }

    fn answer(&self) -> Handled {
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        match self.question {
            Question::Stats { server, ref who, today } => {
                let player = self.subject(&reader, server, who.as_ref())?;
                Ok(Reply::Stats { stats: reader.stats(server, player.id, today)?, name: player.name })
            }
            Question::Top { server, period, date } => {
                let [dailies, games] = reader.ladders(server, period, date, self.asker.id)?;
                Ok(Reply::Top { period, dailies, games })
            }
        }
    }

    /// Others can be looked up only in a server where they have used the bot.
    fn subject(&self, reader: &Reader, server: Option<ServerId>, who: Option<&Who>) -> Handled<Player> {
        let found = match (who, server) {
            (None, _) => Some(self.asker.clone()),
            (Some(&Who::Mentioned(id)), _) if id == self.asker.id => Some(self.asker.clone()),
            (Some(_), None) => return Err(Refusal::NeedsServer.into()),
            (Some(&Who::Mentioned(id)), Some(server)) => reader.member(server, id)?,
            (Some(Who::Named(name)), Some(server)) => {
                let mut matches = reader.members(server)?.into_iter().filter(|member| fold(&member.name) == *name);
                let first = matches.next();
                if matches.next().is_some() {
                    return Err(Refusal::AmbiguousPlayer.into());
                }
                first
            }
        };
        Ok(found.ok_or(Refusal::UnknownPlayer)?)
    }
}
