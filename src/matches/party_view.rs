//! A party as everyone may see it. It holds no guess, and a round's code only once that round is over.

use jiff::{SignedDuration, Timestamp};

use super::format::party::{self, Stage, boards_in};
use super::format::party_points::{finished_rounds, place_in_round, points_in_round, totals};
use super::{Board, Cause, Format, Match, Person, Practice};
use crate::game::{Code, Outcome, Rules};
use crate::ids::MatchId;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyView {
    pub id: MatchId,
    pub rules: Rules,
    pub practice: Option<Practice>,
    pub stage: Stage,
    /// From 1. The lobby is 0.
    pub round: usize,
    pub rounds: usize,
    pub minutes: usize,
    pub deadline: Option<Timestamp>,
    pub host: Person,
    /// `None` while it runs.
    pub cause: Option<Cause>,
    /// That of the latest round, once it is over.
    pub secret: Option<Code>,
    /// Best first, without those who left before making a guess.
    pub players: Vec<PartyPlayer>,
    pub best_game: Option<BestGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyPlayer {
    pub person: Person,
    /// These three are of the rounds that are over.
    pub place: usize,
    pub points: usize,
    pub guesses: usize,
    /// `None` if they have no board in the latest round.
    pub latest: Option<RoundResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub outcome: Option<Outcome>,
    pub guesses: usize,
    /// These two may still change while the round runs.
    pub place: usize,
    pub points: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestGame {
    pub person: Person,
    pub round: usize,
    pub guesses: usize,
    pub time: SignedDuration,
}

impl Match {
    /// As it stood in the break after an earlier round.
    pub fn party_view_after(&self, round: usize) -> Option<PartyView> {
        let mut earlier = self.clone();
        let Format::Party(party) = &mut earlier.format else { return None };
        earlier.boards.truncate(*party.first_boards.get(round)?);
        party.first_boards.truncate(round);
        party.stage = if round == 0 { Stage::Lobby } else { Stage::Break };
        earlier.party_view()
    }

    /// `None` for any other format.
    pub fn party_view(&self) -> Option<PartyView> {
        let party = party::of(self)?;
        let (latest, finished) = (boards_in(self, party.round()), finished_rounds(self, party));
        let result = |board: &Board| RoundResult {
            outcome: board.game().outcome(),
            guesses: board.moves().len(),
            place: place_in_round(board, latest),
            points: points_in_round(board, latest),
        };
        let shown =
            totals(self, party).into_iter().filter(|total| total.guesses > 0 || !self.seats[total.seat.0].has_left);
        let players = shown.map(|total| PartyPlayer {
            person: self.person_in(total.seat).clone(),
            place: total.place,
            points: total.points,
            guesses: total.guesses,
            latest: latest.iter().find(|board| board.owner == Some(total.seat)).map(result),
        });
        let games = (1..=finished).flat_map(|round| boards_in(self, round).iter().map(move |board| (round, board)));
        let best = games
            .filter(|(_, board)| board.is_won())
            .min_by_key(|(_, board)| (board.moves().len(), board.time_taken()));
        let best_game = best.and_then(|(round, board)| {
            let person = self.person_in(board.owner?).clone();
            Some(BestGame { person, round, guesses: board.moves().len(), time: board.time_taken() })
        });
        Some(PartyView {
            id: self.id,
            rules: self.rules,
            practice: self.practice(),
            stage: party.stage,
            round: party.round(),
            rounds: party.secrets.len(),
            minutes: party.minutes,
            deadline: self.deadline,
            host: self.person_in(party.host).clone(),
            cause: self.end.map(|end| end.cause),
            secret: latest.first().filter(|_| finished == party.round()).map(|board| board.game().secret().expose()),
            players: players.collect(),
            best_game,
        })
    }
}
