//! How to play: a few examples, each learnt by answering a question about it.

use crate::game::{Clue, Code, Mode, Rules};
use crate::solver::Lesson;
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, lines, say};
use crate::vocabulary::{Button, CoachButton, first_game};

/// Each example is scored against it, in `classic`.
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

pub fn lesson(ui: &Composer, step: usize, choice: Option<usize>) -> Screen {
    let step = step.min(QUESTIONS.len() - 1);
    let example = example(ui, QUESTIONS[step]);
    let mut state = vec![Block::Banner(say!(ui, "lesson-title", step = step + 1, steps = QUESTIONS.len()))];
    if step == 0 {
        state.push(Block::Line(say!(ui, "lesson-opening")));
    }
    state.extend(example.shown);
    let Some(choice) = choice else {
        state.push(Block::Line(example.question));
        let answer = |(choice, label)| Control::new(label, Button::Coach(CoachButton::HowToPlay(step, Some(choice))));
        let answers = example.choices.into_iter().enumerate().map(answer).collect();
        return Screen::card(Accent::Playing, Vec::new(), state).with_buttons(answers);
    };
    let is_right = is_right(step, choice);
    let verdict = if is_right { say!(ui, "lesson-right") } else { say!(ui, "lesson-wrong") };
    state.push(Block::Line(Text::join([verdict, example.explanation], " ")));
    let next = if step + 1 < QUESTIONS.len() {
        vec![Control::main(say!(ui, "button-next"), Button::Coach(CoachButton::HowToPlay(step + 1, None)))]
    } else {
        state.push(Block::Line(say!(ui, "lesson-end", shape = ui.secret_shape(first_game()))));
        vec![
            Control::main(say!(ui, "button-play"), Button::PlaySolo(first_game())),
            ui.next_lesson_button(Lesson::HowToPlay),
        ]
    };
    Screen::card(if is_right { Accent::Won } else { Accent::Contest }, Vec::new(), state).with_buttons(next)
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

/// The codes come first, so that their positions line up.
fn code_and_guess(ui: &Composer, guess: &str) -> Vec<Block> {
    let [secret, guess] = [SECRET, guess].map(|digits| ui.code(rules(), code(digits)));
    lines([say!(ui, "lesson-code", code = secret), say!(ui, "lesson-guess", guess = guess)])
}

fn hidden_code(ui: &Composer, guesses: &[&str]) -> Vec<Block> {
    let clues: Vec<_> = guesses.iter().map(|guess| clue(guess)).collect();
    let mut blocks = vec![Block::Line(say!(ui, "lesson-hidden")), Block::Board(ui.given_rows(rules(), &clues))];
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
