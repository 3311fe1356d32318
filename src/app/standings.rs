//! `stats` and `top`.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::{App, Handled};
use crate::game::Mode;
use crate::ids::{DayId, ServerId};
use crate::matches::Player;
use crate::standings::Period;
use crate::store::{Reader, TopQuery};
use crate::typed::fold;
use crate::vocabulary::{Answer, Context, Effects, Reply, RequestRefusal, Style, Who};

/// A question for the store's second connection.
pub struct Query {
    reader: Arc<Mutex<Reader>>,
    database: PathBuf,
    asker: Player,
    style: Style,
    question: Question,
}

enum Question {
    Stats { server: Option<ServerId>, who: Option<Who>, today: DayId },
    Top(TopQuery),
}

impl App {
    pub(super) fn stats(&mut self, context: &Context, who: Option<Who>) -> Handled<Query> {
        self.close_lapsed_dailies(context.now)?;
        // With no daily ever asked for there is no streak, and asking for stats should not begin the count.
        let today = match self.store.latest_day()? {
            Some(_) => self.today(context.now)?.id,
            None => DayId(0),
        };
        Ok(self.query(context, Question::Stats { server: context.place.server(), who, today }))
    }

    pub(super) fn top(&mut self, context: &Context, period: Period, mode: Option<Mode>) -> Handled<Query> {
        let server = context.place.server().ok_or(RequestRefusal::NeedsServer)?;
        self.close_lapsed_dailies(context.now)?;
        let date = self.policy.time_zone.to_datetime(context.now).date();
        Ok(self.query(context, Question::Top(TopQuery { server, period, date, mode })))
    }

    fn query(&mut self, context: &Context, question: Question) -> Query {
        Query {
            reader: Arc::clone(&self.reader),
            database: self.store.location().into(),
            asker: context.player.clone(),
            style: self.style(context),
            question,
        }
    }
}

impl Query {
    pub fn run(self) -> Effects {
        let answer = self.answer().map_or_else(|error| error.into_answer(&self.database), Answer::Public);
        Effects { style: self.style, ..answer.into() }
    }

    fn answer(&self) -> Handled<Reply> {
        let reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        match self.question {
            Question::Stats { server, ref who, today } => {
                let player = self.subject(&reader, server, who.as_ref())?;
                Ok(Reply::Stats { stats: reader.stats(server, player.id, today)?, player })
            }
            Question::Top(top) => {
                Ok(Reply::Top { period: top.period, mode: top.mode, tables: reader.leaderboards(top, self.asker.id)? })
            }
        }
    }

    /// Others can be looked up only in a server where they have used the bot.
    fn subject(&self, reader: &Reader, server: Option<ServerId>, who: Option<&Who>) -> Handled<Player> {
        let found = match (who, server) {
            (None, _) => Some(self.asker.clone()),
            (Some(&Who::Mentioned(id)), _) if id == self.asker.id => Some(self.asker.clone()),
            (Some(_), None) => return Err(RequestRefusal::NeedsServer.into()),
            (Some(&Who::Mentioned(id)), Some(server)) => reader.member(server, id)?,
            (Some(Who::Named(name)), Some(server)) => {
                let mut matches = reader.members(server)?.into_iter().filter(|member| fold(&member.name) == *name);
                let first = matches.next();
                if matches.next().is_some() {
                    return Err(RequestRefusal::AmbiguousPlayer.into());
                }
                first
            }
        };
        Ok(found.ok_or(RequestRefusal::UnknownPlayer)?)
    }
}
