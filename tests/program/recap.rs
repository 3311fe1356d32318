//! The morning recap and reminders on the real binary. When they are due is tested with the app.

use serde_json::json;

use crate::daily::{start, todays_code};
use crate::stand_in::{CHANNEL, Endpoint, Fault, Process, SERVER, World, permission};

/// Ann cracks the daily, and then its day is made to have ended while the bot is stopped.
fn play_a_day(world: &World, bot: Process) -> String {
    let ann = world.person("ann");
    ann.slash("mastermind daily code:0011").private();
    let code = todays_code(world);
    ann.slash(&format!("mastermind daily code:{code}")).private().has("Congratz!");
    bot.stop();
    end_the_day(world);
    code
}

fn end_the_day(world: &World) {
    world.database().execute("UPDATE days SET ends_at = 1000 * unixepoch() - 1000", []).unwrap();
}

#[test]
fn a_recap_is_posted_once_even_if_the_bot_is_killed_as_it_posts() {
    let world = World::new();
    let bot = start(&world);
    world.person("admin").ask("!mm admin recap <#101>");
    let code = play_a_day(&world, bot);
    world.inject(Endpoint::Send, Fault::LoseAnswer);
    world.inject(Endpoint::Send, Fault::Hang);
    let bot = start(&world);
    let recap = world.wait_for(101, "Yesterday: Daily #1").has(&code).has("**2 guesses** · ann (").lacks("0011");
    assert!(recap.picture.is_some() && recap.pings.is_empty());
    drop(bot);

    let sends = world.with(|state| {
        state.faults.clear();
        state.count(Endpoint::Send)
    });
    let bot = start(&world);
    world.wait("the second try", |state| (state.count(Endpoint::Send) > sends).then_some(()));
    world.person("ann").at(101).press(&recap, "Play").private().has("Daily #2");
    bot.stop();
    assert_eq!((world.public(101).len(), world.public(CHANNEL).len()), (1, 1));
    assert_eq!(world.database().query_row("SELECT recap_done_up_to FROM server_settings", [], |row| row.get(0)), Ok(1));
    crate::screens::save(&[recap], "recap");
}

#[test]
fn the_admin_card_tells_of_a_refused_recap_which_comes_once_the_permission_is_back() {
    let world = World::new();
    world.with(|state| state.denied.insert(101, permission::SEND_MESSAGES));
    let bot = start(&world);
    let admin = world.person("admin");
    admin.ask("!mm admin recap <#101>");
    play_a_day(&world, bot);
    let mut bot = start(&world);
    bot.wait_for_log("Send Messages");
    admin.ask("!mm admin").has("could not post the last one in <#101>");

    world.with(|state| state.denied.clear());
    world.emit("CHANNEL_UPDATE", &json!({"id": "101", "guild_id": SERVER.to_string(), "type": 0}));
    world.wait_for(101, "Yesterday: Daily #1");
}

#[test]
fn a_day_among_friends_ends_in_a_recap_that_nobody_set_up() {
    for is_group_dm in [false, true] {
        let world = World::new();
        let bot = world.start_with_emoji();
        let [ann, bob, cy] = ["ann", "bob", "cy"].map(|name| {
            let person = world.person(name);
            if is_group_dm { person.in_group_dm(700) } else { person }
        });
        let card = ann.slash("mastermind daily").public();
        let mut screens = vec![card.clone(), ann.press(&card, "Play").private()];
        for (player, misses) in
            [(&ann, &["0011", "2245"][..]), (&bob, &["0012", "3345", "6678"]), (&cy, &["8812", "0034"])]
        {
            let mut pad = player.press(&card, "Play").private();
            for miss in misses {
                pad = player.enter(&pad, "Type", miss).private();
            }
            screens.push(player.enter(&pad, "Type", &todays_code(&world)).private().has("skill"));
        }
        let ending = screens[3].clone();
        screens.push(bob.press(&ending, "Share").public().has("🟢🟢🟢🟢"));
        screens.push(bob.press(&ending, "Friends' boards").private());
        screens.push(world.wait_for_edit(&card, "bob · 4 guesses · skill"));
        let code = todays_code(&world);
        bot.stop();
        end_the_day(&world);
        let _bot = world.start_with_emoji();
        if is_group_dm {
            (0..2).for_each(|_| drop(cy.slash("mastermind daily").message().has("Daily #2")));
        }
        let recap = world.wait_for(ann.channel, "Yesterday: Daily #1").has(&code);
        assert!(recap.picture.is_some() && screens[6].picture.is_some());
        let stopped = if is_group_dm { "No more recaps" } else { "Manage Server" };
        bob.press(&recap, "Stop recaps").private().has(stopped);
        assert_eq!(world.public(ann.channel).iter().filter(|shown| shown.content.contains("Yesterday")).count(), 1);
        screens.push(recap);
        crate::screens::save(&screens, "daily");
        crate::screens::save_emoji(&world, "daily");
    }
}

#[test]
fn reminders_begin_with_a_dm_and_stop_when_discord_refuses_one() {
    let world = World::new();
    let bot = start(&world);
    let ann = world.person("ann");
    let dm = ann.in_dm();
    let is_reminded =
        || world.database().query_row("SELECT count(*) FROM reminders", [], |row| row.get::<_, bool>(0)).unwrap();
    let prefs = ann.slash("mastermind prefs").private();
    world.inject(Endpoint::Send, Fault::Refuse(403, 50007));
    ann.press(&prefs, "Remind me").private().has("could not send you a DM");
    assert!(!is_reminded());
    ann.press(&prefs, "Remind me").private().has("Daily reminder: on");
    assert!(!world.wait_for(dm.channel, "I will remind you").has(":t>").is_card);
    bot.stop();

    // The day is made long enough to be reminded in, whatever the time is now.
    let make_due = "UPDATE reminders SET minute_of_day = 0, due_at = 0; UPDATE days SET date = date('now', '-1 day'), ends_at = 1000 * unixepoch() + 7200000";
    world.database().execute_batch(make_due).unwrap();
    let bot = start(&world);
    let reminder = world.wait_for(dm.channel, "Daily #1 is waiting");
    bot.stop();
    assert_eq!(world.with(|state| state.count(Endpoint::OpenDm)), 2);

    world.database().execute_batch(make_due).unwrap();
    let sends = world.with(|state| state.count(Endpoint::Send));
    world.inject(Endpoint::Send, Fault::Refuse(403, 50007));
    let bot = start(&world);
    world.wait("the refusal", |state| (state.count(Endpoint::Send) > sends).then_some(()));
    dm.press(&reminder, "Play").message().has("Daily #1");
    bot.stop();
    assert!(!is_reminded());
}

#[test]
fn a_first_dm_that_is_refused_gives_its_true_cause() {
    let world = World::new();
    let bot = start(&world);
    let ann = world.person("ann");
    for (endpoint, fault, cause) in [
        (Endpoint::Send, Fault::Refuse(403, 50007), "Allow DMs"),
        (Endpoint::Send, Fault::Refuse(403, 50278), "share a server"),
        (Endpoint::OpenDm, Fault::Refuse(400, 40003), "try again later"),
        (Endpoint::OpenDm, Fault::Refuse(403, 20026), "only my host"),
        (Endpoint::OpenDm, Fault::Status(503), "try again later"),
    ] {
        world.inject(endpoint, fault);
        ann.ask("!mm prefs remind on").has(cause);
    }
    let log = bot.stop();
    assert!(log.contains("quarantined this bot") && log.contains("(code 40003)") && log.contains("503"), "{log}");
}
