//! How each format is stored.

use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::sql::{read_secret, read_spaced, spaced};
use crate::game::{Code, Difficulty, Rules, Secret};
use crate::ids::{DayId, MessageId};
use crate::matches::bot_duel::BotDuel;
use crate::matches::party::{Party, Stage};
use crate::matches::puzzle::Riddle;
use crate::matches::run::{RunPuzzle, RunScore};
use crate::matches::{ContestKind, Format, FormatKind, SeatId, race};

/// The columns of `matches` that hold a format, apart from its secret.
#[derive(Default)]
pub(super) struct FormatColumns {
    pub name: String,
    pub day: Option<DayId>,
    pub minutes: Option<usize>,
    pub given: Option<String>,
    /// With commas between its parts.
    pub options: Option<String>,
}

/// It begins the names of the format's tallies too. Queries know a private format in a channel by `solo`.
pub(super) fn name(kind: FormatKind) -> &'static str {
    match kind {
        FormatKind::Shared => "shared",
        FormatKind::Challenge => "challenge",
        FormatKind::Daily(_) => "daily",
        FormatKind::Solo => "solo",
        FormatKind::Contest(ContestKind::Race) => "race",
        FormatKind::Contest(ContestKind::Duel) => "duel",
        FormatKind::BotDuel => "solo duel",
        FormatKind::Party => "party",
        FormatKind::Puzzle => "puzzle",
        FormatKind::Run => "solo run",
    }
}

pub(super) fn write(format: &Format) -> FormatColumns {
    let named = FormatColumns { name: name(format.kind()).into(), ..FormatColumns::default() };
    match format {
        Format::Shared | Format::Challenge | Format::Solo | Format::Duel => named,
        Format::Daily(day) => FormatColumns { day: Some(*day), ..named },
        Format::Race(race) => FormatColumns { minutes: Some(race.minutes), ..named },
        Format::BotDuel(duel) => {
            let options = format!("{},{},{}", duel.level.name(), duel.secret.expose(), spaced(&duel.guesses));
            FormatColumns { options: Some(options), ..named }
        }
        Format::Party(party) => {
            let minutes = format.time_limit().map(|limit| (limit.length.as_secs() as usize).div_ceil(60));
            FormatColumns { minutes, options: Some(write_party(party)), ..named }
        }
        Format::Run(RunPuzzle { riddle, before, is_shared }) => {
            let options = format!("{},{},{},{is_shared}", riddle.difficulty.name(), before.solved, before.missed);
            FormatColumns { given: Some(spaced(&riddle.given)), options: Some(options), ..named }
        }
        Format::Puzzle(riddle) => {
            let name = format!("{} puzzle", riddle.difficulty.name());
            FormatColumns { name, given: Some(spaced(&riddle.given)), ..named }
        }
    }
}

pub(super) fn read(row: &Row, rules: Rules) -> rusqlite::Result<Format> {
    let secret = || read_secret(rules, row.get("common_secret")?);
    let riddle = |difficulty| -> rusqlite::Result<_> {
        Ok(Riddle {
            difficulty,
            secret: secret()?,
            given: read_spaced(row.get("given")?, |digits| guess(rules, digits))?,
        })
    };
    Ok(match row.get_ref("format")?.as_str()? {
        "shared" => Format::Shared,
        "challenge" => Format::Challenge,
        "daily" => Format::Daily(row.get("day")?),
        "solo" => Format::Solo,
        "race" if race::MINUTES.contains(&row.get("minutes")?) => {
            Format::Race(race::Race { minutes: row.get("minutes")?, secret: secret()? })
        }
        "duel" => Format::Duel,
        "solo duel" => {
            Format::BotDuel(read_bot_duel(row.get_ref("options")?.as_str()?, rules).ok_or(FromSqlError::InvalidType)?)
        }
        "party" => {
            Format::Party(read_party(row.get_ref("options")?.as_str()?, rules).ok_or(FromSqlError::InvalidType)?)
        }
        "solo run" => {
            let (difficulty, before, is_shared) =
                read_run(row.get_ref("options")?.as_str()?).ok_or(FromSqlError::InvalidType)?;
            Format::Run(RunPuzzle { riddle: riddle(difficulty)?, before, is_shared })
        }
        other => {
            let difficulty =
                other.strip_suffix(" puzzle").and_then(|name| name.parse().ok()).ok_or(FromSqlError::InvalidType)?;
            Format::Puzzle(riddle(difficulty)?)
        }
    })
}

fn guess(rules: Rules, digits: &str) -> Option<Code> {
    rules.check_guess(Code::from_digits(digits)?.symbols()).ok()
}

fn secret(rules: Rules, digits: &str) -> Option<Secret> {
    rules.check_secret(Code::from_digits(digits)?.symbols()).ok()
}

fn read_run(options: &str) -> Option<(Difficulty, RunScore, bool)> {
    let [difficulty, solved, missed, is_shared] = options.split(',').collect::<Vec<_>>()[..] else { return None };
    let [solved, missed] = [solved, missed].map(|count| count.parse::<u32>().ok().map(|count| count as usize));
    Some((difficulty.parse().ok()?, RunScore { solved: solved?, missed: missed? }, is_shared.parse().ok()?))
}

fn read_bot_duel(options: &str, rules: Rules) -> Option<BotDuel> {
    let [level, code, guesses] = options.split(',').collect::<Vec<_>>()[..] else { return None };
    let guesses = guesses.split_whitespace().map(|digits| guess(rules, digits)).collect::<Option<_>>()?;
    Some(BotDuel { level: level.parse().ok()?, secret: secret(rules, code)?, guesses })
}

const STAGES: [(Stage, &str); 3] = [(Stage::Lobby, "lobby"), (Stage::Round, "round"), (Stage::Break, "break")];

fn write_party(Party { minutes, secrets, stage, first_boards, host, earlier_card }: &Party) -> String {
    let stage: String = STAGES.into_iter().filter(|(other, _)| other == stage).map(|(_, name)| name).collect();
    let secrets = spaced(&Vec::from_iter(secrets.iter().map(|secret| secret.expose())));
    let earlier_card = earlier_card.map(|card| card.to_string()).unwrap_or_default();
    format!("{stage},{minutes},{secrets},{},{},{earlier_card}", spaced(first_boards), host.0)
}

fn read_party(options: &str, rules: Rules) -> Option<Party> {
    let [stage, minutes, secrets, first_boards, host, earlier_card] = options.split(',').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Party {
        minutes: minutes.parse().ok().filter(|minutes| race::MINUTES.contains(minutes))?,
        secrets: secrets.split_whitespace().map(|digits| secret(rules, digits)).collect::<Option<_>>()?,
        stage: STAGES.into_iter().find(|&(_, name)| name == stage)?.0,
        first_boards: first_boards.split_whitespace().map(|first| first.parse().ok()).collect::<Option<_>>()?,
        host: SeatId(host.parse().ok()?),
        earlier_card: earlier_card.parse().ok().map(MessageId),
    })
}
