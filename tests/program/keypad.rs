//! Cards, the keypad, the live board and pictures.

use std::time::Duration;

use crate::stand_in::{CHANNEL, Endpoint, Fault, World};
use crate::{is_public, wrong_guesses};

#[test]
fn a_game_by_buttons_keeps_one_board_and_posts_one_more_message_at_its_end() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let board = ann.next_after(|| ann.slash("mastermind start mode:colors code:3632").private());
    let pad = bob.press(&board, "Keypad").private();
    assert_eq!(pad.labels(), ["1", "2", "3", "4", "5", "6", "Undo", "Submit", "Type", "How to play", "Notes"]);
    assert!(pad.is_card && pad.disabled == ["Submit"] && pad.body.0.to_string().contains(r#""emoji":{"name":"🟣"}"#));

    let after = bob.tap_and_submit(&pad, "1122").has("1122` ●1 ○0");
    assert_eq!(after.id, pad.id);
    world.wait_for_edit(&board, "1122");
    bob.enter(&board, "Type", "1344").public().has("1344");
    bob.press(&bob.press(&board, "Hint").private(), "Best guess").private().has("Try ");
    world.wait_for_edit(&board, "Try ");
    bob.tap_and_submit(&after, "3632").has("Congratz!");
    let ending = world.wait_for(CHANNEL, "Congratz!").has("bob cracked ann's code in 3");
    assert!(ending.picture.unwrap().description.contains("yellow, purple, yellow, orange"));
    assert!(world.wait_for_edit(&board, "3632").buttons.is_empty());
    assert_eq!(world.public(CHANNEL).len(), 2);
}

#[test]
fn quick_taps_all_count_in_order_and_two_pads_never_mix() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let board = ann.slash("mastermind start").public();
    let (anns, bobs) = (ann.press(&board, "Keypad").private(), bob.press(&board, "Keypad").private());
    // The first redraw has to be sent again, so the later ones could overtake it.
    world.inject(Endpoint::Callback, Fault::Status(500));
    let keys = [("1", "8"), ("1", "8"), ("5", "7"), ("Undo", "7"), ("2", "6"), ("3", "Undo")];
    let taps: Vec<_> =
        keys.iter().flat_map(|(anns_key, bobs_key)| [ann.press(&anns, anns_key), bob.press(&bobs, bobs_key)]).collect();
    taps.iter().for_each(|tap| drop(tap.private()));
    let anns = world.wait_for_edit(&anns, "").has("`1123`");
    world.wait_for_edit(&bobs, "").has("`887-`");
    ann.press(&anns, "Submit").private();
    world.wait_for_edit(&board, "`1123` ●");
    assert!(!is_public(&world, "887"));
}

#[test]
#[cfg(target_os = "linux")]
fn edits_merge_within_the_limit_and_hold_up_no_typed_reply() {
    let world = World::new();
    // After the first edit, the second must wait for half of this, however slow the machine is.
    world.with(|state| state.channel_limit = (2, Duration::from_mins(10)));
    let _bot = world.start_with(&mut world.preloaded_command());
    let board = world.person("ann").slash("mastermind start attempts:20").public();
    let players: Vec<_> = (0..12).map(|player| world.person(&format!("p{player}"))).collect();
    let guesses: Vec<_> = wrong_guesses().take(12).collect();
    for (player, guess) in players.iter().zip(&guesses) {
        player.enter(&player.press(&board, "Keypad").private(), "Type", guess).private();
    }
    players[0].ask("!mm stats");
    assert!(!world.wait_for_edit(&board, "").content.contains(&guesses[11]), "the reply did not wait for the edits");
    world.skip_time(5 * 60);
    world.wait_for_edit(&board, &guesses[11]);
    assert!(world.with(|state| state.count(Endpoint::EditMessage)) <= 2);
}

#[test]
fn the_newest_board_is_the_live_one_across_a_restart_and_a_deleted_one_is_posted_again() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann");
    let first = ann.ask("!mm start -c 7608");
    let pad = ann.press(&first, "Keypad").private();
    ann.say("!guess 1111");
    let pad = ann.enter(&pad, "Type", "2222").private();
    let second = world.wait_for(CHANNEL, "`2222` ●");
    assert!(second.id != first.id && second.content.contains("1111"));

    bot.stop();
    let _bot = world.start();
    let pad = ann.tap_and_submit(&pad, "3333");
    world.wait_for_edit(&second, "3333");
    world.delete(&second);
    let pad = ann.tap_and_submit(&pad, "4444");
    let third = world.wait_for(CHANNEL, "`4444` ●");
    ann.tap_and_submit(&pad, "5555");
    world.wait_for_edit(&third, "5555");
    assert_eq!(world.public(CHANNEL).len(), 2);
}

#[test]
fn a_board_that_was_posted_just_before_a_crash_is_still_the_live_one() {
    let world = World::new();
    let bot = world.start();
    world.with(|state| state.latency = Duration::from_secs(2));
    let ann = world.person("ann");
    let board = ann.ask("!mm start -c 7608");
    drop(bot);
    world.with(|state| state.latency = Duration::ZERO);
    let _bot = world.start();
    ann.tap_and_submit(&ann.press(&board, "Keypad").private(), "7608");
    assert!(world.wait_for_edit(&board, "`7608` ●").buttons.is_empty());
}

#[test]
fn giving_up_asks_first_and_can_be_taken_back() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let board = ann.ask("!mm start -c 7608");
    ann.press(&ann.press(&board, "Give up").private(), "Keep playing").private().has("goes on");
    ann.ask("!guess 1234").has("Round 0");
    assert!(!is_public(&world, "7608"));
}

#[test]
fn a_card_that_is_refused_goes_as_plain_text_with_its_buttons() {
    let world = World::new();
    world.with(|state| state.refuses_cards = true);
    let bot = world.start();
    let ann = world.person("ann");
    let menu = ann.ask("!mm").has("A private board");
    assert!(!menu.is_card && menu.labels().contains(&"Friends"));
    let board = ann.ask("!mm start -c 7608").has("Will you find a secret code?");
    let pad = ann.tap_and_submit(&ann.press(&board, "Keypad").private(), "1234");
    world.wait_for_edit(&board, "`1234` ●");
    ann.slash("guess code:6507").public().has("Round 1");
    ann.tap_and_submit(&pad, "7608");
    assert_eq!(world.wait_for(CHANNEL, "Congratz!").labels(), ["Play again", "Review"]);
    let log = bot.stop();
    assert!(log.contains("refused a card") && log.contains("`components.0.type` (UNION_TYPE_CHOICES)"), "{log}");
    assert!(!log.contains("7608") && !log.contains("secret code"), "{log}");
}

#[test]
fn a_player_with_words_on_gets_sentences_and_the_channel_keeps_its_board() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.slash("mastermind prefs words:true").private().has("Screen reader mode: on");
    let board = ann.ask("!mm start -c 7608");
    ann.enter(&board, "Type", "6507").private().has("Guess by ann: 6, 5, 0, 7. 1 well placed, 2 misplaced.").lacks("●");
    world.wait_for_edit(&board, "●1 ○2");
}

#[test]
fn an_altered_id_puts_nothing_over_a_public_card() {
    let world = World::new();
    let _bot = world.start();
    let (ann, admin) = (world.person("ann"), world.person("admin"));
    let (board, race) = (ann.ask("!mm start"), ann.ask("!mm race"));
    let pad = ann.press(&race, "Join").private();
    ann.enter(&pad, "Type", "1111").private();
    world.wait_for_edit(&race, "1 guess");
    for (_, id) in pad.buttons.iter().filter(|(label, _)| label == "1" || label == "Submit") {
        for card in [&board, &race] {
            ann.press_id(card, id).private().has("1111");
        }
    }
    admin.press_id(&board, "admin").private().has("Server settings");
    assert_eq!(world.public(CHANNEL)[0].edits, 0);
    assert!(!crate::is_public(&world, "1111"));
}
