//! `mastermind setup`, from a pipe and at a terminal.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;

use rustix::{pty, termios};

use crate::stand_in::{Endpoint, Fault, TOKEN, World};
use crate::{Ran, run};

fn setup(world: &World, answers: &str) -> Ran {
    let ran = run(world.command().env_remove("DISCORD_TOKEN").arg("setup"), answers);
    assert!(!(ran.stdout.clone() + &ran.stderr).contains(TOKEN));
    ran
}

#[test]
fn from_a_pipe_it_saves_the_token_switches_on_the_intent_and_gives_the_link() {
    let world = World::new();
    world.with(|state| (state.intent_flagged, state.intent_granted) = (false, false));
    fs::write(world.path(".env"), "# mine\nDISCORD_TOKEN=old\nMASTERMIND_PREFIX=?\n").unwrap();
    let ran = setup(&world, &format!("not.the.token\r\n\r\n Bot {TOKEN} \r\nYes\r\n"));
    let said = ["Reset Token", "Discord refused it", "It is on", "oauth2/authorize"];
    assert!(ran.code == Some(0) && said.iter().all(|text| ran.stdout.contains(text)), "{}", ran.stdout);
    assert_eq!(
        fs::read_to_string(world.path(".env")).unwrap(),
        format!("# mine\nDISCORD_TOKEN={TOKEN}\nMASTERMIND_PREFIX=?\n")
    );
    assert_eq!(fs::metadata(world.path(".env")).unwrap().permissions().mode() & 0o777, 0o600);

    let _bot = world.start_with(world.command().env_remove("DISCORD_TOKEN"));
    world.person("ann").ask("?mm start").has("Round 0");
}

#[test]
fn the_intent_is_changed_only_with_consent_and_a_refusal_is_explained() {
    let world = World::new();
    world.with(|state| state.intent_flagged = false);
    for answer in ["", "\n", "n\n", "maybe\n"] {
        let ran = setup(&world, &format!("{TOKEN}\n{answer}"));
        assert!(ran.code == Some(0) && ran.stdout.contains("intent is off"), "{}", ran.stdout);
    }
    assert_eq!(world.with(|state| state.count(Endpoint::ChangeApplication)), 0);
    world.inject(Endpoint::ChangeApplication, Fault::Status(403));
    let said = setup(&world, &format!("{TOKEN}\ny")).stdout;
    assert!(said.contains("did not switch it on") && said.contains("oauth2/authorize"), "{said}");
}

#[test]
fn without_a_token_that_works_nothing_is_written() {
    let world = World::new();
    assert_eq!(["", "not.the.token"].map(|answers| setup(&world, answers).code), [Some(78); 2]);
    world.with(|state| state.rest_down = true);
    let offline = setup(&world, TOKEN);
    assert!(offline.stdout.contains("nothing was saved") && offline.stdout.contains("run `mastermind setup` again"));
    assert!(offline.stderr.contains("cannot reach Discord"));
    assert!(!world.path(".env").exists());
}

#[test]
fn at_a_terminal_the_bot_offers_it_hides_the_token_and_then_runs() {
    let world = World::new();
    let keyboard = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&keyboard).and_then(|()| pty::unlockpt(&keyboard)).unwrap();
    let name = pty::ptsname(&keyboard, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || fs::File::options().read(true).write(true).open(&name).unwrap();
    let mut command = world.command();
    let mut bot = command
        .env("TZ", "UTC")
        .env_remove("DISCORD_TOKEN")
        .stdin(terminal())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    drop(command);

    let (keyboard, mut screen) = (fs::File::from(keyboard), Vec::new());
    let mut read_until = |text: &str| {
        while !screen.ends_with(text.as_bytes()) {
            let mut byte = [0];
            (&keyboard).read_exact(&mut byte).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&screen)));
            screen.extend(byte);
        }
    };
    read_until("Welcome! The bot needs a token");
    // The token is pasted at the very first question.
    read_until("[Y/n]");
    writeln!(&keyboard, "{TOKEN}").unwrap();
    for (question, answer) in
        [("four coloured pegs? [Y/n]", TOKEN), ("answer y or n", ""), ("Use this one?", "n"), ("Add App", "n")]
    {
        read_until(question);
        writeln!(&keyboard, "{answer}").unwrap();
    }
    // This declines the service where one is offered, and is left unread elsewhere.
    writeln!(&keyboard, "n").unwrap();
    read_until("check --post");
    read_until("connected as");
    assert!(termios::tcgetattr(&keyboard).unwrap().local_modes.contains(termios::LocalModes::ECHO));
    assert!(world.with(|state| state.avatar.is_some() && !state.profile.contains_key("description")));
    world.person("ann").ask("!mm start").has("Round 0");
    bot.kill().and_then(|()| bot.wait()).unwrap();
    assert!(!String::from_utf8_lossy(&screen).contains(TOKEN));
}

#[test]
fn with_consent_it_finishes_the_profile_and_run_again_it_keeps_all_of_that() {
    let world = World::new();
    let in_lisbon = |answers: &str| {
        let machine = [("TZ", "Europe/Lisbon"), ("LANG", "pt_PT.UTF-8")];
        run(world.command().env_remove("DISCORD_TOKEN").envs(machine).arg("setup"), answers).stdout
    };
    // The intent is on already, so the yes that answers its question must not be taken for another's.
    in_lisbon(&format!("{TOKEN}\ny\n"));
    assert_eq!(fs::read_to_string(world.path(".env")).unwrap().lines().count(), 1);
    assert!(world.with(|state| state.profile.is_empty() && state.avatar.is_none()));

    let answers = "y\n".repeat(7);
    let said = in_lisbon(&answers);
    assert!(said.contains("A token is saved") && said.contains("check --post"), "{said}");
    let saved = format!("DISCORD_TOKEN={TOKEN}\nMASTERMIND_TIME_ZONE=Europe/Lisbon\nMASTERMIND_LANGUAGE=pt-BR\n");
    assert_eq!(fs::read_to_string(world.path(".env")).unwrap(), saved);
    let (profile, avatar) = world.with(|state| (state.profile.clone(), state.avatar.clone().unwrap()));
    assert!(profile["description"].as_str().unwrap().ends_with("Comece com /mastermind menu"));
    let params = |kind: &str| &profile["integration_types_config"][kind]["oauth2_install_params"];
    assert!(said.contains(&format!("permissions={}", params("0")["permissions"].as_str().unwrap())));
    assert_eq!(params("1")["scopes"], serde_json::json!(["applications.commands"]));
    if let Some(folder) = std::env::var_os("SAVE_SCREENS") {
        fs::write(std::path::Path::new(&folder).join("avatar.png"), avatar).unwrap();
    }

    let changes = || world.with(|state| state.count(Endpoint::ChangeApplication) + state.count(Endpoint::ChangeUser));
    let before = changes();
    in_lisbon(&answers);
    assert_eq!(changes(), before);
}

#[test]
fn a_refused_avatar_and_a_private_bot_stop_nothing() {
    let world = World::new();
    world.with(|state| state.is_public_bot = false);
    world.inject(Endpoint::ChangeUser, Fault::Refuse(400, 50035));
    let ran = setup(&world, &format!("{TOKEN}\nn\nn\nn\ny\ny\ny\n"));
    let said = ["Discord did not take it", "allows no Add App button", "oauth2/authorize"];
    assert!(ran.code == Some(0) && said.iter().all(|text| ran.stdout.contains(text)), "{}", ran.stdout);
    assert_eq!(world.with(|state| state.profile.keys().cloned().collect::<Vec<_>>()), ["description"]);
}
