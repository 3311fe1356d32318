//! The card that follows a contest: its lobby, each round, and the breaks between them.

use crate::game::{Difficulty, Mode, Outcome};
use crate::matches::contest::Clock;
use crate::matches::{BoardView, ContestView, Entrant, Format, Person, Phase};
use crate::ui::{
    Accent, Block, Composer, Control, Row, Screen, Text, accent, feedback_alone, lines, say, telling_width_of,
};
use crate::vocabulary::{Button, Form, LiveCard, Menu, PartyKey};

const NAME_WIDTH: usize = 14;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn live(ui: &Composer, view: &ContestView) -> Screen {
    if view.cause.is_some() {
        let mut state = match view.format {
            Format::Party => how_it_stands(ui, view),
            _ => lines([title(ui, view).bold()]),
        };
        state.push(Block::Note(say!(ui, "contest-over")));
        return Screen::card(Accent::Quiet, Vec::new(), state);
    }
    let mut state = how_it_stands(ui, view);
    state.extend(what_comes_next(ui, view));
    let card = Screen::card(Accent::Contest, Vec::new(), state).with_buttons(buttons(ui, view));
    let invited = view.friend.as_ref().and_then(Person::invited);
    Screen { about: Some(LiveCard::Match(view.id)), is_live: true, invited, ..card }
}

/// It keeps a way into the party, since the next card may not get through.
pub fn earlier(ui: &Composer, view: &ContestView) -> Screen {
    let play = Control::new(say!(ui, "button-play"), party_key(view, PartyKey::Join));
    Screen::card(Accent::Quiet, Vec::new(), how_it_stands(ui, view)).with_buttons(vec![play])
}

/// The same news in private, for a player who has no board to play just now.
pub fn waiting(ui: &Composer, view: &ContestView) -> Screen {
    let mut screen = Screen::card(Accent::Quiet, Vec::new(), how_it_stands(ui, view));
    if view.cause.is_some() {
        screen.state.push(Block::Line(say!(ui, "pad-contest-over")));
        return screen;
    }
    screen.state.extend(what_comes_next(ui, view));
    let control = match view.phase {
        Phase::Lobby => Control::main(say!(ui, "button-play"), party_key(view, PartyKey::Join)),
        Phase::Round | Phase::Break => Control::main(say!(ui, "button-next-round"), party_key(view, PartyKey::Next)),
    };
    screen.with_buttons(vec![control])
}

fn buttons(ui: &Composer, view: &ContestView) -> Vec<Control> {
    let id = view.id.of;
    let [join, leave, next] = [PartyKey::Join, PartyKey::Leave, PartyKey::Next].map(|key| party_key(view, key));
    let leave = Control::new(say!(ui, "button-leave"), leave);
    let cancel = Control::new(say!(ui, "button-cancel"), Button::AskToGiveUp(view.id));
    match (view.format, view.phase) {
        (Format::Race, _) => vec![Control::main(say!(ui, "button-join"), Button::Join(id)), cancel],
        (Format::Duel, _) if view.has_begun => vec![Control::main(say!(ui, "button-play"), Button::Join(id))],
        (Format::Duel, _) => {
            let mut controls = ui.form_buttons(Form::DuelCode(id, view.rules));
            controls.push(Control::new(say!(ui, "button-decline"), Button::Decline(id)));
            controls
        }
        (_, Phase::Lobby) => {
            let start = Control::new(say!(ui, "button-start"), next);
            vec![Control::main(say!(ui, "button-join"), join), leave, start, cancel]
        }
        (_, Phase::Round) if view.is_closing => {
            let end = Control::new(say!(ui, "button-end-round"), party_key(view, PartyKey::EndRound));
            vec![Control::main(say!(ui, "button-play"), join), leave, end]
        }
        (_, Phase::Round) => vec![Control::main(say!(ui, "button-play"), join), leave],
        (_, Phase::Break) => {
            let next_round = Control::main(say!(ui, "button-next-round"), next);
            vec![next_round, Control::new(say!(ui, "button-join"), join), leave]
        }
    }
}

pub fn title(ui: &Composer, view: &ContestView) -> Text {
    ui.format_title(view.format, view.rules.mode())
}

fn how_it_stands(ui: &Composer, view: &ContestView) -> Vec<Block> {
    if view.id.round == 0 {
        let mut blocks = vec![Block::Banner(title(ui, view))];
        blocks.extend(introduction(ui, view));
        blocks.extend(ui.rules_notes(view.rules));
        blocks.extend(ui.practice(view.practice));
        blocks.extend(who_is_in(ui, view));
        return blocks;
    }
    let banner = Block::Banner(say!(ui, "party-round", round = view.id.round, rounds = view.rounds));
    match view.secret {
        Some(code) => vec![banner, ui.code_was(view.rules, code), reveal(ui, view)],
        None => {
            let rules = Text::dotted([view.rules.mode().name().into(), ui.rules_summary(view.rules)]);
            vec![banner, Block::Note(rules), progress(ui, view)]
        }
    }
}

fn introduction(ui: &Composer, view: &ContestView) -> Vec<Block> {
    let time = view.ends.map(|ends| ui.end_time(ends)).unwrap_or_default();
    match view.clock {
        Clock::Minutes(minutes) if view.format == Format::Party => {
            lines([say!(ui, "party-about", rounds = view.rounds, minutes = minutes)])
        }
        Clock::Minutes(_) => vec![Block::Note(say!(ui, "race-about", time = time))],
        Clock::ADayForEachMove if view.has_begun => vec![Block::Note(say!(ui, "duel-about", time = time))],
        Clock::ADayForEachMove => {
            let [starter, friend] = duellists(view).map(|person| ui.person(person));
            let invitation = say!(ui, "duel-invitation", starter = starter, friend = friend);
            vec![Block::Line(invitation), Block::Note(say!(ui, "duel-about-codes", time = time))]
        }
    }
}

fn who_is_in(ui: &Composer, view: &ContestView) -> Option<Block> {
    let width = name_width(view);
    if view.phase == Phase::Lobby {
        let names = Text::join(view.entrants.iter().map(|entrant| ui.person_within(&entrant.person, width)), ", ");
        let count = view.entrants.len();
        return (count > 0).then(|| Block::Line(say!(ui, "party-who", count = count, names = names)));
    }
    let setter_row = |setter: &Person| {
        let name = ui.person_within(setter, width);
        // A code that is set is the rival's board.
        if view.entrants.iter().any(|entrant| entrant.person != *setter) {
            entrant_row("✅", name, [say!(ui, "duel-code-ready")])
        } else {
            entrant_row("⏳", name, [say!(ui, "duel-code-missing")])
        }
    };
    Some(if !view.has_begun {
        Block::List(duellists(view).map(setter_row).into())
    } else if view.entrants.is_empty() {
        Block::Line(say!(ui, "race-empty"))
    } else {
        progress(ui, view)
    })
}

fn progress(ui: &Composer, view: &ContestView) -> Block {
    let width = name_width(view);
    let row = |entrant: &Entrant| {
        let name = ui.person_within(&entrant.person, width);
        let status = status(ui, view, entrant);
        let Some(latest) = entrant.latest.as_ref().filter(|_| view.format != Format::Party) else {
            return entrant_row("", name, [points(ui, entrant.points), status]);
        };
        match latest.board.outcome {
            None => {
                let last_row = latest.board.rows.last().filter(|_| !ui.words);
                entrant_row("✏️", name, [status, last_row.map(|row| feedback_alone(row.feedback)).unwrap_or_default()])
            }
            Some(Outcome::Won) => entrant_row("✅", name, [status]),
            Some(Outcome::Lost | Outcome::Stopped) => entrant_row("❌", name, [status]),
        }
    };
    Block::List(view.entrants.iter().map(row).collect())
}

/// How the latest round went, by its places.
fn reveal(ui: &Composer, view: &ContestView) -> Block {
    let width = name_width(view);
    let mut by_place: Vec<_> = view.entrants.iter().collect();
    by_place.sort_by_key(|entrant| entrant.latest.as_ref().map_or(usize::MAX, |result| result.place));
    let row = |entrant: &Entrant| {
        let earned = entrant.latest.as_ref().filter(|_| entrant.gained > 0);
        let sign = earned.map_or("–".into(), |result| place_sign(ui, result.place, true));
        let gain = earned.map(|_| Text::from(format!("(+{})", entrant.gained)));
        let points = Text::join([points(ui, entrant.points), gain.unwrap_or_default()], " ");
        entrant_row(&sign, ui.person_within(&entrant.person, width), [status(ui, view, entrant), points])
    };
    Block::List(by_place.into_iter().map(row).collect())
}

fn what_comes_next(ui: &Composer, view: &ContestView) -> Option<Block> {
    let time = ui.end_time(view.ends.filter(|_| view.format == Format::Party)?);
    let host = ui.person(&view.host);
    Some(Block::Note(match view.phase {
        Phase::Lobby => say!(ui, "party-lobby-next", host = host, time = time),
        Phase::Round if view.is_closing => say!(ui, "party-round-closing", host = host, time = time),
        Phase::Round => say!(ui, "party-round-next", time = time),
        Phase::Break => say!(ui, "party-break-next", host = host, time = time),
    }))
}

pub fn points(ui: &Composer, count: usize) -> Text {
    say!(ui, "party-points", count = count)
}

/// In the latest round.
pub fn status(ui: &Composer, view: &ContestView, entrant: &Entrant) -> Text {
    let Some(latest) = &entrant.latest else { return say!(ui, "party-away") };
    let guesses = latest.board.rows.len();
    match latest.board.outcome {
        None if guesses == 0 => say!(ui, "entrant-ready"),
        None => say!(ui, "entrant-guessing", guesses = guesses),
        Some(Outcome::Won) => say!(ui, "entrant-cracked", guesses = guesses),
        Some(Outcome::Lost) => say!(ui, "entrant-lost"),
        Some(Outcome::Stopped) if guesses == 0 && view.format == Format::Party => say!(ui, "party-away"),
        Some(Outcome::Stopped) => say!(ui, "entrant-forfeited"),
    }
}

pub fn place_sign(ui: &Composer, place: usize, earns_medal: bool) -> String {
    let medal = MEDALS.get(place - 1).filter(|_| earns_medal && !ui.words);
    medal.map_or_else(|| format!("#{place}"), |&medal| medal.into())
}

pub fn pick_duel_rival(ui: &Composer, mode: Mode) -> Screen {
    Screen { state: vec![ui.friend_menu(Menu::DuelRival(mode))], ..say!(ui, "duel-pick").into() }.with_buttons(vec![
        Control::new(say!(ui, "button-the-bot"), Button::BotDuel(Difficulty::USUAL_FOR_BOT, mode.rules())),
    ])
}

pub fn duel_code_is_set(ui: &Composer, view: &ContestView) -> Screen {
    let line = if view.has_begun { say!(ui, "duel-codes-set") } else { say!(ui, "duel-code-set") };
    Screen::from(line).with_buttons(vec![Control::main(say!(ui, "button-play"), Button::Join(view.id.of))])
}

/// The ending itself is in the channel.
pub fn finished_pad(ui: &Composer, view: &BoardView) -> Screen {
    let news = if view.cause.is_some() {
        say!(ui, "pad-contest-over")
    } else if view.is_won() {
        let next = if view.secret.is_some() { say!(ui, "round-over") } else { say!(ui, "pad-results-later") };
        Text::join([say!(ui, "pad-cracked", guesses = view.rows.len()), next], " ")
    } else if let Some(code) = view.secret {
        Text::join([say!(ui, "round-over"), say!(ui, "ending-code", code = ui.code(view.rules, code))], " ")
    } else {
        say!(ui, "pad-out-waiting")
    };
    let mut controls = Vec::new();
    if view.cause.is_none() && view.round < view.last_round {
        controls
            .push(Control::main(say!(ui, "button-next-round"), Button::InParty(PartyKey::Next, view.id, view.round)));
    }
    Screen::card(accent(view), lines([news]), ui.board(view)).with_buttons(controls)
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
