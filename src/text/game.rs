//! A game from its start to its ending.

use super::{Control, Dialect, Page, Voice, count, rules};
use crate::command::{Button, Challenge, Contest, Ending, Form, Verb, View};
use crate::game::{Code, Outcome, Scoring};
use crate::ids::PlayerId;
use crate::record::{Origin, Ranking};

impl Voice<'_> {
    pub(super) fn started(&self, view: &View, replaced: Option<Code>, ping: Option<PlayerId>) -> Page {
        let style = self.style;
        let mut lines = Vec::new();
        lines.extend(
            replaced
                .map(|code| format!("The last game was left idle. Its code was {}.", style.mono(&code.to_string()))),
        );
        lines.push(style.banner("MASTERMIND"));
        match view.origin {
            Origin::SetForFriend => lines.push(format!("{} challenges {}!", self.asker(), style.mention(view.friend))),
            Origin::SetForAll if style.dialect != Dialect::Bare => {
                lines.push(format!("{} set the code.", self.asker()))
            }
            _ => {}
        }
        lines.extend([
            "Will you find a secret code?".into(),
            rules::summary(view.rules),
            rules::scoring(view.rules).into(),
        ]);
        lines.extend([self.how_to_guess(view), style.bold("Round 0")]);
        Page { ping, ..self.about_game(view, lines) }
    }

    fn how_to_guess(&self, view: &View) -> String {
        // An example could happen to be the code that somebody has just set.
        let example = if view.origin == Origin::Drawn { view.rules.example().to_string() } else { "CODE".into() };
        let command = self.style.command_with(Verb::Guess, &example);
        match self.style.dialect {
            Dialect::Bare => format!("Type a guess and press Enter. Stuck? Type {}.", self.style.command(Verb::Hint)),
            _ if self.style.has_buttons() => format!("Press Guess, or type {command}."),
            _ => format!("To guess, type {command}."),
        }
    }

    pub(super) fn guessed(&self, view: &View) -> Page {
        self.about_game(view, self.last_round(view, self.style.dialect != Dialect::Bare))
    }

    /// The latest guess, its feedback and the attempts left.
    pub(super) fn last_round(&self, view: &View, with_name: bool) -> Vec<String> {
        let Some((row, earlier)) = view.rows.split_last() else { return Vec::new() };
        let mut title = vec![self.style.bold(&format!("Round {}", earlier.len()))];
        title.extend(with_name.then(|| self.style.name(row.player.as_deref())));
        // Marks come with the guess above them.
        title.extend((view.rules.scoring != Scoring::Marks).then(|| self.code(view.rules, row.clue.guess)));
        vec![title.join(" · "), self.feedback(view.rules, row.clue), attempts_left(view)]
    }

    pub(super) fn game_so_far(&self, view: &View) -> Page {
        let round = self.style.bold(&format!("Round {}", view.rows.len()));
        let lines = vec![
            format!("{round} · {}", attempts_left(view)),
            format!("The code has {}.", rules::secret_shape(view.rules)),
        ];
        Page { foot: self.how_to_guess(view), ..self.about_game(view, lines) }
    }

    pub(super) fn stopped(&self, view: &View, what: &str) -> Page {
        let line = if self.style.dialect == Dialect::Bare {
            "Game stopped.".into()
        } else {
            format!("{} {what}.", self.asker())
        };
        self.about_game(view, vec![line])
    }

    /// A page that opens with `lines` and goes on with the ending, the board and what to do next.
    pub(super) fn about_game(&self, view: &View, mut lines: Vec<String>) -> Page {
        let alone = self.style.dialect == Dialect::Bare;
        let mut foot = String::new();
        if let Some(ending) = &view.ending {
            lines.extend(self.ending(view, ending));
            if !alone {
                lines.extend(unranked_note(view).map(|note| self.style.small(note)));
            }
            // On Discord the buttons say this.
            if !alone && !self.style.has_buttons() {
                foot = format!("Play again with {}.", self.style.command(Verb::Start));
                if !view.rows.is_empty() {
                    foot += &format!(" See how you did with {}.", self.style.command(Verb::Review));
                }
            }
        }
        Page {
            head: lines.join("\n"),
            board: self.board(view, !alone),
            foot,
            game: Some(view.id),
            controls: controls(view),
            ping: None,
        }
    }

    pub(super) fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        let placed = view.rows.last().map_or(0, |row| row.clue.feedback.placed());
        let banner = match (ending.outcome, view.rules.scoring, placed) {
            (Outcome::Stopped, ..) => None,
            (Outcome::Won, Scoring::Marks, _) => Some("That's right!"),
            (Outcome::Won, ..) => Some("Congratz! You did it!"),
            (Outcome::Lost, Scoring::Marks, 0) => Some("Way off"),
            (Outcome::Lost, Scoring::Marks, 1 | 2) => Some("You were getting there"),
            (Outcome::Lost, Scoring::Marks, _) => Some("You almost had it"),
            (Outcome::Lost, ..) => Some("Oh no, you lost! Try again!"),
        };
        let mut lines: Vec<_> = banner.map(|banner| self.style.banner(banner)).into_iter().collect();
        if ending.outcome != Outcome::Won {
            lines.push(format!("The code was {}.", self.code(view.rules, ending.secret)));
        }
        lines.extend(ending.contest.as_ref().map(|contest| self.contest(contest, ending.outcome, view.rows.len())));
        lines
    }

    fn contest(&self, contest: &Contest, outcome: Outcome, guesses: usize) -> String {
        let [setter, guesser] = [&contest.setter, &contest.guesser].map(|name| self.style.name(name.as_deref()));
        let guesses = count(guesses, "guess");
        match (outcome, contest.team) {
            (Outcome::Won, _) => format!("{guesser} beat {setter} in {guesses}."),
            (_, true) => format!("{setter} beat the channel: the code survived {guesses}."),
            (_, false) => format!("{setter} beat {guesser}: the code survived {guesses}."),
        }
    }

    pub(super) fn invitation(&self, challenge: Challenge) -> Page {
        let rival = challenge.friend.map_or("the channel".into(), |friend| self.style.mention(Some(friend)));
        let (rules, asker) = (challenge.rules, self.asker());
        let head = format!(
            "{asker}, set a code for {rival}: {}, with {} to crack it. The code stays private.",
            rules::secret_shape(rules),
            count(rules.attempts(), "attempt")
        );
        Page { controls: vec![set_the_code(challenge)], ..head.into() }
    }
}

pub(super) fn set_the_code(challenge: Challenge) -> Control {
    Control { label: "Set the code", button: Button::Open(Form::Secret(challenge)) }
}

pub(super) fn attempts_left(view: &View) -> String {
    format!("{} left", count(view.attempts_left(), "attempt"))
}

pub(super) fn unranked_note(view: &View) -> Option<&'static str> {
    match view.ranking {
        _ if view.rows.is_empty() && view.ending.is_some() => None,
        Ranking::Ranked => None,
        Ranking::SetCode => Some("Not ranked: a player set the code."),
        Ranking::EasierRules => Some("Not ranked: more attempts or a shorter code than usual."),
        Ranking::Hinted => Some("Not ranked: a hint was used."),
        Ranking::HintedInVain => Some("Not ranked, except that it counts as a loss: it began without a hint."),
        Ranking::HintedLate => Some("Not ranked, except that a hint this late counts as a loss."),
    }
}

fn controls(view: &View) -> Vec<Control> {
    let control = |label, button| Some(Control { label, button });
    let for_friend = view.origin == Origin::SetForFriend;
    let controls = match &view.ending {
        None => [
            control("Guess", Button::Open(Form::Guess(view.id, view.rules))),
            match (for_friend, view.rows.is_empty()) {
                (true, true) => control("Decline", Button::Decline(view.id)),
                (true, false) => None,
                (false, _) => control("Hint", Button::Hint(view.id)),
            },
            control("Give up", Button::GiveUp(view.id)),
        ],
        Some(ending) => [
            ending
                .contest
                .as_ref()
                .and_then(|contest| control("Rematch", Button::Open(Form::Secret(contest.rematch?)))),
            control("Play again", Button::Again(view.id)),
            control("Review", Button::Review(view.id)).filter(|_| !view.rows.is_empty()),
        ],
    };
    controls.into_iter().flatten().collect()
}
