//! Guessing and giving up, in a match of any format.

use super::puzzle::card_update;
use super::{App, Handled};
use crate::ids::MatchId;
use crate::matches::{Leaving, Match, NotAllowed};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Certainty, Context, PadNote, Reply};

impl App {
    pub(super) fn guess_in_channel(&mut self, context: &Context, code: &Typed) -> Handled {
        let Some(game) = self.running_channel_game(context)? else { return self.no_game(context) };
        self.guess(context, &game, code)
    }

    pub(super) fn bare_guess(&mut self, context: &Context, code: &Typed, certainty: Certainty) -> Handled {
        let is_meant = |played: &Match| {
            let is_playable = code.guess(played.rules).is_ok() && played.may_guess(context.player.id).is_ok();
            certainty != Certainty::IfValid || is_playable
        };
        match self.current_match(context)? {
            Some(played) if is_meant(&played) => {
                self.note_member(context);
                self.guess(context, &played, code)
            }
            None if self.daily_in_dm(context)?.is_some_and(|daily| is_meant(&daily)) => {
                self.daily_guess(context, code, None)
            }
            None if certainty == Certainty::Sure => self.no_game(context),
            _ => Ok(Answer::Silence.into()),
        }
    }

    pub(super) fn guess(&mut self, context: &Context, before: &Match, code: &Typed) -> Handled {
        let after = guessed(context, before, code)?;
        self.commit(&[(Some(before), &after)])?;
        self.drafts.clear(context);
        if after.format.kind().is_channel_game() {
            return self.after_channel_guess(context, &after);
        }
        self.after_own_move(context, &after, context.source().is_none().then_some(PadNote::Guessed))
    }

    /// The effects of a committed move on a board that the asker owns.
    pub(super) fn after_own_move(&mut self, context: &Context, played: &Match, note: Option<PadNote>) -> Handled {
        let answer = self.own_pad(context, played, note)?;
        Ok(answer.and(self.contest_notices(played, context.now).into_iter().chain(card_update(context, played))))
    }

    pub(super) fn ask_to_give_up(&mut self, context: &Context, id: MatchId) -> Handled {
        let played = self.running_here(context, id)?;
        let question = Reply::ConfirmGiveUp(played.own_board(context.player.id)?);
        if !played.format.kind().is_channel_game() {
            return Ok(Answer::over_own_message(context, question).into());
        }
        self.require_right_to_stop(context, &played)?;
        Ok(Answer::private(question).into())
    }

    pub(super) fn keep_playing(&mut self, context: &Context, id: MatchId) -> Handled {
        let played = self.match_here(context, id)?;
        if played.format.kind().is_channel_game() {
            return Ok(Answer::over_own_message(context, Reply::KeptPlaying).into());
        }
        Ok(self.own_pad(context, &played, None)?.into())
    }

    pub(super) fn stop(&mut self, context: &Context, id: Option<MatchId>) -> Handled {
        let before = self.meant_match(context, id)?;
        if before.format.kind().is_channel_game() {
            return self.stop_channel_game(context, &before);
        }
        before.may_guess(context.player.id)?;
        let mut after = Match::clone(&before);
        after.leave(context.player.id, Leaving::GaveUp, context.now);
        self.commit(&[(Some(&before), &after)])?;
        self.after_own_move(context, &after, None)
    }
}

/// The match after the asker's guess.
pub(super) fn guessed(context: &Context, before: &Match, code: &Typed) -> Result<Match, NotAllowed> {
    before.may_guess(context.player.id)?;
    let code = code.guess(before.rules).map_err(|error| NotAllowed::BadGuess(before.rules, error))?;
    let mut after = before.clone();
    after.guess(&context.player, code, context.now)?;
    Ok(after)
}
