//! The real binary under a clock that jumps.

#![cfg(target_os = "linux")]

use crate::run;
use crate::stand_in::{CHANNEL, Person, World};

const MONTH: i64 = 30 * 24;

/// The days turn far from the present hour, so that none turns during a test.
fn time_zone() -> String {
    format!("Etc/GMT{:+}", jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).hour() - 12)
}

fn win_daily(world: &World, player: &Person, day: u64, streak: u64) {
    player.slash("mastermind daily").public().has(&format!("Daily #{day}"));
    let code: String =
        world.database().query_row("SELECT secret FROM days WHERE id = ?", [day], |row| row.get(0)).unwrap();
    player.slash(&format!("mastermind daily code:{code}")).private().has("Congratz!").has(&format!("Streak: {streak}"));
}

#[test]
fn a_clock_that_is_wrong_for_one_command_costs_no_daily_streak_race_or_secret() {
    for error in [MONTH, -MONTH] {
        let world = World::new();
        let mut bot = world.start_with(world.preloaded_command().args(["--time-zone", &time_zone()]));
        let [ann, bob] = ["ann", "bob"].map(|name| world.person(name));
        world.person("admin").ask("!mm admin recap <#101>");
        win_daily(&world, &ann, 1, 1);
        world.shift_clock(24);
        win_daily(&world, &ann, 2, 2);
        bob.slash("mastermind daily code:1111").private();
        let race = ann.ask("!mm race");
        let deadline = || {
            let query = "SELECT deadline / 2000 FROM matches WHERE format = 'race' AND ended_at IS NULL";
            world.database().query_row(query, [], |row| row.get::<_, i64>(0)).unwrap()
        };
        let before = deadline();

        world.shift_clock(24 + error);
        ann.slash("mastermind daily").public();
        bob.ask("!mm stats");
        bot.wait_for_log("jumped by 2");
        bot.wait_for_log("jumped by 7");
        world.shift_clock(24);

        bob.press(&race, "Join").private();
        assert!(deadline().abs_diff(before) <= 1);
        win_daily(&world, &bob, 2, 1);
        world.shift_clock(48);
        win_daily(&world, &ann, 3, 3);
        assert!(world.public(101).iter().all(|recap| !recap.content.contains("#2")), "{:#?}", world.public(101));
        assert!(world.public(CHANNEL).iter().all(|shown| !shown.content.contains("race is over")));
    }
}

#[test]
fn a_clock_that_was_ahead_for_an_earlier_run_leaves_no_long_wait() {
    let world = World::new();
    let chat = |hours, input| {
        world.shift_clock(hours);
        run(world.preloaded_command().args(["chat", "--database", "mastermind.db", "--time-zone", &time_zone()]), input)
            .stdout
    };
    chat(0, "!mm daily");
    assert!(chat(MONTH, "!mm daily\nann: !mm start\nann: !mm race").contains("Daily #31"));
    let said = chat(24, "!mm daily\nbob: !mm stop\nbob: !mm board");
    for text in ["Daily #2", "in 12 hours", "The code was", "in 10 minutes"] {
        assert!(said.contains(text), "{text:?} is not in:\n{said}");
    }
}
