//! The daily code.

use super::composer::lines;
use super::ending::accent;
use super::names::LONGEST_NAME;
use super::{Accent, Block, Composer, Control, Row, Screen, Text};
use crate::engine::DailyOverview;
use crate::game::{Feedback, Rules, Scoring};
use crate::ids::DayId;
use crate::matches::{BoardView, Format};
use crate::standings::Finisher;
use crate::vocabulary::{Button, LiveCard, Param, Verb};

const FINISHERS_SHOWN: usize = 15;

/// For placed, elsewhere and absent. Each has a shape of its own, so the grid reads without colour.
const SIGNS: [char; 3] = ['🟢', '🔶', '➖'];

impl Composer<'_> {
    pub fn daily_overview(&self, overview: &DailyOverview, own: Option<&BoardView>) -> Screen {
        let mut state = vec![Block::Banner(say!(self, "daily-banner", day = overview.day.to_string()))];
        state.push(Block::Line(say!(self, "daily-about")));
        state.extend(self.rules_notes(overview.rules));
        state.extend(overview.finishers.iter().flat_map(|finishers| self.finishers(finishers)));
        state.push(Block::Line(say!(self, "daily-next", time = self.time(overview.ends_at))));
        state.extend(own.into_iter().flat_map(|own| self.board(own)));
        if own.is_none_or(|own| own.outcome.is_none()) {
            state.push(Block::Line(if self.asker.is_some_and(|asker| asker.is_alone()) {
                say!(self, "daily-type", command = self.command_with_value(Verb::Daily, Param::Code, "CODE"))
            } else {
                say!(self, "daily-press-play")
            }));
        }
        let about = overview.finishers.is_some().then_some(LiveCard::Daily(overview.day));
        let card = Screen::card(Accent::Playing, Vec::new(), state).with_buttons(vec![self.play_daily_button()]);
        Screen { about, is_live: about.is_some(), ..card }
    }

    fn finishers(&self, finishers: &[Finisher]) -> Vec<Block> {
        if finishers.is_empty() {
            return lines([say!(self, "daily-nobody")]);
        }
        let row = |finisher: &Finisher| {
            Row::Sentence(Text::dotted([
                self.name(Some(&finisher.name), LONGEST_NAME),
                self.daily_result(finisher.guesses),
            ]))
        };
        let more = finishers.len().saturating_sub(FINISHERS_SHOWN);
        let rows = Block::List(finishers.iter().take(FINISHERS_SHOWN).map(row).collect());
        let more = (more > 0).then(|| Block::Line(say!(self, "and-more", count = more)));
        [Block::Line(say!(self, "daily-finishers")), rows].into_iter().chain(more).collect()
    }

    pub fn daily_result(&self, guesses: Option<usize>) -> Text {
        match guesses {
            Some(guesses) => say!(self, "entrant-guessing", guesses = guesses),
            None => say!(self, "daily-not-cracked"),
        }
    }

    pub fn shared_daily(&self, view: &BoardView, streak: usize) -> Screen {
        let mut news = lines(view.owner.as_ref().map(|owner| self.person(owner).bold()));
        news.extend(lines(self.grid(view, Some(streak)).into_iter().map(Text::from)));
        let [placed, elsewhere, absent] = SIGNS.map(|sign| Text::from(sign.to_string()));
        news.push(Block::Note(match view.rules.scoring() {
            Scoring::Marks => say!(self, "legend-marks", placed = placed, elsewhere = elsewhere, absent = absent),
            Scoring::Pieces | Scoring::Bulls => self.counts_legend(view.rules, placed, elsewhere),
        }));
        Screen::card(accent(view), news, Vec::new()).with_buttons(vec![self.play_daily_button()])
    }

    /// The feedback alone, which gives nothing away.
    fn grid(&self, view: &BoardView, streak: Option<usize>) -> Vec<String> {
        let Format::Daily(day) = view.format else { return Vec::new() };
        let score = if view.is_won() { view.rows.len().to_string() } else { "X".into() };
        let title = say!(self, "daily-grid", day = day.to_string(), score = score, attempts = view.rules.attempts());
        let rows = view.rows.iter().map(|row| grid_row(view.rules, row.feedback));
        let streak = streak.map(|days| say!(self, "daily-streak", days = days).plain());
        [title.plain()].into_iter().chain(rows).chain(streak).collect()
    }

    pub fn finished_daily(&self, view: &BoardView, day: DayId, streak: Option<usize>) -> Screen {
        let mut screen = self.own_ending(view);
        screen.news.extend(lines(streak.map(|days| say!(self, "daily-streak", days = days))));
        let mut controls = Vec::new();
        if self.is_in_dm() {
            screen.state.extend([Block::Line(say!(self, "daily-copy")), Block::Verbatim(self.grid(view, streak))]);
        } else {
            controls.push(Control::main(say!(self, "button-share"), Button::Share(day)));
        }
        controls.extend(self.review_button(view));
        screen.with_buttons(controls)
    }
}

/// In emoji that everyone has, so that it can be copied anywhere.
fn grid_row(rules: Rules, feedback: Feedback) -> String {
    match feedback {
        Feedback::Counts { placed, misplaced } => format!("{}{placed} {}{misplaced}", SIGNS[0], SIGNS[1]),
        Feedback::Marks(_) => feedback.marks(rules.length()).map(|mark| SIGNS[mark as usize]).collect(),
    }
}
