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
use crate::standings::Period;
use crate::vocabulary::{
    Answer, Arguments, Button, Effects, Options, Presence, Reply, Request, RequestRefusal, Subject, SyntaxError,
    TextBox, Verb,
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
    let wants_hint = matches!(request, Request::Command(Verb::Hint | Verb::Nudge, _));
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
        Request::BareGuess { .. } => false,
        _ => !request.works_everywhere() && !request.only_changes_draft(),
    }
}

fn dispatch(call: &Call, parts: &mut Parts, request: Request) -> Result<Step> {
    let Parts { calendar, drafts, matches, players, .. } = parts;
    match request {
        Request::Command(verb, arguments) => command(call, parts, verb, arguments),
        Request::Press(button) => press(call, parts, button),
        Request::Submit(TextBox::Code(form), code) => {
            pad::Entry { call, matches, drafts, calendar, form }.submit(&code)
        }
        Request::Submit(TextBox::CodeUnderRows(rows, form), code) => {
            pad::Entry { call, matches, drafts, calendar, form }.submit_if_all_is_seen(&code, Some(rows))
        }
        Request::Submit(TextBox::Clues(options), text) => clues::solve(options, &text),
        Request::BareGuess { code, certainty } => {
            Ok(bare_guess::play(call, matches, drafts, calendar, players, &code, certainty)?.into())
        }
        Request::Refused(refusal) => Err(refusal.into()),
    }
}

fn command(call: &Call, parts: &mut Parts, verb: Verb, given: Arguments) -> Result<Step> {
    let Parts { calendar, drafts, matches, players, servers, .. } = parts;
    let options = given.options;
    let effects = match verb {
        Verb::Start => channel_game::start(call, matches, options, given.code.as_ref())?,
        Verb::Guess => moves::guess_here(call, matches, drafts, &given.code.unwrap_or_else(|| "".into()))?,
        Verb::Menu => menu(call, options.mode).into(),
        Verb::Daily => match given.code {
            Some(code) => daily::guess(call, calendar, matches, drafts, &code, None)?,
            None => return daily::overview(call, calendar, matches),
        },
        Verb::Solo => solo::offer(call, matches, drafts, options)?,
        Verb::Race => contests::race(call, matches, options, given.minutes)?,
        Verb::Party => contests::party(call, matches, options, given.rounds, given.minutes)?,
        Verb::Duel if given.bot.is_some() || given.who.is_none() && call.context.place.is_bot_dm() => {
            bot_duel::offer(call, given.bot.unwrap_or(Difficulty::USUAL_FOR_BOT), call.rules(options)?).into()
        }
        Verb::Duel => contests::duel(call, matches, options, given.who.as_ref())?,
        Verb::Challenge => challenge::offer(call, matches, options, given.who.as_ref())?,
        Verb::Puzzle => {
            return Ok(puzzle::draw(
                call,
                &mut matches.rng,
                options.mode,
                given.difficulty.unwrap_or(Difficulty::USUAL_FOR_PUZZLE),
            ));
        }
        Verb::Run => return run::go_on(call, matches, drafts),
        Verb::Board => open_games::board(call, matches, drafts)?,
        Verb::Stop => ending::stop(call, matches, drafts, None)?,
        Verb::Hint => return hints::advise(call, matches, None, AdviceKind::BestGuess),
        Verb::Nudge => return hints::advise(call, matches, None, AdviceKind::Nudge),
        Verb::Review => return coach::review(call, matches, None),
        Verb::Solve => {
            return coach::solve(
                call,
                options,
                &given.code.ok_or(RequestRefusal::Mistyped(SyntaxError::NothingToSolve))?,
            );
        }
        Verb::Clues => match given.code {
            Some(text) => return clues::solve(options, &text),
            None => clues::ask(call, options).into(),
        },
        Verb::Stats => return standings::stats(call, calendar, matches, given.who),
        Verb::Top => return standings::top(call, matches, given.period.unwrap_or(Period::All), options.mode),
        Verb::Prefs => people::change_prefs(call, players, given.words, given.language)?,
        Verb::Admin => admin::change(call, servers, matches, &given.changes)?,
        Verb::Forget => return press(call, parts, Button::Forget(given.confirm == Some(true))),
        Verb::Help => Answer::private(Reply::Help(options.mode)).into(),
    };
    Ok(Step::Done(effects))
}

fn press(call: &Call, parts: &mut Parts, button: Button) -> Result<Step> {
    let Parts { calendar, drafts, matches, players, servers, .. } = parts;
    let effects = match button {
        Button::Tap(key, shown, form) => return pad::Entry { call, matches, drafts, calendar, form }.tap(key, shown),
        Button::Box(TextBox::Code(form) | TextBox::CodeUnderRows(_, form)) => {
            pad::Entry { call, matches, drafts, calendar, form }.open_box()?
        }
        Button::Box(TextBox::Clues(options)) => clues::ask(call, options).into(),
        Button::Pad(form) => pad::Entry { call, matches, drafts, calendar, form }.open_pad()?,
        Button::Notes(key, form) => pad::Entry { call, matches, drafts, calendar, form }.take_notes(key)?,
        Button::Join(id) => open_games::join(call, matches, drafts, id)?,
        Button::Resume(id) => open_games::resume(call, matches, drafts, id)?,

        Button::AskToGiveUp(round) => {
            matches.running_in(call, round)?;
            ending::ask(call, matches, round.of, Answer::over_own_message)?
        }
        // The list that it is on stays, for the next game.
        Button::AskToEnd(id) => ending::ask(call, matches, id, |_, question| Answer::private(question))?,
        Button::Stop(round) => ending::stop(call, matches, drafts, Some(round))?,
        Button::CallOff(id) => ending::call_off(call, matches, id)?,
        Button::KeepPlaying(id) => ending::keep_playing(call, matches, drafts, id)?,
        Button::Decline(id) => ending::decline(call, matches, id)?,

        Button::Start(mode) => channel_game::start(call, matches, Options::of_mode(mode), None)?,
        Button::Again(id) => channel_game::again(call, matches, id)?,
        Button::PickChallenged(mode) => Answer::private(Reply::PickChallenged(mode)).into(),
        Button::ChallengeChannel(mode) => challenge::offer(call, matches, Options::of_mode(mode), None)?,
        Button::PlaySolo(rules) => solo::play(call, matches, drafts, rules)?,
        Button::BotDuel(level, rules) => bot_duel::offer(call, level, rules).into(),
        Button::PlayDaily => daily::play(call, calendar, matches, drafts)?,
        Button::Share(day) => daily::share(call, day)?,

        Button::Race(mode) => contests::race(call, matches, Options::of_mode(mode), None)?,
        Button::Duel(mode) => return command(call, parts, Verb::Duel, Options::of_mode(mode).into()),
        Button::Party(mode) => contests::party(call, matches, Options::of_mode(mode), None, None)?,
        Button::InParty(key, id, round) => contests::press(call, matches, drafts, RoundId { of: id, round }, key)?,
        Button::Rematch(id) => contests::rematch(call, matches, id)?,

        Button::Puzzle(mode, difficulty) => return Ok(puzzle::draw(call, &mut matches.rng, Some(mode), difficulty)),
        Button::ExplainPuzzle(id, page) => return puzzle::explain(call, matches, id, page.unwrap_or(0)),
        Button::Run => return run::go_on(call, matches, drafts),
        Button::ShareRun(id) => run::share(call, matches, id)?,

        Button::OfferHint(round) => hints::offer(call, matches, round)?,
        Button::Hint(round) => return hints::advise(call, matches, Some(round), AdviceKind::BestGuess),
        Button::Nudge(round) => return hints::advise(call, matches, Some(round), AdviceKind::Nudge),
        Button::Review(id) => return coach::review(call, matches, Some(id)),
        Button::ReviewPage(page) => return coach::review_page(call, matches, page),
        Button::ExplainRound(page, of) => return coach::explain_round(call, matches, of, page),
        Button::ExplainClues(page, packed) => return Ok(clues::explain(packed, page)),
        // The pad or the menu that offered it stays.
        Button::StartLesson => Answer::private(Reply::Lesson(0, None)).into(),
        Button::Lesson(step, choice) => Answer::over_own_message(call.context, Reply::Lesson(step, choice)).into(),

        Button::Menu => menu(call, None).into(),
        Button::FriendsMenu(mode) => Answer::private(Reply::FriendsMenu(mode)).into(),
        Button::PuzzleMenu(mode) => Answer::private(Reply::PuzzleMenu(mode)).into(),
        Button::ModeRules(mode) => Answer::private(Reply::Help(Some(mode))).into(),
        Button::AllCommands(as_typed) => {
            let prefix = as_typed.then(|| call.settings.prefix.as_ref().unwrap_or(&call.policy.prefix).clone());
            Answer::private(Reply::AllCommands(prefix)).into()
        }
        Button::Standings => return standings::top(call, matches, Period::All, None),
        Button::OwnStats => return standings::stats(call, calendar, matches, None),
        Button::Words(is_on) => people::change_prefs(call, players, Some(is_on), None)?,
        Button::Forget(false) => Answer::private(Reply::ForgetExplained).into(),
        Button::Forget(true) => people::forget(call, parts)?,
        Button::Admin(button) => admin::change(call, servers, matches, button.change().as_slice())?,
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
