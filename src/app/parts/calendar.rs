//! Which day's code is today's, even after a wrong clock has drawn days out of order.
//!
//! A clock that was ahead and is now right looks just like one that was right and is now behind. So the day
//! is always found by the time, and one that lies ahead is kept for when it comes.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

use super::Matches;
use crate::app::{Policy, Result};
use crate::game::Rules;
use crate::ids::{ChannelId, DayId, MatchId, MessageId, PlayerId};
use crate::matches::{Place, daily};
use crate::standings::{Day, LONGEST_DAY};
use crate::store::Store;

/// After the clock has jumped, what cannot be undone waits this long in case it jumps back.
const DOUBT: SignedDuration = SignedDuration::from_mins(10);

/// A start this far from the latest daily may be a jump that happened while the bot was stopped.
const DOUBTFUL_GAP: SignedDuration = SignedDuration::from_hours(7 * 24);

/// How many open dailies one transaction looks at, so that moves go on between two.
const DAILIES_IN_A_BATCH: usize = 25;
const BEFORE_ALL_DAILIES: (DayId, MatchId) = (DayId(0), MatchId(0));

pub struct Calendar {
    rules: Rules,
    zone: TimeZone,
    rng: StdRng,
    /// The day that was last found to be today.
    today: Option<Day>,
    doubted_since: Option<Timestamp>,
    /// Players who were shown today's daily in their DM, and when that day ends.
    shown_in_dm: HashMap<PlayerId, Timestamp>,
    /// The last open daily that the search for lapsed ones has looked at.
    looked_up_to: (DayId, MatchId),
    /// Cards that do not yet name someone who has finished.
    outdated_cards: HashMap<ChannelId, (Place, MessageId, Day)>,
}

impl Calendar {
    pub fn new(policy: &Policy, rng: StdRng) -> Self {
        let (rules, zone) = (policy.daily_mode.rules(), policy.time_zone.clone());
        Self {
            rules,
            zone,
            rng,
            today: None,
            doubted_since: None,
            shown_in_dm: HashMap::new(),
            looked_up_to: BEFORE_ALL_DAILIES,
            outdated_cards: HashMap::new(),
        }
    }

    pub fn judge_clock_at_start(&mut self, store: &Store, now: Timestamp) -> Result<()> {
        if store.latest_day()?.is_some_and(|day| now.duration_since(day.ends_at).abs() > DOUBTFUL_GAP) {
            self.doubt_clock(now);
        }
        Ok(())
    }

    pub fn doubt_clock(&mut self, now: Timestamp) {
        self.doubted_since = Some(now);
        self.shown_in_dm.clear();
    }

    /// While it is not, no daily lapses, no recap gives a code away, and nothing expires.
    pub fn is_clock_trusted(&self, now: Timestamp) -> bool {
        self.doubted_since.is_none_or(|since| now.duration_since(since).abs() >= DOUBT)
    }

    /// A bare code in the player's DM then means the daily, until the day ends.
    pub fn note_shown_in_dm(&mut self, player: PlayerId, today: Day) {
        self.shown_in_dm.insert(player, today.ends_at);
    }

    pub fn was_shown_in_dm(&self, player: PlayerId, now: Timestamp) -> bool {
        self.shown_in_dm.get(&player).is_some_and(|&ends_at| now < ends_at)
    }

    pub fn note_finished(&mut self, store: &Store, player: PlayerId, now: Timestamp) -> Result<()> {
        let today = self.today(store, now)?;
        for (place, message) in store.daily_cards_naming(player, today.id)? {
            self.outdated_cards.insert(place.channel, (place, message, today));
        }
        Ok(())
    }

    pub fn take_outdated_card(&mut self, is_free: impl Fn(ChannelId) -> bool) -> Option<(Place, MessageId, Day)> {
        let channel = self.outdated_cards.keys().copied().find(|&channel| is_free(channel))?;
        self.outdated_cards.remove(&channel)
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.shown_in_dm.remove(&player);
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        self.shown_in_dm.retain(|_, ends_at| now < *ends_at);
    }

    /// The latest day whose dailies may lapse.
    pub fn last_day_to_lapse(&self, store: &Store, now: Timestamp) -> Result<Option<DayId>> {
        Ok(store.latest_day_ended(now)?.filter(|_| self.is_clock_trusted(now)).map(|day| day.id))
    }

    /// Closes some of the dailies that players have walked away from. Says whether there may be more.
    pub fn close_lapsed_dailies(&mut self, store: &Store, matches: &mut Matches, now: Timestamp) -> Result<bool> {
        let Some(last_day) = self.last_day_to_lapse(store, now)? else { return Ok(false) };
        let open = store.open_dailies(last_day, self.looked_up_to, DAILIES_IN_A_BATCH)?;
        let has_more = open.len() == DAILIES_IN_A_BATCH;
        self.looked_up_to = open.last().copied().filter(|_| has_more).unwrap_or(BEFORE_ALL_DAILIES);
        let mut changes = Vec::new();
        for (_, id) in open {
            let Some(before) = store.load(id)? else { continue };
            changes.extend(daily::lapsed(&before, now).map(|lapsed| (Arc::new(before), lapsed)));
        }
        if !changes.is_empty() {
            matches.commit_unasked(store, &changes, || Ok(()))?;
        }
        Ok(has_more)
    }

    /// The day that `now` falls in.
    pub fn today(&mut self, store: &Store, now: Timestamp) -> Result<Day> {
        if let Some(day) = self.today.filter(|day| day.surely_holds(now)) {
            return Ok(day);
        }
        drop_day_drawn_behind(store, now)?;
        let day = self.find_or_draw_day(store, now)?;
        self.today = Some(day);
        Ok(day)
    }

    fn find_or_draw_day(&mut self, store: &Store, now: Timestamp) -> Result<Day> {
        let previous = store.latest_day_ended(now)?;
        let mut new = Day::following(previous.as_ref(), now, &self.zone, self.rules, &mut self.rng)?;
        // Only a day that follows another can have been made long by a change of time zone.
        let may_be_long = |day: &Day| previous.is_some() || day.date <= new.date;
        match store.day_after(previous.map(|day| day.id))? {
            Some(next) if next.surely_holds(now) || (new.id >= next.id && next.may_hold(now) && may_be_long(&next)) => {
                if !store.was_played_early(next.id)? {
                    return Ok(next);
                }
                // Its players know its code, and have long since moved on.
                store.drop_day(next.id)?;
                new = Day { secret: next.rules.draw(&mut self.rng), ..next };
            }
            // No number is free before the days that lie ahead.
            Some(next) if new.id >= next.id => {
                new.id = DayId(store.latest_day()?.map_or(0, |latest| latest.id.0) + 1);
            }
            _ => {}
        }
        store.add_day(&new)?;
        Ok(new)
    }
}

/// A clock that was behind every day drew one with the highest number. Counting on from it would skip many.
fn drop_day_drawn_behind(store: &Store, now: Timestamp) -> Result<()> {
    let [latest, before] = store.latest_two_days()?[..] else { return Ok(()) };
    // If they are only a day apart, it may as well be `before` that a wrong clock drew, until that is over.
    let is_far_behind = latest.ends_at + LONGEST_DAY < before.ends_at;
    if latest.ends_at < before.ends_at && (before.ends_at <= now || is_far_behind && before.may_hold(now)) {
        store.drop_day(latest.id)?;
    }
    Ok(())
}
