//! Who may ask for a hint or a nudge, and giving it.

use std::sync::Arc;

use super::channel::{live_board, own_board, public_board};
use super::coach::Search;
use super::drafts::Draft;
use super::moves::may_guess;
use super::{App, AppError, Handled, Handling};
use crate::ids::MatchId;
use crate::matches::{Board, Format, Match, Role, SeatId};
use crate::vocabulary::{Advice, Answer, Context, Form, PadNote, Reply, RequestRefusal};

impl App {
    /// Asks whether it is to be a nudge or the best guess.
    pub(super) fn offer_hint(&mut self, context: &Context, id: MatchId) -> Handled {
        let played = self.match_with_hints(context, Some(id))?;
        seat_that_must_vote(context, &played)?;
        let question = Reply::HintChoice(own_board(&played, context.player.id)?);
        Ok(match played.format.is_channel_game() {
            true => Answer::Private(question).into(),
            false => Answer::over_own_message(context, question).into(),
        })
    }

    pub(super) fn hint(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Handling> {
        let played = self.match_with_hints(context, id)?;
        Ok(match seat_that_must_vote(context, &played)? {
            Some(seat) => Handling::Done(self.vote_for_hint(context, &played, seat)?),
            None => Handling::Search(Search::hint(own_board(&played, context.player.id)?)),
        })
    }

    /// Any vote waits for the search, since there may be no nudge to vote for.
    pub(super) fn nudge(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Search> {
        let played = self.match_with_hints(context, id)?;
        seat_that_must_vote(context, &played)?;
        Ok(Search::nudge(own_board(&played, context.player.id)?))
    }

    fn match_with_hints(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Arc<Match>> {
        let played = match self.meant_match(context, id) {
            Err(AppError::Refused(RequestRefusal::NoGame { open_daily })) => {
                Err(self.why_no_hint(context, open_daily.is_some())?.into())
            }
            other => other,
        }?;
        match played.format {
            Format::Race { .. } | Format::Duel => Err(RequestRefusal::NoHintsInContest.into()),
            Format::Puzzle(_) => Err(RequestRefusal::Stale.into()),
            _ if played.seat_with(Role::Friend).is_some() => Err(RequestRefusal::NoHintsForFriend.into()),
            _ => Ok(played),
        }
    }

    fn why_no_hint(&mut self, context: &Context, has_open_daily: bool) -> Handled<RequestRefusal> {
        let is_theirs = |open: &Match| open.format.is_contest() && open.seat_of(context.player.id).is_some();
        Ok(if self.open_here(context, is_theirs)?.is_some() {
            RequestRefusal::NoHintsInContest
        } else if has_open_daily {
            RequestRefusal::NoHintsInDaily
        } else {
            RequestRefusal::NoGame { open_daily: None }
        })
    }

    fn vote_for_hint(&mut self, context: &Context, before: &Match, seat: SeatId) -> Handled {
        let mut after = before.clone();
        match after.seats.get_mut(seat.0) {
            Some(seat) if !seat.wants_hint => seat.wants_hint = true,
            _ => return Err(RequestRefusal::HintAlreadyAsked.into()),
        }
        let view = public_board(&after)?;
        self.commit(&[(Some(before), &after)])?;
        let wanted = Reply::HintWanted(context.player.clone());
        Ok(match context.source() {
            None => Answer::Public(wanted).into(),
            Some(source) if source.is_private => Answer::InPlace(wanted).and([live_board(&after, view, None)]),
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
        if !after.format.is_channel_game() {
            let form = Form::Guess(id, after.rules);
            let draft = self.drafts.get(context, form).unwrap_or(Draft::EMPTY);
            self.drafts.put(context, form, Draft { advice: Some(advice.clone()), ..draft });
            return Ok(self.own_pad(context, &after, Some(PadNote::Advice(advice)))?.into());
        }
        let view = public_board(&after)?;
        let answer = match context.source() {
            None => return Ok(Answer::Public(Reply::Advised { advice, view }).into()),
            Some(source) if source.is_private => {
                Answer::InPlace(Reply::AdvisedInPrivate { advice: advice.clone(), view: view.clone() })
            }
            Some(_) if is_repeat => return Ok(Answer::Private(Reply::AdvisedInPrivate { advice, view }).into()),
            Some(_) => Answer::ByUpdate,
        };
        Ok(answer.and([live_board(&after, view, Some(advice))]))
    }
}

/// Refuses someone who may not ask. Gives their seat if another guesser has still to agree.
fn seat_that_must_vote(context: &Context, played: &Match) -> Result<Option<SeatId>, RequestRefusal> {
    let board = played.board_of(context.player.id).ok_or(RequestRefusal::Stale)?;
    if board.is_hint_given() {
        return Ok(None);
    }
    let seat = seat_with_a_say(context, played, board)?;
    let is_seconded = played.seats.iter().enumerate().any(|(other, at)| other != seat.0 && at.wants_hint);
    Ok((board.guessers().len() >= 2 && !is_seconded).then_some(seat))
}

/// A hint makes the game practice, so an onlooker has no say in it.
fn seat_with_a_say(context: &Context, played: &Match, board: &Board) -> Result<SeatId, RequestRefusal> {
    let seat = played.seat_of(context.player.id);
    if board.moves().is_empty() {
        return seat
            .filter(|&seat| played.seat_with(Role::Starter) == Some(seat))
            .ok_or(RequestRefusal::HintIsForStarter);
    }
    may_guess(context.player.id, played)?;
    seat.filter(|seat| board.guessers().contains(seat)).ok_or(RequestRefusal::HintNeedsGuess)
}
