//! What is known of the bot's access to channels. Discord bans an address that makes too many refused calls.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use parking_lot::Mutex;
use serenity::model::Permissions;
use tokio::time::Instant;

use crate::discord::connection::{RestError, error_code};
use crate::ids::{ChannelId, ServerId};
use crate::matches::{Audience, Place};
use crate::vocabulary::Presence;

/// A channel counts as closed only for a while, because a refusal may be temporary and access may come back with no
/// event to say so.
const AFTER_ONE_REFUSAL: Duration = Duration::from_secs(55);
const AFTER_MORE: Duration = Duration::from_secs(60 * 60);

#[derive(Default)]
pub struct Channels(Mutex<State>);

#[derive(Default)]
struct State {
    members: HashSet<ServerId>,
    closed: HashMap<ChannelId, Closure>,
    without_uploads: HashMap<Uploads, (Place, Instant)>,
}

struct Closure {
    place: Place,
    code: isize,
    until: Instant,
    /// Whether the closure was read from an interaction's permissions. If so, a later interaction's permissions can
    /// lift it.
    is_reported: bool,
}

/// Where the bot may not attach a file to a channel's message.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Uploads {
    InChannel(ChannelId),
    InServer(ServerId),
}

impl Channels {
    pub fn note_member(&self, server: ServerId, is_member: bool) {
        let mut state = self.0.lock();
        if is_member {
            state.members.insert(server)
        } else {
            state.members.remove(&server)
        };
    }

    pub fn is_member(&self, server: ServerId) -> bool {
        self.0.lock().members.contains(&server)
    }

    pub fn presence(&self, place: Place) -> Presence {
        match self.check_edit(place) {
            Ok(()) => Presence::InChannel,
            Err(RestError::NotAMember) => Presence::Absent,
            Err(_) => Presence::InServer,
        }
    }

    pub fn check_post(&self, place: Place) -> Result<(), RestError> {
        let state = self.0.lock();
        match place.audience {
            Audience::GroupDm => return Err(RestError::NotAMember),
            Audience::Server(server) if !state.members.contains(&server) => return Err(RestError::NotAMember),
            Audience::Server(_) | Audience::BotDm | Audience::Terminal => {}
        }
        match state.closed.get(&place.channel) {
            Some(closure) if Instant::now() < closure.until => Err(RestError::KnownClosed(closure.code)),
            _ => Ok(()),
        }
    }

    /// A bot that may not post can still edit what it has posted.
    pub fn check_edit(&self, place: Place) -> Result<(), RestError> {
        match self.check_post(place) {
            Err(RestError::KnownClosed(error_code::MISSING_PERMISSION)) => Ok(()),
            other => other,
        }
    }

    pub fn note_refusal(&self, place: Place, code: isize) {
        let mut state = self.0.lock();
        let time = if state.closed.contains_key(&place.channel) { AFTER_MORE } else { AFTER_ONE_REFUSAL };
        state.closed.insert(place.channel, Closure { place, code, until: Instant::now() + time, is_reported: false });
    }

    /// Opens the channel again. A typed command proves that the bot is there, and it can be answered in no other way.
    pub fn note_typed(&self, place: Place) {
        let mut state = self.0.lock();
        state.closed.remove(&place.channel);
        if let Audience::Server(server) = place.audience {
            state.members.insert(server);
        }
    }

    /// Opens or closes the channel by `rights`, which are the bot's own permissions there as an interaction gives them.
    pub fn note_permissions(&self, place: Place, rights: Permissions, is_thread: bool) {
        let mut state = self.0.lock();
        if !matches!(place.audience, Audience::Server(server) if state.members.contains(&server)) {
            return;
        }
        let lacks = |right| !rights.intersects(right | Permissions::ADMINISTRATOR);
        let to_send = if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES };
        let until = Instant::now() + AFTER_MORE;
        if lacks(Permissions::VIEW_CHANNEL) || lacks(to_send) {
            let code =
                if lacks(Permissions::VIEW_CHANNEL) { error_code::NO_ACCESS } else { error_code::MISSING_PERMISSION };
            state.closed.insert(place.channel, Closure { place, code, until, is_reported: true });
        } else if state.closed.get(&place.channel).is_some_and(|closure| closure.is_reported) {
            state.closed.remove(&place.channel);
        }
        if lacks(Permissions::ATTACH_FILES) {
            state.without_uploads.insert(Uploads::InChannel(place.channel), (place, until));
        } else {
            state.without_uploads.remove(&Uploads::InChannel(place.channel));
        }
    }

    pub fn may_attach(&self, place: Place) -> bool {
        let state = self.0.lock();
        let is_barred =
            |scope: Uploads| state.without_uploads.get(&scope).is_some_and(|&(_, until)| Instant::now() < until);
        let is_barred_in_server = place.server().is_some_and(|server| is_barred(Uploads::InServer(server)));
        !is_barred(Uploads::InChannel(place.channel)) && !is_barred_in_server
    }

    /// Stops attaching files for a while, if the code says that they are not allowed. Any other code may be about that
    /// one picture.
    pub fn note_refused_upload(&self, place: Place, code: isize) {
        let scope = match (code, place.server()) {
            (error_code::MISSING_PERMISSION, _) => Uploads::InChannel(place.channel),
            (error_code::UPLOADS_LIMITED, Some(server)) => Uploads::InServer(server),
            _ => return,
        };
        self.0.lock().without_uploads.insert(scope, (place, Instant::now() + AFTER_MORE));
    }

    pub fn forget_closure(&self, channel: ChannelId) {
        self.0.lock().closed.remove(&channel);
    }

    /// Forgets the server's refusals after a change to a role or a channel, which may allow what was refused.
    pub fn forget_refusals(&self, server: ServerId) {
        let mut state = self.0.lock();
        state.closed.retain(|_, closure| closure.place.server() != Some(server));
        state.without_uploads.retain(|_, (place, _)| place.server() != Some(server));
    }

    pub fn drop_expired(&self) {
        let mut state = self.0.lock();
        // A closure is kept after it ends, so that a second refusal can be told from a first.
        state.closed.retain(|_, closure| closure.until.elapsed() < AFTER_MORE);
        state.without_uploads.retain(|_, (_, until)| Instant::now() < *until);
    }
}
