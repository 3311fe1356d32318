use proptest::prelude::*;

use super::*;
use crate::command::Options;
use crate::game::{Alphabet, OutOfRange, Typed};
use crate::ids::PlayerId;
use crate::testing::seeded;

fn read(text: &str) -> Option<Parsed> {
    parse(text, "!", &["<@7>".into(), "<@!7>".into()])
}

fn request(text: &str) -> Request {
    read(text).unwrap_or_else(|| panic!("{text:?} was ignored")).request
}

fn digits(code: &Typed) -> Vec<u8> {
    code.symbols(Alphabet::Digits { highest: 9 }).unwrap()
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
        "\u{200e}!guess 1234",
        "||!guess 1234||",
    ] {
        let Request::Guess { code, game: None } = request(text) else { panic!("{text}") };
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
        let Request::Start { options, code: Some(code) } = parsed.request else { panic!("{arguments}: {parsed:?}") };
        assert_eq!(options, Options { mode: Some(Mode::Bulls), attempts: Some(5), length: None }, "{arguments}");
        assert_eq!((digits(&code), parsed.holds_code), (vec![0, 1, 2, 3], true), "{arguments}");
    }
}

#[test]
fn the_other_verbs() {
    let friend = Some(Who::Mentioned(PlayerId(12345)));
    for (text, expected) in [
        ("!mastermind", Request::Help(None)),
        ("<@7>", Request::Help(None)),
        ("!mm help Colours", Request::Help(Some(Mode::Colors))),
        ("!mm stop.", Request::Stop(None)),
        (
            "!mm challenge <@!12345> -l 5",
            Request::Challenge { options: Options { length: Some(5), ..Options::default() }, friend: friend.clone() },
        ),
        ("!mm solve colors r g b y", Request::Solve { mode: Some(Mode::Colors), code: "r g b y".into() }),
        ("!mm stats <@12345>", Request::Stats(friend)),
        ("!mm stats @Ann 007", Request::Stats(Some(Who::Named("ann 007".into())))),
        ("!mm top Week", Request::Top(Period::Week)),
        ("!mm forget confirm", Request::Forget { confirmed: true }),
    ] {
        assert_eq!(read(text), Some(Parsed { request: expected, holds_code: false }), "{text}");
    }
}

#[test]
fn a_slip_is_named_and_never_run() {
    for (text, mistake) in [
        ("!mm strat", Mistake::UnknownVerb { nearest: Verb::Start }),
        ("!mm gues 1234", Mistake::UnknownVerb { nearest: Verb::Guess }),
        ("!mm 1234", Mistake::UnknownVerb { nearest: Verb::Guess }),
        ("!mm bulls", Mistake::UnknownVerb { nearest: Verb::Start }),
        ("!mm --help", Mistake::UnknownVerb { nearest: Verb::Help }),
        ("!mastermnd stop", Mistake::UnknownVerb { nearest: Verb::Stop }),
        ("!mm start buls", Mistake::UnknownMode { nearest: Mode::Bulls }),
        ("!mm start --colors", Mistake::UnknownMode { nearest: Mode::Colors }),
        ("!mm start --atempts 5", Mistake::UnknownFlag { nearest: Flag::Attempts }),
        ("!mm start t 5", Mistake::UnknownFlag { nearest: Flag::Attempts }),
        ("!mm start -c", Mistake::MissingValue(Flag::Code)),
        ("!mm start -t 5 -t 6", Mistake::GivenTwice(Flag::Attempts)),
        ("!mm start bulls colors", Mistake::TwoModes),
        ("!mm start 5", Mistake::LooseValue),
        ("!mm stop now", Mistake::Unexpected(Verb::Stop)),
        ("!mm forget confrim", Mistake::Unexpected(Verb::Forget)),
        ("!mm top weak", Mistake::UnknownPeriod { nearest: Period::Week }),
    ] {
        assert_eq!(
            read(text),
            Some(Parsed { request: Request::Refused(Refusal::Mistyped(mistake)), holds_code: false }),
            "{text}"
        );
    }
    assert_eq!(request("!mm start -t -5"), Request::Refused(Refusal::OutOfRange(OutOfRange::Attempts)));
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
    ] {
        assert!(read(text).unwrap().holds_code, "{text}");
    }
    assert!(!read("!mm start -t 100 -l 5").unwrap().holds_code);
}

#[test]
fn the_length_limit_holds_at_its_edge() {
    let padded = |length: usize| request(&format!("!guess{}1234", " ".repeat(length - 10)));
    assert!(matches!(padded(LONGEST_COMMAND), Request::Guess { .. }));
    assert_eq!(padded(LONGEST_COMMAND + 1), Request::Refused(Refusal::Mistyped(Mistake::TooLong)));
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
        let options = Options { mode: Some(Mode::Colors), attempts: Some(7), length: Some(4) };
        prop_assert_eq!(request(&disguised.collect::<String>()), Request::Start { options, code: Some("3632".into()) });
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
