//! For tests: the app as a player meets it, on a real database file and with the clock passed in.

use std::hash::{DefaultHasher, Hash, Hasher};

use rand::SeedableRng;
use rand::rngs::StdRng;
use tempfile::TempDir;

use crate::engine::{Due, Receipt};

pub use jiff::tz::TimeZone;
pub use jiff::{SignedDuration, Timestamp};

pub use super::App;
pub use crate::engine::{Answer, Destination};
pub use crate::engine::{Effects, Notice, Policy, Step};
pub use crate::game::Mode;
pub use crate::ids::{ChannelId, DayId, MatchId, MessageId, PlayerId, RequestId, ServerId};
pub use crate::language::Language;
pub use crate::matches::Place;
pub use crate::matches::{Audience, Contest, NotAllowed, Player, RoundId};
pub use crate::store::Store;
pub use crate::terminal::plain_text;
pub use crate::testing::typed;
pub use crate::typed::Typed;
pub use crate::ui::{Composer, Dialect, Screen};
pub use crate::vocabulary::{Button, Challenge, Form, RequestRefusal, ReviewPage, Source, TextBox, Via};
pub use crate::vocabulary::{Context, Request};

pub const HERE: Place = Place::in_server(ServerId(10), ChannelId(11));
pub const ELSEWHERE: Place = Place::in_server(ServerId(20), ChannelId(21));

/// These guesses never win, because no secret of `classic` repeats a digit.
pub const WRONG: [&str; 10] = ["0000", "1111", "2222", "3333", "4444", "5555", "6666", "7777", "8888", "0011"];

pub struct Bot {
    pub app: App,
    pub folder: TempDir,
    pub now: Timestamp,
    pub place: Place,
    requests: u64,
}

pub fn id(name: &str) -> PlayerId {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    PlayerId(hasher.finish() >> 1)
}

pub fn in_english() -> Composer<'static> {
    Composer::new(Language::default(), &Dialect::Slash, Timestamp::UNIX_EPOCH)
}

#[track_caller]
pub fn screen(effects: &Effects) -> Screen {
    effects.answer.screen(&in_english()).unwrap()
}

#[track_caller]
pub fn button(effects: &Effects, label: &str) -> Button {
    screen(effects).controls().find(|control| control.label == label).unwrap().button
}

/// Sends a code from a box that showed every row of the board.
pub fn submit(form: Form, code: Typed) -> Request {
    Request::Submit(TextBox::CodeUnderRows(usize::MAX, form), code)
}

pub fn only_round(id: MatchId) -> RoundId {
    RoundId { of: id, round: 0 }
}

pub fn open(folder: &TempDir, policy: Policy, seed: u64) -> App {
    App::new(Store::open(&folder.path().join("test.db")).unwrap(), policy, StdRng::seed_from_u64(seed)).unwrap()
}

#[track_caller]
pub fn holding(said: String, texts: &[&str]) -> String {
    for text in texts {
        assert!(said.contains(text), "{text:?} is not in:\n{said}");
    }
    said
}

#[track_caller]
pub fn refusal(effects: Effects) -> RequestRefusal {
    match effects.answer {
        Answer::Refused(refusal) => refusal,
        _ => panic!("not refused"),
    }
}

impl Bot {
    /// The bot's clock starts at noon on Monday, 4 January 2027.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self {
            app: open(&folder, Policy::default(), 1),
            folder,
            now: "2027-01-04T12:00Z".parse().unwrap(),
            place: HERE,
            requests: 0,
        }
    }

    pub fn restarted_with(self, policy: Policy) -> Self {
        drop(self.app);
        Self { app: open(&self.folder, policy, self.requests + 2), ..self }
    }

    pub fn restarted(self) -> Self {
        let policy = self.app.policy.clone();
        self.restarted_with(policy)
    }

    pub fn wait(&mut self, duration: &str) {
        self.now += duration.parse::<SignedDuration>().unwrap();
    }

    /// Gives the context of a slash command. Its answers can be private, so the daily can be played with it.
    pub fn context(&mut self, name: &str) -> Context {
        self.requests += 1;
        let player = Player { id: id(name), name: name.into() };
        let context = Context::new(player, self.place, Via::Command, RequestId(self.requests), self.now);
        Context { manages_server: name == "admin", moderator: name == "mod", ..context }
    }

    pub fn ask(&mut self, name: &str, request: impl Into<Request>) -> Effects {
        let context = self.context(name);
        self.app.answer(&context, request.into())
    }

    /// Sends a command as a slash command. `command` is written as it would be after `!mm`.
    pub fn send(&mut self, name: &str, command: &str) -> Effects {
        self.ask(name, typed(&format!("!mm {command}")))
    }

    pub fn type_in(&mut self, name: &str, command: &str) -> Effects {
        let context = Context { via: Via::Message, ..self.context(name) };
        self.app.answer(&context, typed(&format!("!mm {command}")))
    }

    /// What everyone reads in answer to a typed command.
    #[track_caller]
    pub fn read_in_channel(&mut self, name: &str, command: &str) -> String {
        let context = Context { via: Via::Message, ..self.context(name) };
        let Effects { answer, notices, style, .. } = self.type_in(name, command);
        let (Destination::Channel(answer), language) = answer.route(&context, style) else { panic!("no answer") };
        self.read(Some(&context), language, false, |ui| answer.screen(ui)) + &self.told(&notices)
    }

    pub fn pad_context(&mut self, name: &str) -> Context {
        let via = Via::Button(Source { message: MessageId(id(name).0), is_private: true });
        Context { via, ..self.context(name) }
    }

    /// Sends the request as a press on the player's one private message.
    pub fn on_pad(&mut self, name: &str, request: impl Into<Request>) -> Effects {
        let context = self.pad_context(name);
        self.app.answer(&context, request.into())
    }

    pub fn text(&mut self, name: &str, effects: &Effects) -> String {
        let context = self.context(name);
        let (_, language) = effects.answer.clone().route(&context, effects.style);
        let is_message = !matches!(effects.answer, Answer::Silence | Answer::Box(..) | Answer::ByUpdate);
        let screen = |ui: &Composer| effects.answer.screen(ui).unwrap();
        let answer = is_message.then(|| self.read(Some(&context), language, effects.style.words, screen));
        answer.into_iter().chain([self.told(&effects.notices)]).collect::<Vec<_>>().join("\n")
    }

    /// Gives the text that the channel reads in these notices.
    pub fn told(&self, notices: &[Notice]) -> String {
        let read = |notice: &Notice| self.read(None, Language::default(), false, |ui| notice.reply().screen(ui));
        notices.iter().map(read).collect::<Vec<_>>().join("\n")
    }

    pub fn read(
        &self,
        asker: Option<&Context>,
        language: Language,
        words: bool,
        screen: impl Fn(&Composer) -> Screen,
    ) -> String {
        let composer = Composer { language, dialect: &Dialect::Prefix("!".into()), words, asker, now: self.now };
        // Every screen that any of these tests meets must compose in every language.
        for language in Language::all() {
            let composer = Composer { language, ..composer };
            assert!(!plain_text(composer, &screen(&composer)).is_empty());
        }
        let screen = screen(&composer);
        plain_text(composer, &screen)
    }

    /// Sends the command and checks that what it leads to holds each of the texts.
    #[track_caller]
    pub fn expect(&mut self, name: &str, command: &str, texts: &[&str]) -> String {
        let effects = self.send(name, command);
        holding(self.text(name, &effects), texts)
    }

    #[track_caller]
    pub fn expect_on_pad(&mut self, name: &str, request: impl Into<Request>, texts: &[&str]) -> String {
        let effects = self.on_pad(name, request);
        holding(self.text(name, &effects), texts)
    }

    #[track_caller]
    pub fn refusal(&mut self, name: &str, command: &str) -> RequestRefusal {
        refusal(self.send(name, command))
    }

    /// The newest match, whatever its format.
    pub fn latest(&self) -> crate::matches::Match {
        let MatchId(next) = self.app.store.next_match_id(Timestamp::UNIX_EPOCH).unwrap();
        self.app.store.load(MatchId(next - 1)).unwrap().unwrap()
    }

    pub fn secret(&self) -> String {
        let latest = self.latest();
        let secret = match (latest.contest().and_then(Contest::source), latest.kind.riddle()) {
            (Some(source), _) if let Some(secret) = source.secret() => secret,
            (_, Some(riddle)) => riddle.secret,
            _ => latest.boards[0].game().secret(),
        };
        secret.expose().to_string()
    }

    pub fn store(&self) -> &Store {
        &self.app.store
    }

    pub fn are_all_matches_unloaded(&self) -> bool {
        self.app.parts.matches.are_all_unloaded()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.app.store.location()).unwrap()
    }

    /// Starts a challenge to a friend with the code 7608.
    pub fn challenge(&mut self, setter: &str, friend: &str) -> Effects {
        let Answer::Box(TextBox::Code(form), _) = self.send(setter, &format!("challenge <@{}>", id(friend))).answer
        else {
            panic!("no box")
        };
        self.ask(setter, submit(form, "7608".into()))
    }

    pub fn miss(&mut self, name: &str, times: usize) {
        for guess in &WRONG[..times] {
            let said = self.expect(name, &format!("guess {guess}"), &[]);
            assert!(said.contains("Round ") || said.contains("\nGuess "), "{guess} was not played:\n{said}");
            self.wait("10s");
        }
    }

    #[track_caller]
    pub fn crack(&mut self, name: &str) -> String {
        self.expect(name, &format!("guess {}", self.secret()), &["Congratz!"])
    }

    /// Plays a ranked game and wins it with this many guesses.
    pub fn win(&mut self, name: &str, guesses: usize) {
        self.send(name, "start");
        self.miss(name, guesses - 1);
        self.crack(name);
    }

    pub fn today(&mut self) -> crate::standings::Day {
        self.app.parts.calendar.today(&self.app.store, self.now).unwrap()
    }

    pub fn todays_code(&mut self) -> String {
        self.today().secret.expose().to_string()
    }

    #[track_caller]
    pub fn win_daily(&mut self, name: &str, texts: &[&str]) {
        let code = self.todays_code();
        self.expect(name, &format!("daily {code}"), &[&["Congratz!"], texts].concat());
    }

    /// Takes a board in the newest match and guesses on it. Gives all that the last guess led to.
    pub fn play(&mut self, name: &str, guesses: &[&str]) -> String {
        let latest = self.latest();
        let joined = self.expect_on_pad(name, Button::Join(latest.id), &[]);
        let guess = |guess: &&str| submit(Form::Guess(latest.id, latest.rules), (*guess).into());
        guesses.iter().fold(joined, |_, code| self.expect_on_pad(name, guess(code), &[]))
    }

    /// Cracks the newest match's code with this many guesses.
    pub fn crack_in(&mut self, name: &str, secret: &str, guesses: usize) -> String {
        self.play(name, &[&WRONG[..guesses - 1], &[secret]].concat())
    }

    pub fn set_code(&mut self, name: &str, code: &str) -> Effects {
        self.ask(name, submit(Form::DuelCode(self.latest().id, self.latest().rules), code.into()))
    }

    /// Begins a duel in which the starter has 0123 to find, and the friend 7608.
    pub fn begin_duel(&mut self, starter: &str, friend: &str) {
        self.send(starter, &format!("duel <@{}>", id(friend)));
        self.set_code(starter, "7608");
        self.set_code(friend, "0123");
    }

    pub fn duel(&mut self, starter: &str, friend: &str, guesses: [usize; 2]) -> String {
        self.begin_duel(starter, friend);
        self.crack_in(starter, "0123", guesses[0]);
        self.crack_in(friend, "7608", guesses[1])
    }

    /// All that is to be sent unasked, once the deadlines have passed.
    pub fn all_due(&mut self) -> Vec<Due> {
        while self.app.pass_deadlines(self.now) {}
        std::iter::from_fn(|| self.app.next_due(self.now, false, |_| true)).collect()
    }

    /// All that any channel is to be told unasked, with its place.
    pub fn due_by_place(&mut self) -> Vec<(Place, Notice)> {
        let mut notices = Vec::new();
        for due in self.all_due() {
            if let Due::Channel(due) = due {
                let place = due.place;
                notices.extend(due.work_out(self.app.reader()).into_iter().map(|notice| (place, notice)));
            }
        }
        notices
    }

    pub fn due(&mut self) -> Vec<Notice> {
        self.due_by_place().into_iter().map(|(_, notice)| notice).collect()
    }

    /// Lets time pass, and gives what the channel is told meanwhile. Its announcements are then reported as posted.
    pub fn after(&mut self, duration: &str) -> String {
        self.wait(duration);
        let notices = self.due();
        self.take_as_posted(&notices);
        self.told(&notices)
    }

    pub fn take_as_posted(&mut self, notices: &[Notice]) {
        for notice in notices {
            if let Notice::Announce { what, .. } = *notice {
                self.app.take_receipt(Receipt::Announced(what), self.now);
            }
        }
    }
}
