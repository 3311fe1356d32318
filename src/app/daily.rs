//! The daily code: the same for everyone, played once and in private.

use jiff::{SignedDuration, Timestamp};

use super::play::guessed;
use super::{App, Handled};
use crate::command::{Context, DailyBoard, DailyOverview, Refusal, Reply, View};
use crate::game::{Game, Typed};
use crate::ids::DayId;
use crate::record::{Day, End, Home, Table};

/// After its day ends, a daily stays open this long from its last guess.
const GRACE: SignedDuration = SignedDuration::from_hours(1);

/// A player's game at one day. It is stored from its first guess.
pub(super) struct Daily {
    pub day: DayId,
    table: Table,
}

impl App {
    /// The day that `now` falls in.
    pub(super) fn today(&mut self, now: Timestamp) -> Handled<Day> {
        let latest = self.store.latest_day()?;
        if let Some(day) = latest.filter(|day| now < day.ends_at) {
            return Ok(day);
        }
        let day = Day::following(latest.as_ref(), now, &self.policy.time_zone, self.policy.daily_mode, &mut self.rng)?;
        self.store.add_day(&day)?;
        Ok(day)
    }

    /// Walking away from a daily loses it.
    pub(super) fn close_lapsed_dailies(&mut self, now: Timestamp) -> Handled<()> {
        let lapsed = self.store.lapsed_dailies(now, now - GRACE)?;
        let mut closed = lapsed.clone();
        for table in &mut closed {
            table.stop(End { at: table.last_move_at() + GRACE, stopped_by_starter: false });
        }
        let changes: Vec<_> = lapsed.iter().map(Some).zip(&closed).collect();
        if changes.is_empty() { Ok(()) } else { self.commit(&changes) }
    }

    /// The daily that the asker has begun and can still finish. Lapsed ones are closed first.
    pub(super) fn open_daily(&mut self, context: &Context) -> Handled<Option<Daily>> {
        self.close_lapsed_dailies(context.now)?;
        let open = self.store.latest_daily(context.player.id)?.filter(Table::is_running);
        Ok(open.and_then(|table| match table.home {
            Home::Daily(day) => Some(Daily { day, table }),
            Home::Channel(_) => None,
        }))
    }

    /// The asker's open daily, or else today's: finished, or not yet begun.
    fn current_daily(&mut self, context: &Context) -> Handled<Daily> {
        if let Some(open) = self.open_daily(context)? {
            return Ok(open);
        }
        let today = self.today(context.now)?;
        let table = match self.store.daily(context.player.id, today.id)? {
            Some(table) => table,
            None if self.store.is_daily_spent(context.player.id, today.id)? => {
                return Err(Refusal::DailyDone.into());
            }
            None => self.lay_table(context, Home::Daily(today.id), Game::new(today.mode.rules(), today.secret))?,
        };
        Ok(Daily { day: today.id, table })
    }

    /// The current daily, if it takes guesses and is the `wanted` one.
    pub(super) fn playable_daily(&mut self, context: &Context, wanted: Option<DayId>) -> Handled<Daily> {
        let daily = self.current_daily(context)?;
        match wanted {
            Some(day) if day != daily.day => Err(Refusal::DailyOver(day).into()),
            _ if !daily.table.is_running() => Err(Refusal::DailyDone.into()),
            _ => Ok(daily),
        }
    }

    fn board_of(&self, context: &Context, daily: &Daily) -> Handled<DailyBoard> {
        let streak = self.store.streak(context.player.id, daily.day)?.current;
        Ok(DailyBoard { day: daily.day, view: View::of(&daily.table), streak })
    }

    pub(super) fn daily_overview(&mut self, context: &Context) -> Handled {
        let open = self.open_daily(context)?;
        let today = self.today(context.now)?;
        let finishers = context.place.server.map(|server| self.store.finishers(server, today.id)).transpose()?;
        let mut own = None;
        if context.is_alone() {
            let todays = self.store.daily(context.player.id, today.id)?.map(|table| Daily { day: today.id, table });
            own = open.or(todays).map(|daily| self.board_of(context, &daily)).transpose()?;
        }
        Ok(Reply::DailyOverview(DailyOverview {
            day: today.id,
            mode: today.mode,
            ends_at: today.ends_at,
            finishers,
            own,
        }))
    }

    pub(super) fn daily_board(&mut self, context: &Context) -> Handled {
        require_privacy(context)?;
        let daily = self.current_daily(context)?;
        self.board_of(context, &daily).map(Reply::DailyBoard)
    }

    pub(super) fn daily_guess(&mut self, context: &Context, code: &Typed, day: Option<DayId>) -> Handled {
        require_privacy(context)?;
        let Daily { day, table: before } = self.playable_daily(context, day)?;
        let table = guessed(context, &before, code)?;
        // Read first: once the guess is committed, nothing may fail and claim that it did not count.
        let streak_before = self.store.streak(context.player.id, day)?.current;
        self.commit(&[(Some(&before).filter(|before| !before.turns().is_empty()), &table)])?;
        let streak = match table.winner() {
            Some(_) => streak_before + 1,
            None if table.is_running() => streak_before,
            None => 0,
        };
        Ok(Reply::DailyGuessed(DailyBoard { day, view: View::of(&table), streak }))
    }

    pub(super) fn share(&mut self, context: &Context, day: DayId) -> Handled {
        let finished = self.store.daily(context.player.id, day)?.filter(|table| !table.is_running());
        let board = self.board_of(context, &Daily { day, table: finished.ok_or(Refusal::DailyOver(day))? })?;
        if !self.store.mark_shared(context.player.id, day)? {
            return Err(Refusal::AlreadyShared.into());
        }
        Ok(Reply::Shared(board))
    }
}

fn require_privacy(context: &Context) -> Result<(), Refusal> {
    if context.is_private() { Ok(()) } else { Err(Refusal::DailyInPublic) }
}
