//! Deadlines, and telling the channel how a race or a duel stands.

use jiff::{SignedDuration, Timestamp};

use super::{App, Handled};
use crate::language::Language;
use crate::matches::{Cause, Format, Match, Place, Viewer, duel};
use crate::vocabulary::{Announcement, Notice, Reply};

/// How many matches one call deals with, so that moves go on between calls.
const BATCH: usize = 20;

/// An announcement that is not reported as posted in this time is offered again.
const ANNOUNCE_AGAIN: SignedDuration = SignedDuration::from_mins(1);

/// What one channel is to be told, though nobody there asked.
pub struct ChannelNotices {
    pub place: Place,
    pub language: Language,
    pub notices: Vec<Notice>,
}

impl App {
    /// Ends the matches whose time is up, and gives every ending that is still to be posted.
    ///
    /// Call it only while players can reach the bot. Until then, moves still count.
    pub fn pass_deadlines(&mut self, now: Timestamp) -> Vec<ChannelNotices> {
        self.quietly(|app| {
            for before in app.store.overdue(now, BATCH)? {
                let mut after = before.clone();
                after.end(Cause::RanItsCourse, before.deadline.unwrap_or(now));
                app.commit(&[(Some(&before), &after)])?;
            }
            app.announcing.retain(|_, since| now.duration_since(*since).abs() < ANNOUNCE_AGAIN);
            let mut due = app.store.unannounced()?;
            due.retain(|&id| !app.announcing.contains_key(&Announcement::Ending(id)));
            let mut all = Vec::new();
            for id in due.into_iter().take(BATCH) {
                all.extend(app.load(id)?.and_then(|ended| app.channel_notices(&ended, now)));
            }
            Ok(all)
        })
    }

    /// Gives more time to each match whose deadline passed while players could not reach the bot.
    pub fn allow_for_outage(&mut self, now: Timestamp) -> Vec<ChannelNotices> {
        self.quietly(|app| {
            let overdue = app.store.overdue(now, i32::MAX as usize)?;
            let extended = app.move_deadlines(&overdue, |format| format.time_limit().map(|limit| now + limit.grace))?;
            Ok(extended.iter().filter_map(|open| app.channel_notices(open, now)).collect())
        })
    }

    /// A deadline that a wrong clock set too far off becomes the furthest that its format allows.
    pub(super) fn limit_deadlines(&mut self, now: Timestamp) -> Handled<()> {
        let too_far = self.store.with_deadline_too_far(now, SignedDuration::from_hours(24))?;
        self.move_deadlines(&too_far, |format| format.time_limit().map(|limit| now + limit.length)).map(drop)
    }

    fn move_deadlines(
        &mut self,
        open: &[Match],
        deadline: impl Fn(&Format) -> Option<Timestamp>,
    ) -> Handled<Vec<Match>> {
        let moved: Vec<_> =
            open.iter().map(|open| Match { deadline: deadline(&open.format), ..open.clone() }).collect();
        if !moved.is_empty() {
            self.commit(&open.iter().map(Some).zip(&moved).collect::<Vec<_>>())?;
        }
        Ok(moved)
    }

    /// Notes that an announcement was posted, or that Discord will never take it.
    pub fn mark_announced(&mut self, what: Announcement, is_channel_closed: bool) {
        self.quietly(|app| {
            match what {
                Announcement::Ending(id) => app.store.mark_announced(id)?,
                Announcement::Recap(server, day) => app.note_recap(server, day, is_channel_closed)?,
            }
            app.announcing.remove(&what);
            Ok(())
        });
    }

    fn channel_notices(&mut self, changed: &Match, now: Timestamp) -> Option<ChannelNotices> {
        let notices = self.contest_notices(changed, now);
        changed.place.filter(|_| !notices.is_empty()).map(|place| ChannelNotices {
            place,
            language: self.channel_language(place, None),
            notices,
        })
    }

    /// The update of a race's or a duel's card, and its ending if it is over. Nothing for other formats.
    pub(super) fn contest_notices(&mut self, contest: &Match, now: Timestamp) -> Vec<Notice> {
        if !contest.format.kind().is_contest() {
            return Vec::new();
        }
        let (id, view) = (contest.id, contest.view(Viewer::Channel));
        let ending = view.cause.is_some().then(|| {
            let what = Announcement::Ending(id);
            self.announcing.insert(what, now);
            Notice::Announce {
                what,
                reply: Reply::ContestEnded { view: view.clone(), score: self.duel_score(contest) },
            }
        });
        let update = Notice::Update { id, message: contest.live_message, reply: Reply::Contest { view, ping: None } };
        [update].into_iter().chain(ending).collect()
    }

    /// The match is committed by now, so a fault here costs only the line with the score.
    fn duel_score(&self, ended: &Match) -> Option<[usize; 2]> {
        let (server, [starter, friend]) = (ended.place?.server()?, duel::players(ended)?);
        Some([self.store.duel_wins(server, starter, friend).ok()?, self.store.duel_wins(server, friend, starter).ok()?])
    }
}
