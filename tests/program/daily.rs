//! The daily code, standings and players' data. What needs a clock is tested with the app.

use serde_json::json;

use crate::is_public;
use crate::stand_in::{CHANNEL, OTHER_SERVER, Process, SERVER, World};

/// Starts the bot in a zone where it is about noon, so that no test meets midnight.
pub fn start(world: &World) -> Process {
    let hours_past_noon = jiff::tz::TimeZone::UTC.to_datetime(jiff::Timestamp::now()).hour() - 12;
    world.start_with(world.command().env("MASTERMIND_TIME_ZONE", format!("Etc/GMT{hours_past_noon:+}")))
}

pub fn todays_code(world: &World) -> String {
    world.database().query_row("SELECT secret FROM days ORDER BY id DESC", [], |row| row.get(0)).unwrap()
}

#[test]
fn the_daily_is_played_in_private_and_shared_once() {
    let world = World::new();
    let bot = start(&world);
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    let overview = ann.ask("!mm daily").has("Daily #1").has(":R>");
    let code = todays_code(&world);

    let board = ann.press(&overview, "Play").private();
    let updated = ann.enter(&board, "Type", "0000").private().has("`0000` ●");
    assert_eq!(updated.id, board.id, "the board is updated in place");
    ann.enter(&updated, "Type", "12").private().has("Wrong Input!");
    ann.slash("mastermind daily code:7777").private().has("Guess 2");
    ann.ask("!guess 1111").has("Daily #1 is still open");
    ann.slash("mastermind hint").private().has("no hints");

    drop(bot);
    let _bot = start(&world);
    let board = ann.press(&overview, "Play").private().has("0000").has("7777").has("8 attempts left");
    let ending = ann.enter(&board, "Type", &code).private().has("Congratz!").has("Streak: 1");
    ann.press(&ending, "Review").private().has("Skill");
    ann.ask("!mm review").has("nothing to review");
    let [first, second] = [(); 2].map(|()| ann.press(&ending, "Share"));
    let grid =
        first.public().has("Daily #1 · 3 guesses").has("🟢🟢🟢🟢\nStreak: 1").has("🟢 well placed").has("➖ no match");
    assert_eq!(grid.labels(), ["Play"]);
    second.private().has("shared this one already");
    let rows: Vec<_> = grid.content.lines().filter(|row| row.starts_with(['🟢', '🔶', '➖'])).collect();
    assert_eq!(rows.iter().map(|row| row.chars().count()).collect::<Vec<_>>(), [4; 3], "{}", grid.content);
    ann.slash(&format!("mastermind daily code:{code}")).private().has("already played");

    bob.ask(&format!("!mm daily {code}")).has("did not count").has("deleted");
    bob.slash("mastermind daily").private().has("Your Daily #1");
    bob.ask("!mm daily").has("ann · 3 guesses").lacks("bob");
    bob.slash(&format!("mastermind stats player:{}", ann.id)).public().has("In all: 1 played, 1 won");
    bob.slash("mastermind top period:week").public().has("1/1   3.0` ann");
    for hidden in [&code, "0000", "7777"] {
        assert!(!is_public(&world, hidden), "{hidden} is public");
    }
}

#[test]
fn a_dm_takes_typed_guesses_and_counts_in_each_server_where_the_player_has_played() {
    let world = World::new();
    let _bot = start(&world);
    let (zoe, dm) = (world.person("zoe"), world.person("zoe").in_dm());
    let mut elsewhere = world.person("bob").at(200);
    elsewhere.server = Some(OTHER_SERVER);
    zoe.ask("!mm daily");
    zoe.ask("!mm start");
    let ending = dm
        .ask(&format!("!mm daily {}", todays_code(&world)))
        .has("Streak: 1")
        .has("Mastermind Daily #1 · 1 guess · skill ");
    assert_eq!(ending.labels(), ["Review", "Remind me"]);
    dm.ask("!mm review").has("Skill");
    zoe.ask("!mm top").has("zoe");
    elsewhere.ask("!mm top").lacks("zoe");
    elsewhere.ask("!mm daily").lacks("zoe");
    elsewhere.ask(&format!("!mm stats {}", zoe.mention())).has("Nobody by that name");
}

#[test]
fn forgetting_is_explained_first_and_buys_no_second_try() {
    let world = World::new();
    let _bot = start(&world);
    let ann = world.person("ann");
    ann.slash("mastermind daily code:0000").private();
    ann.slash("mastermind forget").private().has("confirm:True");
    ann.slash("mastermind daily code:1111").private().has("Guess 2");
    ann.slash("mastermind forget confirm:true").private().has("deleted");
    ann.slash("mastermind daily code:2222").private().has("already played");
    assert!(world.public(CHANNEL).is_empty());
}

#[test]
fn removal_starts_the_grace_period_and_an_outage_does_not() {
    let world = World::new();
    let leaving = || {
        // The answer comes after every earlier event has been dealt with.
        world.person("ann").in_dm().ask("!mm help");
        let query = "SELECT coalesce(group_concat(id), '') FROM servers WHERE left_at IS NOT NULL";
        world.database().query_row(query, [], |row| row.get::<_, String>(0)).unwrap()
    };
    let bot = start(&world);
    world.emit("GUILD_DELETE", &json!({"id": SERVER.to_string(), "unavailable": true}));
    assert_eq!(leaving(), "");
    world.emit("GUILD_DELETE", &json!({"id": SERVER.to_string()}));
    assert_eq!(leaving(), SERVER.to_string());

    // While the bot is away, one server invites it back and the other removes it.
    drop(bot);
    world.with(|state| state.servers = vec![SERVER]);
    let _bot = start(&world);
    assert_eq!(leaving(), OTHER_SERVER.to_string());
}

#[test]
fn the_card_names_whoever_finishes_here_or_elsewhere_even_after_a_restart() {
    let world = World::new();
    let bot = start(&world);
    let (ann, bob) = (world.person("ann"), world.person("bob"));
    bob.slash("mastermind solo").private();
    let card = bob.ask("!mm daily").has("Nobody here");
    let code = todays_code(&world);
    ann.enter(&ann.press(&card, "Play").private(), "Type", &code).private();
    world.wait_for_edit(&card, "ann · 1 guess");
    bot.stop();
    let _bot = start(&world);
    bob.in_dm().ask(&format!("!mm daily {code}"));
    world.wait_for_edit(&card, "bob · 1 guess");
    assert!(world.public(CHANNEL).len() == 1 && !is_public_in_server(&world, &code));
}

fn is_public_in_server(world: &World, code: &str) -> bool {
    world.public(CHANNEL).iter().any(|shown| crate::holds_number(&shown.content, code))
}
