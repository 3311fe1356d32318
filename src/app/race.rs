//! Races, and what they share with duels: getting one's board, and a rematch.

use super::moves::may_guess;
use super::{App, Handled};
use crate::game::Rules;
use crate::ids::MatchId;
use crate::matches::{Format, Match, Origin, RACE_MINUTES, Viewer};
use crate::vocabulary::{Answer, Context, Options, Reply, RequestRefusal, Who};

const USUAL_MINUTES: usize = 10;

impl App {
    pub(super) fn race(&mut self, context: &Context, options: Options, minutes: Option<usize>) -> Handled {
        let (rules, minutes) = (self.rules(context, options)?, minutes.unwrap_or(USUAL_MINUTES));
        if !RACE_MINUTES.contains(&minutes) {
            return Err(RequestRefusal::BadMinutes.into());
        }
        self.start_race(context, rules, minutes, None)
    }

    fn start_race(&mut self, context: &Context, rules: Rules, minutes: usize, origin: Option<Origin>) -> Handled {
        context.place.server().ok_or(RequestRefusal::NeedsServer)?;
        let race = self.new_match(context, Format::Race { minutes }, rules)?;
        let race = Match { origin, common_secret: Some(rules.draw(&mut self.rng)), ..race };
        self.commit(&[(None, &race)])?;
        Ok(Answer::Public(Reply::Contest { view: race.view(Viewer::Channel), ping: None }).into())
    }

    /// A player who has a board already gets that one back.
    pub(super) fn join(&mut self, context: &Context, id: MatchId) -> Handled {
        let (before, player) = (self.match_here(context, id)?, context.player.id);
        if before.format == Format::Duel && before.is_running() {
            before.seat_of(player).ok_or(RequestRefusal::NotYourDuel)?;
            if !before.has_begun() {
                may_guess(player, &before)?;
            }
        }
        if before.board_of(player).is_some() {
            return Ok(self.own_pad(context, &before, None)?.into());
        }
        let secret = before
            .common_secret
            .filter(|_| before.is_running() && before.format.is_contest())
            .ok_or(RequestRefusal::Stale)?;
        if !before.takes_new_players() {
            return Err(RequestRefusal::RaceClosed.into());
        }
        if before.seat_of(player).is_none() {
            self.require_room_for_player(player)?;
        }
        let mut after = Match::clone(&before);
        let seat = after.sit(&context.player);
        after.open_board(Some(seat), secret, context.now);
        self.commit(&[(Some(&before), &after)])?;
        self.after_own_move(context, &after, None)
    }

    pub(super) fn rematch(&mut self, context: &Context, id: MatchId) -> Handled {
        let (last, origin) = (self.match_here(context, id)?, Origin::Rematch(id));
        if self.store.is_taken_up(origin)? {
            return Err(RequestRefusal::RematchTaken.into());
        }
        match last.format {
            _ if last.is_running() => Err(RequestRefusal::Stale.into()),
            Format::Race { minutes } => self.start_race(context, last.rules, minutes, Some(origin)),
            Format::Duel => {
                let rival = super::duel::rival_seat(context.player.id, &last)?;
                let rival =
                    self.rival(context, &Who::Mentioned(last.person_in(rival).id().ok_or(RequestRefusal::Stale)?))?;
                self.start_duel(context, last.rules, rival, Some(origin))
            }
            _ => Err(RequestRefusal::Stale.into()),
        }
    }
}
