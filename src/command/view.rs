//! A game as its players may see it.

use super::{Challenge, Offer};
use crate::game::{Clue, Code, Outcome, Rules};
use crate::ids::{GameId, PlayerId};
use crate::record::{FRIEND, Origin, Ranking, STARTER, Table};

/// The secret is in `ending`, so no adapter can show it while the game runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub id: GameId,
    pub rules: Rules,
    pub origin: Origin,
    pub friend: Option<PlayerId>,
    pub rows: Vec<Row>,
    pub hinted: bool,
    pub ranking: Ranking,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub clue: Clue,
    /// `None` for a player who was forgotten.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub outcome: Outcome,
    pub secret: Code,
    pub contest: Option<Contest>,
}

/// The two sides of a set code that somebody else played out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub setter: Option<String>,
    /// Who made the last guess.
    pub guesser: Option<String>,
    /// Whether others guessed too.
    pub team: bool,
    pub rematch: Option<Challenge>,
}

impl View {
    pub fn of(table: &Table) -> Self {
        let game = table.game();
        let rows = game.clues().iter().zip(table.turns());
        Self {
            id: table.id,
            rules: game.rules(),
            origin: table.origin,
            friend: table.player_in(FRIEND).filter(|&player| table.is_friend(player)),
            rows: rows.map(|(&clue, turn)| Row { clue, player: table.name_of(turn.seat) }).collect(),
            hinted: table.hints.is_some(),
            ranking: table.ranking(),
            ending: game.outcome().map(|outcome| Ending {
                outcome,
                secret: game.secret().expose(),
                contest: contest(table),
            }),
        }
    }

    pub fn attempts_left(&self) -> usize {
        self.rules.attempts() - self.rows.len()
    }
}

fn contest(table: &Table) -> Option<Contest> {
    let guesser = table.turns().last()?.seat;
    if table.origin == Origin::Drawn || guesser == STARTER || table.end()?.stopped_by_starter {
        return None;
    }
    let rematch = table.player_in(guesser).zip(table.player_in(STARTER)).map(|(guesser, setter)| Challenge {
        setter: guesser,
        friend: Some(setter),
        rules: table.game().rules(),
        offer: Offer::Rematch(table.id),
    });
    Some(Contest {
        setter: table.name_of(STARTER),
        guesser: table.name_of(guesser),
        team: table.guessers().iter().any(|&seat| seat != guesser && seat != STARTER),
        rematch,
    })
}
