//! Who has earned each kind of award.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};

use super::{Award, Feat};
use crate::game::{Clue, Code, Rules};
use crate::matches::{Board, Match, Person, Viewer};
use crate::solver;

/// Judging a game takes a search, so only this many are judged: those won in the fewest guesses.
const GAMES_JUDGED: usize = 12;
/// A shorter game shows luck, and too little of its player's reasoning.
const FEWEST_GUESSES_OF_SKILL: usize = 3;
const LEAST_SKILL: u8 = 85;
/// A winning guess is lucky if it found the code among at least this many.
const FEWEST_CODES_OF_LUCK: usize = 5;
/// It takes a few guesses to show that someone is attached to a symbol.
const FEWEST_GUESSES_OF_LOYALTY: usize = 3;

/// One player's guesses in one round. A round in which they made no guess has no such value.
struct PlayedRound {
    who: Person,
    round: usize,
    clues: Vec<Clue>,
    secret: Code,
    /// Whether the player cracked the code on a board of their own, with no clues given.
    is_won_race: bool,
    first_guess_at: Timestamp,
    time: SignedDuration,
}

impl PlayedRound {
    fn of(party: &Match, board: &Board) -> Option<Self> {
        let first_guess_at = board.moves().first()?.at;
        let view = party.board_view(board, Viewer::Channel);
        Some(Self {
            is_won_race: view.is_won() && view.is_whole_game(),
            round: view.round,
            clues: board.game().clues().to_vec(),
            secret: view.secret?,
            who: view.owner?,
            first_guess_at,
            time: view.time_taken,
        })
    }

    fn award(&self, feat: Feat) -> Award {
        Award::new(&self.who, feat)
    }
}

/// Lists, for each kind of award, those of `players` who have earned it. The rarest kinds come first.
pub(super) fn contenders(party: &Match, players: &[&Person]) -> Vec<Vec<Award>> {
    let rules = party.rules;
    let plays: Vec<_> = party.boards.iter().filter_map(|board| PlayedRound::of(party, board)).collect();
    let [sharpest, luckiest] = judged(rules, &plays);
    let mut kinds = vec![
        sharpest,
        luckiest,
        best_comeback(party),
        quickest(&plays),
        loyal(rules, &plays),
        nearest_miss(&plays),
        code_makers(party),
        never_gave_up(rules, &plays),
        best_of(plays.iter().map(|play| (Reverse(play.first_guess_at), play.award(Feat::Icebreaker)))),
    ];
    let of_each_player: Vec<_> = players.iter().filter_map(|player| true_of_anyone(rules, &plays, player)).collect();
    for kind in 0..KINDS_TRUE_OF_ANYONE {
        kinds.push(of_each_player.iter().map(|awards| awards[kind].clone()).collect());
    }
    for contenders in &mut kinds {
        contenders.retain(|award| players.contains(&&award.who));
    }
    kinds
}

/// Keeps the awards with the highest score. Only one of them will be given, so each names the players who tied for it.
fn best_of<Score: Ord + Copy>(scored: impl IntoIterator<Item = (Score, Award)>) -> Vec<Award> {
    let scored = Vec::from_iter(scored);
    let highest = scored.iter().map(|&(score, _)| score).max();
    let mut best: Vec<Award> = Vec::new();
    for (score, award) in scored {
        if Some(score) == highest && best.iter().all(|other| other.who != award.who) {
            best.push(award);
        }
    }
    let players: Vec<_> = best.iter().map(|award| award.who.clone()).collect();
    for award in &mut best {
        award.tied_with = players.iter().filter(|&player| *player != award.who).cloned().collect();
    }
    best
}

/// Keeps every award, with the highest score first.
fn ranked(mut scored: Vec<(usize, Award)>) -> Vec<Award> {
    scored.sort_by_key(|&(score, _)| Reverse(score));
    scored.into_iter().map(|(_, award)| award).collect()
}

/// Gives the sharpest players, and then the luckiest.
fn judged(rules: Rules, plays: &[PlayedRound]) -> [Vec<Award>; 2] {
    let mut won: Vec<_> = plays.iter().filter(|play| play.is_won_race).collect();
    won.sort_by_key(|play| play.clues.len());
    let mut sharp = Vec::new();
    let mut lucky = Vec::new();
    for play in won.into_iter().take(GAMES_JUDGED) {
        let (skill, steps) = solver::skill(rules, &play.clues);
        if play.clues.len() >= FEWEST_GUESSES_OF_SKILL && skill >= LEAST_SKILL {
            sharp.push((skill, play.award(Feat::Sharpest { round: play.round, skill })));
        }
        let codes = steps.last().map_or(0, |step| step.before);
        if codes >= FEWEST_CODES_OF_LUCK {
            lucky.push((codes, play.award(Feat::Luckiest { round: play.round, codes })));
        }
    }
    [best_of(sharp), best_of(lucky)]
}

fn best_comeback(party: &Match) -> Vec<Award> {
    let comebacks = party.contest().map(|contest| contest.comebacks(party)).unwrap_or_default();
    best_of(comebacks.into_iter().map(|climb| {
        let feat = Feat::Comeback { from: climb.from, to: climb.to };
        (climb.from - climb.to, Award::new(party.person_in(climb.seat), feat))
    }))
}

fn quickest(plays: &[PlayedRound]) -> Vec<Award> {
    let won = plays.iter().filter(|play| play.is_won_race);
    best_of(won.map(|play| (Reverse(play.time), play.award(Feat::Quickest { round: play.round, time: play.time }))))
}

fn guesses_with(symbol: u8, clues: &[Clue]) -> usize {
    clues.iter().filter(|clue| clue.guess.contains(symbol)).count()
}

fn loyal(rules: Rules, plays: &[PlayedRound]) -> Vec<Award> {
    let mut scored = Vec::new();
    for play in plays {
        for symbol in rules.symbols().filter(|&symbol| !play.secret.contains(symbol)) {
            let guesses = guesses_with(symbol, &play.clues);
            if guesses >= FEWEST_GUESSES_OF_LOYALTY {
                scored.push((guesses, play.award(Feat::Loyal { round: play.round, symbol, guesses })));
            }
        }
    }
    ranked(scored)
}

/// Finds the wrong guesses with the most well placed. A guess counts only if at least half of it is well placed.
fn nearest_miss(plays: &[PlayedRound]) -> Vec<Award> {
    let mut scored = Vec::new();
    for play in plays {
        for clue in play.clues.iter().filter(|clue| !clue.wins()) {
            let placed = clue.feedback.placed();
            if 2 * placed >= clue.guess.symbols().len() {
                let feat = Feat::NearestMiss { round: play.round, guess: clue.guess, placed };
                scored.push((placed, play.award(feat)));
            }
        }
    }
    best_of(scored)
}

fn code_makers(party: &Match) -> Vec<Award> {
    let Some(contest) = party.contest() else { return Vec::new() };
    let mut awards = Vec::new();
    for (round, played) in (1..).zip(&contest.rounds) {
        for seat in played.code.code_makers() {
            awards.push(Award::new(party.person_in(seat), Feat::CodeMaker { round }));
        }
    }
    awards
}

fn never_gave_up(rules: Rules, plays: &[PlayedRound]) -> Vec<Award> {
    let long = plays.iter().filter(|play| play.is_won_race && play.clues.len() > rules.mode().usual_guesses() + 1);
    let score = |play: &PlayedRound| {
        let guesses = play.clues.len();
        (guesses, play.award(Feat::NeverGaveUp { round: play.round, guesses }))
    };
    ranked(long.map(score).collect())
}

/// How many kinds of award anyone with a guess has earned. With the icebreaker, which every party has, there are enough
/// for six players.
const KINDS_TRUE_OF_ANYONE: usize = 5;

/// Gives the player's version of each award that anyone can earn, or `None` if they made no guess.
fn true_of_anyone(rules: Rules, plays: &[PlayedRound], player: &Person) -> Option<[Award; KINDS_TRUE_OF_ANYONE]> {
    let own: Vec<_> = plays.iter().filter(|play| play.who == *player).collect();
    let clues: Vec<_> = own.iter().flat_map(|play| play.clues.iter().copied()).collect();
    let favourite = rules.symbols().max_by_key(|&symbol| guesses_with(symbol, &clues))?;
    let feats = [
        Feat::Favourite { symbol: favourite, guesses: guesses_with(favourite, &clues) },
        Feat::Opening { guess: clues.first()?.guess },
        Feat::LastWord { guess: clues.last()?.guess },
        Feat::Busy { guesses: clues.len() },
        Feat::Company { rounds: own.len() },
    ];
    Some(feats.map(|feat| Award::new(player, feat)))
}
