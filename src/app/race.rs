//! Races, and what they share with duels: getting one's board, and a rematch.

use super::{App, Handled};
use crate::game::Rules;
use crate::ids::MatchId;
use crate::matches::NotAllowed;
use crate::matches::{Format, Match, Origin, Viewer, duel, race};
use crate::vocabulary::{Answer, Context, Options, Reply, RequestRefusal, Who};

impl App {
    pub(super) fn race(&mut self, context: &Context, options: Options, minutes: Option<usize>) -> Handled {
        let (rules, minutes) = (self.rules(context, options)?, minutes.unwrap_or(race::USUAL_MINUTES));
        if !race::MINUTES.contains(&minutes) {
            return Err(RequestRefusal::BadMinutes.into());
        }
        self.start_race(context, rules, minutes, None)
    }

    fn start_race(&mut self, context: &Context, rules: Rules, minutes: usize, origin: Option<Origin>) -> Handled {
        context.place.server().ok_or(RequestRefusal::NeedsServer)?;
        let format = Format::Race(race::Race { minutes, secret: rules.draw(&mut self.rng) });
        let race = Match { origin, ..self.new_match(context, format, rules)? };
        self.commit(&[(None, &race)])?;
        Ok(Answer::Public(Reply::Contest { view: race.view(Viewer::Channel), ping: None }).into())
    }

    /// A player who has a board already gets that one back.
    pub(super) fn join(&mut self, context: &Context, id: MatchId) -> Handled {
        let (before, player) = (self.match_here(context, id)?, context.player.id);
        let mut after = Match::clone(&before);
        after.join(&context.player, context.now)?;
        if before.board_of(player).is_some() {
            return Ok(self.own_pad(context, &before, None)?.into());
        }
        if !before.format.kind().is_contest() {
            return Err(NotAllowed::Over.into());
        }
        if before.seat_of(player).is_none() {
            self.require_room_for_player(player)?;
        }
        self.commit(&[(Some(&before), &after)])?;
        self.after_own_move(context, &after, None)
    }

    pub(super) fn rematch(&mut self, context: &Context, id: MatchId) -> Handled {
        let (last, origin) = (self.match_here(context, id)?, Origin::Rematch(id));
        if self.store.is_taken_up(origin)? {
            return Err(RequestRefusal::RematchTaken.into());
        }
        match last.format {
            _ if last.is_running() => Err(NotAllowed::Over.into()),
            Format::Race(race::Race { minutes, .. }) => self.start_race(context, last.rules, minutes, Some(origin)),
            Format::Duel => {
                let rival = duel::rival_of(&last, context.player.id)?;
                let rival =
                    self.rival(context, &Who::Mentioned(last.person_in(rival).id().ok_or(NotAllowed::Over)?))?;
                self.start_duel(context, last.rules, rival, Some(origin))
            }
            _ => Err(NotAllowed::Over.into()),
        }
    }
}
