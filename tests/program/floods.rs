//! More commands than Discord lets the bot answer.

use std::time::Duration;

use crate::faults::block_channel;
use crate::stand_in::{CHANNEL, Endpoint, OTHER_SERVER, World};
use crate::{rounds, wrong_guesses};

#[test]
fn a_flood_is_cut_off_with_one_notice_and_slows_no_other_channel() {
    let world = World::new();
    let _bot = world.start();
    let ann = world.person("ann");
    block_channel(&world, &ann);
    for _ in 0..300 {
        ann.say("!guess 1234");
    }
    ann.slash("guess code:1234").private().has("Too many commands");
    ann.at(101).ask("!mm start").has("Round 0");
    assert!(world.public(CHANNEL).is_empty());

    world.with(|state| state.held_channels.clear());
    world.wait_for(CHANNEL, "Too many commands");
    ann.ask("!mm start").has("Round 0");
    let count = |text| world.public(CHANNEL).iter().map(|shown| shown.content.matches(text).count()).sum::<usize>();
    assert_eq!((count("No game"), count("Too many commands")), (100, 1));
}

#[test]
fn in_a_flood_over_many_channels_a_quiet_server_is_answered_and_all_that_is_scored_is_shown() {
    let world = World::new();
    let mut bot = world.start();
    let channels = 1000..1100;
    let player = |channel: u64, round| world.person(&format!("p{channel}-{round}")).at(channel);
    let quiet = world.person("ann").in_server(OTHER_SERVER).at(200);
    quiet.ask("!mm start -t 99");
    for channel in channels.clone() {
        player(channel, 0).slash("mastermind start attempts:99").public();
    }
    for (round, guess) in wrong_guesses().take(10).enumerate() {
        for channel in channels.clone() {
            player(channel, round).say(&format!("!guess {guess}"));
        }
    }
    quiet.ask("!guess 1111").has("Round 0");
    bot.wait_for_log("None was scored");
    assert!(!bot.stop().contains("replies unsent"));

    let query = "SELECT count(*) FROM guesses JOIN matches ON id = match_id WHERE channel >= 1000";
    let scored: usize = world.database().query_row(query, [], |row| row.get(0)).unwrap();
    assert_eq!(scored, channels.map(|channel| rounds(&world, channel).len()).sum::<usize>());
    assert!((20..1000).contains(&scored), "{scored}");
}

#[test]
fn one_server_cannot_take_the_whole_allowance_and_its_skipped_codes_are_still_deleted() {
    let world = World::new();
    let _bot = world.start();
    let (ann, channels) = (world.person("ann"), 1000..1030);
    world.with(|state| state.held_channels.extend(channels.clone()));
    let messages: Vec<_> = channels.map(|channel| ann.at(channel).say("!mm start -c 7608")).collect();
    world.person("bob").in_server(OTHER_SERVER).at(200).ask("!mm start").has("Round 0");
    world.wait("the deletions", |state| messages.iter().all(|id| !state.players_messages.contains(id)).then_some(()));
    let query = "SELECT count(*) FROM matches WHERE channel >= 1000";
    assert_eq!(world.database().query_row(query, [], |row| row.get(0)), Ok(20));
    world.with(|state| state.held_channels.clear());
    world.wait_for(1020, "Too many commands");
}

#[test]
fn a_rush_of_interactions_opens_a_bounded_number_of_connections() {
    for (offers_http2, most) in [(true, 1), (false, 240)] {
        let world = World::new();
        world.with(|state| (state.offers_http2, state.latency) = (offers_http2, Duration::from_millis(300)));
        let _bot = world.start();
        let ann = world.person("ann");
        ann.slash("mastermind help").private();
        for channel in 1000..1300 {
            ann.at(channel).slash("mastermind board");
        }
        // Whether the answers are in time is for the benchmark to say, since a test may run on a busy machine.
        world.with(|state| state.interactions.values_mut().for_each(|each| each.excused = true));
        // On a busy machine the last commands may be turned away, as too late to answer.
        world.wait("the first answers", |state| (state.count(Endpoint::Callback) > 120).then_some(()));
        let opened = world.with(|state| state.most_connections);
        assert!((1..=most).contains(&opened), "{opened}");
    }
}
