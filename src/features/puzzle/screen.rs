//! A puzzle's card, the result of a try, and the explanation.

use crate::matches::run::{MISSES, RunScore};
use crate::matches::{BoardView, Player, PuzzleView};
use crate::ui::{
    Accent, Block, Composer, Control, Emphasis, NAME_IN_A_LIST, Screen, Text, accent, lines, say, telling_width_of,
    typed,
};
use crate::vocabulary::{Button, CardRole, Explanation, Form, LiveCard};

const SOLVERS_NAMED: usize = 20;

pub fn card(ui: &Composer, view: &PuzzleView) -> Screen {
    let mode = view.rules.mode().name();
    let difficulty = view.difficulty.name();
    let mut state = vec![
        Block::Banner(say!(ui, "puzzle-title", mode = mode, difficulty = difficulty)),
        Block::Line(say!(ui, "puzzle-question")),
        Block::Note(ui.secret_shape(view.rules)),
        Block::Board(ui.lettered_rows(view.rules, &view.clues)),
    ];
    state.extend(ui.legend(view.rules));
    state.push(if ui.is_bare() {
        Block::Line(say!(ui, "puzzle-how-in-terminal", explain = typed("explain")))
    } else {
        Block::Note(say!(ui, "puzzle-how"))
    });
    if !view.solvers.is_empty() {
        let named = || view.solvers.iter().take(SOLVERS_NAMED);
        let width = telling_width_of(named(), NAME_IN_A_LIST);
        let names = Text::join(named().map(|solver| ui.person_within(solver, width)), ", ");
        let names = Text::join([names, ui.and_more(view.solvers.len(), SOLVERS_NAMED)], " ");
        state.push(Block::Line(say!(ui, "puzzle-solvers", names = names)));
    }
    let controls = vec![
        Control::main(say!(ui, "button-answer"), Button::Pad(Form::Guess(view.id, view.rules))),
        Control::new(say!(ui, "button-explain"), Button::ExplainPuzzle(view.id, None)),
    ];
    let card = Screen::card(Accent::Playing, Vec::new(), state);
    Screen { about: Some(LiveCard::Match(view.round_id())), role: CardRole::Live, ..card }.with_buttons(controls)
}

/// A player's pad once their try is over.
pub fn result(ui: &Composer, view: &BoardView) -> Screen {
    let mut news = how_the_try_went(ui, view);
    news.extend(lines(view.secret.map(|code| ui.code_was(view.rules, code))));
    let explain = Control::new(say!(ui, "button-explain"), Button::ExplainPuzzle(view.id, None));
    let emphasis = if view.run.is_some() { Emphasis::Usual } else { Emphasis::Main };
    let mut card = Screen::card(accent(view), news, Vec::new()).with_buttons(vec![Control { emphasis, ..explain }]);
    card.state.extend(after_puzzle(ui, view));
    card
}

fn how_the_try_went(ui: &Composer, view: &BoardView) -> Vec<Block> {
    match view.rows.first().and_then(|row| row.guess) {
        _ if view.is_won() => vec![Block::Banner(say!(ui, "puzzle-solved"))],
        Some(answer) => [lines([say!(ui, "puzzle-wrong")]), ui.misfit(view.rules, &view.given, answer)].concat(),
        None if view.run.is_some() => lines([say!(ui, "run-unanswered")]),
        None => lines([say!(ui, "puzzle-try-over")]),
    }
}

/// Gives the buttons that lead to another puzzle.
fn after_puzzle(ui: &Composer, view: &BoardView) -> Vec<Block> {
    match view.run {
        Some(score) => run_goes_on(ui, view, score, Emphasis::Main),
        None => vec![ui.new_puzzles(view.rules.mode())],
    }
}

/// Draws a page of the explanation, with the buttons that lead on from the player's attempt.
pub fn explanation(ui: &Composer, explanation: &Explanation, tried: &BoardView) -> Screen {
    let mut card = ui.explanation(explanation);
    if ui.is_bare() {
        return card;
    }
    // In a run the explanation comes straight after a miss, so its first page also tells of that miss.
    if let Some(score) = tried.run
        && explanation.page == 0
        && !tried.is_won()
    {
        card.news = [lines([ui.run_title(score)]), how_the_try_went(ui, tried)].concat();
    }
    if explanation.page >= explanation.pages() - 1 {
        card.state.extend(after_puzzle(ui, tried));
    } else if let Some(score) = tried.run {
        card.state.extend(run_goes_on(ui, tried, score, Emphasis::Usual));
    }
    card
}

pub fn run_offer(ui: &Composer) -> Screen {
    let play = Control::main(say!(ui, "button-play"), Button::Run);
    ui.addressed(say!(ui, "run-offer", misses = MISSES)).with_buttons(vec![play])
}

/// Gives what follows a finished puzzle of a run: the button for the next, or the run's end.
fn run_goes_on(ui: &Composer, view: &BoardView, score: RunScore, emphasis: Emphasis) -> Vec<Block> {
    let go_on = |label| Control { emphasis, ..Control::new(label, Button::Run) };
    if !score.is_over() {
        return vec![Block::Buttons(vec![go_on(say!(ui, "button-run-next"))])];
    }
    let mut controls = vec![go_on(say!(ui, "button-run-again"))];
    let is_worth_sharing = score.solved > 0 && !ui.is_in_dm();
    if is_worth_sharing {
        controls.push(Control::new(say!(ui, "button-share"), Button::ShareRun(view.id)));
    }
    vec![Block::Line(say!(ui, "run-over", solved = score.solved)), Block::Buttons(controls)]
}

pub fn shared_run(ui: &Composer, player: &Player, solved: usize, best: usize) -> Screen {
    let news = vec![
        Block::Line(say!(ui, "run-shared", name = ui.player(player), solved = solved)),
        Block::Note(if solved >= best { say!(ui, "run-is-best") } else { say!(ui, "stats-run", solved = best) }),
    ];
    let own = Control::main(say!(ui, "button-run-try"), Button::Run);
    Screen::card(Accent::Won, news, Vec::new()).with_buttons(vec![own])
}
