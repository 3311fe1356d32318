//! What a game counts for, and for whom.

use super::{Origin, STARTER, Table};
use crate::game::Outcome;
use crate::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    Ranked,
    SetCode,
    EasierRules,
    Hinted,
    /// Hinted with half the attempts gone: a loss for those who had guessed by then.
    HintedLate,
    /// Hinted after the first guess, and still not won: a loss for those who had guessed by then.
    HintedInVain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    Won {
        guesses: usize,
    },
    /// Played a ranked game and did not win it.
    Lost,
    Unranked,
    Cracked,
    Held,
}

impl Table {
    pub fn ranking(&self) -> Ranking {
        let rules = self.game().rules();
        let default = rules.mode.rules();
        if self.origin != Origin::Drawn {
            return Ranking::SetCode;
        }
        if rules.attempts() > default.attempts() || rules.length() < default.length() {
            return Ranking::EasierRules;
        }
        match self.hints {
            None => Ranking::Ranked,
            Some(hints) if 2 * hints.first >= rules.attempts() => Ranking::HintedLate,
            Some(hints) if hints.first > 0 && !self.is_running() && self.winner().is_none() => Ranking::HintedInVain,
            Some(_) => Ranking::Hinted,
        }
    }

    pub fn winner(&self) -> Option<usize> {
        let last = self.turns().last()?;
        (self.game().outcome() == Some(Outcome::Won)).then_some(last.seat)
    }

    /// What each player takes from a finished game.
    pub fn credits(&self) -> Vec<(PlayerId, Credit)> {
        let played = self.guessers().into_iter().map(|seat| (seat, self.credit_of(seat)));
        let credits = played.chain(self.challenge_credit());
        credits.filter_map(|(seat, credit)| Some((self.player_in(seat)?, credit))).collect()
    }

    fn credit_of(&self, seat: usize) -> Credit {
        let mut before_hint = self.turns().iter().take(self.hints.map_or(0, |hints| hints.first));
        let guessed_unaided = before_hint.any(|turn| turn.seat == seat);
        match self.ranking() {
            Ranking::Ranked if self.winner() == Some(seat) => Credit::Won { guesses: self.turns().len() },
            Ranking::Ranked => Credit::Lost,
            Ranking::HintedLate | Ranking::HintedInVain if guessed_unaided => Credit::Lost,
            _ => Credit::Unranked,
        }
    }

    fn challenge_credit(&self) -> Option<(usize, Credit)> {
        let void = self.guessers().contains(&STARTER) || self.end()?.stopped_by_starter;
        if self.origin == Origin::Drawn || void {
            return None;
        }
        let fair_try = self.turns().len() >= self.game().rules().mode.rules().attempts();
        match self.winner() {
            Some(seat) => Some((seat, Credit::Cracked)),
            None => fair_try.then_some((STARTER, Credit::Held)),
        }
    }
}
