//! The HTTP client for Discord's API, with a bound on the requests in flight.

use std::time::Duration;

use parking_lot::Mutex;
use reqwest::header::HeaderMap;
use reqwest::{Client, StatusCode};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::clock;
use super::https::Https;

/// With HTTP/1.1 each request in flight needs a connection, and reqwest may open a spare one for each. This limit keeps
/// them all under the 256 open files that macOS allows a process.
pub const MOST_IN_FLIGHT: usize = 120;

pub struct Link {
    https: Https,
    in_flight: Semaphore,
    state: Mutex<State>,
}

struct State {
    client: Client,
    last_answer: Instant,
    round_trip: Duration,
}

/// An answer, read to its end.
pub struct Response {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Link {
    pub fn new(https: Https) -> reqwest::Result<Self> {
        let state = State { client: https.request_client()?, last_answer: Instant::now(), round_trip: Duration::ZERO };
        Ok(Self { https, in_flight: Semaphore::new(MOST_IN_FLIGHT), state: Mutex::new(state) })
    }

    pub fn client(&self) -> Client {
        self.state.lock().client.clone()
    }

    pub async fn execute(&self, request: reqwest::Request) -> reqwest::Result<Response> {
        let _permit = self.in_flight.acquire().await;
        let began = Instant::now();
        let response = read_whole(self.client(), request).await;
        let mut state = self.state.lock();
        if response.is_ok() {
            state.last_answer = Instant::now();
            state.round_trip = began.elapsed().max(state.round_trip * 3 / 4);
        } else if let Ok(fresh) = self.https.request_client() {
            // The client is replaced after a failure, because HTTP/2 would go on using a connection that has silently
            // died.
            state.client = fresh;
        }
        response
    }

    /// About how long a request takes. It rises with one slow answer, and falls over several quick ones.
    pub fn round_trip(&self) -> Duration {
        self.state.lock().round_trip
    }

    pub fn idle_time(&self) -> Duration {
        self.state.lock().last_answer.elapsed()
    }
}

async fn read_whole(client: Client, request: reqwest::Request) -> reqwest::Result<Response> {
    let asked_at = std::time::Instant::now();
    let mut response = client.execute(request).await?;
    clock::note_response(response.headers(), asked_at);
    let headers = std::mem::take(response.headers_mut());
    Ok(Response { status: response.status(), headers, body: response.bytes().await?.into() })
}
