//! More than Discord lets a bot answer, and as much as it does, at 80 ms a request.

use std::collections::HashMap;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::history::{self, FIRST_CHANNEL};
use crate::stand_in::{CHANNEL, COMMAND, Endpoint, OTHER_SERVER, Person, Process, World};
use crate::{guess, memory, memory_figure, spread};

const CHANNELS: u64 = 2000;
const LATENCY: Duration = Duration::from_millis(80);

/// Starts a bot that has a game running in each channel.
fn busy_world() -> (World, Process) {
    let world = World::new();
    history::running_games(&world, CHANNELS);
    world.with(|state| {
        state.servers.extend(2..2 + CHANNELS);
        state.latency = LATENCY;
        state.channel_limit = (5, Duration::from_secs(5));
    });
    let bot = world.start();
    world.person("ann").slash("mastermind help").private();
    sleep(Duration::from_secs(1));
    (world, bot)
}

/// Gives the nth guesser. The channels take turns, and each guess has a new player, so that none is refused for being
/// out of turn.
fn player(world: &World, nth: u64, servers: u64) -> Person<'_> {
    world.person(&format!("p{nth}")).in_server(2 + nth % CHANNELS % servers).at(FIRST_CHANNEL + nth % CHANNELS)
}

fn at_rate(per_second: u32, seconds: u32, mut action: impl FnMut(u64)) -> Duration {
    let began = Instant::now();
    for nth in 0..per_second * seconds {
        sleep((began + Duration::from_secs(1) * nth / per_second).saturating_duration_since(Instant::now()));
        action(nth.into());
    }
    began.elapsed()
}

fn guesses_stored(world: &World) -> usize {
    world.database().query_row("SELECT count(*) FROM guesses", [], |row| row.get(0)).unwrap()
}

/// 100,000 typed guesses over 2,000 channels of one server, while another server plays, and then SIGTERM.
pub fn flood() {
    let (world, bot) = busy_world();
    let other = world.person("ann").in_server(OTHER_SERVER).at(200);
    other.ask("!mm start -t 99");
    let before = guesses_stored(&world);
    let mut waits = Vec::new();
    let send = |nth| {
        player(&world, nth, 1).say(&guess(nth / CHANNELS));
    };
    let took = thread::scope(|scope| {
        let flood = scope.spawn(|| at_rate(10_000, 10, send));
        // The last guess comes behind the whole flood, so its answer shows that the bot has read it all.
        for nth in 0.. {
            sleep(Duration::from_millis(1100));
            let is_last = flood.is_finished();
            let sent = Instant::now();
            other.ask(&guess(nth)).has("Round");
            waits.push(sent.elapsed() + LATENCY);
            if is_last {
                break;
            }
        }
        flood.join().unwrap()
    });
    // The stop comes in the thick of a second flood.
    (100_000..100_000 + CHANNELS).for_each(send);
    sleep(Duration::from_millis(200));
    let peak = memory_figure(&bot, "VmHWM:");
    let stopping = Instant::now();
    bot.stop();
    let shown: usize =
        world.with(|state| state.shown.iter().map(|shown| shown.content.matches("Well placed").count()).sum());
    println!("sent in {took:.1?}: the other server waited {}", spread(&waits));
    let scored = guesses_stored(&world) - before;
    println!("  {scored} scored, {shown} shown; stopped in {:.1?}; peak {peak}", stopping.elapsed());
}

/// 1,000 `/guess` a second for 10 seconds, from nothing.
pub fn rush() {
    let (world, bot) = busy_world();
    let took = at_rate(1000, 10, |nth| {
        let code = json!({"name": "code", "type": 3, "value": guess(nth / CHANNELS).trim_start_matches("!guess ")});
        player(&world, nth, 20).interact(
            COMMAND,
            &json!({"id": "1", "type": 1, "name": "guess", "options": [code]}),
            None,
        );
    });
    sleep(Duration::from_secs(20));
    world.with(|state| {
        let waits = Vec::from_iter(state.interactions.values().filter_map(|each| Some(each.answered? - each.created)));
        let direct = state.interactions.values().filter(|each| matches!(each.answer, Some((4, _)))).count();
        println!("sent in {took:.1?}: {} of 10000 answered in time, {} of them directly", waits.len() - 1, direct - 1);
        println!("  {}; {} requests", spread(&waits), state.count(Endpoint::Callback) - 1);
        println!("  {} connections at most, and {} after 20 s", state.most_connections, state.open_connections);
    });
    println!("  peak {}, and {} after 20 s", memory_figure(&bot, "VmHWM:"), memory(&bot));
    bot.stop().lines().filter(|line| line.contains("WARN")).take(5).for_each(|line| println!("  {line}"));
}

/// 50 players each guess once a second, in a channel held to 5 messages and 5 edits in 5 s, at 80 ms a request.
pub fn party() {
    const GUESSES: u64 = 30;
    let world = World::new();
    let _bot = world.start_with_emoji();
    let players: Vec<_> = (0..50).map(|nth| world.person(&format!("p{nth}"))).collect();
    let lobby = players[0].slash("mastermind party attempts:99 races-only:true").public();
    players[1..].iter().for_each(|player| _ = player.press(&lobby, "Join").private());
    players[0].press(&lobby, "Start").private();
    let card = world.wait_for(CHANNEL, "round 1 of");
    let boxes: Vec<_> =
        players.iter().map(|player| player.press(&player.press(&card, "Play").private(), "Type").modal()).collect();
    sleep(Duration::from_secs(1));
    world.with(|state| (state.latency, state.channel_limit) = (LATENCY, (5, Duration::from_secs(5))));
    sleep(Duration::from_secs(5));

    let (mut sent, mut ids) = (Vec::new(), Vec::new());
    let seen = thread::scope(|scope| {
        // When the card first shows each guess of the last player, which comes after all the others of that second.
        let watcher = scope.spawn(|| {
            let shown = |text: &str| text.split("**p49** · ").nth(1)?.split(' ').next()?.parse::<u64>().ok();
            let time_of = |guesses| {
                world.wait("the card", |state| {
                    state.public(CHANNEL).find(|it| it.id == card.id && shown(&it.content) >= Some(guesses)).map(drop)
                });
                Instant::now()
            };
            Vec::from_iter((1..=GUESSES).map(time_of))
        });
        at_rate(50, GUESSES as u32, |nth| {
            let player = nth as usize % 50;
            sent.extend((player == 49).then(Instant::now));
            ids.push(players[player].submit(&boxes[player], guess(nth / 50).trim_start_matches("!guess ")).id);
        });
        watcher.join().unwrap()
    });
    let behind: Vec<_> = seen.into_iter().zip(sent).map(|(seen, sent)| seen - sent).collect();
    let waits: Vec<_> = world.with(|state| {
        ids.iter().map(|id| &state.interactions[id]).filter_map(|each| Some(each.answered? - each.created)).collect()
    });
    println!("{} of {} guesses answered in time: {}", waits.len(), ids.len(), spread(&waits));
    println!("the card was behind by: {}", spread(&behind));
}

/// 30 `/guess` a second for 30 seconds, each by a new player, where a sync takes 10 ms as on an SD card.
pub fn slow_disk() {
    let world = World::new();
    history::running_games(&world, CHANNELS);
    world.with(|state| {
        state.servers.extend(2..22);
        state.latency = LATENCY;
    });
    let _bot = world.start_with(world.preloaded_command().env("SYNC_MILLIS", "10"));
    world.person("ann").slash("mastermind help").private();
    let syncs = || std::fs::metadata(world.path("syncs")).unwrap().len();
    let syncs_before = syncs();
    let mut sent = Vec::new();
    at_rate(30, 30, |nth| sent.push(player(&world, nth, 20).slash("guess code:1123").id));
    let waits = world.wait("the answers", |state| {
        let wait = |id| Some(state.interactions[id].answered? - state.interactions[id].created);
        sent.iter().map(wait).collect::<Option<Vec<_>>>()
    });
    let direct =
        world.with(|state| sent.iter().filter(|id| matches!(state.interactions[id].answer, Some((4, _)))).count());
    println!("{direct} of {} answered with no defer: {}", sent.len(), spread(&waits));
    println!("  {} syncs", syncs() - syncs_before);
}

/// 20 players of one server each ask for the review of a long game of the largest size, three times over.
/// Meanwhile another server asks for one `classic` hint after another.
pub fn searches() {
    let world = World::new();
    let bot = world.start();
    let players: Vec<_> = (0..20).map(|nth| world.person(&format!("p{nth}")).at(FIRST_CHANNEL + nth)).collect();
    for player in &players {
        player.slash("mastermind start length:6 symbols:10 repeats:true attempts:99").public();
        // Guesses of two digits leave many codes possible.
        for nth in 0..60 {
            player.slash(&format!("guess code:{nth:06b}")).message();
        }
        player.slash("mastermind stop").message();
    }
    let other = world.person("ann").in_server(OTHER_SERVER).at(200);
    other.slash("mastermind start").public();
    other.slash("guess code:1123").public();
    let mut waits = Vec::new();
    for _ in 0..3 {
        let began = Instant::now();
        let reviews: Vec<_> = players.iter().map(|player| player.slash("mastermind review")).collect();
        thread::scope(|scope| {
            let all = scope.spawn(|| {
                for player in &players {
                    world.wait_for(player.channel, "Skill");
                }
            });
            while !all.is_finished() {
                let sent = Instant::now();
                other.slash("mastermind hint").message();
                waits.push(sent.elapsed());
                sleep(Duration::from_millis(100));
            }
        });
        reviews.iter().for_each(|review| drop(review.message()));
        println!("20 reviews took {:.1?}", began.elapsed());
        world.with(|state| state.shown.iter_mut().for_each(|shown| shown.content = shown.content.replace("Skill", "")));
    }
    println!("the other server's {} hints: {}", waits.len(), spread(&waits));
    println!("  peak {}", memory_figure(&bot, "VmHWM:"));
}

/// 50 players spend their guesses at an open table, 25 a second, in a channel held as in `party`. Each token is held to
/// 5 requests in 2 s.
pub fn open_table() {
    const GUESSES: u64 = 75;
    let world = World::new();
    let bot = world.start_with_emoji();
    let players: Vec<_> = (0..50).map(|nth| world.person(&format!("p{nth}"))).collect();
    let lobby = players[0].slash("mastermind party").public();
    players[1..].iter().for_each(|player| _ = player.press(&lobby, "Join").private());
    // The table is moved up to be the first round.
    bot.stop();
    let swap =
        "UPDATE matches SET details = json_set(details, '$.contest.rounds[0]', details -> '$.contest.rounds[2]')";
    world.database().execute(swap, []).unwrap();
    let _bot = world.start_with_emoji();
    players[0].press(&lobby, "Start").private();
    let card = world.wait_for(CHANNEL, "Open table");
    let boxes: Vec<_> =
        players.iter().map(|player| player.press(&player.press(&card, "Play").private(), "Type").modal()).collect();
    // The bot learns of a lower limit only from its next answer, so its edits must be done before the limit changes.
    world.wait_for_edit(&lobby, "has begun");
    sleep(Duration::from_secs(1));
    world.with(|state| {
        state.latency = LATENCY;
        state.channel_limit = (5, Duration::from_secs(5));
        state.token_limit = Some((5, Duration::from_secs(2)));
    });
    sleep(Duration::from_secs(6));

    let (mut sent, mut ids) = (Vec::new(), Vec::new());
    let mut rows_shown = thread::scope(|scope| {
        let watcher = scope.spawn(|| watch_rows(&world, players.len() + 1, GUESSES as usize));
        at_rate(25, GUESSES as u32 / 25, |nth| {
            let player = nth as usize % 50;
            // The box claims to have shown every row, so that no guess is held back.
            let mut text_box = boxes[player].clone();
            text_box.custom_id = text_box.custom_id.replacen("rows:0:", "rows:99:", 1);
            sent.push(Instant::now());
            ids.push(players[player].submit(&text_box, guess(nth).trim_start_matches("!guess ")).id);
        });
        watcher.join().unwrap()
    });
    let behind = |times: Vec<Instant>| Vec::from_iter(times.into_iter().zip(&sent).map(|(seen, &sent)| seen - sent));
    let card_behind = behind(rows_shown.remove(&None).unwrap());
    let pads_behind: Vec<_> = rows_shown.into_values().flat_map(behind).collect();
    let waits: Vec<_> = world.with(|state| {
        ids.iter().map(|id| &state.interactions[id]).filter_map(|each| Some(each.answered? - each.created)).collect()
    });
    println!("{} of {} guesses answered in time: {}", waits.len(), ids.len(), spread(&waits));
    println!("the card was behind by: {}", spread(&card_behind));
    println!("the pads were behind by: {}", spread(&pads_behind));
    let refused = world.with(|state| state.requests.iter().filter(|request| request.status == 429).count());
    println!("{refused} requests were over a rate limit");
}

/// When each row of an open table was first shown to each viewer. The viewer of the public card is `None`.
fn watch_rows(world: &World, viewers: usize, rows: usize) -> HashMap<Option<u64>, Vec<Instant>> {
    let codes = Vec::from_iter((0..rows).map(|nth| guess(nth as _).replace("!guess ", "")));
    let mut times: HashMap<_, Vec<_>> = HashMap::new();
    let mut versions_read = world.with(|state| state.versions.len());
    while times.values().filter(|times| times.len() == rows).count() < viewers {
        world.wait("the next edit", |state| {
            let new = state.versions.get(versions_read..).filter(|new| !new.is_empty())?;
            versions_read += new.len();
            for shown in new {
                let times = times.entry(shown.only_for).or_default();
                times.resize(rows_on(&shown.content, &codes).max(times.len()), Instant::now());
            }
            Some(())
        });
    }
    times
}

/// How many of the guesses the screen has caught up with. A long board leaves out its first rows, so this goes by the
/// latest guess that it shows with feedback.
fn rows_on(screen: &str, codes: &[String]) -> usize {
    let rows =
        Vec::from_iter(screen.lines().filter(|line| line.contains('●')).map(|line| line.trim_start_matches('`')));
    let is_shown = |code: &String| rows.iter().any(|row| row.starts_with(code));
    codes.iter().rposition(is_shown).map_or(0, |latest| latest + 1)
}
