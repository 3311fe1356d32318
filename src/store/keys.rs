//! The keys of the tables that hold totals.

use jiff::civil::Date;

use crate::game::Mode;
use crate::ids::ServerId;
use crate::standings::Period;

/// Games in DMs are counted under this scope, in place of a server.
pub(super) const DM_SCOPE: ServerId = ServerId(0);
/// Dailies are counted under this scope. It is stored as -1, which is how queries write it.
pub(super) const DAILY_SCOPE: ServerId = ServerId(u64::MAX);

pub(super) fn period_key(period: Period, date: Date) -> String {
    match period {
        Period::Today => date.to_string(),
        Period::Week => date.strftime("%G-W%V").to_string(),
        Period::Month => date.strftime("%Y-%m").to_string(),
        Period::All => "all".into(),
    }
}

/// Gives a mode's key in the tables. `None` stands for all modes together.
pub(super) fn mode_key(mode: Option<Mode>) -> &'static str {
    mode.map_or("", Mode::name)
}
