//! What `scripts/release` has built, each playing a game against the stand-in. `scripts/try-release` runs these.

use std::net::UdpSocket;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use std::{env, fs, thread};

use crate::run;
use crate::stand_in::{API_ADDRESS, GATEWAY_ADDRESS, TOKEN, World};

/// The address of the test's name server. It is also the one that a system asks when its `resolv.conf` is empty.
const NAME_SERVER: &str = "127.0.0.1";

/// The first label of a name whose IPv6 address cannot be had.
const UNANSWERED_IPV6: &str = "unanswered-ipv6";

fn built(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/release-files").join(name)
}

/// Gives the emulator that runs binaries for this processor, or `None` if this machine needs none.
fn emulator(processor: &str) -> Option<String> {
    (processor != env::consts::ARCH).then(|| format!("/usr/bin/qemu-{processor}-static"))
}

/// Answers every question for an IPv4 address with one on loopback, and any other with none.
/// For `UNANSWERED_IPV6`, a question of another kind gets no reply at all.
fn serve_names() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        let has_only_loopback = fs::read_to_string("/proc/self/net/route").unwrap().lines().count() <= 1;
        assert!(has_only_loopback, "run this through scripts/try-release, which makes a network for it");
        let (socket, mut packet) = (UdpSocket::bind((NAME_SERVER, 53)).unwrap(), [0; 512]);
        thread::spawn(move || {
            while let Ok((size, asker)) = socket.recv_from(&mut packet) {
                if let Some(reply) = reply_to(&packet[..size]) {
                    socket.send_to(&reply, asker).unwrap();
                }
            }
        });
    });
}

fn reply_to(query: &[u8]) -> Option<Vec<u8>> {
    let (id, question) = (&query[..2], &query[12..]);
    let first_label = &question[1..=question[0].into()];
    let is_for_ipv4 = question.ends_with(&[0, 1, 0, 1]);
    if !is_for_ipv4 && first_label == UNANSWERED_IPV6.as_bytes() {
        return None;
    }
    let header = [0x81, 0x80, 0, 1, 0, is_for_ipv4.into(), 0, 0, 0, 0];
    let mut reply = [id, &header, question].concat();
    if is_for_ipv4 {
        reply.extend([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4]);
        reply.extend(if first_label == b"gateway" { GATEWAY_ADDRESS } else { API_ADDRESS });
    }
    Some(reply)
}

/// Plays a game that takes a hint and ends with a picture, so that the solver, the fonts and the database all run.
fn play_a_game(world: &World) {
    let ann = world.person("ann");
    ann.ask("!mm start -c 7608");
    ann.ask("!guess 1234");
    ann.ask("!mm hint").has("120 codes");
    assert!(ann.ask("!guess 7608").has("Congratz!").picture.is_some());
}

fn binary(processor: &str) -> PathBuf {
    built(&format!("mastermind-{processor}-linux"))
}

/// The binary, on a system that looks names up by DNS and has this `resolv.conf`.
fn command_with_resolver(world: &World, processor: &str, resolver: &str) -> Command {
    serve_names();
    fs::write(world.path("resolv.conf"), resolver).unwrap();
    fs::write(world.path("nsswitch.conf"), "hosts: files dns\n").unwrap();
    let script =
        r#"mount --bind resolv.conf /etc/resolv.conf && mount --bind nsswitch.conf /etc/nsswitch.conf && exec "$@""#;
    let mut command = world.command_for("unshare");
    command.env("PATH", env::var_os("PATH").unwrap()).env("QEMU_LD_PREFIX", format!("/usr/{processor}-linux-gnu"));
    command.args(["--mount", "sh", "-c", script, "sh"]).args(emulator(processor)).arg(binary(processor));
    command
}

fn try_binary(processor: &str) {
    let versions = run(Command::new("readelf").arg("--version-info").arg(binary(processor)), "").stdout;
    let minor_version = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let newest = versions.split("GLIBC_2.").skip(1).filter_map(minor_version).max();
    assert_eq!(newest, Some(17), "it must run on glibc 2.17:\n{versions}");

    let usual = format!("nameserver {NAME_SERVER}\n");
    for (resolver, proxy) in [
        (&usual, "http://localhost"),
        (&usual, "socks5://stand-in.test"),
        (&format!("{usual}options retrans:1\n"), "http://stand-in.test"),
        (&format!("nameserver {NAME_SERVER} 127.0.0.2\n"), "http://stand-in.test"),
        (&String::new(), "http://stand-in.test"),
        (&usual, &format!("http://{UNANSWERED_IPV6}.test")),
    ] {
        println!("trying {proxy} with {resolver:?}");
        let world = World::new();
        let mut command = command_with_resolver(&world, processor, resolver);
        let bot = world.start_with(command.env("HTTPS_PROXY", world.proxy.replace("http://127.0.0.1", proxy)));
        play_a_game(&world);
        bot.stop();
    }
}

fn try_image(processor: &str) {
    let world = World::new();
    let buildah = || {
        let mut command = Command::new("buildah");
        command
            .args(["--storage-driver", "vfs", "--root"])
            .arg(world.path("images"))
            .arg("--runroot")
            .arg(world.path("run"));
        command
    };
    let image = format!("docker-archive:{}", built(&format!("mastermind-{processor}-image.tar")).display());
    assert_eq!(run(buildah().args(["from", "--dns", NAME_SERVER, "--name", "bot", &image]), "").code, Some(0));
    let described: serde_json::Value =
        serde_json::from_str(&run(buildah().args(["inspect", "bot"]), "").stdout).unwrap();
    let config = &described["Docker"]["config"];
    let words = |list: &serde_json::Value| {
        Vec::from_iter(list.as_array().unwrap().iter().map(|word| word.as_str().unwrap().to_owned()))
    };
    assert!(config["Volumes"]["/data"].is_object(), "{config}");

    serve_names();
    let in_container = |words: &[String]| {
        let mut command = buildah();
        command.args(["run", "--isolation", "chroot"]);
        command.arg(format!("--volume={}:/stand-in.pem", world.path("stand-in.pem").display()));
        command.args(emulator(processor).map(|emulator| format!("--volume={emulator}:{emulator}")));
        let proxy = format!("HTTPS_PROXY={}", world.proxy.replace("127.0.0.1", "stand-in.test"));
        for variable in [&proxy, "NO_PROXY=", "SSL_CERT_FILE=/stand-in.pem", &format!("DISCORD_TOKEN={TOKEN}")] {
            command.args(["--env", variable]);
        }
        command.args(["bot", "--"]).args(emulator(processor)).args(words);
        command
    };
    let is_healthy = || run(&mut in_container(&words(&config["Healthcheck"]["Test"])[1..]), "").code == Some(0);
    assert!(!is_healthy());
    let bot = world.start_with(&mut in_container(&words(&config["Entrypoint"])));
    play_a_game(&world);
    assert!((0..100).any(|_| is_healthy()));
    let owned = ["-name", "mastermind.db", "-uid", "10001"];
    let database = run(Command::new("find").arg(world.path("images")).args(owned), "").stdout;
    assert!(database.contains("volumes"), "the database is not on a volume, or not its user's: {database}");
    // buildah passes no signal on, but a bot whose token is refused stops by itself.
    world.with(|state| state.token_valid = false);
    world.person("ann").say("!mm help");
    assert_eq!(bot.finish().0, Some(78));
}

#[test]
#[ignore = "needs root and the files of a release"]
fn the_x86_64_binary_plays_however_names_are_looked_up() {
    try_binary("x86_64");
}

#[test]
#[ignore = "needs root and the files of a release"]
fn the_arm64_binary_plays_however_names_are_looked_up() {
    try_binary("aarch64");
}

#[test]
#[ignore = "needs root and the files of a release"]
fn the_x86_64_image_plays() {
    try_image("x86_64");
}

#[test]
#[ignore = "needs root and the files of a release"]
fn the_arm64_image_plays() {
    try_image("aarch64");
}

#[test]
#[ignore = "needs root, the files of a release and a newer system's libraries"]
fn the_binary_looks_up_names_among_a_newer_systems_libraries() {
    let root = PathBuf::from(env::var_os("NEWER_SYSTEM").unwrap());
    fs::copy(binary(env::consts::ARCH), root.join("mastermind")).unwrap();
    fs::write(root.join("etc/resolv.conf"), format!("nameserver {NAME_SERVER}\n")).unwrap();
    serve_names();
    for module in ["mdns4_minimal [NOTFOUND=return]", "myhostname", "resolve [!UNAVAIL=return]"] {
        let world = World::new();
        fs::write(root.join("etc/nsswitch.conf"), format!("hosts: files {module} dns\n")).unwrap();
        fs::copy(world.path("stand-in.pem"), root.join("stand-in.pem")).unwrap();
        let mut command = world.command_for("/usr/sbin/chroot");
        command.env("HTTPS_PROXY", world.proxy.replace("127.0.0.1", "stand-in.test"));
        command.env("SSL_CERT_FILE", "/stand-in.pem");
        let ran = run(command.arg(&root).args(["/mastermind", "check"]), "");
        assert_eq!(ran.code, Some(0), "{module}: {}{}", ran.stdout, ran.stderr);
    }
}
