//! A channel's game: starting, guessing and stopping.

use jiff::SignedDuration;

use super::{App, Handled};
use crate::command::{Context, Form, Options, Refusal, Reply, View};
use crate::game::{Code, Game, Rejected, Rules, Secret, Typed};
use crate::ids::GameId;
use crate::record::{End, FRIEND, Home, Origin, STARTER, Table, Turn};

/// In a shared game, the wait before one player's second guess in a row.
const TURN_WAIT: SignedDuration = SignedDuration::from_secs(10);

impl App {
    pub(super) fn start(&mut self, context: &Context, options: Options, code: Option<&Typed>) -> Handled {
        let rules = options.rules(self.policy.default_mode)?;
        let secret = code.map(|code| rules.read_secret(code)).transpose();
        self.start_with(context, rules, secret.map_err(|flaw| Refusal::BadSecret(rules, flaw, None))?)
    }

    pub(super) fn again(&mut self, context: &Context, game: GameId) -> Handled {
        let rules = self.just_finished(context, game)?.game().rules();
        self.start_with(context, rules, None)
    }

    /// The game, if it is over and no other has followed it.
    pub(super) fn just_finished(&mut self, context: &Context, game: GameId) -> Handled<Table> {
        let latest = self.latest(context.place.channel)?;
        Ok(latest.filter(|table| table.id == game && !table.is_running()).ok_or(Refusal::Stale)?)
    }

    /// Draws a secret if none is `set`.
    fn start_with(&mut self, context: &Context, rules: Rules, set: Option<Secret>) -> Handled {
        let (secret, origin) = match set {
            Some(secret) => (secret, Origin::SetForAll),
            None => (rules.draw(&mut self.rng), Origin::Drawn),
        };
        let mut table = self.lay_table(context, Home::Channel(context.place), Game::new(rules, secret))?;
        table.origin = origin;
        let replaced = self.begin(context, &table)?;
        Ok(Reply::Started { view: View::of(&table), replaced, ping: None })
    }

    /// A new table with the asker as its starter, not yet stored.
    pub(super) fn lay_table(&self, context: &Context, home: Home, game: Game) -> Handled<Table> {
        let mut table = Table::new(self.store.next_game_id(context.now)?, home, game, context.now);
        table.sit(&context.player);
        Ok(table)
    }

    /// Makes `table` the channel's game. Gives the secret of the idle game that it replaced, if any.
    pub(super) fn begin(&mut self, context: &Context, table: &Table) -> Handled<Option<Code>> {
        let Some(idle) = self.game_to_replace(context)? else {
            return self.commit(&[(None, table)]).map(|()| None);
        };
        self.commit(&[(Some(&idle), &stopped(context, &idle)), (None, table)])?;
        Ok(Some(idle.game().secret().expose()))
    }

    /// Refuses if the channel's game is still being played.
    pub(super) fn game_to_replace(&mut self, context: &Context) -> Handled<Option<Table>> {
        match self.latest(context.place.channel)?.filter(Table::is_running) {
            Some(table) if self.until_idle(context, &table).is_positive() => {
                Err(Refusal::GameRunning(table.game().rules()).into())
            }
            idle => Ok(idle),
        }
    }

    fn until_idle(&self, context: &Context, table: &Table) -> SignedDuration {
        self.policy.idle - context.now.duration_since(table.last_move_at())
    }

    /// The channel's running game, which must be `wanted` if one is named.
    pub(super) fn running(&mut self, context: &Context, wanted: Option<GameId>) -> Handled<Table> {
        match (self.latest(context.place.channel)?.filter(Table::is_running), wanted) {
            (Some(table), _) if wanted.is_none_or(|id| id == table.id) => Ok(table),
            (_, Some(_)) => Err(Refusal::Stale.into()),
            _ => Err(Refusal::NoGame { open_daily: self.open_daily(context)?.map(|daily| daily.day) }.into()),
        }
    }

    pub(super) fn board(&mut self, context: &Context) -> Handled {
        Ok(Reply::Board(View::of(&self.running(context, None)?)))
    }

    pub(super) fn guess(&mut self, context: &Context, code: &Typed, game: Option<GameId>) -> Handled {
        let before = self.running(context, game)?;
        may_guess(context, &before)?;
        let table = guessed(context, &before, code)?;
        if let Some(last) = before.turns().last().filter(|last| Some(last.seat) == before.seat_of(context.player.id)) {
            let waited = context.now.duration_since(last.at);
            // A clock that was set back must not lock the player out.
            if before.guessers().len() >= 2 && !waited.is_negative() && waited < TURN_WAIT {
                return Err(Refusal::TakeTurns(TURN_WAIT - waited).into());
            }
        }
        self.commit(&[(Some(&before), &table)])?;
        Ok(Reply::Guessed(View::of(&table)))
    }

    pub(super) fn stop(&mut self, context: &Context, game: Option<GameId>) -> Handled {
        let before = self.running(context, game)?;
        let player = context.player.id;
        let has_right = context.moderator || before.is_starter(player) || before.is_friend(player);
        let wait = self.until_idle(context, &before);
        if !has_right && wait.is_positive() {
            return Err(Refusal::MayNotStop(wait).into());
        }
        self.end(context, &before).map(Reply::Stopped)
    }

    pub(super) fn end(&mut self, context: &Context, before: &Table) -> Handled<View> {
        let table = stopped(context, before);
        self.commit(&[(Some(before), &table)])?;
        Ok(View::of(&table))
    }

    /// Spares the player typing a code that would be refused whatever it is.
    pub(super) fn open(&mut self, context: &Context, form: Form) -> Handled {
        match form {
            Form::Guess(game, _) => may_guess(context, &self.running(context, Some(game))?)?,
            Form::Secret(challenge) => self.may_set_code(context, challenge)?,
            Form::Daily(day, _) => drop(self.playable_daily(context, Some(day))?),
        }
        Ok(Reply::Form(form))
    }
}

pub(super) fn may_guess(context: &Context, table: &Table) -> Result<(), Refusal> {
    let is_setter = table.is_starter(context.player.id);
    match table.origin {
        Origin::SetForFriend if !table.is_friend(context.player.id) => {
            Err(Refusal::OnlyForFriend(table.player_in(FRIEND)))
        }
        Origin::SetForAll if is_setter && table.guessers().iter().any(|&seat| seat != STARTER) => {
            Err(Refusal::SetterKnowsCode)
        }
        _ => Ok(()),
    }
}

/// The table after the asker's guess.
pub(super) fn guessed(context: &Context, before: &Table, code: &Typed) -> Result<Table, Refusal> {
    let mut table = before.clone();
    let turn = Turn { seat: table.sit(&context.player), at: context.now };
    match table.guess(turn, code) {
        Ok(()) => Ok(table),
        Err(Rejected::Invalid(flaw)) => Err(Refusal::BadGuess(table.game().rules(), flaw)),
        Err(Rejected::AlreadyTried { round }) => Err(Refusal::AlreadyTried { round }),
        Err(Rejected::Over) => Err(Refusal::Stale),
    }
}

fn stopped(context: &Context, before: &Table) -> Table {
    let mut table = before.clone();
    table.stop(End { at: context.now, stopped_by_starter: table.is_starter(context.player.id) });
    table
}
