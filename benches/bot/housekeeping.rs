//! Play beside work that grows with a server's players or with open matches, at 10,000 of each.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::history::{self, CROWD, FIRST_CHANNEL};
use crate::stand_in::{Endpoint, OTHER_SERVER, Person, World};
use crate::{PAUSE, guess, percentile, spread};

const DISCORDS_CHANNEL_LIMIT: (u32, Duration) = (5, Duration::from_secs(5));
const LONGEST_WORK: Duration = Duration::from_mins(10);

fn crowded_world() -> World {
    let world = World::new();
    history::crowded_server(&world);
    world
}

fn exists(world: &World, rows: &str) -> bool {
    world.database().prepare(&format!("SELECT 1 FROM {rows}")).unwrap().exists([]).unwrap()
}

/// Gives the time from typing the text until its answer is in the channel.
fn time_answer(person: &Person, text: &str, expected: &str) -> Duration {
    let sent = Instant::now();
    person.ask(text).has(expected);
    sent.elapsed()
}

/// Guesses in another server, with this pause between two, until the work is done. None of them ends its game.
fn guess_beside(world: &World, work: &str, pause: Duration, mut is_done: impl FnMut() -> bool) {
    let (began, mut waits) = (Instant::now(), Vec::new());
    let first_channel = world.with(|state| state.next_id());
    for nth in 0.. {
        let ann = world.person("ann").in_server(OTHER_SERVER).at(first_channel + nth / 90);
        if nth % 90 == 0 {
            // This start may be the command that meets the work, so its wait counts too.
            waits.push(time_answer(&ann, "!mm start -t 99", "MASTERMIND"));
        }
        waits.push(time_answer(&ann, &guess(nth % 90), "Round"));
        if is_done() {
            break;
        }
        assert!(began.elapsed() < LONGEST_WORK, "{work} did not end");
        sleep(pause);
    }
    println!("{work}: {} moves in {:.1?}; {}", waits.len(), began.elapsed(), spread(&waits));
}

pub fn commands() {
    let world = crowded_world();
    let _bot = world.start();
    let mut left = 0..40;
    guess_beside(&world, "the daily's overview, 40 times", 2 * PAUSE, || {
        world.person("bob").slash("mastermind daily");
        left.next().is_none()
    });
    let mut players = 1..=40;
    guess_beside(&world, "forget, 40 times", 2 * PAUSE, || {
        let mut leaver = world.person("leaver");
        players.next().map(|id| leaver.id = id).map(|()| leaver.slash("mastermind forget confirm:true")).is_none()
    });
    world.person("admin").say("!mm admin reset confirm");
    guess_beside(&world, "admin reset", 2 * PAUSE, || !exists(&world, "ratings"));
}

pub fn midnight() {
    let world = crowded_world();
    let _bot = world.start();
    // The day must end while the bot is running, since a daily that lapses during an outage gets more time.
    world.person("ann").ask("!mm help");
    history::abandon_dailies(&world);
    sleep(Duration::from_secs(2));
    let open = "dailies INDEXED BY open_dailies WHERE guesses IS NULL";
    guess_beside(&world, &format!("the lapse of {CROWD} dailies"), 2 * PAUSE, || !exists(&world, open));
}

/// The two databases take turns. Each start is by a new player, and a race's or a game's in a new channel.
pub fn starts() {
    let worlds = [World::new(), crowded_world()];
    let _bots = worlds.each_ref().map(World::start);
    for (number, verb) in (0..).zip(["solo", "race", "start"]) {
        let mut times = [Vec::new(), Vec::new()];
        for nth in 100 * number..100 * (number + 1) {
            for (world, times) in worlds.iter().zip(&mut times) {
                let mut player = world.person(&format!("p{nth}"));
                if verb != "solo" {
                    player.channel = FIRST_CHANNEL + nth;
                }
                let sent = player.slash(&format!("mastermind {verb}"));
                sent.message().has("attempts");
                times.push(world.with(|state| {
                    state.interactions[&sent.id].answered.unwrap() - state.interactions[&sent.id].created
                }));
                sleep(PAUSE);
            }
        }
        let [empty, crowded] = times.map(|times| percentile(&times, 50));
        println!(
            "{verb}: median {empty:.2?} when empty, {crowded:.2?} when crowded; ratio {:.2}",
            crowded.div_duration_f64(empty)
        );
    }
}

pub fn deadlines() {
    let world = crowded_world();
    let _bot = world.start();
    history::races_about_to_end(&world, 10_000, 10_000);
    let due: i64 =
        world.database().query_row("SELECT deadline FROM matches ORDER BY id DESC", [], |row| row.get(0)).unwrap();
    let open =
        format!("matches WHERE deadline <= {due} AND deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside");
    guess_beside(&world, "10,000 deadlines", 5 * PAUSE, || !exists(&world, &open));
    println!(
        "  all were settled {:.1} s after they fell due",
        (jiff::Timestamp::now().as_millisecond() - due) as f64 / 1000.0
    );
    let mut left = 0..80;
    guess_beside(&world, "their endings", 5 * PAUSE, || left.next().is_none());
}

pub fn endings() {
    let world = crowded_world();
    world.with(|state| state.channel_limit = DISCORDS_CHANNEL_LIMIT);
    let _bot = world.start();
    history::races_about_to_end(&world, 90, 1);
    world.wait_for(FIRST_CHANNEL, "wins the race");
    let ann = world.person("ann").at(FIRST_CHANNEL);
    let start = |_| {
        sleep(Duration::from_millis(3300));
        let sent = Instant::now();
        let id = ann.say("!mm start").to_string();
        world.wait("the answer", |state| {
            state.public(FIRST_CHANNEL).find(|shown| shown.nonce == Some(id.clone())).map(drop)
        });
        sent.elapsed()
    };
    let waits: Vec<_> = (0..10).map(start).collect();
    assert!(exists(&world, "matches WHERE is_ending_due"));
    println!("start, in a channel where 90 races have ended: {}", spread(&waits));
}

pub fn recaps() {
    let world = crowded_world();
    history::servers_due_a_recap(&world, 5000);
    let latency = Duration::from_millis(80);
    world.with(|state| state.latency = latency);
    let _bot = world.start();
    let posted = || world.with(|state| state.shown.iter().filter(|shown| shown.content.contains("Yesterday")).count());
    world.wait("the first recap", |state| (state.count(Endpoint::Send) > 0).then_some(()));
    let (began, before) = (Instant::now(), posted());
    guess_beside(&world, "5,000 recaps, at 80 ms a request", 6 * PAUSE, || began.elapsed().as_secs() >= 30);
    println!("  {:.1} recaps a second", (posted() - before) as f64 / began.elapsed().as_secs_f64());
}

pub fn reminders() {
    let world = crowded_world();
    history::reminders_due(&world, CROWD);
    world.with(|state| state.latency = Duration::from_millis(80));
    let _bot = world.start();
    let sent = || world.with(|state| state.shown.iter().filter(|shown| shown.content.contains("is waiting")).count());
    guess_beside(&world, "10,000 reminders, at 80 ms a request", 20 * PAUSE, || {
        !exists(&world, "reminders WHERE due_at = 0")
    });
    sleep(Duration::from_secs(1));
    println!("  {} were sent", sent());
}

/// Times play beside the daily compaction, which comes with the first look at the backups, a minute after the start.
pub fn compaction() {
    let world = crowded_world();
    let _bot = world.start();
    world.person("leaver").slash("mastermind forget confirm:true").private();
    let megabytes = std::fs::metadata(world.path("mastermind.db")).unwrap().len() / 1_000_000;
    let work = format!("rewriting {megabytes} MB after a forget, and the daily backup");
    let began = Instant::now();
    guess_beside(&world, &work, PAUSE, || began.elapsed().as_secs() >= 65);
    assert!(world.path("mastermind.db.backups").exists());
}
