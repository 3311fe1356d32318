//! The buttons and menus that several features show.

use super::{Block, Choice, Composer, Control, Text};
use crate::game::{Difficulty, Mode, Rules, Scoring};
use crate::language::Language;
use crate::matches::{BoardView, RoundId};
use crate::vocabulary::{Advice, Button, Menu};

impl Composer<'_> {
    pub fn play_daily_button(&self) -> Control {
        Control::main(say!(self, "button-play"), Button::PlayDaily)
    }

    pub fn best_guess_button(&self, round: RoundId) -> Control {
        Control::new(say!(self, "button-best-guess"), Button::Hint(round))
    }

    /// Gives the Hint button. After a nudge that only said where to look, it leads straight to the step instead.
    pub fn hint_button(&self, view: &BoardView, advice: Option<&Advice>) -> Control {
        match advice {
            Some(Advice::Pointer(_)) => Control::new(say!(self, "button-show-step"), Button::Nudge(view.round_id())),
            _ => Control::new(say!(self, "button-hint"), Button::OfferHint(view.round_id())),
        }
    }

    pub fn give_up_button(&self, view: &BoardView) -> Control {
        Control::new(say!(self, "button-give-up"), Button::AskToGiveUp(view.round_id()))
    }

    pub fn review_button(&self, view: &BoardView) -> Option<Control> {
        (!view.rows.is_empty()).then(|| Control::new(say!(self, "button-review"), Button::Review(view.id)))
    }

    pub fn new_puzzles(&self, mode: Mode) -> Block {
        let next = |difficulty: Difficulty| {
            let label = say!(self, "button-next-puzzle", difficulty = difficulty.name());
            Control::new(label, Button::Puzzle(mode, difficulty))
        };
        Block::Buttons(Difficulty::EACH.map(next).into())
    }

    pub fn friend_menu(&self, menu: Menu) -> Block {
        Block::Menu { menu, label: say!(self, "pick-friend").plain(), choices: Vec::new() }
    }

    pub fn mode_choices(&self, chosen: Mode) -> Vec<Choice> {
        let about = |rules: Rules| match rules.scoring() {
            Scoring::Marks => Text::dotted([say!(self, "menu-mode-marks"), self.rules_summary(rules)]),
            Scoring::Pieces | Scoring::Bulls => self.rules_summary(rules),
        };
        let choice = |mode: Mode| Choice {
            value: mode.name(),
            label: say!(self, "menu-mode-choice", mode = mode.name()).plain(),
            about: Some(about(mode.rules()).plain()),
            is_chosen: mode == chosen,
        };
        Mode::ALL.map(choice).into()
    }

    /// Lists the languages for a menu. `None` stands for the choice to follow Discord's setting.
    pub fn language_choices(&self, chosen: Option<Language>) -> Vec<Choice> {
        let choice = |language: Option<Language>| Choice {
            value: language.map_or("auto", Language::tag),
            label: language.map_or_else(|| say!(self, "language-auto").plain(), Language::name),
            about: None,
            is_chosen: language == chosen,
        };
        [None].into_iter().chain(Language::all().map(Some)).map(choice).collect()
    }
}
