//! Keeping public cards up to date, and closing those that a newer one has replaced.

use jiff::Timestamp;

use super::App;
use crate::engine::{
    Answer, BoardRemains, CardToClose, ChangedMatch, Closing, Effects, Notice, Parts, PostedCard, Prepared,
    ReplacedCard, Reply, Result,
};
use crate::features::{self, channel_game, contest, daily};
use crate::ids::MessageId;
use crate::matches::{Family, Match, Origin, Place, RoundId};
use crate::store::Store;
use crate::vocabulary::LiveCard;

impl App {
    /// Adds the card updates and endings for the matches that the request changed in the asker's channel.
    pub(super) fn add_cards(&mut self, effects: &mut Effects) {
        // The card needs no update if the answer is itself the new card, or if the handler has added an update, as
        // it does to show a hint.
        let is_shown = matches!(effects.answer, Answer::Public(_))
            || effects.notices.iter().any(|notice| matches!(notice, Notice::Update { .. }));
        for ChangedMatch { played, has_new_round } in self.parts.matches.changes.take_in_askers_channel() {
            let mut notices = Vec::new();
            if has_new_round {
                notices.extend(contest::new_round(&played));
            } else if !is_shown {
                notices.extend(update(&mut self.parts, &played));
            }
            if played.is_ending_announced() {
                notices.extend(features::ending(&self.store, &played));
            }
            effects.notices.splice(..0, notices);
        }
    }

    /// Leaves the request's card updates to `next_due`. This is for a request with slow work, so that the cards do not
    /// wait for its answer.
    pub(super) fn update_cards_unasked(&mut self) {
        let changes = &mut self.parts.matches.changes;
        for changed in changes.take_in_askers_channel() {
            changes.update_card_unasked(&changed.played);
        }
    }

    /// Gives the next card to close in a quiet channel. Closing a card is never urgent, so busy channels wait.
    pub fn next_card_to_close(&mut self, now: Timestamp, is_quiet: impl Fn(Place) -> bool) -> Option<Closing> {
        let (place, message, card) = self.quietly(|store, parts| {
            while let Some(CardToClose { place, message, card }) = parts.cards.take_one_to_close(&is_quiet) {
                if let Some(card) = closed(store, parts, place, message, card, now)? {
                    return Ok(Some((place, message, card)));
                }
            }
            daily::card::close_one_of_an_ended_day(store, parts, now, &is_quiet)
        })?;
        Some(Closing { place, language: self.channel_language(place, None), message, card })
    }
}

/// Gives the edit that brings the match's card up to date. If a player is to be pinged it gives a new card instead,
/// because an edit pings nobody.
pub(super) fn update(parts: &mut Parts, played: &Match) -> Option<Notice> {
    match parts.matches.changes.take_ping(played.id) {
        Some(player) if played.is_running() => contest::duel_has_begun(played, player),
        _ => features::card(played).map(|card| Notice::update(played, card)),
    }
}

pub(super) fn note_posted(store: &Store, parts: &mut Parts, posted: PostedCard, now: Timestamp) -> Result<()> {
    let PostedCard { place, message, .. } = posted;
    let round = match posted.card {
        LiveCard::Match(round) => round,
        LiveCard::Daily(card) => return daily::card::note_posted(store, parts, place, message, card),
    };
    let Some(played) = parts.matches.load(store, round.of)? else { return Ok(()) };
    if played.round_id() != round {
        // The party moved on while this card was on its way.
        parts.cards.close(place, message, ReplacedCard::Contest(round));
        return Ok(());
    }
    close_earlier_cards(store, parts, &played, place, message)?;
    parts.matches.set_live_message(store, &played, posted.is_live.then_some(message));
    if played.family() == Family::Channel && posted.is_live {
        parts.cards.keep_news(played.id, message, posted.news, now);
    }
    // Moves that were made while the round's card was on its way are not on that card yet.
    if round.round > 0 && played.live_message.is_none() && played.has_moves_in_latest_round() {
        parts.matches.changes.note_outdated_card(played.id, place);
    }
    Ok(())
}

/// Queues for closing the messages that the `new` card replaces. `played.live_message` is still the earlier card,
/// unless a press on the new one arrived before its receipt.
fn close_earlier_cards(store: &Store, parts: &mut Parts, played: &Match, place: Place, new: MessageId) -> Result<()> {
    let RoundId { of: id, round } = played.round_id();
    if let Some(Origin::Command(command)) = played.origin
        && let Some(invitation) = parts.cards.take_invitation(command)
    {
        parts.cards.close(place, invitation, ReplacedCard::Invitation(id));
    }
    let Some(earlier) = played.live_message.filter(|&earlier| earlier != new) else {
        if let Some(of_last_round) = played.contest().and_then(|contest| contest.earlier_card) {
            let card = ReplacedCard::Contest(RoundId { of: id, round: round.saturating_sub(1) });
            parts.cards.close(place, of_last_round, card);
        }
        return Ok(());
    };
    let card = match played.family() {
        Family::Channel => match parts.cards.take_news(id, earlier) {
            Some(news) => ReplacedCard::Board(id, BoardRemains::News(news)),
            None => ReplacedCard::Board(id, BoardRemains::LastOf(store.guesses_on_live_message(id)?)),
        },
        Family::Contest => ReplacedCard::Contest(played.round_id()),
        Family::Private | Family::OpenPuzzle => return Ok(()),
    };
    parts.cards.close(place, earlier, card);
    Ok(())
}

/// Draws a replaced card in its closed form. Gives `None` if the card no longer needs closing.
fn closed(
    store: &Store,
    parts: &mut Parts,
    place: Place,
    message: MessageId,
    card: ReplacedCard,
    now: Timestamp,
) -> Result<Option<Prepared<Reply>>> {
    let id = match card {
        ReplacedCard::Board(id, _) | ReplacedCard::Invitation(id) | ReplacedCard::Contest(RoundId { of: id, .. }) => id,
        ReplacedCard::Daily(card) => return daily::card::close_replaced(store, parts, place, card, now),
    };
    // Where the bot cannot see the channel, a press on an older card makes that one the live card again.
    let Some(played) = parts.matches.load(store, id)?.filter(|played| played.live_message != Some(message)) else {
        return Ok(None);
    };
    let reply = match card {
        ReplacedCard::Board(_, remains) => channel_game::closed_board(&played, remains),
        ReplacedCard::Invitation(_) => channel_game::challenge::closed_invitation(&played),
        ReplacedCard::Contest(round) => contest::closed_card(&played, round.round),
        ReplacedCard::Daily(_) => None,
    };
    Ok(reply.map(Prepared::Ready))
}
