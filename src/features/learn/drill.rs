//! A drill's question, and the verdict on its answer.

use crate::game::{Claim, Fact, Rules};
use crate::solver::{Drill, Flaw, LessonProgress, Offered, Summary, Task, Truth};
use crate::ui::{Accent, Block, Composer, Control, Emphasis, Row, Screen, Text, coach_control, lines, say};
use crate::vocabulary::{CoachButton, PackedClues};

pub fn question(ui: &Composer, drill: &Drill, progress: LessonProgress) -> Screen {
    let Drill { rules, ref clues, ref known, .. } = *drill;
    let mut state = vec![Block::Banner(ui.lesson_name(drill.lesson()))];
    state.extend(position(ui, drill));
    // All that is known is given, since showing only what the step needs would give the answer away.
    state.extend(lines(ui.premises(rules, known, known)));
    let labels = match &drill.task {
        Task::Settle { asked, .. } | Task::LeaveOpen { asked, .. } => {
            state.push(Block::Line(ask(ui, rules, *asked).bold()));
            Truth::ALL.map(|truth| label(ui, truth)).into()
        }
        Task::Choose(guesses) => {
            state.push(Block::Line(say!(ui, "drill-choose")));
            state.extend(lines(guesses.iter().map(|offered| ui.code(rules, offered.guess))));
            guesses.iter().map(|offered| ui.short_code(rules, offered.guess)).collect::<Vec<_>>()
        }
    };
    let card = Screen::card(Accent::Playing, Vec::new(), state);
    let Some(packed) = PackedClues::new(rules, clues) else { return card };
    let answer = |(choice, label)| {
        coach_control(label, CoachButton::AnswerDrill(progress.right_in_a_row, choice, drill.aim, packed))
    };
    card.with_buttons(labels.into_iter().enumerate().map(answer).collect())
}

fn ask(ui: &Composer, rules: Rules, asked: Fact) -> Text {
    let symbol = ui.symbol(rules, asked.symbol);
    match asked.claim {
        Claim::At(at) => say!(ui, "drill-at", symbol = symbol, position = ui.position(at)),
        Claim::AtLeast(times) => say!(ui, "drill-at-least", symbol = symbol, times = ui.times(times)),
        _ => say!(ui, "drill-in", symbol = symbol),
    }
}

fn label(ui: &Composer, truth: Truth) -> Text {
    match truth {
        Truth::Yes => say!(ui, "button-drill-yes"),
        Truth::No => say!(ui, "button-drill-no"),
        Truth::CannotTell => say!(ui, "button-drill-open"),
    }
}

fn board(ui: &Composer, rules: Rules, rows: Vec<Row>) -> Vec<Block> {
    let mut blocks = vec![Block::Note(ui.secret_shape(rules))];
    if !rows.is_empty() {
        blocks.push(Block::Board(rows));
        blocks.extend(ui.legend(rules));
    }
    blocks
}

fn position(ui: &Composer, drill: &Drill) -> Vec<Block> {
    let known = ui.known(drill.rules, Summary::of(drill.rules, drill.known.iter().copied()));
    [board(ui, drill.rules, ui.lettered_rows(drill.rules, &drill.clues)), known].concat()
}

/// Draws the drill's board, and under it the reason for the right answer.
pub fn solution(ui: &Composer, drill: &Drill) -> Vec<Block> {
    let Drill { rules, ref clues, .. } = *drill;
    match &drill.task {
        Task::Settle { step, .. } => {
            [board(ui, rules, ui.rows_of_step(rules, clues, step)), ui.step(rules, clues, step)].concat()
        }
        Task::LeaveOpen { asked, codes, .. } => {
            let [with, without] = codes.map(|code| ui.code(rules, code));
            let proof = say!(ui, "drill-either", with = with, without = without, fact = ui.facts(rules, &[*asked]));
            [position(ui, drill), lines([proof])].concat()
        }
        Task::Choose(guesses) => [position(ui, drill), judge_guesses(ui, drill, guesses)].concat(),
    }
}

pub fn verdict(ui: &Composer, drill: &Drill, is_right: bool, progress: LessonProgress) -> Screen {
    let mut news = lines([if is_right { say!(ui, "lesson-right") } else { say!(ui, "lesson-wrong") }]);
    if let Task::Settle { asked, .. } | Task::LeaveOpen { asked, .. } = drill.task {
        let right = label(ui, Truth::ALL[drill.right_choice()]);
        news.push(Block::Line(Text::join([ask(ui, drill.rules, asked), right.bold()], " ")));
    }
    let mut state = solution(ui, drill);
    let lesson = drill.lesson();
    let another = coach_control(say!(ui, "button-another"), CoachButton::DrillOfLesson(lesson));
    let controls = if progress.right_in_a_row == LessonProgress::TO_PASS {
        state.push(Block::Line(say!(ui, "drill-passed")));
        vec![Control { emphasis: Emphasis::Main, ..ui.next_lesson_button(lesson) }, another]
    } else {
        state.push(Block::Line(say!(
            ui,
            "drill-run",
            right = progress.right_in_a_row,
            needed = LessonProgress::TO_PASS
        )));
        vec![Control { emphasis: Emphasis::Main, ..another }, super::screen::all_lessons(ui)]
    };
    Screen::card(if is_right { Accent::Won } else { Accent::Contest }, news, state).with_buttons(controls)
}

/// Says how good each of the offered guesses is, beginning with the best.
fn judge_guesses(ui: &Composer, drill: &Drill, guesses: &[Offered]) -> Vec<Block> {
    let rules = drill.rules;
    let mut guesses = guesses.to_vec();
    guesses.sort_by_key(|offered| offered.flaw.is_some());
    let mut blocks = Vec::new();
    for Offered { guess, flaw, codes_left } in guesses {
        let is_probe = drill.clues.iter().any(|clue| !clue.allows(rules, guess));
        let guess = ui.code(rules, guess);
        let left = codes_left.round() as usize;
        blocks.push(Block::Line(match flaw {
            None => say!(ui, "choice-best", guess = guess, left = left),
            Some(Flaw::PlaysWhatIsOut(out)) => {
                say!(ui, "choice-known", guess = guess, symbol = ui.symbol(rules, out), left = left)
            }
            Some(Flaw::Repeats(repeated)) => {
                say!(ui, "choice-repeats", guess = guess, symbol = ui.symbol(rules, repeated), left = left)
            }
        }));
        if flaw.is_none() && is_probe {
            blocks.push(Block::Note(say!(ui, "hint-probe")));
        }
    }
    blocks.push(Block::Note(say!(ui, "choice-legend")));
    blocks
}
