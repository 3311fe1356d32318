//! Discord's API over HTTP/1.1 and HTTP/2, on a link that can be slow.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};

use super::rest::{Request, Verdict};
use super::state::Shared;

pub async fn converse_in_http1(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    connected: Instant,
    shared: Arc<Shared>,
) -> io::Result<()> {
    let mut stream = BufReader::new(stream);
    loop {
        let head = read_head(&mut stream).await?;
        let mut body = vec![0; header(&head, "content-length").parse().unwrap_or(0)];
        stream.read_exact(&mut body).await?;
        match answer(request(&head, body, connected), &shared).await {
            Verdict::Answer(response) => {
                let (status, body) = (response.status, response.text());
                let headers: String =
                    response.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
                let length = body.len();
                stream
                    .write_all(
                        format!("HTTP/1.1 {status} \r\n{headers}content-length: {length}\r\n\r\n{body}").as_bytes(),
                    )
                    .await?;
                stream.flush().await?;
            }
            Verdict::Hang => return stream.read_to_end(&mut Vec::new()).await.map(drop),
            Verdict::Drop => return Ok(()),
        }
    }
}

pub async fn converse_in_http2(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    connected: Instant,
    shared: Arc<Shared>,
) -> Result<(), h2::Error> {
    let mut builder = h2::server::Builder::new();
    builder.max_concurrent_streams(100).initial_connection_window_size(1 << 24).initial_window_size(1 << 20);
    let mut connection = builder.handshake(stream).await?;
    while let Some((request, respond)) = connection.accept().await.transpose()? {
        tokio::spawn(answer_stream(request, respond, connected, Arc::clone(&shared)));
    }
    Ok(())
}

async fn answer_stream(
    received: http::Request<h2::RecvStream>,
    mut respond: h2::server::SendResponse<io::Cursor<Vec<u8>>>,
    connected: Instant,
    shared: Arc<Shared>,
) -> Result<(), h2::Error> {
    let ((head, mut stream), mut body) = (received.into_parts(), Vec::new());
    while let Some(chunk) = stream.data().await.transpose()? {
        stream.flow_control().release_capacity(chunk.len())?;
        body.extend_from_slice(&chunk);
    }
    match answer(request(&head, body, connected), &shared).await {
        Verdict::Answer(response) => {
            let (head, body) = (http::Response::builder().status(response.status), response.text());
            let head = response.headers.into_iter().fold(head, |head, (name, value)| head.header(name, value));
            let mut stream = respond.send_response(head.body(()).unwrap(), body.is_empty())?;
            if body.is_empty() { Ok(()) } else { stream.send_data(io::Cursor::new(body.into()), true) }
        }
        Verdict::Hang => std::future::poll_fn(|context| respond.poll_reset(context)).await.map(drop),
        Verdict::Drop => {
            respond.send_reset(h2::Reason::INTERNAL_ERROR);
            Ok(())
        }
    }
}

/// A request that is on its way is carried out even if the bot has given up on it.
async fn answer(mut request: Request, shared: &Shared) -> Verdict {
    let is_held =
        || shared.with(|state| request.sends_to().is_some_and(|channel| state.held_channels.contains(&channel)));
    if is_held() {
        shared.with(|state| state.held_requests += 1);
        while is_held() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        request.at = Instant::now();
    }
    let delay = shared.with(|state| {
        state.requests_on_their_way += 1;
        state.delay
    });
    pause(delay).await;
    request.at += delay;
    let (verdict, latency) = shared.with(|state| {
        state.requests_on_their_way -= 1;
        (state.serve(&request), state.latency)
    });
    pause(latency).await;
    verdict
}

/// Sleeps unless the time is zero, for which tokio would still wait until its timer's next tick.
pub async fn pause(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

pub async fn read_head(stream: &mut BufReader<impl AsyncRead + Unpin>) -> io::Result<http::request::Parts> {
    let mut bytes = Vec::new();
    while !bytes.ends_with(b"\r\n\r\n") {
        if stream.read_until(b'\n', &mut bytes).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(&bytes).map_err(io::Error::other)?;
    let head = http::Request::builder().method(parsed.method.unwrap()).uri(parsed.path.unwrap());
    let head = parsed.headers.iter().fold(head, |head, header| head.header(header.name, header.value));
    Ok(head.body(()).unwrap().into_parts().0)
}

fn header<'a>(head: &'a http::request::Parts, name: &str) -> &'a str {
    head.headers.get(name).map_or("", |value| value.to_str().unwrap())
}

fn request(head: &http::request::Parts, body: Vec<u8>, connected: Instant) -> Request {
    let (body, file) = match header(head, "content-type").split_once("boundary=") {
        Some((_, boundary)) => {
            (part(&body, boundary, "payload_json").unwrap_or_default(), part(&body, boundary, "files[0]"))
        }
        None => (body, None),
    };
    Request {
        file,
        at: Instant::now(),
        connected,
        method: head.method.to_string(),
        path: head.uri.path_and_query().unwrap().to_string(),
        authorization: header(head, "authorization").into(),
        body: serde_json::from_slice(&body).unwrap_or(Value::Null),
    }
}

/// One named part of a multipart body.
fn part(body: &[u8], boundary: &str, name: &str) -> Option<Vec<u8>> {
    let after = |bytes: &'_ [u8], mark: &str| {
        Some(bytes.windows(mark.len()).position(|at| at == mark.as_bytes())? + mark.len())
    };
    let rest = &body[after(body, &format!("; name=\"{name}\""))?..];
    let (rest, end) = (&rest[after(rest, "\r\n\r\n")?..], format!("\r\n--{boundary}"));
    Some(rest[..after(rest, &end)? - end.len()].into())
}
