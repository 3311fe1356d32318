//! Challenges whose code stays secret.

use crate::stand_in::{BOT, CHANNEL, Endpoint, Fault, TOKEN, World};
use crate::{holds_number, is_public};

#[test]
fn a_friend_is_challenged_pinged_once_and_offered_a_rematch() {
    let world = World::new();
    let _bot = world.start();
    let [ann, bob, cy] = ["ann", "bob", "cy"].map(|name| world.person(name));
    let offer = ann.ask(&format!("!mm challenge {} bulls -t 3", bob.mention()));
    bob.press(&offer, "Set by typing").private().has("someone else");
    let refusal = ann.enter(&offer, "Set by typing", "4933").private().has("repeats a digit");
    let start = ann
        .next_after(|| ann.enter(&refusal, "Set by typing", "4930").private())
        .has("ann challenges")
        .has("3 attempts");
    assert_eq!(start.labels(), ["Keypad", "Type", "Decline"]);

    for other in [&ann, &cy] {
        other.ask("!guess 4930").has("alone");
        other.press(&start, "Type").private().has("alone");
        other.press(&start, "Decline").private().has("alone");
    }
    bob.ask("!mm hint").has("no hints");
    bob.ask("!guess 1234").has("1 bull and 1 cow");
    assert!(!is_public(&world, "4930"));
    let ending = bob.next_after(|| bob.enter(&start, "Type", "4930")).has("bob cracked ann's code in 2 guesses");
    ann.press(&offer, "Set by typing").private().has("set already");

    ann.press(&ending, "Rematch").private().has("someone else");
    let rematch =
        bob.next_after(|| bob.tap_and_submit(&bob.press(&ending, "Rematch").private(), "0123")).has("bob challenges");
    ann.next_after(|| ann.press(&rematch, "Decline").public()).has("ann declined");
    let pings: Vec<_> =
        world.with(|state| state.shown.iter().flat_map(|shown| shown.pings.iter().map(|&id| (shown.id, id))).collect());
    assert_eq!(pings, [(start.id, bob.id)]);
}

#[test]
fn the_slash_command_opens_the_modal_at_once_for_the_whole_channel() {
    let world = World::new();
    let _bot = world.start();
    let [ann, bob, cy] = ["ann", "bob", "cy"].map(|name| world.person(name));
    let modal = ann.slash("mastermind challenge mode:colors attempts:2").modal();
    assert!(modal.label.starts_with("4 colours out of 6"));
    ann.next_after(|| ann.submit(&modal, "🟡🟣🟡🟠").private()).has("ann set the code");
    bob.ask("!guess 1122");
    cy.ask("!guess 1344").has("ann's code survived 2 guesses").has("3632");
}

#[test]
fn naming_a_bot_or_oneself_is_refused() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    for (id, reason) in [(BOT, "Bots can't"), (ann.id, "yourself")] {
        assert!(ann.ask(&format!("!mm challenge <@{id}>")).has(reason).buttons.is_empty());
        ann.slash(&format!("mastermind challenge friend:{id}")).private().has(reason);
    }
}

#[test]
fn an_unset_challenge_reserves_nothing() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let modal = ann.press(&ann.ask("!mm challenge"), "Set by typing").modal();
    bob.ask("!mm start -c 0123").has("Round 0");
    let told = ann.submit(&modal, "7608").private().has("Another game started");
    bob.ask("!guess 0123").has("Congratz!");
    ann.next_after(|| ann.enter(&told, "Set by typing", "7608").private()).has("ann set the code");
}

#[test]
fn no_secret_or_token_reaches_the_public_or_the_most_talkative_log() {
    let world = World::new();
    let bot = world.start_with(world.command().env("RUST_LOG", "trace,serenity=trace,tungstenite=trace,hyper=trace"));
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let secrets = ["76083", "58142", "30716"];
    // Failures are where requests tend to get logged.
    for endpoint in [Endpoint::Send, Endpoint::Callback, Endpoint::Delete] {
        world.inject(endpoint, Fault::Status(500));
        world.inject(endpoint, Fault::LoseAnswer);
    }
    ann.ask(&format!("!mm start -l 5 -c {}", secrets[0]));
    ann.at(101).next_after(|| ann.at(101).slash(&format!("mastermind start length:5 code:{}", secrets[1])).private());
    let modal = ann.at(102).slash(&format!("mastermind challenge friend:{} length:5", bob.id)).modal();
    ann.at(102).next_after(|| ann.at(102).submit(&modal, secrets[2]).private());
    let mut unreadable = ann.write("");
    unreadable["type"] = secrets[0].into();
    world.emit("MESSAGE_CREATE", &unreadable);
    for channel in [CHANNEL, 101, 102] {
        bob.at(channel).ask("!guess 11111");
        bob.at(channel).slash("mastermind board").public();
        bob.at(channel).ask("!mm review").has("nothing to review");
    }

    let log = bot.stop();
    assert!(log.contains("DEBUG"), "{log}");
    assert!(!log.contains(TOKEN) && !log.contains("interaction-token"), "{log}");
    assert!(world.with(|state| state.shown.iter().all(|shown| !shown.content.contains(TOKEN))));
    for secret in secrets {
        assert!(!is_public(&world, secret) && !holds_number(&log, secret), "{secret} got out:\n{log}");
    }
    assert!(is_public(&world, "11111"), "the search does find what is there");
}

#[test]
fn solving_ones_own_running_code_is_private_and_a_typed_one_is_deleted() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.slash("mastermind start code:7608").private();
    world.wait_for(CHANNEL, "set the code");
    ann.slash("mastermind solve code:7608").private().has("I cracked it");
    ann.ask("!mm solve 7608").has("I deleted the message");
    assert!(!crate::is_public(&world, "7608"));
}

#[test]
fn no_two_boxes_have_the_same_id_even_at_the_longest() {
    let world = World::new();
    let _bot = world.start();
    let mut ann = world.person("ann");
    ann.id = u64::MAX;
    let invitation = ann.ask(&format!("!mm challenge <@{}> codebreaker -l 6 -t 99 --hard --repeats", u64::MAX - 1));
    let [first, second] = [(); 2].map(|()| ann.press(&invitation, "Set by typing").modal());
    assert_ne!(first.custom_id, second.custom_id);
    ann.submit(&first, "123456").private().has("Your code is set");
}

#[test]
fn a_friends_highlight_outlasts_the_edits_of_their_invitation() {
    let world = World::new();
    let _bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let duel = ann.ask(&format!("!mm duel {}", bob.mention()));
    let card = world.wait("the card", |state| state.public(CHANNEL).find(|shown| shown.is_card).cloned());
    assert_eq!(card.pings, [bob.id]);
    ann.enter(&duel, "Set by typing", "7608").private();
    assert_eq!(world.wait_for_edit(&duel, "has set a code").pings, [bob.id]);
}
