//! How a contest goes on: joining and leaving, and from the lobby through its rounds.

use jiff::Timestamp;

use super::open_table::{self, OpenTable};
use super::{Boards, Contest, Phase, Round, Source, friends_code, may_set_code, require_both_codes, waiting};
use crate::game::{Game, Secret};
use crate::ids::PlayerId;
use crate::matches::{Board, Cause, Kind, Leaving, Match, NotAllowed, Person, Player, SeatId};

const MOST_PLAYERS: usize = 50;

fn change(played: &mut Match, change: impl FnOnce(&mut Contest)) {
    if let Kind::Contest(contest) = &mut played.kind {
        change(contest);
    }
}

/// `None` once it is over.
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
        if !played.has_player(who.id) && members(played).count() >= MOST_PLAYERS {
            return Err(NotAllowed::PartyFull);
        }
        played.sit(who);
    }
    let Some(Round { code, boards }) = contest.latest_round() else { return Ok(()) };
    let Some(secret) = code.secret() else { return Ok(()) };
    let is_setter = code.setter().is_some_and(|setter| played.seat_of(who.id) == Some(setter));
    if contest.phase != Phase::Round || is_setter || played.board_of(who.id).is_some() {
        return Ok(());
    }
    let others = contest.boards_in(played, contest.rounds_begun());
    // Someone who was forgotten could come back knowing this round's clues, or its code.
    let mut insiders = others.iter().filter_map(|board| board.owner).chain(code.setter());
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

pub fn set_code(duel: &mut Match, who: &Player, secret: Secret, now: Timestamp) -> Result<(), NotAllowed> {
    let rival = may_set_code(duel, who.id)?;
    duel.sit(who);
    duel.open_board(Some(rival), secret, now);
    Ok(())
}

/// The player keeps their points, and can come back.
pub fn quit(played: &mut Match, who: PlayerId, now: Timestamp) {
    if let Some(seat) = played.seat_of(who) {
        played.seats[seat.0].has_left = true;
        played.leave(who, Leaving::GaveUp, now);
    }
}

/// From the lobby or from a break, for the host or a moderator.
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
        Phase::Round if let Some(&Source::AwaitedFrom(_, spare)) = contest.source() => {
            settle_code(played, Source::Drawn(spare), now)
        }
        Phase::Round => end_round(played, &contest, now),
        Phase::Break => begin_round(played, &contest, now),
    }
}

/// Finds a new host if there is none, and closes or ends a round that most or all have finished.
pub(in crate::matches) fn move_on(played: &mut Match, now: Timestamp) {
    let Some(contest) = running(played) else { return };
    if !contest.has_lobby {
        // The first to finish waits for a rival.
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
    if let Some(&Source::AwaitedFrom(setter, spare)) = contest.source() {
        if played.seats[setter.0].has_left {
            settle_code(played, Source::Drawn(spare), now);
        }
        return;
    }

    let is_cracked_for_all = played.is_open_table(contest.rounds_begun())
        && contest.boards_in(played, contest.rounds_begun()).iter().any(Board::is_won);
    let awaited = contest.awaited(played);
    let finished = awaited.iter().filter(|board| !board.is_running()).count();
    if is_cracked_for_all || played.are_boards_finished() || finished > 0 && finished == awaited.len() {
        end_round(played, &contest, now);
    } else if finished > 0 && 3 * finished >= 2 * awaited.len() && !contest.awaits_card {
        change(played, |contest| contest.is_closing = true);
        played.deadline = played.deadline.min(Some(now + waiting::CLOSING));
    }
}

/// The host if they are still here, or else the next member after them, going round.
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
    if let Source::LastPlace(spare) = round.code {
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

/// Each member but its setter gets one, as soon as the round has a code.
fn deal_boards(played: &mut Match, now: Timestamp) {
    let code = played.contest().and_then(Contest::source);
    let setter = code.and_then(Source::setter);
    if let Some(secret) = code.and_then(Source::secret) {
        let rules = played.rules_in(played.round_id().round);
        let guessers: Vec<_> = members(played).filter(|&seat| Some(seat) != setter).collect();
        for seat in guessers {
            played.boards.push(Board::new(Some(seat), Game::new(rules, secret), now));
        }
    }
    enter(played, Phase::Round, now);
}

pub fn set_round_code(party: &mut Match, who: PlayerId, secret: Secret, now: Timestamp) -> Result<(), NotAllowed> {
    let setter = friends_code::may_set_round_code(party, who)?;
    settle_code(party, Source::SetBy(setter, secret), now);
    Ok(())
}

fn settle_code(played: &mut Match, code: Source, now: Timestamp) {
    change_round(played, |round| round.code = code);
    deal_boards(played, now);
}

fn change_round(played: &mut Match, change_it: impl FnOnce(&mut Round)) {
    change(played, |contest| {
        let latest = contest.rounds_begun() - 1;
        change_it(&mut contest.rounds[latest]);
    });
}

/// In the lobby.
pub fn set_races_only(party: &mut Match, is_races_only: bool) {
    change(party, |contest| contest.has_mixed_rounds = !is_races_only && contest.can_mix_rounds());
}

/// Once the round's card has been shown, or someone has found their way into it without.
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
    let rules = played.rules;
    let rows = open_table::rows(contest.boards_in(played, round));
    change_round(played, |round| {
        if let Boards::OpenTable(table) = &mut round.boards {
            table.note_halvers(rules, &rows);
        }
    });
    // A puzzle may have stumped everyone, though they are all still there.
    let is_deserted = rows.is_empty() && contest.latest_round().and_then(Round::riddle).is_none();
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

fn enter(played: &mut Match, phase: Phase, now: Timestamp) {
    change(played, |contest| contest.phase = phase);
    played.deadline = played.kind.time_limit().map(|limit| now + limit.length);
}
