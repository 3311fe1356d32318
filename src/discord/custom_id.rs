//! The ids of buttons and modals. Each carries all that is needed to answer it, and no secret.
//!
//! Buttons stay in channels for ever, so every form written here must stay readable.

use crate::command::{Button, Challenge, Form, Offer};
use crate::game::{Mode, Rules};
use crate::ids::{DayId, GameId, PlayerId, Ticket};

pub fn write(button: Button) -> String {
    let written = |rules: Rules| format!("{}:{}:{}", rules.mode.name(), rules.length(), rules.attempts());
    match button {
        Button::Open(Form::Guess(game, rules)) => format!("guess:{game}:{}", written(rules)),
        Button::Open(Form::Secret(Challenge { setter, friend, rules, offer })) => {
            let offer = match offer {
                Offer::Command(ticket) => format!("code:{ticket}"),
                Offer::Rematch(game) => format!("rematch:{game}"),
            };
            format!("{offer}:{setter}:{}:{}", friend.unwrap_or(PlayerId(0)), written(rules))
        }
        Button::Open(Form::Daily(day, mode)) => format!("daily:{day}:{}", mode.name()),
        Button::Hint(game) => format!("hint:{game}"),
        Button::GiveUp(game) => format!("stop:{game}"),
        Button::Decline(game) => format!("decline:{game}"),
        Button::Again(game) => format!("again:{game}"),
        Button::Review(game) => format!("review:{game}"),
        Button::PlayDaily => "play".into(),
        Button::Share(day) => format!("share:{day}"),
    }
}

pub fn read(id: &str) -> Option<Button> {
    let number = |text: &str| text.parse::<u64>().ok();
    let rules = |mode: &str, length: &str, attempts: &str| {
        Mode::named(mode)?.rules().with_length(length.parse().ok()?).ok()?.with_attempts(attempts.parse().ok()?).ok()
    };
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["guess", game, mode, length, attempts] => {
            Button::Open(Form::Guess(GameId(number(game)?), rules(mode, length, attempts)?))
        }
        [kind @ ("code" | "rematch"), offer, setter, friend, mode, length, attempts] => {
            Button::Open(Form::Secret(Challenge {
                setter: PlayerId(number(setter)?),
                friend: Some(PlayerId(number(friend)?)).filter(|&friend| friend != PlayerId(0)),
                rules: rules(mode, length, attempts)?,
                offer: if kind == "code" {
                    Offer::Command(Ticket(number(offer)?))
                } else {
                    Offer::Rematch(GameId(number(offer)?))
                },
            }))
        }
        ["daily", day, mode] => Button::Open(Form::Daily(DayId(number(day)?), Mode::named(mode)?)),
        ["hint", game] => Button::Hint(GameId(number(game)?)),
        ["stop", game] => Button::GiveUp(GameId(number(game)?)),
        ["decline", game] => Button::Decline(GameId(number(game)?)),
        ["again", game] => Button::Again(GameId(number(game)?)),
        ["review", game] => Button::Review(GameId(number(game)?)),
        ["play"] => Button::PlayDaily,
        ["share", day] => Button::Share(DayId(number(day)?)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_released_form_reads_back() {
        let longest = format!("rematch:{0}:{0}:{0}:codebreaker:6:99", u64::MAX);
        assert!(longest.len() <= 100);
        for id in [
            "guess:7:classic:4:10",
            "code:1:2:0:colors:3:1",
            &longest,
            "daily:3:bulls",
            "hint:7",
            "stop:7",
            "decline:7",
            "again:7",
            "review:7",
            "play",
            "share:3",
        ] {
            assert_eq!(read(id).map(write).as_deref(), Some(id));
        }
    }

    #[test]
    fn other_ids_are_not_ours() {
        for id in ["", "hint", "hint:x", "hint:7:8", "guess:7:classic:9:10", "guess:7:chess:4:10"] {
            assert_eq!(read(id), None);
        }
    }
}
