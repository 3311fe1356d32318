//! Judging a finished game as a whole.

use super::columns::Columns;
use super::crack::budget_of_game;
use super::{Aim, Drill, Hindsight, Judged, Narrowing, Position, Verdict, crack};
use crate::game::{Clue, Code, Feedback, Rules};

/// How many guesses of a long game a review shows.
const SHOWN: usize = 10;
/// In a game with at least this skill, only a wasted guess is worth a lesson.
const GOOD_GAME: u8 = 85;

/// The guess that has most to teach.
#[derive(Clone, Debug, PartialEq)]
pub struct ToLearn {
    /// The guess's place among the guesses.
    pub row: usize,
    pub slip: Slip,
    /// A drill on the position before the guess, or `None` if no drill can be set for it.
    pub drill: Option<Drill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    MissedStep,
    /// The guess has so few different symbols that it tests too little.
    FewSymbols,
    /// Only one code was left, and the guess was another.
    MissedLastCode,
    PoorChoice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The guess that has most to teach, or `None` for a good game.
    pub to_learn: Option<ToLearn>,
    /// The guesses that mattered most, in the order they were made, less those in `wasted`.
    pub shown: Vec<Judged>,
    /// The rows of the wasted guesses, where there are several.
    pub wasted: Vec<usize>,
    /// How far each guess narrowed the codes down.
    pub steps: Vec<Narrowing>,
    /// How well the guesses were chosen, out of 100.
    pub skill: u8,
    /// How lucky the answers were, out of 100, where 50 is average.
    pub luck: u8,
    /// The bot's own game against the same secret.
    pub bot_game: Vec<Narrowing>,
}

impl Review {
    /// Reviews a finished game. `answer` scores the bot's own guesses at the same secret.
    pub fn of(rules: Rules, clues: &[Clue], answer: impl Fn(Code) -> Feedback) -> Self {
        let mut judged = judge_each(rules, clues);
        let steps = judged.iter().map(|guess| guess.step).collect();
        let skill = percent(judged.iter().map(|guess| guess.quality)).unwrap_or(0);
        let luck = percent(judged.iter().filter_map(|guess| guess.luck)).unwrap_or(50);
        let to_learn = to_learn(rules, clues, &judged, skill);
        let mut wasted: Vec<_> =
            judged.iter().filter(|guess| guess.verdict == Verdict::Wasted).map(|guess| guess.row).collect();
        if wasted.len() < 2 {
            wasted.clear();
        }
        judged.retain(|guess| !wasted.contains(&guess.row));
        Self { to_learn, shown: most_telling(judged), wasted, steps, skill, luck, bot_game: crack(rules, answer) }
    }
}

/// Gives the skill out of 100, as a review would, and how far each guess narrowed the codes down.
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
        // After a guess that told nothing the best guess is still the same, so a long run of such guesses needs only
        // one search.
        let answers = columns.score(clue.guess);
        let teaches = clue.wins() || answers.iter().any(|&answer| answer != answers[0]);
        if did_last_teach || teaches || rules.is_hard() || position.attempts_left() <= 3 {
            best = position.hint_within(&budget);
        }
        judged.extend(best.map(|best| Judged::new(&position, &mut columns, clue, best.guess)));
        if teaches {
            // The columns are the largest thing that the bot ever holds, so the old ones are dropped before the new are
            // made.
            drop(columns);
            position = position.after(clue);
            columns = Columns::new(rules, position.candidates());
        } else {
            position.add_idle_clue(clue);
        }
        did_last_teach = teaches;
    }
    judged
}

/// The first slip that has a plain cause, or else the poorest choice.
fn to_learn(rules: Rules, clues: &[Clue], judged: &[Judged], skill: u8) -> Option<ToLearn> {
    let is_slip = |guess: &&Judged| match guess.verdict {
        Verdict::Wasted => true,
        Verdict::Weak | Verdict::Fair => skill < GOOD_GAME && !guess.step.clue.wins(),
        Verdict::Deduced | Verdict::Excellent | Verdict::Good | Verdict::GoodProbe => false,
    };
    let slips: Vec<_> = judged.iter().take(SHOWN).filter(is_slip).collect();
    let lesson = |judged: &Judged, slip, aim| {
        Some(ToLearn { row: judged.row, slip, drill: Drill::new(rules, &clues[..judged.row], aim) })
    };
    let with_plain_cause = |judged: &&Judged| {
        let guess = judged.step.clue.guess;
        let missed = Hindsight::of(rules, &clues[..judged.row], guess).missed;
        let broken = missed.and_then(|step| step.facts.into_iter().find(|fact| !fact.holds(guess)));
        let symbols_tested = rules.symbols().filter(|&symbol| guess.contains(symbol)).count();
        match broken {
            Some(fact) => lesson(judged, Slip::MissedStep, Aim::Sure(fact)),
            // With one code left there is nothing to test.
            None if symbols_tested * 2 <= rules.length() && judged.step.before > 1 => {
                lesson(judged, Slip::FewSymbols, Aim::BestGuess)
            }
            None => None,
        }
    };
    slips.iter().find_map(with_plain_cause).or_else(|| {
        // A fair guess, such as 4567 after 0123, is one that a good player would make.
        let poor = slips.iter().filter(|slip| slip.verdict != Verdict::Fair);
        let poorest = poor.min_by(|a, b| a.quality.total_cmp(&b.quality))?;
        let slip = if poorest.step.before == 1 { Slip::MissedLastCode } else { Slip::PoorChoice };
        lesson(poorest, slip, Aim::BestGuess)
    })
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
    judged.sort_by_key(|guess| guess.row);
    judged.extend(last);
    judged
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Claim, Fact, Mode};
    use crate::solver::Advantage;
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
            assert!(review.shown.iter().all(|guess| guess.better.is_none()) && review.to_learn.is_none());
        }
    }

    #[test]
    fn a_hard_game_is_only_told_of_legal_guesses() {
        let rules = changed(Mode::Colors, |rules| rules.hard = true);
        let played = clues(rules, "3632", &["1111", "2222", "2333", "3632"]);
        let review = Review::of(rules, &played, |guess| rules.score(code("3632"), guess));
        let fits = |clues: &[Clue], guess| clues.iter().all(|clue| clue.allows(rules, guess));
        let advice: Vec<_> = review.shown.iter().filter_map(|guess| Some((guess.row, guess.better?.0))).collect();
        assert!(advice.len() >= 2 && advice.iter().all(|&(row, better)| fits(&played[..row], better)));
        let own: Vec<_> = review.bot_game.iter().map(|step| step.clue).collect();
        assert!((0..own.len()).all(|row| fits(&own[..row], own[row].guess)));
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

        assert!(matches!(second.better, Some((_, Advantage::LeavesFewerAtWorst { own: 120, .. }))));
        let drill = review.to_learn.unwrap().drill.unwrap();
        assert_eq!((drill.clues.len(), drill.aim), (1, Aim::Sure(Fact { symbol: 1, claim: Claim::Absent })));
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
            assert_eq!(Judged::of_row(rules, &played(&guesses), 1).unwrap().quality, review.shown[1].quality);
        }
    }

    #[test]
    fn a_probe_is_praised_unless_it_takes_the_last_attempt() {
        let probe = |attempts| {
            let rules = changed(Mode::Codebreaker, |rules| rules.attempts = attempts);
            review(rules, "01239", &["01230", "45678"]).shown.remove(1)
        };
        assert_eq!(probe(5).verdict, Verdict::GoodProbe);
        assert_eq!(probe(2).verdict, Verdict::Wasted);
    }

    #[test]
    fn wasted_guesses_are_counted_and_not_shown() {
        let idle: Vec<_> = (11..45).filter(|n| (1..=4).contains(&(n % 10))).map(|n| format!("11{n}")).collect();
        let mut guesses = vec!["1234"];
        guesses.extend(idle.iter().map(String::as_str));
        guesses.extend(["6507", "7608"]);
        let review = review(changed(Mode::Classic, |rules| rules.attempts = 99), "7608", &guesses);
        let rows: Vec<_> = review.shown.iter().map(|guess| guess.row).collect();
        assert_eq!((rows, review.wasted), (vec![0, 17, 18], (1..17).collect()));
    }
}
