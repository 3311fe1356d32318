//! The recap of a daily that is over, which stands below today's card in the morning's message.

use std::sync::{Arc, OnceLock};

use jiff::civil::Weekday;

use super::boards::{self, FriendsBoard};
use super::screen;
use crate::engine::{Answer, Call, Effects, Parts, Reply, Result};
use crate::game::{Code, Rules};
use crate::ids::{DayId, ServerId};
use crate::matches::Audience;
use crate::preferences::RecapPlace;
use crate::vocabulary::{Button, Presence, RequestRefusal};

use crate::solver::crack;
use crate::standings::{Day, Finisher, Period, Rank};
use crate::store::{self, Reader, TopQuery};
use crate::ui::{Block, Composer, Control, LONGEST_NAME, NAME_IN_A_LIST, Row, Screen, Text, lines, say, telling_width};

/// A recap that is still to be worked out, off the app's thread.
pub struct RecapQuery {
    pub day: Day,
    bot_guesses: Arc<OnceLock<usize>>,
}

/// How one server did at a daily that is over for everyone.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub day: DayId,
    pub rules: Rules,
    pub code: Code,
    /// The players who finished, best first.
    pub finishers: Vec<Finisher>,
    /// The boards of the first few finishers who show their guesses.
    pub boards: Vec<FriendsBoard>,
    /// The days in a row on which somebody here cracked it.
    pub streak: usize,
    pub bot_guesses: usize,
    /// The first places of the day's week, among those who have cracked a daily in it.
    pub best_of_week: Vec<Rank>,
    pub is_last_of_week: bool,
}

/// Gives the day whose recap should come with this request, if any. Where the bot is not a member it cannot post
/// unasked, so yesterday's recap comes with the first `daily` there.
pub fn owed_here(call: &Call, today: Day) -> Result<Option<Day>> {
    let is_guest = call.context.presence == Presence::Absent && call.context.can_be_seen;
    if !is_guest {
        return Ok(None);
    }
    let Some(server) = call.context.place.server() else { return Ok(None) };
    let Some(day) = call.store.latest_day_over(call.now())? else { return Ok(None) };
    let is_yesterday = day.id.0 + 1 == today.id.0;
    let is_due = call.parts.announcements.is_recap_due(server, call.settings.recap, day.id, call.now());
    Ok((is_yesterday && is_due).then_some(day))
}

/// Turns recaps on or off. That takes an admin, except in a group DM, which has none.
pub fn switch(call: &mut Call, is_on: bool) -> Result<Effects> {
    let server = call.context.place.server().ok_or(RequestRefusal::AdminNeedsServer)?;
    if !call.context.manages_server && call.context.place.audience != Audience::GroupDm {
        return Err(RequestRefusal::NotAnAdmin.into());
    }
    let place = if is_on { RecapPlace::WherePlayed } else { RecapPlace::Off };
    call.parts.servers.change(call.store, server, |settings| settings.recap.place = place)?;
    let done = Reply::new(move |ui| {
        if is_on {
            return say!(ui, "admin-recap-where-played").into();
        }
        let undo = Control::new(say!(ui, "button-recap-on"), Button::Recaps(true));
        Screen::from(say!(ui, "recap-stopped")).with_buttons(vec![undo])
    });
    Ok(Answer::over_own_message(call.context, done).into())
}

impl RecapQuery {
    pub fn new(parts: &mut Parts, day: Day) -> Self {
        Self { day, bot_guesses: parts.calendar.bot_guesses(day.id) }
    }

    pub fn read(&self, reader: &Reader, server: ServerId) -> store::Result<Recap> {
        let Day { id: day, date, rules, secret, .. } = self.day;
        let bot_guesses =
            *self.bot_guesses.get_or_init(|| crack(rules, |guess| rules.score(secret.expose(), guess)).len());
        let finishers = reader.finishers(server, day)?;

        let boards = boards::read(reader, &finishers, 0)?;
        let mut best_of_week =
            reader.daily_leaderboard(TopQuery { server, period: Period::Week, date, mode: None }, None)?.top;
        best_of_week.retain(|rank| rank.place <= BEST_OF_WEEK && rank.score.won > 0);
        let is_last_of_week = date.weekday() == Weekday::Sunday;
        let streak = reader.server_streak(server, day)?;
        // Nobody can play this day any more, so its code is no secret.
        Ok(Recap {
            day,
            rules,
            code: secret.expose(),
            finishers,
            boards,
            streak,
            bot_guesses,
            best_of_week,
            is_last_of_week,
        })
    }
}

const NAMES_IN_A_ROW: usize = 5;
const BEST_OF_WEEK: usize = 3;

pub fn blocks(ui: &Composer, recap: &Recap, today: DayId) -> Vec<Block> {
    let day = recap.day.to_string();
    let title = if recap.day.0 + 1 == today.0 {
        say!(ui, "recap-yesterday", day = day)
    } else {
        say!(ui, "recap-earlier", day = day)
    };
    let mut state = lines([title, ui.code_was(recap.rules, recap.code)]);
    let groups = || recap.finishers.chunk_by(|a, b| a.guesses == b.guesses);
    let named = groups().flat_map(|group| group.iter().take(NAMES_IN_A_ROW));
    let width = telling_width(named.map(|finisher| finisher.name.as_str()), NAME_IN_A_LIST);
    state.push(Block::List(groups().map(|group| finishers_row(ui, group, width)).collect()));

    if recap.finishers.iter().any(|finisher| finisher.skill.is_some()) {
        state.push(Block::Note(say!(ui, "recap-skill")));
    }
    let picture = boards::picture(ui, &recap.boards);
    state.extend(picture.map(|picture| Block::picture(picture, say!(ui, "picture-friends-boards"), Vec::new())));
    state.push(Block::Line(say!(ui, "review-bot", guesses = recap.bot_guesses)));
    state.push(Block::Line(say!(ui, "recap-streak", days = recap.streak)));
    state.extend(week(ui, recap));
    let mut controls = Vec::new();
    if !recap.boards.is_empty() {
        controls.push(boards::button(ui, recap.day));
    }
    controls.push(Control::new(say!(ui, "button-stop-recaps"), Button::Recaps(false)));
    state.push(Block::Buttons(controls));
    state
}

/// The week's top three, and its champions once it is over.
fn week(ui: &Composer, recap: &Recap) -> Vec<Block> {
    let Some(first) = recap.best_of_week.first() else { return Vec::new() };
    let name = |rank: &Rank| ui.name(rank.name.as_deref(), LONGEST_NAME);
    let title = if recap.is_last_of_week {
        let champions: Vec<_> = recap.best_of_week.iter().filter(|rank| rank.place == 1).collect();
        let names = Text::join(champions.iter().take(NAMES_IN_A_ROW).map(|rank| name(rank)), ", ");
        say!(ui, "recap-champion", players = champions.len(), names = names, wins = first.score.won)
    } else {
        say!(ui, "recap-week")
    };
    let row = |rank: &Rank| {
        Row::Sentence(say!(ui, "recap-week-row", place = rank.place, name = name(rank), wins = rank.score.won))
    };
    vec![Block::Line(title), Block::List(recap.best_of_week.iter().take(NAMES_IN_A_ROW).map(row).collect())]
}

/// Draws one row for a group of finishers who all took the same number of guesses.
fn finishers_row(ui: &Composer, group: &[Finisher], name_width: usize) -> Row {
    let with_skill = |finisher: &Finisher| {
        let skill = finisher.skill.map(|skill| format!("({skill})").into());
        Text::join([ui.name(Some(&finisher.name), name_width), skill.unwrap_or_default()], " ")
    };
    let names = group.iter().take(NAMES_IN_A_ROW).map(with_skill);
    let more = ui.and_more(group.len(), NAMES_IN_A_ROW);
    let result = screen::result(ui, group.first().and_then(|finisher| finisher.guesses)).bold();
    Row::Sentence(Text::dotted([result, Text::join(names.chain([more]), ", ")]))
}
