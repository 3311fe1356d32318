//! The daily code: the same for everyone, played once and in private.

use jiff::{SignedDuration, Timestamp};

use super::moves::guessed;
use super::{App, Handled};
use crate::ids::DayId;
use crate::matches::{Format, Match};
use crate::standings::Day;
use crate::typed::Typed;
use crate::vocabulary::{Answer, Confidential, Context, DailyOverview, PadNote, Reply, RequestRefusal};

/// After its day ends, a daily stays open this long from its last guess.
pub(super) const GRACE: SignedDuration = SignedDuration::from_hours(1);

/// A player's game at one day.
pub(super) struct Daily {
    pub day: DayId,
    pub played: Match,
    /// It is stored from its first guess.
    is_stored: bool,
}

impl Daily {
    fn if_open(played: Match) -> Option<Self> {
        let Format::Daily(day) = played.format else { return None };
        played.is_running().then_some(Self { day, played, is_stored: true })
    }
}

impl App {
    /// Walking away from a daily loses it.
    pub(super) fn close_lapsed_dailies(&mut self, now: Timestamp) -> Handled<()> {
        if !self.is_clock_trusted(now) {
            return Ok(());
        }
        let lapsed = self.store.lapsed_dailies(now, now - GRACE)?;
        let mut closed = lapsed.clone();
        for daily in &mut closed {
            if let Some(lost) = crate::matches::daily::lapsed(daily, now) {
                *daily = lost;
            }
        }
        let changes: Vec<_> = lapsed.iter().map(Some).zip(&closed).collect();
        if changes.is_empty() { Ok(()) } else { self.commit(&changes) }
    }

    /// The daily that the asker has begun and can still finish. Lapsed ones are closed first.
    pub(super) fn open_daily(&mut self, context: &Context) -> Handled<Option<Daily>> {
        self.close_lapsed_dailies(context.now)?;
        let player = context.player.id;
        let mut open = self.store.latest_daily(player, context.now)?.and_then(Daily::if_open);
        // A clock that was ahead may have let the player begin tomorrow's, which must wait.
        if let Some(Daily { day, .. }) = open
            && let today = self.today(context.now)?.id
            && day > today
        {
            open = self.store.daily(player, today)?.and_then(Daily::if_open);
        }
        Ok(open)
    }

    /// The asker's open daily, or else today's: finished, or not yet begun. It must be the `wanted` one.
    pub(super) fn daily_of_day(&mut self, context: &Context, wanted: Option<DayId>) -> Handled<Daily> {
        let daily = self.open_daily(context)?.map_or_else(|| self.todays_daily(context), Ok)?;
        match wanted {
            Some(day) if day != daily.day => Err(RequestRefusal::DailyOver(day).into()),
            _ => Ok(daily),
        }
    }

    fn todays_daily(&mut self, context: &Context) -> Handled<Daily> {
        let (today, player) = (self.today(context.now)?, context.player.id);
        if let Some(played) = self.store.daily(player, today.id)? {
            return Ok(Daily { day: today.id, played, is_stored: true });
        }
        if self.store.is_daily_spent(player, today.id)? {
            return Err(RequestRefusal::DailyDone.into());
        }
        let mut played = Match { place: None, ..self.new_match(context, Format::Daily(today.id), today.rules)? };
        played.open_board(played.seat_of(player), today.secret, context.now);
        Ok(Daily { day: today.id, played, is_stored: false })
    }

    /// The daily that a bare code in a DM is meant for: one that is open, or was just shown there.
    pub(super) fn daily_in_dm(&mut self, context: &Context) -> Handled<Option<Match>> {
        let was_shown = self.shown_daily.get(&context.player.id).is_some_and(|&ends_at| context.now < ends_at);
        let daily = match self.open_daily(context)? {
            _ if !context.place.is_bot_dm() => None,
            None if was_shown => Some(self.todays_daily(context)?),
            open => open,
        };
        Ok(daily.map(|daily| daily.played).filter(Match::is_running))
    }

    fn note_daily_shown(&mut self, context: &Context) -> Handled<Day> {
        let today = self.today(context.now)?;
        if context.place.is_bot_dm() {
            self.shown_daily.insert(context.player.id, today.ends_at);
        }
        Ok(today)
    }

    pub(super) fn daily_overview(&mut self, context: &Context) -> Handled {
        let open = self.open_daily(context)?.map(|daily| daily.played);
        let today = self.note_daily_shown(context)?;
        let finishers = context.place.server().map(|server| self.store.finishers(server, today.id)).transpose()?;
        let mut own = None;
        if context.is_alone() {
            let played = open.or(self.store.daily(context.player.id, today.id)?);
            own = played.map(|played| played.own_board(context.player.id)).transpose()?;
        }
        let overview = DailyOverview { day: today.id, rules: today.rules, ends_at: today.ends_at, finishers };
        Ok(match own {
            Some(own) => Answer::private(Confidential::DailyOverview(overview, own)),
            None => Answer::Public(Reply::DailyOverview(overview)),
        }
        .into())
    }

    pub(super) fn play_daily(&mut self, context: &Context) -> Handled {
        require_privacy(context)?;
        self.note_daily_shown(context)?;
        let daily = self.daily_of_day(context, None)?;
        Ok(self.own_pad(context, &daily.played, None)?.into())
    }

    pub(super) fn daily_guess(&mut self, context: &Context, code: &Typed, day: Option<DayId>) -> Handled {
        require_privacy(context)?;
        let Daily { played: before, is_stored, .. } = self.daily_of_day(context, day)?;
        if !before.is_running() {
            return Err(RequestRefusal::DailyDone.into());
        }
        let after = guessed(context, &before, code)?;
        self.commit(&[(is_stored.then_some(&before), &after)])?;
        self.drafts.clear(context);
        self.after_own_move(context, &after, context.source().is_none().then_some(PadNote::Guessed))
    }

    pub(super) fn share(&mut self, context: &Context, day: DayId) -> Handled {
        let finished = self.store.daily(context.player.id, day)?.filter(|played| !played.is_running());
        let view = finished.ok_or(RequestRefusal::DailyOver(day))?.public_board()?;
        let streak = self.store.streak(context.player.id, day)?.current;
        if !self.store.mark_shared(context.player.id, day)? {
            return Err(RequestRefusal::AlreadyShared.into());
        }
        Ok(Answer::Public(Reply::Shared { view, streak }).into())
    }
}

fn require_privacy(context: &Context) -> Result<(), RequestRefusal> {
    if context.is_private() { Ok(()) } else { Err(RequestRefusal::DailyInPublic) }
}
