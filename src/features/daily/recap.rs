//! The morning recap of the daily.

use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use jiff::civil::Weekday;

use super::boards::{self, FriendsBoard};
use super::screen;
use crate::engine::{Announcement, Answer, Call, Effects, Notice, Parts, Reply, Result};
use crate::game::{Code, Rules};
use crate::ids::{DayId, ServerId};
use crate::matches::Audience;
use crate::preferences::RecapPlace;
use crate::vocabulary::{Button, Presence, RequestRefusal};

use crate::solver::crack;
use crate::standings::{Day, Finisher, Period, Rank};
use crate::store::{self, Reader, Store, TopQuery};
use crate::ui::{
    Accent, Block, Composer, Control, LONGEST_NAME, NAME_IN_A_LIST, Row, Screen, Text, lines, say, telling_width,
};

/// A recap that is still to be worked out, away from the app.
pub struct DueRecap {
    server: ServerId,
    day: Day,
    bot_guesses: Arc<OnceLock<usize>>,
}

/// How one server did at a daily that is over for everyone.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub day: DayId,
    pub rules: Rules,
    pub code: Code,
    /// Best first.
    pub finishers: Vec<Finisher>,
    /// Of the first few who show their guesses.
    pub boards: Vec<FriendsBoard>,
    /// The days in a row on which somebody here cracked it.
    pub streak: usize,
    pub bot_guesses: usize,
    /// Those who share the week's first place, if this was its last day.
    pub champions: Vec<Rank>,
}

/// Where the bot is no member it cannot post unasked, so yesterday's recap comes with the first `daily` there.
pub fn owed_here(call: &mut Call, today: Day) -> Result<Option<DueRecap>> {
    let is_guest = call.context.presence == Presence::Absent && call.context.can_be_seen;
    let Some(server) = call.context.place.server().filter(|_| is_guest) else { return Ok(None) };
    let Some(day) = call.store.latest_day_over(call.now())?.filter(|day| day.id.0 + 1 == today.id.0) else {
        return Ok(None);
    };
    if !call.parts.announcements.is_recap_due(server, call.settings.recap, day.id, call.now()) {
        return Ok(None);
    }
    take_up(call.store, call.parts, server, day, call.context.now)
}

/// Notes a recap that is due as under way. Where nobody played, it is noted as done and there is none.
pub fn take_up(
    store: &Store,
    parts: &mut Parts,
    server: ServerId,
    day: Day,
    now: Timestamp,
) -> Result<Option<DueRecap>> {
    let what = Announcement::Recap(server, day.id);
    parts.announcements.note_offered(what, now);
    if !store.has_finisher(server, day.id)? {
        parts.announcements.note_posted(store, &parts.servers, what)?;
        return Ok(None);
    }
    Ok(Some(DueRecap { server, day, bot_guesses: parts.announcements.bot_guesses(store, day.id)? }))
}

/// A group DM has no admins, so there it is up to anyone.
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

impl DueRecap {
    pub fn notice(&self, reader: &Reader) -> store::Result<Notice> {
        let recap = self.read(reader)?;
        Ok(Notice::Announce {
            what: Announcement::Recap(self.server, self.day.id),
            reply: Reply::new(move |ui| card(ui, &recap)),
        })
    }

    fn read(&self, reader: &Reader) -> store::Result<Recap> {
        let server = self.server;
        let Day { id: day, date, rules, secret, .. } = self.day;
        let bot_guesses =
            *self.bot_guesses.get_or_init(|| crack(rules, |guess| rules.score(secret.expose(), guess)).len());
        let finishers = reader.finishers(server, day)?;

        let boards = boards::read(reader, &finishers, 0)?;
        let mut champions = Vec::new();
        if date.weekday() == Weekday::Sunday {
            champions =
                reader.daily_leaderboard(TopQuery { server, period: Period::Week, date, mode: None }, None)?.top;
            champions.retain(|rank| rank.place == 1 && rank.score.won > 0);
        }
        let streak = reader.server_streak(server, day)?;
        // Nobody can play this day any more, so its code is no secret.
        Ok(Recap { day, rules, code: secret.expose(), finishers, boards, streak, bot_guesses, champions })
    }
}

const NAMES_IN_A_ROW: usize = 5;

pub fn card(ui: &Composer, recap: &Recap) -> Screen {
    let mut news = vec![Block::Banner(say!(ui, "recap-banner", day = recap.day.to_string()))];
    news.push(Block::Line(ui.code_was(recap.rules, recap.code)));
    let groups = || recap.finishers.chunk_by(|a, b| a.guesses == b.guesses);
    let named = groups().flat_map(|group| group.iter().take(NAMES_IN_A_ROW));
    let width = telling_width(named.map(|finisher| finisher.name.as_str()), NAME_IN_A_LIST);
    let mut state = vec![Block::List(groups().map(|group| finishers_row(ui, group, width)).collect())];

    if recap.finishers.iter().any(|finisher| finisher.skill.is_some()) {
        state.push(Block::Note(say!(ui, "recap-skill")));
    }
    let picture = boards::picture(ui, &recap.boards);
    state.extend(picture.map(|picture| Block::picture(picture, say!(ui, "picture-friends-boards"), Vec::new())));
    state.push(Block::Line(say!(ui, "review-bot", guesses = recap.bot_guesses)));
    state.push(Block::Line(say!(ui, "recap-streak", days = recap.streak)));
    state.extend(lines(recap.champions.first().map(|first| {
        let names = recap.champions.iter().take(NAMES_IN_A_ROW).map(|rank| ui.name(rank.name.as_deref(), LONGEST_NAME));
        say!(
            ui,
            "recap-champion",
            players = recap.champions.len(),
            names = Text::join(names, ", "),
            wins = first.score.won
        )
    })));
    state.push(Block::Note(say!(ui, "recap-today")));
    let mut controls = vec![ui.play_daily_button()];
    if !recap.boards.is_empty() {
        controls.push(boards::button(ui, recap.day));
    }
    controls.push(Control::new(say!(ui, "button-stop-recaps"), Button::Recaps(false)));
    Screen::card(Accent::Contest, news, state).with_buttons(controls)
}

/// All of them took the same number of guesses.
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
