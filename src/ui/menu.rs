//! The menu from which every kind of game starts.

use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::game::{Difficulty, Mode};
use crate::vocabulary::{Button, Menu};

struct Offer {
    title: Text,
    about: Text,
    control: Control,
}

impl Composer<'_> {
    /// `has_others` is false in a DM with the bot.
    pub fn menu(&self, mode: Mode, has_others: bool) -> Screen {
        let daily = Offer {
            title: say!(self, "menu-daily"),
            about: say!(self, "menu-daily-about"),
            control: Control::main(say!(self, "button-daily"), Button::PlayDaily),
        };
        let solo = Offer {
            title: say!(self, "menu-solo"),
            about: say!(self, "menu-solo-about"),
            control: Control::main(say!(self, "button-solo"), Button::PlaySolo(mode.rules())),
        };
        let friends = Offer {
            title: say!(self, "menu-friends"),
            about: say!(self, "menu-friends-about"),
            control: Control::main(say!(self, "button-friends"), Button::FriendsMenu(mode)),
        };
        let here = Offer {
            title: say!(self, "menu-here"),
            about: say!(self, "menu-here-about"),
            control: Control::new(say!(self, "button-start"), Button::Start(mode)),
        };
        let puzzle = Offer {
            title: say!(self, "menu-puzzle"),
            about: say!(self, "menu-puzzle-about"),
            control: Control::new(say!(self, "button-puzzle"), Button::PuzzleMenu(mode)),
        };
        let mut state = vec![Block::Banner(say!(self, "menu-banner")), Block::Line(say!(self, "menu-about"))];
        state.extend(self.offers([daily, solo, if has_others { friends } else { here }, puzzle]));
        let last = if has_others {
            Control::new(say!(self, "button-standings"), Button::Standings)
        } else {
            Control::new(say!(self, "button-duel-me"), Button::BotDuel(Difficulty::USUAL_FOR_BOT, mode.rules()))
        };
        state.push(Block::Buttons(vec![self.lesson_button(), last]));
        state.push(Block::Menu {
            menu: Menu::Mode,
            label: say!(self, "menu-mode").plain(),
            choices: self.mode_choices(mode),
        });
        // The lesson is in the usual mode.
        state.extend(
            (mode.rules().scoring() != Mode::Classic.rules().scoring())
                .then(|| Block::Note(self.scoring(mode.rules()))),
        );
        Screen::card(Accent::Playing, Vec::new(), state)
    }

    pub fn friends_menu(&self, mode: Mode) -> Screen {
        let together = Offer {
            title: say!(self, "menu-together"),
            about: say!(self, "menu-together-about"),
            control: Control::main(say!(self, "button-start"), Button::Start(mode)),
        };
        let race = Offer {
            title: say!(self, "menu-race"),
            about: say!(self, "menu-race-about"),
            control: Control::new(say!(self, "button-race"), Button::Race(mode)),
        };
        let party = Offer {
            title: say!(self, "menu-party"),
            about: say!(self, "menu-party-about"),
            control: Control::new(say!(self, "button-party"), Button::Party(mode)),
        };
        let duel = Offer {
            title: say!(self, "menu-duel"),
            about: say!(self, "menu-duel-about"),
            control: Control::new(say!(self, "button-duel"), Button::Duel(mode)),
        };
        let challenge = Offer {
            title: say!(self, "menu-challenge"),
            about: say!(self, "menu-challenge-about"),
            control: Control::new(say!(self, "button-challenge"), Button::PickChallenged(mode)),
        };
        let mut state = vec![Block::Banner(Text::dotted([say!(self, "menu-friends"), mode.name().into()]))];
        state.extend(self.offers([together, party, race, duel, challenge]));
        Screen::card(Accent::Playing, Vec::new(), state)
    }

    pub fn puzzle_menu(&self, mode: Mode) -> Screen {
        let run = Offer {
            title: say!(self, "menu-run"),
            about: say!(self, "menu-run-about"),
            control: Control::main(say!(self, "button-run"), Button::Run),
        };
        let mut state = vec![Block::Banner(say!(self, "menu-puzzle"))];
        state.extend(self.offers([run]));
        state.extend([Block::Line(say!(self, "menu-one-puzzle", mode = mode.name())), self.new_puzzles(mode)]);
        Screen::card(Accent::Playing, Vec::new(), state)
    }

    /// In words they are sentences, with the buttons after them.
    fn offers<const N: usize>(&self, offers: [Offer; N]) -> Vec<Block> {
        if !self.words {
            return offers.map(|Offer { title, about, control }| Block::Offer { title, about, control }).into();
        }
        let sentence = |offer: &Offer| {
            Block::Line(say!(self, "offer-in-words", button = offer.control.label.clone(), about = offer.about.clone()))
        };
        let mut blocks: Vec<_> = offers.iter().map(sentence).collect();
        blocks.push(Block::Buttons(offers.map(|offer| offer.control).into()));
        blocks
    }
}
