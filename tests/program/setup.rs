//! A host's first five minutes: the token, the settings and `check`.

use std::fs;

use crate::run;
use crate::stand_in::{TOKEN, World};

#[test]
fn a_missing_or_refused_token_says_what_to_do_and_exits_with_78() {
    let world = World::new();
    let refused = run(world.command().env("DISCORD_TOKEN", "not.the.t0ken"), "");
    let missing = run(world.command().env_remove("DISCORD_TOKEN"), "");
    fs::write(world.path(".env"), include_str!("../../.env.example")).unwrap();
    let placeholder = run(world.command().env_remove("DISCORD_TOKEN"), "");
    for (ran, cause) in [(refused, "refused the token"), (missing, "no token"), (placeholder, "placeholder")] {
        assert_eq!(ran.code, Some(78));
        assert!([cause, ".env", "mastermind chat"].iter().all(|text| ran.stderr.contains(text)), "{}", ran.stderr);
        assert!(!ran.stderr.contains("t0ken"));
    }
    assert!(world.with(|state| state.sessions.is_empty()));
}

#[test]
fn the_bot_starts_from_files_that_powershell_saved() {
    let world = World::new();
    let utf16 = |text: String| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(world.path(".env"), utf16(format!(" DISCORD_TOKEN = Bot {TOKEN} \r\n"))).unwrap();
    fs::create_dir(world.path("config")).unwrap();
    fs::write(world.path("config/mastermind.toml"), utf16("prefix = \"$\"\r\ndefault_mode = \"bulls\"\r\n".into()))
        .unwrap();
    let _bot = world.start_with(world.command().env_remove("DISCORD_TOKEN"));
    world.person("ann").ask("$mm start").has("bulls").has("$guess");
}

#[test]
fn flags_override_variables_which_override_the_file() {
    let world = World::new();
    fs::write(world.path("my.toml"), "prefix = 'f'\ndefault_mode = 'bulls'\nidle_minutes = 1\ndaily_mode = 'colors'")
        .unwrap();
    fs::write(world.path(".env"), "MASTERMIND_PREFIX=d\nMASTERMIND_DEFAULT_MODE=colors\nMASTERMIND_IDLE_MINUTES=2")
        .unwrap();
    let variables = [("MASTERMIND_PREFIX", "v"), ("MASTERMIND_IDLE_MINUTES", "3"), ("MASTERMIND_DATABASE", "other.db")];
    let ran = run(world.command().envs(variables).args(["check", "--config", "my.toml", "--prefix", "?"]), "");
    assert!(
        ran.stdout.contains("prefix ?, default mode colors, idle after 3 min, daily mode colors"),
        "{}",
        ran.stdout
    );
    assert!(ran.stdout.contains("other.db"));
}

#[test]
fn a_bad_setting_is_named_wherever_it_came_from() {
    let world = World::new();
    fs::write(world.path("bad.toml"), "prefx = '?'").unwrap();
    for (ran, words) in [
        (
            run(world.command().args(["--config", "bad.toml"]), ""),
            "bad.toml, key `prefx`: this is not a setting. Did you mean `prefix`?",
        ),
        (run(world.command().args(["--config", "none.toml"]), ""), "none.toml: there is no such file"),
        (run(world.command().env("MASTERMIND_TIME_ZONE", "Mars"), ""), "MASTERMIND_TIME_ZONE"),
        (run(world.command().env("MASTERMIND_TIMEZONE", "UTC"), ""), "Did you mean MASTERMIND_TIME_ZONE?"),
        (run(world.command().args(["--idle-minutes", "soon"]), ""), "--idle-minutes: use a whole number"),
    ] {
        assert!(ran.code == Some(78) && ran.stderr.contains(words), "{}", ran.stderr);
    }
}

#[test]
fn check_reports_each_part_without_connecting_or_creating_anything() {
    let world = World::new();
    let check = |arguments: &[&str]| run(world.command().arg("check").args(arguments), "");
    let well = check(&[]);
    assert_eq!(
        (well.code, well.stdout.lines().filter(|line| line.starts_with("ok")).count()),
        (Some(0), 4),
        "{}",
        well.stdout
    );
    assert!(well.stdout.contains("permissions=274877950976"));

    world.with(|state| state.intent_flagged = false);
    assert!(check(&[]).stdout.contains("Turn on Message Content Intent"));

    world.with(|state| state.token_valid = false);
    let ill = check(&["--database", "nowhere/games.db"]);
    assert_eq!(ill.code, Some(78));
    assert!(
        ill.stdout.contains("folder exists") && ill.stdout.contains("Reset Token") && !ill.stdout.contains(TOKEN),
        "{}",
        ill.stdout
    );

    world.with(|state| state.rest_down = true);
    let offline = check(&[]);
    assert!(offline.code == Some(1) && offline.stdout.contains("cannot reach Discord"), "{}", offline.stdout);
    assert!(world.with(|state| state.sessions.is_empty()) && !world.path("mastermind.db").exists());
}

#[test]
fn the_log_obeys_rust_log() {
    let world = World::new();
    let bot = world.start_with(world.command().env("RUST_LOG", "warn"));
    world.person("ann").ask("!mm start");
    assert_eq!(bot.stop(), "");
}
