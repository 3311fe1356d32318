//! The start of the channel's game, the answer to a typed guess, and its end.

use crate::engine::BoardRemains;
use crate::game::{Code, Mode};
use crate::matches::{BoardView, Cause, Format, Origin, Person, Player, Role};
use crate::ui::{Accent, Block, Composer, Control, Screen, Span, Text, accent, lines, say};
use crate::vocabulary::{Button, CardRole, Challenge, Form, LiveCard, Menu, Verb};

pub fn started(ui: &Composer, view: &BoardView, replaced: Option<Code>) -> Screen {
    let replaced = replaced.map(|code| say!(ui, "game-replaced", code = Text::from(Span::Mono(code.to_string()))));
    let mut news: Vec<_> = replaced.map(Block::Note).into_iter().collect();
    news.push(Block::Banner(say!(ui, "game-banner")));
    news.extend(lines(ui.who_set_the_code(view).into_iter().chain([say!(ui, "game-question")])));
    news.extend(ui.rules_notes(view.rules));
    news.extend(ui.colour_key(view.rules).map(Block::Line));
    let round = say!(ui, "game-round", round = 0);
    let mut state = Vec::new();
    if ui.is_bare() {
        let how = say!(ui, "game-how-in-terminal", nudge = ui.command(Verb::Nudge), hint = ui.command(Verb::Hint));
        news.extend(lines([ui.scoring(view.rules), how, round]));
    } else {
        // A challenge gets no example, since the example could happen to be the code that somebody has just set.
        let example = if view.format == Format::Shared { view.rules.example().to_string() } else { "CODE".into() };
        let how = say!(ui, "game-how", command = ui.command_with(Verb::Guess, &example));
        news.push(Block::Line(Text::dotted([round, view.rules.mode().name().into()])));
        state.push(Block::Note(how));
    }
    ui.running_game(view, None, news, state)
}

pub fn guessed(ui: &Composer, view: &BoardView) -> Screen {
    if view.outcome.is_none() {
        let mut state = [lines([ui.attempts_left(view)]), ui.board_without_legend(view)].concat();
        state.extend(ui.first_repeat_note(view));
        return ui.running_game(view, None, ui.last_guess(view), state);
    }
    let mut ending = ended(ui, view, None, ui.board_without_legend(view));
    ending.news.splice(..0, ui.last_guess(view));
    Screen { role: CardRole::Last, ..ending }
}

/// The answer to a command that stops the game.
pub fn stopped(ui: &Composer, view: &BoardView, stopper: &Player) -> Screen {
    Screen { role: CardRole::Last, ..ended(ui, view, Some(stopper), ui.board(view)) }
}

pub fn closed_board(ui: &Composer, view: &BoardView, remains: &BoardRemains) -> Screen {
    let news = match *remains {
        BoardRemains::News(ref news) => news.clone(),
        BoardRemains::LastOf(0) => lines([say!(ui, "game-title", mode = view.rules.mode().name())]),
        BoardRemains::LastOf(guesses) => {
            let mut earlier = view.clone();
            earlier.rows.truncate(guesses);
            ui.last_guess(&earlier)
        }
    };
    Screen::card(Accent::Quiet, news, Vec::new())
}

pub fn closed_invitation(ui: &Composer, view: &BoardView) -> Screen {
    let line = say!(ui, "challenge-begun", setter = ui.person(&view.starter));
    Screen::card(Accent::Quiet, lines([line]), Vec::new())
}

/// Draws a player's pad once the game is over. It is brief, because the full ending is posted in the channel.
pub fn finished_pad(ui: &Composer, view: &BoardView) -> Screen {
    Screen::card(accent(view), ui.outcome(view), ui.board(view))
}

/// The end of the channel's game. `board` is empty if the live board above shows the guesses.
pub fn ended(ui: &Composer, view: &BoardView, stopper: Option<&Player>, board: Vec<Block>) -> Screen {
    let mut news: Vec<_> = stopper.map(|stopper| Block::Line(who_stopped(ui, view, stopper))).into_iter().collect();
    if let Some(Cause::Left(_)) = view.cause {
        news.push(Block::Line(say!(ui, "ending-left")));
    }
    news.extend(ui.outcome(view));
    news.extend(who_did_what(ui, view).filter(|_| !ui.is_bare()).map(Block::Line));
    let practice = ui.practice(view.practice).filter(|_| !view.rows.is_empty());
    let state = ui.final_board(view, board).into_iter().chain(practice).collect();

    let rematch = rematch(view).map(|challenge| Button::Pad(Form::ChallengeCode(challenge)));
    let mut controls: Vec<_> =
        rematch.map(|button| Control::new(say!(ui, "button-rematch"), button)).into_iter().collect();
    controls.push(Control::main(say!(ui, "button-again"), Button::Again(view.id)));
    controls.extend(ui.review_button(view));
    Screen { about: Some(LiveCard::Match(view.round_id())), ..Screen::card(accent(view), news, state) }
        .with_buttons(controls)
}

fn who_stopped(ui: &Composer, view: &BoardView, stopper: &Player) -> Text {
    if ui.is_bare() {
        say!(ui, "ending-stopped-in-terminal")
    } else if view.stopped_by == Some(Role::Friend) && view.rows.is_empty() {
        say!(ui, "ending-declined", name = ui.player(stopper))
    } else {
        say!(ui, "ending-stopped", name = ui.player(stopper))
    }
}

fn who_did_what(ui: &Composer, view: &BoardView) -> Option<Text> {
    let guesses = view.rows.len();
    let setter = ui.person(&view.starter);
    let is_set_code = view.format == Format::Challenge;
    if !view.is_won() {
        return last_rival(view).map(|_| say!(ui, "ending-held", setter = setter, guesses = guesses));
    }
    let mut crackers = view.guessers();
    crackers.retain(|&guesser| !is_set_code || *guesser != view.starter || *guesser == Person::Forgotten);
    let names = ui.people(&crackers);
    let players = crackers.len();
    Some(if !is_set_code {
        say!(ui, "ending-cracked", names = names, players = players, guesses = guesses)
    } else if crackers.is_empty() {
        say!(ui, "ending-own-code", setter = setter)
    } else {
        say!(ui, "ending-cracked-set-code", names = names, players = players, setter = setter, guesses = guesses)
    })
}

/// Gives the player who made the last guess at a set code. Gives `None` if the setter made that guess or stopped the
/// game.
fn last_rival(view: &BoardView) -> Option<&Person> {
    let was_played_out = view.format == Format::Challenge && view.stopped_by != Some(Role::Starter);
    let last_guesser = &view.rows.last()?.player;
    (was_played_out && *last_guesser != view.starter).then_some(last_guesser)
}

/// Gives the challenge that Rematch offers, in which the last guesser sets a code for this game's setter.
fn rematch(view: &BoardView) -> Option<Challenge> {
    let setter = last_rival(view)?.id()?;
    let friend = view.starter.id()?;
    Some(Challenge { setter, friend: Some(friend), rules: view.rules, origin: Origin::Rematch(view.id) })
}

pub fn pick_challenged(ui: &Composer, mode: Mode) -> Screen {
    let mut screen = Screen::from(say!(ui, "challenge-pick"));
    screen.state.push(ui.friend_menu(Menu::Challenged(mode)));
    screen.with_buttons(vec![Control::new(say!(ui, "button-everyone"), Button::ChallengeChannel(mode))])
}

pub fn invitation(ui: &Composer, challenge: Challenge, setter: &Player) -> Screen {
    let setter = ui.player(setter);
    let mut screen = Screen::from(match challenge.friend.map(Person::Invited) {
        Some(friend) => say!(ui, "challenge-for-friend", setter = setter, friend = ui.person(&friend)),
        None => say!(ui, "challenge-for-channel", setter = setter),
    });
    screen.news.extend(ui.rules_notes(challenge.rules));
    screen.with_buttons(ui.form_buttons(Form::ChallengeCode(challenge)))
}
