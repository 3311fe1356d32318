//! What every contest has: the card that follows it, and its ending.

use super::ending::panel;
use super::names::{LONGEST_NAME, telling_width_of};
use super::pegs::feedback_alone;
use super::{Accent, Block, Composer, Control, Row, Screen, Text};
use crate::game::Outcome;
use crate::matches::{BoardView, Cause, ContestView, FormatKind, Person};
use crate::picture::{Heading, Panel, Picture};
use crate::vocabulary::{Button, LiveCard, RatingChanges};

pub(super) const NAME_WIDTH: usize = 14;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// More boards than this would be too small to read on a phone.
const BOARDS_IN_PICTURE: usize = 6;

/// What a format puts on its card.
pub(super) struct ContestCard {
    pub about: Vec<Block>,
    pub entrants: Block,
    pub controls: Vec<Control>,
}

/// What a format puts in its ending.
pub(super) struct ContestResult {
    pub verdict: Text,
    /// One for each board.
    pub details: Vec<Option<Text>>,
    pub below_places: Option<Block>,
    pub below_picture: Option<Block>,
}

impl Composer<'_> {
    pub(super) fn contest(&self, view: &ContestView) -> Screen {
        let title = self.format_title(FormatKind::Contest(view.kind), view.rules.mode());
        if view.cause.is_some() {
            let state = vec![Block::Line(title.bold()), Block::Note(say!(self, "contest-over"))];
            return Screen::card(Accent::Quiet, Vec::new(), state);
        }
        let ContestCard { about, entrants, controls } = self.contest_card(view);
        let mut state = vec![Block::Banner(title)];
        state.extend(about);
        state.extend(self.rules_notes(view.rules));
        state.extend(self.practice(view.practice));
        state.push(entrants);
        let card = Screen::card(Accent::Contest, Vec::new(), state);
        Screen { about: Some(LiveCard::Match(view.id)), is_live: true, ..card }.with_buttons(controls)
    }

    pub(super) fn deadline(&self, view: &ContestView) -> Text {
        view.deadline.map(|deadline| self.time(deadline)).unwrap_or_default()
    }

    pub(super) fn progress_of_all(&self, view: &ContestView) -> Block {
        let width = name_width(view);
        Block::List(view.boards.iter().map(|(_, board)| self.progress(board, width)).collect())
    }

    pub(super) fn entrant(&self, sign: &str, name: Text, details: impl IntoIterator<Item = Text>) -> Row {
        Row::Sentence(Text::dotted([Text::join([sign.into(), name.bold()], " ")].into_iter().chain(details)))
    }

    fn owner(&self, board: &BoardView, width: usize) -> Text {
        self.person_within(board.owner.as_ref().unwrap_or(&Person::Forgotten), width)
    }

    fn progress(&self, board: &BoardView, name_width: usize) -> Row {
        let latest = board.rows.last().filter(|_| board.outcome.is_none());
        let feedback = latest.map(|row| feedback_alone(row.feedback)).filter(|_| !self.words);
        let sign = match board.outcome {
            None => "✏️",
            Some(Outcome::Won) => "✅",
            Some(_) => "❌",
        };
        self.entrant(
            sign,
            self.owner(board, name_width),
            [self.status(board.outcome, board.rows.len())].into_iter().chain(feedback),
        )
    }

    pub(super) fn status(&self, outcome: Option<Outcome>, guesses: usize) -> Text {
        match (outcome, guesses) {
            (None, 0) => say!(self, "entrant-ready"),
            (None, guesses) => say!(self, "entrant-guessing", guesses = guesses),
            (Some(Outcome::Won), guesses) => say!(self, "entrant-cracked", guesses = guesses),
            (Some(Outcome::Lost), _) => say!(self, "entrant-lost"),
            (Some(Outcome::Stopped), _) => say!(self, "entrant-forfeited"),
        }
    }

    pub(super) fn contest_ended(
        &self,
        view: &ContestView,
        score: Option<[usize; 2]>,
        rating_changes: &RatingChanges,
    ) -> Screen {
        let rematch = Control::main(say!(self, "button-rematch"), Button::Rematch(view.id));
        let code = view.secret.map(|code| say!(self, "ending-code", code = self.code(view.rules, code)));
        // A duel that its own players call off is told as declined or withdrawn.
        if matches!(view.cause, Some(Cause::CalledOff(_))) && (view.has_begun || view.stopped_by.is_none()) {
            let line = say!(
                self,
                "contest-called-off",
                title = self.format_title(FormatKind::Contest(view.kind), view.rules.mode()).bold()
            );
            return Screen::from(Text::join([line].into_iter().chain(code), " ")).with_buttons(vec![rematch]);
        }
        let played: Vec<_> = view.boards.iter().filter(|(_, board)| !board.rows.is_empty()).collect();
        if played.is_empty() {
            return Screen::from(self.never_played(view)).with_buttons(vec![rematch]);
        }
        let ContestResult { verdict, details, below_places, below_picture } = self.contest_result(view, score);
        let mut news = vec![Block::Banner(verdict)];
        news.extend(code.map(Block::Line));
        let width = name_width(view);
        let rows = view.boards.iter().zip(details).map(|((place, board), detail)| {
            let change = board.owner.as_ref().and_then(|owner| rating_change(owner, rating_changes));
            let sign = self.place_sign(*place, board.is_won());
            self.entrant(
                &sign,
                self.owner(board, width),
                [self.status(board.outcome, board.rows.len())].into_iter().chain(detail).chain(change),
            )
        });
        let mut state = vec![Block::List(rows.collect())];
        state.extend(self.rating_legend(rating_changes));
        state.extend(below_places);
        let panel = |(place, board): &&(usize, BoardView)| {
            let with_name = format!("#{place} {}", self.owner(board, LONGEST_NAME).plain());
            let heading = Some(Heading { with_name, without_name: format!("#{place}") });
            Panel { heading, is_winner: *place == 1 && board.is_won(), ..panel(board) }
        };
        let panels = played.iter().take(BOARDS_IN_PICTURE).map(panel);
        let description = say!(self, "picture-contest").plain();
        state.push(Block::Picture {
            picture: Picture::new(view.rules, panels.collect()),
            description,
            caption: None,
            instead: Vec::new(),
        });
        state.extend(below_picture);
        state.extend(self.practice(view.practice));
        let review = Control::new(say!(self, "button-review"), Button::Review(view.id));
        Screen::card(Accent::Contest, news, state).with_buttons(vec![rematch, review])
    }

    pub(super) fn place_sign(&self, place: usize, earns_medal: bool) -> String {
        let medal = MEDALS.get(place - 1).filter(|_| earns_medal && !self.words);
        medal.map_or_else(|| format!("#{place}"), |&medal| medal.into())
    }

    pub(super) fn rating_legend(&self, changes: &RatingChanges) -> Option<Block> {
        (!changes.is_empty()).then(|| Block::Note(say!(self, "rating-legend")))
    }
}

pub(super) fn name_width(view: &ContestView) -> usize {
    let owners = view.boards.iter().filter_map(|(_, board)| board.owner.as_ref());
    telling_width_of(owners.chain([&view.starter]).chain(&view.friend), NAME_WIDTH)
}

pub(super) fn rating_change(person: &Person, changes: &RatingChanges) -> Option<Text> {
    let &(_, change) = changes.iter().find(|&&(player, _)| Some(player) == person.id())?;
    Some(match change {
        0 => "(±0)".into(),
        ..0 => format!("(−{})", -change).into(),
        1.. => format!("(+{change})").into(),
    })
}
