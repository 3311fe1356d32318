//! The awards under a party's podium. Each is true of its player, and neither a player nor an award appears twice.

mod earned;

use jiff::SignedDuration;

use super::rows::race_time;
use crate::game::{Code, Rules};
use crate::matches::{Match, Person};
use crate::ui::{Composer, Text, say};

/// More lines than this would push the podium off a phone's screen.
const MOST_AWARDS: usize = 6;

#[derive(Clone)]
pub struct Award {
    who: Person,
    feat: Feat,
    /// The other players who did just as well, if the award is for being the best at something.
    tied_with: Vec<Person>,
}

impl Award {
    fn new(who: &Person, feat: Feat) -> Self {
        Self { who: who.clone(), feat, tied_with: Vec::new() }
    }
}

/// What an award is for. The last five kinds are true of anyone who has guessed, so that nobody goes without.
#[derive(Clone, Copy)]
enum Feat {
    Sharpest {
        round: usize,
        skill: u8,
    },
    Luckiest {
        round: usize,
        codes: usize,
    },
    Comeback {
        from: usize,
        to: usize,
    },
    Quickest {
        round: usize,
        time: SignedDuration,
    },
    /// The player kept trying a symbol that was not in the code.
    Loyal {
        round: usize,
        symbol: u8,
        guesses: usize,
    },
    NearestMiss {
        round: usize,
        guess: Code,
        placed: usize,
    },
    CodeMaker {
        round: usize,
    },
    NeverGaveUp {
        round: usize,
        guesses: usize,
    },
    Icebreaker,
    Favourite {
        symbol: u8,
        guesses: usize,
    },
    Opening {
        guess: Code,
    },
    LastWord {
        guess: Code,
    },
    Busy {
        guesses: usize,
    },
    Company {
        rounds: usize,
    },
}

/// Gives an award to as many players as it can, best place first. This runs the solver, so call it off the app's thread.
pub fn of(party: &Match) -> Vec<Award> {
    let Ok(view) = party.contest_view() else { return Vec::new() };
    let players = view.entrants.iter().map(|entrant| &entrant.person);
    let players: Vec<_> = players.filter(|&person| *person != Person::Forgotten).collect();
    let contenders = earned::contenders(party, &players);
    let mut given = Vec::new();
    for kind in 0..contenders.len() {
        if given.len() < MOST_AWARDS {
            give(kind, &contenders, &mut given, &mut Vec::new());
        }
    }
    let award_of = |&player: &&Person| given.iter().find(|(_, award)| award.who == *player);
    players.iter().filter_map(award_of).map(|&(_, award)| award.clone()).collect()
}

/// Gives one kind of award to a contender who has none yet, and says whether that was possible. If every contender has
/// an award, one of them first passes theirs on to another player who has earned it too. `asked` holds the players who
/// have already been asked to pass theirs on.
fn give<'a>(
    kind: usize,
    contenders: &'a [Vec<Award>],
    given: &mut Vec<(usize, &'a Award)>,
    asked: &mut Vec<&'a Person>,
) -> bool {
    let held_by = |given: &[(usize, &Award)], who: &Person| given.iter().position(|(_, award)| award.who == *who);
    if let Some(award) = contenders[kind].iter().find(|award| held_by(given, &award.who).is_none()) {
        given.push((kind, award));
        return true;
    }
    for award in &contenders[kind] {
        if asked.contains(&&award.who) {
            continue;
        }
        let Some(held) = held_by(given, &award.who) else { continue };
        asked.push(&award.who);
        let (kind_held, _) = given[held];
        if give(kind_held, contenders, given, asked) {
            given[held] = (kind, award);
            return true;
        }
    }
    false
}

pub fn line(ui: &Composer, rules: Rules, award: &Award) -> Text {
    let line = name_and_feat(ui, rules, award);
    if award.tied_with.is_empty() {
        return line;
    }
    say!(ui, "award-tied", award = line, names = ui.people(&Vec::from_iter(&award.tied_with)))
}

fn name_and_feat(ui: &Composer, rules: Rules, award: &Award) -> Text {
    let name = ui.person(&award.who);
    match award.feat {
        Feat::Sharpest { round, skill } => {
            say!(ui, "award-sharpest", name = name, round = round, skill = usize::from(skill))
        }
        Feat::Luckiest { round, codes } => say!(ui, "award-luckiest", name = name, round = round, codes = codes),
        Feat::Comeback { from, to } => say!(ui, "award-comeback", name = name, from = from, to = to),
        Feat::Quickest { round, time } => {
            say!(ui, "award-quickest", name = name, round = round, time = race_time(ui, time))
        }
        Feat::Loyal { round, symbol, guesses } => {
            say!(ui, "award-loyal", name = name, round = round, symbol = ui.symbol(rules, symbol), guesses = guesses)
        }
        Feat::NearestMiss { round, guess, placed } => {
            say!(ui, "award-nearest", name = name, round = round, guess = ui.code(rules, guess), placed = placed)
        }
        Feat::CodeMaker { round } => say!(ui, "award-code-maker", name = name, round = round),
        Feat::NeverGaveUp { round, guesses } => {
            say!(ui, "award-never-gave-up", name = name, round = round, guesses = guesses)
        }
        Feat::Icebreaker => say!(ui, "award-icebreaker", name = name),
        Feat::Favourite { symbol, guesses } => {
            say!(ui, "award-favourite", name = name, symbol = ui.symbol(rules, symbol), guesses = guesses)
        }
        Feat::Opening { guess } => say!(ui, "award-opening", name = name, guess = ui.code(rules, guess)),
        Feat::LastWord { guess } => say!(ui, "award-last-word", name = name, guess = ui.code(rules, guess)),
        Feat::Busy { guesses } => say!(ui, "award-busy", name = name, guesses = guesses),
        Feat::Company { rounds } => say!(ui, "award-company", name = name, rounds = rounds),
    }
}
