//! What one player's own screen shows of a contest, from its lobby to its end.

use super::{card, rows};
use crate::engine::{Call, Confidential, LiveScreen, Reply, Result, pad};
use crate::ids::PlayerId;
use crate::matches::contest;
use crate::matches::{BoardView, Cause, ContestView, Entrant, Format, Match, Phase};
use crate::ui::{Accent, Block, Composer, Control, NAME_IN_A_LIST, Screen, Text, accent, lines, say};
use crate::vocabulary::{Button, Form, PadNote, PartyKey};

/// More boards than this would not fit a phone.
const MOST_WATCHED: usize = 4;

/// The watched boards share this many rows, and each shows its latest.
const WATCHED_ROWS: usize = 12;

/// Above a pad the watched boards share fewer rows, so that the keys stay in sight.
const WATCHED_ROWS_ON_A_PAD: usize = 3;

/// How a contest stands for a player who has nothing to enter just now.
struct PlayerInContest {
    player: PlayerId,
    contest: ContestView,
    watched: Vec<BoardView>,
}

pub fn screen(call: &Call, played: &Match, note: Option<PadNote>) -> Result<Confidential> {
    let player = call.asker();
    let id = played.id;
    if let Some(form) = code_to_set(played, player) {
        return Ok(pad::open(call, form, None, note));
    }
    let watched = played.boards_to_watch(player);
    if played.may_guess(player).is_ok() {
        let view = played.own_board(player)?;
        let rivals = move |ui: &Composer| above_pad(ui, &watched);
        return Ok(pad::open_with(call, Form::of_board(&view), Some(view), note, rivals));
    }
    let offer = Reply::new(move |ui| ui.pad_offer(id));
    if played.has_lobby() && played.is_running() && !played.has_player(player) {
        let join = Button::InParty(PartyKey::Join, id, played.round_id().round);
        return Ok(Confidential::new(Reply::new(move |ui| not_in_party(ui, join)), offer));
    }
    let player_in_contest = PlayerInContest { player, contest: played.contest_view()?, watched };
    Ok(match played.own_board(player) {
        Ok(view) if played.has_begun() => {
            pad::of_board(call, view, note, move |ui, own| player_in_contest.screen(ui, Some(own)))
        }
        _ => Confidential::new(Reply::new(move |ui| player_in_contest.screen(ui, None)), offer)
            .kept_up(Some(LiveScreen::of_match(id))),
    })
}

fn code_to_set(played: &Match, player: PlayerId) -> Option<Form> {
    if !played.is_running() {
        None
    } else if contest::may_set_round_code(played, player).is_ok() {
        Some(Form::RoundCode(played.id, played.round_id().round, played.rules))
    } else if contest::may_set_code(played, player).is_ok() {
        Some(Form::DuelCode(played.id, played.rules))
    } else {
        None
    }
}

fn not_in_party(ui: &Composer, join: Button) -> Screen {
    Screen::from(say!(ui, "party-left")).with_buttons(vec![Control::new(say!(ui, "button-join"), join)])
}

fn above_pad(ui: &Composer, watched: &[BoardView]) -> Vec<Block> {
    let mut blocks = watched_boards(ui, watched, WATCHED_ROWS_ON_A_PAD);
    if !blocks.is_empty() {
        blocks.push(Block::Line(say!(ui, "bot-duel-your-board")));
    }
    blocks
}

/// Draws the boards that a player may watch. Players who are still guessing come first, and a board with no guess yet
/// is left out.
fn watched_boards(ui: &Composer, watched: &[BoardView], rows_in_all: usize) -> Vec<Block> {
    let mut shown: Vec<_> = watched.iter().filter(|board| !board.rows.is_empty()).collect();
    shown.sort_by_key(|board| board.outcome.is_some());
    shown.truncate(MOST_WATCHED.min(rows_in_all));
    let mut blocks = Vec::new();
    for board in &shown {
        let name = board.owner.as_ref().map(|owner| ui.person_within(owner, NAME_IN_A_LIST)).unwrap_or_default();
        let mut rows = ui.rows(board);
        rows.drain(..rows.len().saturating_sub(rows_in_all / shown.len()));
        blocks.extend([Block::Line(say!(ui, "watching-player", name = name)), Block::Board(rows)]);
    }
    blocks
}

impl PlayerInContest {
    /// Draws the player's screen. `own` is their finished board of the latest round, if they had one.
    fn screen(&self, ui: &Composer, own: Option<&BoardView>) -> Screen {
        let view = &self.contest;
        let mut news = Vec::new();
        if own.is_none() {
            news.extend(lines([card::heading(ui, view).bold()]));
        }
        let state = if view.cause.is_some() {
            self.after_the_end(ui, own)
        } else if view.phase == Phase::Lobby {
            self.in_the_lobby(ui)
        } else if !view.has_begun {
            lines([say!(ui, "duel-code-set")])
        } else if view.is_round_over {
            self.in_the_break(ui, own)
        } else {
            self.while_others_play(ui, own)
        };
        Screen::card(own.map_or(Accent::Quiet, accent), news, state).with_buttons(self.buttons(ui))
    }

    fn entrant(&self) -> Option<&Entrant> {
        self.contest.entrants.iter().find(|entrant| entrant.person.id() == Some(self.player))
    }

    fn in_the_lobby(&self, ui: &Composer) -> Vec<Block> {
        let mut blocks = lines([say!(ui, "own-lobby")]);
        blocks.extend(card::who_is_in(ui, &self.contest));
        blocks.extend(card::what_comes_next(ui, &self.contest));
        blocks
    }

    fn while_others_play(&self, ui: &Composer, own: Option<&BoardView>) -> Vec<Block> {
        let view = &self.contest;
        let mut blocks = lines([match own {
            Some(own) if own.is_won() => Text::join([praise(ui, own), say!(ui, "pad-results-later")], " "),
            Some(_) => say!(ui, "pad-out-waiting"),
            None => view.kind.as_ref().map(|kind| ui.how_round_goes(kind)).unwrap_or_default(),
        }]);
        let watched = watched_boards(ui, &self.watched, WATCHED_ROWS);
        if watched.is_empty() {
            blocks.extend(own.into_iter().flat_map(|own| own_board(ui, own)));
        }
        if watched.is_empty() && !self.watched.is_empty() {
            blocks.push(Block::Line(say!(ui, "watching-nothing-yet")));
        }
        if !watched.is_empty() {
            blocks.extend(watched);
            blocks.push(Block::Line(say!(ui, "watching-everyone")));
        }
        blocks.push(rows::progress(ui, view));
        blocks.extend(card::what_comes_next(ui, view));
        blocks
    }

    fn in_the_break(&self, ui: &Composer, own: Option<&BoardView>) -> Vec<Block> {
        let mut blocks = lines([self.how_the_round_ended(ui, own, say!(ui, "own-round-over"))]);
        blocks.extend(own.into_iter().flat_map(|own| own_board(ui, own)));
        if let Some(entrant) = self.entrant() {
            let gained = ui.points(entrant.gained);
            let total = ui.points(entrant.points);
            blocks.push(Block::Line(say!(ui, "own-points", gained = gained, place = entrant.place, total = total)));
        }
        blocks.extend(card::what_comes_next(ui, &self.contest));
        blocks
    }

    fn after_the_end(&self, ui: &Composer, own: Option<&BoardView>) -> Vec<Block> {
        if matches!(self.contest.cause, Some(Cause::CalledOff(_))) {
            return lines([say!(ui, "own-called-off")]);
        }
        let mut blocks = Vec::from_iter(self.final_place(ui).map(Block::Banner));
        if own.is_some() {
            blocks.push(Block::Line(self.how_the_round_ended(ui, own, say!(ui, "game-over"))));
        }
        blocks.extend(own.into_iter().flat_map(|own| own_board(ui, own)));
        blocks.push(Block::Line(say!(ui, "pad-contest-over")));
        blocks
    }

    /// Gives the player's final place, or `None` if they took no part or nobody won.
    fn final_place(&self, ui: &Composer) -> Option<Text> {
        let view = &self.contest;
        let entrant = self.entrant().filter(|entrant| entrant.has_taken_part)?;
        let players = view.entrants.iter().filter(|entrant| entrant.has_taken_part).count();
        let place = match view.winners.len() {
            0 => return None,
            1 if view.winners.contains(&entrant.person) => say!(ui, "own-won"),
            _ if view.winners.contains(&entrant.person) => say!(ui, "own-tied"),
            _ => say!(ui, "own-place", place = entrant.place, players = players.max(entrant.place)),
        };
        let points = (view.format == Format::Party).then(|| ui.points(entrant.points));
        Some(Text::dotted([place].into_iter().chain(points)))
    }

    /// Says how the round went for the player. `over` is the line to use if they neither cracked the code nor ran out
    /// of time.
    fn how_the_round_ended(&self, ui: &Composer, own: Option<&BoardView>, over: Text) -> Text {
        if let Some(own) = own.filter(|own| own.is_won()) {
            return praise(ui, own);
        }
        let latest = self.entrant().and_then(|entrant| entrant.latest.as_ref());
        let is_time_up = self.contest.is_time_up || latest.is_some_and(|latest| latest.is_out_of_time);
        let secret = own.and_then(|own| own.secret).or(self.contest.secret);
        let code = secret.map(|code| ui.code_was(self.contest.rules, code)).unwrap_or_default();
        Text::join([if is_time_up { say!(ui, "own-time-up") } else { over }, code], " ")
    }

    /// Gives the screen's buttons. The screen moves on by itself, so most of them are for the host.
    fn buttons(&self, ui: &Composer) -> Vec<Control> {
        let view = &self.contest;
        let key = |key| Button::InParty(key, view.id.of, view.id.round);
        let is_host = view.host.id() == Some(self.player);
        let mut controls = Vec::new();
        match (view.format, view.phase) {
            _ if view.cause.is_some() => {}
            // A duel can wait for longer than Discord lets the bot edit this screen, so it needs a button.
            (Format::Duel, _) if !view.has_begun => {
                controls.push(Control::new(say!(ui, "button-play"), Button::Join(view.id.of)))
            }
            (Format::Party, Phase::Lobby) if is_host => {
                controls.push(Control::main(say!(ui, "button-start"), key(PartyKey::Next)))
            }
            (Format::Party, Phase::Break) if is_host => {
                controls.push(Control::new(say!(ui, "button-next-round"), key(PartyKey::Next)))
            }
            (Format::Party, Phase::Round) if is_host && view.is_closing => {
                controls.push(Control::new(say!(ui, "button-end-round"), key(PartyKey::EndRound)))
            }
            _ => {}
        }
        controls.extend(card::explain_reveal(ui, view));
        controls
    }
}

fn praise(ui: &Composer, won: &BoardView) -> Text {
    if won.is_whole_game() { say!(ui, "pad-cracked", guesses = won.rows.len()) } else { say!(ui, "puzzle-solved") }
}

/// A wrong answer to a puzzle is shown beside the clue that it does not fit.
fn own_board(ui: &Composer, own: &BoardView) -> Vec<Block> {
    let wrong_answer = own.clues().pop().filter(|_| !own.given.is_empty() && !own.is_won());
    wrong_answer.map_or_else(|| ui.board(own), |answer| ui.misfit(own.rules, &own.given, answer.guess))
}
