//! Judging a finished game as a whole.

use super::columns::Columns;
use super::crack::budget_of_game;
use super::{Judged, Narrowing, Position, Technique, crack};
use crate::game::{Clue, Code, Feedback, Rules};

/// How many guesses of a long game a review shows.
const SHOWN: usize = 10;

/// The round that did most to decide the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurningPoint {
    /// The poorest guess, where one was poor.
    Slip { round: usize },
    /// The guess that narrowed the codes down most.
    Cut { round: usize, before: usize, after: usize },
    /// The same, where that guess won.
    Hit { round: usize, before: usize },
}

impl TurningPoint {
    pub fn round(self) -> usize {
        let (Self::Slip { round } | Self::Cut { round, .. } | Self::Hit { round, .. }) = self;
        round
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// `None` for a game with no guess.
    pub turning_point: Option<TurningPoint>,
    /// The guesses that mattered most, in the order they were made.
    pub shown: Vec<Judged>,
    /// Every guess.
    pub steps: Vec<Narrowing>,
    /// Out of 100.
    pub skill: u8,
    /// Out of 100, where 50 is average.
    pub luck: u8,
    /// The bot's own game against the same secret.
    pub bot_game: Vec<Narrowing>,
}

impl Review {
    /// `answer` scores the bot's own try at the same secret.
    pub fn of(rules: Rules, clues: &[Clue], answer: impl Fn(Code) -> Feedback) -> Self {
        let judged = judge_each(rules, clues);
        let steps = judged.iter().map(|guess| guess.step).collect();
        let skill = percent(judged.iter().map(|guess| guess.quality)).unwrap_or(0);
        let luck = percent(judged.iter().filter_map(|guess| guess.luck)).unwrap_or(50);
        // Supposing is too slow to do for ten guesses at once, and is left to each one's own page.
        let with_hindsight = |guess: Judged| {
            if guess.is_poor() { guess.with_hindsight(rules, clues, Technique::Compare) } else { guess }
        };
        let shown: Vec<_> = most_telling(judged).into_iter().map(with_hindsight).collect();
        Self { turning_point: turning_point(&shown), shown, steps, skill, luck, bot_game: crack(rules, answer) }
    }
}

/// Out of 100, as a review gives it, with each guess's effect on the codes left.
pub fn skill(rules: Rules, clues: &[Clue]) -> (u8, Vec<Narrowing>) {
    let judged = judge_each(rules, clues);
    (percent(judged.iter().map(|guess| guess.quality)).unwrap_or(0), judged.iter().map(|guess| guess.step).collect())
}

fn judge_each(rules: Rules, clues: &[Clue]) -> Vec<Judged> {
    let mut position = Position::new(rules, &[]);
    let budget = budget_of_game(&position);
    let mut columns = Columns::new(rules, position.candidates());
    let mut best = None;
    let mut judged = Vec::new();
    let mut did_last_teach = true;
    for &clue in clues {
        // A long run of guesses that tell nothing needs no search for each, and no hint is such a guess.
        let answers = columns.score(clue.guess);
        let teaches = clue.wins() || answers.iter().any(|&answer| answer != answers[0]);
        if did_last_teach || teaches || rules.is_hard() || position.attempts_left() <= 3 {
            best = position.hint_within(&budget);
        }
        judged.extend(best.map(|best| Judged::new(&position, &mut columns, clue, best.guess)));
        if teaches {
            position = position.after(clue);
            columns = Columns::new(rules, position.candidates());
        } else {
            position.add_idle_clue(clue);
        }
        did_last_teach = teaches;
    }
    judged
}

fn turning_point(judged: &[Judged]) -> Option<TurningPoint> {
    let slips = judged.iter().filter(|guess| guess.is_poor() && !guess.step.clue.wins());
    if let Some(slip) = slips.min_by(|a, b| a.quality.total_cmp(&b.quality)) {
        return Some(TurningPoint::Slip { round: slip.round });
    }
    // The first guess always rules out a great many codes, so it counts only if no later one ruled out any.
    let cut = |guess: &Judged| guess.step.before as f64 / guess.step.after as f64;
    let later = judged.iter().skip(1).filter(|guess| guess.step.after < guess.step.before);
    let &Judged { round, step: Narrowing { clue, before, after }, .. } =
        later.max_by(|a, b| cut(a).total_cmp(&cut(b))).or(judged.first())?;
    Some(if clue.wins() { TurningPoint::Hit { round, before } } else { TurningPoint::Cut { round, before, after } })
}

fn percent(shares: impl Iterator<Item = f64>) -> Option<u8> {
    let (sum, count) = shares.fold((0.0, 0u32), |(sum, count), share| (sum + share, count + 1));
    (count > 0).then(|| (100.0 * sum / f64::from(count)).round() as u8)
}

/// Keeps the last guess, and those that taught or threw away the most.
fn most_telling(mut judged: Vec<Judged>) -> Vec<Judged> {
    let last = judged.pop();
    let weight = |guess: &Judged| (guess.step.before as f64 / guess.step.after as f64).log2() + 1.0 - guess.quality;
    judged.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    judged.truncate(SHOWN - 1);
    judged.sort_by_key(|guess| guess.round);
    judged.extend(last);
    judged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Claim, Fact, Mode};
    use crate::solver::{Advantage, Verdict};
    use crate::testing::{changed, clues, code};

    fn review(rules: Rules, secret: &str, guesses: &[&str]) -> Review {
        Review::of(rules, &clues(rules, secret, guesses), |guess| rules.score(code(secret), guess))
    }

    #[test]
    fn following_the_hints_is_full_skill() {
        for (mode, secret) in Mode::ALL.into_iter().zip(["7608", "4930", "56470", "3632", "78171"]) {
            let rules = mode.rules();
            let answer = |guess| rules.score(code(secret), guess);
            let clues: Vec<_> = crack(rules, answer).iter().map(|step| step.clue).collect();
            let review = Review::of(rules, &clues, answer);
            assert_eq!((review.skill, review.bot_game.len()), (100, clues.len()), "{mode:?}");
            assert!(review.shown.iter().all(|guess| guess.better.is_none() && guess.hindsight.is_none()));
        }
    }

    #[test]
    fn a_hard_game_is_only_told_of_legal_guesses() {
        let rules = changed(Mode::Colors, |rules| rules.hard = true);
        let played = clues(rules, "3632", &["1111", "2222", "2333", "3632"]);
        let review = Review::of(rules, &played, |guess| rules.score(code("3632"), guess));
        let fits = |clues: &[Clue], guess| clues.iter().all(|clue| clue.allows(rules, guess));
        let advice: Vec<_> = review.shown.iter().filter_map(|guess| Some((guess.round, guess.better?.0))).collect();
        assert!(advice.len() >= 2 && advice.iter().all(|&(round, better)| fits(&played[..round], better)));
        let own: Vec<_> = review.bot_game.iter().map(|step| step.clue).collect();
        assert!((0..own.len()).all(|round| fits(&own[..round], own[round].guess)));
    }

    #[test]
    fn the_same_choice_gets_the_same_verdict_whatever_its_luck() {
        let [lucky, unlucky] = ["1234", "5167"].map(|secret| review(Mode::Classic.rules(), secret, &["1234"]));
        assert_eq!((lucky.shown[0].verdict, lucky.skill), (unlucky.shown[0].verdict, unlucky.skill));
        assert_eq!(lucky.luck, 100);
        // 720 codes are left. 840 secrets would have left more, and 720 as many: 1200 of 3024.
        assert_eq!(unlucky.luck, 40);
    }

    #[test]
    fn a_useless_guess_is_told_which_fact_it_ignored() {
        let review = review(Mode::Classic.rules(), "7608", &["1234", "4321"]);
        let second = &review.shown[1];
        assert_eq!(second.verdict, Verdict::Wasted);
        let ignored = second.hindsight.clone().unwrap().ignored.unwrap();
        assert_eq!((ignored.facts[0], ignored.reason.rounds()), (Fact { symbol: 1, claim: Claim::Absent }, vec![0]));
        assert!(matches!(second.better, Some((_, Advantage::LeavesFewerAtWorst { own: 120, .. }))));
        assert_eq!(review.turning_point, Some(TurningPoint::Slip { round: 1 }));
    }

    #[test]
    fn a_lucky_win_is_told_in_numbers_why_another_guess_was_better_and_which_codes_were_left() {
        let win = review(Mode::Codebreaker.rules(), "01239", &["01230", "01239"]).shown.remove(1);
        assert_eq!(win.better.unwrap().1, Advantage::TellsAllApart { own: 5 });
        assert_eq!(win.possible, ["01234", "01235", "01236", "01237", "01238", "01239"].map(code));
    }

    #[test]
    fn a_hint_is_never_marked_down_even_after_a_guess_that_told_nothing() {
        for (mode, secret) in [(Mode::Classic, "7608"), (Mode::Colors, "3632")] {
            let (rules, mut guesses) = (mode.rules(), vec!["1144".to_owned(), "4411".into()]);
            let played =
                |guesses: &[String]| clues(rules, secret, &guesses.iter().map(String::as_str).collect::<Vec<_>>());
            while guesses.last().unwrap() != secret {
                guesses.push(Position::new(rules, &played(&guesses)).hint().unwrap().guess.to_string());
            }
            let review = Review::of(rules, &played(&guesses), |guess| rules.score(code(secret), guess));
            assert!(review.shown[2..].iter().all(|guess| guess.quality == 1.0));
            assert_eq!(Judged::of_round(rules, &played(&guesses), 1).unwrap().quality, review.shown[1].quality);
        }
    }

    #[test]
    fn a_probe_is_praised_unless_it_takes_the_last_attempt() {
        let probe = |attempts| {
            let rules = changed(Mode::Codebreaker, |rules| rules.attempts = attempts);
            review(rules, "01239", &["01230", "45678"]).shown.remove(1)
        };
        assert_eq!((probe(5).verdict, probe(5).hindsight), (Verdict::GoodProbe, None));
        assert_eq!(probe(2).verdict, Verdict::Wasted);
    }

    #[test]
    fn a_long_game_shows_ten_guesses_with_those_that_taught_something() {
        let idle: Vec<_> = (11..45).filter(|n| (1..=4).contains(&(n % 10))).map(|n| format!("11{n}")).collect();
        let mut guesses = vec!["1234"];
        guesses.extend(idle.iter().map(String::as_str));
        guesses.extend(["6507", "7608"]);
        let review = review(changed(Mode::Classic, |rules| rules.attempts = 99), "7608", &guesses);
        let rounds: Vec<_> = review.shown.iter().map(|guess| guess.round).collect();
        assert_eq!(rounds, [0, 1, 2, 3, 4, 5, 6, 7, 17, 18]);
    }
}
