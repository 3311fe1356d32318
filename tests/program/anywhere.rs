//! Places where the bot cannot use the channel, so that all it shows goes by interactions' tokens.

use crate::daily::{start, todays_code};
use crate::stand_in::{Endpoint, Person, Shown, World, permission};
use crate::{is_public, latest_secret};

const CHAT: u64 = 700;
const COMMANDS_ONLY: u64 = 40 << 22;
const NOT_INSTALLED: u64 = 41 << 22;

/// Plays every format in the place that `move_in` gives. Ann has the commands, and Bob only ever presses buttons.
fn play_every_format(world: &World, move_in: for<'a> fn(Person<'a>) -> Person<'a>) {
    let _bot = start(world);
    let [ann, bob] = ["ann", "bob"].map(|name| move_in(world.person(name)));

    let board = ann.slash("mastermind start").public();
    let (pad, secret) = (bob.press(&board, "Keypad").private(), latest_secret(world));
    let pad = bob.tap_and_submit(&pad, "1111");
    world.wait_for(CHAT, "`1111` ●");
    bob.tap_and_submit(&pad, &secret);
    bob.press(&world.wait_for(CHAT, "Congratz!"), "Review").private().has("Skill");

    ann.submit(&ann.slash(&format!("mastermind challenge friend:{}", bob.id)).modal(), "7608");
    let invitation = world.wait_for(CHAT, "challenges");
    assert!(invitation.pings == [bob.id] && !is_public(world, "7608"));
    bob.enter(&invitation, "Type", "7608");
    world.wait_for(CHAT, "cracked ann's code in 1");

    let race = ann.slash("mastermind race").public();
    let (pads, secret) = ([&ann, &bob].map(|runner| runner.press(&race, "Join").private()), latest_secret(world));
    let bobs = bob.tap_and_submit(&pads[1], "2222");
    world.wait_for_edit(&race, "**bob** · 1 guess");
    ann.tap_and_submit(&pads[0], &secret);
    bob.tap_and_submit(&bobs, &secret);
    world.wait_for(CHAT, "ann wins the race!");
    world.wait_for_edit(&race, "over");

    let duel = ann.slash(&format!("mastermind duel friend:{}", bob.id)).public();
    let told =
        [(&ann, "3456"), (&bob, "6543")].map(|(setter, code)| setter.enter(&duel, "Set by typing", code).private());
    let pads = [ann.wait_for_screen("10 attempts left"), told[1].clone()];
    let anns = ann.tap_and_submit(&pads[0], "3333");
    assert!(!is_public(world, "3456") && !is_public(world, "6543"));
    bob.tap_and_submit(&pads[1], "3456");
    ann.tap_and_submit(&anns, "6543");
    world.wait_for(CHAT, "bob wins");

    let puzzle = ann.slash("mastermind puzzle").public();
    bob.tap_and_submit(&bob.press(&puzzle, "Answer").private(), &latest_secret(world));
    world.wait_for_edit(&puzzle, "✅");

    let daily = bob.press(&ann.slash("mastermind daily").public(), "Play").private();
    let ending = bob.tap_and_submit(&bob.tap_and_submit(&daily, "4444"), &todays_code(world));
    bob.press(&ending, "Share").public().has("Daily #1 · 2 guesses");

    let solo = ann.slash("mastermind solo").private();
    ann.tap_and_submit(&solo, "5555").has("`5555` ●");
    assert!(!["2222", "3333", "4444", "5555"].into_iter().any(|guess| is_public(world, guess)));
}

#[test]
fn every_format_is_played_in_a_group_dm() {
    let world = World::new();
    play_every_format(&world, |person| person.in_group_dm(CHAT));
    crate::screens::save(&world.with(|state| state.shown.clone()), "group-dm");
}

#[test]
fn every_format_is_played_in_a_dm_between_friends() {
    play_every_format(&World::new(), |person| person.in_dm_with_friend(CHAT));
}

#[test]
fn every_format_is_played_in_a_server_that_has_not_installed_the_app() {
    play_every_format(&World::new(), |person| person.in_server(NOT_INSTALLED).at(CHAT));
}

#[test]
fn every_format_is_played_in_a_server_that_has_only_the_commands() {
    let world = World::new();
    world.with(|state| state.servers_with_commands_only.push(COMMANDS_ONLY));
    play_every_format(&world, |person| person.in_server(COMMANDS_ONLY).at(CHAT));
}

#[test]
fn every_format_is_played_in_a_channel_or_thread_that_the_bot_cannot_see() {
    type GoToPlace = for<'a> fn(Person<'a>) -> Person<'a>;
    let places: [(GoToPlace, _); 2] = [(|person| person.at(CHAT), 0), (|person| person.in_thread(CHAT), 2)];
    for (place, most_refused_calls) in places {
        let world = World::new();
        world.with(|state| state.denied.insert(CHAT, permission::VIEW_CHANNEL));
        play_every_format(&world, place);
        let refused = world.with(|state| state.requests.iter().filter(|request| request.status == 403).count());
        assert!(refused <= most_refused_calls, "{refused}");
    }
}

#[test]
fn a_friend_with_no_commands_starts_games_and_reaches_their_own_data_from_the_menu() {
    let world = World::new();
    let _bot = world.start();
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name).in_group_dm(CHAT));
    let menu = ann.slash("mastermind menu").public();
    bob.press(&bob.press(&menu, "Friends").private(), "Race").public().has("Race · classic");
    bob.press(&menu, "Solo").private().has("10 attempts left");
    let stats = bob.press(&bob.press(&menu, "Standings").public(), "My stats").public().has("bob");
    let explained = bob.press(&stats, "My data").private();
    bob.press(&explained, "Delete my data").private();
    let known = world.database().query_row("SELECT count(*) FROM seats WHERE player = ?", [bob.id], |row| row.get(0));
    assert_eq!(known, Ok(0));
    crate::screens::save(&[menu, explained], "guests");
}

#[cfg(target_os = "linux")]
#[test]
fn an_ending_that_falls_due_with_no_token_left_is_shown_once_with_the_next_interaction() {
    let world = World::new();
    let bot = world.start_with(&mut world.preloaded_command());
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name).in_group_dm(CHAT));
    let race = ann.slash("mastermind race minutes:60").public();
    ann.enter(&ann.press(&race, "Join").private(), "Type", &latest_secret(&world)).private();
    world.wait_for_edit(&race, "cracked in 1");
    let follow_ups = world.with(|state| state.count(Endpoint::FollowUp));
    world.skip_time(17 * 60);
    world.with(|state| state.expire_tokens());
    // The skip looks like an outage, which would put a deadline off. An answer shows that the bot is over it.
    ann.in_dm().ask("!mm help");
    world.database().execute("UPDATE matches SET deadline = 1000 * (unixepoch() + 17 * 60 + 2)", []).unwrap();
    world.wait_for_row("matches WHERE is_kept AND ended_at");
    assert_eq!(world.with(|state| state.count(Endpoint::FollowUp)), follow_ups, "an expired token was tried");

    bot.stop();
    let bot = world.start_with(&mut world.preloaded_command());
    bob.slash("mastermind help").private();
    world.wait_for(CHAT, "The race is over");
    bob.slash("mastermind help").private();
    bot.stop();
    assert_eq!(world.public(CHAT).iter().filter(|shown| shown.content.contains("The race is over")).count(), 1);
}

#[test]
fn a_token_posts_at_most_five_follow_ups_and_the_rest_wait_for_the_next() {
    let world = World::new();
    let bot = world.start();
    let ann = world.person("ann").in_group_dm(CHAT);
    (0..7).for_each(|number| {
        drop(world.person(&format!("p{number}")).in_group_dm(CHAT).slash("mastermind race").public())
    });
    bot.stop();
    // A card whose command was deferred has gone as a follow-up too.
    let before = world.with(|state| state.count(Endpoint::FollowUp));
    let _bot = world.start();
    ann.slash("mastermind help").private();
    world
        .database()
        .execute("UPDATE matches SET deadline = CAST(1000 * unixepoch('subsec') AS INTEGER) + 500", [])
        .unwrap();
    let endings =
        |count| world.wait("the endings", |state| (state.count(Endpoint::FollowUp) == before + count).then_some(()));
    endings(5);
    world.wait_for_row("matches WHERE is_kept GROUP BY is_kept HAVING count(*) = 2");
    ann.slash("mastermind help").private();
    endings(7);
}

#[test]
fn where_discord_would_make_the_answer_private_no_shared_game_starts() {
    let world = World::new();
    world.with(|state| state.channels_forcing_privacy.insert(CHAT + 1));
    let _bot = world.start();
    let ann = world.person("ann").in_server(NOT_INSTALLED);
    let mut muted = ann.at(CHAT);
    muted.lacks = permission::USE_EXTERNAL_APPS;
    for verb in ["start", "race", "puzzle"] {
        muted.slash(&format!("mastermind {verb}")).private().has("only to you");
        // Slow mode shows only in Discord's reply to the answer.
        let sent = ann.at(CHAT + 1).slash(&format!("mastermind {verb}"));
        let explains = |shown: &Shown| shown.interaction == Some(sent.id) && shown.content.contains("only to you");
        let explanation = world.wait("the reason", |state| state.shown.iter().find(|shown| explains(shown)).cloned());
        assert_eq!(explanation.only_for, Some(ann.id));
    }
    world.wait_for_row("(SELECT count(*) AS open FROM matches WHERE ended_at IS NULL) WHERE open = 0");
    muted.slash("mastermind solo").private().has("10 attempts left");
    crate::screens::save(&world.with(|state| state.shown.clone()), "made-private");

    // A picture would make the ending private, so the ending is sent without one.
    let mut without_files = ann.at(CHAT + 2);
    without_files.lacks = permission::ATTACH_FILES;
    without_files.slash("mastermind start").public();
    without_files.slash(&format!("guess code:{}", latest_secret(&world))).public().has("Congratz!");
}

#[test]
fn a_group_dm_has_its_own_table_and_a_streak_is_the_same_everywhere() {
    let world = World::new();
    let _bot = start(&world);
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let (ann_in_group, bob_in_group) = (ann.in_group_dm(CHAT), bob.in_group_dm(CHAT));
    ann_in_group.slash("mastermind daily code:1111").private();
    let crack = format!("mastermind daily code:{}", todays_code(&world));
    ann.slash(&crack).private().has("Guess 2").has("Streak: 1");
    bob.slash(&crack).private();
    ann_in_group.slash("mastermind top").public().has("ann").lacks("bob");
    bob_in_group.slash(&crack).private().has("already played");
    world.person("cy").in_group_dm(CHAT + 1).slash("mastermind top").message().lacks("ann");
}
