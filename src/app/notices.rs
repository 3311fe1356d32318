//! What a channel is told of a match.

use crate::engine::{Announcement, Call, Notice, Reply};
use crate::features::{contest, puzzle};
use crate::matches::{Family, Match};
use crate::store::Store;
use crate::vocabulary::LiveCard;

/// The update of the match's card or board, and then its ending if it is over.
pub fn about(store: &Store, played: &Match) -> Vec<Notice> {
    let (card, ending) = match played.family() {
        Family::Private => return Vec::new(),
        Family::OpenPuzzle => return Vec::from_iter(puzzle::update(played)),
        Family::Contest => return contest::about(store, played),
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

/// A match in another channel has its card brought up to date there, unasked.
pub fn here(call: &Call, played: &Match) -> Vec<Notice> {
    if played.is_in(call.channel()) { about(call.store, played) } else { Vec::new() }
}
