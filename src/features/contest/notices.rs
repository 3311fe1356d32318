//! What a channel is told of a contest.

use super::{awards, card, ending};
use crate::engine::{Announcement, Call, Notice, Reply, SlowNotice};
use crate::matches::{ContestView, Match, contest};
use crate::store::{self, Store};
use crate::vocabulary::LiveCard;

/// The update of its card, and then the ending of a race or a duel that is over.
pub fn about(store: &Store, played: &Match) -> Vec<Notice> {
    let Ok(view) = played.contest_view() else { return Vec::new() };
    let mut notices = Vec::new();
    // A new round's card is posted as an announcement, so there is nothing to update before that.
    if played.live_message.is_some() || view.id.round == 0 {
        notices.push(Notice::update(played, live_card(view.clone())));
    }
    if view.cause.is_some() && !played.has_lobby() {
        let score = duel_score(store, played);
        let changes = store::or_logged(store.rating_changes(played.id)).unwrap_or_default();
        notices.push(Notice::ending(played, Reply::new(move |ui| ending::results(ui, &view, score, &changes, &[]))));
    }
    notices
}

/// The ending of a party that is over. Finding its awards takes a search.
pub fn podium(store: &Store, party: &Match) -> Option<SlowNotice> {
    let view = party.contest_view().ok().filter(|view| view.cause.is_some() && party.has_lobby())?;
    let changes = store::or_logged(store.rating_changes(party.id)).unwrap_or_default();
    let party = party.clone();
    Some(SlowNotice::search(move || {
        let awards = awards::of(&party);
        Notice::ending(&party, Reply::new(move |ui| ending::results(ui, &view, None, &changes, &awards)))
    }))
}

pub fn live_card(view: ContestView) -> Reply {
    Reply::new(move |ui| card::live(ui, &view))
}

/// The earlier card is closed, and the round gets a card of its own.
pub fn of_new_round(played: &Match) -> Vec<Notice> {
    let (Some(contest), Ok(view)) = (played.contest(), played.contest_view()) else { return Vec::new() };
    let mut notices = Vec::new();
    if let Some(earlier) = played.contest_view_after(view.id.round.saturating_sub(1))
        && contest.earlier_card.is_some()
    {
        let id = LiveCard::Match(earlier.id);
        notices.push(Notice::Update {
            id,
            message: contest.earlier_card,
            reply: Reply::new(move |ui| card::earlier(ui, &earlier)),
        });
    }
    notices.push(Notice::Announce { what: Announcement::Round(view.id), reply: live_card(view) });
    notices
}

/// The match is committed by now, so a fault here costs only the line with the score.
fn duel_score(store: &Store, ended: &Match) -> Option<[usize; 2]> {
    let server = ended.place?.server()?;
    let [starter, friend] = contest::duellists(ended)?;
    Some([
        store::or_logged(store.duel_wins(server, starter, friend))?,
        store::or_logged(store.duel_wins(server, friend, starter))?,
    ])
}

/// A match in another channel has its card brought up to date there, unasked. A podium follows so too, as it takes a search.
pub fn here(call: &Call, played: &Match) -> Vec<Notice> {
    if played.is_in(call.channel()) { about(call.store, played) } else { Vec::new() }
}
