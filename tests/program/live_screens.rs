//! Private screens that change by themselves, and public cards that are closed once their moment has passed.

use std::time::Duration;

use serde_json::json;

use crate::parties::codes;
use crate::stand_in::{CHANNEL, Content, Endpoint, Fault, Person, Refusal, SERVER, Shown, World};
use crate::{is_public, latest_secret};

const MOVED: &str = "continues in a newer message";

fn limited_world() -> World {
    let world = World::new();
    world.with(|state| state.token_limit = Some((5, Duration::from_secs(2))));
    world
}

/// Waits until the message has no buttons, and gives it.
fn closed(world: &World, message: &Shown) -> Shown {
    world.wait("a card to be closed", |state| {
        state.shown.iter().find(|shown| shown.id == message.id && shown.buttons.is_empty()).cloned()
    })
}

/// The player's pad for the round, once it stands below that round's card.
fn pad_of_round(world: &World, player: &Person, round: usize) -> Shown {
    let heading = format!("round {round} of 4");
    let card = world.wait_for(player.channel, &heading);
    world.wait("a pad below the card", |state| {
        let own =
            state.shown.iter().rfind(|shown| shown.channel == player.channel && shown.only_for == Some(player.id));
        own.filter(|pad| pad.id > card.id && pad.labels().contains(&"Submit")).cloned()
    })
}

/// Gives each screen that Bob sees. Ann is the host, and Cy comes last and sets the code of the final round.
fn bobs_evening(world: &World, [ann, bob, cy]: &[Person; 3]) -> Vec<Shown> {
    let lobby = ann.slash("mastermind party minutes:60").public();
    let codes = codes(world);
    let mut seen = vec![bob.press(&lobby, "Join").private()];
    cy.press(&lobby, "Join").private();
    seen.push(bob.wait_for_screen("ann, bob, cy"));
    let mut card = lobby;
    for (round, code) in (1..).zip([&codes[0], &codes[1], &codes[2], "7608"]) {
        ann.press(&card, if round == 1 { "Start" } else { "Next round" }).private();
        card = world.wait_for(ann.channel, &format!("round {round} of 4"));
        let guess =
            |player: &Person, code: &str| player.enter(&player.press(&card, "Play").private(), "Type", code).private();
        if round == 4 {
            seen.push(bob.wait_for_screen("cy is in last place"));
            cy.enter(&pad_of_round(world, cy, round), "Type", code).private();
        } else {
            guess(cy, &String::from_iter(code.chars().rev()));
        }
        let mut pad = pad_of_round(world, bob, round);
        if round == 3 {
            pad = bob.wait_for_screen("○4 cy");
        }
        seen.push(pad.clone());
        seen.push(bob.tap_and_submit(&pad, code));
        if round == 1 || round == 4 {
            guess(ann, "1123");
            seen.push(bob.wait_for_screen("1123"));
        }
        if round == 4 {
            cy.wait_for_screen("1123");
        }
        if round == 1 {
            guess(cy, "0000");
            guess(cy, code);
        }
        if round != 3 {
            guess(ann, code);
        }
        if round < 4 {
            seen.push(bob.wait_for_screen("for this round").has("You are **#1**"));
            card = world.wait_for_edit(&card, "The code was");
        }
    }
    seen.push(bob.wait_for_screen("You won!"));
    seen
}

#[test]
fn a_guest_at_a_party_taps_join_once_and_otherwise_only_guesses() {
    let world = limited_world();
    let _bot = world.start_with_emoji();
    let in_server = ["ann", "bob", "cy"].map(|name| world.person(name));
    let in_group_dm = in_server.clone().map(|player| player.in_group_dm(700));
    for (players, name) in [(in_server, "own-evening"), (in_group_dm, "own-evening-in-dm")] {
        crate::screens::save(&bobs_evening(&world, &players), name);
        crate::screens::save_emoji(&world, name);
        let [_, bob, _] = &players;
        let is_bobs = |user, channel| (user, channel) == (bob.id, bob.channel);
        let taps = world.with(|state| state.interactions.values().filter(|tap| is_bobs(tap.user, tap.channel)).count());
        assert_eq!(taps, 1 + 4 * 5, "Join, and four digits and Submit in each round");

        world.wait_for(bob.channel, "bob wins the party!");
        world.wait("every card to be closed", |state| {
            let mut buttons = state.public(bob.channel).flat_map(|shown| &shown.buttons);
            buttons.all(|(_, id)| !id.starts_with("party-")).then_some(())
        });
        world.wait_for(bob.channel, "The party has begun");
    }
}

#[test]
fn a_redraw_keeps_the_draft_the_notes_and_the_keys() {
    let world = limited_world();
    let _bot = world.start();
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
    let board = ann.ask("!mm start -c 7608");
    let pad = bob.tap(&bob.press(&board, "Keypad").private(), "12");
    world.person("cy").ask("!guess 1111");
    let redrawn = world.wait_for_edit(&pad, "1111").has("12--");
    assert_eq!(redrawn.labels(), pad.labels());

    let notes = bob.press(&redrawn, "Notes").private();
    world.person("dee").ask("!guess 2222");
    let redrawn = world.wait_for_edit(&pad, "2222").has("12--");
    assert_eq!(redrawn.buttons, notes.buttons);

    world.person("cy").ask("!guess 7608");
    assert!(world.wait_for_edit(&pad, "Congratz!").buttons.is_empty());
}

#[test]
fn a_tap_during_a_slow_redraw_is_shown_last() {
    let world = limited_world();
    let _bot = world.start();
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
    let pad = bob.press(&ann.ask("!mm start -c 7608"), "Keypad").private();
    world.inject(Endpoint::Edit, Fault::Hang);
    world.person("cy").ask("!guess 1111");
    world.wait("the redraw", |state| state.faults.is_empty().then_some(()));
    bob.press(&pad, "5").private().has("1111").has("5---");
    world.person("dee").ask("!guess 2222");
    world.wait_for_edit(&pad, "2222").has("5---");
}

#[test]
fn a_refused_redraw_is_not_tried_again_and_a_tap_brings_the_screen_back() {
    for (status, code) in [(404, 10008), (401, 50027)] {
        let world = World::new();
        let _bot = world.start();
        let [ann, bob, cy] = ["ann", "bob", "cy"].map(|name| world.person(name));
        let board = ann.ask("!mm start -c 7608");
        let pad = bob.press(&board, "Keypad").private();
        let refused =
            |state: &crate::stand_in::State| state.requests.iter().filter(|request| request.status == status).count();
        world.with(|state| {
            state.refusals.push(Refusal { endpoint: Endpoint::Edit, of: Content::Message, status, code })
        });
        cy.ask("!guess 1111");
        world.wait("the refusal", |state| (refused(state) == 1).then_some(()));
        world.with(|state| state.refusals.clear());

        let others = world.person("dee").press(&board, "Keypad").private();
        world.person("eve").ask("!guess 2222");
        world.wait_for_edit(&others, "2222");
        world.wait_for_edit(&pad, "").lacks("1111");
        bob.press(&pad, "5").private().has("2222");
        cy.ask("!guess 3333");
        world.wait_for_edit(&pad, "3333");
    }
}

#[test]
fn a_players_newer_screen_closes_the_older() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let pad = ann.slash("mastermind solo").private();
    ann.slash(&format!("guess code:{}", latest_secret(&world))).private().has("Congratz!");
    assert!(world.wait_for_edit(&pad, MOVED).buttons.is_empty());
}

#[test]
fn an_earlier_board_shrinks_to_its_guess_also_after_a_restart() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann");
    let start = ann.ask("!mm start");
    let first = ann.ask("!guess 1111");
    let second = ann.ask("!guess 2222");
    closed(&world, &start).has("MASTERMIND").lacks("Tap Keypad");
    let shrunk = closed(&world, &first);
    assert!(first.content.starts_with(&shrunk.content) && shrunk.content.lines().count() == 3, "{shrunk:#?}");
    world.wait_for_row(&format!("matches WHERE live_message = {}", second.id));

    bot.stop();
    let _bot = world.start();
    let ending = ann.slash(&format!("guess code:{}", latest_secret(&world))).public();
    let after_restart = closed(&world, &second).has("**Round 1** · ann · `2222`").lacks("attempts left");
    crate::screens::save(&[shrunk, after_restart, ending], "typed-game");
}

#[test]
fn an_invitation_says_that_its_code_is_set() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    let invitation = ann.ask("!mm challenge");
    ann.tap_and_submit(&ann.press(&invitation, "Set by keypad").private(), "7608");
    closed(&world, &invitation).has("ann has set the code");
    assert!(!is_public(&world, "7608"));
}

#[test]
fn a_duellist_who_has_waited_is_pinged_by_a_new_card() {
    let world = World::new();
    let bot = world.start();
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
    let card = ann.ask(&format!("!mm duel {}", bob.mention()));
    ann.enter(&card, "Set by typing", "7608").private();
    bot.stop();
    world.database().execute_batch("UPDATE boards SET opened_at = opened_at - 18000000; DELETE FROM pings").unwrap();

    let _bot = world.start();
    bob.enter(&card, "Set by typing", "0123").private().has("Your duel");
    let new = world.wait_for(CHANNEL, "Your duel has begun");
    assert_eq!((new.pings.clone(), new.labels()), (vec![ann.id], vec!["Play"]));
    closed(&world, &card).has("further down");
}

#[test]
fn a_server_that_adds_the_bot_is_welcomed_once() {
    let world = World::new();
    let bot = world.start();
    let add = |server: u64, joined_at: jiff::Timestamp| {
        let event = json!({"id": server.to_string(), "system_channel_id": (server + 1).to_string(), "joined_at": joined_at.to_string()});
        world.emit("GUILD_CREATE", &event);
    };
    let now = jiff::Timestamp::now();
    add(SERVER, now);
    add(6000, now - jiff::SignedDuration::from_hours(1));
    add(5000, now);
    world.emit("GUILD_DELETE", &json!({"id": "5000", "unavailable": true}));
    add(5000, now);
    let welcome = world.wait_for(5001, "Thanks for adding me");
    world.with(|state| state.servers.push(5000));
    world.person("ann").in_server(5000).at(5001).press(&welcome, "Solo").private().has("Solo");
    bot.stop();

    let bot = world.start();
    add(5000, now);
    world.person("ann").ask("!mm help");
    bot.stop();
    assert_eq!([SERVER + 1, 5001, 6001].map(|channel| world.public(channel).len()), [0, 1, 0]);
    crate::screens::save(&[welcome], "welcome");
}
