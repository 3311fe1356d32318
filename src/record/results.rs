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
        let before_hint = self.hints.map_or(0, |hints| hints.first);
        match self.ranking() {
            Ranking::Ranked if self.winner() == Some(seat) => Credit::Won { guesses: self.turns().len() },
            Ranking::Ranked => Credit::Lost,
            Ranking::HintedLate if self.turns().iter().take(before_hint).any(|turn| turn.seat == seat) => Credit::Lost,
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
