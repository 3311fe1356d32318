//! The ending of a contest.

use jiff::SignedDuration;

use super::composer::lines;
use super::contest::{duellists, entrant_row, name_width};
use super::ending::panel;
use super::{Accent, Block, Composer, Control, Row, Screen, Text};
use crate::engine::RatingChanges;
use crate::matches::{BoardView, Cause, ContestView, Entrant, Format, Person, Role};
use crate::picture::{Heading, Panel, Picture, PodiumPlace};
use crate::vocabulary::Button;

/// More boards than this would be too small to read on a phone.
const BOARDS_IN_PICTURE: usize = 6;

impl Composer<'_> {
    /// `score` is a duel's: the starter's wins and the friend's, over all their duels.
    pub fn contest_ended(&self, view: &ContestView, score: Option<[usize; 2]>, changes: &RatingChanges) -> Screen {
        let rematch = Control::main(say!(self, "button-rematch"), Button::Rematch(view.id.of));
        // A party's last code is on the card of its round.
        let code = view.secret.filter(|_| view.format != Format::Party).map(|code| self.code(view.rules, code));
        let players: Vec<_> = view.entrants.iter().filter(|entrant| entrant.guesses > 0).collect();
        if let Some(line) = self.without_result(view, code.clone(), &players) {
            return Screen::from(line).with_buttons(vec![rematch]);
        }
        let mut news = vec![Block::Banner(self.verdict(view, &players))];
        news.extend(lines(code.map(|code| say!(self, "ending-code", code = code))));

        let is_party = view.format == Format::Party;
        let listed = view.entrants.iter().filter(|entrant| entrant.guesses > 0 || !is_party);
        let width = name_width(view);
        let mut state = Vec::from_iter(self.podium(view, &players));
        state.push(Block::List(listed.map(|entrant| self.result_row(view, entrant, width, changes)).collect()));
        if !changes.is_empty() {
            state.push(Block::Note(say!(self, "rating-legend")));
        }
        state.extend(lines(score.map(|score| self.duel_score(view, score))));
        if is_party {
            state.extend(lines(view.best_game.as_ref().map(|best| self.best_game(best))));
        } else {
            state.push(self.boards_picture(view, &players));
        }
        if view.format == Format::Race && players.len() < 2 {
            state.push(Block::Note(say!(self, "race-alone")));
        }
        state.extend(self.practice(view.practice));
        let review = Control::new(say!(self, "button-review"), Button::Review(view.id.of));
        Screen::card(Accent::Contest, news, state).with_buttons(vec![rematch, review])
    }

    /// The one line for a contest that was called off or never played.
    fn without_result(&self, view: &ContestView, code: Option<Text>, players: &[&Entrant]) -> Option<Text> {
        // A duel that its own players call off is told as declined or withdrawn.
        let is_declined = view.format == Format::Duel && !view.has_begun && view.stopped_by.is_some();
        if matches!(view.cause, Some(Cause::CalledOff(_))) && !is_declined {
            let line = say!(self, "contest-called-off", title = self.title(view).bold());
            let code = code.map(|code| say!(self, "ending-code", code = code));
            return Some(Text::join([line, code.unwrap_or_default()], " "));
        }
        if !players.is_empty() {
            return None;
        }
        let [starter, friend] = duellists(view).map(|person| self.person(person));
        Some(match (view.format, view.stopped_by) {
            (Format::Duel, Some(Role::Friend)) => say!(self, "duel-declined", starter = starter, friend = friend),
            (Format::Duel, Some(_)) => say!(self, "duel-withdrawn", starter = starter, friend = friend),
            (Format::Duel, None) => say!(self, "duel-lapsed", starter = starter, friend = friend),
            (Format::Party, _) => say!(self, "party-never-played"),
            _ => say!(self, "race-nobody-joined", code = code.unwrap_or_default()),
        })
    }

    fn verdict(&self, view: &ContestView, players: &[&Entrant]) -> Text {
        let is_tied = players.len() >= 2 && has_scored(players[0]);
        match (view.format, view.winner.as_ref().map(|winner| self.person(winner))) {
            (Format::Duel, Some(name)) => say!(self, "duel-won", name = name),
            (Format::Duel, None) => say!(self, "duel-drawn"),
            (Format::Party, Some(name)) => say!(self, "party-won", name = name),
            (Format::Party, None) if is_tied => say!(self, "party-tied"),
            (Format::Party, None) => say!(self, "party-no-winner"),
            (_, Some(name)) => say!(self, "race-won", name = name),
            (_, None) if is_tied => say!(self, "race-tied"),
            (_, None) => say!(self, "race-no-winner"),
        }
    }

    fn result_row(&self, view: &ContestView, entrant: &Entrant, width: usize, changes: &RatingChanges) -> Row {
        let board = entrant.latest.as_ref().map(|latest| &latest.board);
        let mut details = Vec::new();
        if view.format == Format::Party {
            details.extend([self.points(entrant.points), say!(self, "entrant-guessing", guesses = entrant.guesses)]);
        } else if view.format == Format::Duel {
            details.push(self.status(view, entrant));
            details.extend(board.and_then(|board| board.secret).map(|code| self.code(view.rules, code)));
        } else {
            details.push(self.status(view, entrant));
            details.extend(board.filter(|board| board.is_won()).map(|board| self.race_time(board.time_taken)));
        }
        details.extend(rating_change(&entrant.person, changes));
        let sign = self.place_sign(entrant.place, has_scored(entrant));
        entrant_row(&sign, self.person_within(&entrant.person, width), details)
    }

    fn duel_score(&self, view: &ContestView, [starter_wins, friend_wins]: [usize; 2]) -> Text {
        let [starter, friend] = duellists(view).map(|person| self.person(person));
        say!(
            self,
            "duel-score",
            starter = starter,
            starter_wins = starter_wins,
            friend = friend,
            friend_wins = friend_wins
        )
    }

    fn best_game(&self, best: &BoardView) -> Text {
        let name = self.person(best.owner.as_ref().unwrap_or(&Person::Forgotten));
        let time = self.race_time(best.time_taken);
        say!(self, "party-best-game", name = name, round = best.round, guesses = best.rows.len(), time = time)
    }

    fn boards_picture(&self, view: &ContestView, players: &[&Entrant]) -> Block {
        let named_panel = |entrant: &&Entrant| {
            let board = &entrant.latest.as_ref()?.board;
            let without_name = format!("#{}", entrant.place);
            let with_name = format!("{without_name} {}", self.person(&entrant.person).plain());
            let heading = Some(Heading { with_name, without_name });
            Some(Panel { heading, is_winner: entrant.place == 1 && board.is_won(), ..panel(board) })
        };
        let panels = players.iter().take(BOARDS_IN_PICTURE).filter_map(named_panel).collect();
        Block::picture(Picture::new(view.rules, panels), say!(self, "picture-contest"), Vec::new())
    }

    /// `None` unless somebody has points.
    fn podium(&self, view: &ContestView, players: &[&Entrant]) -> Option<Block> {
        players.first().filter(|best| best.points > 0)?;
        let place = |entrant: &&Entrant| PodiumPlace {
            place: entrant.place,
            heading: Heading {
                with_name: self.person(&entrant.person).plain(),
                without_name: format!("#{}", entrant.place),
            },
            points: self.points(entrant.points).plain(),
        };
        let picture = Picture::of_podium(view.rules, players.iter().take(3).map(place).collect());
        Some(Block::picture(picture, say!(self, "picture-podium"), Vec::new()))
    }

    fn race_time(&self, time: SignedDuration) -> Text {
        let seconds = time.as_secs();
        say!(self, "race-time", minutes = (seconds / 60).to_string(), seconds = format!("{:02}", seconds % 60))
    }
}

/// Only a player who has cracked a code gets a medal.
fn has_scored(entrant: &Entrant) -> bool {
    entrant.points > 0 || entrant.latest.as_ref().is_some_and(|latest| latest.board.is_won())
}

fn rating_change(person: &Person, changes: &RatingChanges) -> Option<Text> {
    let &(_, change) = changes.iter().find(|&&(player, _)| Some(player) == person.id())?;
    Some(match change {
        0 => "(±0)".into(),
        ..0 => format!("(−{})", -change).into(),
        1.. => format!("(+{change})").into(),
    })
}
