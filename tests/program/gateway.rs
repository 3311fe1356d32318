//! Connecting, staying connected, and coming back.

use std::time::Duration;

use serde_json::json;

use crate::stand_in::{BOT, CHANNEL, Endpoint, OTHER_SERVER, State, World};
use crate::{rounds, wrong_guesses};

#[test]
fn every_kind_of_drop_is_resumed_and_what_was_missed_is_answered() {
    let world = World::new();
    world.with(|state| state.heartbeat = Duration::from_secs(1));
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    let drops: [fn(&mut State); 6] = [
        |state| state.send_frame(&json!({"op": 7, "d": null})),
        |state| state.send_frame(&json!({"op": 9, "d": true})),
        |state| state.drop_connections(None),
        |state| state.drop_connections(Some(4000)),
        |state| state.drop_connections(Some(1001)),
        State::go_silent,
    ];
    for (cut, guess) in drops.into_iter().zip(wrong_guesses()) {
        let resumes = world.with(|state| state.resumes);
        world.with(cut);
        ann.ask(&format!("!guess {guess}"));
        world.wait("a resume", |state| (state.resumes > resumes).then_some(()));
    }
    assert_eq!(rounds(&world, CHANNEL), wrong_guesses().take(6).enumerate().collect::<Vec<_>>());
    assert_eq!(world.with(|state| state.sessions.len()), 1);
}

#[test]
fn the_session_survives_an_outage_and_a_late_interaction_is_answered_in_the_channel() {
    let world = World::new();
    let mut bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    world.with(|state| {
        state.gateway_down = true;
        state.drop_connections(None);
    });
    let late = ann.slash("guess code:1234");
    bot.wait_for_log("cannot reach Discord's gateway");
    world.with(|state| {
        let late = state.interactions.get_mut(&late.id).unwrap();
        (late.created, late.excused) = (late.created - Duration::from_secs(3), true);
        state.gateway_down = false;
    });
    assert_eq!(world.wait_for(CHANNEL, "9 attempts left").interaction, None);
    assert_eq!(world.with(|state| (state.sessions.len(), state.refused_connections > 0)), (1, true));
}

#[test]
fn ordered_play_goes_on_in_a_new_session() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608 -t 50");
    world.with(State::end_sessions);
    world.wait("a new session", |state| (state.sessions.len() == 2).then_some(()));
    for guess in wrong_guesses().take(40) {
        ann.say(&format!("!guess {guess}"));
    }
    world.wait_for(CHANNEL, "Round 39");
    assert_eq!(rounds(&world, CHANNEL), wrong_guesses().take(40).enumerate().collect::<Vec<_>>());
}

#[test]
fn an_unreachable_discord_is_waited_for_with_growing_pauses() {
    let world = World::new();
    world.with(|state| state.rest_down = true);
    let mut bot = world.spawn(&mut world.command());
    assert!(bot.wait_for_log("cannot reach Discord").contains("Waiting 1 s, until 2"));
    assert!(bot.wait_for_log("cannot reach Discord").contains("Waiting 2 s, until 2"));
    world.with(|state| state.rest_down = false);
    bot.wait_for_log("connected");
    world.person("ann").ask("!mm start").has("Round 0");
    assert_eq!(world.with(|state| state.identifies_left), 999);
}

#[test]
fn the_gateway_is_reached_through_the_proxy_unless_no_proxy_names_it() {
    for way in 0..3 {
        let world = World::new();
        let direct = [&world.direct_gateway, &world.plain_gateway].get(way).copied();
        world.with(|state| direct.map(|url| state.gateway_url.clone_from(url)));
        // The proxy counts it as a violation to be asked for loopback.
        let _bot = world.start_with(world.command().env("NO_PROXY", "127.0.0.1"));
        world.person("ann").ask("!mm start").has("Round 0");
        assert!(world.with(|state| state.gateway_requests[0].starts_with("/?v=10&encoding=json DiscordBot (")));
    }
}

#[test]
fn a_gateway_whose_certificate_is_not_trusted_is_refused() {
    let (world, impostor) = (World::new(), World::new());
    world.with(|state| state.gateway_url.clone_from(&impostor.direct_gateway));
    let mut bot = world.spawn(world.command().env("NO_PROXY", "127.0.0.1"));
    assert!(bot.wait_for_log("cannot reach Discord's gateway").contains("invalid peer certificate"));
    assert!(impostor.with(|state| state.gateway_requests.is_empty()));
}

#[test]
fn a_heartbeat_that_is_asked_for_is_sent_at_once() {
    let world = World::new();
    world.with(|state| state.heartbeat = Duration::from_hours(1000));
    let _bot = world.start();
    world.with(|state| state.send_frame(&json!({"op": 1, "d": null})));
    let sequence = world.wait("a heartbeat", |state| state.heartbeats.first().copied());
    assert_eq!(sequence, world.with(|state| Some(state.sessions[0].events.len() as u64)));
}

fn plays_in_a_second_session(world: &World) {
    world.wait("a fresh identify", |state| (state.sessions.len() == 2).then_some(()));
    world.person("ann").ask(&format!("<@{}> start", BOT)).has("Round 0");
}

#[test]
fn a_ready_that_cannot_be_read_is_logged_and_followed_by_a_fresh_identify() {
    for field in ["user", "guilds"] {
        let world = World::new();
        world.with(|state| state.spoil_next_ready = Some(field));
        let mut bot = world.spawn(&mut world.command());
        let line = bot.wait_for_log("READY could not be read");
        assert!(line.contains(field) && line.contains("until") && !line.contains("spoilt"), "{line}");
        plays_in_a_second_session(&world);
    }
}

#[test]
fn a_frame_over_the_size_limit_is_logged_and_not_resumed_into() {
    let world = World::new();
    let mut bot = world.start();
    world.emit("TYPING_START", &json!("x".repeat(16 << 20)));
    bot.wait_for_log("a frame is over 16 MiB");
    plays_in_a_second_session(&world);
    assert_eq!(world.with(|state| state.resumes), 0);
}

#[test]
fn a_session_that_can_never_be_resumed_is_given_up() {
    let world = World::new();
    let mut bot = world.start();
    bot.wait_for_log("connected");
    world.with(|state| {
        state.cuts_resumes = true;
        state.drop_connections(None);
    });
    bot.wait_for_log("the session with Discord is over");
    plays_in_a_second_session(&world);
}

#[test]
fn a_signal_stops_a_bot_that_is_still_waiting() {
    let world = World::new();
    world.with(|state| state.rest_down = true);
    let mut bot = world.spawn(&mut world.command());
    bot.wait_for_log("cannot reach Discord");
    assert!(!bot.stop().contains("connected"));
}

#[test]
fn the_last_of_the_daily_identifies_are_never_used() {
    let world = World::new();
    world.with(|state| (state.identifies_left, state.identifies_reset) = (3, Duration::from_secs(1)));
    let mut bot = world.spawn(&mut world.command());
    bot.wait_for_log("daily connections");
    bot.wait_for_log("daily connections");
    assert_eq!(world.with(|state| std::mem::replace(&mut state.identifies_left, 1000)), 3);
    bot.wait_for_log("connected");
}

#[test]
fn the_bot_shards_when_discord_insists() {
    let world = World::new();
    world.with(|state| state.shards_required = 2);
    let _bot = world.start();
    let mut bob = world.person("bob").at(200);
    bob.server = Some(OTHER_SERVER);
    for person in [world.person("ann"), world.person("ann").in_dm(), bob] {
        person.ask("!mm start").has("Round 0");
    }
    assert_eq!(world.with(|state| state.sessions.iter().map(|session| session.shard[1]).collect::<Vec<_>>()), [2, 2]);
    let leaving: u32 = world.database().query_row("SELECT count(left_at) FROM servers", [], |row| row.get(0)).unwrap();
    assert_eq!(leaving, 0, "a server on another shard has not left");
}

#[test]
fn a_token_that_is_reset_stops_the_bot_with_78() {
    let noticed_by: [fn(&World); 2] = [
        |world| world.with(|state| state.drop_connections(Some(4004))),
        |world| _ = world.person("ann").say("!mm help"),
    ];
    for notice in noticed_by {
        let world = World::new();
        let bot = world.start();
        world.wait("the commands", |state| (state.count(Endpoint::Commands) > 0).then_some(()));
        world.with(|state| state.token_valid = false);
        notice(&world);
        let (code, log) = bot.finish();
        assert!(code == Some(78) && log.contains("refused the token"), "{log}");
    }
}

#[test]
fn a_resume_that_is_refused_after_an_outage_is_followed_by_a_new_session_at_once() {
    let world = World::new();
    let mut bot = world.start();
    world.with(|state| {
        state.gateway_down = true;
        state.end_sessions();
    });
    // By now the wait between two tries has grown to 4 seconds, and the next would be 8.
    bot.wait_for_log("Waiting 4 s");
    world.with(|state| state.gateway_down = false);
    let line = bot.wait_for_log("the session with Discord is over");
    assert!(line.contains("until a new one starts. Waiting 1 s, until 2"), "{line}");
    world.wait("a new session", |state| (state.sessions.len() == 2).then_some(()));
}
