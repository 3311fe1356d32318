//! Requests through serenity's rate limiter, with the time-outs and retries that it lacks.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::http::{Http, HttpBuilder, HttpError, LightMethod, Request, Route, StatusCode};
use serenity::model::id::ChannelId;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::Error;
use super::throttle::Throttle;
use crate::config::Token;

const TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_AFTER: [Duration; 3] = [Duration::from_millis(250), Duration::from_secs(1), Duration::from_secs(3)];

/// An interaction's first answer must arrive within 3 seconds, so it is retried sooner.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(1);
const CALLBACK_RETRY_AFTER: [Duration; 3] = [Duration::from_millis(100); 3];

/// It holds no URL, since an interaction's has a token in it.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("the token was refused")]
    TokenRefused,
    /// Asking again would get the same answer.
    #[error("{message} (code {code})")]
    Refused { code: isize, message: String },
    #[error("{0}")]
    Transient(String),
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::TokenRefused => Self::TokenRefused,
            other => Self::Unreachable(other.to_string()),
        }
    }
}

/// What is left of a channel's rate limit for messages.
pub struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    pub resets_in: Duration,
}

pub struct Rest {
    http: Http,
    throttle: Arc<Throttle>,
    token_refused: Notify,
}

impl Rest {
    pub fn new(token: &Token) -> Result<Self, Error> {
        let client =
            reqwest::Client::builder().timeout(TIMEOUT).build().map_err(|error| Error::Https(root_cause(&error)))?;
        let mut http = HttpBuilder::new(token.expose()).client(client).build();
        let throttle = Arc::new(Throttle::new());
        if let Some(limiter) = &mut http.ratelimiter {
            let throttle = Arc::clone(&throttle);
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if limit.global {
                    throttle.pause(limit.timeout);
                }
            }));
        }
        Ok(Self { http, throttle, token_refused: Notify::new() })
    }

    /// One try: the callers have a back-off of their own.
    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Failure> {
        let body = self.throttle.run(self.once(Request::new(route, LightMethod::Get))).await?;
        serde_json::from_slice(&body)
            .map_err(|error| Failure::Transient(format!("its answer could not be read ({error})")))
    }

    /// The request may be made more than once, so it must be safe to repeat.
    pub async fn send(
        &self,
        method: LightMethod,
        route: Route<'_>,
        body: Option<&impl Serialize>,
    ) -> Result<(), Failure> {
        let body = body.map(serde_json::to_vec).transpose().map_err(|error| Failure::Transient(error.to_string()))?;
        let is_callback = matches!(route, Route::InteractionResponse { .. });
        let mut waits = if is_callback { CALLBACK_RETRY_AFTER } else { RETRY_AFTER }.into_iter();
        loop {
            let attempt = self.once(Request::new(route, method).body(body.clone()));
            let result = match route {
                // Answers to interactions do not count against the global limit.
                Route::InteractionResponse { .. } => timeout(CALLBACK_TIMEOUT, attempt)
                    .await
                    .unwrap_or_else(|_| Err(Failure::Transient("timed out".into()))),
                Route::WebhookOriginalInteractionResponse { .. } => attempt.await,
                _ => {
                    let result = self.throttle.run(attempt).await;
                    if let Err(Failure::TokenRefused) = result {
                        self.token_refused.notify_one();
                    }
                    result
                }
            };
            match (result, waits.next()) {
                (Err(Failure::Transient(cause)), Some(wait)) => {
                    tracing::debug!("retrying a request: {cause}");
                    sleep(wait).await;
                }
                (result, _) => return result.map(drop),
            }
        }
    }

    async fn once(&self, request: Request<'_>) -> Result<Vec<u8>, Failure> {
        match self.http.request(request).await {
            // Reading to the end frees the connection for the next request.
            Ok(response) => Ok(response.bytes().await.unwrap_or_default().into()),
            Err(serenity::Error::Http(HttpError::UnsuccessfulRequest(response))) => Err(match response.status_code {
                StatusCode::UNAUTHORIZED => Failure::TokenRefused,
                status if status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS => {
                    Failure::Transient(format!("it answered {status}"))
                }
                _ => Failure::Refused { code: response.error.code, message: response.error.message },
            }),
            Err(serenity::Error::Http(HttpError::Request(error))) => {
                Err(Failure::Transient(root_cause(&error.without_url())))
            }
            Err(other) => Err(Failure::Transient(other.to_string())),
        }
    }

    /// Completes once Discord has refused the token. Going on would get the host's address banned.
    pub async fn token_refused(&self) {
        self.token_refused.notified().await;
    }

    /// `None` when nothing is known to have been spent.
    pub async fn allowance(&self, channel_id: ChannelId) -> Option<Allowance> {
        let bucket = Route::ChannelMessages { channel_id }.ratelimiting_bucket();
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
