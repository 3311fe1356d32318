//! A party's cards: its lobby, each round, the breaks, and the podium.

use super::contest::{NAME_WIDTH, rating_change};
use super::names::telling_width_of;
use super::{Accent, Block, Composer, Control, Row, Screen, Text};
use crate::game::Outcome;
use crate::matches::party::Stage;
use crate::matches::{Cause, FormatKind, PartyPlayer, PartyView};
use crate::picture::{Heading, Picture, PodiumPlace};
use crate::vocabulary::{Button, LiveCard, PartyKey, RatingChanges, ReviewPage};

const BUTTONS_IN_A_ROW: usize = 4;

impl Composer<'_> {
    pub(super) fn party(&self, view: &PartyView) -> Screen {
        if view.cause.is_some() {
            let mut card = self.earlier_party_card(view);
            card.state.push(Block::Note(say!(self, "contest-over")));
            return card;
        }
        let key = |label, key| Control::new(label, Button::InParty(view.id, view.round, key));
        let main = |label, key| Control::main(label, Button::InParty(view.id, view.round, key));
        let leave = key(say!(self, "button-leave"), PartyKey::Leave);
        let controls = match view.stage {
            Stage::Lobby => vec![
                main(say!(self, "button-join"), PartyKey::Join),
                leave,
                key(say!(self, "button-start"), PartyKey::Next),
                Control::new(say!(self, "button-cancel"), Button::AskToGiveUp(view.id)),
            ],
            Stage::Round => vec![main(say!(self, "button-play"), PartyKey::Join), leave],
            Stage::Break => {
                vec![
                    main(say!(self, "button-next-round"), PartyKey::Next),
                    key(say!(self, "button-join"), PartyKey::Join),
                    leave,
                ]
            }
        };
        let mut state = self.party_news(view);
        state.extend(self.what_comes_next(view));
        let card = Screen::card(Accent::Contest, Vec::new(), state).with_buttons(controls);
        Screen { about: Some(LiveCard::PartyRound(view.id, view.round)), is_live: true, ..card }
    }

    pub(super) fn earlier_party_card(&self, view: &PartyView) -> Screen {
        Screen::card(Accent::Quiet, Vec::new(), self.party_news(view))
    }

    pub(super) fn party_waiting(&self, view: &PartyView) -> Screen {
        let mut screen = self.earlier_party_card(view);
        if view.cause.is_some() {
            screen.state.push(Block::Line(say!(self, "pad-contest-over")));
            return screen;
        }
        screen.state.extend(self.what_comes_next(view));
        let (label, key) = match view.stage {
            Stage::Lobby => (say!(self, "button-play"), PartyKey::Join),
            Stage::Round | Stage::Break => (say!(self, "button-next-round"), PartyKey::Next),
        };
        screen.with_buttons(vec![Control::main(label, Button::InParty(view.id, view.round, key))])
    }

    fn party_news(&self, view: &PartyView) -> Vec<Block> {
        let width = name_width(view);
        let name = |player: &PartyPlayer| self.person_within(&player.person, width);
        if view.stage == Stage::Lobby {
            let mut blocks = vec![
                Block::Banner(self.format_title(FormatKind::Party, view.rules.mode())),
                Block::Line(say!(self, "party-about", rounds = view.rounds, minutes = view.minutes)),
            ];
            blocks.extend(self.rules_notes(view.rules).into_iter().chain(self.practice(view.practice)));
            let names = Text::join(view.players.iter().map(name), ", ");
            blocks.extend(
                (!view.players.is_empty())
                    .then(|| Block::Line(say!(self, "party-who", count = view.players.len(), names = names))),
            );
            return blocks;
        }
        let mut blocks = vec![Block::Banner(say!(self, "party-round", round = view.round, rounds = view.rounds))];
        let Some(code) = view.secret else {
            blocks.push(Block::Note(Text::dotted([view.rules.mode().name().into(), self.rules_summary(view.rules)])));
            let row = |player| {
                Row::Sentence(Text::dotted([
                    name(player).bold(),
                    self.points(player.points),
                    self.party_progress(player),
                ]))
            };
            blocks.push(Block::List(view.players.iter().map(row).collect()));
            return blocks;
        };
        blocks.push(Block::Line(say!(self, "ending-code", code = self.code(view.rules, code))));
        let mut by_place: Vec<_> = view.players.iter().collect();
        by_place.sort_by_key(|player| player.latest.map_or(usize::MAX, |result| result.place));
        let row = |player: &PartyPlayer| {
            let earned = player.latest.filter(|result| result.points > 0);
            let sign = earned.map_or("–".into(), |result| self.place_sign(result.place, true));
            let gain = earned.map(|result| Text::from(format!("(+{})", result.points)));
            let points = Text::join([self.points(player.points)].into_iter().chain(gain), " ");
            self.entrant(&sign, name(player), [self.party_progress(player), points])
        };
        blocks.push(Block::List(by_place.into_iter().map(row).collect()));
        blocks
    }

    fn what_comes_next(&self, view: &PartyView) -> Option<Block> {
        let (time, host) = (self.time(view.deadline?), self.person(&view.host));
        Some(Block::Note(match view.stage {
            Stage::Lobby => say!(self, "party-lobby-next", host = host, time = time),
            Stage::Round => say!(self, "party-round-next", time = time),
            Stage::Break => say!(self, "party-break-next", host = host, time = time),
        }))
    }

    fn points(&self, count: usize) -> Text {
        say!(self, "party-points", count = count)
    }

    fn party_progress(&self, player: &PartyPlayer) -> Text {
        match player.latest {
            Some(result) if result.guesses > 0 || result.outcome != Some(Outcome::Stopped) => {
                self.status(result.outcome, result.guesses)
            }
            Some(_) | None => say!(self, "party-away"),
        }
    }

    pub(super) fn party_ended(&self, view: &PartyView, rating_changes: &RatingChanges) -> Screen {
        let rematch = Control::main(say!(self, "button-rematch"), Button::Rematch(view.id));
        let players: Vec<_> = view.players.iter().filter(|player| player.guesses > 0).collect();
        if let Some(Cause::CalledOff(_)) = view.cause {
            let title = self.format_title(FormatKind::Party, view.rules.mode()).bold();
            return Screen::from(say!(self, "contest-called-off", title = title)).with_buttons(vec![rematch]);
        }
        let verdict = match players[..] {
            [] => return Screen::from(say!(self, "party-never-played")).with_buttons(vec![rematch]),
            [first, second, ..] if second.place > 1 => say!(self, "party-won", name = self.person(&first.person)),
            [first, _, ..] if first.points > 0 => say!(self, "party-tied"),
            _ => say!(self, "party-no-winner"),
        };
        let width = name_width(view);
        let row = |player: &&PartyPlayer| {
            let details = [self.points(player.points), say!(self, "entrant-guessing", guesses = player.guesses)];
            let details = details.into_iter().chain(rating_change(&player.person, rating_changes));
            self.entrant(
                &self.place_sign(player.place, player.points > 0),
                self.person_within(&player.person, width),
                details,
            )
        };
        let mut state = Vec::from_iter(self.podium(view, &players));
        state.push(Block::List(players.iter().map(row).collect()));
        state.extend(self.rating_legend(rating_changes));
        state.extend(view.best_game.as_ref().map(|best| {
            let name = self.person(&best.person);
            Block::Line(say!(
                self,
                "party-best-game",
                name = name,
                round = best.round,
                guesses = best.guesses,
                time = self.race_time(best.time)
            ))
        }));
        state.extend(self.practice(view.practice));
        let review = Control::new(say!(self, "button-review"), Button::Review(view.id));
        Screen::card(Accent::Contest, vec![Block::Banner(verdict)], state).with_buttons(vec![rematch, review])
    }

    fn podium(&self, view: &PartyView, players: &[&PartyPlayer]) -> Option<Block> {
        players.first().filter(|best| best.points > 0)?;
        let place = |player: &&PartyPlayer| PodiumPlace {
            place: player.place,
            heading: Heading {
                with_name: self.person(&player.person).plain(),
                without_name: format!("#{}", player.place),
            },
            points: self.points(player.points).plain(),
        };
        let picture = Picture::of_podium(view.rules, players.iter().take(3).map(place).collect());
        Some(Block::Picture {
            picture,
            description: say!(self, "picture-podium").plain(),
            caption: None,
            instead: Vec::new(),
        })
    }

    pub(super) fn pick_round_to_review(&self, pages: &[(usize, ReviewPage)]) -> Screen {
        let button = |&(round, page): &(usize, ReviewPage)| {
            Control::new(say!(self, "button-round", round = round), Button::ReviewPage(page))
        };
        let rows = pages.chunks(BUTTONS_IN_A_ROW).map(|row| Block::Buttons(row.iter().map(button).collect()));
        Screen { state: rows.collect(), ..self.addressed(say!(self, "party-pick-review")) }
    }
}

fn name_width(view: &PartyView) -> usize {
    telling_width_of(view.players.iter().map(|player| &player.person), NAME_WIDTH)
}
