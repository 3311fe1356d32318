//! The app as a player meets it, on a real database file and with the clock passed in.

mod challenge;
mod coach;
mod daily;
mod play;
mod privacy;
mod standings;

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use rand::SeedableRng;
use tempfile::TempDir;

use super::*;
use crate::command::{Via, parse};
use crate::ids::Ticket;
use crate::record::{Place, Player};
use crate::text::{Dialect, Markup, Style, Voice};

const HERE: Place = Place { server: Some(ServerId(10)), channel: ChannelId(11) };
const ELSEWHERE: Place = Place { server: Some(ServerId(20)), channel: ChannelId(21) };

/// No secret of `classic` repeats a digit.
const WRONG: [&str; 10] = ["0000", "1111", "2222", "3333", "4444", "5555", "6666", "7777", "8888", "0011"];

struct Bot {
    app: App,
    folder: TempDir,
    now: Timestamp,
    place: Place,
    tickets: u64,
}

fn id(name: &str) -> PlayerId {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    PlayerId(hasher.finish() >> 1)
}

fn open(folder: &TempDir, policy: Policy) -> App {
    App::new(Store::open(&folder.path().join("test.db")).unwrap(), policy, StdRng::seed_from_u64(1)).unwrap()
}

impl Bot {
    /// At noon on Monday, 4 January 2027.
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            app: open(&folder, Policy::default()),
            folder,
            now: "2027-01-04T12:00Z".parse().unwrap(),
            place: HERE,
            tickets: 0,
        }
    }

    fn restarted_with(self, policy: Policy) -> Self {
        drop(self.app);
        Self { app: open(&self.folder, policy), ..self }
    }

    fn restarted(self) -> Self {
        let policy = self.app.policy.clone();
        self.restarted_with(policy)
    }

    fn wait(&mut self, duration: &str) {
        self.now += duration.parse::<SignedDuration>().unwrap();
    }

    /// Answers to it are private, so the daily can be played.
    fn context(&mut self, name: &str) -> Context {
        self.tickets += 1;
        let player = Player { id: id(name), name: name.into() };
        Context {
            player,
            moderator: false,
            place: self.place,
            via: Via::Interaction,
            bots: Vec::new(),
            ticket: Ticket(self.tickets),
            now: self.now,
        }
    }

    fn ask(&mut self, name: &str, request: Request) -> Reply {
        let context = self.context(name);
        self.app.answer(&context, request)
    }

    /// `command` is what follows `!mm`.
    fn send(&mut self, name: &str, command: &str) -> Reply {
        self.ask(name, parse(&format!("!mm {command}"), "!", &[]).unwrap().request)
    }

    /// Sends the command and checks that the reply holds each of the texts.
    #[track_caller]
    fn expect(&mut self, name: &str, command: &str, texts: &[&str]) -> String {
        let reply = self.send(name, command);
        let style = Style { markup: Markup::Plain, dialect: Dialect::Prefix("!".into()) };
        let said = Voice { style: &style, context: &self.context(name) }.say(&reply).text(usize::MAX);
        for text in texts {
            assert!(said.contains(text), "{name}: {command}\n{text:?} is not in:\n{said}");
        }
        said
    }

    #[track_caller]
    fn refusal(&mut self, name: &str, command: &str) -> Refusal {
        match self.send(name, command) {
            Reply::Refused(refusal) => refusal,
            other => panic!("{command} was not refused: {other:?}"),
        }
    }

    fn secret(&self) -> String {
        self.app.store.latest_table(self.place.channel).unwrap().unwrap().game().secret().expose().to_string()
    }

    fn miss(&mut self, name: &str, times: usize) {
        for guess in &WRONG[..times] {
            self.expect(name, &format!("guess {guess}"), &["Round"]);
            self.wait("10s");
        }
    }

    #[track_caller]
    fn crack(&mut self, name: &str) -> String {
        self.expect(name, &format!("guess {}", self.secret()), &["Congratz!"])
    }

    /// A ranked game, won with this many guesses.
    fn win(&mut self, name: &str, guesses: usize) {
        self.send(name, "start");
        self.miss(name, guesses - 1);
        self.crack(name);
    }

    fn todays_code(&mut self) -> String {
        self.app.today(self.now).unwrap().secret.expose().to_string()
    }

    #[track_caller]
    fn win_daily(&mut self, name: &str, texts: &[&str]) {
        let code = self.todays_code();
        self.expect(name, &format!("daily {code}"), &[&["Congratz!"], texts].concat());
    }
}
