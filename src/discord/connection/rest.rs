//! Making serenity's requests: within Discord's limits, with time-outs, and again only where that is safe.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serenity::http::{DiscordJsonError, LightMethod, Request, Route, StatusCode};
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, sleep_until};

use super::backoff::Backoff;
use super::https::{Https, LONGEST_IDLE, is_certificate_out_of_date, root_cause};
use super::link::{Link, Response};
use super::rate_limits::{Allowance, Bucket, RateLimits};
use super::throttle::Throttle;
use super::{Error, RestError, error_code, read_json};
use crate::config::Token;
use crate::ids::ChannelId;

/// The time-out of a request's first try. Each later try gets this much more, in case the link is only slow.
const TIMEOUT: Duration = Duration::from_secs(5);
pub const USUAL_TRIES: u32 = 4;

/// A message waits up to this long for a rate limit. Its sender decides what to do about a longer wait.
pub const LONGEST_SHORT_WAIT: Duration = Duration::from_secs(10);

/// How long Discord waits for the first answer to an interaction.
pub const ANSWER_WITHIN: Duration = Duration::from_secs(3);

pub struct Rest {
    pub https: Https,
    pub link: Link,
    authorization: String,
    limits: Mutex<RateLimits>,
    throttle: Throttle,
    token_refused: Notify,
}

impl Rest {
    pub fn new(token: &Token) -> Result<Self, Error> {
        let https = Https::new()?;
        Ok(Self {
            link: Link::new(https.clone()).map_err(|error| Error::Https(root_cause(error)))?,
            throttle: Throttle::new(),
            https,
            authorization: format!("Bot {}", token.expose()),
            limits: Mutex::default(),
            token_refused: Notify::new(),
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        self.ask(&Request::new(route, LightMethod::Get)).await
    }

    /// Makes one try with a long time-out. This is for the bot's own needs, whose callers have their own back-off.
    pub async fn ask<T: DeserializeOwned>(&self, request: &Request<'_>) -> Result<T, RestError> {
        let body = self.try_once(request, 3 * TIMEOUT).await?;
        read_json(&String::from_utf8_lossy(&body))
            .map_err(|error| RestError::Unknown(format!("its answer could not be read ({error})")))
    }

    /// Makes up to `most_tries` tries. A post must have a nonce, which makes it safe to repeat.
    pub async fn send(&self, request: &Request<'_>, most_tries: u32) -> Result<Vec<u8>, RestError> {
        // Edits and deletions have queues of their own to wait in, where they hold nothing else up.
        let waits = !matches!(request.route_ref(), Route::ChannelMessage { .. });
        let patience = if waits { LONGEST_SHORT_WAIT } else { Duration::ZERO };
        let backoff = Backoff::new(Duration::from_millis(250), Duration::from_secs(2));
        self.repeat(request, most_tries, backoff, |time| time <= Instant::now() + patience).await
    }

    /// Sends the first answer to an interaction. No try is cut short at `deadline`, but no further one begins after it.
    pub async fn call_back(
        &self,
        request: &Request<'_>,
        deadline: Instant,
        most_tries: u32,
    ) -> Result<Vec<u8>, RestError> {
        let backoff = Backoff::new(Duration::from_millis(100), Duration::from_millis(400));
        self.repeat(request, most_tries, backoff, |time| time < deadline).await
    }

    async fn repeat(
        &self,
        request: &Request<'_>,
        most_tries: u32,
        mut backoff: Backoff,
        may_wait_until: impl Fn(Instant) -> bool,
    ) -> Result<Vec<u8>, RestError> {
        let is_callback = matches!(request.route_ref(), Route::InteractionResponse { .. });
        // A follow-up has no nonce, so if only its answer was lost Discord would show it twice.
        let has_no_nonce = matches!(request.route_ref(), Route::WebhookFollowupMessages { .. });
        let mut tries = 1;
        let mut doubt = None;
        let failure = loop {
            let error = match self.try_once(request, tries * TIMEOUT).await {
                Err(RestError::Limited(until)) if may_wait_until(until) => {
                    sleep_until(until).await;
                    continue;
                }
                Err(error @ (RestError::Unsent(_) | RestError::ServerError(_) | RestError::Unknown(_))) => error,
                Err(limited @ RestError::Limited(_)) => break limited,
                settled => return settled,
            };
            if error.may_have_been_done() {
                doubt = Some(error.clone());
            }
            let is_unrepeatable = has_no_nonce && matches!(error, RestError::Unknown(_));
            let next = Instant::now() + backoff.wait();
            if tries == most_tries || is_unrepeatable || (is_callback && !may_wait_until(next)) {
                break error;
            }
            tracing::debug!("retrying a request: {error}");
            tries += 1;
            sleep_until(next).await;
        };
        // An earlier try may have got through, whatever became of the last.
        Err(doubt.unwrap_or(failure))
    }

    async fn try_once(&self, request: &Request<'_>, timeout: Duration) -> Result<Vec<u8>, RestError> {
        let bucket = Bucket::of(request);
        let mut permit = None;
        if bucket.counts_for_the_bot() {
            self.limits.lock().check(&bucket).map_err(RestError::Limited)?;
            permit = Some(self.throttle.permit().await);
        }
        self.limits.lock().spend(&bucket).map_err(RestError::Limited)?;
        let response = self.execute(request, timeout).await;
        if let Some(permit) = permit {
            permit.spend();
        }

        let Response { status, headers, body } = response?;
        if status == StatusCode::TOO_MANY_REQUESTS {
            // A 429 with this code limits only edits of old messages. It is passed on as a refusal, so that the caller
            // tries another route.
            let refusal = serde_json::from_slice::<DiscordJsonError>(&body).ok();
            if let Some(refusal) = refusal.filter(|refusal| refusal.code == error_code::TOO_MANY_OLD_EDITS) {
                return Err(refusal.into());
            }
            return Err(RestError::Limited(self.limits.lock().note_refusal(request, bucket, &headers, &body)));
        }
        // On an interaction's route, 401 is about that interaction's token.
        let is_token_refused = status == StatusCode::UNAUTHORIZED && bucket.counts_for_the_bot();
        self.limits.lock().note_answer(request, bucket, &headers);
        if is_token_refused {
            self.token_refused.notify_one();
            return Err(RestError::TokenRefused);
        }
        match status {
            _ if status.is_success() => Ok(body),
            _ if status.is_server_error() => Err(RestError::ServerError(status)),
            _ => Err(serde_json::from_slice::<DiscordJsonError>(&body)
                .map_or_else(|_| RestError::Refused { code: 0, message: format!("it answered {status}") }, Into::into)),
        }
    }

    async fn execute(&self, request: &Request<'_>, timeout: Duration) -> Result<Response, RestError> {
        let unsent = |error| RestError::Unsent(root_cause(error));
        let built = request.clone().build(&self.link.client(), &self.authorization, None);
        let built = built.map_err(|error| RestError::Unsent(error.to_string()))?;
        let mut built = built.timeout(timeout).build().map_err(unsent)?;
        // serenity has a route only for reading the application, and it is changed at another path.
        if let (Route::Oauth2ApplicationCurrent, LightMethod::Patch) = (request.route_ref(), request.method_ref()) {
            let path = built.url().path().replace("/oauth2", "");
            built.url_mut().set_path(&path);
        }
        let failed = |error: reqwest::Error| {
            if is_certificate_out_of_date(&error) {
                RestError::WrongClock
            } else if error.is_connect() {
                unsent(error)
            } else {
                RestError::Unknown(root_cause(error))
            }
        };
        self.link.execute(built).await.map_err(failed)
    }

    /// Completes once Discord has refused the token. Going on would get the host's address banned.
    pub async fn token_refused(&self) {
        self.token_refused.notified().await;
    }

    /// Gives what is left of the route's limit, or `None` if nothing is known to have been spent.
    pub fn allowance(&self, route: Route<'_>, method: LightMethod) -> Option<Allowance> {
        self.limits.lock().allowance(&Bucket::of(&Request::new(route, method)))
    }

    pub fn post_allowance(&self, channel: ChannelId) -> Option<Allowance> {
        self.allowance(Route::ChannelMessages { channel_id: channel.0.into() }, LightMethod::Post)
    }

    /// The end of a rate limit on the channel's messages that is too long to wait for.
    pub fn posts_held_until(&self, channel: ChannelId) -> Option<Instant> {
        let allowance = self.post_allowance(channel)?;
        let is_spent = allowance.remaining == 0;
        let is_long_wait = allowance.resets_at > Instant::now() + LONGEST_SHORT_WAIT;
        (is_spent && is_long_wait).then_some(allowance.resets_at)
    }

    /// Keeps one connection open, since opening one can take much of the 3 seconds that an answer has.
    pub async fn keep_warm(self: Arc<Self>) {
        loop {
            sleep(LONGEST_IDLE / 6).await;
            self.limits.lock().forget_expired();
            if self.link.idle_time() > LONGEST_IDLE / 2 {
                let _ = self.get::<serde::de::IgnoredAny>(Route::Gateway).await;
            }
        }
    }
}
