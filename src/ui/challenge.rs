//! Offers of a game that does not exist yet: a challenge without its code, or a solo game.

use super::{Composer, Control, Screen};
use crate::game::Mode;
use crate::matches::{Person, Player};
use crate::vocabulary::{Button, Challenge, Form, Menu};

impl Composer<'_> {
    pub fn pick_challenged(&self, mode: Mode) -> Screen {
        let mut screen = Screen::from(say!(self, "challenge-pick"));
        screen.state.push(self.friend_menu(Menu::Challenged(mode)));
        screen.with_buttons(vec![Control::new(say!(self, "button-everyone"), Button::ChallengeChannel(mode))])
    }

    pub fn invitation(&self, challenge: Challenge, setter: &Player) -> Screen {
        let setter = self.player(setter);
        let mut screen = Screen::from(match challenge.friend.map(Person::Invited) {
            Some(friend) => say!(self, "challenge-for-friend", setter = setter, friend = self.person(&friend)),
            None => say!(self, "challenge-for-channel", setter = setter),
        });
        screen.news.extend(self.rules_notes(challenge.rules));
        screen.with_buttons(self.form_buttons(Form::ChallengeCode(challenge)))
    }
}
