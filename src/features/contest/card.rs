//! The card that follows a contest: its lobby, each round, and the breaks between them.

use super::rows::{self, duellists, entrant_row, name_width};
use crate::game::{Clue, Difficulty, Mode, Rules};
use crate::ids::PlayerId;
use crate::matches::contest::{Clock, RoundKind};
use crate::matches::{ContestView, Entrant, Format, Person, Phase};
use crate::ui::{Accent, Block, Composer, Control, Screen, Text, lines, say};
use crate::vocabulary::{Button, CardRole, Form, LiveCard, Menu, PackedClues, PartyKey};

/// A longer party goes through the kinds of round again, so its lobby lists only this many.
const KINDS_OF_ROUND: usize = 4;

pub fn live(ui: &Composer, view: &ContestView) -> Screen {
    if view.cause.is_some() {
        let mut state = match view.format {
            Format::Party => how_it_stands(ui, view),
            _ => lines([title(ui, view).bold()]),
        };
        let winners: Vec<_> = view.winners.iter().collect();
        state.push(Block::Note(if winners.is_empty() {
            say!(ui, "contest-over")
        } else {
            say!(ui, "contest-over-won", names = ui.people(&winners))
        }));
        return Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(Vec::from_iter(explain_reveal(ui, view)));
    }
    let mut state = how_it_stands(ui, view);
    state.extend(what_comes_next(ui, view));
    let mut card = Screen::card(Accent::Contest, Vec::new(), state)
        .with_buttons(buttons(ui, view))
        .with_buttons(Vec::from_iter(switch_of_rounds(ui, view).or_else(|| explain_reveal(ui, view))));
    if view.phase == Phase::Lobby {
        let choices = ui.mode_choices(view.rules.mode());
        card.state.push(Block::Menu {
            menu: Menu::PartyMode(view.id.of),
            label: say!(ui, "menu-mode").plain(),
            choices,
        });
    }
    let invited = view.friend.as_ref().and_then(Person::invited);
    Screen { about: Some(LiveCard::Match(view.id)), role: CardRole::Live, invited, ..card }
}

/// Draws the closed card of the lobby or of a round, once the next round has a card.
pub fn earlier(ui: &Composer, view: &ContestView) -> Screen {
    let state = if view.phase == Phase::Lobby {
        let mut blocks = lines([title(ui, view).bold(), say!(ui, "party-begun")]);
        blocks.extend(who_is_in(ui, view));
        blocks
    } else {
        how_it_stands(ui, view)
    };
    Screen::card(Accent::Quiet, Vec::new(), state).with_buttons(Vec::from_iter(explain_reveal(ui, view)))
}

/// Draws a card that has been replaced by a newer card of the same round.
pub fn replaced(ui: &Composer, view: &ContestView) -> Screen {
    Screen::card(
        Accent::Quiet,
        Vec::new(),
        vec![Block::Line(heading(ui, view).bold()), Block::Note(say!(ui, "contest-card-moved"))],
    )
}

/// The card of a duel that has just begun, for the player who has been waiting.
pub fn with_ping(ui: &Composer, view: &ContestView, player: PlayerId) -> Screen {
    Screen {
        news: lines([say!(ui, "duel-can-begin", name = ui.mention(player))]),
        ping: Some(player),
        ..live(ui, view)
    }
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

fn switch_of_rounds(ui: &Composer, view: &ContestView) -> Option<Control> {
    if view.phase != Phase::Lobby {
        return None;
    }
    Some(if view.has_mixed_rounds? {
        Control::new(say!(ui, "button-races-only"), party_key(view, PartyKey::RacesOnly))
    } else {
        Control::new(say!(ui, "button-mixed-rounds"), party_key(view, PartyKey::MixedRounds))
    })
}

/// Gives the Explain button if the round is a puzzle that is over.
pub fn explain_reveal(ui: &Composer, view: &ContestView) -> Option<Control> {
    match &view.kind {
        Some(RoundKind::Puzzle(clues)) if view.is_round_over => explain_button(ui, view.rules, clues),
        _ => None,
    }
}

fn explain_button(ui: &Composer, rules: Rules, clues: &[Clue]) -> Option<Control> {
    Some(Control::new(say!(ui, "button-explain"), Button::StartExplainingClues(PackedClues::new(rules, clues)?)))
}

pub fn title(ui: &Composer, view: &ContestView) -> Text {
    ui.format_title(view.format, view.rules.mode())
}

/// Names the round in a party, and otherwise gives the contest's title.
pub fn heading(ui: &Composer, view: &ContestView) -> Text {
    if view.id.round == 0 {
        title(ui, view)
    } else {
        say!(ui, "party-round", round = view.id.round, rounds = view.rounds.len())
    }
}

fn how_it_stands(ui: &Composer, view: &ContestView) -> Vec<Block> {
    if view.id.round == 0 {
        let mut blocks = vec![Block::Banner(title(ui, view))];
        blocks.extend(introduction(ui, view));
        if view.allows_watching {
            blocks.push(Block::Note(say!(ui, "watching-rule")));
        }
        blocks.extend(ui.rules_notes(view.rules));
        blocks.extend(ui.practice(view.practice));
        blocks.extend(who_is_in(ui, view));
        return blocks;
    }
    let mut blocks = vec![Block::Banner(heading(ui, view))];
    if view.is_round_over {
        blocks.extend(lines(codes_of_round(ui, view)));
        blocks.extend(rows::reveal(ui, view));
    } else {
        blocks.extend(running_round(ui, view));
        blocks.push(rows::progress(ui, view));
    }
    blocks
}

/// Names the code of a round that is over, or the two codes that were swapped.
fn codes_of_round(ui: &Composer, view: &ContestView) -> Vec<Text> {
    let Some(RoundKind::SwappedCodes { setters, .. }) = &view.kind else {
        return Vec::from_iter(view.secret.map(|code| ui.code_was(view.rules, code)));
    };
    let line = |entrant: &Entrant| {
        let code = ui.code(view.rules, entrant.latest.as_ref()?.board.secret?);
        Some(say!(ui, "round-code-for", name = ui.person(&entrant.person), code = code))
    };
    view.entrants.iter().filter(|entrant| setters.contains(&entrant.person)).filter_map(line).collect()
}

/// Says how the round is played and scored, and shows as much of its board as everyone may see.
fn running_round(ui: &Composer, view: &ContestView) -> Vec<Block> {
    let Some(kind) = &view.kind else { return Vec::new() };
    let mut blocks = vec![Block::Line(ui.how_round_goes(kind))];
    if view.stakes.multiplier > 1 {
        blocks.push(Block::Line(say!(ui, "round-double")));
    }
    blocks.push(Block::Note(ui.how_round_scores(kind, view.stakes, view.rules.mode())));
    if let RoundKind::Puzzle(clues) = kind {
        blocks.push(Block::Board(ui.given_rows(view.rules, clues)));
        blocks.extend(ui.legend(view.rules));
    }
    blocks.extend(view.table.iter().flat_map(|table| ui.board(table)));
    blocks
}

fn introduction(ui: &Composer, view: &ContestView) -> Vec<Block> {
    let time = view.ends.map(|ends| ui.end_time(ends)).unwrap_or_default();
    match view.clock {
        Clock::Minutes(minutes) if view.has_mixed_rounds == Some(true) => {
            let order = Text::join(view.rounds.iter().take(KINDS_OF_ROUND).map(|&name| ui.round_name(name)), ", ");
            lines([say!(ui, "party-about-mixed", rounds = view.rounds.len(), minutes = minutes, order = order)])
        }
        Clock::Minutes(minutes) if view.format == Format::Party => {
            lines([say!(ui, "party-about", rounds = view.rounds.len(), minutes = minutes)])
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

pub fn who_is_in(ui: &Composer, view: &ContestView) -> Option<Block> {
    let width = name_width(view);
    if view.phase == Phase::Lobby {
        let names = Text::join(view.entrants.iter().map(|entrant| ui.person_within(&entrant.person, width)), ", ");
        let count = view.entrants.len();
        return (count > 0).then(|| Block::Line(say!(ui, "party-who", count = count, names = names)));
    }
    let setter_row = |setter: &Person| {
        let name = ui.person_within(setter, width);
        // A duellist's code becomes their rival's board, so the code is set if the rival has a board.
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
        rows::progress(ui, view)
    })
}

pub fn what_comes_next(ui: &Composer, view: &ContestView) -> Option<Block> {
    if view.format != Format::Party {
        return None;
    }
    let time = ui.end_time(view.ends?);
    let host = ui.person(&view.host);
    Some(Block::Note(match view.phase {
        Phase::Lobby => say!(ui, "party-lobby-next", host = host, time = time),
        Phase::Round if let Some(RoundKind::FriendsCode { setter, is_set: false }) = &view.kind => {
            say!(ui, "round-choosing", name = ui.person(setter), time = time)
        }
        Phase::Round
            if let Some(RoundKind::SwappedCodes { still_choosing, .. }) = &view.kind
                && !still_choosing.is_empty() =>
        {
            say!(ui, "round-swap-choosing", time = time)
        }
        Phase::Round if view.is_closing => say!(ui, "party-round-closing", host = host, time = time),
        Phase::Round => say!(ui, "party-round-next", time = time),
        Phase::Break => say!(ui, "party-break-next", host = host, time = time),
    }))
}

pub fn pick_duel_rival(ui: &Composer, mode: Mode) -> Screen {
    Screen { state: vec![ui.friend_menu(Menu::DuelRival(mode))], ..say!(ui, "duel-pick").into() }.with_buttons(vec![
        Control::new(say!(ui, "button-the-bot"), Button::BotDuel(Difficulty::USUAL_FOR_BOT, mode.rules())),
    ])
}

fn party_key(view: &ContestView, key: PartyKey) -> Button {
    Button::InParty(key, view.id.of, view.id.round)
}
