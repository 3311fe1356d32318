//! How others played a daily, for those who know its code.

use super::screen;
use crate::engine::{Answer, Call, Confidential, Reply, Result, Step};
use crate::game::{Clue, Rules};
use crate::ids::{DayId, ServerId};
use crate::matches::Viewer;
use crate::picture::{Heading, Panel, Picture};
use crate::standings::Finisher;
use crate::store::{self, Reader};
use crate::ui::{Accent, Block, Composer, Control, LONGEST_NAME, Screen, Text, say};
use crate::vocabulary::{Button, RequestRefusal};

/// More boards on one page would be too small to read on a phone.
const ON_A_PAGE: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct FriendsBoard {
    pub finisher: Finisher,
    pub place: usize,
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

/// Shows a page of friends' boards. If no page is given, the first page opens in a new message.
pub fn open(call: &mut Call, day: DayId, page: Option<usize>) -> Result<Step> {
    let server = server_of_friends(call)?.ok_or(RequestRefusal::NeedsServer)?;
    let has_finished = call.store.daily(call.asker(), day)?.is_some_and(|played| !played.is_running());
    if !has_finished && !call.store.is_day_over(day, call.now())? {
        return Err(RequestRefusal::FinishDailyFirst.into());
    }
    let is_in_place = page.is_some() && call.context.is_from_private_message();
    let page = page.unwrap_or(0);
    Ok(Step::query(move |reader| {
        let finishers = reader.finishers(server, day)?;
        let boards = read(reader, &finishers, page)?;
        let showing = finishers.iter().filter(|finisher| finisher.shows_guesses).count();
        let card = Reply::new(move |ui| card(ui, day, &boards, page, showing));
        let card = Confidential::new(card, Reply::new(|ui| ui.refusal(&RequestRefusal::DailyInPublic)));
        Ok(if is_in_place { Answer::in_place(card) } else { Answer::private(card) })
    }))
}

/// The server of this place or, in a DM with the bot, the one where the asker last played with others.
pub fn server_of_friends(call: &Call) -> store::Result<Option<ServerId>> {
    match call.context.place.server() {
        Some(server) => Ok(Some(server)),
        None => call.store.last_played_with_others(call.asker()),
    }
}

/// Reads one page of the boards of players who show their guesses. `finishers` must be sorted best first.
pub fn read(reader: &Reader, finishers: &[Finisher], page: usize) -> store::Result<Vec<FriendsBoard>> {
    let mut boards = Vec::new();
    let showing = finishers.iter().filter(|finisher| finisher.shows_guesses);
    for finisher in showing.skip(page.saturating_mul(ON_A_PAGE)).take(ON_A_PAGE) {
        let Some(played) = reader.daily(finisher.id)? else { continue };
        let Some(board) = played.boards.first() else { continue };
        let is_level = |other: &Finisher| (other.guesses, other.skill) == (finisher.guesses, finisher.skill);
        boards.push(FriendsBoard {
            finisher: finisher.clone(),
            place: 1 + finishers.iter().take_while(|other| !is_level(other)).count(),
            rules: played.rules,
            clues: played.board_view(board, Viewer::FellowPlayer).clues(),
        });
    }
    Ok(boards)
}

fn card(ui: &Composer, day: DayId, boards: &[FriendsBoard], page: usize, showing: usize) -> Screen {
    let title = Text::dotted([say!(ui, "button-friends-boards"), say!(ui, "daily-banner", day = day.to_string())]);
    let mut state = vec![Block::Banner(title)];
    let mut written = Vec::new();
    for board in boards {
        written.push(Block::Line(screen::finisher(ui, &board.finisher)));
        written.push(Block::Board(ui.given_rows(board.rules, &board.clues)));
    }
    match picture(ui, boards).filter(|_| !ui.words) {
        Some(picture) => state.push(Block::picture(picture, say!(ui, "picture-friends-boards"), written)),
        None => state.extend(written),
    }
    if showing < 2 {
        state.push(Block::Line(say!(ui, "daily-no-other-boards")));
    }
    let to_page = |label, page| Control::new(label, Button::FriendsBoards(day, Some(page)));
    let mut controls = Vec::from_iter(page.checked_sub(1).map(|earlier| to_page(say!(ui, "button-back"), earlier)));
    if page + 1 < showing.div_ceil(ON_A_PAGE) {
        controls.push(to_page(say!(ui, "button-next"), page + 1));
    }
    Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(controls)
}

/// Gives the picture of these boards, or `None` if there are none.
pub fn picture(ui: &Composer, boards: &[FriendsBoard]) -> Option<Picture> {
    let panel = |board: &FriendsBoard| {
        let without_name = format!("#{}", board.place);
        let with_name = format!("{without_name} {}", ui.name(Some(&board.finisher.name), LONGEST_NAME).plain());
        let is_winner = board.place == 1 && board.finisher.guesses.is_some();
        Panel { heading: Some(Heading { with_name, without_name }), is_winner, ..Panel::new(board.clues.clone(), None) }
    };
    Some(Picture::new(boards.first()?.rules, boards.iter().map(panel).collect()))
}

pub fn button(ui: &Composer, day: DayId) -> Control {
    Control::new(say!(ui, "button-friends-boards"), Button::FriendsBoards(day, None))
}
