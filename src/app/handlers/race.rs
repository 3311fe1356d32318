//! Starting a race.

use super::new_match::new_match;
use super::people;
use crate::app::parts::Matches;
use crate::app::{Call, Result};
use crate::game::Rules;
use crate::matches::race::{MINUTES, Race, USUAL_MINUTES};
use crate::matches::{Format, Match, Origin};
use crate::vocabulary::{Answer, Effects, Options, Reply, RequestRefusal};

pub fn ask_for(call: &Call, matches: &mut Matches, options: Options, minutes: Option<usize>) -> Result<Effects> {
    let (rules, minutes) = (call.rules(options)?, check_minutes(minutes.unwrap_or(USUAL_MINUTES))?);
    start(call, matches, rules, minutes, None)
}

/// A round of a party has the same bounds as a race.
pub fn check_minutes(minutes: usize) -> Result<usize> {
    if MINUTES.contains(&minutes) { Ok(minutes) } else { Err(RequestRefusal::BadMinutes.into()) }
}

pub fn start(
    call: &Call,
    matches: &mut Matches,
    rules: Rules,
    minutes: usize,
    origin: Option<Origin>,
) -> Result<Effects> {
    people::require_company(call)?;
    let format = Format::Race(Race { minutes, secret: rules.draw(&mut matches.rng) });
    let new = Match { origin, ..new_match(call, matches, format, rules)? };
    let view = matches.commit(call, None, new)?.contest_view()?;
    Ok(Answer::Public(Reply::ContestStarted { view, ping: None }).into())
}
