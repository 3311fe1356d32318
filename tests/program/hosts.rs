//! What differs from one host's machine to the next: proxies, time zones and the owner of the data folder.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;

use crate::run;
use crate::stand_in::World;

#[test]
fn the_bot_plays_through_a_socks_proxy_and_check_names_the_variable_in_use() {
    let world = World::new();
    let command = || {
        let mut command = world.command();
        command.env("HTTPS_PROXY", "").env("ALL_PROXY", world.proxy.replace("http://", "socks5h://"));
        command
    };
    let bot = world.start_with(&mut command());
    world.person("ann").ask("!mm start").has("Round 0");
    bot.stop();

    world.with(|state| state.rest_down = true);
    let said = run(command().arg("check"), "").stdout;
    assert!(said.contains("the proxy in ALL_PROXY") && !said.contains("HTTPS_PROXY"), "{said}");
}

#[test]
fn a_proxy_address_that_cannot_be_read_stops_the_bot_and_its_password_is_never_shown() {
    let world = World::new();
    for arguments in [&[][..], &["check"]] {
        let mut command = world.command();
        // Should the bad address ever be passed over, the next variable still leads to the stand-in.
        command.env("HTTPS_PROXY", "127.0.0.1:3128:ann:s3cr3t").env("ALL_PROXY", &world.proxy);
        let ran = run(command.args(arguments), "");
        let said = ran.stdout + &ran.stderr;
        assert_eq!(ran.code, Some(78), "{said}");
        assert!(said.contains("HTTPS_PROXY is not a proxy's address") && !said.contains("s3cr3t"), "{said}");
    }
    assert!(world.with(|state| state.requests.is_empty()));
}

#[test]
fn a_misspelt_tz_is_refused_unless_a_setting_decides_the_zone() {
    let world = World::new();
    let ran = run(world.command().env("TZ", "Europe/Berln"), "");
    assert!(ran.code == Some(78) && ran.stderr.contains("TZ (") && ran.stderr.contains("IANA"), "{}", ran.stderr);
    let ran = run(world.command().env("TZ", "Europe/Berln").args(["check", "--time-zone", "Europe/Berlin"]), "");
    assert_eq!(ran.code, Some(0), "{}", ran.stdout);
}

#[test]
fn check_says_when_the_next_daily_begins() {
    let world = World::new();
    let said = run(world.command().env("TZ", "UTC+8").arg("check"), "").stdout;
    assert!(said.contains("at 00:00 in UTC-08:00, which is 08:00 UTC"), "{said}");

    // A day that has been drawn keeps its end when the zone changes.
    let bot = crate::daily::start(&world);
    world.person("ann").ask("!mm daily");
    bot.stop();
    let query = "SELECT strftime('%H:%M', ends_at / 1000, 'unixepoch') FROM days";
    let end: String = world.database().query_row(query, [], |row| row.get(0)).unwrap();
    let said = run(world.command().env("TZ", "Asia/Kolkata").arg("check"), "").stdout;
    assert!(said.contains(&format!("in UTC+05:30, which is {end} UTC")), "{said}");
}

#[test]
fn a_data_folder_of_another_user_is_named_with_both_uids_and_the_fix() {
    const NOBODY: u32 = 65534;
    let world = World::new();
    let own_uid = fs::metadata(world.path("")).unwrap().uid();
    let (mut command, user, folder) = if own_uid == 0 {
        // Root may write anywhere, so the bot runs as somebody else, from a copy that they can reach.
        fs::set_permissions(world.path(""), fs::Permissions::from_mode(0o755)).unwrap();
        let copied = run(world.command_for("/bin/cp").args([env!("CARGO_BIN_EXE_mastermind"), "."]), "");
        assert_eq!(copied.code, Some(0));
        let mut command = world.command_for(world.path("mastermind"));
        command.uid(NOBODY).gid(NOBODY);
        (command, NOBODY, world.path("mastermind").parent().unwrap().to_owned())
    } else {
        (world.command(), own_uid, "/usr".into())
    };
    let ran = run(command.arg("--database").arg(folder.join("games.db")), "");
    assert_eq!(ran.code, Some(78));
    let fix = format!("sudo chown -R {user} '{}'", folder.display());
    for part in [&format!("runs as uid {user} "), "belongs to uid 0.", &fix] {
        assert!(ran.stderr.contains(part), "{}", ran.stderr);
    }
}
