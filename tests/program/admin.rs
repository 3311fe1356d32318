//! A server's settings on the real binary.

use serde_json::json;

use crate::stand_in::{BOT, CATEGORY, CHANNEL, MODERATOR_ROLE, OTHER_SERVER, SERVER, World, permission};

#[test]
fn the_right_is_checked_on_every_command_button_and_menu() {
    let world = World::new();
    let _bot = world.start();
    let (admin, mut moderator) = (world.person("admin"), world.person("mod"));
    moderator.moderator = true;
    let card = admin.ask("!mm admin");
    moderator.ask("!mm admin mode bulls").has("Manage Server");
    moderator.slash("mastermind-admin").private().has("Manage Server");
    moderator.press(&card, "Allow without command").private().has("Manage Server");
    moderator.pick(&card, "Mode", "bulls").private().has("Manage Server");
    let question = admin.press(&card, "Reset standings").public();
    moderator.press(&question, "Yes, reset").private().has("Manage Server");
    let card = admin.press(&question, "Cancel").public().has("**Mode:** classic");

    admin.pick(&card, "Mode", "bulls").public().has("**Mode:** bulls");
    admin.pick(&card, "Channel for the recap", "101").public().has("**Daily recap:** <#101>");
    admin
        .slash("mastermind-admin ban:5 bare:true prefix:?")
        .private()
        .has("<@5> can no longer")
        .has("`?`")
        .has("on. A message");
    let registered = world.with(|state| state.commands[2].clone());
    assert_eq!((&registered["default_member_permissions"], &registered["contexts"]), (&json!("32"), &json!([0])));
    assert!(world.public(CHANNEL).iter().all(|shown| shown.pings.is_empty()));
}

#[test]
fn outside_its_channels_the_bot_only_deletes_secrets_and_points_the_way() {
    let world = World::new();
    let _bot = world.start();
    let (admin, ann) = (world.person("admin"), world.person("ann"));
    world.emit("THREAD_CREATE", &json!({"id": "500", "guild_id": SERVER.to_string(), "type": 11, "parent_id": "101"}));
    admin.ask("!mm admin channels <#101>, <#102>").has("<#101>, <#102>");
    ann.say("!mm help");
    let secret = ann.say("!mm start -c 7608");
    ann.slash("mastermind start").private().has("Come to <#101>, <#102>");
    world.wait("the deletion", |state| (!state.players_messages.contains(&secret)).then_some(()));
    ann.ask("!mm forget").has("I keep your id");
    assert_eq!(world.public(CHANNEL).len(), 2);
    ann.at(500).ask("!mm start").has("Round 0");

    admin.ask(&format!("!mm admin recap <#{OTHER_SERVER}>")).has("not in this server");
    let mut elsewhere = ann.at(OTHER_SERVER);
    elsewhere.server = Some(OTHER_SERVER);
    elsewhere.ask("!mm start").has("Round 0");
    admin.ask("!mm admin channels all");
    ann.ask("!mm start").has("Round 0");
}

#[test]
fn a_servers_prefix_and_bare_guesses_outlive_a_restart_and_a_mention_always_works() {
    let world = World::new();
    let bot = world.start();
    let (admin, ann) = (world.person("admin"), world.person("ann"));
    admin.ask("!mm admin prefix `§§`").has("`§§mastermind admin");
    admin.ask(&format!("<@{BOT}> admin bare on"));
    drop(bot);
    let _bot = world.start();
    for ignored in ["!mm start", "1234"] {
        ann.say(ignored);
    }
    ann.ask("§§mm start -c 7608").has("`§§guess CODE`");
    for talk in ["123", "1999", "1234 maybe", "good luck"] {
        ann.say(talk);
    }
    ann.ask("1 2 3 4").has("Round 0").lacks("Wrong");
    ann.in_dm().ask("!mm help").has("!guess");
    assert_eq!(world.public(CHANNEL).len(), 4);
}

#[test]
fn a_category_means_its_channels_and_the_menus_show_what_is_chosen() {
    let world = World::new();
    let _bot = world.start();
    let (admin, ann) = (world.person("admin"), world.person("ann"));
    admin.ask(&format!("!mm admin channels <#{CATEGORY}>"));
    ann.slash("mastermind start").private().has("Come to");
    ann.at(108).ask("!mm start").has("Round 0");
    ann.at(109).in_thread(500).slash("mastermind start").public();

    admin.ask(&format!("!mm admin recap <#{CATEGORY}>")).has("Pick a text channel");
    admin.ask("!mm admin recap <#101>");
    let card = admin.ask("!mm admin").body.0.to_string();
    for chosen in [CATEGORY, 101] {
        let defaults = json!([{"id": chosen.to_string(), "type": "channel"}]);
        assert!(card.contains(&format!(r#""default_values":{defaults}"#)), "{card}");
    }
}

#[test]
fn a_deleted_channel_is_forgotten_and_its_matches_end_with_no_loss() {
    let world = World::new();
    let _bot = world.start();
    let (admin, ann) = (world.person("admin"), world.person("ann"));
    admin.ask("!mm admin channels <#101>");
    admin.ask("!mm admin recap <#101>");
    for player in [ann.at(101), ann.at(101).in_thread(500)] {
        let race = player.slash("mastermind race").public();
        player.enter(&player.press(&race, "Join").private(), "Type", "1111").private();
        player.slash("mastermind start").public();
        player.ask("!guess 1111").has("Round 0");
    }
    world.with(|state| state.deleted_channels.extend([101, 500]));
    world.emit("CHANNEL_DELETE", &json!({"id": "101", "guild_id": SERVER.to_string(), "type": 0}));
    world.wait_for_row("(SELECT count(*) AS open FROM matches WHERE ended_at IS NULL) WHERE open = 0");
    ann.ask("!mm start").has("Round 0");
    admin.ask("!mm admin").lacks("<#101>");
    assert_eq!(world.database().query_row("SELECT count(*) FROM tallies", [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_channel_deleted_while_the_bot_was_away_is_forgotten_and_an_archived_thread_is_not() {
    let world = World::new();
    let bot = world.start();
    for (id, kind) in [("500", 11), ("501", 0)] {
        world.emit("CHANNEL_CREATE", &json!({"id": id, "guild_id": SERVER.to_string(), "type": kind}));
    }
    world.person("admin").ask("!mm admin channels <#500> <#501>").has("<#500>, <#501>");
    bot.stop();
    world.with(|state| state.deleted_channels.insert(501));
    let _bot = world.start();
    world.wait_for_row("(SELECT count(*) AS chosen FROM server_channels) WHERE chosen = 1");
    world.person("admin").ask("!mm admin").has("<#500>").lacks("<#501>");
}

#[test]
fn a_member_who_may_time_others_out_can_ban_and_unban_and_do_nothing_else() {
    let world = World::new();
    let _bot = world.start();
    let role = json!({"id": MODERATOR_ROLE.to_string(), "permissions": permission::MODERATE_MEMBERS.to_string()});
    world.emit("GUILD_ROLE_UPDATE", &json!({"guild_id": SERVER.to_string(), "role": role}));
    let (ann, mut moderator) = (world.person("ann"), world.person("mod"));
    (moderator.moderator, moderator.has) = (true, permission::MODERATE_MEMBERS);
    moderator.ask(&format!("!mm admin ban {}", ann.mention())).has("can no longer play").lacks("Prefix");
    ann.slash("mastermind solo").private().has("banned");
    moderator.ask("!mm admin mode bulls").has("Manage Server");
    moderator.slash(&format!("mastermind-ban unban:{}", ann.id)).private().has("can play here again");
    ann.slash(&format!("mastermind-ban ban:{}", moderator.id)).private().has("Manage Server");

    let admin = world.person("admin");
    let question = admin.slash(&format!("mastermind-admin reset-player:{}", ann.id)).private();
    admin.press(&question, "Yes, reset").private().has("starts from zero");
}
