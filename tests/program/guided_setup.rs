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
    assert!(setup(&world, TOKEN).stderr.contains("cannot reach Discord"));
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
    let mut bot =
        command.env_remove("DISCORD_TOKEN").stdin(terminal()).stdout(terminal()).stderr(terminal()).spawn().unwrap();
    drop(command);

    let (keyboard, mut screen) = (fs::File::from(keyboard), Vec::new());
    let mut read_until = |text: &str| {
        while !screen.ends_with(text.as_bytes()) {
            let mut byte = [0];
            (&keyboard).read_exact(&mut byte).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&screen)));
            screen.extend(byte);
        }
    };
    read_until("[Y/n]");
    writeln!(&keyboard).unwrap();
    read_until("not shown:");
    // The echo goes off just after the prompt, and there is no event for that.
    let is_hidden = || !termios::tcgetattr(&keyboard).unwrap().local_modes.contains(termios::LocalModes::ECHO);
    assert!((0..100_000_000).any(|_| is_hidden()));
    writeln!(&keyboard, "{TOKEN}").unwrap();
    read_until("oauth2/authorize");
    read_until("connected as");
    world.person("ann").ask("!mm start").has("Round 0");
    bot.kill().and_then(|()| bot.wait()).unwrap();
    assert!(!String::from_utf8_lossy(&screen).contains(TOKEN));
}
