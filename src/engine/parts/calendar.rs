//! Which day's code is today's, and what is kept in memory about it.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;

use crate::engine::{Policy, Result};
use crate::game::Rules;
use crate::ids::{ChannelId, DayId, PlayerId};
use crate::matches::Place;
use crate::standings::{Day, Downtime, SHORTEST_OUTAGE};
use crate::store::Store;

/// How often the store is told that players can reach the bot.
const NOTE_REACHED_EVERY: SignedDuration = SignedDuration::from_mins(1);

/// A card that has not been posted within this time is assumed to be lost.
const LONGEST_WAY_OF_A_CARD: SignedDuration = SignedDuration::from_mins(5);

pub struct Calendar {
    rules: Rules,
    zone: TimeZone,
    rng: StdRng,
    /// The day that was last found to be today, and when that was. The time is kept because the clock can be put back.
    today: Option<(Day, Timestamp)>,
    /// When this process last tried to write down that players can reach the bot.
    noted_reached_at: Option<Timestamp>,
    /// Players who were shown today's daily in their DM, and when that day ends.
    shown_in_dm: HashMap<PlayerId, Timestamp>,

    /// Cards that do not yet name someone who has finished.
    outdated_cards: HashMap<ChannelId, Place>,
    /// The daily's cards that are not posted yet: when each was drawn, and whether somebody has finished since.
    cards_on_their_way: HashMap<ChannelId, (Timestamp, bool)>,
    /// The day whose end has not been reported yet, and when that is.
    day_to_end: Option<(DayId, Timestamp)>,
    /// How many guesses the bot takes at the code of each day that has a recap. The first recap fills it in.
    bot_guesses: BTreeMap<DayId, Arc<OnceLock<usize>>>,
}

impl Calendar {
    pub fn new(policy: &Policy, rng: StdRng) -> Self {
        let rules = policy.daily_mode.rules();
        let zone = policy.time_zone.clone();
        Self {
            rules,
            zone,
            rng,
            today: None,
            noted_reached_at: None,
            shown_in_dm: HashMap::new(),
            outdated_cards: HashMap::new(),
            cards_on_their_way: HashMap::new(),
            day_to_end: None,
            bot_guesses: BTreeMap::new(),
        }
    }

    /// Notes that the player was shown the daily in their DM. Until the day ends, a bare code there is a guess at the
    /// daily.
    pub fn note_shown_in_dm(&mut self, player: PlayerId, today: Day) {
        self.shown_in_dm.insert(player, today.ends_at);
    }

    pub fn was_shown_in_dm(&self, player: PlayerId, now: Timestamp) -> bool {
        self.shown_in_dm.get(&player).is_some_and(|&ends_at| now < ends_at)
    }

    pub fn note_finished(&mut self, store: &Store, player: PlayerId, now: Timestamp) -> Result<()> {
        let Some(today) = stored_day(store, now)? else { return Ok(()) };
        if !store.is_daily_spent(player, today.id)? {
            return Ok(());
        }
        for place in store.places_with_daily_card_naming(player, today.id)? {
            self.outdated_cards.insert(place.channel, place);
        }
        for (_, has_missed_one) in self.cards_on_their_way.values_mut() {
            *has_missed_one = true;
        }
        Ok(())
    }

    pub fn note_card_on_its_way(&mut self, channel: ChannelId, now: Timestamp) {
        self.cards_on_their_way.entry(channel).or_insert((now, false));
    }

    pub fn note_card_posted(&mut self, place: Place) {
        if let Some((_, true)) = self.cards_on_their_way.remove(&place.channel) {
            self.outdated_cards.insert(place.channel, place);
        }
    }

    pub fn take_outdated_card(&mut self, is_free: impl Fn(Place) -> bool) -> Option<Place> {
        let place = self.outdated_cards.values().copied().find(|&place| is_free(place))?;
        self.outdated_cards.remove(&place.channel)
    }

    pub fn bot_guesses(&mut self, day: DayId) -> Arc<OnceLock<usize>> {
        // Only the two latest recaps are still drawn.
        self.bot_guesses.retain(|other, _| other.0 + 1 >= day.0);
        Arc::clone(self.bot_guesses.entry(day).or_default())
    }

    /// Gives a day once, when it has ended.
    pub fn take_ended_day(&mut self, now: Timestamp) -> Option<DayId> {
        let (ended, _) = self.day_to_end.take_if(|&mut (_, ends_at)| ends_at <= now)?;
        // If the next day has already been looked up, its end is the next to report.
        if let Some((today, _)) = self.today
            && today.id != ended
        {
            self.day_to_end = Some((today.id, today.ends_at));
        }
        Some(ended)
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.shown_in_dm.remove(&player);
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        self.shown_in_dm.retain(|_, ends_at| now < *ends_at);
        self.cards_on_their_way.retain(|_, (since, _)| now.duration_since(*since) < LONGEST_WAY_OF_A_CARD);
    }

    /// Notes that players could reach the bot at this time. A long gap since the last such note counts as an outage,
    /// whatever its cause.
    pub fn note_reached(&mut self, store: &Store, at: Timestamp) -> Result<()> {
        if self.noted_reached_at.is_some_and(|noted| at.duration_since(noted).abs() < NOTE_REACHED_EVERY) {
            return Ok(());
        }
        self.noted_reached_at = Some(at);
        let outage = match store.last_reached()? {
            Some(last) if at.duration_since(last) >= SHORTEST_OUTAGE => self.downtime_by_day(store, last, at)?,
            _ => Vec::new(),
        };
        Ok(store.note_reached(at, &outage)?)
    }

    fn downtime_by_day(
        &mut self,
        store: &Store,
        mut from: Timestamp,
        until: Timestamp,
    ) -> Result<Vec<(DayId, Downtime)>> {
        let mut days = Vec::new();
        // Before the first daily there is no streak to protect, and the days have no numbers yet.
        if store.latest_day()?.is_none() {
            return Ok(days);
        }
        while from < until {
            let day = match stored_day(store, from)? {
                Some(day) => day,
                None => self.draw_day(store, from)?,
            };
            days.push((day.id, Downtime::within(day, from, until)));
            from = day.ends_at;
        }
        Ok(days)
    }

    /// The day that `now` falls in.
    pub fn today(&mut self, store: &Store, now: Timestamp) -> Result<Day> {
        if let Some((day, found_at)) = self.today
            && (found_at..day.ends_at).contains(&now)
        {
            return Ok(day);
        }
        let day = match stored_day(store, now)? {
            Some(day) => day,
            None => {
                let new = self.draw_day(store, now)?;
                store.add_day(&new)?;
                new
            }
        };
        self.today = Some((day, now));
        self.day_to_end.get_or_insert((day.id, day.ends_at));
        Ok(day)
    }

    /// Makes the day that `now` falls in, with a new code, and does not store it.
    fn draw_day(&mut self, store: &Store, now: Timestamp) -> Result<Day> {
        let previous = store.latest_day_ended(now)?;
        let mut new = Day::following(previous.as_ref(), now, &self.zone, self.rules, &mut self.rng)?;
        // `chat` goes by the machine's clock, so it may have given this number to a day that is far off.
        new.id = store.first_free_day_number(new.id)?;
        Ok(new)
    }
}

fn stored_day(store: &Store, now: Timestamp) -> Result<Option<Day>> {
    Ok(store.first_day_to_end(now)?.filter(|day| day.may_hold(now)))
}
