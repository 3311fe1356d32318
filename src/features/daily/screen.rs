//! The daily code.

use jiff::Timestamp;

use crate::game::{Feedback, Rules};
use crate::ids::DayId;
use crate::matches::{BoardView, Format};
use crate::standings::{Day, Finisher, Streak};
use crate::ui::{Accent, Block, Composer, Control, LONGEST_NAME, Row, Screen, Text, accent, lines, say};
use crate::vocabulary::{Button, CardRole, DailyCard, LiveCard, Param, Verb};

const FINISHERS_SHOWN: usize = 15;

/// The signs of a shared grid: well placed, misplaced and no match. Each has a shape of its own, so the grid reads
/// without colour.
const SIGNS: [char; 3] = ['🟢', '🔶', '➖'];

#[derive(Clone, Debug, PartialEq)]
pub struct DailyOverview {
    pub day: DayId,
    pub rules: Rules,
    pub ends_at: Timestamp,
    /// The players here who have finished, or `None` outside a server.
    pub finishers: Option<Vec<Finisher>>,
}

impl DailyOverview {
    pub fn new(day: Day, finishers: Option<Vec<Finisher>>) -> Self {
        Self { day: day.id, rules: day.rules, ends_at: day.ends_at, finishers }
    }
}

#[derive(Clone, Copy)]
pub enum CardState {
    Live,
    /// The channel has a newer card of the same day.
    Replaced,
    Ended {
        offers_today: bool,
    },
}

/// What is shown with a player's finished daily, besides the game itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct DailyRecord {
    pub streak: Streak,
    pub skill: Option<usize>,
    pub is_reminded: bool,
    /// Whether the player has a server or a group whose boards they can be shown.
    pub has_friends: bool,
}

/// The card that a channel sees. A recap, where there is one, goes below it.
pub fn card(ui: &Composer, today: &DailyOverview, state: CardState, recap_of: Option<DayId>) -> Screen {
    let day = today.day.to_string();
    match state {
        CardState::Live => {
            Screen { about: Some(LiveCard::Daily(DailyCard { day: today.day, recap_of })), ..overview(ui, today, None) }
        }
        CardState::Replaced => {
            Screen::card(Accent::Quiet, Vec::new(), vec![Block::Note(say!(ui, "daily-card-moved", day = day))])
        }
        CardState::Ended { offers_today } => {
            let mut blocks = vec![Block::Banner(say!(ui, "daily-ended", day = day))];
            let finishers = today.finishers.iter().filter(|finishers| !finishers.is_empty());
            blocks.extend(finishers.flat_map(|finishers| list(ui, finishers)));
            if offers_today {
                blocks.extend([Block::Line(say!(ui, "daily-new-code")), Block::Buttons(vec![ui.play_daily_button()])]);
            }
            Screen::card(Accent::Quiet, Vec::new(), blocks)
        }
    }
}

pub fn overview(ui: &Composer, overview: &DailyOverview, own: Option<&BoardView>) -> Screen {
    let mut state = vec![Block::Banner(say!(ui, "daily-banner", day = overview.day.to_string()))];
    state.push(Block::Line(say!(ui, "daily-about")));
    state.extend(ui.rules_notes(overview.rules));
    state.extend(overview.finishers.iter().flat_map(|finishers| list(ui, finishers)));
    state.push(Block::Line(say!(ui, "daily-next", time = ui.time(overview.ends_at))));
    state.extend(own.into_iter().flat_map(|own| ui.board(own)));
    if own.is_none_or(|own| own.outcome.is_none()) {
        state.push(Block::Line(if ui.asker.is_some_and(|asker| asker.is_alone()) {
            say!(ui, "daily-type", command = ui.command_with_value(Verb::Daily, Param::Code, "CODE"))
        } else {
            say!(ui, "daily-press-play")
        }));
        state.push(Block::Note(ui.who_sees_daily()));
    }
    let about =
        overview.finishers.is_some().then_some(LiveCard::Daily(DailyCard { day: overview.day, recap_of: None }));
    let card = Screen::card(Accent::Playing, Vec::new(), state).with_buttons(vec![ui.play_daily_button()]);
    Screen { about, role: CardRole::Live, ..card }
}

fn list(ui: &Composer, finishers: &[Finisher]) -> Vec<Block> {
    if finishers.is_empty() {
        return lines([say!(ui, "daily-nobody")]);
    }
    let row = |each: &Finisher| Row::Sentence(finisher(ui, each));
    let more = finishers.len().saturating_sub(FINISHERS_SHOWN);
    let rows = Block::List(finishers.iter().take(FINISHERS_SHOWN).map(row).collect());
    let more = (more > 0).then(|| Block::Line(say!(ui, "and-more", count = more)));
    [Block::Line(say!(ui, "daily-finishers")), rows].into_iter().chain(more).collect()
}

pub fn finisher(ui: &Composer, finisher: &Finisher) -> Text {
    Text::dotted([ui.name(Some(&finisher.name), LONGEST_NAME), result(ui, finisher.guesses), skill(ui, finisher.skill)])
}

pub fn result(ui: &Composer, guesses: Option<usize>) -> Text {
    match guesses {
        Some(guesses) => say!(ui, "entrant-guessing", guesses = guesses),
        None => say!(ui, "daily-not-cracked"),
    }
}

fn skill(ui: &Composer, skill: Option<usize>) -> Text {
    skill.map(|skill| say!(ui, "daily-skill", skill = skill)).unwrap_or_default()
}

pub fn shared(ui: &Composer, view: &BoardView, record: DailyRecord) -> Screen {
    let mut news = lines(view.owner.as_ref().map(|owner| ui.person(owner).bold()));
    news.extend(lines(grid(ui, view, record).into_iter().map(Text::from)));
    let [placed, misplaced, absent] = SIGNS.map(String::from);
    news.push(Block::Note(say!(ui, "daily-grid-legend", placed = placed, misplaced = misplaced, absent = absent)));
    Screen::card(accent(view), news, Vec::new()).with_buttons(vec![ui.play_daily_button()])
}

/// Gives the lines of the grid that players share. It holds only the feedback, which gives nothing away.
fn grid(ui: &Composer, view: &BoardView, record: DailyRecord) -> Vec<String> {
    let Format::Daily(day) = view.format else { return Vec::new() };
    let title = say!(ui, "daily-grid", day = day.to_string());
    let score = result(ui, view.is_won().then_some(view.rows.len()));
    let rows = view.rows.iter().map(|row| grid_row(view.rules, row.feedback));
    let days = record.streak.current;
    let streak = (days > 0).then(|| say!(ui, "daily-streak", days = days).plain());
    [Text::dotted([title, score, skill(ui, record.skill)]).plain()].into_iter().chain(rows).chain(streak).collect()
}

pub fn ending(ui: &Composer, view: &BoardView, day: DayId, record: DailyRecord) -> Screen {
    let mut screen = ui.own_ending(view);
    let guesses = view.is_won().then_some(view.rows.len());
    screen.news.push(Block::Line(Text::dotted([result(ui, guesses), skill(ui, record.skill)])));
    screen.news.extend(streak_news(ui, record.streak));
    let mut controls = Vec::new();
    if ui.is_in_dm() {
        screen.state.extend([Block::Line(say!(ui, "daily-copy")), Block::Verbatim(grid(ui, view, record))]);
    } else {
        controls.push(Control::main(say!(ui, "button-share"), Button::Share(day)));
    }
    if record.has_friends {
        controls.push(super::boards::button(ui, day));
    }
    controls.extend(ui.review_button(view));
    if !record.is_reminded {
        controls.push(Control::new(say!(ui, "button-remind"), Button::Remind(true)));
    }
    screen.with_buttons(controls)
}

fn streak_news(ui: &Composer, streak: Streak) -> Vec<Block> {
    let days = streak.current;
    let mut texts = Vec::new();
    // A streak of one day is too short for its end to be mentioned.
    if streak.ended_at > 1 {
        texts.push(say!(ui, "streak-ended", days = streak.ended_at));
    }
    if days > 0 {
        let milestone = streak.is_milestone().then(|| say!(ui, "streak-milestone", days = days));
        let best = streak.is_new_best.then(|| say!(ui, "streak-best"));
        texts.push(Text::dotted([say!(ui, "daily-streak", days = days)].into_iter().chain(milestone).chain(best)));
    }
    lines(texts)
}

/// Writes one row of the grid in standard emoji, so that it can be copied anywhere. The best signs come first, so that
/// the grid fills up from the left as the game closes in.
fn grid_row(rules: Rules, feedback: Feedback) -> String {
    let mut marks: Vec<_> = feedback.marks(rules.length()).collect();
    marks.sort();
    marks.into_iter().map(|mark| SIGNS[mark as usize]).collect()
}
