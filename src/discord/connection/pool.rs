//! A bounded number of connections to Discord's API.
//!
//! One reqwest client opens a connection for every request that finds none idle, without limit. So each
//! connection here is a client of its own, which is given no more requests than one connection can carry.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::{Client, Version};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::https::Https;

/// With HTTP/1.1, which carries one request at a time. macOS allows a process 256 open files.
const MOST_CONNECTIONS: usize = 200;
const MOST_HTTP2_CONNECTIONS: usize = 10;
/// The least that HTTP/2 advises a server to allow on one connection.
const HTTP2_STREAMS: usize = 100;

/// How long the first connection stays open with nothing to do, and how long the others do.
pub const FIRST_IDLE: Duration = Duration::from_secs(90);
const OTHERS_IDLE: Duration = Duration::from_secs(5);

pub struct Pool {
    https: Https,
    state: Mutex<State>,
    /// Held by the request that has waited longest, so that requests are served in order.
    next_in_line: tokio::sync::Mutex<()>,
    freed: Notify,
}

#[derive(Default)]
struct State {
    connections: Vec<Connection>,
    waiting: usize,
    /// Whether the latest answer came by HTTP/2.
    is_http2: bool,
    round_trip: Duration,
    /// An average that leaves out the opening of connections, which says how fast the line moves.
    usual_round_trip: Duration,
}

#[derive(Default)]
struct Connection {
    client: Option<Client>,
    in_flight: usize,
    /// Until when it is known to be open. A closed one gets a single request, or each would open its own.
    open_until: Option<Instant>,
}

/// An answer, read to its end.
pub struct Response {
    pub status: reqwest::StatusCode,
    pub headers: reqwest::header::HeaderMap,
    pub body: Vec<u8>,
}

/// The right to make one request.
pub struct Turn<'a> {
    pool: &'a Pool,
    index: usize,
    pub client: Client,
}

/// Counts a request as waiting for as long as it lives.
struct Waiting<'a>(&'a Pool);

impl Pool {
    pub fn new(https: Https) -> Self {
        Self { https, state: Mutex::default(), next_in_line: tokio::sync::Mutex::default(), freed: Notify::new() }
    }

    pub async fn turn(&self) -> reqwest::Result<Turn<'_>> {
        self.state().waiting += 1;
        let _waiting = Waiting(self);
        let _next = self.next_in_line.lock().await;
        loop {
            if let Some(turn) = self.free_turn()? {
                return Ok(turn);
            }
            self.freed.notified().await;
        }
    }

    /// The lowest connection with room is taken, so that the higher ones go idle and close.
    fn free_turn(&self) -> reqwest::Result<Option<Turn<'_>>> {
        let (mut state, now) = (self.state(), Instant::now());
        let (most, streams) = state.shape();
        let has_room = |connection: &Connection| {
            connection.in_flight < if connection.open_until.is_some_and(|until| now < until) { streams } else { 1 }
        };
        let index = state.connections.iter().position(has_room).unwrap_or(state.connections.len());
        if index >= most {
            return Ok(None);
        } else if index == state.connections.len() {
            state.connections.push(Connection::default());
        }
        let connection = &mut state.connections[index];
        let client = connection.client.take().map_or_else(|| self.https.request_client(idle_time(index)), Ok)?;
        connection.client = Some(client.clone());
        connection.in_flight += 1;
        Ok(Some(Turn { pool: self, index, client }))
    }

    /// About how long a request takes. It rises with one slow answer, and falls over several quick ones.
    pub fn round_trip(&self) -> Duration {
        self.state().round_trip
    }

    /// About how long a request made now would wait for its turn.
    pub fn expected_wait(&self) -> Duration {
        let state = self.state();
        let (most, streams) = state.shape();
        state.usual_round_trip.mul_f64(state.waiting as f64 / (most * streams) as f64)
    }

    /// Whether the first connection will still be open after `time`.
    pub fn stays_warm_for(&self, time: Duration) -> bool {
        let open_until = self.state().connections.first().and_then(|first| first.open_until);
        open_until.is_some_and(|until| Instant::now() + time < until)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// How many connections there may be, and how many requests each carries at once.
    fn shape(&self) -> (usize, usize) {
        if self.is_http2 { (MOST_HTTP2_CONNECTIONS, HTTP2_STREAMS) } else { (MOST_CONNECTIONS, 1) }
    }
}

fn idle_time(index: usize) -> Duration {
    if index == 0 { FIRST_IDLE } else { OTHERS_IDLE }
}

impl Turn<'_> {
    pub async fn execute(self, request: reqwest::Request) -> reqwest::Result<Response> {
        let began = Instant::now();
        let answer = async {
            let mut response = self.client.execute(request).await?;
            let (version, status, headers) =
                (response.version(), response.status(), std::mem::take(response.headers_mut()));
            Ok((version, Response { status, headers, body: response.bytes().await?.into() }))
        };
        let answer = answer.await;
        let mut state = self.pool.state();
        let connection = &mut state.connections[self.index];
        match &answer {
            Ok((version, _)) => {
                if connection.open_until.replace(began + idle_time(self.index)).is_some_and(|until| began < until) {
                    state.usual_round_trip = (state.usual_round_trip * 15 + began.elapsed()) / 16;
                }
                state.is_http2 = *version == Version::HTTP_2;
                state.round_trip = began.elapsed().max(state.round_trip * 3 / 4);
            }
            // HTTP/2 would go on using a connection that has silently died.
            Err(_) => (connection.client, connection.open_until) = (None, None),
        }
        answer.map(|(_, response)| response)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.pool.state().connections[self.index].in_flight -= 1;
        self.pool.freed.notify_one();
    }
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.state().waiting -= 1;
    }
}
