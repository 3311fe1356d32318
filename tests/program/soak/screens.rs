//! Every format, played by every way in. Once all is quiet, each screen that can still be reached is up to date or closed.

use std::collections::HashSet;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::{setting, world_and_rng};
use crate::holds_number;
use crate::stand_in::{Endpoint, Fault, PRESS, Person, Shown, State, World};

const MOVED: &str = "continues in a newer message";

/// The answer to a challenge's code. It takes the form of a card if its box opened late, but it shows no match.
const CODE_IS_SET: &str = "Your code is set, and only you know it";

/// The players of a table make this many moves or fewer between two checks.
const MOVES_IN_A_STEP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Shared,
    Challenge,
    Solo,
    Daily,
    Race,
    Duel,
    BotDuel,
    Puzzle,
    Run,
    Party,
}

const FORMATS: [Format; 10] = [
    Format::Shared,
    Format::Challenge,
    Format::Solo,
    Format::Daily,
    Format::Race,
    Format::Duel,
    Format::BotDuel,
    Format::Puzzle,
    Format::Run,
    Format::Party,
];

/// A match as it is stored.
struct Stored {
    is_running: bool,
    details: Value,
}

/// One match in a channel of its own, with players who play nowhere else.
struct Table<'a> {
    world: &'a World,
    format: Format,
    players: Vec<Person<'a>>,
    /// The match's id, or `None` for a daily, which has no one match for all its players.
    id: Option<u64>,
    /// Each guess that could not be the code, with its player and its round.
    misses: Vec<(usize, usize, String)>,
    /// Who has set or entered the code of which round.
    know_code: HashSet<(usize, usize)>,
    /// Whether anyone has moved since the last kill. Until then a card may be behind.
    has_moved_since_kill: bool,
    first_version: usize,
}

impl<'a> Table<'a> {
    /// Starts a match of this format. Every third table is in a group DM, where the bot can only answer.
    fn start(world: &'a World, format: Format, channel: u64) -> Self {
        let count = match format {
            Format::Solo | Format::BotDuel | Format::Run => 1,
            Format::Duel => 2,
            _ => 3,
        };
        let player = |number| {
            // The number in a name has five digits, so that it is never taken for a guess.
            let person = world.person(&format!("p{number} at {channel}0"));
            if channel.is_multiple_of(3) { person.in_group_dm(channel) } else { person.at(channel) }
        };
        let players: Vec<_> = (0..count).map(player).collect();
        let first_version = world.with(|state| state.versions.len());
        let host = &players[0];
        let command = |line: &str| host.slash(&format!("mastermind {line}")).message();
        match format {
            Format::Shared => drop(command("start attempts:6")),
            Format::Challenge => {
                drop(host.next_after(|| host.submit(&host.slash("mastermind challenge").modal(), "7608").private()))
            }
            Format::Solo => drop(command("solo attempts:4")),
            Format::Daily => drop(command("daily")),
            Format::Race => drop(command("race minutes:1440 attempts:3")),
            Format::Duel => drop(command(&format!("duel friend:{} attempts:3", players[1].id))),
            Format::BotDuel => {
                drop(host.enter(&command("duel bot:easy attempts:4"), "Set by typing", "7608").private())
            }
            Format::Puzzle => drop(command("puzzle")),
            Format::Run => drop(command("run")),
            Format::Party => drop(command("party minutes:1440 attempts:2")),
        }
        let query = "SELECT max(id) FROM matches WHERE channel = ?";
        let id = world.database().query_row(query, [channel], |row| row.get(0)).unwrap();
        let (misses, know_code) = Default::default();
        let table = Self { world, format, players, id, misses, know_code, has_moved_since_kill: true, first_version };
        table.players.iter().for_each(|player| drop(table.ask_for_screen(player)));
        table
    }

    fn channel(&self) -> u64 {
        self.players[0].channel
    }

    fn stored(&self) -> Option<Stored> {
        let query = "SELECT ended_at IS NULL, details FROM matches WHERE id = ?";
        let read = |row: &rusqlite::Row| {
            Ok(Stored { is_running: row.get(0)?, details: row.get::<_, String>(1)?.parse().unwrap() })
        };
        Some(self.world.database().query_row(query, [self.id?], read).unwrap())
    }

    /// The latest round of a party, and 0 for any other match.
    fn round(&self) -> usize {
        let stored = self.stored().filter(|_| self.format == Format::Party);
        stored.map_or(0, |party| party.details["contest"]["first_boards"].as_array().unwrap().len())
    }

    fn is_over(&self) -> bool {
        match self.format {
            Format::Daily | Format::Puzzle => {
                self.players.iter().all(|player| !self.current_screen(player).labels().contains(&"Submit"))
            }
            _ => self.stored().is_some_and(|stored| !stored.is_running),
        }
    }

    /// Presses the button that brings a player's screen back, from no message in particular.
    fn ask_for_screen(&self, player: &Person) -> Shown {
        let id = match self.id {
            None => "play".into(),
            Some(id) if self.format != Format::Puzzle => format!("resume:{id}"),
            Some(_) => {
                let card = self.world.public(self.channel()).remove(0);
                card.buttons.into_iter().map(|(_, id)| id).find(|id| id.starts_with("pad:")).unwrap()
            }
        };
        player.interact(PRESS, &json!({"component_type": 2, "custom_id": id}), None).private()
    }

    /// What the player would get by asking now. The bot does not take it for their newest screen.
    fn current_screen(&self, player: &Person) -> Shown {
        let mut untraced = player.clone();
        untraced.is_untraced = true;
        let screen = self.ask_for_screen(&untraced);
        self.world.delete(&screen);
        screen
    }

    fn secret_of(&self, player: &Person) -> String {
        let query = match self.format {
            Format::Daily => "SELECT secret FROM days WHERE ?1 IS NULL AND ?2 ORDER BY id DESC",
            Format::Puzzle => "SELECT details ->> '$.open_puzzle.secret' FROM matches WHERE id = ?1 AND ?2",
            _ => {
                "SELECT secret FROM boards LEFT JOIN seats ON seats.match_id = boards.match_id AND seat = owner
                  WHERE boards.match_id = ?1 AND (owner IS NULL OR player = ?2) ORDER BY board DESC"
            }
        };
        self.world.database().query_row(query, (self.id, player.id), |row| row.get(0)).unwrap()
    }

    fn make_a_move(&mut self, rng: &mut StdRng) {
        let number = rng.random_range(0..self.players.len());
        let player = self.players[number].clone();
        let is_setter_of_challenge = self.format == Format::Challenge && number == 0;
        if is_setter_of_challenge || self.stored().is_some_and(|stored| !stored.is_running) {
            return;
        }
        let current = self.current_screen(&player);
        let own = self.world.with(|state| open_screens(state, &player, 0).pop().cloned());
        let screen = match own.filter(|_| rng.random_bool(0.9)) {
            Some(own) => Shown { id: own.id, ..current },
            None => self.ask_for_screen(&player),
        };
        let labels = screen.labels();
        if let Some(onward) = ["Start", "Next round"].into_iter().find(|label| labels.contains(label)) {
            player.press(&screen, onward).private();
        } else if screen.content.contains("Set the code") {
            player.enter(&screen, "Type", ["7608", "5413", "2680"][number]).private();
            self.know_code.insert((number, self.round()));
        } else if labels.contains(&"Submit") {
            self.use_pad(rng, number, &screen);
        }
    }

    fn use_pad(&mut self, rng: &mut StdRng, number: usize, pad: &Shown) {
        let player = self.players[number].clone();
        let secret = self.secret_of(&player);
        let round = self.round();
        let is_puzzle = matches!(self.format, Format::Puzzle | Format::Run) || round == 2;
        match rng.random_range(0..10) {
            0 => return drop(player.press(pad, "Notes").private()),
            1 => return drop(player.press(pad, &secret[..1]).private()),
            _ => {}
        }
        // A miss has its player's digit twice, so it is no secret and nobody else's guess.
        let miss = format!("{number}{number}{}{}", self.misses.len() / 9 % 9, self.misses.len() % 9);
        let guess = if is_puzzle || rng.random_bool(0.4) { secret.clone() } else { miss };
        if guess == secret {
            self.know_code.insert((number, round));
        } else {
            self.misses.push((number, round, guess.clone()));
        }
        let guesses_before = self.guesses();
        match self.format {
            _ if rng.random_bool(0.7) => drop(player.enter(pad, "Type", &guess).private()),
            Format::Daily => drop(player.slash(&format!("mastermind daily code:{guess}")).private()),
            Format::Puzzle => drop(player.enter(pad, "Type", &guess).private()),
            Format::Shared | Format::Challenge if player.server.is_some() => {
                drop(player.ask(&format!("!guess {guess}")))
            }
            _ => drop(player.slash(&format!("guess code:{guess}")).message()),
        }
        self.has_moved_since_kill |= self.guesses() > guesses_before && player.server.is_some();
    }

    fn guesses(&self) -> usize {
        let query = "SELECT count(*) FROM guesses WHERE match_id = ?";
        self.world.database().query_row(query, [self.id], |row| row.get(0)).unwrap()
    }

    /// Checks each player's screen. `since` is how many versions of messages there were when the bot was last started.
    fn check_screens(&self, since: usize) {
        for player in &self.players {
            loop {
                let current = self.current_screen(player);
                let versions = self.world.with(|state| state.versions.len());
                let wanted = format!("a screen of {:?} like {current:#?}", self.format);
                let is_settled = self.settles_before_next_change(&wanted, versions, |state| {
                    let screens = open_screens(state, player, since);
                    screens.len() <= 1 && screens.iter().all(|screen| shows_all_of(screen, &current))
                });
                if is_settled {
                    break;
                }
            }
        }
    }

    /// Waits until `is_settled` holds, or until there are more than `versions` versions of messages. In the second case
    /// it gives false, since what the caller expects may be out of date.
    fn settles_before_next_change(&self, wanted: &str, versions: usize, is_settled: impl Fn(&State) -> bool) -> bool {
        self.world.wait(wanted, |state| {
            let is_settled = is_settled(state);
            (is_settled || state.versions.len() > versions).then_some(is_settled)
        })
    }

    /// Checks that one card leads into the match while it runs and says how it stands, and that none does once it is
    /// over.
    fn check_cards(&self, since: usize) {
        let Some(id) = self.id.filter(|_| self.has_moved_since_kill) else { return };
        let ways_in = ["pad:guess", "pad:duelcode", "join", "party-join"].map(|button| format!("{button}:{id}"));
        let leads_in = |card: &&Shown| card.buttons.iter().any(|(_, id)| ways_in.iter().any(|way| id.starts_with(way)));
        // A party's break can end by itself during the wait, so the match is read again whenever a message changes.
        loop {
            let versions = self.world.with(|state| state.versions.len());
            let stored = self.stored().unwrap();
            let facts = self.facts_on_card(&stored);
            let wanted = format!("one card that says {facts:?}, among {:#?}", self.world.public(self.channel()));
            let is_settled = self.settles_before_next_change(&wanted, versions, |state| {
                let mut open: Vec<_> = state.public(self.channel()).filter(leads_in).collect();
                let newest = open.last().map(|card| card.id);
                // A kill loses the list of cards that were still to be closed.
                open.retain(|card| is_drawn_since(state, card, since) || stored.is_running && Some(card.id) == newest);
                let is_right =
                    |card: &&Shown| stored.is_running && facts.iter().all(|fact| card.content.contains(fact));
                open.len() <= 1 && open.iter().all(is_right)
            });
            if is_settled {
                break;
            }
        }
    }

    fn facts_on_card(&self, stored: &Stored) -> Vec<String> {
        let contest = &stored.details["contest"];
        let round = self.round();
        let mut facts = Vec::from_iter((round > 0).then(|| format!("round {round} of")));
        match self.format {
            Format::Shared if self.guesses() > 0 => {
                facts.push(format!("{} attempt", 6_usize.saturating_sub(self.guesses())))
            }
            Format::Challenge if self.guesses() > 0 => {
                facts.push(format!("{} attempt", 10_usize.saturating_sub(self.guesses())))
            }
            Format::Race | Format::Duel => facts.extend(self.guesses_of_those_still_playing()),
            Format::Party if contest["phase"] == "break" => facts.push("The next round begins".into()),
            _ => {}
        }
        facts
    }

    fn guesses_of_those_still_playing(&self) -> Vec<String> {
        let query = "SELECT name || '** · ' || count(*) || ' guess' FROM guesses JOIN boards USING (match_id, board) JOIN seats USING (match_id, seat)
                     WHERE match_id = ? GROUP BY board HAVING count(*) < 3 AND NOT max(code = secret)";
        let database = self.world.database();
        let mut statement = database.prepare(query).unwrap();
        statement.query_map([self.id], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    /// Checks that another player's guess is seen only on a board that all share, by those who know the code, or after
    /// its round.
    fn search_for_leaks(&mut self) {
        let versions = self.world.with(|state| state.versions[self.first_version..].to_vec());
        self.first_version += versions.len();
        let round = self.round();
        let is_over =
            self.stored().is_some_and(|stored| !stored.is_running || stored.details["contest"]["phase"] == "break");
        let is_contest = matches!(self.format, Format::Race | Format::Duel | Format::Party);
        if matches!(self.format, Format::Shared | Format::Challenge) || round == 3 || is_contest && is_over {
            return;
        }
        for shown in versions.iter().filter(|shown| shown.channel == self.channel()) {
            let viewer = self.players.iter().position(|player| shown.only_for == Some(player.id));
            let may_watch = is_contest && viewer.is_some_and(|viewer| self.know_code.contains(&(viewer, round)));
            for (_, _, miss) in self.misses.iter().filter(|&&(by, of, _)| of == round && Some(by) != viewer) {
                assert!(may_watch || !shown.texts().any(|text| holds_number(text, miss)), "{miss} is in {shown:#?}");
            }
        }
    }
}

fn is_drawn_since(state: &State, shown: &Shown, since: usize) -> bool {
    state.versions[since..].iter().any(|version| version.id == shown.id)
}

/// The player's screens in their channel that were drawn since this version, and are not closed.
fn open_screens<'a>(state: &'a State, player: &Person, since: usize) -> Vec<&'a Shown> {
    let is_open = |shown: &&Shown| {
        let is_theirs = shown.channel == player.channel && shown.only_for == Some(player.id) && !shown.is_deleted;
        // A short answer, such as a refusal, is no card and no screen of the match.
        let is_screen = shown.is_card && !shown.content.contains(CODE_IS_SET);
        is_theirs && is_screen && !shown.content.contains(MOVED) && is_drawn_since(state, shown, since)
    };
    state.shown.iter().filter(is_open).collect()
}

/// Whether the screen shows all that `current` does. It may also have a draft, a remark on the latest tap, and the keys
/// for notes.
fn shows_all_of(screen: &Shown, current: &Shown) -> bool {
    let is_draft = |line: &&str| line.contains("---");
    let is_repeated_above = |line: &&str| line.starts_with("Last guess:") && screen.content.contains("**Guess ");
    let mut lines = current.content.lines().filter(|line| !is_draft(line) && !is_repeated_above(line));
    let has_same_keys = screen.labels() == current.labels() || screen.labels().contains(&"Done");
    has_same_keys && lines.all(|line| screen.content.contains(line))
}

#[test]
fn once_all_is_quiet_every_screen_is_up_to_date_or_closed() {
    let (world, mut rng) = world_and_rng();
    let mut bot = crate::daily::start(&world);
    let mut channels = 1000 + setting("SOAK_SEED", 1)..;
    let mut tables = FORMATS.map(|format| Table::start(&world, format, channels.next().unwrap()));
    let (mut since, mut checks, mut kills) = (0, 0, 0);
    for _ in 0..setting("SOAK_ROUNDS", 25) / 2 {
        let endpoint = *[Endpoint::Edit, Endpoint::EditFollowUp, Endpoint::Callback].choose(&mut rng).unwrap();
        world.inject(endpoint, *[Fault::Status(500), Fault::LoseAnswer].choose(&mut rng).unwrap());
        for table in &mut tables {
            for _ in 0..MOVES_IN_A_STEP {
                table.make_a_move(&mut rng);
                table.search_for_leaks();
            }
        }
        if rng.random_bool(0.15) {
            drop(bot);
            bot = crate::daily::start(&world);
            since = world.with(|state| state.versions.len());
            tables.iter_mut().for_each(|table| table.has_moved_since_kill = false);
            kills += 1;
        }
        for table in &mut tables {
            table.check_screens(since);
            table.check_cards(since);
            table.search_for_leaks();
            checks += table.players.len();
            if table.is_over() {
                *table = Table::start(&world, table.format, channels.next().unwrap());
            }
        }
    }
    assert!(!bot.stop().contains("ERROR"));
    println!("{checks} checks of a player's screen, in {} channels, {kills} kills", channels.start - 1000);
}
