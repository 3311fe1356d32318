//! A player's private pad.

use super::board::round_number;
use super::ending::accent;
use super::{Accent, Block, Composer, Control, Emphasis, Pegs, Row, Screen, Text};
use crate::game::Rules;
use crate::ids::MatchId;
use crate::matches::{BoardView, Family, Format};
use crate::vocabulary::{Button, Key, Keypad, NoteKey, Pad, PadNote, PartyKey, TextBox};

/// Five keys wrap on a narrow phone.
const KEYS_IN_A_ROW: usize = 4;

impl Composer<'_> {
    pub fn pad(&self, pad: &Pad) -> Screen {
        let title = match &pad.view {
            Some(view) => self.pad_title(view),
            None => say!(self, "pad-secret"),
        };
        let mut blocks = vec![Block::Line(title)];
        if let (Some(PadNote::Guessed), Some(view)) = (&pad.note, &pad.view)
            && view.given.is_empty()
        {
            blocks.extend(self.last_round(view));
        }
        match (&pad.keypad, &pad.view) {
            (Some(keypad), _) => self.open_pad(pad, keypad, blocks),
            (None, Some(view @ BoardView { format: Format::Puzzle | Format::Run, .. })) => {
                self.puzzle_result(view, blocks)
            }
            (None, Some(view @ BoardView { bot: Some(bot), .. })) => self.bot_duel_result(view, bot, blocks),
            (None, Some(view)) => self.finished_pad(view, pad.streak, blocks),
            (None, None) => Screen::card(Accent::Quiet, blocks, Vec::new()),
        }
    }

    pub fn pad_offer(&self, id: MatchId) -> Screen {
        let play = Control::main(say!(self, "button-play"), Button::Resume(id));
        self.addressed(say!(self, "pad-offer")).with_buttons(vec![play])
    }

    fn open_pad(&self, pad: &Pad, keypad: &Keypad, mut news: Vec<Block>) -> Screen {
        let (rules, view) = (pad.form.rules(), pad.view.as_ref());
        news.extend(view.and_then(|view| view.run).map(|score| Block::Line(self.run_question(score))));
        news.push(Block::Note(self.secret_shape(rules)));
        news.extend((rules.is_hard() && view.is_some()).then(|| Block::Note(say!(self, "rules-hard"))));
        let clues = view.into_iter().flat_map(|view| [self.given_rows(rules, &view.given), self.rows(view)]);
        let mut rows: Vec<_> = clues.flatten().collect();
        let has_clues = !rows.is_empty();
        let round = view.filter(|view| view.given.is_empty()).map(|view| view.rows.len());
        rows.push(self.draft_row(rules, keypad, round));
        let bot = view.and_then(|view| view.bot.as_ref());
        let mut state = bot.map(|bot| self.bot_board(rules, bot)).unwrap_or_default();
        state.push(Block::Board(rows));
        if let Some(view) = view {
            state.extend(self.latest_in_words(view).filter(|_| pad.note != Some(PadNote::Guessed)));
            state.push(Block::Note(self.attempts_left(view)));
            state.extend(self.legend(rules).filter(|_| has_clues));
            state.extend(self.practice(view.practice));
        }
        state.extend(self.symbol_notes(rules, keypad.symbol_notes));
        state.extend(match &pad.note {
            Some(PadNote::Advice(advice)) => view.map(|view| self.advice(view, advice)).unwrap_or_default(),
            Some(PadNote::Refused(refusal)) => vec![Block::Line(self.reason(refusal))],
            Some(PadNote::CheckDraft) => vec![Block::Line(say!(self, "pad-check"))],
            Some(PadNote::UnseenRow) => vec![Block::Line(say!(self, "pad-unseen-row"))],
            Some(PadNote::TakingNotes) => vec![Block::Line(say!(self, "notes-how"))],
            Some(PadNote::Guessed) | None => Vec::new(),
        });
        let ((symbols, actions), extras) = match (&pad.note, view) {
            (Some(PadNote::TakingNotes), _) => (self.note_keys(pad.form, keypad.symbol_notes), Vec::new()),
            (_, Some(view)) => (self.keys(pad, keypad), self.extras(pad, view, keypad)),
            (_, None) => (self.keys(pad, keypad), Vec::new()),
        };
        let in_a_row = symbols.len().div_ceil(symbols.len().div_ceil(KEYS_IN_A_ROW));
        state.extend(symbols.chunks(in_a_row).map(Vec::from).chain([actions]).map(Block::Buttons));
        Screen::card(Accent::Playing, news, state).with_buttons(extras)
    }

    fn extras(&self, pad: &Pad, view: &BoardView, keypad: &Keypad) -> Vec<Control> {
        let advice = if let Some(PadNote::Advice(advice)) = &pad.note { Some(advice) } else { None };
        let mut extras =
            Vec::from_iter(keypad.offers_lesson.then(|| Control { emphasis: Emphasis::Main, ..self.lesson_button() }));
        extras.push(Control::new(say!(self, "button-notes"), Button::Notes(NoteKey::Open, pad.form)));
        extras.extend((view.format == Format::Solo).then(|| self.hint_button(view, advice)));
        extras.extend(
            (matches!(view.format, Format::Solo | Format::BotDuel | Format::Run) || view.family == Family::Contest)
                .then(|| self.give_up_button(view)),
        );
        extras
    }

    /// A secret and a puzzle's answer belong to no round.
    fn draft_row(&self, rules: Rules, keypad: &Keypad, round: Option<usize>) -> Row {
        if self.words {
            return Row::Sentence(match keypad.draft.symbols() {
                [] => say!(self, "pad-no-draft-in-words"),
                _ => say!(self, "pad-draft-in-words", code = self.code(rules, keypad.draft)),
            });
        }
        let round = round.map_or("?".into(), |round| round_number(round, round));
        Row::Guess { round, pegs: Pegs { rules, code: keypad.draft, feedback: None }, label: Text::default() }
    }

    /// The symbols' keys, and the row under them.
    fn keys(&self, pad: &Pad, keypad: &Keypad) -> (Vec<Control>, Vec<Control>) {
        let form = pad.form;
        let rules = form.rules();
        let tap = |key| Button::Tap(key, keypad.shown, form);
        let symbol_key = |symbol: u8| Control {
            is_enabled: keypad.allowed.contains(&symbol),
            ..self.symbol_key(rules, keypad.symbol_notes, symbol, tap(Key::Symbol(symbol)))
        };
        let submit = Control {
            is_enabled: keypad.draft.symbols().len() == rules.length(),
            emphasis: Emphasis::Confirm,
            ..Control::new(say!(self, "button-submit"), tap(Key::Submit(pad.rows_that_others_add_to())))
        };
        let actions = vec![
            // Always enabled, since a first tap can be undone before the pad has shown it.
            Control::new(say!(self, "button-undo"), tap(Key::Undo)),
            submit,
            Control::new(say!(self, "button-type"), Button::Box(TextBox::Code(form))),
        ];
        (rules.symbols().map(symbol_key).collect(), actions)
    }

    fn finished_pad(&self, view: &BoardView, streak: Option<usize>, mut news: Vec<Block>) -> Screen {
        let mut state = self.board(view);
        if view.family == Family::Contest {
            news.push(Block::Line(match (view.cause.is_some(), view.is_won()) {
                (true, _) => say!(self, "pad-contest-over"),
                (false, true) => say!(self, "pad-cracked-waiting", guesses = view.rows.len()),
                (false, false) => say!(self, "pad-out-waiting"),
            }));
        } else {
            news.extend(self.outcome(view));
        }
        let mut controls = Vec::new();
        if view.cause.is_none() && view.round < view.last_round {
            controls.push(Control::main(
                say!(self, "button-next-round"),
                Button::InParty(PartyKey::Next, view.id, view.round),
            ));
        }
        // The other formats have their ending in the channel.
        if matches!(view.format, Format::Solo | Format::Daily(_)) {
            news.extend(streak.map(|days| Block::Line(say!(self, "daily-streak", days = days))));
            state = self.final_board(view, state);
            state.extend(self.practice(view.practice));
            match view.format {
                Format::Daily(_) if self.is_in_dm() => state.extend(self.grid_to_copy(view, streak)),
                Format::Daily(day) => controls.push(Control::main(say!(self, "button-share"), Button::Share(day))),
                _ => controls.push(Control::main(say!(self, "button-again"), Button::PlaySolo(view.rules))),
            }
            controls.extend(self.review_button(view));
        }
        Screen::card(accent(view), news, state).with_buttons(controls)
    }
}
