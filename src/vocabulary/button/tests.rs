use super::*;
use crate::game::SymbolNote;
use crate::ids::{ChannelId, PlayerId, RequestId};
use crate::matches::Origin;
use crate::solver::{CoachRule, Lesson};
use crate::testing::{code, typed};
use crate::vocabulary::{AdminChange, Challenge, CluesBox, Menu, Options, Request, Verb, read_id, write_id};

const ID: MatchId = MatchId(7);
const ONLY_ROUND: RoundId = RoundId { of: ID, round: 0 };
const RULES: &str = "super.c8.5.12.pah";

#[test]
fn each_id_keeps_its_text_and_its_meaning() {
    let rules = Rules::from_stored(RULES).unwrap();
    let challenge = |origin, friend| Form::ChallengeCode(Challenge { setter: PlayerId(2), friend, rules, origin });
    let guess = Form::Guess(ID, rules);
    let code_box = |form| Button::Box(TextBox::Code(form));
    let page = |board, row| ReviewPage { id: ID, board, row };
    let empty = Shown::Guess(Code::EMPTY);
    for (id, button) in [
        ("guess:7:RULES", code_box(guess)),
        ("round:7:2:RULES", code_box(Form::GuessInRound(ID, 2, rules))),
        ("daily:3:RULES", code_box(Form::Daily(DayId(3), rules))),
        ("duelcode:7:RULES", code_box(Form::DuelCode(ID, rules))),
        ("botcode:hard:RULES", code_box(Form::BotDuelCode(Difficulty::Hard, rules))),
        ("rows:3:guess:7:RULES", Button::Box(TextBox::CodeUnderRows(3, guess))),
        ("clues:colors:::::", Button::Box(TextBox::Clues(CluesBox::New(Options::of_mode(Mode::Colors))))),
        ("clues:add:RULES:", Button::Box(TextBox::Clues(CluesBox::Add(PackedClues::empty(rules))))),
        ("clues:for:RULES:", Button::Box(TextBox::Clues(CluesBox::Replace(PackedClues::empty(rules))))),
        ("got:1:RULES:", Button::AnswerClue(code("1"), PackedClues::empty(rules))),
        ("correct:RULES:", Button::CorrectClues(PackedClues::empty(rules))),
        ("pad:guess:7:RULES", Button::Pad(guess)),
        ("pad:daily:3:RULES", Button::Pad(Form::Daily(DayId(3), rules))),
        ("pad:duelcode:7:RULES", Button::Pad(Form::DuelCode(ID, rules))),
        ("pad:code:1:2:0:RULES", Button::Pad(challenge(Origin::Command(RequestId(1)), None))),
        ("pad:rematch:7:2:3:RULES", Button::Pad(challenge(Origin::Rematch(ID), Some(PlayerId(3))))),
        ("k5::guess:7:RULES", Button::Tap(Key::Symbol(5), empty, guess)),
        ("ku:12:guess:7:RULES", Button::Tap(Key::Undo, Shown::Guess(code("12")), guess)),
        ("ks:apba:duelcode:7:RULES", Button::Tap(Key::Submit(None), Shown::Stamp(0x0f10), Form::DuelCode(ID, rules))),
        ("ks3::guess:7:RULES", Button::Tap(Key::Submit(Some(3)), empty, guess)),
        ("notes:open:guess:7:RULES", Button::Notes(NoteKey::Open, guess)),
        ("notes:o3:guess:7:RULES", Button::Notes(NoteKey::Set(3, SymbolNote::Out), guess)),
        ("join:7", Button::Join(ID)),
        ("resume:7", Button::Resume(ID)),
        ("giveup:7", Button::AskToGiveUp(ONLY_ROUND)),
        ("end:7", Button::AskToEnd(ID)),
        ("stop:7", Button::Stop(ONLY_ROUND)),
        ("stop:7:2", Button::Stop(RoundId { of: ID, round: 2 })),
        ("calloff:7", Button::CallOff(ID)),
        ("keep:7", Button::KeepPlaying(ID)),
        ("decline:7", Button::Decline(ID)),
        ("start:colors", Button::Start(Mode::Colors)),
        ("again:7", Button::Again(ID)),
        ("challenge:colors", Button::PickChallenged(Mode::Colors)),
        ("everyone:colors", Button::ChallengeChannel(Mode::Colors)),
        ("solo:RULES", Button::PlaySolo(rules)),
        ("bot:easy:RULES", Button::BotDuel(Difficulty::Easy, rules)),
        ("play", Button::PlayDaily),
        ("share:3", Button::Share(DayId(3))),
        ("boards:3", Button::FriendsBoards(DayId(3), None)),
        ("recaps:false", Button::Recaps(false)),
        ("remind:false", Button::Remind(false)),
        ("remind-at:90", Button::ReminderTime(Some(90))),
        ("learn:false", Button::Coach(CoachButton::Course(false))),
        ("example:compare:1", Button::Coach(CoachButton::Example(Lesson::Compare, Some(1)))),
        ("rule:one-place", Button::Coach(CoachButton::ExampleOfRule(CoachRule::OnePlace))),
        ("drill:repeats:true", Button::Coach(CoachButton::DrillOfRule(CoachRule::Repeats, true))),
        ("drills:cases", Button::Coach(CoachButton::DrillOfLesson(Lesson::TestCodes))),
        ("race:colors", Button::Race(Mode::Colors)),
        ("duel:colors", Button::Duel(Mode::Colors)),
        ("party:colors", Button::Party(Mode::Colors)),
        ("party-join:7:0", Button::InParty(PartyKey::Join, ID, 0)),
        ("party-leave:7:1", Button::InParty(PartyKey::Leave, ID, 1)),
        ("party-next:7:2", Button::InParty(PartyKey::Next, ID, 2)),
        ("party-mode:7:colors", Button::PartyMode(ID, Mode::Colors)),
        ("rerun:7", Button::Rematch(ID)),
        ("puzzle:colors:hard", Button::Puzzle(Mode::Colors, Difficulty::Hard)),
        ("explain:7", Button::ExplainPuzzle(ID, None)),
        ("explain:7:3", Button::ExplainPuzzle(ID, Some(3))),
        ("run", Button::Run),
        ("share-run:7", Button::ShareRun(ID)),
        ("advice:7", Button::OfferHint(ONLY_ROUND)),
        ("hint:7", Button::Hint(ONLY_ROUND)),
        ("nudge:7", Button::Nudge(ONLY_ROUND)),
        ("review:7", Button::Review(ID)),
        ("page:7:1", Button::ReviewPage(page(1, None))),
        ("page:7:1:2", Button::ReviewPage(page(1, Some(2)))),
        ("why:3:page:7:0:2", Button::Coach(CoachButton::ExplainGuess(3, page(0, Some(2))))),
        ("lesson", Button::Coach(CoachButton::StartHowToPlay)),
        ("lesson:2", Button::Coach(CoachButton::HowToPlay(2, None))),
        ("lesson:2:1", Button::Coach(CoachButton::HowToPlay(2, Some(1)))),
        ("menu", Button::Menu),
        ("friends:colors", Button::FriendsMenu(Mode::Colors)),
        ("puzzles:colors", Button::PuzzleMenu(Mode::Colors)),
        ("help:colors", Button::ModeRules(Mode::Colors)),
        ("commands:true", Button::AllCommands(true)),
        ("top", Button::Standings),
        ("stats", Button::OwnStats),
        ("words:true", Button::Words(true)),
        ("forget:true", Button::Forget(true)),
        ("admin", Button::Admin(AdminButton::Show)),
        ("admin:all-channels", Button::Admin(AdminButton::AllChannels)),
        ("admin:bare:true", Button::Admin(AdminButton::Bare(true))),
        ("admin:recap-off", Button::Admin(AdminButton::RecapOff)),
        ("admin:reset:false", Button::Admin(AdminButton::Reset(false))),
        ("admin:reset:true", Button::Admin(AdminButton::Reset(true))),
        ("admin:reset-player:2", Button::Admin(AdminButton::ResetPlayer(PlayerId(2)))),
    ] {
        let id = id.replace("RULES", RULES);
        assert_eq!(read_id(&id), Some(button), "{id}");
        assert_eq!(write_id(button), id);
    }
}

#[test]
fn each_menu_stands_for_a_command() {
    for (id, value, request) in [
        ("pick-mode", "bulls", Request::Command(Verb::Menu, Options::of_mode(Mode::Bulls).into())),
        ("pick-language", "de", typed("!mm prefs language de")),
        ("pick-server-mode", "bulls", typed("!mm admin mode bulls")),
        ("pick-server-language", "de", typed("!mm admin language de")),
        ("pick-channels", "3", Request::admin(vec![AdminChange::Channels(vec![ChannelId(3)])])),
        ("pick-recap", "3", typed("!mm admin recap <#3>")),
        ("pick-rival:bulls", "3", typed("!mm duel bulls <@3>")),
        ("pick-challenged:bulls", "3", typed("!mm challenge bulls <@3>")),
    ] {
        let menu: Menu = read_id(id).unwrap();
        assert_eq!(menu.pick(&[value.into()]), Some(request));
        assert_eq!(write_id(menu), id);
    }
}

#[test]
fn the_longest_ids_fit_in_100_characters() {
    let last_match = MatchId(jiff::Timestamp::MAX.as_millisecond().unsigned_abs());
    let setter = PlayerId(u64::MAX);
    let rules = Rules::from_stored("codebreaker.d10.6.99.mah").unwrap();
    for origin in [Origin::Command(RequestId(u64::MAX)), Origin::Rematch(last_match)] {
        let form = Form::ChallengeCode(Challenge { setter, friend: Some(setter), rules, origin });
        assert!(write_id(Button::Tap(Key::Submit(None), Shown::Stamp(u16::MAX), form)).len() <= 100);
        assert!(write_id(TextBox::Code(form)).len() + "#ffffff".len() <= 100);
    }
}

#[test]
fn other_ids_are_not_ours() {
    for id in ["", "hint", "hint:x", "review:7:8", "guess:7:classic:4:10", "guess:7:chess", "k:1:play", "ké::", "pad"]
    {
        assert_eq!(read_id::<Button>(id), None, "{id}");
    }
}
