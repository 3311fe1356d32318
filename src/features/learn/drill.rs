//! A drill's question, and what its answer was worth.

use crate::game::{Claim, Code, Fact};
use crate::solver::{Drill, Flaw, Grade, Progress, Summary, Task};
use crate::ui::{Accent, Block, Composer, Control, Emphasis, Row, Screen, Text, lines, say};
use crate::vocabulary::{Button, CoachButton, PackedClues};

const KEYS_IN_A_ROW: usize = 3;

pub fn question(ui: &Composer, drill: &Drill, progress: Progress) -> Screen {
    let Drill { rules, ref clues, .. } = *drill;
    let mut state = vec![Block::Banner(ui.lesson_name(drill.lesson()))];
    state.extend(position(ui, drill));
    let Some(packed) = PackedClues::new(rules, clues) else { return Screen::card(Accent::Playing, Vec::new(), state) };
    let answer = |choice| Button::Coach(CoachButton::AnswerDrill(progress.right_in_a_row, choice, drill.aim(), packed));
    let mut keys = Vec::new();
    match &drill.task {
        Task::Find { fact, step } => {
            state.extend(ui.premises_beyond_notes(rules, &step.in_brief(clues, &drill.known)));
            state.push(Block::Line(which_symbol(ui, fact.claim)));
            let known = Summary::of(rules, drill.known.iter().copied());
            for symbol in rules.symbols().filter(|&symbol| !drill.is_given(Fact { symbol, ..*fact })) {
                let key = ui.symbol_key(rules, known.symbols, symbol, answer(symbol.into()));
                keys.push(Control { emphasis: Emphasis::Usual, ..key });
            }
        }
        Task::Choose(guesses) => {
            state.push(Block::Line(say!(ui, "drill-choose")));
            state.extend(lines(guesses.iter().map(|&(guess, _)| ui.code(rules, guess))));
            for (choice, &(guess, _)) in guesses.iter().enumerate() {
                keys.push(Control::new(ui.short_code(rules, guess), answer(choice)));
            }
        }
    }
    state.extend(Block::rows_of_buttons(&keys, KEYS_IN_A_ROW));
    Screen::card(Accent::Playing, Vec::new(), state)
}

pub fn position(ui: &Composer, drill: &Drill) -> Vec<Block> {
    let Drill { rules, ref clues, .. } = *drill;
    let mut blocks = vec![Block::Note(ui.secret_shape(rules))];
    if !clues.is_empty() {
        blocks.push(Block::Board(ui.given_rows(rules, clues)));
        blocks.extend(ui.legend(rules));
    }
    blocks.extend(ui.known(rules, Summary::of(rules, drill.known.iter().copied())));
    blocks
}

fn which_symbol(ui: &Composer, claim: Claim) -> Text {
    match claim {
        Claim::Absent | Claim::AtMost(_) => say!(ui, "drill-out"),
        Claim::Present | Claim::AtLeast(_) => say!(ui, "drill-in"),
        Claim::At(at) => say!(ui, "drill-at", position = ui.position(at)),
        Claim::NotAt(at) => say!(ui, "drill-not-at", position = ui.position(at)),
    }
}

pub fn result(ui: &Composer, drill: &Drill, choice: usize, grade: Grade, progress: Progress) -> Screen {
    let Drill { rules, ref clues, .. } = *drill;
    let lesson = drill.lesson();
    let is_right = grade == Grade::Right;
    let mut verdict = vec![if is_right { say!(ui, "lesson-right") } else { say!(ui, "lesson-wrong") }];
    let mut why = None;
    let mut blocks = Vec::new();
    match &drill.task {
        Task::Find { fact, step } => {
            let answer = Fact { symbol: choice as u8, ..*fact };
            match grade {
                Grade::CouldStillBe(code) => verdict.push(proof(ui, drill, answer, code)),
                _ if !step.facts.contains(&answer) => verdict.push(say!(ui, "drill-also-true")),
                _ => {}
            }
            blocks.extend(ui.step(rules, clues, step, &drill.known));
            why = ui.why_button(rules, clues, step);
        }
        Task::Choose(guesses) => {
            blocks.extend(verdicts(ui, drill, guesses));
            if let Grade::Flawed(guess, Flaw::Misfit) = grade {
                blocks.extend(ui.misfit(rules, clues, guess));
            }
        }
    }
    let has_just_passed = progress.right_in_a_row == Progress::TO_PASS;
    blocks.push(Block::Line(if has_just_passed {
        say!(ui, "drill-passed")
    } else {
        say!(ui, "drill-run", right = progress.right_in_a_row, needed = Progress::TO_PASS)
    }));
    let another = Control::new(say!(ui, "button-another"), Button::Coach(CoachButton::DrawDrill(lesson)));
    let mut controls = if has_just_passed {
        vec![Control { emphasis: Emphasis::Main, ..ui.next_lesson_button(lesson) }, another]
    } else {
        vec![Control { emphasis: Emphasis::Main, ..another }, super::screen::all_lessons(ui)]
    };
    controls.extend(why);
    let accent = if is_right { Accent::Won } else { Accent::Contest };
    Screen::card(accent, lines(verdict), blocks).with_buttons(controls)
}

/// `code` fits every clue, and the answer is false of it.
fn proof(ui: &Composer, drill: &Drill, answer: Fact, code: Code) -> Text {
    let symbol = |symbol| ui.symbol(drill.rules, symbol);
    let shown = ui.code(drill.rules, code);
    match answer.claim {
        Claim::At(at) | Claim::NotAt(at) => {
            let there = symbol(code.symbols()[usize::from(at)]);
            say!(ui, "proof-at", code = shown, symbol = there, position = ui.position(at))
        }
        _ if code.contains(answer.symbol) => say!(ui, "proof-with", code = shown, symbol = symbol(answer.symbol)),
        _ => say!(ui, "proof-without", code = shown, symbol = symbol(answer.symbol)),
    }
}

/// The best guess comes first.
pub fn verdicts(ui: &Composer, drill: &Drill, guesses: &[(Code, Option<Flaw>)]) -> Vec<Block> {
    let symbol = |symbol| ui.symbol(drill.rules, symbol);
    let mut guesses = guesses.to_vec();
    guesses.sort_by_key(|(_, flaw)| flaw.is_some());
    let row = |(guess, flaw)| {
        let guess = ui.code(drill.rules, guess);
        Row::Sentence(match flaw {
            None => say!(ui, "choice-best", guess = guess),
            Some(Flaw::AsksWhatIsKnown(out)) => say!(ui, "choice-known", guess = guess, symbol = symbol(out)),
            Some(Flaw::TestsLess(twice)) => say!(ui, "choice-repeats", guess = guess, symbol = symbol(twice)),
            Some(Flaw::Misfit) => say!(ui, "choice-misfit", guess = guess),
        })
    };
    vec![Block::List(guesses.into_iter().map(row).collect())]
}
