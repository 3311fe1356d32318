//! What a channel is told of a match.

use crate::engine::{Announcement, Call, Notice, Reply};
use crate::features::puzzle;
use crate::matches::{Family, Match, contest};
use crate::store::{self, Store};
use crate::vocabulary::LiveCard;

/// The update of the match's card or board, and then its ending if it is over.
pub fn about(store: &Store, played: &Match) -> Vec<Notice> {
    let (card, ending) = match played.family() {
        Family::Private => return Vec::new(),
        Family::OpenPuzzle => return Vec::from_iter(puzzle::update(played)),
        Family::Contest => {
            let Ok(view) = played.contest_view() else { return Vec::new() };
            let ending = view.cause.map(|_| Reply::ContestEnded {
                view: view.clone(),
                score: duel_score(store, played),
                rating_changes: store::or_logged(store.rating_changes(played.id)).unwrap_or_default(),
            });
            (Some(Reply::Contest(view)), ending)
        }
        Family::Channel => {
            let Ok(view) = played.public_board() else { return Vec::new() };
            let ending = view.cause.map(|_| Reply::EndedUnseen(view.clone()));
            (Some(Reply::LiveBoard { view, advice: None }), ending)
        }
    };
    // A new round's card is posted as an announcement, so there is nothing to update before that.
    let id = played.round_id();
    let card = card.filter(|_| played.live_message.is_some() || id.round == 0);
    let update = card.map(|reply| Notice::Update { id: LiveCard::Match(id), message: played.live_message, reply });
    let ending = ending.map(|reply| Notice::Announce { what: Announcement::Ending(played.id), reply });
    update.into_iter().chain(ending).collect()
}

/// The earlier card loses its buttons, and the round gets a card of its own.
pub fn of_new_round(played: &Match) -> Vec<Notice> {
    let (Some(contest), Ok(view)) = (played.contest(), played.contest_view()) else { return Vec::new() };
    let mut notices = Vec::new();
    if let Some(earlier) = played.contest_view_after(view.id.round.saturating_sub(1))
        && contest.earlier_card.is_some()
    {
        let id = LiveCard::Match(earlier.id);
        notices.push(Notice::Update { id, message: contest.earlier_card, reply: Reply::EarlierPartyCard(earlier) });
    }
    notices.push(Notice::Announce { what: Announcement::Round(view.id), reply: Reply::Contest(view) });
    notices
}

/// The match is committed by now, so a fault here costs only the line with the score.
fn duel_score(store: &Store, ended: &Match) -> Option<[usize; 2]> {
    let (server, [starter, friend]) = (ended.place?.server()?, contest::duellists(ended)?);
    Some([
        store::or_logged(store.duel_wins(server, starter, friend))?,
        store::or_logged(store.duel_wins(server, friend, starter))?,
    ])
}

/// A match in another channel has its card brought up to date there, unasked.
pub fn here(call: &Call, played: &Match) -> Vec<Notice> {
    if played.is_in(call.channel()) { about(call.store, played) } else { Vec::new() }
}
