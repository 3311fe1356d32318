//! The card that follows a contest: its lobby, each round, and the breaks between them.

use super::composer::lines;
use super::ending::accent;
use super::names::telling_width_of;
use super::pegs::feedback_alone;
use super::{Accent, Block, Composer, Control, Row, Screen, Text};
use crate::game::{Difficulty, Mode, Outcome};
use crate::matches::contest::Clock;
use crate::matches::{BoardView, ContestView, Entrant, Format, Person, Phase};
use crate::vocabulary::{Button, Form, LiveCard, Menu, PartyKey};

const NAME_WIDTH: usize = 14;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

impl Composer<'_> {
    pub fn contest(&self, view: &ContestView) -> Screen {
        if view.cause.is_some() {
            let mut state = match view.format {
                Format::Party => self.how_it_stands(view),
                _ => lines([self.title(view).bold()]),
            };
            state.push(Block::Note(say!(self, "contest-over")));
            return Screen::card(Accent::Quiet, Vec::new(), state);
        }
        let mut state = self.how_it_stands(view);
        state.extend(self.what_comes_next(view));
        let card = Screen::card(Accent::Contest, Vec::new(), state).with_buttons(self.card_buttons(view));
        Screen { about: Some(LiveCard::Match(view.id)), is_live: true, ..card }
    }

    pub fn earlier_card(&self, view: &ContestView) -> Screen {
        Screen::card(Accent::Quiet, Vec::new(), self.how_it_stands(view))
    }

    /// The same news in private, for a player who has no board to play just now.
    pub fn waiting(&self, view: &ContestView) -> Screen {
        let mut screen = self.earlier_card(view);
        if view.cause.is_some() {
            screen.state.push(Block::Line(say!(self, "pad-contest-over")));
            return screen;
        }
        screen.state.extend(self.what_comes_next(view));
        let control = match view.phase {
            Phase::Lobby => Control::main(say!(self, "button-play"), party_key(view, PartyKey::Join)),
            Phase::Round | Phase::Break => {
                Control::main(say!(self, "button-next-round"), party_key(view, PartyKey::Next))
            }
        };
        screen.with_buttons(vec![control])
    }

    fn card_buttons(&self, view: &ContestView) -> Vec<Control> {
        let id = view.id.of;
        let [join, leave, next] = [PartyKey::Join, PartyKey::Leave, PartyKey::Next].map(|key| party_key(view, key));
        let leave = Control::new(say!(self, "button-leave"), leave);
        let cancel = Control::new(say!(self, "button-cancel"), Button::AskToGiveUp(view.id));
        match (view.format, view.phase) {
            (Format::Race, _) => vec![Control::main(say!(self, "button-join"), Button::Join(id)), cancel],
            (Format::Duel, _) if view.has_begun => vec![Control::main(say!(self, "button-play"), Button::Join(id))],
            (Format::Duel, _) => {
                let mut controls = self.form_buttons(Form::DuelCode(id, view.rules));
                controls.push(Control::new(say!(self, "button-decline"), Button::Decline(id)));
                controls
            }
            (_, Phase::Lobby) => {
                let start = Control::new(say!(self, "button-start"), next);
                vec![Control::main(say!(self, "button-join"), join), leave, start, cancel]
            }
            (_, Phase::Round) => vec![Control::main(say!(self, "button-play"), join), leave],
            (_, Phase::Break) => {
                let next_round = Control::main(say!(self, "button-next-round"), next);
                vec![next_round, Control::new(say!(self, "button-join"), join), leave]
            }
        }
    }

    pub fn title(&self, view: &ContestView) -> Text {
        self.format_title(view.format, view.rules.mode())
    }

    fn how_it_stands(&self, view: &ContestView) -> Vec<Block> {
        if view.id.round == 0 {
            let mut blocks = vec![Block::Banner(self.title(view))];
            blocks.extend(self.introduction(view));
            blocks.extend(self.rules_notes(view.rules));
            blocks.extend(self.practice(view.practice));
            blocks.extend(self.who_is_in(view));
            return blocks;
        }
        let banner = Block::Banner(say!(self, "party-round", round = view.id.round, rounds = view.rounds));
        match view.secret {
            Some(code) => vec![banner, self.code_was(view.rules, code), self.reveal(view)],
            None => {
                let rules = Text::dotted([view.rules.mode().name().into(), self.rules_summary(view.rules)]);
                vec![banner, Block::Note(rules), self.progress(view)]
            }
        }
    }

    fn introduction(&self, view: &ContestView) -> Vec<Block> {
        let time = view.deadline.map(|deadline| self.time(deadline)).unwrap_or_default();
        match view.clock {
            Clock::Minutes(minutes) if view.format == Format::Party => {
                lines([say!(self, "party-about", rounds = view.rounds, minutes = minutes)])
            }
            Clock::Minutes(_) => vec![Block::Note(say!(self, "race-about", time = time))],
            Clock::ADayForEachMove if view.has_begun => vec![Block::Note(say!(self, "duel-about", time = time))],
            Clock::ADayForEachMove => {
                let [starter, friend] = duellists(view).map(|person| self.person(person));
                let invitation = say!(self, "duel-invitation", starter = starter, friend = friend);
                vec![Block::Line(invitation), Block::Note(say!(self, "duel-about-codes", time = time))]
            }
        }
    }

    fn who_is_in(&self, view: &ContestView) -> Option<Block> {
        let width = name_width(view);
        if view.phase == Phase::Lobby {
            let names =
                Text::join(view.entrants.iter().map(|entrant| self.person_within(&entrant.person, width)), ", ");
            let count = view.entrants.len();
            return (count > 0).then(|| Block::Line(say!(self, "party-who", count = count, names = names)));
        }
        let setter_row = |setter: &Person| {
            let name = self.person_within(setter, width);
            // A code that is set is the rival's board.
            if view.entrants.iter().any(|entrant| entrant.person != *setter) {
                entrant_row("✅", name, [say!(self, "duel-code-ready")])
            } else {
                entrant_row("⏳", name, [say!(self, "duel-code-missing")])
            }
        };
        Some(if !view.has_begun {
            Block::List(duellists(view).map(setter_row).into())
        } else if view.entrants.is_empty() {
            Block::Line(say!(self, "race-empty"))
        } else {
            self.progress(view)
        })
    }

    fn progress(&self, view: &ContestView) -> Block {
        let width = name_width(view);
        let row = |entrant: &Entrant| {
            let name = self.person_within(&entrant.person, width);
            let status = self.status(view, entrant);
            let Some(latest) = entrant.latest.as_ref().filter(|_| view.format != Format::Party) else {
                return entrant_row("", name, [self.points(entrant.points), status]);
            };
            match latest.board.outcome {
                None => {
                    let last_row = latest.board.rows.last().filter(|_| !self.words);
                    entrant_row(
                        "✏️",
                        name,
                        [status, last_row.map(|row| feedback_alone(row.feedback)).unwrap_or_default()],
                    )
                }
                Some(Outcome::Won) => entrant_row("✅", name, [status]),
                Some(Outcome::Lost | Outcome::Stopped) => entrant_row("❌", name, [status]),
            }
        };
        Block::List(view.entrants.iter().map(row).collect())
    }

    /// How the latest round went, by its places.
    fn reveal(&self, view: &ContestView) -> Block {
        let width = name_width(view);
        let mut by_place: Vec<_> = view.entrants.iter().collect();
        by_place.sort_by_key(|entrant| entrant.latest.as_ref().map_or(usize::MAX, |result| result.place));
        let row = |entrant: &Entrant| {
            let earned = entrant.latest.as_ref().filter(|result| result.points > 0);
            let sign = earned.map_or("–".into(), |result| self.place_sign(result.place, true));
            let gain = earned.map(|result| Text::from(format!("(+{})", result.points)));
            let points = Text::join([self.points(entrant.points), gain.unwrap_or_default()], " ");
            entrant_row(&sign, self.person_within(&entrant.person, width), [self.status(view, entrant), points])
        };
        Block::List(by_place.into_iter().map(row).collect())
    }

    fn what_comes_next(&self, view: &ContestView) -> Option<Block> {
        let time = self.time(view.deadline.filter(|_| view.format == Format::Party)?);
        let host = self.person(&view.host);
        Some(Block::Note(match view.phase {
            Phase::Lobby => say!(self, "party-lobby-next", host = host, time = time),
            Phase::Round => say!(self, "party-round-next", time = time),
            Phase::Break => say!(self, "party-break-next", host = host, time = time),
        }))
    }

    pub fn points(&self, count: usize) -> Text {
        say!(self, "party-points", count = count)
    }

    /// In the latest round.
    pub fn status(&self, view: &ContestView, entrant: &Entrant) -> Text {
        let Some(latest) = &entrant.latest else { return say!(self, "party-away") };
        let guesses = latest.board.rows.len();
        match latest.board.outcome {
            None if guesses == 0 => say!(self, "entrant-ready"),
            None => say!(self, "entrant-guessing", guesses = guesses),
            Some(Outcome::Won) => say!(self, "entrant-cracked", guesses = guesses),
            Some(Outcome::Lost) => say!(self, "entrant-lost"),
            Some(Outcome::Stopped) if guesses == 0 && view.format == Format::Party => say!(self, "party-away"),
            Some(Outcome::Stopped) => say!(self, "entrant-forfeited"),
        }
    }

    pub fn place_sign(&self, place: usize, earns_medal: bool) -> String {
        let medal = MEDALS.get(place - 1).filter(|_| earns_medal && !self.words);
        medal.map_or_else(|| format!("#{place}"), |&medal| medal.into())
    }

    pub fn pick_duel_rival(&self, mode: Mode) -> Screen {
        Screen { state: vec![self.friend_menu(Menu::DuelRival(mode))], ..say!(self, "duel-pick").into() }.with_buttons(
            vec![Control::new(say!(self, "button-the-bot"), Button::BotDuel(Difficulty::USUAL_FOR_BOT, mode.rules()))],
        )
    }

    pub fn duel_code_is_set(&self, view: &ContestView) -> Screen {
        let line = if view.has_begun { say!(self, "duel-codes-set") } else { say!(self, "duel-code-set") };
        Screen::from(line).with_buttons(vec![Control::main(say!(self, "button-play"), Button::Join(view.id.of))])
    }

    /// The ending itself is in the channel.
    pub fn finished_contest_pad(&self, view: &BoardView) -> Screen {
        let news = match (view.cause, view.is_won()) {
            (Some(_), _) => say!(self, "pad-contest-over"),
            (None, true) => say!(self, "pad-cracked-waiting", guesses = view.rows.len()),
            (None, false) => say!(self, "pad-out-waiting"),
        };
        let mut controls = Vec::new();
        if view.cause.is_none() && view.round < view.last_round {
            controls.push(Control::main(
                say!(self, "button-next-round"),
                Button::InParty(PartyKey::Next, view.id, view.round),
            ));
        }
        Screen::card(accent(view), lines([news]), self.board(view)).with_buttons(controls)
    }
}

fn party_key(view: &ContestView, key: PartyKey) -> Button {
    Button::InParty(key, view.id.of, view.id.round)
}

pub fn entrant_row(sign: &str, name: Text, details: impl IntoIterator<Item = Text>) -> Row {
    let name = if sign.is_empty() { name.bold() } else { Text::join([sign.into(), name.bold()], " ") };
    Row::Sentence(Text::dotted([name].into_iter().chain(details)))
}

pub fn duellists(view: &ContestView) -> [&Person; 2] {
    [&view.host, view.friend.as_ref().unwrap_or(&Person::Forgotten)]
}

pub fn name_width(view: &ContestView) -> usize {
    let entrants = view.entrants.iter().map(|entrant| &entrant.person);
    telling_width_of(entrants.chain([&view.host]).chain(&view.friend), NAME_WIDTH)
}
