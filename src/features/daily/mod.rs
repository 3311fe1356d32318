//! The daily code: the same for everyone, played once and in private.

pub mod boards;
pub mod card;
pub mod recap;
pub mod reminder;
pub mod screen;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::card::MorningQuery;
use self::screen::{DailyOverview, DailyRecord};
use crate::engine::{Answer, Call, Confidential, Effects, Reply, Result, Step, new_match, pad};
use crate::ids::DayId;
use crate::matches::{BoardView, Kind, Match, NotAllowed, Private};
use crate::solver;
use crate::standings::Day;
use crate::store::{self, Activity};
use crate::typed::Typed;

use crate::vocabulary::{PadNote, Presence, RequestRefusal};

/// A player's game at one day.
pub struct Daily {
    day: DayId,
    pub played: Match,
    /// Whether the game is in the database, which it is from its first guess on.
    is_stored: bool,
}

/// Gives the asker's open daily, or else today's, which may be finished or not yet begun. If `wanted` names another
/// day, it refuses.
pub fn of_asker(call: &mut Call, wanted: Option<DayId>) -> Result<Daily> {
    let daily = match call.open_daily()? {
        Some((day, played)) => Daily { day, played, is_stored: true },
        None => todays(call)?,
    };
    match wanted {
        Some(day) if day != daily.day => Err(RequestRefusal::DailyOver(day).into()),
        _ => Ok(daily),
    }
}

fn todays(call: &mut Call) -> Result<Daily> {
    let today = call.today()?;
    if let Some(played) = call.store.daily(call.asker(), today.id)? {
        return Ok(Daily { day: today.id, played, is_stored: true });
    }
    if call.store.is_daily_spent(call.asker(), today.id)? {
        return Err(RequestRefusal::DailyDone.into());
    }
    let mut played = Match {
        place: None,
        parent_channel: None,
        deadline: Some(today.ends_at),
        ..new_match(call, Kind::Private(Private::Daily(today.id)), today.rules)?
    };
    played.open_own_board(&call.context.player, today.secret, call.now());
    Ok(Daily { day: today.id, played, is_stored: false })
}

/// The daily that a bare code in a DM is meant for: one that is open, or was just shown there.
pub fn meant_in_dm(call: &mut Call) -> Result<Option<Match>> {
    if !call.context.place.is_bot_dm() {
        return Ok(None);
    }
    let daily = if call.parts.calendar.was_shown_in_dm(call.asker(), call.now()) {
        Some(of_asker(call, None)?.played)
    } else {
        call.open_daily()?.map(|(_, played)| played)
    };
    Ok(daily.filter(Match::is_running))
}

/// Gives the refusal for someone who has no game here. If their daily is open it says so, since they may have meant
/// that.
pub fn no_game(call: &mut Call, wants_hint: bool) -> Result<RequestRefusal> {
    Ok(match call.open_daily()? {
        Some(_) if wants_hint => NotAllowed::NoHintsInDaily.into(),
        open => RequestRefusal::NoGame { open_daily: open.map(|(day, _)| day) },
    })
}

fn note_shown(call: &mut Call) -> Result<Day> {
    let today = call.today()?;
    if call.context.place.is_bot_dm() {
        call.parts.calendar.note_shown_in_dm(call.asker(), today);
    }
    Ok(today)
}

/// Posts today's card, or gives a slash command its caller's board where the channel has that card already.
/// Finding who has finished takes longer in a larger server, so it is a query.
pub fn overview(call: &mut Call) -> Result<Step> {
    let (open_day, open) = call.open_daily()?.unzip();
    let today = note_shown(call)?;
    let server = call.context.place.server();
    if let Some(earlier) = recap::owed_here(call, today)?
        && let Some(morning) = MorningQuery::new(call.store, call.parts, call.context.place, earlier, call.context.now)?
    {
        let board = screen_now(call, open_day.unwrap_or(today.id))
            .map_or_else(|error| error.into_answer(call.store.location()), Answer::private);
        return Ok(Step::query(move |reader| Ok(board.and([morning.read(reader)?]))));
    }
    let card_here = call.store.daily_card(call.channel())?;
    if call.context.is_interaction() && card_here.is_some_and(|(card, _)| card.day == today.id) {
        return play(call);
    }
    if server.is_some() {
        call.parts.calendar.note_card_on_its_way(call.context.place.channel, call.context.now);
    }
    let mut own = None;
    if call.context.is_alone() {
        let played = open.or(call.store.daily(call.asker(), today.id)?);
        own = played.map(|played| played.own_board(call.asker())).transpose()?;
    }
    Ok(Step::query(move |reader| {
        let finishers = server.map(|server| reader.finishers(server, today.id)).transpose()?;
        let overview = DailyOverview::new(today, finishers);
        let for_anyone = overview.clone();
        let card = Reply::new(move |ui| screen::overview(ui, &for_anyone, None));
        if own.is_none() {
            return Ok(Answer::Public(card));
        }
        let with_own_board = Reply::new(move |ui| screen::overview(ui, &overview, own.as_ref()));
        Ok(Answer::private(Confidential::new(with_own_board, card)))
    }))
}

pub fn play(call: &mut Call) -> Result<Step> {
    note_shown(call)?;
    let daily = of_asker(call, None)?;
    Ok(show(call, daily.day, daily.played.own_board(call.asker())?, None))
}

/// Draws the asker's game of this day as it stands, even if its time is up.
pub fn screen_now(call: &mut Call, day: DayId) -> Result<Confidential> {
    let played = match call.store.daily(call.asker(), day)? {
        Some(played) => played,
        None => of_asker(call, Some(day))?.played,
    };
    Ok(pad(call, day, played.own_board(call.asker())?, None))
}

pub fn guess(call: &mut Call, code: &Typed, day: Option<DayId>) -> Result<Arc<Match>> {
    if !call.context.is_private() {
        return Err(RequestRefusal::DailyInPublic.into());
    }
    let Daily { played: before, is_stored, day } = of_asker(call, day)?;
    if !before.is_running() {
        return Err(RequestRefusal::DailyDone.into());
    }
    let after = call.guess(&before, is_stored, code)?;
    let is_from_card = call.context.source().is_some() && call.context.presence != Presence::Absent;
    let is_first_guess = !is_stored;
    if is_from_card
        && is_first_guess
        && let Some(server) = call.context.place.server()
    {
        store::or_logged(call.store.count_daily_player(day, server, call.channel()));
    }
    if !after.is_running() {
        call.note_daily_result();
    }
    Ok(after)
}

/// Shows the daily's pad or ending. The skill of a finished daily is worked out first. If that search is turned away,
/// it is tried again when the player next looks.
pub fn show(call: &mut Call, day: DayId, view: BoardView, note: Option<PadNote>) -> Step {
    let shown = Answer::over_own_message(call.context, pad(call, day, view.clone(), note.clone()));
    let lacks_skill = || call.store.daily_skill(call.asker(), day).map(|skill| skill.is_none());
    if view.outcome.is_none() || !store::or_logged(lacks_skill()).unwrap_or(false) {
        return shown.into();
    }
    let rules = view.rules;
    let clues = view.clues();
    let step = Step::search(move || solver::skill(rules, &clues)).then(move |call, (skill, _)| {
        store::or_logged(call.store.set_daily_skill(view.id, call.asker(), skill.into()));
        call.note_daily_result();
        Ok(Answer::over_own_message(call.context, pad(call, day, view, note)).into())
    });
    step.or_if_turned_away(shown)
}

pub fn share(call: &mut Call, day: DayId) -> Result<Effects> {
    if !call.context.can_be_seen {
        return Err(RequestRefusal::CannotBeSeen.into());
    }
    let finished = call.store.daily(call.asker(), day)?.filter(|played| !played.is_running());
    let view = finished.ok_or(RequestRefusal::DailyOver(day))?.public_board()?;
    let record = record(call, day)?;
    if !call.store.mark_shared(call.asker(), day)? {
        return Err(RequestRefusal::AlreadyShared.into());
    }
    call.note_member(Activity::Played);
    Ok(Answer::Public(Reply::new(move |ui| screen::shared(ui, &view, record))).into())
}

fn record(call: &Call, day: DayId) -> store::Result<DailyRecord> {
    Ok(DailyRecord {
        streak: call.store.streak(call.asker(), day)?,
        skill: call.store.daily_skill(call.asker(), day)?,
        is_reminded: call.store.has_reminder(call.asker())?,
        has_friends: boards::server_of_friends(call)?.is_some(),
    })
}

pub fn pad(call: &Call, day: DayId, view: BoardView, note: Option<PadNote>) -> Confidential {
    // The guess is committed by now, so a fault in reading the record must cost only the record's lines.
    let record = view.outcome.and_then(|_| store::or_logged(record(call, day))).unwrap_or_default();
    pad::of_board(call, view, note, move |ui, view| screen::ending(ui, view, day, record))
}
