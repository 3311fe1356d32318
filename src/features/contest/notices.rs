//! What a channel is told of a contest.

use super::{awards, card, ending};
use crate::engine::{Announcement, Notice, Reply, Slow};
use crate::ids::PlayerId;
use crate::matches::{ContestView, Match, contest};
use crate::store::{self, Store};

pub fn live_card(view: ContestView) -> Reply {
    Reply::new(move |ui| card::live(ui, &view))
}

/// Gives the contest's card as it is now. Gives `None` for a new round whose card has not been posted yet, since that
/// card goes out as an announcement.
pub fn card_to_update(played: &Match) -> Option<Reply> {
    let view = played.contest_view().ok()?;
    (played.live_message.is_some() || view.id.round == 0).then(|| live_card(view))
}

pub fn new_round(party: &Match) -> Option<Notice> {
    let view = party.contest_view().ok()?;
    Some(Notice::Announce { what: Announcement::Round(view.id), reply: live_card(view) })
}

pub fn duel_has_begun(duel: &Match, waiting: PlayerId) -> Option<Notice> {
    let view = duel.contest_view().ok()?;
    Some(Notice::Post(Reply::new(move |ui| card::with_ping(ui, &view, waiting))))
}

/// Gives the closed form of this round's card, for when a newer card has been shown.
pub fn closed_card(played: &Match, round: usize) -> Option<Reply> {
    if round < played.round_id().round
        && let Some(view) = played.contest_view_after(round)
    {
        return Some(Reply::new(move |ui| card::earlier(ui, &view)));
    }
    let view = played.contest_view().ok()?;
    Some(Reply::new(move |ui| card::replaced(ui, &view)))
}

/// The ending of a race or a duel that is over.
pub fn results(store: &Store, played: &Match) -> Option<Notice> {
    let view = played.contest_view().ok().filter(|view| view.cause.is_some() && !played.has_lobby())?;
    let score = duel_score(store, played);
    let changes = store::or_logged(store.rating_changes(played.id)).unwrap_or_default();
    Some(Notice::ending(played, Reply::new(move |ui| ending::results(ui, &view, score, &changes, &[]))))
}

/// The ending of a party that is over. Finding its awards takes a search.
pub fn podium(store: &Store, party: &Match) -> Option<Slow<Notice>> {
    let view = party.contest_view().ok().filter(|view| view.cause.is_some() && party.has_lobby())?;
    let changes = store::or_logged(store.rating_changes(party.id)).unwrap_or_default();
    let party = party.clone();
    Some(Slow::search(move || {
        let awards = awards::of(&party);
        Notice::ending(&party, Reply::new(move |ui| ending::results(ui, &view, None, &changes, &awards)))
    }))
}

/// Gives the wins of the starter and of the friend. The match is committed by now, so a fault here costs only the line
/// with the score.
fn duel_score(store: &Store, ended: &Match) -> Option<[usize; 2]> {
    let server = ended.place?.server()?;
    let [starter, friend] = contest::duellists(ended)?;
    Some([
        store::or_logged(store.duel_wins(server, starter, friend))?,
        store::or_logged(store.duel_wins(server, friend, starter))?,
    ])
}
