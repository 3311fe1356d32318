use proptest::prelude::*;

use super::*;
use crate::testing::seeded;
use crate::ui::signs;

/// Each clue as its guess and its answer. A guess that cannot be used is given in quotes, as it was written.
fn read_as(text: &str, expected: Expected) -> String {
    let typed = Typed::from(text);
    let TypedClues { length, palette, clues } = typed.clues(expected);
    let written = |clue: &TypedClue| {
        if !words::is_guess(&clue.guess, Expected { length: Some(length), palette: Some(palette) }) {
            return format!("'{}'", clue.guess_text());
        }
        let symbols: String = clue.symbols().iter().map(u8::to_string).collect();
        format!("{symbols} {}", clue.feedback.map_or("asked".into(), signs))
    };
    clues.iter().map(written).collect::<Vec<_>>().join(", ")
}

fn read(text: &str) -> String {
    read_as(text, Expected::default())
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let misread =
        cases.iter().map(|&(text, wanted)| (text, wanted, read(text))).filter(|(_, wanted, got)| got != wanted);
    assert_eq!(Vec::from_iter(misread), []);
}

#[test]
fn every_usual_way_of_writing_clues_is_read() {
    let digits = [
        "682 1 0, 614 0 1",
        "682 1 0; 614 0 1;",
        "682 1 0\r\n\r\n614 0 1\r\n",
        "682 1 0 614 0 1",
        "682: 1,0, 614: 0,1",
        "682 (1, 0), 614 (0, 1).",
        "682 ●1 ○0, 614 ○1",
        "682 ●, 614 ○",
        "682 1A0B 614 0A1B",
        "682 -> 10, 614 = 01",
        "682, 10, 614, 01",
        "682 1 bull 0 cows, 614 0 bulls, 1 cow",
        "682: 1 well placed and 0 misplaced\n614: 1 misplaced",
        "0  682  ●1 ○0\n1  614  ●0 ○1",
        "6 8 2 1 0, 6 1 4 0 1",
        "6,8,2,1,0\n6,1,4,0,1",
        "6;8;2;1;0\n6;1;4;0;1",
        "６８２　１　０；６１４　０　１",
    ];
    check(&digits.map(|text| (text, "682 ●1 ○0, 614 ●0 ○1")));
    let colours = [
        "red, blue, white 1 2",
        "red, blue and white: 1 2",
        "Rot Blau Weiß: 1 black 2 white",
        "🔴🔵⚪ ●○○",
        "rbw 1a2b",
        "1. red blue white 1 2",
    ];
    check(&colours.map(|text| (text, "158 ●1 ○2")));
    check(&[
        ("01234 !?xx?, 56789 xxxxx", "01234 !?xx?, 56789 xxxxx"),
        ("1 2 3 0 1 4 5 6 1 0", "123 ●0 ○1, 456 ●1 ○0"),
        ("12 34 1 0", "1234 ●1 ○0"),
        ("rg by 1 0", "1453 ●1 ○0"),
        ("rgby 0 1, 7wbb 1 0", "1453 ●0 ○1, 7855 ●1 ○0"),
    ]);
}

#[test]
fn the_number_of_a_row_is_never_part_of_its_guess() {
    for number in ["N.", "N)", "(N)", "[N]", "N:", "#N:", "N -", "N |", "N\t", "Row N:", "Guess #N -", "- N.", "1N."] {
        for between in ["\n", ", ", "; "] {
            for (first, second, wanted) in [
                ("123 0 1", "456 1 0", "123 ●0 ○1, 456 ●1 ○0"),
                ("1 2 3 0 1", "4 5 6 1 0", "123 ●0 ○1, 456 ●1 ○0"),
                ("1 2 3 one fits", "4 5 6 two fit", "123 asked, 456 asked"),
                ("red red blue: 0 1", "red blue blue: one fits", "115 ●0 ○1, 155 asked"),
            ] {
                let text =
                    format!("{} {first}{between}{} {second}", number.replace('N', "1"), number.replace('N', "2"));
                check(&[(&text, wanted)]);
            }
        }
    }
    check(&[
        ("1. 1 2 3 one fits", "123 asked"),
        ("1. 6 8 2 1 0 2. 6 1 4 0 1", "682 ●1 ○0, 614 ●0 ○1"),
        ("1) 6 8 2 one fits 2) 6 1 4 two fit", "682 asked, 614 asked"),
        ("Row 10\n682 1 0", "682 ●1 ○0"),
    ]);
}

#[test]
fn any_separator_may_stand_between_the_symbols_of_a_guess() {
    for guess in ["1 | 2 | 3", "| 1 | 2 | 3 |", "1 - 2 - 3", "1-2-3", "1. 2. 3.", "1:2:3", "(1)(2)(3)", "[1] [2] [3]"] {
        check(&[
            (guess, "123 asked"),
            (&format!("{guess} one fits"), "123 asked"),
            (&format!("{guess} 0 1"), "123 ●0 ○1"),
        ]);
    }
    check(&[("1 | 2 | 3 | 0 | 1", "123 ●0 ○1"), ("1, 2 and 3", "123 asked")]);
}

#[test]
fn an_answer_is_never_part_of_its_guess_nor_a_guess_part_of_its_answer() {
    check(&[
        ("1 2 3 0A1B hmm", "123 asked"),
        ("1 2 3 0 1 hmm", "123 asked"),
        ("1 2 3 1 correct\n4 5 6 2 richtig", "123 asked, 456 asked"),
        ("1 2 3 - 0 1 hmm", "123 asked"),
        ("1 2 3 1 nothing fits", "1231 asked"),
        ("1 2 3 1: 0", "1231 asked"),
        ("1 2 3 4 5", "12345 asked"),
        ("123 456 1 0", "123 asked, 456 asked"),
        ("🔴🔵🟢🟡 ⚪⚪", "1543 asked"),
        ("🔴🔵🟢🟡 ⚫⚫⚪", "1543 asked"),
        ("🔴🔵🟢🟡 1543 ●0 ○1", "1543 asked"),
        ("rgby 1b2w", "1453 asked"),
        ("rgby 0 1\nred red blue blue black white", "1453 ●0 ○1, 1155 asked"),
    ]);
    assert_eq!(read_as("1 2 3 0 1", Expected { length: Some(5), palette: None }), "12301 asked");
}

#[test]
fn guesses_are_found_in_any_text_and_no_label_is_guessed_at() {
    check(&[
        ("2215 1B, 4305 1B, 5350 2B", "2215 asked, 4305 asked, 5350 asked"),
        ("RBGY 1 red 1 white", "1543 asked"),
        ("Riddle of 2024!\n682 - one digit is right and in its place\n738 nothing", "682 asked, 738 ●0 ○0"),
        ("Level 12\nUse the digits 0-9.\n682\n1 0\nGood luck!!!", "682 asked"),
        ("6 8 2 ein Treffer, 6 1 4 eine Zahl stimmt", "682 asked, 614 asked"),
        ("１）682：一个号码正确，而且位置正确\n２）614一个号码正确", "682 asked, 614 asked"),
        ("How to grow? Row 1: 682 is a bit right. Row 2: 614 too", "682 asked, 614 asked"),
        ("A 3 digit lock.\n- Clue #1:\n`682`– one fits - Clue #2:\n`614`\n\n– 2 fit", "682 asked, 614 asked"),
        ("**Clue 1: Code 682:** one fits.\n  • **614** – 1 fits, 2 do not.\nTime: 10 minutes", "682 asked, 614 asked"),
        ("1 23 4 0 1", "1234 asked"),
        ("682 1 bull, 1 vache", "682 asked"),
        ("1 0 682, 0 1 614", "682 asked, 614 asked"),
        ("red blue green yellow: white white", "1543 asked"),
        ("red blue green got 1 0", "154 asked"),
        ("🔴🔵🟢🟡 two pegs\n🟣🟣🟠🟠", "1543 asked, 6622 asked"),
        ("1234 🟩🟨⬛⬜\n5678\n⬜⬜🟨🟩", "1234 !?xx, 5678 xx?!"),
        ("1123 🟩⬛⬛🟨", "1123 !?x?"),
        ("hello, all 12 of us", ""),
    ]);
}

#[test]
fn a_mistyped_guess_never_vanishes() {
    for guess in [
        "45g",
        "4o6",
        "l23",
        "45",
        "4567",
        "1234567",
        "4 5 x",
        "4 x 5",
        "4 5",
        "4?6",
        "45 x",
        "abc",
        "green black black",
    ] {
        for between in ["\n", ", ", "; ", "\n2. "] {
            let text = format!("123 0 1{between}{guess} 0 0\n781 1 1");
            check(&[(&text, &format!("123 ●0 ○1, '{guess}', 781 ●1 ○1"))]);
        }
    }
    for guess in [
        "green yellow black black",
        "gren red blue blue",
        "red blue",
        "rgbk",
        "r?by",
        "rg xy",
        "🔴⚫⚫🔵",
        "red, pink, red, red",
    ] {
        check(&[(&format!("rgby 0 1\n{guess} 0 2"), &format!("1453 ●0 ○1, '{guess}'"))]);
        check(&[(&format!("{guess} 0 2"), &format!("'{guess}'"))]);
    }
    check(&[
        ("123 0 1 45G 0 0 781 1 1", "123 asked, '45g', 781 asked"),
        ("6 8 2 1 0 6 1 4 0 1", "'6 8 2 1 0 6 1 4 0 1'"),
        ("123 0 1 45 0 0 781 1 1", "123 asked, '45', 781 asked"),
        ("6145 0 1, 682 1 0, 206 0 2", "'6145', 682 ●1 ○0, 206 ●0 ○2"),
        ("682 one fits\n61 two fit\n2O6 none\n738 one fits\n7800 one", "682 asked, '61', '2o6', 738 asked, '7800'"),
        ("rgby one fits\nrgbk two fit\nrgb one\nrrgg one", "1453 asked, 'rgbk', 'rgb', 1144 asked"),
        ("rot schwarz blau blau: ein Treffer", "'rot schwarz blau blau'"),
    ]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_line_between_two_clues_changes_neither(line in "[0-9 ,;.|()●○!?xabgé🔴⬛]{0,20}") {
        let read = read_as(&format!("682 1 0\n#{line} end\n614 0 1"), Expected { length: Some(3), palette: None });
        prop_assert!(read.starts_with("682 ●1 ○0") && read.ends_with("614 ●0 ○1"), "{read}");
    }

    #[test]
    fn whatever_is_read_is_quoted_from_the_text(text in "[0-9 ,;.●○!?xabé🔴🟩\\n]{0,40}|\\PC{0,12}") {
        let typed = Typed::from(text.as_str());
        for clue in typed.clues(Expected::default()).clues {
            prop_assert!(typed.0.contains(clue.text) && clue.text.contains(clue.guess_text()));
        }
    }
}
