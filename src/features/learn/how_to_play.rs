//! How to play: a few examples, each learnt by answering a question about it.

use crate::game::{Clue, Code, Mode, Rules};
use crate::solver::Lesson;
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, coach_control, lines, say};
use crate::vocabulary::{Button, CoachButton, first_game};

/// The code that every example is scored against, by the rules of `classic`.
const SECRET: &str = "4071";

#[derive(Clone, Copy)]
enum Question {
    HowManyPlaced,
    HowManyMisplaced,
    WhichIsPlaced,
    Repeats,
    Deduction,
}

const QUESTIONS: [Question; 5] = [
    Question::HowManyPlaced,
    Question::HowManyMisplaced,
    Question::WhichIsPlaced,
    Question::Repeats,
    Question::Deduction,
];

struct Example {
    shown: Vec<Block>,
    question: Text,
    choices: Vec<Text>,
    explanation: Text,
}

pub fn is_right(step: usize, choice: usize) -> bool {
    let right_choice = match QUESTIONS[step.min(QUESTIONS.len() - 1)] {
        Question::HowManyPlaced | Question::WhichIsPlaced | Question::Repeats => 1,
        Question::HowManyMisplaced | Question::Deduction => 2,
    };
    choice == right_choice
}

pub fn question(ui: &Composer, step: usize) -> Screen {
    let step = step.min(QUESTIONS.len() - 1);
    let example = example(ui, QUESTIONS[step]);
    let state = [heading(ui, step), example.shown, lines([example.question])].concat();
    let answer = |(choice, label)| coach_control(label, CoachButton::HowToPlay(step, Some(choice)));
    let answers = example.choices.into_iter().enumerate().map(answer).collect();
    Screen::card(Accent::Playing, Vec::new(), state).with_buttons(answers)
}

/// Says whether the answer was right, and why. `is_passed` is whether the lesson is passed, now that this answer is
/// counted.
pub fn verdict(ui: &Composer, step: usize, choice: usize, is_passed: bool) -> Screen {
    let step = step.min(QUESTIONS.len() - 1);
    let example = example(ui, QUESTIONS[step]);
    let is_right = is_right(step, choice);
    let verdict = if is_right { say!(ui, "lesson-right") } else { say!(ui, "lesson-wrong") };
    let mut state = [heading(ui, step), example.shown].concat();
    state.push(Block::Line(Text::join([verdict, example.explanation], " ")));

    let to_question = |label, step| Control::main(label, Button::Coach(CoachButton::HowToPlay(step, None)));
    let play = Button::PlaySolo(first_game());
    let next = if step + 1 < QUESTIONS.len() {
        vec![to_question(say!(ui, "button-next"), step + 1)]
    } else if is_passed {
        state.push(Block::Line(say!(ui, "lesson-end", shape = ui.secret_shape(first_game()))));
        vec![Control::main(say!(ui, "button-play"), play), ui.next_lesson_button(Lesson::HowToPlay)]
    } else {
        state.push(Block::Line(say!(ui, "lesson-not-passed")));
        vec![to_question(say!(ui, "button-another-go"), 0), Control::new(say!(ui, "button-play"), play)]
    };
    Screen::card(if is_right { Accent::Won } else { Accent::Contest }, Vec::new(), state).with_buttons(next)
}

fn heading(ui: &Composer, step: usize) -> Vec<Block> {
    let mut blocks = vec![Block::Banner(say!(ui, "lesson-title", step = step + 1, steps = QUESTIONS.len()))];
    if step == 0 {
        blocks.push(Block::Line(say!(ui, "lesson-opening")));
    }
    blocks
}

fn example(ui: &Composer, question: Question) -> Example {
    let numbers = |numbers: [u8; 4]| numbers.map(|number| number.to_string().into()).into();
    let counting = |guess, question, explanation| Example {
        shown: code_and_guess(ui, guess),
        question,
        choices: numbers([0, 1, 2, 3]),
        explanation,
    };
    match question {
        Question::HowManyPlaced => counting("1058", say!(ui, "lesson-ask-placed"), say!(ui, "lesson-why-placed")),
        Question::HowManyMisplaced => {
            counting("7425", say!(ui, "lesson-ask-misplaced"), say!(ui, "lesson-why-misplaced"))
        }
        Question::WhichIsPlaced => Example {
            shown: hidden_code(ui, &["1058"]),
            question: say!(ui, "lesson-ask-which"),
            choices: vec![say!(ui, "lesson-the-first"), say!(ui, "lesson-cannot-tell")],
            explanation: say!(ui, "lesson-why-which"),
        },
        Question::Repeats => counting("7727", say!(ui, "lesson-ask-repeats"), say!(ui, "lesson-why-repeats")),
        Question::Deduction => Example {
            shown: hidden_code(ui, &["5467", "5468"]),
            question: say!(ui, "lesson-ask-deduction"),
            choices: numbers([4, 5, 7, 8]),
            explanation: say!(ui, "lesson-why-deduction"),
        },
    }
}

/// Shows the code above the guess. Each line begins with its digits, so that their positions line up.
fn code_and_guess(ui: &Composer, guess: &str) -> Vec<Block> {
    let [secret, guess] = [SECRET, guess].map(|digits| ui.code(rules(), code(digits)));
    lines([say!(ui, "lesson-code", code = secret), say!(ui, "lesson-guess", guess = guess)])
}

fn hidden_code(ui: &Composer, guesses: &[&str]) -> Vec<Block> {
    let clues: Vec<_> = guesses.iter().map(|guess| clue(guess)).collect();
    let mut blocks = vec![Block::Line(say!(ui, "lesson-hidden")), Block::Board(ui.lettered_rows(rules(), &clues))];
    blocks.extend(ui.legend(rules()));
    blocks
}

fn rules() -> Rules {
    Mode::Classic.rules()
}

fn code(digits: &str) -> Code {
    Code::from_digits(digits).unwrap_or(Code::EMPTY)
}

fn clue(guess: &str) -> Clue {
    Clue { guess: code(guess), feedback: rules().score(code(SECRET), code(guess)) }
}
