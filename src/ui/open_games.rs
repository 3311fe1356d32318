//! A list of open games, each with a way to play it and a way to end it.

use super::{Block, Composer, Control, NAME_IN_A_LIST, Row, Span, Text};
use crate::matches::RoundId;
use crate::vocabulary::{Button, Endings, OpenGame, OpenGames, Whereabouts};

impl Composer<'_> {
    pub fn open_games(&self, open: &OpenGames) -> Vec<Block> {
        let numbered: Vec<_> = (1..).zip(&open.games).collect();
        let mut blocks =
            vec![Block::List(numbered.iter().map(|&(number, game)| self.open_game(number, game)).collect())];
        if open.more > 0 {
            blocks.push(Block::Note(say!(self, "and-more", count = open.more)));
        }
        // Each row has the buttons of two games, since five buttons wrap on a narrow phone.
        for pair in numbered.chunks(2) {
            let controls: Vec<_> =
                pair.iter().flat_map(|&(number, game)| self.open_game_buttons(number, game)).collect();
            if !controls.is_empty() {
                blocks.push(Block::Buttons(controls));
            }
        }
        blocks
    }

    fn open_game(&self, number: usize, game: &OpenGame) -> Row {
        let rival = game.rival.as_ref().map(|rival| self.person_within(rival, NAME_IN_A_LIST));
        let place = match game.whereabouts {
            Whereabouts::Here => say!(self, "open-game-here"),
            Whereabouts::Channel(channel) => Span::Channel(channel).into(),
            Whereabouts::Elsewhere => say!(self, "open-game-elsewhere"),
        };
        let title = self.format_title(game.ways_to_end.format, game.mode);
        Row::Sentence(Text::dotted([Text::from(number.to_string()).bold(), title, rival.unwrap_or_default(), place]))
    }

    fn open_game_buttons(&self, number: usize, game: &OpenGame) -> Vec<Control> {
        let Endings { round: RoundId { of: id, .. }, may_give_up, may_call_off, .. } = game.ways_to_end;
        let mut controls = Vec::new();
        if game.may_play {
            controls.push(Control::main(say!(self, "button-play-number", number = number), Button::Resume(id)));
        }
        if may_give_up || may_call_off {
            controls.push(Control::new(say!(self, "button-end-number", number = number), Button::AskToEnd(id)));
        }
        controls
    }
}
