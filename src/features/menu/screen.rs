//! The menu from which every kind of game starts.

use crate::game::{Code, Difficulty, Mode, Palette};
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, say};
use crate::vocabulary::{Button, CluesBox, CoachButton, Menu, Options, PackedClues, TextBox};

struct Offer {
    title: Text,
    about: Text,
    control: Control,
}

pub fn menu(ui: &Composer, mode: Mode) -> Screen {
    let has_others = !ui.is_in_dm();
    let daily = Offer {
        title: say!(ui, "menu-daily"),
        about: say!(ui, "menu-daily-about"),
        control: Control::main(say!(ui, "button-daily"), Button::PlayDaily),
    };
    let solo = Offer {
        title: say!(ui, "menu-solo"),
        about: say!(ui, "menu-solo-about"),
        control: Control::main(say!(ui, "button-solo"), Button::PlaySolo(mode.rules())),
    };
    let friends = Offer {
        title: say!(ui, "menu-friends"),
        about: say!(ui, "menu-friends-about"),
        control: Control::main(say!(ui, "button-friends"), Button::FriendsMenu(mode)),
    };
    let here = Offer {
        title: say!(ui, "menu-here"),
        about: say!(ui, "menu-here-about"),
        control: Control::new(say!(ui, "button-start"), Button::Start(mode)),
    };
    let puzzle = Offer {
        title: say!(ui, "menu-puzzle"),
        about: say!(ui, "menu-puzzle-about"),
        control: Control::new(say!(ui, "button-puzzle"), Button::PuzzleMenu(mode)),
    };
    let mut state = vec![Block::Banner(say!(ui, "menu-banner")), Block::Line(say!(ui, "menu-about"))];
    state.extend(offers(ui, [daily, solo, if has_others { friends } else { here }, puzzle]));
    let last = if has_others {
        Control::new(say!(ui, "button-standings"), Button::Standings)
    } else {
        Control::new(say!(ui, "button-duel-me"), Button::BotDuel(Difficulty::USUAL_FOR_BOT, mode.rules()))
    };
    state.push(Block::Buttons(vec![
        Control::new(say!(ui, "button-learn"), Button::Coach(CoachButton::Course(false))),
        last,
        Control::new(say!(ui, "button-settings"), Button::Prefs),
    ]));
    state.push(Block::Menu { menu: Menu::Mode, label: say!(ui, "menu-mode").plain(), choices: ui.mode_choices(mode) });
    // The lessons teach the scoring of `classic`, so a mode that scores differently is explained here.
    if mode.rules().scoring() != Mode::Classic.rules().scoring() {
        state.push(Block::Note(ui.scoring(mode.rules())));
    }
    Screen::card(Accent::Playing, Vec::new(), state)
}

pub fn friends_menu(ui: &Composer, mode: Mode) -> Screen {
    let together = Offer {
        title: say!(ui, "menu-together"),
        about: say!(ui, "menu-together-about"),
        control: Control::new(say!(ui, "menu-together"), Button::Start(mode)),
    };
    let race = Offer {
        title: say!(ui, "menu-race"),
        about: say!(ui, "menu-race-about"),
        control: Control::new(say!(ui, "button-race"), Button::Race(mode)),
    };
    let party = Offer {
        title: say!(ui, "menu-party"),
        about: say!(ui, "menu-party-about"),
        control: Control::main(say!(ui, "button-party"), Button::Party(mode)),
    };
    let duel = Offer {
        title: say!(ui, "menu-duel"),
        about: say!(ui, "menu-duel-about"),
        control: Control::new(say!(ui, "button-duel"), Button::Duel(mode)),
    };
    let challenge = Offer {
        title: say!(ui, "menu-challenge"),
        about: say!(ui, "menu-challenge-about"),
        control: Control::new(say!(ui, "button-challenge"), Button::PickChallenged(mode)),
    };
    let mut state = vec![Block::Banner(Text::dotted([say!(ui, "menu-friends"), mode.name().into()]))];
    state.extend(offers(ui, [party, together, race, duel, challenge]));
    Screen::card(Accent::Playing, Vec::new(), state)
}

pub fn puzzle_menu(ui: &Composer, mode: Mode) -> Screen {
    let run = Offer {
        title: say!(ui, "menu-run"),
        about: say!(ui, "menu-run-about"),
        control: Control::main(say!(ui, "button-run"), Button::Run),
    };
    let mut state = vec![Block::Banner(say!(ui, "menu-puzzle"))];
    state.extend(offers(ui, [run]));
    state.extend([Block::Line(say!(ui, "menu-one-puzzle", mode = mode.name())), ui.new_puzzles(mode)]);
    state.extend(offers(ui, own_clues(ui, mode)));
    Screen::card(Accent::Playing, Vec::new(), state)
}

/// Gives the two ways into `clues`: a pasted riddle, and a game on a real board.
fn own_clues(ui: &Composer, mode: Mode) -> [Offer; 2] {
    let paste = Button::Box(TextBox::Clues(CluesBox::New(Options::default())));
    let riddle = Offer {
        title: say!(ui, "menu-own-riddle"),
        about: say!(ui, "menu-own-riddle-about"),
        control: Control::new(say!(ui, "button-paste-riddle"), paste),
    };
    // A real board has colours, whichever mode the menu is set to.
    let board_mode = if mode.rules().palette() == Palette::Colours { mode } else { Mode::Colors };
    let first_guess = Button::AnswerClue(Code::EMPTY, PackedClues::empty(board_mode.rules()));
    let real_board = Offer {
        title: say!(ui, "menu-real-board"),
        about: say!(ui, "menu-real-board-about"),
        control: Control::new(say!(ui, "button-real-board"), first_guess),
    };
    [riddle, real_board]
}

/// Draws each offer with its button beside it. For a screen reader the offers are sentences, with all the buttons after
/// them.
fn offers<const N: usize>(ui: &Composer, offers: [Offer; N]) -> Vec<Block> {
    if !ui.words {
        return offers.map(|Offer { title, about, control }| Block::Offer { title, about, control }).into();
    }
    let sentence = |offer: &Offer| {
        Block::Line(say!(ui, "offer-in-words", button = offer.control.label.clone(), about = offer.about.clone()))
    };
    let mut blocks: Vec<_> = offers.iter().map(sentence).collect();
    blocks.push(Block::Buttons(offers.map(|offer| offer.control).into()));
    blocks
}
