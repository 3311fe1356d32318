//! Ending a match early.

use super::{Composer, Control, Screen};
use crate::ids::MatchId;
use crate::matches::{Family, Format};
use crate::vocabulary::{Button, Endings};

impl Composer<'_> {
    pub fn confirm_end(&self, Endings { round, family, format, may_give_up, may_call_off }: Endings) -> Screen {
        let question = match family {
            _ if !may_give_up => say!(self, "call-off"),
            Family::Contest if format == Format::Party && !may_call_off => say!(self, "give-up-round"),
            Family::Contest if may_call_off => say!(self, "give-up-or-call-off"),
            Family::Contest => say!(self, "give-up-contest"),
            Family::Channel if !self.is_in_dm() => say!(self, "give-up-shared"),
            Family::Channel | Family::Private | Family::OpenPuzzle => say!(self, "give-up-solo"),
        };

        let mut controls = Vec::new();
        if may_give_up {
            controls.push(Control::danger(say!(self, "button-confirm-give-up"), Button::Stop(round)));
        }
        if may_call_off {
            controls.push(Control::danger(say!(self, "button-call-off"), Button::CallOff(round.of)));
        }
        controls.push(Control::new(say!(self, "button-keep-playing"), Button::KeepPlaying(round.of)));
        Screen::from(question).with_buttons(controls)
    }

    pub fn gave_up_own_board(&self, id: MatchId) -> Screen {
        let show = Control::new(say!(self, "button-my-board"), Button::Resume(id));
        self.addressed(say!(self, "gave-up-own-board")).with_buttons(vec![show])
    }
}
