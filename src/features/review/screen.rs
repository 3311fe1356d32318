//! The review of a game: its overview, and a page for each round.

use crate::game::{Rules, SymbolNotes};
use crate::ids::MatchId;
use crate::matches::{BoardView, Family};
use crate::picture::{Heading, Panel, Picture};
use crate::solver::{Advantage, Drill, Hindsight, Judged, Narrowing, Review, Task, Verdict};
use crate::ui::{
    Accent, Block, Composer, Control, Emphasis, Row, Screen, Text, feedback_alone, lines, say, telling_width_of,
};
use crate::vocabulary::{Button, CoachButton, PackedClues, ReviewPage};

const NAME_WIDTH: usize = 10;

const ROUNDS_IN_A_ROW: usize = 4;

pub fn pick_round(ui: &Composer, pages: &[(usize, ReviewPage)]) -> Screen {
    let button = |&(round, page): &(usize, ReviewPage)| {
        Control::new(say!(ui, "button-round", round = round), Button::ReviewPage(page))
    };
    let buttons: Vec<_> = pages.iter().map(button).collect();
    let rows = Block::rows_of_buttons(&buttons, ROUNDS_IN_A_ROW);
    Screen { state: rows.collect(), ..ui.addressed(say!(ui, "party-pick-review")) }
}

pub fn offer(ui: &Composer, id: MatchId) -> Screen {
    let review = Control::main(say!(ui, "button-review"), Button::Review(id));
    ui.addressed(say!(ui, "review-offer")).with_buttons(vec![review])
}

pub fn overview(ui: &Composer, review: &Review, view: &BoardView) -> Screen {
    let mut news = review.to_learn.as_ref().map(|drill| to_learn(ui, drill)).unwrap_or_default();
    let skill = usize::from(review.skill);
    let luck = usize::from(review.luck);
    news.extend(lines([
        say!(ui, "review-scores", skill = skill, luck = luck),
        say!(ui, "review-bot", guesses = review.bot_game.len()),
    ]));
    if let Some(&first) = review.wasted.first() {
        news.push(Block::Line(say!(ui, "review-wasted", guesses = review.wasted.len(), round = first)));
    }
    let panel = |steps, name: Text| {
        let heading = Heading { with_name: name.plain(), without_name: say!(ui, "picture-this-game").plain() };
        Panel { heading: Some(heading), ..Panel::with_bars(steps) }
    };
    let panels =
        vec![panel(&review.steps, ui.people(&view.guessers())), panel(&review.bot_game, say!(ui, "picture-bot"))];
    let mut state = rows(ui, review, view);
    if !ui.words {
        state = vec![Block::Picture {
            picture: Picture::new(view.rules, panels),
            description: say!(ui, "picture-review").plain(),
            caption: Some(say!(ui, "review-picture-caption")),
            instead: state,
        }];
    }
    let mut controls = Vec::from_iter(review.to_learn.as_ref().and_then(|drill| try_it(ui, drill)));
    let emphasis = if controls.is_empty() { Emphasis::Main } else { Emphasis::Usual };
    controls.push(Control { emphasis, ..Control::new(say!(ui, "button-step-through"), page(view, Some(0))) });
    controls.extend(
        review
            .to_learn
            .as_ref()
            .map(|drill| drill.clues.len())
            .filter(|&round| round > 0)
            .map(|round| round_button(ui, view, round)),
    );
    card(ui, view, news, state).with_buttons(controls)
}

/// It does not give the drill's answer away, unless there is no button to try it by.
fn to_learn(ui: &Composer, drill: &Drill) -> Vec<Block> {
    let lesson = ui.lesson_name(drill.lesson());
    let round = drill.clues.len();
    let Task::Find { step, .. } = &drill.task else {
        return lines([say!(ui, "review-learn-choice", lesson = lesson, round = round)]);
    };
    let mut blocks = lines([say!(ui, "review-learn-step", lesson = lesson, round = round)]);
    if ui.is_bare() {
        blocks.extend(ui.step(drill.rules, &drill.clues, step, &drill.known));
    }
    blocks
}

fn try_it(ui: &Composer, drill: &Drill) -> Option<Control> {
    let clues = PackedClues::new(drill.rules, &drill.clues)?;
    Some(Control::main(say!(ui, "button-run-try"), Button::Coach(CoachButton::TryDrill(drill.aim(), clues))))
}

/// For where the picture is not shown.
fn rows(ui: &Composer, review: &Review, view: &BoardView) -> Vec<Block> {
    let mut blocks = Vec::new();
    let shown = review.shown.len();
    if shown + review.wasted.len() < review.steps.len() {
        blocks.push(Block::Note(say!(ui, "review-shortened", shown = shown, guesses = review.steps.len())));
    }
    let row = |judged: &Judged| {
        // A terminal game has no buttons to reach the pages by.
        let remarks = alternatives(ui, view.rules, judged).into_iter().filter(|_| ui.is_bare());
        Row::Sentence(Text::join(summary(ui, view, judged).into_iter().chain(remarks), "\n"))
    };
    blocks.push(Block::Board(review.shown.iter().map(row).collect()));
    if !ui.words {
        blocks.push(Block::Note(say!(ui, "review-legend")));
    }
    blocks
}

pub fn of_round(ui: &Composer, judged: &Judged, view: &BoardView) -> Screen {
    let round = judged.round;
    let hindsight = judged.hindsight.as_ref().filter(|hindsight| hindsight.has_anything());
    let missed = missed(ui, view, judged);
    let mut state = Vec::new();
    // A step that was missed shows the rows that matter, and what was known of them.
    if missed.is_empty() {
        state.push(Block::Board(ui.rows(view).into_iter().take(round + 1).collect()));
        let known = hindsight.map(|hindsight| ui.known(view.rules, hindsight.known)).unwrap_or_default();
        if !known.is_empty() {
            state.push(Block::Line(say!(ui, "review-known", round = round)));
            state.extend(known);
        }
    }
    state.extend(lines(summary(ui, view, judged)));
    match hindsight {
        Some(Hindsight { ignored: None, .. }) => state.push(Block::Line(say!(ui, "review-respected"))),
        Some(_) if missed.is_empty() => state.push(Block::Line(say!(ui, "review-probed"))),
        _ => state.extend(missed),
    }
    state.extend(lines(alternatives(ui, view.rules, judged)));
    let why =
        Button::Coach(CoachButton::ExplainGuess(0, ReviewPage { id: view.id, board: view.number, round: Some(round) }));
    let why = hindsight
        .filter(|hindsight| hindsight.known.symbols != SymbolNotes::NONE)
        .map(|_| Control::new(say!(ui, "button-why"), why));
    let next = Some(round + 1).filter(|&next| next < view.rows.len());
    let mut controls = Vec::from_iter(round.checked_sub(1).map(|earlier| round_button(ui, view, earlier)));
    controls.push(Control::new(say!(ui, "button-overview"), page(view, None)));
    controls.extend(next.map(|next| Control::main(say!(ui, "button-round", round = next), page(view, Some(next)))));
    card(ui, view, Vec::new(), state).with_buttons(Vec::from_iter(why)).with_buttons(controls)
}

/// The step that the guess went against. A good probe may set one aside.
fn missed(ui: &Composer, view: &BoardView, judged: &Judged) -> Vec<Block> {
    let ignored = judged.hindsight.as_ref().and_then(|hindsight| hindsight.ignored.as_ref());
    let Some(step) = ignored.filter(|_| judged.verdict != Verdict::GoodProbe) else { return Vec::new() };
    [lines([say!(ui, "review-ignored")]), ui.step(view.rules, &view.clues(), step, &[])].concat()
}

fn card(ui: &Composer, view: &BoardView, mut news: Vec<Block>, state: Vec<Block>) -> Screen {
    let owner = view.owner.as_ref().filter(|_| view.family == Family::Contest).map(|owner| ui.person(owner));
    news.insert(0, Block::Banner(Text::dotted([say!(ui, "review-banner")].into_iter().chain(owner))));
    Screen::card(Accent::Quiet, news, state)
}

fn round_button(ui: &Composer, view: &BoardView, round: usize) -> Control {
    Control::new(say!(ui, "button-round", round = round), page(view, Some(round)))
}

/// The guess with its feedback and its player, and then how it went.
fn summary(ui: &Composer, view: &BoardView, judged: &Judged) -> [Text; 2] {
    let rules = view.rules;
    let Narrowing { clue, before, after } = judged.step;
    let feedback = if ui.words { ui.feedback_sentence(rules, clue) } else { feedback_alone(clue.feedback) };
    let row = view.rows.get(judged.round).filter(|_| ui.names_players(view));
    let name_width = telling_width_of(view.rows.iter().map(|row| &row.player), NAME_WIDTH);
    let player = row.map(|row| ui.person_within(&row.player, name_width));
    let guess = Text::join([ui.short_code(rules, clue.guess), feedback], if ui.words { ". " } else { " " });
    let narrowed = match (ui.words, clue.wins()) {
        (false, false) => say!(ui, "review-narrowed", before = before, after = after),
        (false, true) => say!(ui, "review-cracked", before = before),
        (true, false) => say!(ui, "review-narrowed-in-words", before = before, after = after),
        (true, true) => say!(ui, "review-cracked-in-words"),
    };
    let verdict = match judged.verdict {
        Verdict::Deduced => say!(ui, "verdict-deduced"),
        Verdict::Excellent => say!(ui, "verdict-excellent"),
        Verdict::Good => say!(ui, "verdict-good"),
        Verdict::GoodProbe => say!(ui, "verdict-good-probe"),
        Verdict::Fair => say!(ui, "verdict-fair"),
        Verdict::Weak => say!(ui, "verdict-weak"),
        Verdict::Wasted => say!(ui, "verdict-wasted"),
    };
    let title = [say!(ui, "game-round", round = judged.round), guess].into_iter().chain(player);
    [Text::dotted(title), Text::dotted([narrowed, verdict])]
}

fn alternatives(ui: &Composer, rules: Rules, judged: &Judged) -> Vec<Text> {
    let possible = (!judged.possible.is_empty()).then(|| {
        let codes = judged.possible.iter().map(|&code| ui.short_code(rules, code));
        let codes = Text::join(codes, if ui.words { "; " } else { " " });
        say!(ui, "review-possible", count = judged.possible.len(), codes = codes)
    });
    let better = judged.better.map(|(guess, advantage)| {
        let reason = why_better(ui, advantage, judged.step.before);
        say!(ui, "review-better", guess = ui.short_code(rules, guess), reason = reason)
    });
    possible.into_iter().chain(better).collect()
}

fn why_better(ui: &Composer, advantage: Advantage, codes: usize) -> Text {
    match advantage {
        Advantage::TellsAllApart { own } => say!(ui, "better-apart", codes = codes, own = own),
        Advantage::LeavesFewerAtWorst { better, own } => say!(ui, "better-worst", better = better, own = own),
        Advantage::LeavesFewerOnAverage { better, own } => {
            say!(ui, "better-average", better = ui.decimal(better), own = ui.decimal(own))
        }
        Advantage::HasMoreAnswers { better, own } => say!(ui, "better-answers", better = better, own = own),
        Advantage::CouldWin => say!(ui, "better-could-win"),
    }
}

fn page(view: &BoardView, round: Option<usize>) -> Button {
    Button::ReviewPage(ReviewPage { id: view.id, board: view.number, round })
}
