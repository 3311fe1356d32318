//! Codes, feedback and the board, readable with no colour at all or as plain sentences.

use super::composer::lines;
use super::names::telling_width_of;
use super::pegs::circles;
use super::{Block, Composer, Pegs, Row, Span, Text, signs};
use crate::game::{Clue, Code, Difficulty, Feedback, Mark, Palette, Rules, Scoring};
use crate::matches::bot_duel::BotBoard;
use crate::matches::{BoardView, Family, Person};
use crate::picture::Tile;
use crate::standings::BotScore;

/// About how many letters a phone has room for beside a row's counts. Each piece takes two.
const ROOM_IN_A_ROW: usize = 20;

impl Composer<'_> {
    /// The guesses so far with their legend, or nothing before the first.
    pub fn board(&self, view: &BoardView) -> Vec<Block> {
        let mut blocks = self.board_without_legend(view);
        if !blocks.is_empty() {
            blocks.extend(self.legend(view.rules));
        }
        blocks
    }

    /// Draws the guesses so far with no legend, for a card that also says the latest row in words.
    pub fn board_without_legend(&self, view: &BoardView) -> Vec<Block> {
        if view.rows.is_empty() { Vec::new() } else { vec![Block::Board(self.rows(view))] }
    }

    /// Whether several people may have guessed on the board.
    pub fn names_players(&self, view: &BoardView) -> bool {
        view.is_shared() && !self.is_bare() && !self.is_in_dm()
    }

    pub fn rows(&self, view: &BoardView) -> Vec<Row> {
        let rules = view.rules;
        let room_for_points = if view.is_open_table() { " +1".len() } else { 0 };
        let room_for_name = ROOM_IN_A_ROW - 2 * rules.length() - room_for_points;
        let name_width = telling_width_of(view.rows.iter().map(|row| &row.player), room_for_name);
        let mut rows = Vec::new();
        for (clue, row) in view.clues().into_iter().zip(&view.rows) {
            let points = if row.points > 0 { format!("+{}", row.points).into() } else { Text::default() };
            rows.push(if !self.names_players(view) {
                self.row(rules, clue, points)
            } else if self.words {
                Row::Sentence(Text::join([self.row_by_player_in_words(rules, clue, &row.player), points], " "))
            } else {
                self.row(rules, clue, Text::join([self.person_within(&row.player, name_width), points], " "))
            });
        }
        rows
    }

    fn row_by_player_in_words(&self, rules: Rules, clue: Clue, player: &Person) -> Text {
        let guess = self.code(rules, clue.guess);
        let feedback = self.feedback_sentence(rules, clue);
        say!(self, "row-by-player-in-words", name = self.person(player), guess = guess, feedback = feedback)
    }

    pub fn row(&self, rules: Rules, clue: Clue, label: Text) -> Row {
        if self.words {
            let guess = self.code(rules, clue.guess);
            let feedback = self.feedback_sentence(rules, clue);
            let sentence = say!(self, "row-in-words", guess = guess, feedback = feedback);
            return Row::Sentence(Text::join([sentence, label], " "));
        }
        let pegs = Pegs::new(rules, clue.guess, Some(clue.feedback));
        Row::Guess { letter: None, pegs, label }
    }

    /// Writes a code for use within a sentence.
    pub fn code(&self, rules: Rules, code: Code) -> Text {
        if self.words {
            return self.symbols(rules, code.symbols().iter().copied());
        }
        let circles = Some(circles(rules, code)).filter(|circles| !circles.is_empty());
        let as_text = Text::join(circles.map(Text::from).into_iter().chain([Span::Mono(code.to_string()).into()]), " ");
        Text::tiles(Tile::of_code(rules.palette(), &code, None), as_text)
    }

    /// Writes a code without its colours, for a line that has several codes.
    pub fn short_code(&self, rules: Rules, code: Code) -> Text {
        if self.words { self.code(rules, code) } else { Span::Mono(code.to_string()).into() }
    }

    /// Lists the symbols one by one, so that a screen reader does not read 1234 as a number.
    fn symbols(&self, rules: Rules, symbols: impl Iterator<Item = u8>) -> Text {
        let word = |symbol: u8| match rules.palette() {
            Palette::Digits => symbol.to_string().into(),
            Palette::Colours => self.colour(symbol),
        };
        Text::join(symbols.map(word), ", ")
    }

    /// The latest guess and its answer, on lines of their own. Only the channel's game calls a guess a round.
    pub fn last_guess(&self, view: &BoardView) -> Vec<Block> {
        let rules = view.rules;
        let clues = view.clues();
        let Some((&clue, row)) = clues.last().zip(view.rows.last()) else { return Vec::new() };
        let is_channel_game = view.family == Family::Channel;
        let name = (is_channel_game && !self.is_bare()).then(|| self.person(&row.player));
        let shows_marks = rules.scoring() == Scoring::Marks && !self.words;
        let guess = (!shows_marks).then(|| self.code(rules, clue.guess));
        let title = if is_channel_game {
            say!(self, "game-round", round = clues.len() - 1)
        } else {
            say!(self, "pad-guess", number = clues.len())
        };
        let mut blocks = lines([Text::dotted([title].into_iter().chain(name).chain(guess))]);
        if shows_marks {
            blocks.push(Block::Verbatim(vec![clue.guess.to_string(), signs(clue.feedback)]));
        }
        blocks.extend(match (rules.scoring(), clue.feedback) {
            (Scoring::Pieces, Feedback::Counts { placed, misplaced }) if is_channel_game => lines([
                say!(self, "feedback-placed", count = placed),
                say!(self, "feedback-misplaced", count = misplaced),
            ]),
            _ => lines([self.feedback_sentence(rules, clue)]),
        });
        blocks
    }

    /// Says the latest row's feedback in words, for a newcomer and for a teammate's screen reader.
    pub fn latest_in_words(&self, view: &BoardView) -> Option<Block> {
        if self.words || view.outcome.is_some() {
            return None;
        }
        let clue = *view.clues().last()?;
        let feedback = self.feedback_sentence(view.rules, clue);
        Some(Block::Line(say!(self, "latest-in-words", feedback = feedback)))
    }

    pub fn feedback_sentence(&self, rules: Rules, clue: Clue) -> Text {
        let marks = match (clue.feedback, rules.scoring()) {
            (Feedback::Counts { placed, misplaced }, Scoring::Bulls) => {
                return say!(self, "feedback-bulls", placed = placed, misplaced = misplaced);
            }
            (Feedback::Counts { placed, misplaced }, _) => {
                return say!(self, "feedback-pieces", placed = placed, misplaced = misplaced);
            }
            (Feedback::Marks(marks), _) => marks,
        };
        let sentence = |wanted| {
            let marked = clue.guess.symbols().iter().zip(marks).filter(|&(_, mark)| mark == Some(wanted));
            let symbols = self.symbols(rules, marked.map(|(&symbol, _)| symbol));
            match wanted {
                _ if symbols.0.is_empty() => symbols,
                Mark::Placed => say!(self, "marks-placed", symbols = symbols),
                Mark::Elsewhere => say!(self, "marks-elsewhere", symbols = symbols),
                Mark::Absent => say!(self, "marks-absent", symbols = symbols),
            }
        };
        Text::join(Mark::ALL.map(sentence), " ")
    }

    pub fn attempts_left(&self, view: &BoardView) -> Text {
        say!(self, "attempts-left", count = view.attempts_left)
    }

    pub fn score_against_bot(&self, level: Difficulty, BotScore { won, drawn, lost }: BotScore) -> Text {
        say!(self, "stats-bot", level = self.bot_level(level), won = won, drawn = drawn, lost = lost)
    }

    pub fn bot_level(&self, level: Difficulty) -> Text {
        say!(self, "bot-level", level = level.name())
    }

    /// Draws the bot's board of a duel. It goes above the player's own board, so that theirs is next to the keys.
    pub fn bot_board(&self, rules: Rules, bot: &BotBoard) -> Vec<Block> {
        let title =
            say!(self, "bot-duel-my-board", level = self.bot_level(bot.level), code = self.code(rules, bot.secret));
        let rows = (!bot.clues.is_empty()).then(|| Block::Board(self.given_rows(rules, &bot.clues)));
        [Block::Line(title)].into_iter().chain(rows).chain([Block::Line(say!(self, "bot-duel-your-board"))]).collect()
    }

    pub fn given_rows(&self, rules: Rules, clues: &[Clue]) -> Vec<Row> {
        clues.iter().map(|&clue| self.row(rules, clue, Text::default())).collect()
    }
}
