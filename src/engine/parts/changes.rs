//! The changes whose cards and private screens are still to be drawn again.
//!
//! Every commit is reported here, so a handler never has to name the messages that show its match.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use crate::engine::{Change, Followed};
use crate::ids::{MatchId, PlayerId};
use crate::matches::{Match, Place};

#[derive(Default)]
pub struct Changes {
    for_screens: Vec<Change>,
    /// Matches that the present request changed from their own channel. Their cards are updated together with the
    /// answer.
    in_askers_channel: Vec<ChangedMatch>,
    /// Cards to update apart from any answer. The adapter gets them from `App::next_due`.
    outdated_cards: VecDeque<(MatchId, Place)>,
    /// Matches whose next update is to be a new card that pings this player.
    pings: HashMap<MatchId, PlayerId>,
}

pub struct ChangedMatch {
    pub played: Arc<Match>,
    pub has_new_round: bool,
}

impl Changes {
    /// Notes a change that a request made. `asked_in` is the place that the request came from.
    pub(super) fn note_commit(&mut self, before: Option<&Match>, after: &Arc<Match>, asked_in: Place) {
        match before {
            // A new match has no card to update, because its first card is the answer to whoever starts it.
            None => self.note_screens_of(after),
            Some(before) if after.is_in(asked_in.channel) && after.looks_different_in_public(before) => {
                self.note_screens_of(after);
                let has_new_round = before.round_id() != after.round_id();
                self.in_askers_channel.push(ChangedMatch { played: Arc::clone(after), has_new_round });
            }
            Some(before) => self.note_unasked_commit(before, after),
        }
    }

    pub(super) fn note_unasked_commit(&mut self, before: &Match, after: &Match) {
        self.note_screens_of(after);
        if after.looks_different_in_public(before) {
            self.update_card_unasked(after);
        }
    }

    /// Marks the match's private screens as out of date. In a new round they wait until its card is shown, which is
    /// when its clock starts.
    fn note_screens_of(&mut self, changed: &Match) {
        if !changed.awaits_card() {
            self.note_for_screens(Change::of_match(changed));
        }
    }

    /// Queues an update of the match's card. A match with an ending to announce is left out, because its card is
    /// updated together with that ending.
    pub fn update_card_unasked(&mut self, changed: &Match) {
        if let Some(place) = changed.place
            && (changed.is_running() || !changed.is_ending_announced())
        {
            self.note_outdated_card(changed.id, place);
        }
    }

    pub fn note_outdated_card(&mut self, id: MatchId, place: Place) {
        self.outdated_cards.push_back((id, place));
    }

    pub fn note_for_screens(&mut self, change: Change) {
        if !self.for_screens.contains(&change) {
            self.for_screens.push(change);
        }
    }

    /// Lets the private screens go on to a new round. `place` is where the round's card was posted, if it could be.
    pub fn note_round_announced(&mut self, id: MatchId, place: Option<Place>) {
        let new_card_in = place.map(|place| place.channel);
        self.note_for_screens(Change { new_card_in, ..Change::of(Followed::Match(id)) });
    }

    pub fn ping_on_next_card(&mut self, id: MatchId, player: PlayerId) {
        self.pings.insert(id, player);
    }

    pub fn take_ping(&mut self, id: MatchId) -> Option<PlayerId> {
        self.pings.remove(&id)
    }

    pub fn take_for_screens(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.for_screens)
    }

    pub fn take_in_askers_channel(&mut self) -> Vec<ChangedMatch> {
        std::mem::take(&mut self.in_askers_channel)
    }

    pub fn take_outdated_card(&mut self, is_free: impl Fn(Place) -> bool) -> Option<MatchId> {
        let &(id, _) = self.outdated_cards.iter().find(|&&(_, place)| is_free(place))?;
        self.outdated_cards.retain(|&(other, _)| other != id);
        Some(id)
    }
}
