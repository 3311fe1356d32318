//! A drawn code on one player's private board.

use super::{App, Handled};
use crate::game::Rules;
use crate::matches::{Format, Match};
use crate::vocabulary::{Answer, Context, Options, Reply};

impl App {
    /// A typed command cannot be answered in private, so in a server it gets a button that can.
    pub(super) fn offer_solo(&mut self, context: &Context, options: Options) -> Handled {
        let rules = self.rules(context, options)?;
        if context.is_interaction() || context.place.is_bot_dm() {
            return self.play_solo(context, rules);
        }
        Ok(Answer::Public(Reply::SoloOffer(rules)).into())
    }

    /// Gives back the asker's open game with these rules in this channel, or else starts one.
    pub(super) fn play_solo(&mut self, context: &Context, rules: Rules) -> Handled {
        let is_theirs = |open: &Match| {
            open.format == Format::Solo && open.rules == rules && open.seat_of(context.player.id).is_some()
        };
        if let Some(open) = self.open_here(context, is_theirs)? {
            return Ok(self.own_pad(context, &open, None)?.into());
        }
        let mut solo = self.new_match(context, Format::Solo, rules)?;
        solo.open_board(solo.seat_of(context.player.id), rules.draw(&mut self.rng), context.now);
        self.commit(&[(None, &solo)])?;
        Ok(self.own_pad(context, &solo, None)?.into())
    }
}
