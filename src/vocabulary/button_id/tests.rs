use super::*;
use crate::game::Difficulty;
use crate::ids::ChannelId;
use crate::language::Language;
use crate::testing::code;
use crate::vocabulary::{AdminChange, Options, Request, Who};

const ID: MatchId = MatchId(7);
const ANN: PlayerId = PlayerId(2);

fn rules(stored: &str) -> Rules {
    Rules::from_stored(stored).unwrap()
}

fn challenge(origin: Origin, friend: Option<PlayerId>, stored: &str) -> Form {
    Form::ChallengeCode(Challenge { setter: ANN, friend, rules: rules(stored), origin })
}

#[test]
fn each_id_that_is_written_today_has_its_action() {
    let (hard, colors) = (rules("super.c8.5.12.pah"), Options::of_mode(Mode::Colors));
    let tap = |form, key, shown| Request::Tap(Tap { form, key, shown, rows_seen: None });
    for (id, request) in [
        ("guess:7:super.c8.5.12.pah", Request::OpenBox(Form::Guess(ID, hard))),
        ("pad:daily:3:super.c8.5.12.pah", Request::OpenPad(Form::Daily(DayId(3), hard))),
        (
            "pad:code:1:2:0:super.c8.5.12.pah",
            Request::OpenPad(challenge(Origin::Command(RequestId(1)), None, "super.c8.5.12.pah")),
        ),
        ("k5::guess:7:super.c8.5.12.pah", tap(Form::Guess(ID, hard), Key::Symbol(5), Shown::Guess(Code::EMPTY))),
        ("ku:12:guess:7:super.c8.5.12.pah", tap(Form::Guess(ID, hard), Key::Undo, Shown::Guess(code("12")))),
        ("ks:apba:duelcode:7:super.c8.5.12.pah", tap(Form::DuelCode(ID, hard), Key::Submit, Shown::Stamp(0x0f10))),
        ("pad:guess:7:super.c8.5.12.pah", Request::OpenPad(Form::Guess(ID, hard))),
        ("daily:3:super.c8.5.12.pah", Request::OpenBox(Form::Daily(DayId(3), hard))),
        ("duelcode:7:super.c8.5.12.pah", Request::OpenBox(Form::DuelCode(ID, hard))),
        ("pad:duelcode:7:super.c8.5.12.pah", Request::OpenPad(Form::DuelCode(ID, hard))),
        (
            "pad:rematch:7:2:3:super.c8.5.12.pah",
            Request::OpenPad(challenge(Origin::Rematch(ID), Some(PlayerId(3)), "super.c8.5.12.pah")),
        ),
        ("hint:7", Request::Hint(Some(ID))),
        ("stop:7", Request::Stop(Some(ID))),
        ("decline:7", Request::Decline(ID)),
        ("again:7", Request::Again(ID)),
        ("review:7", Request::Review(Some(ID))),
        ("play", Request::PlayDaily),
        ("share:3", Request::Share(DayId(3))),
        ("giveup:7", Request::AskToGiveUp(ID)),
        ("advice:7", Request::OfferHint(ID)),
        ("nudge:7", Request::Nudge(Some(ID))),
        ("page:7:1", Request::ReviewPage(ReviewPage { id: ID, board: 1, round: None })),
        ("page:7:1:2", Request::ReviewPage(ReviewPage { id: ID, board: 1, round: Some(2) })),
        ("puzzle:colors:hard", Request::Puzzle { mode: Some(Mode::Colors), difficulty: Difficulty::Hard }),
        ("explain:7", Request::Explain(Explained::Puzzle(ID), 0)),
        ("run", Request::Run),
        ("share-run:7", Request::ShareRun(ID)),
        ("explain:7:3", Request::Explain(Explained::Puzzle(ID), 3)),
        ("why:3:page:7:0:2", Request::Explain(Explained::Round(ReviewPage { id: ID, board: 0, round: Some(2) }), 3)),
        ("end:7", Request::AskToEnd(ID)),
        ("calloff:7", Request::CallOff(ID)),
        ("keep:7", Request::KeepPlaying(ID)),
        ("join:7", Request::Join(ID)),
        ("resume:7", Request::Resume(ID)),
        ("rerun:7", Request::Rematch(ID)),
        ("solo:super.c8.5.12.pah", Request::PlaySolo(hard)),
        ("start:colors", Request::Start { options: colors, code: None }),
        ("race:colors", Request::Race { options: colors, minutes: None }),
        ("duel:colors", Request::Duel { options: colors, friend: None }),
        ("challenge:colors", Request::PickChallenged(Mode::Colors)),
        ("everyone:colors", Request::Challenge { options: colors, friend: None }),
        ("help:colors", Request::Help(Some(Mode::Colors))),
        ("top", Request::Top { period: crate::standings::Period::All, mode: None }),
        ("notes:open:guess:7:super.c8.5.12.pah", Request::Notes(Form::Guess(ID, hard), NoteKey::Open)),
        ("notes:o3:guess:7:super.c8.5.12.pah", Request::Notes(Form::Guess(ID, hard), NoteKey::Set(3, SymbolNote::Out))),
        (
            "ks3::guess:7:super.c8.5.12.pah",
            Request::Tap(Tap {
                form: Form::Guess(ID, hard),
                key: Key::Submit,
                shown: Shown::Guess(Code::EMPTY),
                rows_seen: Some(3),
            }),
        ),
        ("lesson", Request::StartLesson),
        ("lesson:2:1", Request::Lesson(LessonPage { step: 2, choice: Some(1) })),
        ("friends:colors", Request::FriendsMenu(Mode::Colors)),
        ("menu", Request::Menu(None)),
        ("commands:true", Request::AllCommands { as_typed: true }),
        ("bot:easy:super.c8.5.12.pah", Request::OfferBotDuel(Difficulty::Easy, hard)),
        ("botcode:hard:super.c8.5.12.pah", Request::OpenBox(Form::BotDuelCode(Difficulty::Hard, hard))),
        ("party:colors", Request::Party { options: colors, rounds: None, minutes: None }),
        ("party-join:7:0", Request::InParty(ID, 0, PartyKey::Join)),
        ("party-leave:7:1", Request::InParty(ID, 1, PartyKey::Leave)),
        ("party-next:7:2", Request::InParty(ID, 2, PartyKey::Next)),
        ("round:7:2:super.c8.5.12.pah", Request::OpenBox(Form::PartyGuess(ID, 2, hard))),
        ("rows:3:guess:7:super.c8.5.12.pah", Request::OpenBox(Form::Guess(ID, hard))),
        ("clues:colors:::::", Request::AskForClues(colors)),
        ("puzzles:colors", Request::PuzzleMenu(Mode::Colors)),
        ("lesson:2", Request::Lesson(LessonPage { step: 2, choice: None })),
        ("stats", Request::Stats(None)),
        ("forget:true", Request::Forget { confirmed: true }),
        ("words:true", Request::Prefs { words: Some(true), language: None }),
        ("admin", Request::Admin(Vec::new())),
        ("admin:all-channels", Request::Admin(vec![AdminChange::Channels(Vec::new())])),
        ("admin:bare:true", Request::Admin(vec![AdminChange::Bare(true)])),
        ("admin:recap-off", Request::Admin(vec![AdminChange::Recap(None)])),
        ("admin:reset:false", Request::Admin(vec![AdminChange::Reset { confirmed: false }])),
        ("admin:reset:true", Request::Admin(vec![AdminChange::Reset { confirmed: true }])),
    ] {
        let button = read(id).unwrap();
        assert_eq!((button.press(ANN), write(button).as_str()), (request, id));
    }
}

#[test]
fn each_menu_has_its_action() {
    let (bulls, friend) = (Options::of_mode(Mode::Bulls), Some(Who::Mentioned(PlayerId(3))));
    let (admin, german) = (|change| Request::Admin(vec![change]), Language::tagged("de"));
    for (id, value, request) in [
        ("pick-mode", "bulls", Request::Menu(Some(Mode::Bulls))),
        ("pick-language", "de", Request::Prefs { words: None, language: Some(german) }),
        ("pick-server-mode", "bulls", admin(AdminChange::Mode(Some(Mode::Bulls)))),
        ("pick-server-language", "de", admin(AdminChange::Language(german))),
        ("pick-channels", "3", admin(AdminChange::Channels(vec![ChannelId(3)]))),
        ("pick-recap", "3", admin(AdminChange::Recap(Some(ChannelId(3))))),
        ("pick-rival:bulls", "3", Request::Duel { options: bulls, friend: friend.clone() }),
        ("pick-challenged:bulls", "3", Request::Challenge { options: bulls, friend }),
    ] {
        let menu = read_menu(id).unwrap();
        assert_eq!((menu.pick(&[value.into()]), write_menu(menu).as_str()), (Some(request), id));
    }
}

#[test]
fn the_longest_ids_fit_in_100_characters() {
    let last_match = MatchId(jiff::Timestamp::MAX.as_millisecond().unsigned_abs());
    for origin in [Origin::Command(RequestId(u64::MAX)), Origin::Rematch(last_match)] {
        let (setter, rules) = (PlayerId(u64::MAX), rules("codebreaker.d10.6.99.mah"));
        let form = Form::ChallengeCode(Challenge { setter, friend: Some(setter), rules, origin });
        assert!(
            write(Button::Tap(Tap { form, key: Key::Submit, shown: Shown::Stamp(u16::MAX), rows_seen: None })).len()
                <= 100
        );
    }
}

#[test]
fn other_ids_are_not_ours() {
    for id in
        ["", "hint", "hint:x", "hint:7:8", "guess:7:classic:9:10", "guess:7:chess:4:10", "k:1:play", "ké::", "pad"]
    {
        assert_eq!(read(id), None, "{id}");
    }
}
