//! A folder for each feature: what it does, what it shows, and its tests. No feature imports another.

pub mod admin;
pub mod bot_duel;
pub mod channel_game;
pub mod clues;
pub mod coach;
pub mod contest;
pub mod daily;
pub mod learn;
pub mod menu;
pub mod prefs;
pub mod puzzle;
pub mod review;
pub mod solo;
pub mod standings;

use crate::engine::{Call, Confidential, Notice, Reply, Result};
use crate::matches::{BoardView, Family, Format, Match};
use crate::store::Store;
use crate::vocabulary::PadNote;

/// What the asker's own screen shows of a match now, its ending included.
pub fn screen(call: &mut Call, played: &Match, note: Option<PadNote>) -> Result<Confidential> {
    let view = match played.family() {
        Family::Contest => return contest::screen(call, played, note),
        // A puzzle's board is stored only when its answer is sent, so here it is opened on a copy of the match.
        Family::OpenPuzzle => {
            let mut copy = played.clone();
            copy.join(&call.context.player, call.now())?;
            copy.own_board(call.asker())?
        }
        Family::Channel | Family::Private => played.own_board(call.asker())?,
    };
    pad(call, view, note)
}

/// Draws the asker's own screen of a match, for a caller that already has the asker's board.
pub fn pad(call: &mut Call, view: BoardView, note: Option<PadNote>) -> Result<Confidential> {
    Ok(match view.format {
        Format::Shared | Format::Challenge => channel_game::pad(call, view, note),
        Format::Race | Format::Duel | Format::Party => {
            let played = call.reachable(view.id)?;
            // A key of an earlier round leads to the present round, where a note makes sense only if it is a refusal.
            let note = note.filter(|note| view.round_id() == played.round_id() || matches!(note, PadNote::Refused(_)));
            contest::screen(call, &played, note)?
        }
        Format::Puzzle | Format::Run => puzzle::pad(call, view, note),
        Format::Daily(day) => daily::pad(call, day, view, note),
        Format::Solo => solo::pad(call, view, note),
        Format::BotDuel => bot_duel::pad(call, view, note),
    })
}

/// What the match's card shows its channel now. `None` if it has no card to update.
pub fn card(played: &Match) -> Option<Reply> {
    match played.family() {
        Family::Channel => channel_game::card(played),
        Family::Private => None,
        Family::Contest => contest::card_to_update(played),
        Family::OpenPuzzle => puzzle::card(played),
    }
}

/// Gives the post that tells a channel how its match ended. Gives `None` while the match runs, and for a party, whose
/// ending comes from `contest::podium`.
pub fn ending(store: &Store, played: &Match) -> Option<Notice> {
    match played.family() {
        Family::Channel => channel_game::ending(played),
        Family::Contest => contest::results(store, played),
        Family::Private | Family::OpenPuzzle => None,
    }
}
