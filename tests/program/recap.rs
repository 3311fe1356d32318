//! The morning recap on the real binary. When it is due is tested with the app.

use serde_json::json;

use crate::daily::{start, todays_code};
use crate::stand_in::{CHANNEL, Endpoint, Fault, SERVER, World, permission};

/// Ann cracks the daily, and then its day is made to have ended.
fn play_a_day(world: &World) -> String {
    let ann = world.person("ann");
    ann.slash("mastermind daily code:0011").private();
    let code = todays_code(world);
    ann.slash(&format!("mastermind daily code:{code}")).private().has("Congratz!");
    world.database().execute("UPDATE days SET ends_at = 1000 * unixepoch() - 1000", []).unwrap();
    code
}

#[test]
fn a_recap_is_posted_once_even_if_the_bot_is_killed_as_it_posts() {
    let world = World::new();
    let bot = start(&world);
    world.person("admin").ask("!mm admin recap <#101>");
    world.inject(Endpoint::Send, Fault::LoseAnswer);
    world.inject(Endpoint::Send, Fault::Hang);
    let code = play_a_day(&world);
    let recap = world.wait_for(101, "Daily #1 is over").has(&code).has("**2 guesses** · ann").lacks("0011");
    assert!(recap.picture.is_some() && recap.pings.is_empty());
    drop(bot);

    let sends = world.with(|state| {
        state.faults.clear();
        state.count(Endpoint::Send)
    });
    let bot = start(&world);
    world.wait("the second try", |state| (state.count(Endpoint::Send) > sends).then_some(()));
    world.person("ann").at(101).press(&recap, "Play").private().has("Daily #2");
    bot.stop();
    assert_eq!((world.public(101).len(), world.public(CHANNEL).len()), (1, 1));
    assert_eq!(world.database().query_row("SELECT recap_done_up_to FROM server_settings", [], |row| row.get(0)), Ok(1));
    crate::screens::save(&[recap], "recap");
}

#[test]
fn the_admin_card_tells_of_a_refused_recap_which_comes_once_the_permission_is_back() {
    let world = World::new();
    world.with(|state| state.denied.insert(101, permission::SEND_MESSAGES));
    let mut bot = start(&world);
    let admin = world.person("admin");
    admin.ask("!mm admin recap <#101>");
    play_a_day(&world);
    bot.wait_for_log("Send Messages");
    admin.ask("!mm admin").has("could not post the last one in <#101>");

    world.with(|state| state.denied.clear());
    world.emit("CHANNEL_UPDATE", &json!({"id": "101", "guild_id": SERVER.to_string(), "type": 0}));
    world.wait_for(101, "Daily #1 is over");
}
