//! Whether the points make a good party for two, three and six players. `--nocapture` prints the figures.

use jiff::{SignedDuration, Timestamp};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::game::{Code, Difficulty, Mode};
use crate::ids::{MatchId, PlayerId};
use crate::matches::contest::{self, Clock, Round};
use crate::matches::puzzle::Riddle;
use crate::matches::{Contest, Kind, Match, Person, Phase, Player};

const PARTIES: usize = 300;
const ROUNDS: usize = 4;

#[derive(Clone, Copy)]
struct WayOfPlaying {
    /// Each guess fits this many of the latest clues.
    clues_heeded: usize,
    /// The average time for a guess. A puzzle takes twice as long.
    seconds: f64,
    solves_puzzles: f64,
    at_table: TablePlay,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum TablePlay {
    AsInRace,
    /// The player guesses only once three codes or fewer are left.
    Waiting,
    /// The player enters random codes as fast as they can be tapped.
    Blind,
}

const STRONG: WayOfPlaying =
    WayOfPlaying { clues_heeded: usize::MAX, seconds: 22.0, solves_puzzles: 0.9, at_table: TablePlay::AsInRace };
const FAIR: WayOfPlaying = WayOfPlaying { clues_heeded: 3, solves_puzzles: 0.65, ..STRONG };
const CARELESS: WayOfPlaying = WayOfPlaying { clues_heeded: 2, seconds: 16.0, solves_puzzles: 0.35, ..STRONG };
const SECONDS_TO_TAP: f64 = 5.0;

fn player(number: usize) -> Player {
    Player { id: PlayerId(number as u64), name: number.to_string() }
}

struct Simulation {
    party: Match,
    styles: Vec<WayOfPlaying>,
    all_codes: Vec<Code>,
    now: Timestamp,
    rng: StdRng,
}

impl Simulation {
    fn new(styles: &[WayOfPlaying], seed: u64) -> Self {
        let rules = Mode::Classic.rules();
        let mut rng = StdRng::seed_from_u64(seed);
        let now = Timestamp::UNIX_EPOCH;
        // These players do not read a puzzle's clues, so it needs none.
        let round = |number| {
            let secret = rules.draw(&mut rng);
            Round::of_party(number, secret, || Some(Riddle::new(Difficulty::Easy, secret, &[])))
        };
        let mut contest = Contest::with_lobby((1..=ROUNDS).map(round).collect(), Clock::Minutes(3));
        contest.has_mixed_rounds = true;
        // The order of the seats decides who sets the code when several are last.
        let mut seating: Vec<_> = (0..styles.len()).map(player).collect();
        seating.shuffle(&mut rng);
        let mut party = Match::new(MatchId(1), Kind::Contest(contest), rules, &seating[0], now);
        seating.iter().for_each(|player| party.join(player, now).unwrap());
        Self { party, styles: styles.into(), all_codes: rules.secrets(), now, rng }
    }

    fn table_play(&self, number: usize) -> TablePlay {
        let is_at_table = self.party.is_open_table(self.party.round_id().round);
        if is_at_table { self.styles[number].at_table } else { TablePlay::AsInRace }
    }

    fn time_to_think(&mut self, number: usize) -> SignedDuration {
        let seconds = match self.table_play(number) {
            TablePlay::Blind => SECONDS_TO_TAP,
            _ if self.party.riddle_in(self.party.round_id().round).is_some() => 2.0 * self.styles[number].seconds,
            _ => self.styles[number].seconds,
        };
        SignedDuration::from_secs_f64(seconds * self.rng.random_range(0.5..1.5))
    }

    /// Gives the player's next guess, or `None` if they would rather wait.
    fn next_guess(&mut self, number: usize) -> Option<Code> {
        let rules = self.party.rules;
        let style = self.styles[number];
        let view = self.party.own_board(player(number).id).unwrap();
        if let Some(riddle) = self.party.riddle_in(view.round) {
            let is_right = self.rng.random_bool(style.solves_puzzles);
            return Some(if is_right { riddle.secret } else { rules.draw(&mut self.rng) }.expose());
        }
        let clues = view.clues();
        let play = self.table_play(number);
        let heeded = if play == TablePlay::Blind { 0 } else { style.clues_heeded };
        let mut codes = self.all_codes.clone();
        for clue in clues.iter().rev().take(heeded) {
            codes.retain(|&code| clue.allows(rules, code));
        }
        codes.retain(|&code| clues.iter().all(|clue| clue.guess != code));
        if play == TablePlay::Waiting && codes.len() > 3 {
            return None;
        }
        codes.choose(&mut self.rng).copied()
    }

    fn play_round(&mut self) {
        let players = 0..self.styles.len();
        contest::start_next_round(&mut self.party, self.now).unwrap();
        contest::start_clock(&mut self.party, self.now);
        for setter in players.clone().map(player) {
            if contest::may_set_round_code(&self.party, setter.id).is_ok() {
                let code = self.party.rules.draw(&mut self.rng);
                contest::set_round_code(&mut self.party, setter.id, code, self.now).unwrap();
            }
        }
        let mut ready_at: Vec<_> = players.clone().map(|number| self.now + self.time_to_think(number)).collect();
        while self.party.is_running() && self.party.contest().unwrap().phase == Phase::Round {
            let guessing = players.clone().filter(|&number| self.party.may_guess(player(number).id).is_ok());
            let number = guessing.min_by_key(|&number| ready_at[number]).unwrap();
            self.now = ready_at[number];
            if Some(self.now) > self.party.deadline {
                return contest::end_phase(&mut self.party, self.now);
            }
            if let Some(guess) = self.next_guess(number) {
                self.party.guess(&player(number), guess, self.now).unwrap();
            }
            ready_at[number] += self.time_to_think(number);
        }
    }
}

/// Each figure is a number of parties, except the points. The strong player is the first.
#[derive(Debug, Default)]
struct Results {
    /// How many parties each player won. A shared first place is a win for each.
    wins: Vec<usize>,
    strong_points_at_table: usize,
    /// In how many parties the winners were not those who led before the last round.
    decided_in_last_round: usize,
    /// In how many parties one player won each of the first three rounds, by solving it first or best.
    sweeps: usize,
    sweeps_lost: usize,
}

fn simulate(styles: &[WayOfPlaying]) -> Results {
    let number = |person: &Person| person.id().unwrap().0 as usize;
    let mut results = Results { wins: vec![0; styles.len()], ..Results::default() };
    for seed in 0..PARTIES as u64 {
        let mut simulation = Simulation::new(styles, seed);
        let mut round_winners = Vec::new();
        let mut leaders = Vec::new();
        for _ in 1..ROUNDS {
            simulation.play_round();
            let view = simulation.party.contest_view().unwrap();
            let mut round_winner = None;
            leaders.clear();
            for entrant in view.entrants {
                if view.table.is_some() && number(&entrant.person) == 0 {
                    results.strong_points_at_table += entrant.gained;
                }
                if entrant.latest.is_some_and(|latest| latest.place == 1 && latest.board.is_won()) {
                    round_winner = Some(entrant.person.clone());
                }
                if entrant.place == 1 {
                    leaders.push(entrant.person);
                }
            }
            round_winners.push(round_winner);
        }
        simulation.play_round();
        let winners = simulation.party.contest_view().unwrap().winners;
        winners.iter().for_each(|winner| results.wins[number(winner)] += 1);
        results.decided_in_last_round += usize::from(winners != leaders);
        round_winners.dedup();
        if let [Some(sweeper)] = &round_winners[..] {
            results.sweeps += 1;
            results.sweeps_lost += usize::from(!winners.contains(sweeper));
        }
    }
    results
}

fn check_party_against(others: &[WayOfPlaying]) {
    let [usual, waiting, blind] = [TablePlay::AsInRace, TablePlay::Waiting, TablePlay::Blind].map(|at_table| {
        let results = simulate(&[&[WayOfPlaying { at_table, ..STRONG }], others].concat());
        println!("{} players, {at_table:?}: {results:?}", others.len() + 1);
        results
    });
    assert!(usual.wins[0] > PARTIES / 2, "the strongest wins most parties");
    assert!(usual.wins.iter().all(|&wins| wins > 0), "everyone has a chance");
    for trick in [waiting, blind] {
        assert!(trick.wins[0] < usual.wins[0] && trick.strong_points_at_table < usual.strong_points_at_table);
    }
    assert!(usual.sweeps > 0 && usual.sweeps_lost <= usual.sweeps / 20, "winning three rounds seldom loses");
    assert!(usual.decided_in_last_round > PARTIES / 10, "the last round matters");
}

#[test]
fn skill_pays_and_tricks_do_not_with_two_players() {
    check_party_against(&[FAIR]);
}

#[test]
fn skill_pays_and_tricks_do_not_with_three_players() {
    check_party_against(&[FAIR, CARELESS]);
}

#[test]
fn skill_pays_and_tricks_do_not_with_six_players() {
    check_party_against(&[FAIR, FAIR, FAIR, CARELESS, CARELESS]);
}
