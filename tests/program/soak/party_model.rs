//! A party's points and places as docs/party.md gives them, worked out apart from the bot.

/// What the model knows of one player, who may not have come yet.
#[derive(Clone, Copy, Default)]
pub struct Member {
    /// The order in which they first joined.
    pub seat: Option<usize>,
    pub is_in: bool,
    /// Whether a round waits for them even before they guess.
    pub is_expected: bool,
    pub has_taken_part: bool,
    pub points: usize,
}

/// One player's part in a race or a puzzle.
#[derive(Clone, Copy)]
pub struct Run {
    pub player: usize,
    pub guesses: usize,
    pub is_cracked: bool,
}

#[derive(Default)]
pub struct Model {
    pub members: [Member; 5],
}

/// The most guesses that earn a setter nothing in `classic`.
const USUAL_GUESSES: usize = 5;

impl Model {
    pub fn join(&mut self, player: usize, is_in_lobby: bool) {
        let next_seat = self.members.iter().filter(|member| member.seat.is_some()).count();
        let member = &mut self.members[player];
        member.seat.get_or_insert(next_seat);
        member.is_in = true;
        member.is_expected |= is_in_lobby;
    }

    pub fn note_played(&mut self, player: usize) {
        self.members[player].has_taken_part = true;
        self.members[player].is_expected = true;
    }

    pub fn players_with(&self, is_wanted: impl Fn(Member) -> bool) -> Vec<usize> {
        (0..self.members.len()).filter(|&player| is_wanted(self.members[player])).collect()
    }

    pub fn awaited(&self) -> Vec<usize> {
        self.players_with(|member| member.is_in && member.is_expected)
    }

    /// Gives the setters: the player in last place or, if only two are playing, both with the last one first.
    pub fn setters(&self) -> Vec<usize> {
        let mut playing = self.awaited();
        playing.sort_by_key(|&player| (self.members[player].points, std::cmp::Reverse(self.members[player].seat)));
        playing.truncate(if playing.len() == 2 { 2 } else { 1 });
        playing
    }

    pub fn place(&self, player: usize) -> usize {
        1 + self.players_with(|other| other.points > self.members[player].points).len()
    }
}

/// Gives each player's points. `runs` has all who can be beaten, in the order in which they finished.
pub fn race_points(runs: &[Run]) -> [usize; 5] {
    let mut points = [0; 5];
    let mut cracked: Vec<_> = runs.iter().filter(|run| run.is_cracked).collect();
    cracked.sort_by_key(|run| run.guesses);
    for (ahead, run) in cracked.iter().enumerate() {
        points[run.player] = runs.len() - ahead;
    }
    points
}

pub fn pays_setter(run: Run) -> bool {
    !run.is_cracked || run.guesses > USUAL_GUESSES
}

/// Whether the guess would have given each earlier guess the counts that it got.
pub fn fits(guess: &str, earlier: &[String], code: &str) -> bool {
    earlier.iter().all(|row| counts(guess, row) == counts(code, row))
}

fn counts(code: &str, guess: &str) -> (usize, usize) {
    let placed = code.chars().zip(guess.chars()).filter(|(one, other)| one == other).count();
    let in_common = ('0'..='9').map(|digit| code.matches(digit).count().min(guess.matches(digit).count())).sum();
    (placed, in_common)
}
