//! The morning recap of the daily.

use super::composer::lines;
use super::names::{LONGEST_NAME, telling_width};
use super::{Accent, Block, Composer, Row, Screen, Text};
use crate::engine::Recap;
use crate::picture::{Grid, Heading, Picture};
use crate::standings::Finisher;

const NAMES_IN_A_ROW: usize = 5;
const NAME_WIDTH: usize = 14;

impl Composer<'_> {
    pub fn recap(&self, recap: &Recap) -> Screen {
        let mut news = vec![Block::Banner(say!(self, "recap-banner", day = recap.day.to_string()))];
        news.push(Block::Line(say!(self, "ending-code", code = self.code(recap.rules, recap.code))));
        let groups = || recap.finishers.chunk_by(|a, b| a.guesses == b.guesses);
        let named = groups().flat_map(|group| group.iter().take(NAMES_IN_A_ROW));
        let width = telling_width(named.map(|finisher| finisher.name.as_str()), NAME_WIDTH);
        let mut state = vec![Block::List(groups().map(|group| self.finishers_row(group, width)).collect())];

        let grid = |(rows, finisher): (&Vec<_>, &Finisher)| {
            let place = 1 + recap.finishers.iter().take_while(|better| better.guesses != finisher.guesses).count();
            let with_name = self.name(Some(&finisher.name), LONGEST_NAME).plain();
            Grid { rows: rows.clone(), heading: Heading { with_name, without_name: format!("#{place}") } }
        };
        let picture = Picture::of_grids(recap.rules, recap.grids.iter().zip(&recap.finishers).map(grid).collect());
        state.push(Block::Picture {
            picture,
            description: say!(self, "picture-recap").plain(),
            caption: None,
            instead: Vec::new(),
        });

        state.push(Block::Line(say!(self, "review-bot", guesses = recap.bot_guesses)));
        state.push(Block::Line(say!(self, "recap-streak", days = recap.streak)));
        state.extend(lines(recap.champions.first().map(|first| {
            let names =
                recap.champions.iter().take(NAMES_IN_A_ROW).map(|rank| self.name(rank.name.as_deref(), LONGEST_NAME));
            say!(
                self,
                "recap-champion",
                players = recap.champions.len(),
                names = Text::join(names, ", "),
                wins = first.score.won
            )
        })));
        state.push(Block::Note(say!(self, "recap-today")));
        Screen::card(Accent::Contest, news, state).with_buttons(vec![self.play_daily_button()])
    }

    /// All of them took the same number of guesses.
    fn finishers_row(&self, group: &[Finisher], name_width: usize) -> Row {
        let names = group.iter().take(NAMES_IN_A_ROW).map(|finisher| self.name(Some(&finisher.name), name_width));
        let more = (group.len() > NAMES_IN_A_ROW).then(|| say!(self, "and-more", count = group.len() - NAMES_IN_A_ROW));
        let result = self.daily_result(group.first().and_then(|finisher| finisher.guesses)).bold();
        Row::Sentence(Text::dotted([result, Text::join(names.chain(more), ", ")]))
    }
}
