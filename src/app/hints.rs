//! Who may ask for a hint or a nudge, and giving it.

use std::sync::Arc;

use super::channel::live_board;
use super::coach::Search;
use super::drafts::Draft;
use super::{App, AppError, Handled, Handling};
use crate::ids::MatchId;
use crate::matches::NotAllowed;
use crate::matches::{Coaching, Match, SeatId, shared};
use crate::vocabulary::{Advice, Answer, Context, Form, PadNote, Reply, RequestRefusal};

impl App {
    /// Asks whether it is to be a nudge or the best guess.
    pub(super) fn offer_hint(&mut self, context: &Context, id: MatchId) -> Handled {
        let played = self.match_with_hints(context, Some(id))?;
        seat_that_must_vote(context, &played)?;
        let question = Reply::HintChoice(played.own_board(context.player.id)?);
        Ok(match played.format.kind().is_channel_game() {
            true => Answer::private(question).into(),
            false => Answer::over_own_message(context, question).into(),
        })
    }

    pub(super) fn hint(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Handling> {
        let played = self.match_with_hints(context, id)?;
        Ok(match seat_that_must_vote(context, &played)? {
            Some(seat) => Handling::Done(self.vote_for_hint(context, &played, seat)?),
            None => Handling::Search(Search::hint(played.own_board(context.player.id)?)),
        })
    }

    /// Any vote waits for the search, since there may be no nudge to vote for.
    pub(super) fn nudge(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Search> {
        let played = self.match_with_hints(context, id)?;
        seat_that_must_vote(context, &played)?;
        Ok(Search::nudge(played.own_board(context.player.id)?))
    }

    fn match_with_hints(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Arc<Match>> {
        let played = match self.meant_match(context, id) {
            Err(AppError::Refused(RequestRefusal::NoGame { open_daily })) => {
                Err(self.why_no_hint(context, open_daily.is_some())?.into())
            }
            other => other,
        }?;
        Ok(played)
    }

    fn why_no_hint(&mut self, context: &Context, has_open_daily: bool) -> Handled<RequestRefusal> {
        let is_theirs = |open: &Match| open.format.kind().is_contest() && open.seat_of(context.player.id).is_some();
        Ok(if self.open_here(context, is_theirs)?.is_some() {
            NotAllowed::NoHintsInContest.into()
        } else if has_open_daily {
            NotAllowed::NoHintsInDaily.into()
        } else {
            RequestRefusal::NoGame { open_daily: None }
        })
    }

    fn vote_for_hint(&mut self, context: &Context, before: &Match, seat: SeatId) -> Handled {
        let mut after = before.clone();
        shared::vote_for_hint(&mut after, seat)?;
        let view = after.public_board()?;
        self.commit(&[(Some(before), &after)])?;
        let wanted = Reply::HintWanted(context.player.clone());
        Ok(match context.source() {
            None => Answer::Public(wanted).into(),
            Some(source) if source.is_private => Answer::in_place(wanted).and([live_board(&after, view, None)]),
            Some(_) => Answer::ByUpdate.and([live_board(&after, view, None)]),
        })
    }

    /// The advice was worked out for `round`, and the game may have moved on since.
    pub(super) fn give_advice(&mut self, context: &Context, id: MatchId, round: usize, advice: Advice) -> Handled {
        let (before, player) = (self.match_here(context, id)?, context.player.id);
        let board = before.board_of(player).filter(|board| board.is_running() && board.moves().len() == round);
        board.ok_or(RequestRefusal::HintOutdated)?;
        if let Some(seat) = seat_that_must_vote(context, &before)? {
            return self.vote_for_hint(context, &before, seat);
        }
        let mut after = Match::clone(&before);
        after.give_hint(player, advice.fact());
        let is_repeat = after == *before;
        if !is_repeat {
            self.commit(&[(Some(&before), &after)])?;
        }
        if !after.format.kind().is_channel_game() {
            let form = Form::Guess(id, after.rules);
            let draft = self.drafts.get(context, form).unwrap_or(Draft::EMPTY);
            self.drafts.put(context, form, Draft { advice: Some(advice.clone()), ..draft });
            return Ok(self.own_pad(context, &after, Some(PadNote::Advice(advice)))?.into());
        }
        let view = after.public_board()?;
        let answer = match context.source() {
            None => return Ok(Answer::Public(Reply::Advised { advice, view }).into()),
            Some(source) if source.is_private => {
                Answer::in_place(Reply::AdvisedInPrivate { advice: advice.clone(), view: view.clone() })
            }
            Some(_) if is_repeat => return Ok(Answer::private(Reply::AdvisedInPrivate { advice, view }).into()),
            Some(_) => Answer::ByUpdate,
        };
        Ok(answer.and([live_board(&after, view, Some(advice))]))
    }
}

/// Refuses someone who may not ask. Gives their seat if another guesser has still to agree.
fn seat_that_must_vote(context: &Context, played: &Match) -> Result<Option<SeatId>, NotAllowed> {
    Ok(match played.may_be_coached(context.player.id)? {
        Coaching::Now => None,
        Coaching::IfSeconded(seat) => Some(seat),
    })
}
