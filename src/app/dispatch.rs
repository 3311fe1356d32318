//! Sends each verb and button to its feature.

use super::{access, boards, coach_buttons, entry, giving_up};
use crate::engine::{Answer, AppError, Call, Result, Step, public_rows};
use crate::features::channel_game::{self, challenge};
use crate::features::coach::{self, AdviceKind};
use crate::features::puzzle::{self, run};
use crate::features::{admin, bot_duel, clues, contest, daily, learn, menu, prefs, review, solo, standings};
use crate::game::Difficulty;
use crate::matches::RoundId;
use crate::standings::Period;
use crate::store::Activity;
use crate::vocabulary::{
    Arguments, Button, Options, Presence, Request, RequestRefusal, Subject, SyntaxError, TextBox, Verb,
};

pub fn handle(call: &mut Call, request: Request) -> Result<Step> {
    if let Some(answer) = access::barred(call, &request)? {
        return Ok(answer.into());
    }
    if call.context.presence == Presence::Absent
        && let Some(server) = call.context.place.server()
    {
        call.store.note_used(server, call.now())?;
    }
    if is_use_of_the_bot(&request) {
        call.note_member(Activity::UsedTheBot);
    }
    if let Subject::ButtonOfCard(id) = request.subject() {
        call.adopt_pressed_card(id)?;
    }
    let wants_hint = matches!(request, Request::Command(Verb::Hint | Verb::Nudge, _));
    match dispatch(call, request) {
        Err(AppError::Refused(RequestRefusal::NoGame { .. })) => match call.parts.drafts.setter(call.channel()) {
            Some(setter) => Err(RequestRefusal::CodeBeingChosen(setter).into()),
            None => Err(daily::no_game(call, wants_hint)?.into()),
        },
        result => result,
    }
}

/// Whether the request makes the asker a known player of this server. Someone who only happened to type a number is not
/// one.
fn is_use_of_the_bot(request: &Request) -> bool {
    match request {
        Request::BareGuess { .. } => false,
        _ => !request.works_everywhere() && !request.only_changes_draft(),
    }
}

fn dispatch(call: &mut Call, request: Request) -> Result<Step> {
    match request {
        Request::Command(verb, arguments) => command(call, verb, arguments),
        Request::Press(button) => press(call, button),
        Request::Submit(TextBox::Code(form), code) => entry::submit(call, form, &code, None),
        Request::Submit(TextBox::CodeUnderRows(rows, form), code) => entry::submit(call, form, &code, Some(rows)),
        Request::Submit(TextBox::CodeToStartWith(press, form), code) => entry::submit_once(call, press, form, &code),
        Request::Submit(TextBox::Clues(clues_box), text) => clues::solve(call, clues_box, &text),
        Request::BareGuess { code, certainty } => boards::bare_guess(call, &code, certainty),
        Request::Refused(refusal) => Err(refusal.into()),
    }
}

fn command(call: &mut Call, verb: Verb, given: Arguments) -> Result<Step> {
    let options = given.options;
    let effects = match verb {
        Verb::Start => channel_game::start(call, options, given.code.as_ref())?,
        Verb::Guess => return boards::guess_here(call, &given.code.unwrap_or_else(|| "".into())),
        Verb::Menu => menu::show(call, options.mode).into(),
        Verb::Daily => match given.code {
            Some(code) => return boards::daily_guess(call, &code, None),
            None => return daily::overview(call),
        },
        Verb::Solo => solo::offer(call, options)?,
        Verb::Race => contest::race(call, options, given.minutes)?,
        Verb::Party => return contest::party(call, &given),
        Verb::Duel if given.bot.is_some() || given.who.is_none() && call.context.place.is_bot_dm() => {
            bot_duel::offer(call, given.bot.unwrap_or(Difficulty::USUAL_FOR_BOT), call.rules(options)?).into()
        }
        Verb::Duel => contest::duel(call, options, given.who.as_ref())?,
        Verb::Challenge => challenge::offer(call, options, given.who.as_ref())?,
        Verb::Puzzle => {
            return Ok(puzzle::draw(call, options.mode, given.difficulty.unwrap_or(Difficulty::USUAL_FOR_PUZZLE)));
        }
        Verb::Run => return run::go_on(call),
        Verb::Board => return boards::board(call),
        Verb::Stop => return giving_up::stop(call, None),
        Verb::Hint => return coach::advise(call, None, AdviceKind::BestGuess),
        Verb::Nudge => return coach::advise(call, None, AdviceKind::Nudge),
        Verb::Review => return review::open(call, None),
        Verb::Learn => learn::course(call, false)?,
        Verb::Solve => {
            return coach::solve(
                call,
                options,
                &given.code.ok_or(RequestRefusal::Mistyped(SyntaxError::NothingToSolve))?,
            );
        }
        Verb::Clues => return clues::command(call, options, given.code),
        Verb::Stats => return standings::stats(call, given.who),
        Verb::Top => return standings::top(call, given.period.unwrap_or(Period::All), options.mode),
        Verb::Prefs => prefs::change(call, &given)?,
        Verb::Admin => admin::change(call, &given.changes)?,
        Verb::Forget => return press(call, Button::Forget(given.confirm == Some(true))),
        Verb::Rules => menu::help(options.mode.or(Some(call.default_mode()))).into(),
        Verb::Help => menu::help(options.mode).into(),
    };
    Ok(Step::Done(effects))
}

fn press(call: &mut Call, button: Button) -> Result<Step> {
    if let Some(packed) = button.clues() {
        public_rows::require_none_among(call, &packed.clues())?;
    }
    let effects = match button {
        Button::Tap(key, shown, form) => return entry::tap(call, form, key, shown),
        Button::Box(TextBox::Code(form) | TextBox::CodeUnderRows(_, form) | TextBox::CodeToStartWith(_, form)) => {
            return entry::open_box(call, form);
        }
        Button::Box(TextBox::Clues(clues_box)) => clues::open_box(clues_box).into(),
        Button::Pad(form) => return entry::open_pad(call, form),
        Button::Notes(key, form) => return entry::take_notes(call, form, key),
        Button::Join(id) | Button::Resume(id) => return boards::join(call, id),

        Button::AskToGiveUp(round) => {
            call.running_in(round)?;
            giving_up::ask(call, round.of, Answer::over_own_message)?
        }
        // The question is a new message, so that the list of open games stays for ending the next.
        Button::AskToEnd(id) => giving_up::ask(call, id, |_, question| Answer::private(question))?,
        Button::Stop(round) => return giving_up::stop(call, Some(round)),
        Button::CallOff(id) => giving_up::call_off(call, id)?,
        Button::KeepPlaying(id) => return giving_up::keep_playing(call, id),
        Button::Decline(id) => giving_up::decline(call, id)?,

        Button::Start(mode) => channel_game::start(call, Options::of_mode(mode), None)?,
        Button::Again(id) => channel_game::again(call, id)?,
        Button::PickChallenged(mode) => challenge::pick_friend(mode).into(),
        Button::ChallengeChannel(mode) => challenge::offer(call, Options::of_mode(mode), None)?,
        Button::PlaySolo(rules) => solo::play(call, rules)?,
        Button::BotDuel(level, rules) => bot_duel::offer(call, level, rules).into(),
        Button::PlayDaily => return daily::play(call),
        Button::Share(day) => daily::share(call, day)?,
        Button::FriendsBoards(day, page) => return daily::boards::open(call, day, page),
        Button::Recaps(is_on) => daily::recap::switch(call, is_on)?,
        Button::Remind(is_on) => daily::reminder::switch(call, is_on)?,
        Button::ReminderTime(minute_of_day) => daily::reminder::change_time(call, minute_of_day)?,

        Button::Race(mode) => contest::race(call, Options::of_mode(mode), None)?,
        Button::Duel(mode) => return command(call, Verb::Duel, Options::of_mode(mode).into()),
        Button::Party(mode) => return contest::party(call, &Options::of_mode(mode).into()),
        Button::InParty(key, id, round) => contest::press(call, RoundId { of: id, round }, key)?,
        Button::PartyMode(id, mode) => return contest::choose_mode(call, id, mode),
        Button::Rematch(id) => return contest::rematch(call, id),

        Button::Puzzle(mode, difficulty) => return Ok(puzzle::draw(call, Some(mode), difficulty)),
        Button::ExplainPuzzle(id, page) => return puzzle::explain(call, id, page.unwrap_or(0)),
        Button::Run => return run::go_on(call),
        Button::ShareRun(id) => run::share(call, id)?,

        Button::OfferHint(round) => coach::offer(call, round)?,
        Button::Hint(round) => return coach::advise(call, Some(round), AdviceKind::BestGuess),
        Button::Nudge(round) => return coach::advise(call, Some(round), AdviceKind::Nudge),
        Button::Review(id) => return review::open(call, Some(id)),
        Button::ReviewPage(page) => return review::open_page(call, page),
        Button::ExplainClues(page, packed) => return clues::explain(call, packed, page, false),
        Button::StartExplainingClues(packed) => return clues::explain(call, packed, 0, true),
        Button::AnswerClue(taps, packed) => return clues::tap(call, taps, packed),
        Button::CorrectClues(packed) => clues::offer_correction(call, packed).into(),
        Button::Coach(button) => return coach_buttons::press(call, button),

        Button::Menu => menu::show(call, None).into(),
        Button::FriendsMenu(mode) => menu::friends(mode).into(),
        Button::PuzzleMenu(mode) => menu::puzzles(mode).into(),
        Button::ModeRules(mode) => menu::help(Some(mode)).into(),
        Button::AllCommands(as_typed) => menu::all_commands(call, as_typed).into(),
        Button::Standings => return standings::top(call, Period::All, None),
        Button::OwnStats => return standings::stats(call, None),
        Button::Prefs => prefs::show(call)?,
        Button::Words(is_on) => prefs::change(call, &Arguments { words: Some(is_on), ..Arguments::default() })?,
        Button::Hide(is_on) => prefs::change(call, &Arguments { hide: Some(is_on), ..Arguments::default() })?,
        Button::Reminders(is_on) => prefs::change(call, &Arguments { remind: Some(is_on), ..Arguments::default() })?,
        Button::Forget(false) => prefs::explain_forgetting().into(),
        Button::Forget(true) => prefs::forget(call)?,
        Button::Admin(button) => admin::change(call, button.change().as_slice())?,
    };
    Ok(Step::Done(effects))
}
