//! `play` and `chat` through pipes. The transcripts in `snapshots/` are what a player reads.

use std::io::Write;
use std::process::Stdio;

use crate::run;
use crate::stand_in::World;

fn transcript(arguments: &str, input: impl Into<Vec<u8>>) -> String {
    let world = World::new();
    let ran = run(world.command().env_remove("DISCORD_TOKEN").args(arguments.split(' ')), input);
    assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
    assert!(!ran.stdout.contains('\u{1b}'), "a pipe gets plain text");
    assert!(!world.path("mastermind.db").exists(), "nothing is stored unasked");
    ran.stdout
}

#[test]
fn play_with_a_hint_to_a_win_and_its_review() {
    insta::assert_snapshot!(transcript("play -c 7608", "1234\n\n123\n1234\nhint\n4321\n!guess 6507\n7608\n1111\n"));
}

#[test]
fn play_to_a_loss_or_the_end_of_input() {
    assert!(transcript("play codebreaker --code 56470 -t 1", "06475\n").contains("You almost had it"));
    assert!(transcript("play codebreaker --code 56470 -t 1", "12345").contains("Way off"));
    assert!(transcript("play colors -l 3 -c rgb", "").contains("The code was 🔴🟢🔵 145."));
}

#[test]
fn play_refuses_a_game_that_breaks_the_rules() {
    let world = World::new();
    for (arguments, cause) in [
        ("-c 1123", "repeats"),
        ("-t 0", "1 to 99"),
        ("-l 7", "3 to 6"),
        ("buls", "did you mean bulls"),
        ("colors -s 3 --no-repeats", "A code of 4 with no repeats needs more than 3"),
        ("--repeats --no-repeats", "cannot be used with"),
    ] {
        let ran = run(world.command().arg("play").args(arguments.split(' ')), "");
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn chat_with_several_players() {
    let script = "!mm help\n!guess 1234\nhello\nzoe: !mastermind start bulls –c 4930 —t 3\n\
        ann: ！guess　１２３４\n!mm start\n\
        zoe: !guess 4930\nbob: !guess 1231\nbob: !mm stop\nbob: !guess 5678\nAnn: !guess 4930\n\
        !mm review\n!mm stats @ann\n!mm top\n\
        !mm help colors\n!mm solve colors 3632\n!mm forget\n";
    insta::assert_snapshot!(transcript("chat", script));
}

#[test]
fn play_by_any_rules() {
    let played = transcript("play colors --colours 8 -l 3 --no-repeats --hard -c 871", "123\n145\nwhite brown red\n");
    assert!(
        played.contains("3 different colours out of 8") && played.contains("does not fit the clue for"),
        "{played}"
    );
    assert!(played.contains("Congratz!"), "{played}");
}

#[test]
fn play_nudges_and_its_review_gives_reasons() {
    insta::assert_snapshot!(transcript("play -c 7608", "nudge\n1234\n4321\nnudge\nnudge\n6507\n7605\n7608\n"));
}

#[test]
fn play_a_puzzle_for_one_try_and_its_explanation() {
    let played = transcript("play --puzzle --hard", "12\nhint\n0000\n0123\n");
    for text in ["Hard puzzle · classic", "too short", "still have your attempt", "The code was", "So the code is"] {
        assert!(played.contains(text), "{text:?} is not in:\n{played}");
    }
    assert!(transcript("play super --puzzle", "Explain\n").contains("So the code is"));
}

#[test]
fn chat_presses_buttons_and_marks_what_is_private() {
    let script = "ann: !mm challenge @bob\nbob: [Set by typing] 1234\nann: [Set by typing]\nann: [Set by typing] 7608\n\
        bob: [Type] 1234\nbob: [Keypad]\nbob: [6] [5] [1] [Undo] [0] [7]\nann: [Submit]\nbob: [Submit]\n\
        bob: [Type] 7608\nann: [Review]\n";
    insta::assert_snapshot!(transcript("chat", script));
}

#[test]
fn chat_prints_the_hosts_keypad_once_when_a_round_begins() {
    let printed = transcript("chat", "ann: !mm party --races-only\nbob: [Join]\nann: [Start]\n");
    assert_eq!(printed.matches("[Submit]").count() + printed.matches("(Submit)").count(), 2, "{printed}");
    assert!(!printed.contains("ann's private screen has changed"), "{printed}");
}

#[test]
fn chat_plays_a_duel_from_the_menu() {
    let script = "ann: !mm\nann: [Mode] colors\nann: [Friends]\nann: [Duel]\nann: [Friend] bob\nann: [Set by typing] rgbp\n\
        bob: [Set by typing] 3632\nann: [Type] 1122\nbob: [🔴1] [4] [5] [6] [Submit]\n\
        ann: [Type] 3632\n!mm top today\n";
    insta::assert_snapshot!(transcript("chat", script));
}

#[test]
fn chat_has_an_admin_and_the_terminal_a_language() {
    let script = "ann: !mm admin bare on\nadmin: !mm admin prefix ?\nadmin: [Allow without command]\n\
        admin: ?mm admin ban @eve\n!mm start\n?mm start -c 7608\neve: 7608\nann: 1234\n\
        admin: @bot admin channels #games\nann: ?mm solo\n";
    insta::assert_snapshot!(transcript("chat", script));
    assert!(transcript("play colors -c 1145 --language es", "rojo rojo verde azul\n").contains("¡Felicidades!"));
    assert!(transcript("chat --language Deutsch", "!mm start\n[Tastatur]\n").contains("Deine Tastatur"));
}

#[test]
fn chat_continues_a_game_from_its_database() {
    let world = World::new();
    let chat = |input| run(world.command().args(["chat", "--database", "my.db"]), input).stdout;
    chat("ann: !mm start -c 7608\nann: !guess 1234\n");
    assert!(chat("bob: !guess 7608\n").contains("bob cracked ann's code in 2 guesses"));
}

#[test]
fn invalid_text_and_huge_lines_cost_nothing() {
    for (arguments, start, guess) in [("play -c 7608", "", ""), ("chat", "\u{feff}!mm start -c 7608\r\n", "!guess ")] {
        let lines = [
            b"12\xff\xfe".to_vec(),
            b"7\x1b[2J".to_vec(),
            [b"7608", &vec![b' '; 5 << 20][..], b"1"].concat(),
            b"7608\r".to_vec(),
        ];
        let input = lines.iter().fold(Vec::from(start), |input, line| [&input, guess.as_bytes(), line, b"\n"].concat());
        let output = transcript(arguments, input);
        assert_eq!(output.matches("Wrong Input!").count(), 3, "{output}");
        assert!(output.contains("Round 0 · ") && output.contains("7608  ●4 ○0"), "{output}");
    }
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    let world = World::new();
    for command in ["play", "chat"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child =
            world.command().arg(command).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(b"!mm help\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn chat_teaches_how_to_play_and_ends_in_a_small_game() {
    let script = "!mm help\n[How to play]\n[2]\n[Next]\n[2]\n[Next]\n[The first]\n[Next]\n[1]\n[Next]\n[7]\n[Play]\n\
        [Notes]\n[0] [1] [1]\n[Done]\n";
    insta::assert_snapshot!(transcript("chat", script));
}
