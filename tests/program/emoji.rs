//! Boards and keys in the application's own emoji.

use crate::stand_in::{CHANNEL, Emoji, Endpoint, Fault, World};
use crate::wrong_guesses;

#[test]
fn the_emoji_are_uploaded_once_and_others_are_left_alone() {
    let world = World::new();
    let hosts_own = Emoji { id: 7, name: "red".into(), png: Vec::new() };
    world.with(|state| (state.most_emoji, state.emoji) = (usize::MAX, vec![hosts_own]));
    let mut bot = world.start();
    bot.wait_for_log("emoji are ready");
    bot.stop();
    let uploads = world.with(|state| state.count(Endpoint::UploadEmoji));
    assert_eq!(world.with(|state| (state.emoji.len(), state.emoji[0].id)), (uploads + 1, 7));

    let _bot = world.start();
    let ann = world.person("ann");
    // The bot may still be fetching its list of emoji at first.
    assert!((0..50).any(|_| ann.ask("!mm solve 7608").has_emoji));
    assert_eq!(world.with(|state| state.count(Endpoint::UploadEmoji)), uploads);
}

#[test]
fn an_upload_that_hangs_delays_no_answer_and_the_board_is_text_meanwhile() {
    let world = World::new();
    world.inject(Endpoint::UploadEmoji, Fault::Hang);
    let _bot = world.start();
    world.wait("the upload", |state| state.faults.is_empty().then_some(()));
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    assert!(!ann.ask("!guess 6507").has("`6507` ●1 ○2 · ann").has_emoji);
}

#[test]
fn a_board_is_text_until_all_of_its_own_emoji_are_there() {
    let world = World::new();
    world.with(|state| state.most_emoji = 25);
    let mut bot = world.start();
    bot.wait_for_log("some boards are text");
    let ann = world.person("ann");
    assert!(ann.ask("!mm solve 7608").has_emoji && !ann.ask("!mm solve colors 3632").has_emoji);
}

#[test]
fn a_deleted_emoji_costs_no_answer_and_is_uploaded_again() {
    let world = World::new();
    let mut bot = world.start_with_emoji();
    let ann = world.person("ann");
    world.with(|state| state.emoji.retain(|emoji| emoji.name != "digit3"));
    let pad = ann.slash("mastermind solo").private();
    assert!(!pad.has_emoji && pad.labels().contains(&"3"));
    bot.wait_for_log("with 1 newly uploaded");
    assert!(ann.tap(&pad, "3").has_emoji);
}

#[test]
fn each_modes_usual_game_fits_whole_with_its_notes_and_a_longer_one_loses_no_row() {
    let world = World::new();
    let _bot = world.start_with_emoji();
    let modes = [
        ("classic", "7608", 10),
        ("bulls", "9876", 10),
        ("codebreaker", "98765", 10),
        ("colors", "6666", 10),
        ("super", "88888", 12),
    ];
    for (channel, (mode, secret, attempts)) in (CHANNEL..).zip(modes) {
        let ann = world.person("a name that is as long as it can").at(channel);
        let board = ann.ask(&format!("!mm start {mode} -c {secret} -t {attempts}"));
        let mut pad = ann.press(&board, "Keypad").private();
        for guess in ["12345", "12354", "12435", "12534", "13245", "13425", "14235", "15234", "21345", "23145", "24135"]
            .iter()
            .take(attempts - 1)
        {
            pad = ann.enter(&pad, "Type", &guess[..secret.len()]).private();
        }
        let pad = ann.tap(&ann.press(&pad, "Notes").private(), "123456").has("1 attempt left").lacks("\n…\n");
        assert!(pad.has_emoji && pad.content.contains("\n1234"), "{}", pad.content);
    }
    let ann = world.person("ann").at(109);
    ann.ask("!mm start -c 7608 -t 99");
    let boards: Vec<_> = wrong_guesses().take(40).map(|guess| ann.ask(&format!("!guess {guess}"))).collect();
    assert!(boards[9].has_emoji && !boards[39].has_emoji && boards[39].content.contains("`0000` ●"));
}

#[test]
fn a_long_board_of_colours_in_text_is_split_so_that_no_client_cuts_it() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start colors -l 6 -c 666666 -t 99");
    let guesses = (0..40).map(|nth| format!("!guess 111{}{}{}", 1 + nth / 25, 1 + nth / 5 % 5, 1 + nth % 5));
    let mut boards: Vec<_> = guesses.map(|guess| ann.ask(&guess)).collect();
    let board = boards.pop().unwrap().has("111111").has("111235");
    assert!(board.body.0.to_string().matches(r#""type":10"#).count() > 1);
}

#[test]
fn an_ending_shows_its_board_once() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let ending = || {
        ann.ask("!mm start -c 7608");
        ann.ask("!guess 1111");
        ann.ask("!guess 7608")
    };
    assert!(ending().lacks("1111").picture.is_some());
    world.with(|state| state.denied.insert(CHANNEL, crate::stand_in::permission::ATTACH_FILES));
    assert!(ending().has("`1111` ●").picture.is_none());
}
