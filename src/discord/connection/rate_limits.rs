//! What Discord has said of its rate limits.
//!
//! serenity's limiter is not used. It sleeps unseen for as long as it is told, panics at an absurd wait,
//! goes by the wall clock, makes deletions and edits share a limit, and never forgets one.

use std::collections::HashMap;
use std::time::Duration;

use reqwest::header::HeaderMap;
use serde_json::Value;
use serenity::http::{LightMethod, RatelimitingBucket, Request, Route};
use tokio::time::Instant;

use super::backoff::{LOGGED_WAIT, describe_wait};

/// Discord has been seen to ask for 23 hours. A longer wait is taken for a mistake.
const LONGEST_BELIEVED: Duration = Duration::from_secs(48 * 60 * 60);

/// The bot waits this long if Discord names a wait that makes no sense, or refuses a request `REFUSALS_IN_A_ROW` times.
/// Discord bans an address that is refused 10,000 times in 10 minutes.
const CAUTIOUS_WAIT: Duration = Duration::from_secs(30);
const REFUSALS_IN_A_ROW: u32 = 5;

/// The requests that share a limit.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Bucket {
    Route(LightMethod, RatelimitingBucket),
    /// The answers to one interaction, by its token. They do not count towards the limit on the whole bot.
    Interaction(String),
}

impl Bucket {
    pub fn of(request: &Request) -> Self {
        match *request.route_ref() {
            Route::InteractionResponse { token, .. }
            | Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessage { token, .. }
            | Route::WebhookFollowupMessages { token, .. } => Self::Interaction(token.into()),
            route => Self::Route(*request.method_ref(), route.ratelimiting_bucket()),
        }
    }

    pub fn counts_for_the_bot(&self) -> bool {
        matches!(self, Self::Route(..))
    }
}

/// What is left of one rate limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    pub resets_at: Instant,
}

#[derive(Default)]
pub struct RateLimits {
    allowances: HashMap<Bucket, Allowance>,
    refusals: HashMap<Bucket, u32>,
    bot_paused_until: Option<Instant>,
}

impl RateLimits {
    /// Gives what is left of the bucket's limit, or `None` if nothing is known to have been spent.
    pub fn allowance(&self, bucket: &Bucket) -> Option<Allowance> {
        let paused = self.bot_paused_until.filter(|_| bucket.counts_for_the_bot()).map(Allowance::none_until);
        let known = self.allowances.get(bucket).copied().into_iter().chain(paused);
        known
            .filter(|known| known.resets_at > Instant::now())
            .max_by_key(|known| (known.remaining == 0, known.resets_at))
    }

    /// Counts a request before it goes, since its answer may be lost.
    pub fn spend(&mut self, bucket: &Bucket) -> Result<(), Instant> {
        self.check(bucket)?;
        if let Some(allowance) = self.allowances.get_mut(bucket) {
            allowance.remaining = allowance.remaining.saturating_sub(1);
        }
        Ok(())
    }

    /// Checks that a request may go now. If it may not, the error is the time at which it may.
    pub fn check(&self, bucket: &Bucket) -> Result<(), Instant> {
        match self.allowance(bucket) {
            Some(allowance) if allowance.remaining == 0 => Err(allowance.resets_at),
            _ => Ok(()),
        }
    }

    /// Learns from any answer but a 429.
    pub fn note_answer(&mut self, request: &Request, bucket: Bucket, headers: &HeaderMap) {
        self.refusals.remove(&bucket);
        let (Some(limit), Some(remaining), Some(seconds)) = (
            header(headers, "x-ratelimit-limit"),
            header(headers, "x-ratelimit-remaining"),
            header(headers, "x-ratelimit-reset-after"),
        ) else {
            return;
        };
        let wait = believable(seconds);
        if remaining == 0 {
            log_wait(&describe(request), wait);
        }
        self.allowances.insert(bucket, Allowance { limit, remaining, resets_at: Instant::now() + wait });
    }

    /// Learns from a 429, and gives the time at which the request may go again.
    pub fn note_refusal(&mut self, request: &Request, bucket: Bucket, headers: &HeaderMap, body: &[u8]) -> Instant {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let seconds = header(headers, "retry-after").or(body["retry_after"].as_f64());
        let refusals = self.refusals.entry(bucket.clone()).or_default();
        *refusals += 1;
        let least = if *refusals >= REFUSALS_IN_A_ROW { CAUTIOUS_WAIT } else { Duration::ZERO };
        let wait = seconds.map_or(Duration::from_secs(1), believable).max(least);
        let until = Instant::now() + wait;
        let is_global = headers.contains_key("x-ratelimit-global") || body["global"] == true;
        if is_global && bucket.counts_for_the_bot() {
            log_wait("everything but answers to slash commands and buttons", wait);
            self.bot_paused_until = self.bot_paused_until.max(Some(until));
        } else {
            log_wait(&describe(request), wait);
            self.allowances.insert(bucket, Allowance::none_until(until));
        }
        until
    }

    pub fn forget_expired(&mut self) {
        self.allowances.retain(|_, allowance| allowance.resets_at > Instant::now());
        self.refusals.retain(|bucket, _| self.allowances.contains_key(bucket));
        self.allowances.shrink_to_fit();
    }
}

impl Allowance {
    /// Gives how long to wait before the next request. That is no time while over half of the allowance is left, and
    /// after that an even share of the time until it is reset.
    pub fn fair_wait(self) -> Duration {
        if self.remaining > self.limit / 2 {
            Duration::ZERO
        } else {
            self.resets_at.saturating_duration_since(Instant::now()) / (self.remaining + 1)
        }
    }

    fn none_until(resets_at: Instant) -> Self {
        Self { limit: 0, remaining: 0, resets_at }
    }
}

fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.trim().parse().ok()
}

fn believable(seconds: f64) -> Duration {
    match Duration::try_from_secs_f64(seconds) {
        Ok(wait) if wait <= LONGEST_BELIEVED => wait,
        _ => CAUTIOUS_WAIT,
    }
}

fn log_wait(what: &str, wait: Duration) {
    // A channel's usual limit resets in just over 5 seconds, which is not worth a line in the log.
    if wait.as_secs() > LOGGED_WAIT.as_secs() {
        tracing::warn!("Discord's rate limit holds back {what} for {}", describe_wait(wait));
    }
}

/// Describes a request for the log. The path of an interaction is left out, because it holds the token.
fn describe(request: &Request) -> String {
    match (*request.route_ref(), request.method_ref()) {
        (Route::ChannelMessages { channel_id }, _) => format!("messages to channel {channel_id}"),
        (Route::ChannelMessage { channel_id, .. }, LightMethod::Delete) => format!("deletions in channel {channel_id}"),
        (Route::ChannelMessage { channel_id, .. }, _) => format!("edits in channel {channel_id}"),
        (route, _) if Bucket::of(request).counts_for_the_bot() => format!("requests for {}", route.path()),
        _ => "the answer to one slash command or button".into(),
    }
}

#[cfg(test)]
mod tests {
    use serenity::model::id::{ChannelId, InteractionId, MessageId};

    use super::*;

    fn on_message(method: LightMethod) -> Request<'static> {
        Request::new(Route::ChannelMessage { channel_id: ChannelId::new(1), message_id: MessageId::new(2) }, method)
    }

    fn refuse(limits: &mut RateLimits, request: &Request, seconds: &str, body: &str) -> Duration {
        let headers = HeaderMap::from_iter([("retry-after".parse().unwrap(), seconds.parse().unwrap())]);
        limits.note_refusal(request, Bucket::of(request), &headers, body.as_bytes()) - Instant::now()
    }

    #[tokio::test(start_paused = true)]
    async fn any_wait_that_discord_names_is_safe() {
        let request = on_message(LightMethod::Delete);
        for (header, body, seconds) in [
            ("3600", "", 3600),
            ("82800.5", "", 82_800),
            ("1e30", "", 30),
            ("1e12", "", 30),
            ("-1", "", 30),
            ("NaN", "", 30),
            ("inf", "", 30),
            ("Fri, 31 Dec 2027 23:59:59 GMT", "", 1),
            ("", r#"{"retry_after": 7.2}"#, 7),
        ] {
            assert_eq!(refuse(&mut RateLimits::default(), &request, header, body).as_secs(), seconds, "{header}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_limit_holds_only_its_own_requests_and_only_for_its_time() {
        let callback = Route::InteractionResponse { interaction_id: InteractionId::new(1), token: "a" };
        let requests = [
            on_message(LightMethod::Delete),
            on_message(LightMethod::Patch),
            Request::new(callback, LightMethod::Post),
        ];
        let barred = |limits: &mut RateLimits| requests.each_ref().map(|each| limits.spend(&Bucket::of(each)).is_err());
        for (refused, body, expected) in [
            (0, "", [true, false, false]),
            (0, r#"{"global": true}"#, [true, true, false]),
            (2, r#"{"global": true}"#, [false, false, true]),
        ] {
            let mut limits = RateLimits::default();
            refuse(&mut limits, &requests[refused], "3600", body);
            tokio::time::advance(Duration::from_secs(3599)).await;
            assert_eq!(barred(&mut limits), expected);
            tokio::time::advance(Duration::from_secs(1)).await;
            assert_eq!(barred(&mut limits), [false; 3]);
            limits.forget_expired();
            assert!(limits.allowances.is_empty() && limits.refusals.is_empty());
        }
    }

    #[tokio::test(start_paused = true)]
    async fn short_waits_that_never_help_become_a_long_one() {
        let (mut limits, request) = (RateLimits::default(), on_message(LightMethod::Patch));
        assert_eq!([(); 5].map(|()| refuse(&mut limits, &request, "0", "").as_secs()), [0, 0, 0, 0, 30]);
    }
}
