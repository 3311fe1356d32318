//! What a channel is told of a match.

use crate::language::Language;
use crate::matches::{BoardView, Family, Match, PartyView, Place, duel, party};
use crate::store::Store;
use crate::vocabulary::{Advice, Announcement, LiveCard, Notice, Reply};

/// What one channel is to be told, though nobody there asked.
pub struct ChannelNotices {
    pub place: Place,
    pub language: Language,
    pub notices: Vec<Notice>,
}

/// The update of the match's card or board, and then its ending if it is over.
pub fn about(store: &Store, played: &Match) -> Vec<Notice> {
    if let Some(view) = played.party_view() {
        return about_party(store, played, view);
    }
    let (card, ending) = match played.family() {
        Family::Private => return Vec::new(),
        Family::Puzzle => (played.puzzle_view().map(Reply::Puzzle), None),
        Family::Contest => {
            let Ok(view) = played.contest_view() else { return Vec::new() };
            let ending = view.cause.map(|_| Reply::ContestEnded {
                view: view.clone(),
                score: duel_score(store, played),
                rating_changes: store.rating_changes(played.id).unwrap_or_default(),
            });
            (Some(Reply::Contest(view)), ending)
        }
        Family::ChannelGame => {
            let Ok(view) = played.public_board() else { return Vec::new() };
            let ending = view.cause.map(|_| Reply::EndedUnseen(view.clone()));
            (Some(Reply::LiveBoard { view, advice: None }), ending)
        }
    };
    let update =
        card.map(|reply| Notice::Update { id: LiveCard::Match(played.id), message: played.live_message, reply });
    let ending = ending.map(|reply| Notice::Announce { what: Announcement::Ending(played.id), reply });
    update.into_iter().chain(ending).collect()
}

/// A round's card is posted as an announcement, so there is nothing to update before that.
fn about_party(store: &Store, played: &Match, view: PartyView) -> Vec<Notice> {
    let ending = view.cause.map(|_| {
        let rating_changes = store.rating_changes(played.id).unwrap_or_default();
        Notice::Announce {
            what: Announcement::Ending(played.id),
            reply: Reply::PartyEnded { view: view.clone(), rating_changes },
        }
    });
    let (id, message) = (LiveCard::PartyRound(played.id, view.round), played.live_message);
    let update =
        (message.is_some() || view.round == 0).then_some(Notice::Update { id, message, reply: Reply::Party(view) });
    update.into_iter().chain(ending).collect()
}

/// The earlier card loses its buttons, and the round gets a card of its own.
pub fn of_new_round(played: &Match) -> Vec<Notice> {
    let (Some(party), Some(view)) = (party::of(played), played.party_view()) else { return Vec::new() };
    let earlier_round = view.round.saturating_sub(1);
    let earlier =
        party.earlier_card.zip(played.party_view_after(earlier_round)).map(|(message, view)| Notice::Update {
            id: LiveCard::PartyRound(played.id, earlier_round),
            message: Some(message),
            reply: Reply::EarlierPartyCard(view),
        });
    let card = Notice::Announce { what: Announcement::PartyRound(played.id, view.round), reply: Reply::Party(view) };
    earlier.into_iter().chain([card]).collect()
}

pub fn live_board(game: &Match, view: BoardView, advice: Option<Advice>) -> Notice {
    Notice::Update {
        id: LiveCard::Match(game.id),
        message: game.live_message,
        reply: Reply::LiveBoard { view, advice },
    }
}

/// The match is committed by now, so a fault here costs only the line with the score.
fn duel_score(store: &Store, ended: &Match) -> Option<[usize; 2]> {
    let (server, [starter, friend]) = (ended.place?.server()?, duel::players(ended)?);
    Some([store.duel_wins(server, starter, friend).ok()?, store.duel_wins(server, friend, starter).ok()?])
}
