//! Requests through serenity's rate limiter, with the time-outs and retries that it lacks.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serenity::http::{
    DiscordJsonError, Http, HttpBuilder, HttpError, LightMethod, RatelimitInfo, Request, Route, StatusCode,
};
use tokio::sync::{Notify, mpsc};
use tokio::time::{sleep, timeout};

use super::read_json;
use super::throttle::Throttle;
use crate::config::Token;
use crate::discord::Error;

const TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_AFTER: [Duration; 3] = [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(3)];

/// An interaction's first answer must arrive within 3 seconds, so it is retried sooner.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(1);
const CALLBACK_RETRY_AFTER: [Duration; 3] = [Duration::from_millis(100); 3];

tokio::task_local! {
    /// Where serenity's limiter reports that the request being polled must wait.
    static LIMITS: mpsc::Sender<RatelimitInfo>;
}

/// Discord's codes for the refusals that the bot acts on.
pub mod error_code {
    pub const UNKNOWN_CHANNEL: isize = 10003;
    pub const UNKNOWN_MESSAGE: isize = 10008;
    pub const TOO_MANY_OLD_EDITS: isize = 30046;
    pub const TOO_LARGE: isize = 40005;
    pub const ALREADY_ANSWERED: isize = 40060;
    pub const NO_ACCESS: isize = 50001;
    pub const EMPTY_MESSAGE: isize = 50006;
    pub const NOT_A_TEXT_CHANNEL: isize = 50008;
    pub const MISSING_PERMISSION: isize = 50013;
    pub const INVALID_BODY: isize = 50035;
    pub const THREAD_ARCHIVED: isize = 50083;
    pub const THREAD_LOCKED: isize = 160_005;
}

/// The body of a response.
type Answer = Result<Vec<u8>, RestError>;

/// It holds no URL, since an interaction's has a token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("the token was refused")]
    TokenRefused,
    /// Asking again would get the same answer.
    #[error("{message} (code {code})")]
    Refused { code: isize, message: String },
    #[error("{0}")]
    Transient(String),
}

impl RestError {
    /// Whether the channel is gone or forbidden, so that no message would get through.
    pub fn is_about_the_channel(&self) -> bool {
        use error_code::{
            MISSING_PERMISSION, NO_ACCESS, NOT_A_TEXT_CHANNEL, THREAD_ARCHIVED, THREAD_LOCKED, UNKNOWN_CHANNEL,
        };
        let closed =
            [UNKNOWN_CHANNEL, NO_ACCESS, NOT_A_TEXT_CHANNEL, MISSING_PERMISSION, THREAD_ARCHIVED, THREAD_LOCKED];
        matches!(self, Self::Refused { code, .. } if closed.contains(code))
    }

    /// Whether Discord might take the same message in another form.
    pub fn is_about_the_body(&self) -> bool {
        use error_code::{EMPTY_MESSAGE, INVALID_BODY, TOO_LARGE};
        matches!(self, Self::Refused { code: INVALID_BODY | EMPTY_MESSAGE | TOO_LARGE, .. })
    }
}

/// Names each field that Discord refused. Its words about a field are left out, since they may quote the value.
impl From<DiscordJsonError> for RestError {
    fn from(error: DiscordJsonError) -> Self {
        let fields = error.errors.iter().map(|field| format!("`{}` ({})", field.path, field.code));
        Self::Refused {
            code: error.code,
            message: [error.message].into_iter().chain(fields).collect::<Vec<_>>().join(", "),
        }
    }
}

impl From<RestError> for Error {
    fn from(error: RestError) -> Self {
        match error {
            RestError::TokenRefused => Self::TokenRefused,
            other => Self::Unreachable(other.to_string()),
        }
    }
}

/// What is left of one rate limit.
pub struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    pub resets_in: Duration,
}

pub struct Rest {
    http: Http,
    throttle: Throttle,
    token_refused: Notify,
}

impl Rest {
    pub fn new(token: &Token) -> Result<Self, Error> {
        let client =
            reqwest::Client::builder().timeout(TIMEOUT).build().map_err(|error| Error::Https(root_cause(&error)))?;
        let mut http = HttpBuilder::new(token.expose()).client(client).build();
        if let Some(limiter) = &mut http.ratelimiter {
            limiter.set_ratelimit_callback(Box::new(|limit| drop(LIMITS.try_with(|limits| limits.try_send(limit)))));
        }
        Ok(Self { http, throttle: Throttle::new(), token_refused: Notify::new() })
    }

    /// One try: the callers have a back-off of their own.
    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        let body = self.within_limits(&Request::new(route, LightMethod::Get)).await?;
        read_json(&String::from_utf8_lossy(&body))
            .map_err(|error| RestError::Transient(format!("its answer could not be read ({error})")))
    }

    /// The request may be made more than once, so it must be safe to repeat.
    pub async fn send(&self, request: &Request<'_>) -> Answer {
        let is_callback = matches!(request.route_ref(), Route::InteractionResponse { .. });
        let mut waits = if is_callback { CALLBACK_RETRY_AFTER } else { RETRY_AFTER }.into_iter();
        loop {
            match (self.within_limits(request).await, waits.next()) {
                (Err(RestError::Transient(cause)), Some(wait)) => {
                    tracing::debug!("retrying a request: {cause}");
                    sleep(wait).await;
                }
                (result, _) => return result,
            }
        }
    }

    /// One try, after waiting out every rate limit that it meets.
    async fn within_limits(&self, request: &Request<'_>) -> Answer {
        loop {
            let attempt = self.unless_limited(request.clone());
            // Answers to interactions go by their own token, and are free of the global limit.
            let outcome = match request.route_ref() {
                Route::InteractionResponse { .. } => timeout(CALLBACK_TIMEOUT, attempt)
                    .await
                    .unwrap_or_else(|_| Ok(Err(RestError::Transient("timed out".into())))),
                Route::WebhookOriginalInteractionResponse { .. } | Route::WebhookFollowupMessages { .. } => {
                    attempt.await
                }
                _ => self.throttle.run(attempt).await.inspect(|answer| {
                    if let Err(RestError::TokenRefused) = answer {
                        self.token_refused.notify_one();
                    }
                }),
            };
            match outcome {
                Ok(answer) => return answer,
                Err(limit) => {
                    if limit.global {
                        self.throttle.pause(limit.timeout);
                    }
                    sleep(limit.timeout).await;
                }
            }
        }
    }

    /// Takes the request back when serenity starts to wait, since its next try would bypass the throttle.
    async fn unless_limited(&self, request: Request<'_>) -> Result<Answer, RatelimitInfo> {
        let (report, mut limits) = mpsc::channel(1);
        tokio::select! {
            biased;
            Some(limit) = limits.recv() => Err(limit),
            answer = LIMITS.scope(report, self.request(request)) => Ok(answer),
        }
    }

    async fn request(&self, request: Request<'_>) -> Answer {
        match self.http.request(request).await {
            // Reading to the end frees the connection for the next request.
            Ok(response) => Ok(response.bytes().await.unwrap_or_default().into()),
            Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(response))) => Err(match response.status_code {
                StatusCode::UNAUTHORIZED => RestError::TokenRefused,
                status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                    RestError::Transient(format!("it answered {status}"))
                }
                _ => response.error.into(),
            }),
            Err(serenity::Error::Http(HttpError::Request(error))) => {
                Err(RestError::Transient(root_cause(&error.without_url())))
            }
            Err(other) => Err(RestError::Transient(other.to_string())),
        }
    }

    /// Completes once Discord has refused the token. Going on would get the host's address banned.
    pub async fn token_refused(&self) {
        self.token_refused.notified().await;
    }

    /// `None` when nothing is known to have been spent.
    pub async fn allowance(&self, route: Route<'_>) -> Option<Allowance> {
        let bucket = route.ratelimiting_bucket();
        let bucket = Arc::clone(self.http.ratelimiter.as_ref()?.routes().read().await.get(&bucket)?);
        let bucket = bucket.lock().await;
        Some(Allowance {
            limit: bucket.limit().try_into().ok()?,
            remaining: bucket.remaining().try_into().ok()?,
            resets_in: bucket.reset()?.duration_since(SystemTime::now()).ok()?,
        })
    }

    /// serenity adds a bucket for each channel and interaction, and never drops one.
    pub async fn forget_old_buckets(self: Arc<Self>) {
        let Some(buckets) = self.http.ratelimiter.as_ref().map(|limiter| limiter.routes()) else {
            return;
        };
        loop {
            sleep(Duration::from_secs(60)).await;
            let now = SystemTime::now();
            buckets.write().await.retain(|_, bucket| {
                let in_use = Arc::strong_count(bucket) > 1;
                in_use || bucket.try_lock().is_ok_and(|bucket| bucket.reset().is_some_and(|reset| reset > now))
            });
        }
    }
}

fn root_cause(error: &dyn std::error::Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
