//! The review of a game: its overview, and a page for each guess.

use crate::game::{Rules, SymbolNotes};
use crate::ids::MatchId;
use crate::matches::{BoardView, Family};
use crate::picture::{Heading, Panel, Picture};
use crate::solver::{Advantage, Deduction, Drill, Judged, Lesson, Narrowing, Review, Slip, Task, ToLearn, Verdict};
use crate::ui::{
    Accent, Block, Composer, Control, Emphasis, Row, Screen, Text, coach_control, feedback_alone, lines, say,
    telling_width_of,
};
use crate::vocabulary::{Button, CoachButton, PackedClues, ReviewPage};

const NAME_WIDTH: usize = 10;

const ROUNDS_IN_A_ROW: usize = 4;
const WASTED_NAMED: usize = 5;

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
    let mut news = review.to_learn.as_ref().map(|lesson| to_learn(ui, view, lesson)).unwrap_or_default();
    let skill = usize::from(review.skill);
    let luck = usize::from(review.luck);
    news.extend(lines([
        say!(ui, "review-scores", skill = skill, luck = luck),
        say!(ui, "review-bot", guesses = review.bot_game.len()),
    ]));
    news.extend(lines(wasted_guesses(ui, review, view.rules)));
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
    let mut controls = Vec::from_iter(review.to_learn.as_ref().and_then(|lesson| try_it(ui, lesson.drill.as_ref()?)));
    let emphasis = if controls.is_empty() { Emphasis::Main } else { Emphasis::Usual };
    controls.push(Control { emphasis, ..Control::new(say!(ui, "button-step-through"), page(view, Some(0))) });
    if let Some(lesson) = review.to_learn.as_ref().filter(|lesson| lesson.row > 0) {
        let label = say!(ui, "button-see-guess", guess = review.steps[lesson.row].clue.guess.to_string());
        controls.push(Control::new(label, page(view, Some(lesson.row))));
    }
    card(ui, view, news, state).with_buttons(controls)
}

/// Names the wasted guesses, which the list of guesses leaves out. Gives `None` if there are none.
fn wasted_guesses(ui: &Composer, review: &Review, rules: Rules) -> Option<Text> {
    let guesses = review.wasted.len();
    let named = review.wasted.iter().take(WASTED_NAMED).map(|&row| ui.short_code(rules, review.steps[row].clue.guess));
    let named = Text::join(named, if ui.words { "; " } else { ", " });
    let which = Text::join([named, ui.and_more(guesses, WASTED_NAMED)], " ");
    (guesses > 0).then(|| say!(ui, "review-wasted", guesses = guesses, which = which))
}

/// Names the one thing to learn. The step itself is left for the drill, except in `play`, which has no buttons to reach
/// a drill by.
fn to_learn(ui: &Composer, view: &BoardView, ToLearn { row, slip, drill }: &ToLearn) -> Vec<Block> {
    let rules = view.rules;
    let lesson = ui.lesson_name(drill.as_ref().map_or(Lesson::Choose, Drill::lesson));
    let guess = ui.short_code(rules, view.clues()[*row].guess);
    let mut blocks = lines([match slip {
        Slip::MissedStep => say!(ui, "review-learn-step", lesson = lesson, guess = guess),
        Slip::FewSymbols => say!(ui, "review-learn-several", pieces = ui.pieces(rules), guess = guess),
        Slip::MissedLastCode => say!(ui, "review-learn-last-code", guess = guess),
        Slip::PoorChoice => say!(ui, "review-learn-choice", lesson = lesson, guess = guess),
    }]);
    if let Some(Drill { clues, task: Task::Settle { step, .. }, .. }) = drill
        && ui.is_bare()
    {
        blocks.push(Block::Board(ui.rows_of_step(rules, clues, step)));
        blocks.extend(ui.step(rules, clues, step));
    }
    blocks
}

fn try_it(ui: &Composer, drill: &Drill) -> Option<Control> {
    let clues = PackedClues::new(drill.rules, &drill.clues)?;
    Some(Control::main(say!(ui, "button-run-try"), Button::Coach(CoachButton::TryDrill(drill.aim, clues))))
}

/// Lists the guesses with their verdicts, for where the picture is not shown.
fn rows(ui: &Composer, review: &Review, view: &BoardView) -> Vec<Block> {
    let mut blocks = Vec::new();
    let shown = review.shown.len();
    if shown + review.wasted.len() < review.steps.len() {
        blocks.push(Block::Note(say!(ui, "review-shortened", shown = shown, guesses = review.steps.len())));
    }
    let row = |judged: &Judged| {
        let mut texts = summary(ui, view, judged).to_vec();
        if ui.is_bare() {
            // A terminal game has no buttons to reach each guess's page, so the page's advice is given here.
            texts.extend(alternatives(ui, view, judged));
        } else if let Some((better, _)) = judged.better {
            texts.push(say!(ui, "review-better-in-short", guess = ui.short_code(view.rules, better)));
        }
        Row::Sentence(Text::join(texts, "\n"))
    };
    if !ui.words {
        blocks.push(Block::Note(say!(ui, "review-legend")));
    }
    if !review.wasted.is_empty() {
        blocks.push(Block::Line(say!(ui, "review-not-wasted")));
    }
    blocks.push(Block::Board(review.shown.iter().map(row).collect()));
    blocks
}

pub fn of_guess(ui: &Composer, judged: &Judged, view: &BoardView) -> Screen {
    let (mut state, why) = looking_back(ui, judged, view);
    state.extend(lines(alternatives(ui, view, judged)));
    let earlier = judged.row.checked_sub(1);
    let next = Some(judged.row + 1).filter(|&next| next < view.rows.len());
    let mut controls = Vec::from_iter(earlier.map(|_| Control::new(say!(ui, "button-back"), page(view, earlier))));
    controls.push(Control::new(say!(ui, "button-overview"), page(view, None)));
    controls.extend(next.map(|_| Control::main(say!(ui, "button-next"), page(view, next))));
    card(ui, view, Vec::new(), state).with_buttons(Vec::from_iter(why)).with_buttons(controls)
}

/// Shows the board before the guess, the guess, and whether it kept to the clues. The button, if there is one, explains
/// what the clues had shown.
fn looking_back(ui: &Composer, judged: &Judged, view: &BoardView) -> (Vec<Block>, Option<Control>) {
    let rules = view.rules;
    let guess = judged.step.clue.guess;
    let earlier = &Vec::from_iter(view.clues().into_iter().take(judged.row));
    let summary = lines(summary(ui, view, judged));
    let Some(hindsight) = judged.hindsight.as_ref().filter(|_| !earlier.is_empty()) else { return (summary, None) };
    let board = |rows| {
        let mut blocks = vec![Block::Line(say!(ui, "review-before")), Block::Board(rows)];
        blocks.extend(ui.legend(rules));
        [blocks, summary.clone()].concat()
    };
    let is_good_probe = judged.verdict == Verdict::GoodProbe;

    // A step that builds on others cannot be followed by itself, so a row that the guess does not fit is shown instead.
    let stands_alone = |step: &Deduction| step.inferences.iter().all(|inference| inference.premises.is_empty());
    if let Some(step) = hindsight.missed.as_ref().filter(|step| stands_alone(step) && !is_good_probe) {
        let broken: Vec<_> = step.facts.iter().copied().filter(|fact| !fact.holds(guess)).collect();
        let mut blocks = board(ui.rows_of_step(rules, earlier, step));
        blocks.push(Block::Line(say!(ui, "review-missed", facts = ui.facts(rules, &broken))));
        blocks.extend(ui.step(rules, earlier, step));
        return (blocks, None);
    }

    let mut blocks = board(ui.lettered_rows(rules, earlier));
    match earlier.iter().position(|clue| !clue.allows(rules, guess)) {
        None => blocks.push(Block::Line(say!(ui, "review-fits"))),
        Some(row) if is_good_probe => {
            blocks.extend(lines([say!(ui, "review-probed"), ui.why_misfit(rules, earlier, row, guess)]))
        }
        Some(row) => blocks.extend(lines([say!(ui, "review-misfit"), ui.why_misfit(rules, earlier, row, guess)])),
    }
    if hindsight.known.symbols == SymbolNotes::NONE {
        return (blocks, None);
    }
    blocks.push(Block::Line(say!(ui, "review-known")));
    blocks.extend(ui.known(rules, hindsight.known));
    let page = ReviewPage { id: view.id, board: view.number, row: Some(judged.row) };
    (blocks, Some(coach_control(say!(ui, "button-why"), CoachButton::ExplainGuess(0, page))))
}

fn card(ui: &Composer, view: &BoardView, mut news: Vec<Block>, state: Vec<Block>) -> Screen {
    let owner = view.owner.as_ref().filter(|_| view.family == Family::Contest).map(|owner| ui.person(owner));
    news.insert(0, Block::Banner(Text::dotted([say!(ui, "review-banner")].into_iter().chain(owner))));
    Screen::card(Accent::Quiet, news, state)
}

/// Gives two lines: the guess with its feedback and its player, and then its verdict.
fn summary(ui: &Composer, view: &BoardView, judged: &Judged) -> [Text; 2] {
    let rules = view.rules;
    let Narrowing { clue, before, after } = judged.step;
    let feedback = if ui.words { ui.feedback_sentence(rules, clue) } else { feedback_alone(clue.feedback) };
    let row = view.rows.get(judged.row).filter(|_| ui.names_players(view));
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
        Verdict::Fair | Verdict::Weak if clue.wins() => say!(ui, "verdict-gamble"),
        Verdict::Fair => say!(ui, "verdict-fair"),
        Verdict::Weak => say!(ui, "verdict-weak"),
        Verdict::Wasted => say!(ui, "verdict-wasted"),
    };
    let title = [guess.bold()].into_iter().chain(player);
    [Text::dotted(title), Text::dotted([narrowed, verdict])]
}

fn alternatives(ui: &Composer, view: &BoardView, judged: &Judged) -> Vec<Text> {
    let rules = view.rules;
    let possible = (!judged.possible.is_empty()).then(|| {
        let codes = judged.possible.iter().map(|&code| ui.short_code(rules, code));
        let codes = Text::join(codes, if ui.words { "; " } else { " " });
        say!(ui, "review-possible", count = judged.possible.len(), codes = codes)
    });
    let better = judged.better.map(|(guess, advantage)| {
        let reason = why_better(ui, advantage, judged.step.before);
        let fits_the_rows = view.clues().iter().take(judged.row).all(|clue| clue.allows(rules, guess));
        let could_be_the_code = fits_the_rows && rules.check_secret(guess.symbols()).is_ok();
        let seems_forbidden = guess.has_repeats() && !rules.secret_repeats();
        let guess = ui.short_code(rules, guess);
        if could_be_the_code {
            return say!(ui, "review-better", guess = guess, reason = reason);
        }
        let advice = say!(ui, "review-better-probe", guess = guess, reason = reason);
        let on_repeats = seems_forbidden.then(|| say!(ui, "rules-guess-repeats", palette = rules.palette().name()));
        Text::join([advice].into_iter().chain(on_repeats), " ")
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

fn page(view: &BoardView, row: Option<usize>) -> Button {
    Button::ReviewPage(ReviewPage { id: view.id, board: view.number, row })
}
