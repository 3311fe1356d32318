//! Codes that are being tapped in. They live only in memory, so that a tap commits nothing.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;
use rand::rngs::StdRng;

use crate::game::Code;
use crate::ids::{ChannelId, MessageId, PlayerId};
use crate::matches::Player;
use crate::vocabulary::{Advice, Context, Form, Shown};

const MOST: usize = 10_000;
const KEPT: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone)]
pub struct Draft {
    pub code: Code,
    /// A random number that changes with the code. The buttons of a pad for a secret carry it instead of the code.
    pub stamp: u16,
    /// A hint, which stays on the pad while the player taps it in.
    pub advice: Option<Advice>,
}

impl Draft {
    pub const EMPTY: Self = Self { code: Code::EMPTY, stamp: 0, advice: None };

    pub fn shown(&self, form: Form) -> Shown {
        if form.is_for_secret() { Shown::Stamp(self.stamp) } else { Shown::Guess(self.code) }
    }
}

struct KeptDraft {
    form: Form,
    draft: Draft,
    touched: Timestamp,
}

/// The draft of each pad. A pad is one player's own message.
pub struct Drafts {
    pads: HashMap<(PlayerId, MessageId), KeptDraft>,
    /// Who is choosing the code of a challenge in each channel, and when they last worked on it.
    setters: HashMap<ChannelId, (Player, Timestamp)>,
    rng: StdRng,
}

fn pad_of(context: &Context) -> Option<(PlayerId, MessageId)> {
    context.source().map(|source| (context.player.id, source.message))
}

impl Drafts {
    pub fn new(rng: StdRng) -> Self {
        Self { pads: HashMap::new(), setters: HashMap::new(), rng }
    }

    pub fn with_code(&mut self, draft: Draft, code: Code) -> Draft {
        if code == draft.code {
            return draft;
        }
        // The step is never 0, so the new stamp differs from the old one.
        let step = self.rng.random_range(1..=u16::MAX);
        Draft { code, stamp: draft.stamp.wrapping_add(step), ..draft }
    }

    pub fn get(&self, context: &Context, form: Form) -> Option<Draft> {
        self.pads.get(&pad_of(context)?).filter(|entry| entry.form == form).map(|entry| entry.draft.clone())
    }

    pub fn put(&mut self, context: &Context, form: Form, draft: Draft) {
        let Some(pad) = pad_of(context) else { return };
        if self.pads.len() >= MOST
            && !self.pads.contains_key(&pad)
            && let Some((&oldest, _)) = self.pads.iter().min_by_key(|(_, entry)| entry.touched)
        {
            self.pads.remove(&oldest);
        }
        self.pads.insert(pad, KeptDraft { form, draft, touched: context.now });
    }

    /// Empties the pad's draft. Its entry stays, so that a second press of Submit finds nothing to submit.
    pub fn clear(&mut self, context: &Context) {
        if let Some(entry) = pad_of(context).and_then(|pad| self.pads.get_mut(&pad)) {
            entry.draft = Draft::EMPTY;
        }
    }

    pub fn note_setter(&mut self, context: &Context) {
        self.setters.insert(context.place.channel, (context.player.clone(), context.now));
    }

    pub fn drop_setter(&mut self, channel: ChannelId) {
        self.setters.remove(&channel);
    }

    pub fn setter(&self, channel: ChannelId) -> Option<Player> {
        self.setters.get(&channel).map(|(setter, _)| setter.clone())
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.setters.retain(|_, (setter, _)| setter.id != player);
        self.pads.retain(|&(owner, _), _| owner != player);
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        self.setters.retain(|_, (_, seen)| now.duration_since(*seen) < KEPT);
        self.pads.retain(|_, entry| now.duration_since(entry.touched) < KEPT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::ids::MatchId;
    use crate::testing::context;
    use crate::vocabulary::{Source, Via};

    #[test]
    fn the_oldest_draft_makes_way_and_all_expire() {
        let form = Form::Guess(MatchId(1), Mode::Classic.rules());
        let on_pad = |number: usize| Context {
            via: Via::Button(Source { message: MessageId(number as u64), is_private: true }),
            now: Timestamp::from_millisecond(number as i64).unwrap(),
            ..context("ann")
        };
        let mut drafts = Drafts::new(rand::SeedableRng::seed_from_u64(1));
        (0..=MOST).for_each(|number| drafts.put(&on_pad(number), form, Draft::EMPTY));
        assert_eq!([0, 1, MOST].map(|number| drafts.get(&on_pad(number), form).is_some()), [false, true, true]);
        drafts.drop_expired(on_pad(MOST - 1).now + KEPT);
        assert_eq!(drafts.pads.len(), 1);
    }
}
