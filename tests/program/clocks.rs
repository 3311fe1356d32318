//! The real binary on a machine whose clock is wrong.

#![cfg(target_os = "linux")]

use std::fs;
use std::process::Command;

use jiff::SignedDuration;

use crate::run;
use crate::stand_in::{CHANNEL, Endpoint, Person, World};

const MONTH: i64 = 30 * 24;

/// Gives a time zone whose midnight is far from now, so that no day turns during a test.
fn time_zone() -> String {
    format!("Etc/GMT{:+}", jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).hour() - 12)
}

fn win_daily(world: &World, player: &Person, day: u64, streak: u64) {
    player.ask("!mm daily").has(&format!("Daily #{day}"));
    let code: String =
        world.database().query_row("SELECT secret FROM days WHERE id = ?", [day], |row| row.get(0)).unwrap();
    player.slash(&format!("mastermind daily code:{code}")).private().has("Congratz!").has(&format!("Streak: {streak}"));
}

fn command(world: &World) -> Command {
    let mut command = world.preloaded_command();
    command.args(["--time-zone", &time_zone()]);
    command
}

/// Moves Discord's clock to this day. The bot believes the new time after four responses, and a fifth answer shows that
/// it has read those.
fn go_to_day(world: &World, day: i64) {
    world.with(|state| state.time_ahead = SignedDuration::from_hours(24 * (day - 1)));
    for _ in 0..5 {
        world.person("zed").at(109).ask("!mm help");
    }
}

#[test]
fn a_clock_that_is_wrong_at_the_start_or_jumps_costs_no_daily_streak_race_or_secret() {
    for error in [3 * 24, MONTH, -MONTH] {
        let world = World::new();
        let bot = world.start_with(&mut command(&world));
        let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
        world.person("admin").ask("!mm admin recap <#101>");
        win_daily(&world, &ann, 1, 1);
        bob.slash("mastermind daily code:1111").private();
        let race = ann.ask("!mm race");
        let deadline = || {
            let query = "SELECT deadline FROM matches WHERE deadline IS NOT NULL AND ended_at IS NULL";
            world.database().query_row(query, [], |row| row.get::<_, i64>(0)).unwrap()
        };
        let before = deadline();

        world.shift_clock(error);
        ann.ask("!mm daily").has("Daily #1");
        bot.stop();
        let _bot = world.start_with(&mut command(&world));
        bob.press(&race, "Join").private();
        assert_eq!(deadline(), before);
        win_daily(&world, &bob, 1, 1);
        assert!(world.public(101).is_empty(), "{:#?}", world.public(101));
        assert!(world.public(CHANNEL).iter().all(|shown| !shown.content.contains("race is over")));

        go_to_day(&world, 2);
        world.wait_for(101, "Daily #1");
        win_daily(&world, &ann, 2, 2);
    }
}

#[test]
fn a_wrong_date_at_the_start_or_later_ends_no_game_and_publishes_no_code() {
    for error in [SignedDuration::from_hours(400 * 24), SignedDuration::from_mins(10), SignedDuration::from_mins(-10)] {
        let world = World::new();
        let mut bot = world.start_with(&mut command(&world));
        let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
        world.person("admin").ask("!mm admin recap <#101>");
        win_daily(&world, &ann, 1, 1);
        let lobby = ann.slash("mastermind party").public();
        bob.press(&lobby, "Join").private();
        let pad = ann.press(&lobby, "Start").private();

        world.with(|state| state.wrong_dates.push_back(error));
        ann.at(109).ask("!mm help");
        bot.wait_for_log("ignored a response dated");
        assert!(!bot.stop().contains("jumps"));

        world.with(|state| state.wrong_dates.extend([error; 2]));
        let bot = world.start_with(&mut command(&world));
        win_daily(&world, &bob, 1, 1);
        ann.tap(&pad, "1").has("round 1 of 4");
        let log = bot.stop();
        assert!(log.contains("ignored a response dated") && !log.contains("jumps"), "{log}");
        assert!(world.public(101).is_empty(), "{:#?}", world.public(101));
    }
}

#[test]
fn a_true_jump_is_confirmed_by_the_bots_own_requests_and_logged_once() {
    let world = World::new();
    let mut bot = world.start_with(&mut command(&world));
    let ann = world.person("ann");
    ann.ask("!mm daily").has("Daily #1");
    assert_eq!(world.with(|state| state.count(Endpoint::User)), 0, "a clock that agrees needs no confirmation");
    world.with(|state| state.time_ahead = SignedDuration::from_hours(48));
    ann.ask("!mm help");
    bot.wait_for_log("clock jumps from");
    ann.ask("!mm daily").has("Daily #3");
    assert_eq!(bot.stop().matches("clock jumps from").count(), 1);
}

#[test]
fn the_end_of_a_round_is_told_by_discords_clock() {
    let world = World::new();
    world.shift_clock(MONTH);
    let _bot = world.start_with(&mut command(&world));
    let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
    let lobby = ann.slash("mastermind party").public();
    bob.press(&lobby, "Join").private();
    let pad = ann.press(&lobby, "Start").private();
    let card = world.wait_for(CHANNEL, "round 1 of 4");
    for shown in [pad, card] {
        let (_, time) = shown.content.split_once("<t:").unwrap();
        let (seconds, _) = time.split_once(':').unwrap();
        let seconds_left = seconds.parse::<i64>().unwrap() - jiff::Timestamp::now().as_second();
        assert!((0..3600).contains(&seconds_left), "{}", shown.content);
    }
}

#[test]
fn nothing_expires_by_the_machines_clock_before_discord_has_been_heard_from() {
    let world = World::new();
    fs::write(world.path("mastermind.db"), crate::upgrades::FIXTURES[0]).unwrap();
    world.with(|state| state.rest_down = true);
    world.shift_clock(2 * MONTH);
    let mut bot = world.spawn(&mut command(&world));
    bot.wait_for_log("cannot reach Discord");
    world.with(|state| state.rest_down = false);
    bot.wait_for_log("connected");
    world.person("ann").ask("!mm help");
    let dated = fs::metadata(world.path("mastermind.db.format-1")).unwrap().modified().unwrap();
    let error = jiff::Timestamp::try_from(dated).unwrap().duration_since(jiff::Timestamp::now());
    assert!(error.abs() < SignedDuration::from_hours(1), "{error}");
}

#[test]
fn the_daily_backup_is_named_for_discords_date() {
    let world = World::new();
    world.shift_clock(-MONTH);
    let mut bot = world.start_with(&mut command(&world));
    world.person("ann").ask("!mm help");
    world.skip_time(61);
    let today = jiff::Timestamp::now().in_tz(&time_zone()).unwrap().date();
    assert!(bot.wait_for_log("made today's backup").ends_with(&format!("daily-{today}.db")));
}

#[test]
fn the_terminal_goes_by_the_machines_clock_and_a_wrong_one_does_not_take_todays_daily() {
    let world = World::new();
    let daily_after = |hours| {
        world.shift_clock(hours);
        run(command(&world).args(["chat", "--database", "mastermind.db"]), "!mm daily").stdout
    };
    assert!(daily_after(0).contains("Daily #1"));
    assert!(daily_after(MONTH).contains("Daily #31"));
    let said = daily_after(24);
    assert!(said.contains("Daily #2") && said.contains("in 12 hours"), "{said}");
}

#[test]
fn a_clock_so_wrong_that_the_certificate_fails_is_named_as_the_cause() {
    let now = jiff::Timestamp::now();
    for year in [2001, 2090] {
        let world = World::new();
        let wrong: jiff::Timestamp = format!("{year}-06-15T12:00Z").parse().unwrap();
        world.shift_clock(wrong.duration_since(now).as_hours());
        let cause = format!("this machine's clock says {year}-06-15");
        let checked = run(command(&world).arg("check"), "");
        assert!(checked.stdout.contains(&cause) && !checked.stdout.contains("network"), "{}", checked.stdout);

        let mut bot = world.spawn(&mut command(&world));
        bot.wait_for_log(&cause);
        world.shift_clock(0);
        bot.wait_for_log("connected");
    }
}
