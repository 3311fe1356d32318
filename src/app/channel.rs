//! The channel's game: starting it, showing it and stopping it.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{App, Handled};
use crate::game::{Code, Rules, Secret};
use crate::ids::MatchId;
use crate::matches::NotAllowed;
use crate::matches::{BoardView, Cause, Format, Match, Role, Viewer, shared, time_since};
use crate::typed::Typed;
use crate::vocabulary::{Advice, Answer, Context, Effects, Notice, Options, Reply, RequestRefusal};

impl App {
    pub(super) fn start(&mut self, context: &Context, options: Options, code: Option<&Typed>) -> Handled {
        let rules = self.rules(context, options)?;
        let Some(code) = code else { return self.start_shared(context, rules) };
        let secret = code.secret(rules).map_err(|error| RequestRefusal::BadSecret(rules, error, None))?;
        let challenge = self.new_match(context, Format::Challenge, rules)?;
        self.begin(context, challenge, secret)
    }

    pub(super) fn again(&mut self, context: &Context, id: MatchId) -> Handled {
        let rules = self.just_finished(context, id)?.rules;
        self.start_shared(context, rules)
    }

    /// The game, if it is over and no other has followed it.
    pub(super) fn just_finished(&mut self, context: &Context, id: MatchId) -> Handled<Arc<Match>> {
        let latest = self.channel_game(context.place.channel)?;
        Ok(latest.filter(|game| game.id == id && !game.is_running()).ok_or(NotAllowed::Over)?)
    }

    fn start_shared(&mut self, context: &Context, rules: Rules) -> Handled {
        let (game, secret) = (self.new_match(context, Format::Shared, rules)?, rules.draw(&mut self.rng));
        self.begin(context, game, secret)
    }

    /// Makes `game` the channel's game, in place of an idle one if need be.
    pub(super) fn begin(&mut self, context: &Context, mut game: Match, secret: Secret) -> Handled {
        game.open_board(None, secret, context.now);
        let replaced = self.replace_with(context, &game)?;
        let friend = game.person_with(Role::Friend).and_then(|friend| friend.id());
        let started = Reply::Started { view: game.public_board()?, replaced, ping: self.ping(context, friend) };
        // Others can read the options behind a public answer, so a set code gets a message of its own.
        Ok(if game.format == Format::Challenge && context.is_interaction() {
            let answer = if context.is_from_private_message() { Answer::in_place } else { Answer::private };
            answer(Reply::CodeIsSet).and([Notice::Post(started)])
        } else {
            Answer::Public(started).into()
        })
    }

    /// Gives the secret of the idle game that was stopped, if there was one.
    fn replace_with(&mut self, context: &Context, game: &Match) -> Handled<Option<Code>> {
        let Some(idle) = self.game_to_replace(context)? else {
            return self.commit(&[(None, game)]).map(|()| None);
        };
        let stopped = stopped(context, &idle);
        let secret = stopped.public_board()?.secret;
        self.commit(&[(Some(&idle), &stopped), (None, game)])?;
        Ok(secret)
    }

    /// Refuses if the channel's game is still being played.
    pub(super) fn game_to_replace(&mut self, context: &Context) -> Handled<Option<Arc<Match>>> {
        match self.running_channel_game(context)? {
            Some(game) if self.until_idle(context, &game).is_positive() => {
                let may_guess = game.may_guess(context.player.id).is_ok();
                let may_stop = self.require_right_to_stop(context, &game).is_ok();
                Err(RequestRefusal::GameRunning { rules: game.rules, may_guess, may_stop }.into())
            }
            idle => Ok(idle),
        }
    }

    fn until_idle(&self, context: &Context, game: &Match) -> SignedDuration {
        self.policy.idle.saturating_sub(time_since(game.last_move_at(), context.now))
    }

    pub(super) fn running_channel_game(&mut self, context: &Context) -> Handled<Option<Arc<Match>>> {
        Ok(self.channel_game(context.place.channel)?.filter(|game| game.is_running()))
    }

    /// The running match that a button names, or else the one that a command most likely means.
    pub(super) fn meant_match(&mut self, context: &Context, id: Option<MatchId>) -> Handled<Arc<Match>> {
        match id {
            Some(id) => self.running_here(context, id),
            None => self.current_match(context)?.map_or_else(|| self.no_game(context), Ok),
        }
    }

    /// The channel's running game or, in a DM without one, the asker's solo game.
    pub(super) fn current_match(&mut self, context: &Context) -> Handled<Option<Arc<Match>>> {
        match self.running_channel_game(context)? {
            None if context.place.is_bot_dm() => self.open_here(context, |open| open.format == Format::Solo),
            game => Ok(game),
        }
    }

    pub(super) fn no_game<T>(&mut self, context: &Context) -> Handled<T> {
        Err(RequestRefusal::NoGame { open_daily: self.open_daily(context)?.map(|daily| daily.day) }.into())
    }

    /// With no game of its own, the channel gets the card of its newest race or duel again.
    pub(super) fn board(&mut self, context: &Context) -> Handled {
        let answer = match self.current_match(context)? {
            Some(game) if game.format.kind().is_channel_game() => Answer::Public(Reply::Board(game.public_board()?)),
            Some(solo) => self.own_pad(context, &solo, None)?,
            None => match self.open_here(context, |open| open.format.kind().is_contest())? {
                Some(contest) => Answer::Public(Reply::Contest { view: contest.view(Viewer::Channel), ping: None }),
                None => return self.no_game(context),
            },
        };
        Ok(answer.into())
    }

    pub(super) fn require_right_to_stop(&self, context: &Context, game: &Match) -> Result<(), NotAllowed> {
        shared::may_stop(game, context.player.id, context.moderator, self.until_idle(context, game))
    }

    pub(super) fn stop_channel_game(&mut self, context: &Context, before: &Match) -> Handled {
        self.require_right_to_stop(context, before)?;
        let after = stopped(context, before);
        let (view, stopper) = (after.public_board()?, context.player.clone());
        self.commit(&[(Some(before), &after)])?;
        let answer = match context.source() {
            None => return Ok(Answer::Public(Reply::Stopped { view, stopper }).into()),
            Some(source) if source.is_private => Answer::in_place(Reply::GaveUp),
            Some(_) => Answer::ByUpdate,
        };
        let update = live_board(&after, view.clone(), None);
        Ok(answer.and([update, Notice::Post(Reply::Ended { view, stopper: Some(stopper) })]))
    }

    /// The effects of a guess on the channel's board, which is committed.
    pub(super) fn after_channel_guess(&mut self, context: &Context, game: &Match) -> Handled<Effects> {
        let view = game.public_board()?;
        let answer = match context.source() {
            None => return Ok(Answer::Public(Reply::Guessed(view)).into()),
            Some(source) if source.is_private => self.own_pad(context, game, None)?,
            // The public board is a table of signs, which this player has asked to be spared.
            Some(_) if self.prefs_of(context.player.id).words => Answer::private(self.pad(context, game, None)?),
            Some(_) => Answer::ByUpdate,
        };
        let ending = (!game.is_running()).then(|| Notice::Post(Reply::Ended { view: view.clone(), stopper: None }));
        Ok(answer.and([live_board(game, view, None)].into_iter().chain(ending)))
    }
}

pub(super) fn live_board(game: &Match, view: BoardView, advice: Option<Advice>) -> Notice {
    Notice::Update { id: game.id, message: game.live_message, reply: Reply::LiveBoard { view, advice } }
}

fn stopped(context: &Context, before: &Match) -> Match {
    let mut after = before.clone();
    after.end(Cause::Stopped(before.seat_of(context.player.id)), context.now);
    after
}
