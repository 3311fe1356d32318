//! Sends each request to its handler, with the parts of the app that it needs.

mod access;
mod admin;
mod bare_guess;
mod bot_duel;
mod challenge;
mod channel_game;
mod clues;
mod coach;
mod contests;
mod daily;
mod ending;
mod hints;
mod moves;
mod new_match;
mod open_games;
mod own_pad;
mod pad;
mod people;
mod puzzle;
mod run;
mod solo;
mod standings;

use self::hints::AdviceKind;
use super::parts::Parts;
use super::{AppError, Call, Finding, Result, Step};
use crate::game::{Difficulty, Mode};
use crate::matches::RoundId;
use crate::vocabulary::{
    Answer, Effects, Explained, Key, LessonPage, Presence, Reply, Request, RequestRefusal, Subject,
};

pub fn handle(call: &Call, parts: &mut Parts, request: Request) -> Result<Step> {
    if let Some(answer) = access::barred(call, &mut parts.matches, &mut parts.players, &request)? {
        return Ok(answer.into());
    }
    if let (Presence::Absent, Some(server)) = (call.context.presence, call.context.place.server()) {
        call.store.note_used(server, call.now())?;
    }
    if is_use_of_the_bot(&request) {
        parts.players.note_member(call.store, call.context);
    }
    if let Subject::ButtonOfCard(id) = request.subject() {
        parts.matches.adopt_pressed_card(call, id)?;
    }
    let wants_hint = matches!(request, Request::Hint(_) | Request::Nudge(_));
    match dispatch(call, parts, request) {
        Err(AppError::Refused(RequestRefusal::NoGame { .. })) => {
            Err(daily::no_game(call, &mut parts.matches, wants_hint)?.into())
        }
        Ok(Step::Done(effects)) => match run::missed_in(call, &effects) {
            Some(id) => puzzle::explain(call, &mut parts.matches, id, 0),
            None => Ok(Step::Done(effects)),
        },
        result => result,
    }
}

/// Whether it puts the asker in the server's tables. Someone who only happened to type a number stays out.
fn is_use_of_the_bot(request: &Request) -> bool {
    match request {
        Request::Forget { .. } | Request::Admin(_) | Request::BareGuess { .. } => false,
        Request::Tap(tap) => tap.key == Key::Submit,
        _ => true,
    }
}

fn dispatch(call: &Call, parts: &mut Parts, request: Request) -> Result<Step> {
    let Parts { calendar, drafts, matches, players, servers, .. } = parts;
    let effects = match request {
        Request::Menu(picked) => menu(call, picked).into(),
        Request::FriendsMenu(mode) => Answer::private(Reply::FriendsMenu(mode)).into(),
        Request::PuzzleMenu(mode) => Answer::private(Reply::PuzzleMenu(mode)).into(),
        Request::Help(mode) => Answer::private(Reply::Help(mode)).into(),
        Request::AllCommands { as_typed } => {
            let prefix = as_typed.then(|| call.settings.prefix.as_ref().unwrap_or(&call.policy.prefix).clone());
            Answer::private(Reply::AllCommands(prefix)).into()
        }
        // The pad or the menu that offered it stays.
        Request::StartLesson => Answer::private(Reply::Lesson(LessonPage::FIRST)).into(),
        Request::Lesson(page) => Answer::over_own_message(call.context, Reply::Lesson(page)).into(),

        Request::Start { options, code } => channel_game::start(call, matches, options, code.as_ref())?,
        Request::Again(id) => channel_game::again(call, matches, id)?,
        Request::Guess(code) => moves::guess_here(call, matches, drafts, &code)?,
        Request::BareGuess { code, certainty } => {
            bare_guess::play(call, matches, drafts, calendar, players, &code, certainty)?
        }
        Request::Board => open_games::board(call, matches, drafts)?,
        Request::Join(id) => open_games::join(call, matches, drafts, id)?,
        Request::Resume(id) => open_games::resume(call, matches, drafts, id)?,
        Request::AskToGiveUp(id) => ending::ask(call, matches, id, Answer::over_own_message)?,
        // The list that it is on stays, for the next game.
        Request::AskToEnd(id) => ending::ask(call, matches, id, |_, question| Answer::private(question))?,
        Request::CallOff(id) => ending::call_off(call, matches, id)?,
        Request::KeepPlaying(id) => ending::keep_playing(call, matches, drafts, id)?,
        Request::Stop(id) => ending::stop(call, matches, drafts, id)?,
        Request::Decline(id) => ending::decline(call, matches, id)?,

        Request::OpenBox(form) => pad::Entry { call, matches, drafts, calendar, form }.open_box()?,
        Request::OpenPad(form) => pad::Entry { call, matches, drafts, calendar, form }.open_pad()?,
        Request::Tap(tap) => return pad::Entry { call, matches, drafts, calendar, form: tap.form }.tap(tap),
        Request::Notes(form, key) => pad::Entry { call, matches, drafts, calendar, form }.take_notes(key)?,
        Request::SubmitUnderRows { form, code, rows_seen } => {
            return pad::Entry { call, matches, drafts, calendar, form }.submit_if_all_is_seen(&code, Some(rows_seen));
        }
        Request::Submit(form, code) => return pad::Entry { call, matches, drafts, calendar, form }.submit(&code),

        Request::PickChallenged(mode) => Answer::private(Reply::PickChallenged(mode)).into(),
        Request::Challenge { options, friend } => challenge::offer(call, matches, options, friend.as_ref())?,
        Request::Solo(options) => solo::offer(call, matches, drafts, options)?,
        Request::PlaySolo(rules) => solo::play(call, matches, drafts, rules)?,
        Request::Race { options, minutes } => contests::race(call, matches, options, minutes)?,
        Request::Duel { options, friend: None } if call.context.place.is_bot_dm() => {
            bot_duel::offer(call, Difficulty::USUAL_FOR_BOT, call.rules(options)?).into()
        }
        Request::BotDuel { options, level } => bot_duel::offer(call, level, call.rules(options)?).into(),
        Request::OfferBotDuel(level, rules) => bot_duel::offer(call, level, rules).into(),
        Request::Duel { options, friend } => contests::duel(call, matches, options, friend.as_ref())?,
        Request::Party { options, rounds, minutes } => contests::party(call, matches, options, rounds, minutes)?,
        Request::InParty(id, round, key) => contests::press(call, matches, drafts, RoundId { of: id, round }, key)?,
        Request::Rematch(id) => contests::rematch(call, matches, id)?,
        Request::Puzzle { mode, difficulty } => return Ok(puzzle::draw(call, &mut matches.rng, mode, difficulty)),
        Request::Run => return run::go_on(call, matches, drafts),
        Request::ShareRun(id) => run::share(call, matches, id)?,
        Request::Explain(Explained::Puzzle(id), page) => return puzzle::explain(call, matches, id, page),
        Request::Explain(Explained::Round(round), page) => return coach::explain_round(call, matches, round, page),

        Request::OfferHint(id) => hints::offer(call, matches, id)?,
        Request::Hint(id) => return hints::advise(call, matches, id, AdviceKind::BestGuess),
        Request::Nudge(id) => return hints::advise(call, matches, id, AdviceKind::Nudge),
        Request::Review(id) => return coach::review(call, matches, id),
        Request::ReviewPage(page) => return coach::review_page(call, matches, page),
        Request::AskForClues(options) => clues::ask(call, options).into(),
        Request::Clues(options, text) => return clues::solve(options, &text),
        Request::Explain(Explained::Clues(packed), page) => return Ok(clues::explain(packed, page)),
        Request::Solve { options, code } => return coach::solve(call, options, &code),

        Request::Daily => return daily::overview(call, calendar, matches),
        Request::PlayDaily => daily::play(call, calendar, matches, drafts)?,
        Request::DailyGuess(code) => daily::guess(call, calendar, matches, drafts, &code, None)?,
        Request::Share(day) => daily::share(call, day)?,

        Request::Stats(who) => return standings::stats(call, calendar, matches, who),
        Request::Top { period, mode } => return standings::top(call, matches, period, mode),
        Request::Prefs { words, language } => people::change_prefs(call, players, words, language)?,
        Request::Admin(changes) => admin::change(call, servers, matches, &changes)?,
        Request::Forget { confirmed: false } => Answer::private(Reply::ForgetExplained).into(),
        Request::Forget { confirmed: true } => people::forget(call, parts)?,

        Request::Refused(refusal) => return Err(refusal.into()),
    };
    Ok(Step::Done(effects))
}

pub fn conclude(call: &Call, parts: &mut Parts, finding: Finding) -> Result<Effects> {
    let Parts { drafts, matches, .. } = parts;
    match finding {
        Finding::Answer(answer) => answer.map(Effects::from),
        Finding::Advice { id, round, advice } => hints::give(call, matches, drafts, id, round, advice),
        Finding::BotDuel(rules, duel) => bot_duel::begin(call, matches, drafts, rules, duel),
        Finding::Explanation(id, explanation) => puzzle::show_explanation(call, matches, id, explanation),
        Finding::RunPuzzle(after, score, drawn) => run::begin_puzzle(call, matches, drafts, after, score, &drawn),
        Finding::Clues(card) => clues::show(call, matches, card),
        Finding::CluesExplained(explanation) => clues::show_explanation(call, matches, explanation),
        Finding::Puzzle(rules, drawn) => puzzle::post(call, matches, rules, &drawn),
    }
}

fn menu(call: &Call, picked: Option<Mode>) -> Answer {
    let mode = picked.unwrap_or(call.default_mode());
    let is_for_guests = call.context.presence == Presence::Absent;
    let menu = Reply::Menu { mode, has_others: !call.context.place.is_bot_dm() };
    match picked {
        Some(_) => Answer::in_place(menu),
        // Friends who have not installed the app have no commands there, only buttons.
        None if is_for_guests && call.context.can_be_seen => Answer::Public(menu),
        None => Answer::private(menu),
    }
}
