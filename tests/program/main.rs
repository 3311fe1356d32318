//! The real binary on its production path: in a terminal, and against the stand-in for Discord.
//! One test program, since each takes long to link.

#![cfg(unix)]

mod admin;
mod anywhere;
mod backups;
mod challenges;
mod clocks;
mod contests;
mod daily;
mod database;
mod delivery;
mod emoji;
mod events;
mod faults;
mod files;
mod floods;
mod games;
mod gateway;
mod guided_setup;
mod hosts;
mod keypad;
mod kills;
mod languages;
mod live_screens;
mod mounts;
mod parties;
mod permissions;
mod portal;
mod rate_limits;
mod recap;
mod release;
mod restore;
mod screens;
mod service;
mod setup;
mod slash;
mod slow_links;
mod soak;
#[path = "../stand_in/mod.rs"]
mod stand_in;
mod terminal;
mod thinking;
mod understanding;
mod upgrades;

use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};

use stand_in::{Shown, World};

struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn run(command: &mut Command, input: impl Into<Vec<u8>>) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The program may rightly end before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Whether `code` was ever in anything that all could see.
fn is_public(world: &World, code: &str) -> bool {
    world.with(|state| {
        let public = state.versions.iter().filter(|shown| shown.only_for.is_none());
        public.flat_map(Shown::texts).any(|text| holds_number(text, code))
    })
}

/// Whether the text has this number by itself. Part of a longer number does not count, since an id may hold any four
/// digits by chance.
fn holds_number(text: &str, number: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == number)
}

/// The round and code of each guess that the channel was told about, in the order it was told.
fn rounds(world: &World, channel: u64) -> Vec<(usize, String)> {
    let round = |line: &str| {
        let (round, rest) = line.strip_prefix("**Round ")?.split_once("** · ")?;
        Some((round.parse().ok()?, rest.split('`').nth(1)?.to_owned()))
    };
    // A board that shrinks after a restart keeps only its last guess, so each message counts as it was at its fullest.
    world.with(|state| {
        let mut fullest: HashMap<u64, Vec<_>> = HashMap::new();
        for version in state.versions.iter().filter(|shown| shown.channel == channel) {
            let told: Vec<_> = version.content.lines().filter_map(round).collect();
            let most = fullest.entry(version.id).or_default();
            if told.len() > most.len() {
                *most = told;
            }
        }
        state.public(channel).flat_map(|shown| fullest.remove(&shown.id).unwrap_or_default()).collect()
    })
}

/// The code of the newest match: a race's, or that of its first board.
fn latest_secret(world: &World) -> String {
    let query =
        "SELECT coalesce(details ->> '$.contest.rounds[0].code.drawn', details ->> '$.open_puzzle.secret', secret)
                 FROM matches LEFT JOIN boards ON match_id = id ORDER BY id DESC";
    world.database().query_row(query, [], |row| row.get(0)).unwrap()
}

/// Different `classic` guesses, none of which is a possible secret.
fn wrong_guesses() -> impl Iterator<Item = String> {
    (0..729).map(|n| format!("{0}{0}{1}{2}", n / 81, n / 9 % 9, n % 9))
}
