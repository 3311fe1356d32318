//! The switches of the developer portal, and what the bot makes of each.

use serde_json::{Value, json};

use crate::run;
use crate::stand_in::{Endpoint, Fault, World};

const ACCOUNT_LINK: &str = "client_id=9000&integration_type=1&scope=applications.commands";

/// The name, the kinds of install and the contexts of each command.
fn registered(world: &World) -> Value {
    let commands = world.wait("the commands", |state| (state.commands.len() >= 3).then(|| state.commands.clone()));
    commands.iter().map(|command| json!([command["name"], command["integration_types"], command["contexts"]])).collect()
}

#[test]
fn commands_are_for_everywhere_except_an_admins_and_an_entry_point_is_kept() {
    let world = World::new();
    world
        .with(|state| state.commands.push(json!({"name": "launch", "description": "Launch", "type": 4, "handler": 2})));
    let _bot = world.start();
    let expected = json!([
        ["mastermind", [0, 1], [0, 1, 2]],
        ["guess", [0, 1], [0, 1, 2]],
        ["mastermind-admin", [0], [0]],
        ["mastermind-ban", [0], [0]],
        ["launch", null, null],
    ]);
    assert_eq!(registered(&world), expected);
    world.person("ann").ask("!mm help").has(ACCOUNT_LINK);
    assert!(run(world.command().arg("check"), "").stdout.contains(ACCOUNT_LINK));
}

#[test]
fn without_user_installs_commands_are_for_servers_and_the_host_is_told() {
    for is_said_beforehand in [true, false] {
        let world = World::new();
        match is_said_beforehand {
            true => world.with(|state| state.allows_user_installs = false),
            false => world.inject(Endpoint::Commands, Fault::Refuse(400, 50035)),
        }
        let mut bot = world.start();
        assert_eq!(registered(&world)[0], json!(["mastermind", [0], [0, 1]]));
        bot.wait_for_log("User Install is off");
        assert_eq!(world.person("ann").ask("!mm help").content.contains(ACCOUNT_LINK), !is_said_beforehand);
    }
}

#[test]
fn check_names_each_switch_that_gets_in_the_way() {
    let world = World::new();
    let usual = run(world.command().arg("check"), "").stdout;
    assert!(usual.contains("Public Bot is on") && !usual.contains("warn"), "{usual}");
    world.with(|state| {
        (state.allows_user_installs, state.is_public_bot, state.requires_code_grant) = (false, false, true)
    });
    let report = run(world.command().arg("check"), "").stdout;
    for warning in ["Requires OAuth2 Code Grant is on", "Public Bot is off", "User Install is off"] {
        assert!(report.contains(warning), "{report}");
    }
    assert!(!report.contains(ACCOUNT_LINK));
}

#[test]
fn a_deletion_that_needs_two_factors_is_explained() {
    let world = World::new();
    let mut bot = world.start();
    world.inject(Endpoint::Delete, Fault::Refuse(403, 60003));
    world.person("ann").ask("!mm start -c 7608").has("visible");
    bot.wait_for_log("two-factor authentication");
}

#[test]
fn the_presence_says_how_to_begin() {
    let world = World::new();
    let _bot = world.start();
    assert!(world.with(|state| state.presence["activities"][0]["state"].to_string()).contains("/mastermind menu"));
}
