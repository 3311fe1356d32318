//! Parties and duels against the bot on the real binary. Their rules are tested with the app.

use crate::is_public;
use crate::stand_in::{BOT, CHANNEL, Endpoint, Fault, Person, Shown, World};

/// The codes of the newest party's rounds.
pub fn codes(world: &World) -> Vec<String> {
    let query = "SELECT details FROM matches WHERE format = 'party' ORDER BY id DESC";
    let details: String = world.database().query_row(query, [], |row| row.get(0)).unwrap();
    let details: serde_json::Value = serde_json::from_str(&details).unwrap();
    let rounds = details["contest"]["rounds"].as_array().unwrap();
    let code_of = |round: &serde_json::Value| {
        let (_, source) = round["code"].as_object().unwrap().iter().next().unwrap();
        [source, &source["secret"], &source[1]].into_iter().find_map(|code| code.as_str()).unwrap().to_owned()
    };
    rounds.iter().map(code_of).collect()
}

fn count(world: &World, channel: u64, text: &str) -> usize {
    world.public(channel).iter().filter(|shown| shown.content.contains(text)).count()
}

/// Plays a party of two rounds, and gives the screens that were shown on the way.
fn play_two_rounds(world: &World, ann: &Person, bob: &Person) -> Vec<Shown> {
    let (lobby, channel) = (ann.slash("mastermind party rounds:2 races-only:true").public(), ann.channel);
    bob.press(&lobby, "Join").private();
    let (lobby, codes) = (world.wait_for_edit(&lobby, "ann, bob"), codes(world));
    let anns = ann.press(&lobby, "Start").private();
    let first = world.wait_for(channel, "round 1 of 2");
    let bobs = bob.tap_and_submit(&bob.press(&first, "Play").private(), "1111");
    ann.tap_and_submit(&anns, &codes[0]);
    let running = world.wait_for_edit(&first, "cracked in 1");
    assert!(!is_public(world, &codes[0]) && !is_public(world, "1111"));
    let waiting = bob.tap_and_submit(&bobs, &codes[0]).has("The next round begins");
    let pause = world.wait_for_edit(&first, "The code was");

    let anns = ann.press(&ann.wait_for_screen("for this round"), "Next round").private().has("round 2 of 2");
    let bobs = bob.press(&world.wait_for(channel, "round 2 of 2"), "Play").private().has("round 2 of 2");
    ann.tap_and_submit(&anns, &codes[1]);
    assert!(!is_public(world, &codes[1]));
    bob.tap_and_submit(&bobs, &codes[1]);
    let podium = world.wait_for(channel, "ann wins the party!");
    world.wait("the earlier cards to be closed", |state| {
        (state.public(channel).filter(|shown| shown.buttons.len() > 1).count() == 1).then_some(())
    });
    assert_eq!(world.public(channel).len(), 4, "the lobby, two rounds and the podium");
    let rounds = bob.press(&podium, "Review").private();
    bob.step_through(&bob.press(&rounds, "Round 1").private()).has("1111");
    vec![lobby, running, anns, pause, waiting, podium, rounds]
}

#[test]
fn a_party_is_played_by_buttons_with_one_card_for_each_round() {
    let world = World::new();
    let _bot = world.start_with_emoji();
    let screens = play_two_rounds(&world, &world.person("ann"), &world.person("bob"));
    assert!(screens[5].picture.is_some());
    crate::screens::save(&screens, "party");
    crate::screens::save_emoji(&world, "party");
}

/// Plays a whole party. Gives its cards as a watcher sees them, and then some of its pads.
fn play_an_evening(world: &World, [ann, bob, cy]: &[Person; 3]) -> Vec<Shown> {
    let lobby = ann.slash("mastermind party").public();
    bob.press(&lobby, "Join").private();
    cy.press(&lobby, "Join").private();
    let mut seen = vec![world.wait_for_edit(&lobby, "ann, bob, cy")];
    let codes = codes(world);
    let guess = |player: &Person, card: &Shown, code: &str| {
        player.enter(&player.press(card, "Play").private(), "Type", code).private()
    };
    let backwards = |code: &str| String::from_iter(code.chars().rev());
    let mut pads = Vec::new();
    let mut card = lobby;
    for (round, code) in (1..).zip([&codes[0], &codes[1], &codes[2], "7608"]) {
        pads.push(ann.press(&card, if round == 1 { "Start" } else { "Next round" }).private());
        card = world.wait_for(ann.channel, &format!("round {round} of 4"));
        if round == 4 {
            seen.push(card.clone().has("cy is in last place"));
            pads.push(cy.tap_and_submit(&cy.press(&card, "Play").private(), code));
        } else {
            guess(cy, &card, &backwards(code));
        }
        if round != 2 {
            pads.push(guess(bob, &card, "1123"));
        }
        let latest = if round == 2 {
            "wrong answer"
        } else if round == 3 {
            "1123"
        } else {
            "**bob** · 1 guess"
        };
        seen.push(world.wait_for_edit(&card, latest));
        assert!(!seen.last().unwrap().texts().any(|text| crate::holds_number(text, code)));
        if round == 1 {
            guess(cy, &card, code);
        }
        guess(bob, &card, code);
        if round != 3 {
            guess(ann, &card, code);
        }
        card = world.wait_for_edit(&card, "The code was");
        assert!(card.picture.is_some());
        seen.push(card.clone());
    }
    seen.push(world.wait_for(ann.channel, "ann and bob share the win!").has("Luckiest guess"));
    [seen, pads].concat()
}

#[test]
fn an_evening_of_four_kinds_of_round_is_the_same_in_a_server_and_a_group_dm() {
    let world = World::new();
    let _bot = world.start_with_emoji();
    let players = ["ann", "bob", "cy"].map(|name| world.person(name));
    crate::screens::save(&play_an_evening(&world, &players), "evening");
    crate::screens::save_emoji(&world, "evening");
    play_an_evening(&world, &players.map(|player| player.in_group_dm(700)));
}

#[test]
fn a_mode_that_is_picked_in_the_lobby_redraws_it() {
    let world = World::new();
    let _bot = world.start();
    for ann in [world.person("ann"), world.person("ann").in_group_dm(700)] {
        let lobby = ann.slash("mastermind party").public();
        let redrawn = ann.pick(&lobby, "Mode", "colors").public().has("Party · colors");
        assert_eq!(redrawn.id, lobby.id);
    }
}

#[test]
fn a_party_is_played_in_a_group_dm() {
    let world = World::new();
    let _bot = world.start();
    play_two_rounds(&world, &world.person("ann").in_group_dm(700), &world.person("bob").in_group_dm(700));
}

#[test]
fn a_kill_as_a_card_or_the_podium_is_posted_loses_and_doubles_neither() {
    let world = World::new();
    let bot = world.start();
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let lobby = ann.ask("!mm party --rounds 1");
    bob.press(&lobby, "Join").private();
    // The message is posted, but the bot is killed before it learns that.
    let kill_as_it_posts = |bot, text: &str, action: &dyn Fn()| {
        world.inject(Endpoint::Send, Fault::LoseAnswer);
        world.inject(Endpoint::Send, Fault::Hang);
        action();
        let shown = world.wait_for(CHANNEL, text);
        drop(bot);
        world.with(|state| state.faults.clear());
        let bot = world.start();
        world.wait_for_row("matches WHERE NOT is_ending_due AND round_with_card_due IS NULL");
        assert_eq!(count(&world, CHANNEL, text), 1);
        (bot, shown)
    };
    let (bot, card) = kill_as_it_posts(bot, "round 1 of 1", &|| _ = ann.press(&lobby, "Start").private());
    let code = codes(&world).remove(0);
    ann.enter(&ann.press(&card, "Play").private(), "Type", &code).private();
    world.wait_for_edit(&card, "cracked in 1");
    let pad = bob.press(&card, "Play").private();
    kill_as_it_posts(bot, "ann wins the party!", &|| _ = bob.enter(&pad, "Type", &code).private());
}

#[test]
fn the_bot_is_duelled_by_mention_by_slash_command_from_the_menu_and_in_a_dm() {
    let world = World::new();
    let _bot = world.start_with_emoji();
    let ann = world.person("ann");
    let offer = ann.ask(&format!("!mm duel <@{BOT}> easy")).has("**Easy:**");
    ann.slash(&format!("mastermind duel friend:{BOT}")).private().has("**Medium:**");
    ann.slash("mastermind duel bot:hard").private().has("**Hard:**");
    let friends = ann.press(&ann.ask("!mm"), "Friends").private();
    ann.press(&ann.press(&friends, "Duel").private(), "The bot").private().has("Duel with me");

    let pad = ann.tap_and_submit(&ann.press(&offer, "Set by keypad").private(), "7608");
    let pad = ann.tap_and_submit(&ann.tap_and_submit(&pad, "1111"), "2222");
    assert!(!is_public(&world, "7608") && !is_public(&world, "1111"));
    let in_dm = ann.in_dm();
    in_dm.enter(&in_dm.ask("!mm duel bot hard"), "Set by typing", "7608").message().has("Your duel");
    in_dm.ask("1111").has("Guess 1");
    let ending = in_dm.ask(&crate::latest_secret(&world)).has("You beat me!");
    crate::screens::save(&[offer, pad, ending], "bot-duel");
    crate::screens::save_emoji(&world, "bot-duel");
}

#[test]
fn a_card_that_cannot_be_edited_is_not_posted_again_below_the_next_round() {
    let world = World::new();
    let _bot = world.start();
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
    let lobby = ann.ask("!mm party --rounds 2 --races-only");
    bob.press(&lobby, "Join").private();
    let anns = ann.press(&lobby, "Start").private();
    let first = world.wait_for(CHANNEL, "round 1 of 2");
    let code = codes(&world).remove(0);
    let anns = ann.enter(&anns, "Type", &code).private();
    world.wait_for_edit(&first, "cracked in 1");
    world.wait_for_edit(&lobby, "The party has begun");

    // The edit that shows the round's result hangs while the host moves on, and its second try is refused for good.
    world.inject(Endpoint::EditMessage, Fault::Hang);
    world.inject(Endpoint::EditMessage, Fault::Refuse(404, 10_008));
    bob.enter(&bob.press(&first, "Play").private(), "Type", &code).private();
    ann.press(&world.wait_for_edit(&anns, "The next round begins"), "Next round").private();
    let second = world.wait_for(CHANNEL, "round 2 of 2");

    // A card is closed only once its channel has nothing else to send.
    world.wait("the closed card", |state| {
        state.public(CHANNEL).find(|shown| shown.id == first.id && shown.buttons.is_empty()).map(drop)
    });
    assert_eq!(world.public(CHANNEL).last().unwrap().id, second.id);
}
