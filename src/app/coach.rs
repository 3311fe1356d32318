//! Hints, reviews and the bot as codebreaker.

use super::play::may_guess;
use super::{App, Halt, Handled, Step};
use crate::command::{Audience, Context, Refusal, Reply, View};
use crate::game::{Clue, Game, Mode, Rules, Secret, Typed};
use crate::ids::GameId;
use crate::record::{Hints, Home, Origin, Table};
use crate::solver::{Hint, Position, Review, crack};

/// Work for the solver, with a snapshot of all that it needs.
pub struct Search(Task);

enum Task {
    Hint { game: GameId, rules: Rules, clues: Vec<Clue> },
    Review(Game, Audience),
    Solve(Rules, Secret),
}

pub enum Finding {
    /// Good only if the game has not moved on from `round`.
    Hint {
        game: GameId,
        round: usize,
        hint: Hint,
    },
    Reply(Box<Reply>),
}

impl Search {
    pub fn run(self) -> Finding {
        let reply = match self.0 {
            Task::Hint { game, rules, clues } => match Position::new(rules, &clues).hint() {
                Some(hint) => return Finding::Hint { game, round: clues.len(), hint },
                None => Reply::Failed,
            },
            Task::Review(game, audience) => {
                let (rules, secret) = (game.rules(), game.secret().expose());
                Reply::Review { review: Review::of(rules, game.clues(), |guess| rules.score(secret, guess)), audience }
            }
            Task::Solve(rules, secret) => {
                Reply::Solved(rules, crack(rules, |guess| rules.score(secret.expose(), guess)))
            }
        };
        Finding::Reply(Box::new(reply))
    }
}

impl App {
    pub(super) fn hint(&mut self, context: &Context, game: Option<GameId>) -> Handled<Step> {
        let before = match self.running(context, game) {
            Err(Halt::Refused(Refusal::NoGame { open_daily: Some(_) })) => Err(Refusal::NoHintsInDaily.into()),
            other => other,
        }?;
        if before.origin == Origin::SetForFriend {
            return Err(Refusal::NoHintsForFriend.into());
        }
        let guessers = before.guessers();
        if !guessers.is_empty() && !is_hint_given(&before) {
            may_guess(context, &before)?;
            // A hint costs the guessers their ranking, so an onlooker has no say in it.
            let seat = before.seat_of(context.player.id).filter(|seat| guessers.contains(seat));
            let seat = seat.ok_or(Refusal::HintNeedsGuess)?;
            let seconded = before.seats.iter().enumerate().any(|(other, at)| other != seat && at.wants_hint);
            if guessers.len() >= 2 && !seconded {
                return self.ask_for_hint(&before, seat).map(Step::Done);
            }
        }
        let (rules, clues) = (before.game().rules(), before.game().clues().to_vec());
        Ok(Step::Search(Search(Task::Hint { game: before.id, rules, clues })))
    }

    fn ask_for_hint(&mut self, before: &Table, seat: usize) -> Handled {
        let mut table = before.clone();
        match table.seats.get_mut(seat) {
            Some(seat) if !seat.wants_hint => seat.wants_hint = true,
            _ => return Err(Refusal::HintAlreadyAsked.into()),
        }
        self.commit(&[(Some(before), &table)])?;
        Ok(Reply::HintWanted)
    }

    pub fn conclude(&mut self, context: &Context, finding: Finding) -> Reply {
        match finding {
            Finding::Reply(reply) => *reply,
            Finding::Hint { game, round, hint } => {
                self.give_hint(context, game, round, hint).unwrap_or_else(|halt| halt.into_reply(self.store.location()))
            }
        }
    }

    fn give_hint(&mut self, context: &Context, game: GameId, round: usize, hint: Hint) -> Handled {
        let unmoved = |table: &Table| table.id == game && table.is_running() && table.turns().len() == round;
        let before = self.latest(context.place.channel)?.filter(unmoved).ok_or(Refusal::HintOutdated)?;
        if is_hint_given(&before) {
            return Ok(Reply::Hint { hint, view: View::of(&before), audience: Audience::Asker });
        }
        let mut table = before.clone();
        table.hints = Some(Hints { first: before.hints.map_or(round, |hints| hints.first), latest: round });
        table.seats.iter_mut().for_each(|seat| seat.wants_hint = false);
        self.commit(&[(Some(&before), &table)])?;
        Ok(Reply::Hint { hint, view: View::of(&table), audience: Audience::Channel })
    }

    pub(super) fn review(&mut self, context: &Context, game: Option<GameId>) -> Handled<Search> {
        let (tables, audience) = match game {
            // Anyone may press the button, as often as they like, without filling the channel.
            Some(game) => ([self.store.table(game)?, None], Audience::Asker),
            None => {
                let daily = if context.is_alone() { self.store.latest_daily(context.player.id)? } else { None };
                ([self.store.latest_finished_table(context.place.channel)?, daily], Audience::Channel)
            }
        };
        let may_see = |table: &Table| match table.home {
            Home::Channel(place) => place.channel == context.place.channel,
            Home::Daily(_) => context.is_private() && table.is_starter(context.player.id),
        };
        let finished = tables.into_iter().flatten().filter(|table| !table.is_running() && may_see(table));
        let table = finished.max_by_key(|table| (table.end().map(|end| end.at), table.id));
        let table = table.filter(|table| !table.turns().is_empty()).ok_or(Refusal::NothingToReview)?;
        Ok(Search(Task::Review(table.game().clone(), audience)))
    }

    pub(super) fn solve(&self, mode: Option<Mode>, code: &Typed) -> Handled<Search> {
        let rules = mode.unwrap_or(self.policy.default_mode).rules();
        let length = code.symbols(rules.alphabet).map_or(rules.length(), |symbols| symbols.len());
        let rules = rules.with_length(length).unwrap_or(rules);
        let secret = rules.read_secret(code).map_err(|flaw| Refusal::BadSecret(rules, flaw, None))?;
        Ok(Search(Task::Solve(rules, secret)))
    }
}

/// Whether this round's hint is out already, so that repeating it spoils nothing.
fn is_hint_given(table: &Table) -> bool {
    table.hints.is_some_and(|hints| hints.latest == table.turns().len())
}
