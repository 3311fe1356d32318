//! `stats` and `top`.

pub mod screen;
#[cfg(test)]
mod tests;

use crate::engine::{Answer, Call, Reply, Result, Step};
use crate::game::Mode;
use crate::ids::{DayId, PlayerId, ServerId};
use crate::matches::Player;
use crate::standings::Period;
use crate::store::{Reader, TopQuery};
use crate::typed::fold;
use crate::vocabulary::{RequestRefusal, Who};

pub fn stats(call: &mut Call, who: Option<Who>) -> Result<Step> {
    // If nobody has ever asked for a daily there is no streak, and asking for stats should not draw the first day.
    let today = match call.store.latest_day()? {
        Some(_) => call.today()?.id,
        None => DayId(0),
    };
    let asker = call.context.player.clone();
    let server = call.context.place.server();
    Ok(Step::query(move |reader| {
        let player = subject(reader, asker.clone(), server, who)?;
        let stats = reader.stats(server, player.id, asker.id, today)?;
        Ok(Answer::Public(Reply::new(move |ui| screen::stats(ui, &player, &stats))))
    }))
}

pub fn top(call: &mut Call, period: Period, mode: Option<Mode>) -> Result<Step> {
    let server = call.context.place.server().ok_or(RequestRefusal::NeedsServer)?;
    let asker = call.asker();
    let date = call.policy.time_zone.to_datetime(call.now()).date();
    Ok(Step::query(move |reader| {
        let tables = reader.leaderboards(TopQuery { server, period, date, mode }, asker)?;
        Ok(Answer::Public(Reply::new(move |ui| screen::top(ui, period, mode, &tables))))
    }))
}

/// Finds the player whose stats are asked for. Another player can be looked up only in a server where they have used
/// the bot.
fn subject(reader: &Reader, asker: Player, server: Option<ServerId>, who: Option<Who>) -> Result<Player> {
    let found = match (who, server) {
        // A number is an id if a member has it, and otherwise a name.
        (Some(Who::Named(name)), _) if name == asker.id.to_string() => Some(asker),
        (Some(Who::Named(name)), Some(server))
            if let Ok(id) = name.parse()
                && let Some(member) = reader.member(server, PlayerId(id))? =>
        {
            Some(member)
        }
        (None, _) => Some(asker),
        (Some(Who::Mentioned(id)), _) if id == asker.id => Some(asker),
        (Some(_), None) => return Err(RequestRefusal::NeedsServer.into()),
        (Some(Who::Mentioned(id)), Some(server)) => reader.member(server, id)?,
        (Some(Who::Named(name)), Some(server)) => {
            let mut namesakes = reader.members(server)?;
            namesakes.retain(|member| fold(&member.name) == name);
            if namesakes.len() > 1 {
                return Err(RequestRefusal::AmbiguousPlayer.into());
            }
            namesakes.pop()
        }
    };
    Ok(found.ok_or(RequestRefusal::UnknownPlayer)?)
}
