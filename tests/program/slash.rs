//! Slash commands, buttons and modals.

use std::time::Duration;

use crate::stand_in::{BOT, CHANNEL, Endpoint, World};
use crate::{is_public, rounds};

#[test]
fn commands_are_registered_in_one_call_with_their_choices_and_ranges() {
    let world = World::new();
    let _bot = world.start();
    let commands = world.wait("the commands", |state| state.commands.first().cloned());
    let start = &commands["options"][0];
    assert_eq!(start["name"], "start");
    let [mode, code, attempts, length] = [0, 1, 2, 3].map(|place| &start["options"][place]);
    assert_eq!(mode["choices"].as_array().unwrap().len(), 5);
    assert_eq!(code["type"], 3, "a string keeps its leading zero");
    assert_eq!(
        [&attempts["min_value"], &attempts["max_value"], &length["min_value"], &length["max_value"]],
        [1, 99, 3, 6]
    );
    assert_eq!(world.with(|state| state.count(Endpoint::Commands)), 1);
}

#[test]
fn one_game_is_played_by_slash_command_message_and_button() {
    let world = World::new();
    let _bot = world.start();
    for ann in [world.person("ann"), world.person("ann").in_dm()] {
        let start = ann.next_after(|| ann.slash("mastermind start mode:bulls code:0493 attempts:5").private());
        assert_eq!(start.interaction, None, "a public answer would expose the options");
        assert_eq!(start.labels(), ["Keypad", "Type", "Hint", "Give up"]);
        ann.slash("guess code:1234").public().has("Round 0").has("0 bulls and 2 cows");
        ann.ask("!guess 5678").has("Round 1");
        ann.slash("mastermind board").public().has("3 attempts left").has("5678");

        let modal = ann.press(&start, "Type").modal();
        assert_eq!(modal.label, "4 different digits from 0 to 9");
        let ending = ann.next_after(|| ann.submit(&modal, "0 4 9 3").public()).has("Congratz!").has("their own code");
        ann.press(&ending, "Play again")
            .public()
            .has("4 different digits from 0 to 9")
            .has("5 attempts")
            .lacks("set the code");
        ann.slash("mastermind stop").public().has("The code was");
    }
}

#[test]
fn refusals_and_help_are_private() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.slash("mastermind help").private().has("`/mastermind start`").has("`/guess 1234`");
    ann.slash("mastermind help mode:bulls").private().has("cow");
    ann.slash("guess code:1234").private().has("No game");
    ann.slash("mastermind start code:1123").private().has("repeats a digit");
    ann.slash("mastermind start").public();
    ann.slash("mastermind start").private().has("already running");
    ann.slash("guess code:12").private().has("Wrong Input!");
    assert_eq!(world.public(CHANNEL).len(), 1);
}

#[test]
fn buttons_outlive_a_restart_and_never_touch_a_newer_game() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann");
    let old = ann.ask("!mm start -c 7608");
    let open_modal = ann.press(&old, "Type").modal();
    drop(bot);
    let _bot = world.start();
    ann.enter(&old, "Type", "1234").public().has("`1234` ●");
    let question = ann.press(&old, "Give up").private();
    let ending = ann.next_after(|| ann.press(&question, "Yes, give up")).has("7608");

    ann.ask("!mm start -c 0123");
    for (message, label) in [
        (&old, "Keypad"),
        (&old, "Type"),
        (&old, "Hint"),
        (&question, "Yes, give up"),
        (&old, "Give up"),
        (&ending, "Play again"),
    ] {
        ann.press(message, label).private().has("earlier game");
    }
    ann.submit(&open_modal, "0123").private().has("earlier game");
    ann.ask("!mm board").has("10 attempts left").lacks("hint was used");
}

#[test]
fn a_double_click_acts_once() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let question = ann.press(&ann.ask("!mm start"), "Give up").private();
    let ending = ann.next_after(|| [(); 2].map(|()| ann.press(&question, "Yes, give up")).map(|sent| sent.private()));
    let [first, second] = [(); 2].map(|()| ann.press(&ending, "Play again"));
    first.public();
    second.private();
    assert_eq!(world.public(CHANNEL).len(), 3);
}

#[test]
fn a_button_that_cannot_be_read_leads_to_the_menu() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let old = ann.ask("!mm help");
    let answer = ann.press_id(&old, "guess:7:classic:4:10").private().has("no longer works");
    ann.press(&answer, "Menu").private().has("Daily");
}

#[test]
fn a_slow_database_delays_no_acknowledgement() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let board = ann.ask("!mm start -c 7608");
    let database = world.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (accepted, refused) = (ann.slash("guess code:1234"), ann.slash("guess code:1234"));
    ann.press(&board, "Type").modal();
    let (challenge, keypad) = (ann.at(101).slash("mastermind challenge"), ann.press(&board, "Keypad"));
    assert_eq!([&accepted, &refused, &challenge, &keypad].map(|sent| sent.callback_type()), [5, 5, 5, 6]);
    database.execute_batch("ROLLBACK").unwrap();

    accepted.private().has("in the channel");
    refused.private().has("already on the board");
    keypad.private().has("`1234` ●");
    ann.at(101).press(&challenge.private(), "Set by typing").modal();
    assert_eq!(world.wait_for(CHANNEL, "9 attempts left").interaction, None);
    assert!(!is_public(&world, "7608"));
}

#[test]
fn a_rate_limited_channel_delays_no_acknowledgement_and_keeps_its_order() {
    let world = World::new();
    world.with(|state| state.channel_limit = (1, Duration::from_secs(5)));
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    ann.say("!guess 1111");
    let guess = ann.slash("guess code:2222");
    ann.slash("mastermind help").private();
    assert_eq!(guess.callback_type(), 5);
    guess.private().has("in the channel");
    assert_eq!(rounds(&world, CHANNEL), [(0, "1111".into()), (1, "2222".into())]);
}

#[test]
fn without_the_message_content_intent_the_bot_still_plays() {
    // The application's flags usually show that the intent is off. If they do not, the gateway closes with 4014.
    for flagged in [false, true] {
        let world = World::new();
        world.with(|state| (state.intent_flagged, state.intent_granted) = (flagged, false));
        let bot = world.start();
        assert_eq!(
            world.with(|state| (state.sessions[0].intents, state.identifies_left)),
            (4609, 999 - u64::from(flagged))
        );
        let ann = world.person("ann");
        ann.say("!mm help");
        let start = ann.ask(&format!("<@{BOT}> start -c 7608")).has("`/guess ").lacks("!guess");
        ann.slash("guess code:1234").public().has("Round 0");
        ann.enter(&start, "Type", "6507").public().has("`6507` ●");
        ann.in_dm().ask("!mm start").has("Round 0");
        let log = bot.stop();
        assert_eq!(
            log.lines()
                .filter(|line| line.contains("Message Content Intent") && line.contains("Privileged Gateway Intents"))
                .count(),
            1,
            "{log}"
        );
    }
}

#[test]
fn clues_opens_a_box_of_several_lines_that_keeps_the_options() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let modal = ann.slash("mastermind clues symbols:9").modal();
    let card = ann.submit(&modal, "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1").private().has("0 to 8").has("042");
    let first = ann.press(&card, "Explain").private().has("Step 1 of");
    ann.press(&first, "Next").private().has("Step 2 of");
}

#[test]
fn a_long_game_on_a_real_board_takes_a_typed_guess_and_quotes_a_bad_line_as_text() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let modal = ann.slash("mastermind clues").modal();
    let card = ann.submit(&modal, &"12345 x?xxx\n".repeat(11)).private();
    let modal = ann.press(&card, "Type").modal();
    let card = ann.submit(&modal, "6789x <@1> **").private().has("I can't read “6789x”");
    let modal = ann.press(&card, "Type").modal();
    assert!(!card.content.contains("<@1>"), "{}", card.content);
    ann.submit(&modal, "67890").private().has("get?").has("first place");
}
