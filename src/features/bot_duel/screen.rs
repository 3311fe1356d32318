//! Duels against the bot.

use crate::game::{Difficulty, Rules};
use crate::matches::BoardView;
use crate::matches::bot_duel::{BotBoard, DuelResult};
use crate::picture::{Heading, Panel, Picture};
use crate::standings::BotScore;
use crate::ui::{Accent, Block, Composer, Control, Emphasis, Screen, Text, panel, say};
use crate::vocabulary::{Button, Form};

pub fn offer(ui: &Composer, level: Difficulty, rules: Rules) -> Screen {
    let mut state = vec![
        Block::Banner(say!(ui, "bot-duel-title", mode = rules.mode().name())),
        Block::Line(say!(ui, "bot-duel-about")),
        Block::Line(say!(ui, "bot-duel-level", level = level.name())),
    ];
    state.extend(ui.rules_notes(rules));
    state.push(Block::Buttons(ui.form_buttons(Form::BotDuelCode(level, rules))));
    let others = Difficulty::EACH.into_iter().filter(|&other| other != level);
    let others = others.map(|other| Control::new(ui.bot_level(other), Button::BotDuel(other, rules)));
    Screen::card(Accent::Contest, Vec::new(), state).with_buttons(others.collect())
}

pub fn ending(ui: &Composer, view: &BoardView, score: Option<BotScore>) -> Screen {
    let Some(bot) = &view.bot else { return ui.own_ending(view) };
    let (verdict, accent) = match bot.result {
        Some(DuelResult::Won) => (say!(ui, "bot-duel-won"), Accent::Won),
        Some(DuelResult::Drawn) => (say!(ui, "duel-drawn"), Accent::Contest),
        Some(DuelResult::Lost) | None => (say!(ui, "bot-duel-lost"), Accent::Lost),
    };
    let mut news = vec![Block::Banner(verdict)];
    let secret = view.secret.filter(|_| !view.is_won());
    news.extend(secret.map(|code| Block::Line(ui.code_was(view.rules, code))));
    let mut state = Vec::new();
    if !view.rows.is_empty() {
        let boards = [ui.bot_board(view.rules, bot), ui.board(view)].concat();
        state = if ui.words { boards } else { vec![both_boards(ui, view, bot, boards)] };
    }
    state.extend(ui.practice(view.practice));
    state.extend(score.map(|score| Block::Line(ui.score_against_bot(bot.level, score))));
    let mut controls = vec![Control::new(say!(ui, "button-rematch"), Button::BotDuel(bot.level, view.rules))];
    let harder = Difficulty::EACH.into_iter().find(|&level| level > bot.level);
    if let Some(harder) = harder
        && bot.result == Some(DuelResult::Won)
    {
        let label = say!(ui, "button-next-level", level = ui.bot_level(harder));
        controls.insert(0, Control::new(label, Button::BotDuel(harder, view.rules)));
    }
    controls[0].emphasis = Emphasis::Main;
    controls.extend(ui.review_button(view));
    Screen::card(accent, news, state).with_buttons(controls)
}

fn both_boards(ui: &Composer, view: &BoardView, bot: &BotBoard, instead: Vec<Block>) -> Block {
    let named = |name: Text, is_winner, panel| {
        let heading = Heading { with_name: name.plain(), without_name: say!(ui, "picture-this-game").plain() };
        Panel { heading: Some(heading), is_winner, ..panel }
    };
    let own = named(ui.person(&view.starter), bot.result == Some(DuelResult::Won), panel(view));
    let bots =
        named(say!(ui, "picture-bot"), bot.result == Some(DuelResult::Lost), Panel::new(bot.clues.clone(), None));
    let description = say!(ui, "picture-bot-duel").plain();
    Block::Picture { picture: Picture::new(view.rules, vec![own, bots]), description, caption: None, instead }
}
