//! Playing by typed commands.

use serde_json::json;

use crate::is_public;
use crate::stand_in::{BOT, BOT_ROLE, CHANNEL, Endpoint, Person, SERVER, World, permission};

#[test]
fn a_win_and_a_loss_in_each_mode() {
    let world = World::new();
    let bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let (won, lost) = ("Congratz! You did it!", "Oh no, you lost! Try again!");
    for (mode, secret, guess, feedback, win, loss) in [
        ("classic", "7608", "6507", "Well placed pieces: 1\nMisplaced pieces: 2", won, lost),
        ("bulls", "4930", "1234", "1 bull and 1 cow", won, lost),
        (
            "codebreaker",
            "56470",
            "45678",
            "45678\n???!x\n```\nRight place: 7. Elsewhere: 4, 5, 6. Not in the code: 8.",
            "That's right!",
            "You were getting there",
        ),
        ("colors", "3632", "🔴🔴🟠🟠", "🔴🔴🟠🟠 `1122`\nWell placed pieces: 1\nMisplaced pieces: 0", won, lost),
        ("super", "78171", "🟤🟤⚪🔵🔴", "`77851`\nWell placed pieces: 2\nMisplaced pieces: 2", won, lost),
    ] {
        let start = ann.ask(&format!("!mastermind start {mode} -c {secret} -t 2"));
        start.has("MASTERMIND").has("Will you find a secret code?").has("!guess").has("Round 0");
        bob.ask(&format!("!guess {guess}")).has("Round 0").has(feedback).has("1 attempt left").lacks(secret);
        bob.ask(&format!("!guess {secret}")).has("Round 1").has(win).lacks("left");

        ann.ask(&format!("!mastermind start {mode} -c {secret} -t 1"));
        bob.ask(&format!("!guess {guess}")).has(feedback).has(loss).has(secret);
    }
    let log = bot.stop();
    assert_eq!(
        log.lines().filter(|line| !line.contains("emoji")).count(),
        3,
        "all is well, so the log has the invite link, connecting and stopping:\n{log}"
    );
    assert!(log.contains("client_id=9000&scope=bot+applications.commands&permissions=274877950976"), "{log}");
}

#[test]
fn channels_threads_and_dms_each_have_their_own_game() {
    let world = World::new();
    let _bot = world.start();
    world.emit(
        "THREAD_CREATE",
        &json!({"id": "102", "guild_id": SERVER.to_string(), "type": 11, "parent_id": CHANNEL.to_string()}),
    );
    let ann = world.person("ann");
    let places = [(ann.clone(), "0123"), (ann.at(101), "4567"), (ann.at(102), "8012"), (ann.in_dm(), "3456")];
    for (ann, secret) in &places {
        ann.ask(&format!("!mm start -c {secret}"));
    }
    for (ann, _) in &places {
        ann.ask("!guess 1111").has("Round 0");
    }
    for (ann, secret) in &places {
        ann.ask(&format!("!guess {secret}")).has("Round 1").has("Congratz!");
    }
    world.public(ann.in_dm().channel).remove(0).lacks("delete");
    assert_eq!(world.with(|state| state.count(Endpoint::Delete)), 3, "a DM needs no deleting");
}

#[test]
fn a_message_with_a_code_is_deleted_and_never_echoed() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    for (text, answer) in [
        ("!mm strat -c 7608", "Did you mean `!mastermind start`"),
        ("!mm start --cod 7608", "Did you mean `-c CODE`"),
        ("!mm start colors -c 7608", "not in this game"),
        ("!mm start -c 7608 -t 0", "from 1 to 99"),
        ("!mm start -c ||7608||", "Round 0"),
        ("!mm start -c 7608", "already running"),
    ] {
        ann.ask(text).has(answer).lacks("visible");
        assert!(world.with(|state| state.players_messages.is_empty()), "{text} is still there");
    }
    assert!(!is_public(&world, "7608"));
}

#[test]
fn a_code_that_cannot_be_deleted_still_starts_the_game_with_a_warning() {
    let world = World::new();
    world.with(|state| state.denied.insert(CHANNEL, permission::MANAGE_MESSAGES));
    let mut bot = world.start();
    let start = world.person("ann").ask("!mm start -c 7608");
    start.has("Round 0").has("code is visible").has("Manage Messages").has("!mastermind challenge").lacks("7608");
    bot.wait_for_log("Manage Messages");
    assert_eq!(world.with(|state| state.count(Endpoint::Delete)), 1);
}

#[test]
fn a_kill_in_mid_game_loses_nothing() {
    let world = World::new();
    let bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    ann.ask("!mm start -c 7608");
    bob.ask("!guess 1234");
    drop(bot);
    let _bot = world.start();
    bob.ask("!guess 1234").has("already on the board");
    bob.ask("!guess 6507").has("Round 1").has("8 attempts left").has("`1234` ●0 ○0 · bob");
    ann.ask("!guess 7608").has("You set this code");
}

#[test]
fn only_a_persons_commands_get_an_answer() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    for (field, value) in [
        ("author", json!({"id": "5", "username": "other", "bot": true})),
        ("webhook_id", json!("5")),
        ("type", json!(18)),
    ] {
        let mut message = ann.write("!mm help");
        message[field] = value;
        world.emit("MESSAGE_CREATE", &message);
    }
    world.emit("MESSAGE_CREATE", &json!({"unreadable": true}));
    for talk in ["!guessing", "!help", "hello"] {
        ann.say(talk);
    }
    ann.ask(&format!("<@{BOT}> board")).has("No game").lacks("begins a game");
    ann.ask(&format!("<@&{BOT_ROLE}> start")).has("Round 0");
    assert_eq!(world.public(CHANNEL).len(), 2);
}

#[test]
fn a_moderator_may_stop_anyones_game() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let mut moderator: Person = world.person("mod");
    moderator.moderator = true;
    ann.ask("!mm start -c 7608");
    bob.ask("!mm stop").has("who started this game or a moderator").lacks("7608");
    moderator.ask("!mm stop").has("7608");

    let board = ann.ask("!mm start -c 0123");
    bob.press(&board, "Give up").private().has("who started this game or a moderator");
    let question = moderator.press(&board, "Give up").private().lacks("0123");
    moderator.next_after(|| moderator.press(&question, "Yes, give up").private()).has("0123");
}

#[test]
fn names_stay_text() {
    let world = World::new();
    let _bot = world.start();
    let rogue = world.person("@everyone <@5> ``` **x");
    rogue.ask("!mm start -c 7608");
    let reply = rogue.ask("!guess 1234").has(r"\`\`\` \*\*x").lacks("@everyone").lacks("<@5>");
    reply.lacks("```");
    assert!(world.public(CHANNEL).iter().all(|shown| shown.pings.is_empty()));
}

#[test]
fn the_coach_by_command_and_button() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    ann.ask("!mm start -c 7608");
    let board = bob.ask("!guess 1234");
    // The first release's Hint button gives the best guess with no question.
    let hint = board.buttons.iter().find(|(label, _)| label == "Hint").unwrap().1.replace("advice", "hint");
    bob.press_id(&board, &hint).public().has("120 codes still possible").has("Try ");
    bob.press_id(&board, &hint).private().has("120 codes still possible");
    ann.slash("mastermind solve code:3632 mode:colors").public().has("I cracked it");
    let ending = bob.ask("!guess 7608").has("Round 1");
    ann.step_through(&ann.press(&ending, "Review").private()).has("3,024 → 120").has("Skill: ");
    ann.slash("mastermind review").public().has("Luck: ");
}

#[test]
fn the_configured_prefix_is_heard_and_suggested() {
    let world = World::new();
    let _bot = world.start_with(world.command().env("MASTERMIND_PREFIX", "?"));
    let ann = world.person("ann");
    ann.say("!mm start");
    ann.ask("?mm help").has("`?mastermind start`").has("`?guess 1234`").lacks("!");
}
