use proptest::prelude::*;

use super::*;
use crate::game::{Palette, RulesError};
use crate::ids::PlayerId;
use crate::standings::Period;
use crate::testing::seeded;
use crate::vocabulary::{Options, Param, Who};

fn read_by(conversation: Conversation, text: &str) -> Option<Parsed> {
    parse(text, Surroundings { prefix: "!", mentions: &["<@7>".into(), "<@!7>".into()], conversation })
}

fn read(text: &str) -> Option<Parsed> {
    read_by(Conversation::Channel, text)
}

fn request(text: &str) -> Request {
    read(text).unwrap_or_else(|| panic!("{text:?} was ignored")).request
}

fn digits(code: &Typed) -> Vec<u8> {
    code.symbols(Palette::Digits).unwrap()
}

#[test]
fn other_talk_is_not_for_us() {
    for text in [
        "",
        "!",
        "hello",
        "1234",
        "!guessing",
        "!guess_what",
        "!help",
        "!gg 1234",
        "!g",
        "/guessing",
        "/shrug",
        "!mmm",
        "!mm2",
        "!masterminds",
        "say !guess 1234",
        "`!guess 1234`",
        "<@8> start",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_guess_however_it_is_typed() {
    for text in [
        "!guess 1234",
        "! Guess 1234",
        "！guess　１２３４",
        "!GUESS 1 2 3 4",
        "!guess ||1234||",
        "!guess `1234`",
        "!guess1234",
        "!guess: 1234",
        "!guess\n1234",
        "  !mm guess 1,2,3,4",
        "!Mastermind Guess 1234",
        "<@7> guess 1234",
        "<@!7>, guess 1234",
        "<@7> !guess 1234",
        "!guess code:1234",
        "/guess code:1234",
        "/Guess code: 1234",
        "\u{200e}!guess 1234",
        "||!guess 1234||",
    ] {
        let Request::Command(Verb::Guess, Arguments { code: Some(code), .. }) = request(text) else { panic!("{text}") };
        assert_eq!(digits(&code), [1, 2, 3, 4], "{text}");
        assert!(!read(text).unwrap().holds_code);
    }
}

#[test]
fn a_start_however_it_is_typed() {
    for arguments in [
        "bulls -c 0123 -t 5",
        "-t 5 -c 0123 BULLS",
        "–c 0123 —t 5 bulls",
        "bulls --code 0123 --attempts 5",
        "bulls —code=0123 —attempts=5",
        "bulls -c0123 -t5",
        "-c 0 1 2 3 bulls -t 5",
        "bulls -c ||0123|| -t `5`",
        "bulls ||-c 0123|| -t 5.",
        "bulls - c 0-1-2-3 - t 5",
        "mode:bulls code:0123 attempts: 5",
        "bulls -C “0123” -t = 5",
        "ｂｕｌｌｓ －ｃ ０１２３ －ｔ ５",
        "bulls -c 0 - 1 - 2 - 3 -t 5",
    ] {
        let parsed = read(&format!("!mastermind start {arguments}")).unwrap();
        let Request::Command(Verb::Start, Arguments { options, code: Some(code), .. }) = parsed.request else {
            panic!("{arguments}: {parsed:?}")
        };
        assert_eq!(
            options,
            Options { mode: Some(Mode::Bulls), attempts: Some(5), ..Options::default() },
            "{arguments}"
        );
        assert_eq!((digits(&code), parsed.holds_code), (vec![0, 1, 2, 3], true), "{arguments}");
    }
}

#[test]
fn the_other_verbs() {
    let none = Arguments::default;
    let friend = || Some(Who::Mentioned(PlayerId(12345)));
    let in_mode = |mode| Arguments::from(Options::of_mode(mode));
    let five_long = Options { length: Some(5), ..Options::default() };
    for (text, verb, arguments) in [
        ("!mastermind", Verb::Menu, none()),
        ("<@7>", Verb::Menu, none()),
        ("!mm help Colours", Verb::Help, in_mode(Mode::Colors)),
        ("!mm stop.", Verb::Stop, none()),
        ("!mm challenge <@!12345> -l 5", Verb::Challenge, Arguments { who: friend(), ..five_long.into() }),
        ("!mm solve colors r g b y", Verb::Solve, Arguments { code: Some("r g b y".into()), ..in_mode(Mode::Colors) }),
        ("!mm stats <@12345>", Verb::Stats, Arguments { who: friend(), ..none() }),
        ("!mm stats @Ann 007", Verb::Stats, Arguments { who: Some(Who::Named("ann 007".into())), ..none() }),
        ("!mm top Week", Verb::Top, Arguments { period: Some(Period::Week), ..none() }),
        ("!mm top bulls tonight", Verb::Top, Arguments { period: Some(Period::Today), ..in_mode(Mode::Bulls) }),
        ("!mm prefs words off", Verb::Prefs, Arguments { words: Some(false), ..none() }),
        ("!mm play", Verb::Start, none()),
        ("!mm rules", Verb::Rules, none()),
        ("!mm help me please", Verb::Help, none()),
        ("!mm leaderboard", Verb::Top, none()),
        ("!mm quit", Verb::Stop, none()),
        ("!mm give up", Verb::Stop, none()),
        ("!mm forget confirm", Verb::Forget, Arguments { confirm: Some(true), ..none() }),
    ] {
        assert_eq!(read(text), Some(Request::Command(verb, arguments).into()), "{text}");
    }
}

#[test]
fn a_slip_is_named_and_never_run() {
    for (text, error) in [
        ("!mm strat", SyntaxError::UnknownVerb { nearest: Verb::Start }),
        ("!mm gues 1234", SyntaxError::UnknownVerb { nearest: Verb::Guess }),
        ("!mm 1234", SyntaxError::UnknownVerb { nearest: Verb::Guess }),
        ("!mm bulls", SyntaxError::UnknownVerb { nearest: Verb::Start }),
        ("!mm --help", SyntaxError::UnknownVerb { nearest: Verb::Help }),
        ("!mastermnd stop", SyntaxError::UnknownVerb { nearest: Verb::Stop }),
        ("!mm start buls", SyntaxError::UnknownMode { nearest: Some(Mode::Bulls) }),
        ("!mm start --colors", SyntaxError::MissingValue(Param::Symbols)),
        ("!mm start --atempts 5", SyntaxError::UnknownFlag { nearest: Some(Param::Attempts) }),
        ("!mm start t 5", SyntaxError::UnknownFlag { nearest: Some(Param::Attempts) }),
        ("!mm start -c", SyntaxError::MissingValue(Param::Code)),
        ("!mm start -t 5 -t 6", SyntaxError::GivenTwice(Param::Attempts)),
        ("!mm start bulls colors", SyntaxError::GivenTwice(Param::Mode)),
        ("!mm start 5", SyntaxError::LooseValue(Verb::Start)),
        ("!mm start --repeats --no-repeats", SyntaxError::GivenTwice(Param::Repeats)),
        ("!mm solo --minutes 5", SyntaxError::NotTaken(Verb::Solo, Param::Minutes)),
        ("!mm forget <@9> confirm", SyntaxError::ForgetIsForOneself),
        ("!mm forget confirm @eve", SyntaxError::ForgetIsForOneself),
        ("<@7> forget eve", SyntaxError::ForgetIsForOneself),
        ("!mm stop now", SyntaxError::Unexpected(Verb::Stop)),
        ("!mm forget confrim", SyntaxError::Unexpected(Verb::Forget)),
        ("!mm start farben", SyntaxError::UnknownMode { nearest: None }),
        ("!mm party teams", SyntaxError::UnknownMode { nearest: None }),
        ("!mm start code-breaker", SyntaxError::UnknownMode { nearest: Some(Mode::Codebreaker) }),
        ("!mm start --quickly", SyntaxError::UnknownFlag { nearest: None }),
        ("!mm top yesterday", SyntaxError::UnknownPeriod { nearest: None }),
        ("!mm daily yesterday", SyntaxError::OnlyTodaysDaily),
        ("!mm top weak", SyntaxError::UnknownPeriod { nearest: Some(Period::Week) }),
    ] {
        assert_eq!(
            read(text),
            Some(Parsed { request: Request::Refused(RequestRefusal::Mistyped(error)), holds_code: false }),
            "{text}"
        );
    }
    assert_eq!(request("!mm start -t -5"), Request::Refused(RequestRefusal::BadRules(RulesError::Attempts)));
}

#[test]
fn a_code_is_noticed_in_a_mistyped_command() {
    for text in [
        "!mm strat -c 7608",
        "!mm start --cod 7608",
        "!mm start --cod=7608",
        "!mm start 7608",
        "!mm start c7608",
        "!mm -c 7608",
        "!mm start buls -c 7608",
        "!mm start -c 76",
        "!mm start -t 7608",
        "!mm start colors -x r g b y",
        "!mm challenge <@9> 7608",
        "!mastermnd start -c 7608",
        "!mm daily 7608",
        "!mm dialy 7608",
        "!mm daily 🔴🟢🔵🟣",
        "!mm gess -c 7608",
        "!mm sove -c 7608",
        "/mastermind start code:8163",
        "/mastermind daily code:8163",
        "<@7> start 7608",
        "<@7> daily 7608 maybe",
        "!mm start with code 7608",
        "!mm start rgbp",
        "!mm duel <@9> 7608",
        "!mm challenge colors rgbp",
        "!mm race -c 7608",
    ] {
        assert!(read(text).unwrap().holds_code, "{text}");
    }
    assert!(!read("!mm start -t 100 -l 5").unwrap().holds_code);
}

#[test]
fn the_rule_flags_however_they_are_typed() {
    let options =
        Options { symbols: Some(8), repeats: Some(false), hard: Some(true), ..Options::of_mode(Mode::Colors) };
    for flags in [
        "-s 8 --no-repeats --hard",
        "--symbols=8 —no-repeats hard",
        "--colors 8 no repeats -hard",
        "hard:True --colours 8 repeats:False",
        "-s8 --repeats off --hard",
    ] {
        assert_eq!(
            request(&format!("!mm solo colors {flags}")),
            Request::Command(Verb::Solo, options.into()),
            "{flags}"
        );
    }
}

#[test]
fn talk_gets_the_menu_and_is_never_deleted() {
    for talk in [
        "thanks, see you at 1900",
        "how do I play?",
        "to be continued at 2100",
        "play at 1900?",
        "daily standup at 0930",
        "new here, what is this",
        "that took 1234 tries",
    ] {
        let menu = Some(Request::from(Verb::Menu).into());
        assert_eq!([read(&format!("<@7> {talk}")), read_by(Conversation::Bot, talk)], [menu.clone(), menu], "{talk}");
    }
    for text in
        ["!mm thanks, see you at 1900", "!mm stop at 1900", "!mm top 100", "!mm race --minutes 1440", "!mm start now"]
    {
        assert!(!read(text).unwrap().holds_code, "{text}");
    }
}

#[test]
fn a_name_that_is_not_a_mention_asks_for_one() {
    for text in
        ["!mm challenge bob", "!mm challenge bobby", "!mm duel alice", "!mm duel roy -t 5", "!mm challenge colors bob"]
    {
        assert_eq!(read(text), Some(Request::Refused(RequestRefusal::FriendNotPicked).into()), "{text}");
    }
}

#[test]
fn a_bare_code_is_taken_by_where_it_was_sent() {
    use Certainty::{IfPlaying, IfValid, Sure};
    for (conversation, text, expected) in [
        (Conversation::Bot, "1234", Some(Sure)),
        (Conversation::Bot, "!g 1234", Some(Sure)),
        (Conversation::ReplyToBot, "🔴🟢🔵🟣", Some(Sure)),
        (Conversation::ReplyToBot, "wow", Some(IfValid)),
        (Conversation::ReplyToBot, "see you at 1900", None),
        (Conversation::ReplyToBot, "stop", None),
        (Conversation::Channel, "<@7> 1 2 3 4", Some(Sure)),
        (Conversation::Channel, "!g 1234", Some(IfPlaying)),
        (Conversation::Channel, "!g1234", Some(IfPlaying)),
        (Conversation::Channel, "!g rust borrow checker", Some(IfValid)),
    ] {
        let certainty = read_by(conversation, text).map(|parsed| match parsed.request {
            Request::BareGuess { certainty, .. } => certainty,
            other => panic!("{text}: {other:?}"),
        });
        assert_eq!(certainty, expected, "{text}");
    }
    for conversation in [Conversation::Bot, Conversation::ReplyToBot] {
        assert_eq!(read_by(conversation, "Hint!"), Some(Request::from(Verb::Hint).into()));
    }
}

#[test]
fn the_length_limit_holds_at_its_edge() {
    let padded = |length: usize| request(&format!("!guess{}1234", " ".repeat(length - 10)));
    assert!(matches!(padded(LONGEST_COMMAND), Request::Command(Verb::Guess, _)));
    assert_eq!(padded(LONGEST_COMMAND + 1), Request::Refused(RequestRefusal::Mistyped(SyntaxError::TooLong)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_follows_the_address_gets_an_answer(
        verb in prop::sample::select(&Verb::ALL[..]),
        rest in "(\\PC|[-<@>!|:= c1]){0,30}",
    ) {
        for text in [format!("!mm {rest}"), format!("!mm {} {rest}", verb.name())] {
            prop_assert!(read(&text).is_some());
        }
    }

    #[test]
    fn case_width_and_order_do_not_matter(
        parts in Just(vec!["colors", "-c 3632", "--attempts 7", "-l 4"]).prop_shuffle(),
        disguises in prop::collection::vec(0..3u8, 60),
    ) {
        let plain = format!("!mastermind start {}", parts.join(" "));
        let disguised = plain.chars().zip(disguises).map(|(c, disguise)| match (disguise, c) {
            (0, _) => c.to_ascii_uppercase(),
            (1, ' ') => '\u{3000}',
            (1, _) => char::from_u32(u32::from(c) + 0xfee0).unwrap(),
            _ => c,
        });
        let options = Options { mode: Some(Mode::Colors), attempts: Some(7), length: Some(4), ..Options::default() };
        prop_assert_eq!(request(&disguised.collect::<String>()), Request::Command(Verb::Start, Arguments { code: Some("3632".into()), ..options.into() }));
    }

    #[test]
    fn a_flagged_code_is_noticed_whatever_surrounds_it(
        before in "[a-z]{1,9}( [-a-z]{1,6}){0,2}",
        after in "[-a-z ]{0,12}",
    ) {
        prop_assume!(!matches!(Verb::named(first_word(&before).0), Some(Verb::Guess | Verb::Solve | Verb::Stats)));
        let text = format!("!mm {before} -c 7608 {after}");
        prop_assert!(read(&text).unwrap().holds_code);
    }
}
