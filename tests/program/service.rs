//! `mastermind service`. The ignored tests boot a machine with a real systemd: `scripts/try-service` runs them.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::stand_in::{TOKEN, World};
use crate::{Ran, run};

#[test]
fn print_only_writes_the_unit_and_without_systemd_install_says_what_to_do() {
    let world = World::new();
    let unit = run(world.command().args(["service", "print"]), "").stdout;
    assert!(unit.contains("RestartPreventExitStatus=78") && !unit.contains(TOKEN));
    let ran = run(world.command().args(["service", "install"]), "");
    assert!(ran.code == Some(78) && ran.stderr.contains("--restart unless-stopped"), "{}", ran.stderr);
    assert_eq!(fs::read_dir(world.path("")).unwrap().count(), 1, "only the stand-in's certificate is there");
}

/// The bot on a machine whose `systemctl` starts nothing, and reports this of the service.
fn with_fake_systemd(world: &World, report: &str) -> Command {
    fs::create_dir_all(world.path("machine/run/systemd/system")).unwrap();
    fs::create_dir_all(world.path("bin")).unwrap();
    for (program, output) in [("systemctl", report), ("loginctl", "Linger=yes"), ("journalctl", "the last line")] {
        let path = world.path(&format!("bin/{program}"));
        // A shell writes it, since a file that this process had open might still be busy when it is run.
        let write = r##"printf '#!/bin/sh\necho "%s"\n' "$1" > "$0" && chmod +x "$0""##;
        assert!(Command::new("sh").args(["-c", write]).arg(path).arg(output).status().unwrap().success());
    }
    let mut command = world.command();
    command.env("PATH", world.path("bin")).env("HOME", world.path("home"));
    command
}

#[test]
fn the_bot_of_a_service_does_not_start_by_hand_anywhere_and_another_bot_does() {
    let world = World::new();
    let command = || with_fake_systemd(&world, "SubState=failed");
    run(command().args(["service", "install"]), "");
    fs::create_dir(world.path("elsewhere")).unwrap();
    let after_a_reset = TOKEN.replace("only", "reset");
    for ran in [
        run(&mut command(), ""),
        run(command().args(["--database", "other.db"]), ""),
        run(command().current_dir(world.path("elsewhere")), ""),
        run(command().env("DISCORD_TOKEN", after_a_reset), ""),
    ] {
        assert!(ran.code == Some(78) && ran.stderr.contains("runs as a service now"), "{}", ran.stderr);
    }
    assert!(!world.path("mastermind.db").exists());

    crate::upgrades::chat(&world, "mastermind.db", "");
    assert!(run(command().arg("status"), "").stdout.contains("/mastermind/mastermind.db"));

    // Without its token, as for a user who may not read that, the unit still tells which bot it is.
    let _ = fs::remove_file(world.path("machine/etc/mastermind.env"));
    let _ = fs::remove_file(world.path("home/.config/mastermind/env"));
    assert!(run(&mut command(), "").stderr.contains("runs as a service now"));

    run(command().env("DISCORD_TOKEN", "another.bots.token").args(["service", "install"]), "");
    let _bot = world.start_with(&mut command());
    world.person("ann").ask("!mm start").has("Round 0");
}

#[test]
fn a_service_that_fails_at_each_start_is_reported_with_its_cause_and_its_log() {
    for (status, cause) in [(226, "security.nesting"), (217, "security.nesting"), (1, "exit-code, with status 1")] {
        let world = World::new();
        let report = format!("SubState=auto-restart\nResult=exit-code\nExecMainStatus={status}");
        let installed = run(with_fake_systemd(&world, &report).args(["service", "install"]), "");
        let set_up = run(with_fake_systemd(&world, &report).arg("setup"), "y\nn\nn\nn\nn\nn\nn\ny\n");
        for ran in [installed, set_up] {
            assert_eq!(ran.code, Some(78));
            assert!(ran.stderr.contains(cause) && ran.stderr.contains("the last line"), "{}", ran.stderr);
            assert!(!ran.stdout.contains("Invite"), "{}", ran.stdout);
        }
    }
}

/// A copy of the machine in `MACHINE`, which shares this one's network and so reaches the stand-in.
struct Machine<'a> {
    world: &'a World,
    root: tempfile::TempDir,
    /// systemd-nspawn, and the id of the machine's first process.
    running: Option<(Child, String)>,
}

impl<'a> Machine<'a> {
    fn new(world: &'a World) -> Self {
        let (original, root) = (PathBuf::from(env::var_os("MACHINE").unwrap()), tempfile::tempdir().unwrap());
        assert!(Command::new("cp").arg("-aT").args([&original, root.path()]).status().unwrap().success());
        fs::copy(env!("CARGO_BIN_EXE_mastermind"), root.path().join("opt/mastermind")).unwrap();
        fs::copy(world.path("stand-in.pem"), root.path().join("opt/stand-in.pem")).unwrap();
        let mut machine = Self { world, root, running: None };
        machine.boot();
        machine
    }

    fn boot(&mut self) {
        self.world.expect_new_process();
        let mut nspawn = Command::new("systemd-nspawn");
        nspawn
            .args(["--boot", "--quiet", "--register=no", "--keep-unit", "--console=passive", "-D"])
            .arg(self.root.path());
        let nspawn = nspawn.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let is_systemd =
            |id: &&str| fs::read_to_string(format!("/proc/{id}/comm")).is_ok_and(|name| name == "systemd\n");
        let children = format!("/proc/{0}/task/{0}/children", nspawn.id());
        let first =
            until(|| fs::read_to_string(&children).unwrap().split_whitespace().find(is_systemd).map(String::from));
        self.running = Some((nspawn, first));
        let is_up = |ran: Ran| ["running\n", "degraded\n"].contains(&ran.stdout.as_str());
        until(|| is_up(self.shell("root", "systemctl is-system-running --wait")).then_some(()));
    }

    fn power_off(&mut self) {
        if let Some((mut nspawn, _)) = self.running.take() {
            let _ = Command::new("kill").arg(nspawn.id().to_string()).status();
            let _ = nspawn.wait();
        }
    }

    /// Runs a script as this user in their home folder, with the variables that lead to the stand-in.
    fn shell(&self, user: &str, script: &str) -> Ran {
        let first = &self.running.as_ref().unwrap().1;
        let mut command = self.world.command_for("/usr/bin/nsenter");
        command.env_remove("DISCORD_TOKEN").env_remove("MASTERMIND_SERVICE_ROOT");
        command.env("SSL_CERT_FILE", "/opt/stand-in.pem").env("PATH", "/usr/sbin:/usr/bin");
        command.args(["--all", "--target", first, "runuser", "-u", user, "--", "sh", "-ec", &format!("cd; {script}")]);
        run(&mut command, "")
    }

    #[track_caller]
    fn expect(&self, user: &str, script: &str, texts: &[&str]) {
        let ran = self.shell(user, script);
        let said = ran.stdout + &ran.stderr;
        println!("{user}$ {script}\n{said}");
        assert!(ran.code == Some(0) && texts.iter().all(|text| said.contains(text)) && !said.contains(TOKEN));
    }

    /// Starts a bot, which the stand-in must know to be a new process.
    #[track_caller]
    fn start(&self, user: &str, script: &str, texts: &[&str]) {
        self.world.expect_new_process();
        self.expect(user, script, texts);
        self.world.wait("the bot to connect", |state| state.is_connected().then_some(()));
    }
}

impl Drop for Machine<'_> {
    fn drop(&mut self) {
        self.power_off();
    }
}

/// Polls until `found` gives something, since booting has no event to wait on.
fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        assert!(began.elapsed() < Duration::from_mins(1), "gave up waiting for the machine");
        if let Some(found) = found() {
            return found;
        }
    }
}

fn a_game_outlasts_installing_upgrading_booting_and_uninstalling(user: &str, data: &str, systemctl: &str) {
    let world = World::new();
    let (mut machine, ann) = (Machine::new(&world), world.person("ann"));
    machine.expect("root", "useradd -m ann; loginctl enable-linger ann", &[]);
    let by_hand = format!(
        "printf 'DISCORD_TOKEN={TOKEN}\\nMASTERMIND_PREFIX=$\\n' > .env; /opt/mastermind > log 2>&1 & echo $! > pid"
    );
    machine.start(user, &by_hand, &[]);
    ann.ask("$mm start -c 7608");
    ann.ask("$guess 1111");
    assert!(machine.shell(user, "/opt/mastermind service install").stderr.contains("Stop the other one first"));
    machine.expect(user, "kill $(cat pid); flock mastermind.db.lock true", &[]);

    // Setup keeps the token, declines six questions, and agrees to the service.
    let setup = r"printf 'y\nn\nn\nn\nn\nn\nn\ny\n' | /opt/mastermind setup";
    machine.start(user, setup, &["Moved the games", "Installed the service", "is connected", "check --post"]);
    ann.ask("$guess 2222").has("Round 1");
    assert!(machine.shell(user, "/opt/mastermind").stderr.contains("runs as a service now"));
    for (command, text) in
        [("status", "Connected"), ("check", "prefix $,"), ("backup", "Copied"), ("restore", "Backups of")]
    {
        machine.expect(user, &format!("cd /usr; /opt/mastermind {command}"), &[text, data]);
    }

    machine.start(user, "/opt/mastermind service install --idle-minutes 3", &["Upgraded", "keeps the token"]);
    machine.expect(user, "/opt/mastermind check", &["prefix $,", "idle after 3 min"]);
    ann.ask("$guess 3333").has("Round 2");
    machine.power_off();
    machine.boot();
    world.wait("the bot to start at boot", |state| state.is_connected().then_some(()));
    ann.ask("$guess 4444").has("Round 3");

    machine.expect(user, &format!("/opt/mastermind backup copy.db; {systemctl} stop mastermind"), &[]);
    machine.expect(user, "/opt/mastermind restore copy.db", &["Restored", data]);
    machine.expect(user, &format!("/opt/mastermind service uninstall; ! {systemctl} cat mastermind"), &["are kept"]);
    machine.start(user, "cd /usr; /opt/mastermind service install", &["Installed"]);
    ann.ask("$guess 7608").has("Congratz!");

    world.with(|state| state.token_valid = false);
    let refused = machine.shell(user, "/opt/mastermind service install");
    assert!(refused.code == Some(78) && refused.stderr.contains("has stopped"), "{}", refused.stderr);
    assert!(refused.stderr.contains("refused the token"), "{}", refused.stderr);
}

#[test]
#[ignore = "needs root and a machine to boot"]
fn under_systemd_as_a_system_service() {
    a_game_outlasts_installing_upgrading_booting_and_uninstalling("root", "/var/lib/", "systemctl");
}

#[test]
#[ignore = "needs root and a machine to boot"]
fn under_systemd_as_a_user_service() {
    let systemctl = "XDG_RUNTIME_DIR=/run/user/1000 systemctl --user";
    a_game_outlasts_installing_upgrading_booting_and_uninstalling(
        "ann",
        "/home/ann/.local/share/mastermind",
        systemctl,
    );
}

#[test]
#[ignore = "needs root and a machine to boot"]
fn under_systemd_a_sandbox_that_cannot_be_set_up_is_reported() {
    let world = World::new();
    let machine = Machine::new(&world);
    // This fails with the same status as a container without nesting.
    let folder = "/etc/systemd/system/mastermind.service.d";
    let script = format!("mkdir {folder}; printf '[Service]\\nBindPaths=/nowhere' > {folder}/broken.conf");
    machine.expect("root", &script, &[]);
    let ran = machine.shell("root", &format!("DISCORD_TOKEN={TOKEN} /opt/mastermind service install"));
    assert!(ran.code == Some(78) && ran.stderr.contains("nesting") && ran.stderr.contains("226"), "{}", ran.stderr);
}

#[test]
#[ignore = "needs root and a machine to boot"]
fn under_systemd_the_command_for_the_log_works_with_a_journal_in_memory() {
    for groups in ["users", "adm,systemd-journal"] {
        let world = World::new();
        let mut machine = Machine::new(&world);
        machine.expect("root", "echo Storage=volatile >> /etc/systemd/journald.conf; rm -rf /var/log/journal", &[]);
        machine.expect("root", &format!("useradd -m -G {groups} ann; loginctl enable-linger ann"), &[]);
        machine.power_off();
        machine.boot();
        let installed = machine.shell("ann", &format!("DISCORD_TOKEN={TOKEN} /opt/mastermind service install")).stdout;
        let printed = installed.lines().find_map(|line| line.trim().strip_prefix("Log:")).unwrap().trim();
        let (user, command) = printed.strip_prefix("sudo ").map_or(("ann", printed), |command| ("root", command));
        machine.expect(user, command, &["connected as"]);
    }
}
