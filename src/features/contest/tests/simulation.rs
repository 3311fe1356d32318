//! Whether the points make a good party, for a strong, a fair and a careless player. `--nocapture` prints the figures.

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::game::{Clue, Code, Difficulty, Mode};
use crate::ids::{MatchId, PlayerId};
use crate::matches::contest::{self, Clock, Round};
use crate::matches::puzzle::Riddle;
use crate::matches::{Contest, Kind, Match, Phase, Player};

const PARTIES: usize = 300;

#[derive(Clone, Copy)]
struct Style {
    /// Each guess fits so many of the latest clues.
    clues_heeded: usize,
    /// For a guess, on average. A puzzle takes twice as long.
    seconds: f64,
    solves_puzzles: f64,
    /// At the open table they guess only once no more codes than this are left.
    waits_for: usize,
}

const STRONG: Style = Style { clues_heeded: usize::MAX, seconds: 22.0, solves_puzzles: 0.9, waits_for: usize::MAX };
const FAIR: Style = Style { clues_heeded: 3, seconds: 22.0, solves_puzzles: 0.65, ..STRONG };
const CARELESS: Style = Style { clues_heeded: 2, seconds: 16.0, solves_puzzles: 0.35, ..STRONG };

fn player(number: usize) -> Player {
    Player { id: PlayerId(number as u64), name: number.to_string() }
}

fn fitting(party: &Match, clues: &[Clue]) -> Vec<Code> {
    let mut codes = party.rules.secrets();
    codes.retain(|&code| clues.iter().all(|clue| clue.allows(party.rules, code)));
    codes
}

/// `None` if they would rather wait.
fn next_guess(party: &Match, number: usize, style: Style, rng: &mut StdRng) -> Option<Code> {
    let view = party.own_board(player(number).id).unwrap();
    if let Some(riddle) = party.riddle_in(view.round) {
        return Some(
            if rng.random_bool(style.solves_puzzles) { riddle.secret } else { party.rules.draw(rng) }.expose(),
        );
    }
    let clues = view.clues();
    let mut codes = fitting(party, &clues[clues.len().saturating_sub(style.clues_heeded)..]);
    codes.retain(|&code| clues.iter().all(|clue| clue.guess != code));
    codes.choose(rng).copied().filter(|_| !view.is_open_table() || codes.len() <= style.waits_for)
}

fn play_round(party: &mut Match, styles: [Style; 3], now: &mut Timestamp, rng: &mut StdRng) {
    contest::start_next_round(party, *now).unwrap();
    contest::start_clock(party, *now);
    if let Some(setter) = (0..3).map(player).find(|player| contest::may_set_round_code(party, player.id).is_ok()) {
        contest::set_round_code(party, setter.id, party.rules.draw(rng), *now).unwrap();
    }
    let slowness = if party.riddle_in(party.round_id().round).is_some() { 2.0 } else { 1.0 };
    let think = |style: Style, rng: &mut StdRng| {
        SignedDuration::from_secs_f64(slowness * style.seconds * rng.random_range(0.5..1.5))
    };
    let mut ready_at = styles.map(|style| *now + think(style, rng));
    while party.is_running() && party.contest().unwrap().phase == Phase::Round {
        let guessing = (0..3).filter(|&number| party.may_guess(player(number).id).is_ok());
        let number = guessing.min_by_key(|&number| ready_at[number]).unwrap();
        *now = ready_at[number];
        if Some(*now) > party.deadline {
            return contest::end_phase(party, *now);
        }
        if let Some(guess) = next_guess(party, number, styles[number], rng) {
            party.guess(&player(number), guess, *now).unwrap();
        }
        ready_at[number] += think(styles[number], rng);
    }
}

#[derive(Debug, Default)]
struct Results {
    wins: [usize; 3],
    /// The winner was not alone in the lead before it.
    decided_in_last_round: usize,
    points_at_table: [usize; 3],
}

fn simulate(styles: [Style; 3]) -> Results {
    let (rules, mut rng) = (Mode::Classic.rules(), StdRng::seed_from_u64(1));
    let mut results = Results::default();
    for _ in 0..PARTIES {
        let mut now = Timestamp::UNIX_EPOCH;
        // These players do not read a puzzle's clues.
        let round = |number| {
            let secret = rules.draw(&mut rng);
            Round::of_party(number, secret, || Some(Riddle::new(Difficulty::Easy, secret, &[])))
        };
        let mut contest = Contest::with_lobby((1..=4).map(round).collect(), Clock::Minutes(3));
        contest.has_mixed_rounds = true;
        let mut party = Match::new(MatchId(1), Kind::Contest(contest), rules, &player(0), now);
        (1..3).for_each(|number| party.join(&player(number), now).unwrap());
        (1..4).for_each(|_| play_round(&mut party, styles, &mut now, &mut rng));
        let before = party.contest_view().unwrap().entrants;
        play_round(&mut party, styles, &mut now, &mut rng);
        let after = party.contest_view().unwrap();
        let number = |person: &crate::matches::Person| person.id().unwrap().0 as usize;
        after.entrants.iter().for_each(|entrant| results.points_at_table[number(&entrant.person)] += entrant.gained);
        if let Some(winner) = &after.winner {
            results.wins[number(winner)] += 1;
            results.decided_in_last_round += usize::from(before[0].person != *winner || before[1].place == 1);
        }
    }
    results
}

#[test]
fn the_strongest_wins_most_the_last_round_often_matters_and_never_guessing_does_not_pay() {
    let [usual, lurking, silent] =
        [usize::MAX, 3, 0].map(|waits_for| simulate([Style { waits_for, ..STRONG }, FAIR, CARELESS]));
    println!("of {PARTIES} parties:\nusual {usual:?}\nwaiting for 3 codes {lurking:?}\nnever guessing {silent:?}");
    let [strong, fair, careless] = usual.wins;
    assert!(strong > PARTIES / 2 && fair > careless && careless > 0);
    assert!(usual.decided_in_last_round > PARTIES / 5);
    assert!(silent.wins[0] < strong && silent.points_at_table[0] == 0);
}
