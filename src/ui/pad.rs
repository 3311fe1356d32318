//! A player's private pad.

use super::composer::lines;
use super::{Accent, Block, Composer, Control, Emphasis, Pegs, Row, Screen, Text};
use crate::game::{Code, Rules};
use crate::ids::MatchId;
use crate::matches::{BoardView, Family, Format};
use crate::vocabulary::{Button, Form, Key, NoteKey, Pad, PadNote, RequestRefusal, TextBox, Verb};

/// A row has at most this many keys, because five wrap on a narrow phone.
const KEYS_IN_A_ROW: usize = 4;

impl Composer<'_> {
    /// What stands first on a pad, whether it is open or finished.
    pub fn pad_heading(&self, view: Option<&BoardView>, note: Option<&PadNote>) -> Vec<Block> {
        let Some(view) = view else { return lines([say!(self, "pad-secret")]) };
        let mut blocks = lines([self.pad_title(view)]);
        if note == Some(&PadNote::Guessed) && view.given.is_empty() {
            blocks.extend(self.last_guess(view));
        }
        blocks
    }

    pub fn who_sees_daily(&self) -> Text {
        say!(self, "daily-who-sees", prefs = self.command(Verb::Prefs))
    }

    /// Gives what a channel is shown in place of a pad, which only its player may see.
    pub fn in_place_of_pad(&self, form: Form) -> Screen {
        match form {
            Form::Guess(id, _) | Form::GuessInRound(id, ..) | Form::DuelCode(id, _) | Form::RoundCode(id, ..) => {
                self.pad_offer(id)
            }
            Form::Daily(..) => self.refusal(&RequestRefusal::DailyInPublic),
            Form::ChallengeCode(_) | Form::BotDuelCode(..) => self.box_offer(TextBox::Code(form)),
        }
    }

    pub fn pad_offer(&self, id: MatchId) -> Screen {
        let play = Control::main(say!(self, "button-play"), Button::Resume(id));
        self.addressed(say!(self, "pad-offer")).with_buttons(vec![play])
    }

    pub fn pad(&self, pad: &Pad) -> Screen {
        let rules = pad.form.rules();
        let view = pad.view.as_ref();
        let mut news = self.pad_heading(view, pad.note.as_ref());
        news.extend(view.and_then(|view| view.run).map(|score| Block::Line(self.run_question(score))));
        news.extend(lines(view.and_then(|view| view.kind_of_round.as_ref()).map(|kind| self.how_round_goes(kind))));
        // A puzzle and a party's round say for themselves what is to be done.
        let needs_goal =
            |view: &BoardView| view.rows.is_empty() && view.given.is_empty() && view.kind_of_round.is_none();
        if pad.offers_lesson && view.is_some_and(needs_goal) {
            news.push(Block::Line(say!(self, "pad-first-game")));
        }
        news.push(Block::Note(self.secret_shape(rules)));
        // A typed first guess has no card before it, so its answer must also say who can see the guesses.
        let was_typed = pad.note == Some(PadNote::Guessed);
        let is_new = |view: &BoardView| view.rows.is_empty() || was_typed && view.rows.len() == 1;
        if matches!(pad.form, Form::Daily(..)) && view.is_some_and(is_new) {
            news.push(Block::Note(self.who_sees_daily()));
        }
        if rules.is_hard() && view.is_some() {
            news.push(Block::Note(say!(self, "rules-hard")));
        }
        let clues = view
            .into_iter()
            .flat_map(|view| [self.given_rows(rules, &view.given), self.rows_for_advice(view, pad.advice())]);
        let mut rows: Vec<_> = clues.flatten().collect();

        let is_lettered = matches!(rows.last(), Some(Row::Guess { letter: Some(_), .. }));
        rows.push(self.draft_row(rules, pad.draft, is_lettered));
        let bot = view.and_then(|view| view.bot.as_ref());
        let mut state = bot.map(|bot| self.bot_board(rules, bot)).unwrap_or_default();
        state.push(Block::Board(rows));
        if let Some(view) = view {
            state.extend(self.latest_in_words(view).filter(|_| pad.note != Some(PadNote::Guessed)));
            state.extend(self.first_repeat_note(view));
            let ends = view.ends.map(|ends| say!(self, "pad-ends", time = self.end_time(ends)));
            state.push(Block::Note(Text::dotted([self.attempts_left(view), ends.unwrap_or_default()])));
            state.extend(self.legend(rules).filter(|_| !view.given.is_empty()));
            state.extend(self.practice(view.practice));
        }
        state.extend(self.symbol_notes(rules, pad.symbol_notes));
        state.extend(match &pad.note {
            Some(PadNote::Advice(advice)) => view.map(|view| self.advice(view, advice)).unwrap_or_default(),
            Some(PadNote::Refused(refusal)) => vec![Block::Line(self.reason(refusal))],
            Some(PadNote::CheckDraft) => vec![Block::Line(say!(self, "pad-check"))],
            Some(PadNote::DraftTooShort) => {
                lines([say!(self, "pad-too-short", length = rules.length(), pieces = self.pieces(rules))])
            }
            Some(PadNote::UnseenRow(_)) => vec![Block::Line(say!(self, "pad-unseen-row"))],
            Some(PadNote::TakingNotes) => vec![Block::Line(say!(self, "notes-how"))],
            Some(PadNote::Guessed) | None => {
                Vec::from_iter(view.and_then(|view| self.coach_offer(view).filter(|_| !view.is_shared())))
            }
        });
        let ((symbols, actions), extras) = match (&pad.note, view) {
            (Some(PadNote::TakingNotes), _) => (self.note_keys(pad.form, pad.symbol_notes), Vec::new()),
            (_, Some(view)) => (self.keys(pad), self.extras(pad, view)),
            (_, None) => (self.keys(pad), Vec::new()),
        };
        let rows_of_keys = symbols.len().div_ceil(KEYS_IN_A_ROW);
        let in_a_row = symbols.len().div_ceil(rows_of_keys);
        state.extend(Block::rows_of_buttons(&symbols, in_a_row));
        state.push(Block::Buttons(actions));
        Screen::card(Accent::Playing, news, state).with_buttons(extras)
    }

    fn extras(&self, pad: &Pad, view: &BoardView) -> Vec<Control> {
        let advice = pad.advice();
        let mut extras = Vec::new();
        // Advice brings buttons of its own, and a row holds only five.
        if pad.offers_lesson && advice.is_none() {
            extras.push(Control { emphasis: Emphasis::Main, ..self.lesson_button() });
        }
        extras.push(Control::new(say!(self, "button-notes"), Button::Notes(NoteKey::Open, pad.form)));
        if view.format == Format::Solo {
            extras.push(self.hint_button(view, advice));
        }
        extras.extend(self.advice_buttons(view, advice));
        let is_daily = matches!(view.format, Format::Daily(_));
        if matches!(view.family, Family::Private | Family::Contest) && !is_daily {
            extras.push(self.give_up_button(view));
        }
        extras
    }

    /// Draws the code that is being entered. Under lettered rows it has a question mark, so that it lines up with them.
    fn draft_row(&self, rules: Rules, draft: Code, is_lettered: bool) -> Row {
        if self.words {
            return Row::Sentence(match draft.symbols() {
                [] => say!(self, "pad-no-draft-in-words"),
                _ => say!(self, "pad-draft-in-words", code = self.code(rules, draft)),
            });
        }
        let letter = is_lettered.then(|| "?".into());
        Row::Guess { letter, pegs: Pegs::new(rules, draft, None), label: Text::default() }
    }

    /// The symbols' keys, and the row under them.
    fn keys(&self, pad: &Pad) -> (Vec<Control>, Vec<Control>) {
        let form = pad.form;
        let rules = form.rules();
        let tap = |key| Button::Tap(key, pad.shown, form);
        let symbol_key = |symbol: u8| Control {
            is_enabled: pad.allowed.contains(&symbol),
            ..self.symbol_key(rules, pad.symbol_notes, symbol, tap(Key::Symbol(symbol)))
        };
        let submit = Control {
            is_enabled: pad.draft.symbols().len() == rules.length(),
            emphasis: Emphasis::Confirm,
            ..Control::new(say!(self, "button-submit"), tap(Key::Submit(pad.rows_that_others_add_to())))
        };
        let actions = vec![
            // Undo is always enabled, since a first tap can be undone before the pad has shown it.
            Control::new(say!(self, "button-undo"), tap(Key::Undo)),
            submit,
            Control::new(say!(self, "button-type"), Button::Box(TextBox::Code(form))),
        ];
        (rules.symbols().map(symbol_key).collect(), actions)
    }
}
