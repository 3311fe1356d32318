//! Codes that are being tapped in. They live only in memory, so that a tap commits nothing.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use crate::game::Code;
use crate::ids::{MessageId, PlayerId};
use crate::vocabulary::{Advice, Context, Form, Shown};

const MOST: usize = 10_000;
const KEPT: SignedDuration = SignedDuration::from_mins(15);

#[derive(Clone)]
pub(super) struct Draft {
    pub code: Code,
    /// Changes with the code. It stands in for a secret on the pad's buttons.
    pub stamp: u16,
    /// Kept so that it stays on the pad while it is tapped in.
    pub advice: Option<Advice>,
}

impl Draft {
    pub const EMPTY: Self = Self { code: Code::EMPTY, stamp: 0, advice: None };

    pub fn shown(&self, form: Form) -> Shown {
        if form.is_for_secret() { Shown::Stamp(self.stamp) } else { Shown::Guess(self.code) }
    }
}

struct Entry {
    form: Form,
    draft: Draft,
    touched: Timestamp,
}

/// One for each pad, which is one player's own message.
#[derive(Default)]
pub(super) struct Drafts(HashMap<(PlayerId, MessageId), Entry>);

fn pad_of(context: &Context) -> Option<(PlayerId, MessageId)> {
    context.source().map(|source| (context.player.id, source.message))
}

impl Drafts {
    pub fn get(&self, context: &Context, form: Form) -> Option<Draft> {
        self.0.get(&pad_of(context)?).filter(|entry| entry.form == form).map(|entry| entry.draft.clone())
    }

    pub fn put(&mut self, context: &Context, form: Form, draft: Draft) {
        let Some(pad) = pad_of(context) else { return };
        if self.0.len() >= MOST && !self.0.contains_key(&pad) {
            let oldest = self.0.iter().min_by_key(|(_, entry)| entry.touched).map(|(&pad, _)| pad);
            oldest.map(|pad| self.0.remove(&pad));
        }
        self.0.insert(pad, Entry { form, draft, touched: context.now });
    }

    /// The entry stays, so that a second press of Submit finds nothing to submit.
    pub fn clear(&mut self, context: &Context) {
        if let Some(entry) = pad_of(context).and_then(|pad| self.0.get_mut(&pad)) {
            entry.draft = Draft::EMPTY;
        }
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.retain(|&(owner, _), _| owner != player);
    }

    pub fn drop_expired(&mut self, now: Timestamp) {
        self.0.retain(|_, entry| now.duration_since(entry.touched).abs() < KEPT);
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
        let mut drafts = Drafts::default();
        (0..=MOST).for_each(|number| drafts.put(&on_pad(number), form, Draft::EMPTY));
        assert_eq!([0, 1, MOST].map(|number| drafts.get(&on_pad(number), form).is_some()), [false, true, true]);
        drafts.drop_expired(on_pad(MOST - 1).now + KEPT);
        assert_eq!(drafts.0.len(), 1);
    }
}
