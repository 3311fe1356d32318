//! Guessing and giving up, in a match of any format.

use jiff::SignedDuration;

use super::channel::own_board;
use super::puzzle::{card_update, with_try};
use super::{App, Handled};
use crate::game::GuessError;
use crate::ids::{MatchId, PlayerId};
use crate::matches::{Format, Match, Role, time_since};
use crate::typed::Typed;
use crate::vocabulary::{Answer, Certainty, Context, PadNote, Reply, RequestRefusal};

/// In a shared game, the wait before one player's second guess in a row.
const TURN_WAIT: SignedDuration = SignedDuration::from_secs(10);

impl App {
    pub(super) fn guess_in_channel(&mut self, context: &Context, code: &Typed) -> Handled {
        let Some(game) = self.running_channel_game(context)? else { return self.no_game(context) };
        self.guess(context, &game, code)
    }

    pub(super) fn bare_guess(&mut self, context: &Context, code: &Typed, certainty: Certainty) -> Handled {
        let is_meant = |played: &Match| {
            let is_playable = code.guess(played.rules).is_ok() && may_guess(context.player.id, played).is_ok();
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
        require_turn(context, before)?;
        self.commit(&[(Some(before), &after)])?;
        self.drafts.clear(context);
        if after.format.is_channel_game() {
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
        let question = Reply::ConfirmGiveUp(own_board(&played, context.player.id)?);
        if !played.format.is_channel_game() {
            return Ok(Answer::over_own_message(context, question).into());
        }
        self.require_right_to_stop(context, &played)?;
        Ok(Answer::Private(question).into())
    }

    pub(super) fn keep_playing(&mut self, context: &Context, id: MatchId) -> Handled {
        let played = self.match_here(context, id)?;
        if played.format.is_channel_game() {
            return Ok(Answer::over_own_message(context, Reply::KeptPlaying).into());
        }
        Ok(self.own_pad(context, &played, None)?.into())
    }

    pub(super) fn stop(&mut self, context: &Context, id: Option<MatchId>) -> Handled {
        let before = self.meant_match(context, id)?;
        if before.format.is_channel_game() {
            return self.stop_channel_game(context, &before);
        }
        may_guess(context.player.id, &before)?;
        let mut after = Match::clone(&before);
        after.give_up(context.player.id, context.now);
        self.commit(&[(Some(&before), &after)])?;
        self.after_own_move(context, &after, None)
    }
}

pub(super) fn may_guess(player: PlayerId, played: &Match) -> Result<(), RequestRefusal> {
    let role = played.role_of(player);
    if !played.has_begun() {
        return Err(super::duel::not_begun(player, played));
    }
    let board = played.board_of(player).filter(|board| board.is_running()).ok_or(RequestRefusal::Stale)?;
    if played.format != Format::Challenge {
        return Ok(());
    }
    let others_have_guessed = || board.guessers().into_iter().any(|seat| Some(seat) != played.seat_of(player));
    match played.person_with(Role::Friend) {
        Some(friend) if role != Some(Role::Friend) => Err(RequestRefusal::OnlyForFriend(friend.clone())),
        None if role == Some(Role::Starter) && others_have_guessed() => Err(RequestRefusal::SetterKnowsCode),
        _ => Ok(()),
    }
}

fn require_turn(context: &Context, played: &Match) -> Result<(), RequestRefusal> {
    let Some(board) = played.board_of(context.player.id) else { return Ok(()) };
    let own_last = board.moves().last().filter(|last| Some(last.seat) == played.seat_of(context.player.id));
    match own_last.map(|last| time_since(last.at, context.now)) {
        Some(waited) if waited < TURN_WAIT && board.guessers().len() >= 2 => {
            Err(RequestRefusal::TakeTurns(TURN_WAIT - waited))
        }
        _ => Ok(()),
    }
}

/// The match after the asker's guess.
pub(super) fn guessed(context: &Context, before: &Match, code: &Typed) -> Result<Match, RequestRefusal> {
    let mut after = with_try(context, before)?;
    may_guess(context.player.id, &after)?;
    let guess = code.guess(before.rules).map_err(GuessError::Invalid);
    match guess.and_then(|guess| after.guess(&context.player, guess, context.now)) {
        Ok(()) => Ok(after),
        Err(GuessError::Invalid(error)) => Err(RequestRefusal::BadGuess(before.rules, error)),
        Err(GuessError::AlreadyTried { round }) => Err(RequestRefusal::AlreadyTried { round }),
        Err(GuessError::AgainstClue { round }) => Err(RequestRefusal::AgainstClue { round }),
        Err(GuessError::Over) => Err(RequestRefusal::Stale),
    }
}
