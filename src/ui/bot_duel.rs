//! Duels against the bot.

use super::ending::panel;
use super::{Accent, Block, Composer, Control, Screen, Text};
use crate::game::{Difficulty, Rules};
use crate::matches::BoardView;
use crate::matches::bot_duel::{BotBoard, DuelResult};
use crate::picture::{Heading, Panel, Picture};
use crate::vocabulary::{Button, Form};

impl Composer<'_> {
    pub fn bot_duel_offer(&self, level: Difficulty, rules: Rules) -> Screen {
        let mut state = vec![
            Block::Banner(say!(self, "bot-duel-title", mode = rules.mode().name())),
            Block::Line(say!(self, "bot-duel-about")),
            Block::Line(say!(self, "bot-duel-level", level = level.name())),
        ];
        state.extend(self.rules_notes(rules));
        state.push(Block::Buttons(self.form_buttons(Form::BotDuelCode(level, rules))));
        let others = Difficulty::EACH.into_iter().filter(|&other| other != level);
        let others = others.map(|other| Control::new(self.bot_level(other), Button::BotDuel(other, rules)));
        Screen::card(Accent::Contest, Vec::new(), state).with_buttons(others.collect())
    }

    pub fn bot_level(&self, level: Difficulty) -> Text {
        say!(self, "bot-level", level = level.name())
    }

    /// It stands above the player's own, which is then next to the keys.
    pub fn bot_board(&self, rules: Rules, bot: &BotBoard) -> Vec<Block> {
        let title =
            say!(self, "bot-duel-my-board", level = self.bot_level(bot.level), code = self.code(rules, bot.secret));
        let rows = (!bot.clues.is_empty()).then(|| Block::Board(self.given_rows(rules, &bot.clues)));
        [Block::Line(title)].into_iter().chain(rows).chain([Block::Line(say!(self, "bot-duel-your-board"))]).collect()
    }

    pub fn bot_duel_result(&self, view: &BoardView) -> Screen {
        let Some(bot) = &view.bot else { return self.own_ending(view) };
        let (verdict, accent) = match bot.result {
            Some(DuelResult::Won) => (say!(self, "bot-duel-won"), Accent::Won),
            Some(DuelResult::Drawn) => (say!(self, "duel-drawn"), Accent::Contest),
            Some(DuelResult::Lost) | None => (say!(self, "bot-duel-lost"), Accent::Lost),
        };
        let mut news = vec![Block::Banner(verdict)];
        let secret = view.secret.filter(|_| !view.is_won());
        news.extend(secret.map(|code| Block::Line(say!(self, "ending-code", code = self.code(view.rules, code)))));
        let mut state = Vec::new();
        if !view.rows.is_empty() {
            let boards = [self.bot_board(view.rules, bot), self.board(view)].concat();
            state = if self.words { boards } else { vec![self.both_boards(view, bot, boards)] };
        }
        state.extend(self.practice(view.practice));
        let again = Control::main(say!(self, "button-rematch"), Button::BotDuel(bot.level, view.rules));
        Screen::card(accent, news, state).with_buttons([again].into_iter().chain(self.review_button(view)).collect())
    }

    fn both_boards(&self, view: &BoardView, bot: &BotBoard, instead: Vec<Block>) -> Block {
        let named = |name: Text, is_winner, panel| {
            let heading = Heading { with_name: name.plain(), without_name: say!(self, "picture-this-game").plain() };
            Panel { heading: Some(heading), is_winner, ..panel }
        };
        let own = named(self.person(&view.starter), bot.result == Some(DuelResult::Won), panel(view));
        let bots =
            named(say!(self, "picture-bot"), bot.result == Some(DuelResult::Lost), Panel::new(bot.clues.clone(), None));
        let description = say!(self, "picture-bot-duel").plain();
        Block::Picture { picture: Picture::new(view.rules, vec![own, bots]), description, caption: None, instead }
    }
}
