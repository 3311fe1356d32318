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
    for (arguments, cause) in
        [("-c 1123", "repeats"), ("-t 0", "1 to 99"), ("-l 7", "3 to 6"), ("buls", "did you mean bulls")]
    {
        let ran = run(world.command().arg("play").args(arguments.split(' ')), "");
        assert!(ran.code == Some(2) && ran.stderr.contains(cause), "{}", ran.stderr);
    }
}

#[test]
fn chat_with_several_players() {
    let script = "!mm\n!guess 1234\nhello\n!mm challenge\n!mastermind start bulls –c 4930 —t 3\n\
        ann: ！guess　１２３４\n!mm start\n\
        !guess 4930\nbob: !guess 1231\nbob: !mm stop\nbob: !guess 5678\nAnn: !guess 4930\n\
        !mm review\n!mm stats @ann\n!mm top\n\
        !mm help colors\n!mm solve colors 3632\n!mm forget\n";
    insta::assert_snapshot!(transcript("chat", script));
}

#[test]
fn chat_continues_a_game_from_its_database() {
    let world = World::new();
    let chat = |input| run(world.command().args(["chat", "--database", "my.db"]), input).stdout;
    chat("!mm start -c 7608\nann: !guess 1234\n");
    assert!(chat("ann: !guess 7608\n").contains("ann beat you in 2 guesses"));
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
        assert!(output.contains("9 attempts left\n=== Congratz!"), "{output}");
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
