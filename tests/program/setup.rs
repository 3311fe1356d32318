//! A host's first five minutes: the token, the settings, `check` and `status`.

use std::fs;

use crate::run;
use crate::stand_in::{CHANNEL, State, TOKEN, World, permission};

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
fn check_reports_each_part_without_identifying_or_creating_anything() {
    let world = World::new();
    let check = |arguments: &[&str]| run(world.command().arg("check").args(arguments), "");
    let well = check(&[]);
    assert_eq!(
        (well.code, well.stdout.lines().filter(|line| line.starts_with("ok")).count()),
        (Some(0), 7),
        "{}",
        well.stdout
    );
    assert!(well.stdout.contains("permissions=274877950976"));

    world.with(|state| state.intent_flagged = false);
    assert!(check(&[]).stdout.contains("turn on Message Content Intent"));

    world.with(|state| state.gateway_down = true);
    let blocked = check(&[]);
    assert!(blocked.code == Some(1) && blocked.stdout.contains("FAIL  gateway"), "{}", blocked.stdout);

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
    assert_eq!(offline.code, Some(1));
    assert!(offline.stdout.contains("FAIL  network   cannot reach Discord"), "{}", offline.stdout);
    assert!(offline.stdout.contains("skip  token"), "{}", offline.stdout);
    assert!(world.with(|state| state.sessions.is_empty()) && !world.path("mastermind.db").exists());
}

#[test]
fn the_log_obeys_rust_log() {
    let world = World::new();
    let bot = world.start_with(world.command().env("RUST_LOG", "warn"));
    world.person("ann").ask("!mm start");
    assert_eq!(bot.stop(), "");
}

#[test]
fn a_token_in_the_wrong_file_is_found_and_never_quoted() {
    let named = format!("DISCORD_TOKEN={TOKEN}");
    for (file, text) in [(".env.example", &*named), (".env.txt", &named), ("config/.env", &named), ("token.txt", TOKEN)]
    {
        let world = World::new();
        fs::create_dir(world.path("config")).unwrap();
        fs::write(world.path(".env.example"), include_str!("../../.env.example")).unwrap();
        fs::write(world.path(file), text).unwrap();
        let ran = run(world.command().env_remove("DISCORD_TOKEN"), "");
        assert!(ran.code == Some(78) && ran.stderr.contains(&format!("There is one in {file},")), "{}", ran.stderr);
        assert!(!ran.stderr.contains(TOKEN));
    }
}

#[test]
fn a_comment_that_docker_passes_on_is_read_as_in_the_file() {
    let world = World::new();
    let token = format!("{TOKEN} # the bot");
    let variables =
        [("MASTERMIND_DATABASE", "games.db # keep"), ("MASTERMIND_PREFIX", "\"#\" # ours"), ("DISCORD_TOKEN", &token)];
    let check = || run(world.command().envs(variables).arg("check"), "");
    let ran = check();
    assert!(
        ran.code == Some(0) && ran.stdout.contains("games.db will") && ran.stdout.contains("prefix #,"),
        "{}",
        ran.stdout
    );

    fs::write(world.path("games.db # keep"), "").unwrap();
    assert!(check().stdout.contains("games.db # keep is sound"), "a database that has that name stays in use");
}

#[test]
fn check_blames_only_the_line_that_is_wrong() {
    let world = World::new();
    let check = |text: String| {
        fs::write(world.path(".env"), text).unwrap();
        run(world.command().env_remove("DISCORD_TOKEN").arg("check"), "").stdout
    };
    for (text, token) in [
        (format!("MASTERMIND_PREFX=?\nDISCORD_TOKEN={TOKEN}"), "ok    token"),
        (format!("DISCORD_TOKEN={TOKEN}\nMASTERMIND_TIME_ZONE=Mars"), "ok    token"),
        (format!("DISCORD_TOKEN: {TOKEN}"), "skip  token"),
    ] {
        let report = check(text);
        assert!(report.matches("FAIL").count() == 1 && report.contains(token), "{report}");
    }
}

#[test]
fn check_posts_each_kind_of_message_deletes_them_and_names_what_was_refused() {
    let world = World::new();
    let check = |channel: &str| run(world.command().args(["check", "--post", channel]), "");
    let well = check("https://discord.com/channels/1/100");
    assert_eq!((well.code, well.stdout.matches("ok    ").count()), (Some(0), 12), "{}", well.stdout);
    let kinds =
        world.with(|state| Vec::from_iter(state.shown.iter().map(|it| (it.is_card, it.picture.is_some(), it.edits))));
    assert_eq!(kinds, [(false, false, 0), (true, false, 1), (true, true, 0)]);

    let breakages: [(fn(&mut State), _); 3] = [
        (
            |state| _ = state.denied.insert(CHANNEL, permission::ATTACH_FILES),
            ["FAIL  picture", "Attach Files", "ok    card"],
        ),
        (|state| state.refuses_cards = true, ["FAIL  card", "`components.0.type`", "ok    text"]),
        (
            |state| _ = state.denied.insert(CHANNEL, permission::SEND_MESSAGES),
            ["FAIL  text", "Send Messages", "ok    token"],
        ),
    ];
    for (breakage, texts) in breakages {
        world.with(breakage);
        let ran = check("100");
        assert!(ran.code == Some(78) && texts.iter().all(|text| ran.stdout.contains(text)), "{}", ran.stdout);
    }
    assert!(world.public(CHANNEL).is_empty() && world.with(|state| state.sessions.is_empty()));
    assert_eq!(["general", "0"].map(|channel| check(channel).code), [Some(2); 2]);
}

#[test]
fn status_exits_with_0_only_while_the_bot_is_connected() {
    let world = World::new();
    let status = || run(world.command().arg("status"), "");
    // Each run of the program takes its time, so this needs no pause.
    let once = |text: &str| (0..5000).map(|_| status()).find(|ran| ran.stdout.contains(text)).expect(text);
    assert_eq!(once("Not running").code, Some(1));

    let bot = world.start();
    let ann = world.person("ann");
    ann.ask("!mm start");
    world.with(|state| state.held_channels.insert(CHANNEL));
    ann.say("!guess 1111");
    let ran = once("Servers: 2\nGames today: 1\nBacklog: 1");
    assert!(ran.code == Some(0) && ran.stdout.contains("Connected to Discord since 2"), "{}", ran.stdout);

    world.with(|state| {
        state.gateway_down = true;
        state.drop_connections(None);
    });
    assert_eq!(once("Not connected").code, Some(1));
    world.with(|state| state.gateway_down = false);
    assert_eq!(once("Connected").code, Some(0));

    if cfg!(target_os = "linux") {
        bot.signal("STOP");
        world.shift_clock(1);
        let hung = run(world.preloaded_command().arg("status"), "");
        assert!(hung.code == Some(1) && hung.stdout.contains("Not responding"), "{}", hung.stdout);
    }
    drop(bot);
    assert_eq!(status().code, Some(1));
}

#[test]
fn another_programs_lines_in_the_env_file_change_nothing() {
    let world = World::new();
    let others =
        "KEY=\"-----BEGIN KEY-----\nMIIB a+b\nQQ==\n-----END KEY-----\"\nGREETING=it's me\nJSON='{\n \"a\": 1\n}'";
    let text = format!("MASTERMIND_PREFIX=$\n{others}\nDISCORD_TOKEN=Bot {TOKEN}\nMOTTO=it's late\n");
    fs::write(world.path(".env"), text).unwrap();
    let ran = run(world.command().env_remove("DISCORD_TOKEN").arg("check"), "");
    assert!(ran.code == Some(0) && ran.stdout.contains("prefix $,"), "{}", ran.stdout);

    fs::write(world.path(".env"), format!("{others}\n{TOKEN}\n")).unwrap();
    let ran = run(world.command().env_remove("DISCORD_TOKEN"), "");
    assert!(ran.code == Some(78) && ran.stderr.contains("not on a line that begins with"), "{}", ran.stderr);
}

#[test]
fn the_token_may_be_in_a_file_and_a_fault_there_is_named_without_its_path() {
    let world = World::new();
    let check =
        |file: &str| run(world.command().env_remove("DISCORD_TOKEN").env("DISCORD_TOKEN_FILE", file).arg("check"), "");
    fs::write(world.path("secret"), format!("\u{feff}{TOKEN}\r\n")).unwrap();
    assert_eq!(check("secret").code, Some(0));
    fs::write(world.path("empty"), "\n").unwrap();
    for (file, cause) in [(TOKEN, "no such file"), ("empty", "no token is set"), (".", "cannot read")] {
        let ran = check(file);
        assert!(ran.code == Some(78) && ran.stdout.contains(cause) && !ran.stdout.contains(TOKEN), "{}", ran.stdout);
    }
}

#[test]
fn an_empty_folder_in_place_of_the_env_file_is_put_down_to_docker() {
    let world = World::new();
    let blames_docker = || run(world.command().env_remove("DISCORD_TOKEN"), "").stderr.contains("Docker makes one");
    fs::create_dir(world.path(".env")).unwrap();
    assert!(blames_docker());
    fs::write(world.path(".env/pyvenv.cfg"), "").unwrap();
    assert!(!blames_docker());
}

#[test]
fn an_empty_variable_hides_nothing_in_the_env_file() {
    let world = World::new();
    let saved = format!("DISCORD_TOKEN={TOKEN}\nMASTERMIND_PREFIX=?\nMASTERMIND_DATABASE=my.db");
    fs::write(world.path(".env"), saved).unwrap();
    for empty in ["", " ", "\"\""] {
        let names = ["DISCORD_TOKEN", "MASTERMIND_PREFIX", "MASTERMIND_DATABASE"];
        let ran = run(world.command().envs(names.map(|name| (name, empty))).arg("check"), "");
        assert!(
            ran.code == Some(0) && ran.stdout.contains("prefix ?") && ran.stdout.contains("my.db"),
            "{}",
            ran.stdout
        );
    }
}

#[test]
fn tz_gives_the_time_zone_when_none_is_set() {
    let world = World::new();
    fs::create_dir(world.path("config")).unwrap();
    fs::write(world.path("config/mastermind.toml"), include_str!("../../config/mastermind.toml")).unwrap();
    let expect = |tz, zone| {
        let said = run(world.command().env("TZ", tz).arg("check"), "").stdout;
        assert!(said.contains(&format!("time zone {zone},")), "{tz}: {said}");
    };
    expect("Europe/Paris", "Europe/Paris");
    expect(":Asia/Tokyo", "Asia/Tokyo");
    expect("CET-1CEST,M3.5.0,M10.5.0/3", "as in TZ");
    expect("", "UTC");
    fs::write(world.path(".env"), "TZ=America/Lima").unwrap();
    expect("", "America/Lima");
    fs::write(world.path("config/mastermind.toml"), "time_zone = 'UTC'").unwrap();
    expect("Europe/Paris", "UTC");
    expect("Mars", "UTC");
}
