//! The app's state. Each part owns some of it, with the rules for changing it.

mod announcements;
mod calendar;
mod cards;
mod changes;
mod deadlines;
mod drafts;
mod matches;
mod players;
mod servers;

use rand::SeedableRng;
use rand::rngs::StdRng;

use self::announcements::Announcements;
use self::calendar::Calendar;
use self::cards::Cards;
pub use self::cards::{BoardRemains, CardToClose, ReplacedCard};
pub use self::changes::ChangedMatch;
use self::deadlines::Deadlines;
pub use self::drafts::{Draft, Drafts};
use self::matches::Matches;
use self::players::Players;
pub use self::servers::Servers;
use super::Policy;
use crate::store::{self, Store};

pub struct Parts {
    pub announcements: Announcements,
    pub calendar: Calendar,
    pub cards: Cards,
    pub deadlines: Deadlines,
    pub drafts: Drafts,
    pub matches: Matches,
    pub players: Players,
    pub servers: Servers,
}

impl Parts {
    pub fn new(store: &Store, policy: &Policy, mut rng: StdRng) -> store::Result<Self> {
        Ok(Self {
            announcements: Announcements::default(),
            calendar: Calendar::new(policy, StdRng::from_rng(&mut rng)),
            cards: Cards::default(),
            deadlines: Deadlines::default(),
            drafts: Drafts::new(StdRng::from_rng(&mut rng)),
            matches: Matches::new(policy.time_zone.clone(), rng),
            players: Players::default(),
            servers: Servers::new(store.all_settings()?),
        })
    }
}
