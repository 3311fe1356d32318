//! The real binary against the stand-in for Discord, beside an echo bot on bare serenity.
//!
//! `cargo bench --bench bot` prints every figure; add `-- NAME` for one of the parts that `main` lists.
//! Memory is read from `/proc`, so that figure needs Linux.

mod echo;
mod history;
mod housekeeping;
mod load;
#[expect(dead_code, unused_imports, reason = "the tests use the rest of it")]
#[path = "../../tests/stand_in/mod.rs"]
mod stand_in;

use std::thread::sleep;
use std::time::{Duration, Instant};

use stand_in::{CHANNEL, Endpoint, Person, Process, Sent, World};

/// Keeps a run of commands under Discord's 50 requests a second.
const PAUSE: Duration = Duration::from_millis(25);

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if asked == ["echo"] {
        return echo::run();
    }
    let parts: [(&str, fn()); _] = [
        ("burst", burst),
        ("reply", reply),
        ("tap", tap),
        ("scale", scale),
        ("standings", standings),
        ("flood", load::flood),
        ("searches", load::searches),
        ("party", load::party),
        ("open-table", load::open_table),
        ("slow-disk", load::slow_disk),
        ("commands", housekeeping::commands),
        ("compaction", housekeeping::compaction),
        ("midnight", housekeeping::midnight),
        ("starts", housekeeping::starts),
        ("deadlines", housekeeping::deadlines),
        ("endings", housekeeping::endings),
        ("recaps", housekeeping::recaps),
        ("reminders", housekeeping::reminders),
        ("rush", load::rush),
    ];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|argument| argument == name) {
            println!("\n{name}");
            part();
        }
    }
}

/// serenity's own client cannot reach a gateway through a proxy. The bot that it is compared with goes without too.
fn world_with_plain_gateway() -> World {
    let world = World::new();
    world.with(|state| state.gateway_url.clone_from(&world.plain_gateway));
    world
}

fn start_echo(world: &World) -> Process {
    world.start_with(world.command_for(std::env::current_exe().unwrap()).arg("echo"))
}

/// The nth of many different guesses, none of which can win.
fn guess(nth: u64) -> String {
    format!("!guess {0}{0}{1}{2}", nth / 81 % 9, nth / 9 % 9, nth % 9)
}

/// Gives the time from the event leaving the stand-in until the request that answers it arrives there.
fn time_reply(world: &World, person: &Person, text: &str, expected: &str) -> Duration {
    let message = person.write(text);
    let mut sent = Instant::now();
    let reply = person.next_after(|| {
        sent = Instant::now();
        world.emit("MESSAGE_CREATE", &message);
    });
    reply.has(expected);
    let arrived =
        world.with(|state| state.requests.iter().rfind(|request| request.endpoint == Endpoint::Send).unwrap().at);
    sleep(PAUSE);
    arrived - sent
}

fn percentile(times: &[Duration], percent: usize) -> Duration {
    *times.to_vec().select_nth_unstable((times.len() - 1) * percent / 100).1
}

fn spread(times: &[Duration]) -> String {
    let [median, high, slowest] = [50, 95, 100].map(|percent| percentile(times, percent));
    format!("median {median:.2?}, 95th percentile {high:.2?}, slowest {slowest:.2?}")
}

fn memory(process: &Process) -> String {
    memory_figure(process, "VmRSS:")
}

fn memory_figure(process: &Process, name: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix(name)?.trim_end_matches("kB").trim().parse::<f64>().ok());
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{:.1} MB", kilobytes * 1.024 / 1000.0))
}

/// 16 guesses 100 ms apart, in a channel held to 5 messages in 5 s, at 80 ms a request.
fn burst() {
    for (name, is_echo, pause) in [("bot", false, 5), ("bot, straight after the start", false, 0), ("echo", true, 5)] {
        let world = world_with_plain_gateway();
        let latency = Duration::from_millis(80);
        world.with(|state| (state.channel_limit, state.latency) = ((5, Duration::from_secs(5)), latency));
        let _process = if is_echo { start_echo(&world) } else { world.start() };
        let ann = world.person("ann");
        ann.ask("!mm start -t 20");
        sleep(Duration::from_secs(pause) + latency);
        for nth in 0..16 {
            sleep(Duration::from_millis(100));
            ann.say(&guess(nth));
        }
        let last_guess = Instant::now();
        for nth in 0..16 {
            world.wait_for(CHANNEL, &if is_echo { guess(nth) } else { format!("**Round {nth}** · ann") });
        }
        let wait = last_guess.elapsed() + latency;
        // The 429s are counted instead of failing the run, since the echo bot earns some.
        let limited = world.with(|state| std::mem::take(&mut state.violations).len());
        println!(
            "{name}: {wait:.2?} after the last guess, {} messages, {limited} answered 429",
            world.public(CHANNEL).len() - 1
        );
    }
}

/// Times guesses at 50 games in turn. The two bots take turns too, so that a slow spell of the machine affects both.
fn reply() {
    let (world, echo_world) = (world_with_plain_gateway(), world_with_plain_gateway());
    let (bot, echo) = (world.start_with_emoji(), start_echo(&echo_world));
    let (mut times, mut echo_times) = (Vec::new(), Vec::new());
    for nth in 0..450 {
        let (channel, round) = (CHANNEL + nth % 50, nth / 50);
        let (text, expected) =
            if round == 0 { ("!mm start".into(), "MASTERMIND") } else { (guess(round), "attempts left") };
        times.push(time_reply(&world, &world.person("ann").at(channel), &text, expected));
        echo_times.push(time_reply(&echo_world, &echo_world.person("ann").at(channel), &text, &text));
    }
    let [times, echo_times] = [times.split_off(50), echo_times.split_off(50)];
    println!("bot: {}; {}", spread(&times), memory(&bot));
    println!("echo: {}; {}", spread(&echo_times), memory(&echo));
    println!("ratio of medians: {:.2}", percentile(&times, 50).div_duration_f64(percentile(&echo_times, 50)));
    for ann in (0..50).map(|nth| world.person("ann").at(CHANNEL + nth)) {
        assert!(ann.ask("!mm stop").picture.is_some());
        ann.tap(&ann.press(&ann.ask("!mm start"), "Keypad").private(), "12");
        sleep(2 * PAUSE);
    }
    println!("bot after 50 pictures, with 50 more games and their pads: {}", memory(&bot));
    let size = std::fs::metadata(env!("CARGO_BIN_EXE_mastermind")).unwrap().len();
    println!("binary: {:.1} MB", size as f64 / 1e6);
}

/// Keys on 50 pads in turn, beside the echo updating a pad of the same size, and a line of text with no buttons.
fn tap() {
    let (world, echo_world) = (world_with_plain_gateway(), world_with_plain_gateway());
    let _processes = (world.start(), start_echo(&echo_world));
    let open_pad = |nth| {
        let (ann, echo_ann) = (world.person("ann").at(CHANNEL + nth), echo_world.person("ann").at(CHANNEL + nth));
        let board = ann.ask("!mm start");
        (0..3).for_each(|round| drop(ann.ask(&guess(round))));
        sleep(5 * PAUSE);
        let pad = ann.press(&board, "Keypad").private();
        (echo_ann.ask(&format!("pad {}", pad.content)), echo_ann.ask("a line"), pad, ann, echo_ann)
    };
    let pads: Vec<_> = (0..50).map(open_pad).collect();
    let [mut times, mut pad_times, mut line_times] = [const { Vec::new() }; 3];
    for key in ["1", "2", "3", "Undo", "Undo", "4", "5", "6"] {
        for (echo_pad, line, pad, ann, echo_ann) in &pads {
            times.push(time_callback(&world, &ann.press(pad, key)));
            pad_times.push(time_callback(&echo_world, &echo_ann.press(echo_pad, key)));
            line_times.push(time_callback(&echo_world, &echo_ann.press_id(line, key)));
        }
    }
    println!("bot: {}", spread(&times));
    for (name, echo_times) in [("a pad", pad_times), ("a line", line_times)] {
        let ratio = percentile(&times, 50).div_duration_f64(percentile(&echo_times, 50));
        println!("echo of {name}: {}; ratio of medians: {ratio:.2}", spread(&echo_times));
    }
}

/// Gives the time from the press leaving the stand-in until the request that redraws its message arrives there.
fn time_callback(world: &World, sent: &Sent) -> Duration {
    assert_eq!(sent.callback_type(), 7);
    sleep(PAUSE);
    world.with(|state| state.requests.last().unwrap().at - state.interactions[&sent.id].created)
}

/// Every guess goes to a game that is not yet in memory. The two sizes take turns.
fn scale() {
    let worlds = [1000, 10_000].map(|games| {
        let world = World::new();
        history::running_games(&world, games);
        (games, world)
    });
    let (mut start_ups, mut guesses) = ([vec![], vec![]], [vec![], vec![]]);
    for _ in 0..15 {
        for ((_, world), times) in worlds.iter().zip(&mut start_ups) {
            let launched = Instant::now();
            let _bot = world.start();
            world.person("ann").ask("!mm help");
            times.push(launched.elapsed());
        }
    }
    let bots = worlds.each_ref().map(|(_, world)| world.start());
    for nth in 0..300 {
        for ((games, world), times) in worlds.iter().zip(&mut guesses) {
            let ann = world.person("ann").at(history::FIRST_CHANNEL + nth * games / 300);
            times.push(time_reply(world, &ann, &guess(0), "Round 1"));
        }
    }
    for ((((games, _), bot), start_ups), guesses) in worlds.iter().zip(&bots).zip(start_ups).zip(guesses) {
        println!("{games} running games, launch to first reply: {}", spread(&start_ups));
        println!("{games} running games, guess: {}; {}", spread(&guesses), memory(bot));
    }
}

fn standings() {
    let world = World::new();
    history::million_games(&world);
    let (size, began) = (|| std::fs::metadata(world.path("mastermind.db")).unwrap().len() / 1_000_000, Instant::now());
    let before = size();
    history::open(&world);
    println!("migration from format 1: {:.1?}, from {before} MB to {} MB", began.elapsed(), size());
    let bot = world.start();
    let mut veteran = world.person("veteran");
    veteran.id = history::PLAYERS;
    for (command, expected) in [("!mm stats", "In all: 100 played"), ("!mm top all", "80/80")] {
        println!(
            "{command}: {}",
            spread(&(0..50).map(|_| time_reply(&world, &veteran, command, expected)).collect::<Vec<_>>())
        );
    }

    // Slash commands are answered apart from messages, so they do not disturb the timing of those.
    let (ann, busybody) = (world.person("ann").at(101), world.person("busybody").at(102));
    busybody.ask("!mm start codebreaker -c 56470");
    busybody.ask("!guess 12345");
    for load in ["mastermind help", "mastermind top", "mastermind hint"] {
        ann.ask("!mm start -t 99");
        let beside_load = |nth| {
            let slow = busybody.slash(load);
            sleep(Duration::from_millis(2));
            let time = time_reply(&world, &ann, &guess(nth), "Round");
            slow.message();
            time
        };
        println!("guess 2 ms after another's /{load}: {}", spread(&(0..98).map(beside_load).collect::<Vec<_>>()));
        // The last attempt is left, since its answer would wait for a picture.
        ann.ask("!mm stop");
    }
    println!("memory afterwards: {}", memory(&bot));
}
