//! How a contest goes on: joining and leaving, and from the lobby through its rounds.

use jiff::Timestamp;

use super::open_table::{self, OpenTable};
use super::{
    Boards, CodeSource, Contest, Edition, Phase, Round, friends_code, may_set_code, require_both_codes, waiting,
};
use crate::game::{Game, Rules, Secret};
use crate::ids::PlayerId;
use crate::matches::{Board, Cause, Kind, Leaving, Match, NotAllowed, Person, Player, SeatId};

const MOST_PLAYERS: usize = 50;

fn change(played: &mut Match, change: impl FnOnce(&mut Contest)) {
    if let Kind::Contest(contest) = &mut played.kind {
        change(contest);
    }
}

/// Gives a copy of the match's contest, or `None` once the match is over.
fn running(played: &Match) -> Option<Contest> {
    played.contest().filter(|_| played.is_running()).cloned()
}

fn members(played: &Match) -> impl Iterator<Item = SeatId> + Clone {
    (0..played.seats.len()).filter(|&number| !played.seats[number].has_left).map(SeatId)
}

/// Seats the player, and gives them a board if a round is being played.
pub(in crate::matches) fn join(played: &mut Match, who: &Player, now: Timestamp) -> Result<(), NotAllowed> {
    let Some(contest) = running(played) else {
        let has_something_to_see = played.has_lobby() || played.board_of(who.id).is_some();
        return if has_something_to_see { Ok(()) } else { Err(NotAllowed::Over) };
    };
    require_both_codes(played, who.id)?;
    if contest.has_lobby {
        take_seat(played, &contest, who)?;
    }
    let Some(Round { code, boards, .. }) = contest.latest_round() else { return Ok(()) };
    let Some(secret) = code.secret_for(played.seat_of(who.id)) else { return Ok(()) };
    if contest.phase != Phase::Round || played.board_of(who.id).is_some() {
        return Ok(());
    }
    let others = contest.boards_in(played, contest.rounds_begun());
    // Someone who was forgotten could come back knowing this round's clues, or its code.
    let mut insiders = others.iter().filter_map(|board| board.owner).chain(code.setters());
    let is_closed = insiders.any(|seat| *played.person_in(seat) == Person::Forgotten);
    let opened_at = match boards {
        Boards::OnJoining if is_closed || others.len() >= MOST_PLAYERS => return Err(NotAllowed::RaceClosed),
        Boards::OnJoining => now,
        _ if is_closed => return Ok(()),
        Boards::ForEachMember | Boards::OpenTable(_) => others.first().map_or(now, |first| first.opened_at),
    };
    played.open_own_board(who, secret, opened_at);
    Ok(())
}

fn take_seat(party: &mut Match, contest: &Contest, who: &Player) -> Result<(), NotAllowed> {
    let is_new = !party.has_player(who.id);
    if is_new && members(party).count() >= MOST_PLAYERS {
        return Err(NotAllowed::PartyFull);
    }
    let seat = party.sit(who);
    if is_new && contest.phase != Phase::Lobby && !contest.latecomers.contains(&seat) {
        change(party, |contest| contest.latecomers.push(seat));
    }
    Ok(())
}

pub fn set_code(duel: &mut Match, who: &Player, secret: Secret, now: Timestamp) -> Result<(), NotAllowed> {
    let rival = may_set_code(duel, who.id)?;
    duel.sit(who);
    duel.open_board(Some(rival), secret, now);
    Ok(())
}

/// Takes the player out of the party. They keep their points, and can come back.
pub fn quit(played: &mut Match, who: PlayerId, now: Timestamp) {
    if let Some(seat) = played.seat_of(who) {
        played.seats[seat.0].has_left = true;
        played.leave(who, Leaving::GaveUp, now);
    }
}

/// Begins a round from the lobby or from a break. The caller checks that the player may ask for that.
pub fn start_next_round(played: &mut Match, now: Timestamp) -> Result<(), NotAllowed> {
    let contest = running(played).filter(|contest| contest.phase != Phase::Round).ok_or(NotAllowed::Over)?;
    if contest.phase == Phase::Lobby && members(played).count() < 2 {
        return Err(NotAllowed::PartyNeedsTwo);
    }
    begin_round(played, &contest, now);
    Ok(())
}

/// Goes on to whatever follows the lobby, the round or the break.
pub fn end_phase(played: &mut Match, now: Timestamp) {
    let Some(contest) = running(played) else { return };
    match contest.phase {
        Phase::Lobby => played.end(Cause::RanItsCourse, now),
        Phase::Round if let Some(source) = contest.source().filter(|source| source.is_being_chosen()) => {
            change_source(played, source.with_spare(), now)
        }
        Phase::Round => end_round(played, &contest, now),
        Phase::Break => begin_round(played, &contest, now),
    }
}

/// Finds a new host if there is none, and closes or ends a round that most or all have finished.
pub(in crate::matches) fn move_on(played: &mut Match, now: Timestamp) {
    let Some(contest) = running(played) else { return };
    if !contest.has_lobby {
        // A race does not end with one board, so the first to finish waits for a rival.
        if played.boards.len() >= 2 && played.are_boards_finished() {
            end_round(played, &contest, now);
        }
        return;
    }
    let Some(host) = next_host(played, contest.host) else { return played.end(Cause::RanItsCourse, now) };
    change(played, |contest| contest.host = host);
    if contest.phase != Phase::Round {
        return;
    }
    if let Some(source) = contest.source().filter(|source| source.is_being_chosen()) {
        if source.setters().iter().any(|setter| played.seats[setter.0].has_left) {
            change_source(played, source.with_spare(), now);
        }
        return;
    }

    let is_cracked_for_all = played.is_open_table(contest.rounds_begun())
        && contest.boards_in(played, contest.rounds_begun()).iter().any(Board::is_won);
    let awaited = contest.awaited(played);
    let finished = awaited.iter().filter(|board| !board.is_running()).count();
    let have_all_finished = finished > 0 && finished == awaited.len();
    let have_two_thirds_finished = finished > 0 && 3 * finished >= 2 * awaited.len();
    if is_cracked_for_all || played.are_boards_finished() || have_all_finished {
        end_round(played, &contest, now);
    } else if have_two_thirds_finished && !contest.awaits_card {
        change(played, |contest| contest.is_closing = true);
        played.deadline = played.deadline.min(Some(now + waiting::CLOSING));
    }
}

/// Gives the host if they are still here, or else the next member after them, going round to the first seat.
fn next_host(played: &Match, host: SeatId) -> Option<SeatId> {
    members(played).find(|&seat| seat >= host).or(members(played).next())
}

fn begin_round(played: &mut Match, contest: &Contest, now: Timestamp) {
    let number = contest.rounds_begun() + 1;
    let Some(mut round) = contest.round(number).cloned() else { return played.end(Cause::RanItsCourse, now) };
    if !contest.has_mixed_rounds
        && let Some(secret) = round.code.any_secret()
    {
        round = Round::race(secret);
    }
    if let CodeSource::LastPlace(spare) = round.code {
        round.code = friends_code::choose_setter(played, contest, spare);
    }
    if let Boards::OpenTable(table) = &mut round.boards {
        let players = members(played).filter(|&seat| contest.is_expected(played, number, seat)).count();
        *table = OpenTable::for_players(played.rules, players.max(1));
    }
    let first_board = played.boards.len();
    let earlier_card = played.live_message.take();
    change(played, |contest| {
        contest.rounds[number - 1] = round;
        contest.first_boards.push(first_board);
        contest.earlier_card = earlier_card;
        contest.awaits_card = true;
    });
    deal_boards(played, now);
}

/// Gives a board to each member who has a code to find, and opens the round.
fn deal_boards(played: &mut Match, now: Timestamp) {
    let Some(source) = played.contest().and_then(Contest::source) else { return };
    let rules = played.rules_in(played.round_id().round);
    let board = |seat| {
        let secret = source.secret_for(Some(seat))?;
        Some(Board::new(Some(seat), Game::new(rules, secret), now))
    };
    let boards: Vec<_> = members(played).filter_map(board).collect();
    played.boards.extend(boards);
    enter(played, Phase::Round, now);
}

pub fn set_round_code(party: &mut Match, who: PlayerId, secret: Secret, now: Timestamp) -> Result<(), NotAllowed> {
    let setter = friends_code::may_set_round_code(party, who)?;
    let source = party.contest().and_then(Contest::source).ok_or(NotAllowed::WrongKind)?;
    change_source(party, source.with_code(setter, secret), now);
    Ok(())
}

/// Replaces the source of the round's code. The guessing begins as soon as no code is awaited.
fn change_source(played: &mut Match, source: CodeSource, now: Timestamp) {
    let is_settled = !source.is_being_chosen();
    change_round(played, |round| round.code = source);
    if is_settled {
        deal_boards(played, now);
    }
}

fn change_round(played: &mut Match, change_it: impl FnOnce(&mut Round)) {
    change(played, |contest| {
        let latest = contest.rounds_begun() - 1;
        change_it(&mut contest.rounds[latest]);
    });
}

/// Chooses whether every round is played as a race. This is for a party that is still in its lobby.
pub fn set_races_only(party: &mut Match, is_races_only: bool) {
    change(party, |contest| contest.has_mixed_rounds = !is_races_only && contest.can_mix_rounds());
}

/// Gives a lobby other rules, with rounds that were drawn for them.
pub fn set_rules(party: &mut Match, rules: Rules, rounds: Vec<Round>) {
    party.rules = rules;
    party.easier_rules = rules.is_easier_than_mode();
    change(party, |contest| {
        let is_races_only = contest.can_mix_rounds() && !contest.has_mixed_rounds;
        contest.rounds = rounds;
        contest.edition = Edition::Second;
        contest.has_mixed_rounds = !is_races_only && contest.can_mix_rounds();
    });
}

/// Starts the round's clock. Call it when the round's card has been shown, or when a player moves without seeing it.
pub fn start_clock(played: &mut Match, now: Timestamp) {
    let Some(contest) = running(played).filter(|contest| contest.awaits_card) else { return };
    let boards = contest.range_of(contest.rounds_begun(), played.boards.len());
    for board in &mut played.boards[boards] {
        board.opened_at = now;
    }
    change(played, |contest| contest.awaits_card = false);
    enter(played, Phase::Round, now);
}

fn end_round(played: &mut Match, contest: &Contest, now: Timestamp) {
    let round = contest.rounds_begun();
    note_how_round_ended(played, contest);
    let has_guesses = contest.boards_in(played, round).iter().any(|board| !board.moves().is_empty());
    // A puzzle may have stumped everyone, though they are all still there.
    let is_deserted = !has_guesses && played.riddle_in(round).is_none();
    if is_deserted || round == contest.rounds.len() {
        return played.end(Cause::RanItsCourse, now);
    }
    played.boards.iter_mut().for_each(Board::stop);
    change(played, |contest| {
        contest.awaits_card = false;
        contest.is_closing = false;
    });
    enter(played, Phase::Break, now);
}

/// Stores what could not be worked out later, when players have come and gone.
fn note_how_round_ended(played: &mut Match, contest: &Contest) {
    let Some(mut round) = contest.latest_round().cloned() else { return };
    if round.riddle().is_some() {
        let still_thinking = contest.awaited(played).into_iter().filter(|board| board.is_running());
        round.out_of_time = still_thinking.filter_map(|board| board.owner).collect();
    }
    if let Boards::OpenTable(table) = &mut round.boards {
        let boards = contest.boards_in(played, contest.rounds_begun());
        match contest.edition {
            Edition::First => table.note_halvers(played.rules, &open_table::rows(boards)),
            Edition::Second => table.players = contest.players_at_table(played),
        }
    }
    change_round(played, |latest| *latest = round);
}

fn enter(played: &mut Match, phase: Phase, now: Timestamp) {
    change(played, |contest| contest.phase = phase);
    played.deadline = played.kind.time_limit().map(|limit| now + limit.length);
}
