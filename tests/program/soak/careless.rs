//! Players who press any button that they were ever shown, twice at times, and send old boxes.

use std::collections::{BTreeMap, HashSet};

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::Value;

use super::{setting, start, world_and_rng};
use crate::holds_number;
use crate::stand_in::{Modal, Person, Sent, Shown, World};

const STARTS: [&str; 13] = [
    "clues",
    "learn",
    "start",
    "challenge",
    "solo",
    "daily",
    "race minutes:1440",
    "party minutes:1440",
    "party minutes:1440 attempts:2",
    "duel bot:easy",
    "puzzle",
    "run",
    "menu",
];
/// The players never press these, since they would delete a player, change a setting or open a menu.
const LEFT_ALONE: [&str; 6] = ["My data", "Settings", "Mode", "Friend", "Language", "Call it off"];
const STEPS_AT_A_TABLE: usize = 120;

/// A stored board.
#[derive(Clone, Debug, PartialEq)]
struct Board {
    secret: String,
    guesses: usize,
    is_stopped: bool,
    /// The board's round, numbered as in a button's id.
    round: usize,
    /// Whether the board is still being played, so that nobody who is guessing may know its secret.
    is_live: bool,
}

/// The boards, by their match's id and their number in it.
type Boards = BTreeMap<(u64, usize), Board>;

/// Three players in one channel.
struct Table<'a> {
    world: &'a World,
    rng: &'a mut StdRng,
    players: [Person<'a>; 3],
    boxes: Vec<(usize, Modal)>,
    /// How many versions of messages there were when it was set up, and when it was last searched for leaks.
    first_version: usize,
    searched: usize,
}

impl<'a> Table<'a> {
    fn boards(&self) -> Boards {
        let query = "SELECT id, board, secret, stopped, details, ended_at IS NULL,
                (SELECT count(*) FROM guesses WHERE match_id = id AND guesses.board = boards.board)
            FROM matches JOIN boards ON match_id = id WHERE channel = ?";
        let read = |row: &rusqlite::Row| {
            let number: usize = row.get(1)?;
            let details: Value = serde_json::from_str(&row.get::<_, String>(4)?).unwrap();
            let contest = &details["contest"];
            let firsts = contest["first_boards"]
                .as_array()
                .filter(|_| contest["has_lobby"] == true)
                .cloned()
                .unwrap_or_default();
            let round = firsts.iter().filter(|first| first.as_u64() <= Some(number as u64)).count();
            let is_live = row.get(5)? && round == firsts.len() && contest["phase"] != "break";
            Ok((
                (row.get(0)?, number),
                Board { secret: row.get(2)?, guesses: row.get(6)?, is_stopped: row.get(3)?, round, is_live },
            ))
        };
        let database = self.world.database();
        let mut statement = database.prepare(query).unwrap();
        statement.query_map([self.players[0].channel], read).unwrap().map(Result::unwrap).collect()
    }

    /// Picks any button that the player was ever shown. Half of the time it is one of the latest.
    fn any_button(&mut self, player: &Person) -> Option<(Shown, String)> {
        let is_seen = |shown: &&Shown| {
            shown.channel == player.channel
                && !shown.buttons.is_empty()
                && shown.only_for.is_none_or(|id| id == player.id)
        };
        let most = if self.rng.random() { 3 } else { usize::MAX };
        let shown = self.world.with(|state| {
            let seen: Vec<_> = state.versions[self.first_version..].iter().rev().filter(is_seen).take(most).collect();
            seen.choose(self.rng).copied().cloned()
        })?;
        let mut buttons = shown.buttons.clone();
        buttons.retain(|(label, _)| !LEFT_ALONE.contains(&label.as_str()) && !shown.disabled.contains(label));
        // Most keys are symbols, which would leave little time for the rest.
        let (_, id) = buttons
            .choose_weighted(self.rng, |(label, _)| if label == "Type" { 40 } else { label.len().min(4) })
            .ok()?;
        Some((shown, id.clone()))
    }

    fn code_for(&mut self, id: &str) -> String {
        let boards = self.boards();
        let named: Vec<_> = boards.iter().filter(|((of, _), _)| holds_number(id, &of.to_string())).collect();
        if let Some((_, board)) = named.last().filter(|_| self.rng.random_bool(0.4)) {
            return board.secret.clone();
        }
        let mut digits = Vec::from_iter('0'..='8');
        digits.shuffle(self.rng);
        // A guess with a repeat is no secret, so it is never taken for a leak.
        let is_guess = ["guess:", "round:", "rows:"].iter().any(|kind| id.starts_with(kind)) && !id.contains(".1.");
        if is_guess {
            digits[1] = digits[0];
        }
        digits[..4].iter().collect()
    }

    /// Has a player press a button or send a box, and gives the id that was sent.
    fn act(&mut self) -> String {
        let index = self.rng.random_range(0..self.players.len());
        let player = self.players[index].clone();
        let times = if self.rng.random_bool(0.15) { 2 } else { 1 };
        if self.rng.random_bool(0.08)
            && let Some(nth) = (0..self.boxes.len()).collect::<Vec<_>>().choose(self.rng)
        {
            return self.send_box(*nth, times);
        }
        let boxes_before = self.boxes.len();
        let mut id = String::new();
        let sent = match self.any_button(&player).filter(|_| self.rng.random_bool(0.95)) {
            Some((shown, button)) => {
                id = button;
                (0..times).map(|_| player.press_id(&shown, &id)).collect()
            }
            None if self.rng.random_bool(0.1) => {
                vec![player.slash(&format!("mastermind duel friend:{}", self.players[0].id))]
            }
            None => vec![player.slash(&format!("mastermind {}", STARTS.choose(self.rng).unwrap()))],
        };
        self.await_answers(index, sent);
        if self.boxes.len() > boxes_before && self.rng.random_bool(0.85) {
            return self.send_box(boxes_before, times);
        }
        id
    }

    fn send_box(&mut self, nth: usize, times: usize) -> String {
        let id = self.boxes[nth].1.custom_id.clone();
        let code = self.code_for(&id);
        let (index, modal) = &self.boxes[nth];
        let sent = (0..times).map(|_| self.players[*index].submit(modal, &code)).collect();
        self.await_answers(*index, sent);
        id
    }

    fn await_answers(&mut self, index: usize, sent: Vec<Sent>) {
        for sent in sent {
            match sent.callback_type() {
                9 => self.boxes.push((index, sent.modal())),
                // The answer was deferred. The app takes requests in order, so an answer to `help` shows that it has
                // been dealt with.
                5 | 6 => drop(self.players[index].slash("mastermind help").message()),
                _ => {}
            }
        }
    }

    /// Checks that no guess is lost, that at most one is added, and that only the board which the id names is played or
    /// given up.
    fn check(&mut self, before: &Boards, id: &str) -> usize {
        let after = self.boards();
        let mut added = 0;
        for (key @ (of, _), old) in before {
            let new = &after[key];
            let is_given_up =
                id.starts_with("stop:") && new.is_stopped && !old.is_stopped && holds_number(id, &of.to_string());
            if new.guesses != old.guesses || is_given_up {
                let named = if new.round == 0 { format!(":{of}:") } else { format!(":{of}:{}:", new.round) };
                assert!(format!("{id}:").contains(&named), "{id} changed {key:?} from {old:?} to {new:?}");
            }
            added += new.guesses.checked_sub(old.guesses).expect("a guess was lost");
        }
        assert!(added <= 1, "{id} made {added} guesses");
        self.search_for_leaks(&after);
        added
    }

    fn search_for_leaks(&mut self, boards: &Boards) {
        let new = self.world.with(|state| state.versions[self.searched..].to_vec());
        self.searched += new.len();
        let revealed: HashSet<_> = boards.values().filter(|board| !board.is_live).map(|board| &board.secret).collect();
        for shown in &new {
            assert!(!shown.content.contains("went wrong"), "{shown:#?}");
            let holds = |code: &str| shown.texts().any(|text| holds_number(&text.replace("guess 1234`", ""), code));
            for ((of, _), board) in
                boards.iter().filter(|(_, board)| board.is_live && !revealed.contains(&board.secret))
            {
                let is_leak = shown.only_for.is_none() && holds(&of.to_string()) && holds(&board.secret);
                assert!(!is_leak, "a live secret in {shown:#?}");
            }
        }
    }
}

#[test]
fn no_old_button_or_box_reaches_another_board_or_plays_twice() {
    let (world, mut rng) = world_and_rng();
    let mut bot = start(&world);
    let (mut actions, mut guesses, mut kills) = (0, 0, 0);
    for channel in 1000..1000 + setting("SOAK_ROUNDS", 25) / 5 {
        let players = [0, 1, 2].map(|number| {
            let person = world.person(&format!("p{number} at {channel}"));
            if channel % 2 == 0 { person.in_group_dm(channel) } else { person.at(channel) }
        });
        let first_version = world.with(|state| state.versions.len());
        let mut table =
            Table { world: &world, rng: &mut rng, players, boxes: Vec::new(), first_version, searched: first_version };
        for _ in 0..STEPS_AT_A_TABLE {
            let before = table.boards();
            let id = table.act();
            guesses += table.check(&before, &id);
            actions += 1;
            if table.rng.random_bool(0.02) {
                drop(bot);
                bot = start(&world);
                kills += 1;
            }
        }
    }
    assert!(!bot.stop().contains("ERROR") && guesses > 0);
    println!("{actions} presses and boxes, {guesses} guesses, {kills} kills");
}
