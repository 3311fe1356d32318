//! Solo games, races, duels and the channel's game, all played on pads, in servers and in DMs among friends.

use mastermind::__bench::{Clue, Code, Mode, Panel, Picture, Rules, UncheckedRules};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{inject_fault, setting, start, world_and_rng};
use crate::stand_in::{Endpoint, Person, Sent, Shown, World};
use crate::{holds_number, latest_secret};

const ATTEMPTS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Shared,
    Solo,
    Race,
    Duel,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Server,
    GroupDm,
    FriendsDm,
}

struct Board<'a> {
    player: Person<'a>,
    secret: String,
    /// The pad as the player last saw it.
    pad: Shown,
    guesses: Vec<String>,
    /// How many versions of messages there were when the player first entered the secret, which their pad then shows.
    entered_secret_at: Option<usize>,
    /// A guess that has been submitted, and whose answer is still to be checked.
    in_flight: Option<(String, Sent<'a>)>,
}

impl Board<'_> {
    fn is_won(&self) -> bool {
        self.guesses.last() == Some(&self.secret)
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.guesses.len() == ATTEMPTS
    }

    /// Whether the message has the picture of this board, row for row.
    fn is_drawn_in(&self, shown: &Shown) -> bool {
        let rules = Mode::Classic.rules();
        let rules = Rules::new(UncheckedRules { attempts: ATTEMPTS, ..rules.into() }).unwrap();
        let secret = Code::from_digits(&self.secret).unwrap();
        let guesses = self.guesses.iter().map(|guess| Code::from_digits(guess).unwrap());
        let clues = guesses.map(|guess| Clue { guess, feedback: rules.score(secret, guess) }).collect();
        let expected = Picture::new(rules, vec![Panel::new(clues, (!self.is_won()).then_some(secret))]);
        shown.picture.as_ref().is_some_and(|picture| Some(&picture.png) == expected.png().as_ref())
    }

    /// The rows that the board should have, scored apart from the bot. The secret has no repeats.
    fn rows(&self) -> Vec<String> {
        let row = |guess: &String| {
            let placed = self.secret.chars().zip(guess.chars()).filter(|(a, b)| a == b).count();
            let matched = self.secret.chars().filter(|&digit| guess.contains(digit)).count();
            format!("{guess}●{placed}○{}", matched - placed)
        };
        self.guesses.iter().map(row).collect()
    }
}

/// Gives the message's text without spacing, in which a board reads the same in emoji and in text.
fn bare(shown: &Shown) -> String {
    shown.content.replace(['`', '│', ' '], "")
}

/// Whether the message is an ending. This does not go by its picture, since a busy bot leaves that out.
fn is_ending(shown: &Shown) -> bool {
    shown.labels().contains(&"Rematch")
}

/// What one channel's match should be.
struct Model<'a> {
    format: Format,
    channel: u64,
    id: u64,
    boards: Vec<Board<'a>>,
    /// How many versions of messages the stand-in had seen before the match began.
    first_version: usize,
}

impl<'a> Model<'a> {
    /// Starts a match in a channel of its own, so that everything in the channel is about that match.
    fn start(world: &'a World, rng: &mut StdRng, channel: u64) -> Self {
        let format = *[Format::Shared, Format::Solo, Format::Race, Format::Duel].choose(rng).unwrap();
        let place = *[Place::Server, Place::Server, Place::GroupDm, Place::FriendsDm].choose(rng).unwrap();
        let player = |number| {
            let person = world.person(&format!("p{number}"));
            match place {
                Place::Server => person.at(channel),
                Place::GroupDm => person.in_group_dm(channel),
                Place::FriendsDm => person.in_dm_with_friend(channel),
            }
        };
        let players: Vec<_> = (0..if place == Place::FriendsDm { 2 } else { 3 }).map(player).collect();
        let first_version = world.with(|state| state.versions.len());
        let board = |player: &Person<'a>, pad: Sent, secret| Board {
            player: player.clone(),
            pad: pad.private(),
            secret,
            guesses: Vec::new(),
            entered_secret_at: None,
            in_flight: None,
        };
        let start = |typed: &str, slash: &str| match place {
            Place::Server => players[0].ask(&format!("!mm {typed} -t {ATTEMPTS}")),
            _ => players[0].slash(&format!("mastermind {slash} attempts:{ATTEMPTS}")).public(),
        };
        let boards = match format {
            Format::Shared => {
                vec![board(&players[0], players[0].press(&start("start", "start"), "Keypad"), latest_secret(world))]
            }
            Format::Solo => {
                let pad = match place {
                    Place::Server => players[0].press(&start("solo", "solo"), "Play"),
                    _ => players[0].slash(&format!("mastermind solo attempts:{ATTEMPTS}")),
                };
                pad.private();
                vec![board(&players[0], pad, latest_secret(world))]
            }
            Format::Race => {
                let card = start("race --minutes 1440", "race minutes:1440");
                players.iter().map(|player| board(player, player.press(&card, "Join"), latest_secret(world))).collect()
            }
            Format::Duel => {
                let card = start(&format!("duel {}", players[1].mention()), &format!("duel friend:{}", players[1].id));
                let mut digits = Vec::from_iter('0'..='8');
                digits.shuffle(rng);
                let codes = [&digits[..4], &digits[4..8]].map(String::from_iter);
                let waiting = players[0].enter(&card, "Set by typing", &codes[1]).private();
                let second = board(&players[1], players[1].enter(&card, "Set by typing", &codes[0]), codes[1].clone());
                vec![board(&players[0], players[0].press(&waiting, "Play"), codes[0].clone()), second]
            }
        };
        let id = world.database().query_row("SELECT max(id) FROM matches", [], |row| row.get(0)).unwrap();
        Self { format, channel, id, boards, first_version }
    }

    fn is_over(&self) -> bool {
        self.boards.iter().all(Board::is_over)
    }

    /// Some of the players enter a guess, tapping faster than their pad can redraw or typing it.
    fn enter_guesses(&mut self, world: &World, rng: &mut StdRng) -> Vec<(usize, String, Option<Shown>)> {
        let mut entered = Vec::new();
        for (index, board) in self.boards.iter_mut().enumerate().filter(|(_, board)| !board.is_over()) {
            // A miss begins with its player's digit twice, so it is no secret and nobody else's guess.
            let miss = format!("{index}{index}{}{}", board.guesses.len(), rng.random_range(0..9));
            let guess = if rng.random_bool(0.3) { board.secret.clone() } else { miss };
            if rng.random_bool(0.25) {
                continue;
            }
            if guess == board.secret {
                board.entered_secret_at.get_or_insert(world.with(|state| state.versions.len()));
            }
            let pad = rng.random_bool(0.7).then(|| {
                let taps: Vec<_> =
                    guess.chars().map(|digit| board.player.press(&board.pad, &digit.to_string())).collect();
                let pad = taps[3].private();
                assert!(bare(&pad).contains(&format!("\n{guess}\n")), "{}", pad.content);
                pad
            });
            entered.push((index, guess, pad));
        }
        entered
    }

    fn submit(&mut self, (index, guess, pad): (usize, String, Option<Shown>)) {
        let board = &mut self.boards[index];
        let sent = match &pad {
            Some(pad) => board.player.press(pad, "Submit"),
            None => board.player.enter(&board.pad, "Type", &guess),
        };
        board.pad = pad.unwrap_or(board.pad.clone());
        board.in_flight = Some((guess, sent));
    }

    /// Checks the boards against the model, and gives how many guesses were answered. After a kill, a guess that was
    /// not answered may be lost.
    fn check(&mut self, world: &World, killed: bool) -> usize {
        let mut answered = 0;
        for board in &mut self.boards {
            let Some((guess, sent)) = board.in_flight.take() else { continue };
            let answer = if killed { sent.private_result() } else { Some(sent.private()) };
            let query = "SELECT coalesce(group_concat(code, ' ' ORDER BY round), '') FROM guesses
                JOIN seats USING (match_id, seat) WHERE match_id = ? AND player = ?";
            let stored: String =
                world.database().query_row(query, [self.id, board.player.id], |row| row.get(0)).unwrap();
            if answer.is_some() || stored.ends_with(&guess) {
                board.guesses.push(guess);
            }
            assert_eq!(stored, board.guesses.join(" "));
            answered += usize::from(answer.is_some());
            // A pad that the kill left behind catches up on its next tap.
            let undo = |pad: Shown, _| {
                if pad.labels().contains(&"Undo") { board.player.press(&pad, "Undo").private() } else { pad }
            };
            board.pad = answer.unwrap_or_else(|| (0..4).fold(board.pad.clone(), undo));
            // An ending has its board as a picture. A duellist's own board stands below the rival's.
            let (whole, rows) = (bare(&board.pad), board.rows());
            let shown = whole.rsplit("**You**").next().unwrap();
            let only_watches = board.is_over() && shown.contains("👀**");
            let rows_shown: Vec<_> =
                shown.lines().filter(|line| line.starts_with(char::is_numeric) && line.contains('●')).collect();
            let is_same = rows_shown.len() == rows.len()
                && rows_shown.iter().zip(&rows).all(|(shown, row)| shown.starts_with(row));
            assert!(is_same || only_watches || board.is_drawn_in(&board.pad), "{rows:?} are not in:\n{shown}");
            if self.format == Format::Shared && !killed {
                // Outside a server, a kill leaves the board uneditable. Its last row is then only in the ending.

                let has_row = |shown: &&Shown| bare(shown).contains(rows.last().unwrap()) || board.is_drawn_in(shown);
                world.wait("the row", |state| state.public(self.channel).find(has_row).map(drop));
            }
        }
        answered
    }

    /// Searches every version of every message up to `end`, which was all shown while the match ran.
    fn search_for_leaks(&self, world: &World, end: usize) {
        let versions = world.with(|state| state.versions[self.first_version..end].to_vec());
        for (at, shown) in (self.first_version..).zip(&versions).filter(|(_, shown)| shown.channel == self.channel) {
            // The example of a guess is always the same, so now and then it is the secret.
            let holds = |code: &str| shown.texts().any(|text| holds_number(&text.replace("guess 1234`", ""), code));
            let viewers_own = self.boards.iter().find(|board| shown.only_for == Some(board.player.id));
            for board in &self.boards {
                let is_setter =
                    self.format == Format::Duel && viewers_own.is_some_and(|own| own.player.id != board.player.id);
                let is_earned = viewers_own.is_some_and(|own| {
                    own.secret == board.secret && own.entered_secret_at.is_some_and(|entered| entered <= at)
                });
                let knows_code = is_setter || is_earned;
                assert!(knows_code || !holds(&board.secret), "a live secret in {shown:#?}");
                let may_see = knows_code || self.format == Format::Shared || shown.only_for == Some(board.player.id);
                let mut misses = board.guesses.iter().filter(|&guess| *guess != board.secret);
                assert!(may_see || !misses.any(|guess| holds(guess)), "a private guess in {shown:#?}");
            }
        }
    }

    /// Checks the ending. Where time decides a race, the model knows only the winning number of guesses.
    fn check_ending(&self, world: &World) {
        if matches!(self.format, Format::Race | Format::Duel) {
            let fewest = self.boards.iter().filter(|board| board.is_won()).map(|board| board.guesses.len()).min();
            let best: Vec<_> =
                self.boards.iter().filter(|board| board.is_won() && Some(board.guesses.len()) == fewest).collect();
            let ending =
                world.wait("the ending", |state| state.public(self.channel).find(|shown| is_ending(shown)).cloned());
            match (&best[..], self.format) {
                ([winner], _) => drop(ending.has(&format!("{} wins", winner.player.name))),
                (_, Format::Duel) => drop(ending.has("a draw")),
                ([], _) => drop(ending.has("The race is over")),
                _ => drop(ending.has(&format!("cracked in {}", best[0].guesses.len()))),
            }
        }
    }
}

#[test]
fn no_move_on_a_pad_is_lost_doubled_or_leaked() {
    let (world, mut rng) = world_and_rng();
    world.start_with_emoji().stop();
    let mut bot = start(&world);
    let mut channels = 1000..;
    let mut models: Vec<_> = channels.by_ref().take(3).map(|channel| Model::start(&world, &mut rng, channel)).collect();
    let (mut answered, mut kills, mut contests) = (0, 0, Vec::new());

    for _ in 0..setting("SOAK_ROUNDS", 25) {
        let hangs = *[Endpoint::Send, Endpoint::EditMessage].choose(&mut rng).unwrap();
        inject_fault(&world, &mut rng, hangs);
        let entered: Vec<_> = models.iter_mut().map(|model| model.enter_guesses(&world, &mut rng)).collect();
        let before_submits = world.with(|state| state.versions.len());
        for (model, entered) in models.iter_mut().zip(entered) {
            entered.into_iter().for_each(|guess| model.submit(guess));
        }
        let killed = rng.random_bool(0.25);
        if killed {
            drop(bot);
            world.with(|state| state.faults.clear());
            bot = start(&world);
            kills += 1;
        }
        answered += models.iter_mut().map(|model| model.check(&world, killed)).sum::<usize>();
        world.with(|state| state.faults.clear());
        for model in &mut models {
            if model.is_over() {
                model.search_for_leaks(&world, before_submits);
                // Outside a server, a kill takes the bot's tokens, and only an interaction brings it a new one.
                model.boards[0].player.slash("mastermind prefs").private();
                model.check_ending(&world);
                contests.extend(matches!(model.format, Format::Race | Format::Duel).then_some(model.channel));
                *model = Model::start(&world, &mut rng, channels.next().unwrap());
            }
        }
    }

    bot.stop();
    for &channel in &contests {
        assert_eq!(world.public(channel).iter().filter(|shown| is_ending(shown)).count(), 1, "endings in {channel}");
    }
    let count = |query| world.database().query_row(query, [], |row| row.get::<_, usize>(0)).unwrap();
    let counted = count("SELECT coalesce(sum(games), 0) FROM tallies WHERE credit LIKE 'race%' OR credit LIKE 'duel%'");
    let ran = count(
        "SELECT count(*) FROM boards JOIN matches ON id = match_id WHERE format IN ('race', 'duel') AND ended_at",
    );
    assert!(counted == ran && !contests.is_empty(), "{counted} results for {ran} boards");
    println!("{answered} answered moves on pads, {} races and duels, {kills} kills", contests.len());
}
