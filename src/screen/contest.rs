//! Races and duels: the card that follows one, and its ending.

use super::board::pegs;
use super::ending::panel;
use super::{Accent, Block, Composer, Control, Row, Screen, Span, Text};
use crate::game::{Mode, Outcome};
use crate::matches::{BoardView, FormatKind, MatchView, Person, Role};
use crate::picture::{Panel, Picture};
use crate::vocabulary::{Button, Form, Menu};

const NAME_WIDTH: usize = 14;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// More boards than this would be too small to read on a phone.
const BOARDS_IN_PICTURE: usize = 6;

impl Composer<'_> {
    pub(super) fn pick_duel_rival(&self, mode: Mode) -> Screen {
        Screen { state: vec![self.friend_menu(Menu::DuelRival(mode))], ..say!(self, "duel-pick").into() }
    }

    pub(super) fn duel_code_is_set(&self, view: &MatchView) -> Screen {
        let line = if view.has_begun { say!(self, "duel-codes-set") } else { say!(self, "duel-code-set") };
        Screen::from(line).with_buttons(vec![Control::main(say!(self, "button-play"), Button::Join(view.id))])
    }

    pub(super) fn contest(&self, view: &MatchView) -> Screen {
        let (mode, is_duel) = (view.rules.mode().name(), view.format == FormatKind::Duel);
        let title = if is_duel { say!(self, "duel-title", mode = mode) } else { say!(self, "race-title", mode = mode) };
        let Some(time) = view.deadline.filter(|_| view.cause.is_none()).map(|deadline| self.time(deadline)) else {
            let state = vec![Block::Line(title.bold()), Block::Note(say!(self, "contest-over"))];
            return Screen::card(Accent::Quiet, Vec::new(), state);
        };
        let mut state = vec![Block::Banner(title)];
        let (about, rows, controls) = if !view.has_begun {
            let [starter, friend] = duellists(view).map(|person| self.person(person));
            state.push(Block::Line(say!(self, "duel-invitation", starter = starter, friend = friend)));
            let mut controls = self.form_buttons(Form::DuelCode(view.id, view.rules));
            controls.push(Control::new(say!(self, "button-decline"), Button::Decline(view.id)));
            (say!(self, "duel-about-codes", time = time), self.codes_set(view), controls)
        } else {
            let (about, label) = match is_duel {
                true => (say!(self, "duel-about", time = time), say!(self, "button-play")),
                false => (say!(self, "race-about", time = time), say!(self, "button-join")),
            };
            let rows = view.boards.iter().map(|(_, board)| self.progress(board)).collect();
            (about, rows, vec![Control::main(label, Button::Join(view.id))])
        };
        state.push(Block::Note(about));
        state.extend(self.rules_notes(view.rules).into_iter().chain(self.practice(view.practice)));
        state.push(if rows.is_empty() { Block::Line(say!(self, "race-empty")) } else { Block::List(rows) });
        let card = Screen::card(Accent::Contest, Vec::new(), state);
        Screen { about: Some(view.id), is_live: true, ..card }.with_buttons(controls)
    }

    fn codes_set(&self, view: &MatchView) -> Vec<Row> {
        let row = |setter: &Person| match view.boards.iter().any(|(_, board)| board.owner.as_ref() != Some(setter)) {
            true => self.entrant("✅", Some(setter), [say!(self, "duel-code-ready")]),
            false => self.entrant("⏳", Some(setter), [say!(self, "duel-code-missing")]),
        };
        duellists(view).map(row).into()
    }

    fn entrant(&self, sign: &str, person: Option<&Person>, details: impl IntoIterator<Item = Text>) -> Row {
        let name = self.person_within(person.unwrap_or(&Person::Forgotten), NAME_WIDTH).bold();
        Row::Sentence(Text::dotted([Text::join([sign.into(), name], " ")].into_iter().chain(details)))
    }

    fn progress(&self, board: &BoardView) -> Row {
        let latest = board.rows.last().filter(|_| board.outcome.is_none() && !self.words);
        let feedback = latest.map(|row| Span::Mono(pegs(board.rules, row.feedback)).into());
        let sign = match board.outcome {
            None => "✏️",
            Some(Outcome::Won) => "✅",
            Some(_) => "❌",
        };
        self.entrant(sign, board.owner.as_ref(), [self.status(board)].into_iter().chain(feedback))
    }

    fn status(&self, board: &BoardView) -> Text {
        match (board.outcome, board.rows.len()) {
            (None, 0) => say!(self, "entrant-ready"),
            (None, guesses) => say!(self, "entrant-guessing", guesses = guesses),
            (Some(Outcome::Won), guesses) => say!(self, "entrant-cracked", guesses = guesses),
            (Some(Outcome::Lost), _) => say!(self, "entrant-lost"),
            (Some(Outcome::Stopped), _) => say!(self, "entrant-forfeited"),
        }
    }

    pub(super) fn contest_ended(&self, view: &MatchView, score: Option<[usize; 2]>) -> Screen {
        let rematch = Control::main(say!(self, "button-rematch"), Button::Rematch(view.id));
        let played: Vec<_> = view.boards.iter().filter(|(_, board)| !board.rows.is_empty()).collect();
        if played.is_empty() {
            return Screen::from(self.never_played(view)).with_buttons(vec![rematch]);
        }
        let mut news = vec![Block::Banner(self.verdict_of_contest(view))];
        news.extend(view.secret.map(|code| Block::Line(say!(self, "ending-code", code = self.code(view.rules, code)))));
        let mut state =
            vec![Block::List(view.boards.iter().map(|(place, board)| self.result(*place, board)).collect())];
        if let Some([starter_wins, friend_wins]) = score {
            let [starter, friend] = duellists(view).map(|person| self.person(person));
            let score = say!(
                self,
                "duel-score",
                starter = starter,
                starter_wins = starter_wins,
                friend = friend,
                friend_wins = friend_wins
            );
            state.push(Block::Line(score));
        }
        let panels =
            played.iter().take(BOARDS_IN_PICTURE).map(|(place, board)| Panel { place: Some(*place), ..panel(board) });
        let description = say!(self, "picture-contest").plain();
        state.push(Block::Picture { picture: Picture::new(view.rules, panels.collect()), description, caption: None });
        state.extend(
            (view.format != FormatKind::Duel && played.len() < 2).then(|| Block::Note(say!(self, "race-alone"))),
        );
        state.extend(self.practice(view.practice));
        let review = Control::new(say!(self, "button-review"), Button::Review(view.id));
        Screen::card(Accent::Contest, news, state).with_buttons(vec![rematch, review])
    }

    fn never_played(&self, view: &MatchView) -> Text {
        let [starter, friend] = duellists(view).map(|person| self.person(person));
        match (view.secret, view.stopped_by) {
            (Some(code), _) => say!(self, "race-nobody-joined", code = self.code(view.rules, code)),
            (None, Some(Role::Friend)) => say!(self, "duel-declined", starter = starter, friend = friend),
            (None, Some(_)) => say!(self, "duel-withdrawn", starter = starter, friend = friend),
            (None, None) => say!(self, "duel-lapsed", starter = starter, friend = friend),
        }
    }

    fn verdict_of_contest(&self, view: &MatchView) -> Text {
        let leaders = view.boards.iter().filter(|(place, board)| *place == 1 && board.is_won()).count();
        match (view.format, &view.winner) {
            (FormatKind::Duel, Some(winner)) => say!(self, "duel-won", name = self.person(winner)),
            (FormatKind::Duel, None) => say!(self, "duel-drawn"),
            (_, Some(winner)) => say!(self, "race-won", name = self.person(winner)),
            (_, None) if leaders >= 2 => say!(self, "race-tied"),
            (_, None) => say!(self, "race-no-winner"),
        }
    }

    fn result(&self, place: usize, board: &BoardView) -> Row {
        let medal = MEDALS.get(place - 1).filter(|_| board.is_won() && !self.words);
        let detail = match (board.format, board.time_taken.as_secs()) {
            (FormatKind::Duel, _) => board.secret.map(|code| self.code(board.rules, code)),
            (_, time) => board.is_won().then(|| {
                say!(self, "race-time", minutes = (time / 60).to_string(), seconds = format!("{:02}", time % 60))
            }),
        };
        let sign = medal.map_or_else(|| format!("#{place}"), |&medal| medal.into());
        self.entrant(&sign, board.owner.as_ref(), [self.status(board)].into_iter().chain(detail))
    }
}

fn duellists(view: &MatchView) -> [&Person; 2] {
    [&view.starter, view.friend.as_ref().unwrap_or(&Person::Forgotten)]
}
