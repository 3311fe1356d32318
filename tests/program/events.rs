//! Events with parts that the bot does not use, or cannot read.

use serde_json::{Value, json};

use crate::stand_in::{CHANNEL, COMMAND, SERVER, World};

#[test]
fn a_decoration_with_no_sku_and_a_subcommand_with_no_options_are_answered() {
    let world = World::new();
    let _bot = world.start();
    let mut ann = world.person("ann");
    ann.profile = json!({"avatar_decoration_data": {"asset": "a_x", "sku_id": null}});
    let mut message = world.person("bob").write(&format!("!mm challenge {}", ann.mention()));
    message["mentions"] = json!([ann.user()]);
    ann.next_after(|| world.emit("MESSAGE_CREATE", &message)).has("set a code");
    ann.ask("!mm start -c 7608").has("Round 0");
    let board = json!({"id": "1", "type": 1, "name": "mastermind", "options": [{"name": "board", "type": 1}]});
    ann.interact(COMMAND, &board, None).public().has("10 attempts left");
}

#[test]
fn no_value_of_an_unused_field_loses_an_event() {
    let world = World::new();
    let _bot = world.start();
    let mut ann = world.person("ann");
    for junk in [Value::Null, json!(-1.5), json!("text"), json!([[{"type": 99}]]), json!({"id": false})] {
        ann.profile = json!({"avatar": junk, "discriminator": junk, "public_flags": junk, "collectibles": junk});
        let mut message = ann.write("!mm help");
        for field in ["timestamp", "embeds", "components", "attachments", "flags", "poll", "nonce", "mention_roles"] {
            message[field] = junk.clone();
        }
        message["member"]["joined_at"] = junk.clone();
        message["mentions"] = json!([{"id": "5", "username": junk}]);
        message["referenced_message"] = json!({"author": {"id": "5", "username": junk}, "components": junk});
        ann.next_after(|| world.emit("MESSAGE_CREATE", &message)).has("begins a game");

        let data = json!({"id": junk, "type": junk, "name": "mastermind", "options": [{"name": "help", "type": junk}],
            "resolved": {"members": junk, "channels": junk}});
        ann.interact(COMMAND, &data, None).private().has("begins a game");
    }

    // A server's event is kept too, with an overwrite of a kind that does not exist yet.
    let overwrite = json!({"id": ann.id.to_string(), "type": 9, "allow": "8192", "deny": "0"});
    let channel = json!({
        "id": CHANNEL.to_string(), "guild_id": SERVER.to_string(), "type": 0, "name": 7,
        "permission_overwrites": [overwrite],
    });
    world.emit("CHANNEL_UPDATE", &channel);
    world.person("bob").ask("!mm start");
    ann.ask("!mm stop").has("The code was");
}

#[test]
fn an_unreadable_event_is_logged_with_the_path_of_its_field_and_never_its_value() {
    let world = World::new();
    let mut bot = world.start();
    let mut message = world.person("ann").write("!mm help");
    message["member"]["roles"] = json!(["secret-7608"]);
    world.emit("MESSAGE_CREATE", &message);
    let line = bot.wait_for_log("MESSAGE_CREATE");
    assert!(line.contains("`member.roles[0]`") && !line.contains("secret"), "{line}");

    message["author"].as_object_mut().unwrap().remove("id");
    world.emit("MESSAGE_CREATE", &message);
    assert!(bot.wait_for_log("MESSAGE_CREATE").contains("`author.id`"));
}
