//! The daily code: the same for everyone, played once and in private.

use super::new_match::new_match;
use super::{moves, own_pad};
use crate::app::parts::{Calendar, Drafts, Matches};
use crate::app::{Call, Result, Step};
use crate::ids::DayId;
use crate::matches::{Format, Kind, Match, NotAllowed, Private, private};
use crate::standings::Day;
use crate::typed::Typed;
use crate::vocabulary::{Answer, Confidential, DailyOverview, Effects, Reply, RequestRefusal};

/// A player's game at one day.
pub struct Daily {
    day: DayId,
    pub played: Match,
    /// It is stored from its first guess.
    is_stored: bool,
}

impl Daily {
    fn if_open(played: Match) -> Option<Self> {
        let Format::Daily(day) = played.format() else { return None };
        played.is_running().then_some(Self { day, played, is_stored: true })
    }
}

/// The daily that the asker has begun and can still finish. If it has lapsed, it is closed now.
pub fn still_open(call: &Call, matches: &mut Matches) -> Result<Option<Daily>> {
    let Some(open) = call.store.latest_daily(call.asker())?.and_then(Daily::if_open) else { return Ok(None) };
    let has_day_ended = call.store.latest_day_ended(call.now())?.is_some_and(|ended| open.day <= ended.id);
    if has_day_ended && let Some(lost) = private::lapsed_daily(&open.played, call.now()) {
        matches.commit(call, Some(&open.played), lost)?;
        return Ok(None);
    }
    Ok(Some(open))
}

/// The asker's open daily, or else today's: finished, or not yet begun. It must be the `wanted` one.
pub fn of_asker(call: &Call, calendar: &mut Calendar, matches: &mut Matches, wanted: Option<DayId>) -> Result<Daily> {
    let daily = match still_open(call, matches)? {
        Some(open) => open,
        None => todays(call, matches, calendar.today(call.store, call.now())?)?,
    };
    match wanted {
        Some(day) if day != daily.day => Err(RequestRefusal::DailyOver(day).into()),
        _ => Ok(daily),
    }
}

fn todays(call: &Call, matches: &mut Matches, today: Day) -> Result<Daily> {
    if let Some(played) = call.store.daily(call.asker(), today.id)? {
        return Ok(Daily { day: today.id, played, is_stored: true });
    }
    if call.store.is_daily_spent(call.asker(), today.id)? {
        return Err(RequestRefusal::DailyDone.into());
    }
    let mut played = Match {
        place: None,
        parent_channel: None,
        ..new_match(call, matches, Kind::Private(Private::Daily(today.id)), today.rules)?
    };
    played.open_own_board(&call.context.player, today.secret, call.now());
    Ok(Daily { day: today.id, played, is_stored: false })
}

/// The daily that a bare code in a DM is meant for: one that is open, or was just shown there.
pub fn meant_in_dm(call: &Call, calendar: &mut Calendar, matches: &mut Matches) -> Result<Option<Match>> {
    if !call.context.place.is_bot_dm() {
        return Ok(None);
    }
    let daily = if calendar.was_shown_in_dm(call.asker(), call.now()) {
        Some(of_asker(call, calendar, matches, None)?)
    } else {
        still_open(call, matches)?
    };
    Ok(daily.map(|daily| daily.played).filter(Match::is_running))
}

/// Someone who has no game here may be thinking of their daily.
pub fn no_game(call: &Call, matches: &mut Matches, wants_hint: bool) -> Result<RequestRefusal> {
    Ok(match still_open(call, matches)? {
        Some(_) if wants_hint => NotAllowed::NoHintsInDaily.into(),
        open => RequestRefusal::NoGame { open_daily: open.map(|daily| daily.day) },
    })
}

fn note_shown(call: &Call, calendar: &mut Calendar) -> Result<Day> {
    let today = calendar.today(call.store, call.now())?;
    if call.context.place.is_bot_dm() {
        calendar.note_shown_in_dm(call.asker(), today);
    }
    Ok(today)
}

/// Finding who has finished takes longer in a larger server, so it is a query.
pub fn overview(call: &Call, calendar: &mut Calendar, matches: &mut Matches) -> Result<Step> {
    let open = still_open(call, matches)?.map(|daily| daily.played);
    let (today, server) = (note_shown(call, calendar)?, call.context.place.server());
    let mut own = None;
    if call.context.is_alone() {
        let played = open.or(call.store.daily(call.asker(), today.id)?);
        own = played.map(|played| played.own_board(call.asker())).transpose()?;
    }
    Ok(Step::query(move |reader| {
        let finishers = server.map(|server| reader.finishers(server, today.id)).transpose()?;
        let overview = DailyOverview { day: today.id, rules: today.rules, ends_at: today.ends_at, finishers };
        Ok(match own {
            Some(own) => Answer::private(Confidential::DailyOverview(overview, own)),
            None => Answer::Public(Reply::DailyOverview(overview)),
        })
    }))
}

pub fn play(call: &Call, calendar: &mut Calendar, matches: &mut Matches, drafts: &Drafts) -> Result<Effects> {
    note_shown(call, calendar)?;
    let daily = of_asker(call, calendar, matches, None)?;
    Ok(own_pad::show(call, drafts, &daily.played, None)?.into())
}

pub fn guess(
    call: &Call,
    calendar: &mut Calendar,
    matches: &mut Matches,
    drafts: &mut Drafts,
    code: &Typed,
    day: Option<DayId>,
) -> Result<Effects> {
    if !call.context.is_private() {
        return Err(RequestRefusal::DailyInPublic.into());
    }
    let Daily { played: before, is_stored, .. } = of_asker(call, calendar, matches, day)?;
    if !before.is_running() {
        return Err(RequestRefusal::DailyDone.into());
    }
    let after = matches.commit(call, is_stored.then_some(&before), moves::guessed(call, &before, code)?)?;
    // The guess is committed, so a fault here must cost no more than the cards' update.
    if !after.is_running()
        && let Err(error) = calendar.note_finished(call.store, call.asker(), call.now())
    {
        tracing::debug!("could not find the cards of the daily: {error}");
    }
    moves::after_guess(call, drafts, &after)
}

pub fn share(call: &Call, day: DayId) -> Result<Effects> {
    if !call.context.can_be_seen {
        return Err(RequestRefusal::CannotBeSeen.into());
    }
    let finished = call.store.daily(call.asker(), day)?.filter(|played| !played.is_running());
    let view = finished.ok_or(RequestRefusal::DailyOver(day))?.public_board()?;
    let streak = call.store.streak(call.asker(), day)?.current;
    if !call.store.mark_shared(call.asker(), day)? {
        return Err(RequestRefusal::AlreadyShared.into());
    }
    Ok(Answer::Public(Reply::Shared { view, streak }).into())
}
