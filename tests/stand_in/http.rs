//! The proxy: it takes `CONNECT discord.com:443` and answers as Discord itself. It forwards nothing.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};

use super::rest::{Request, Verdict};
use super::state::Shared;

/// Makes a certificate for discord.com, and saves the authority that vouches for it.
pub fn certify(authority_file: &Path) -> TlsAcceptor {
    let mut authority = rcgen::CertificateParams::default();
    authority.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    authority.distinguished_name.push(rcgen::DnType::CommonName, "stand-in");
    let authority = rcgen::CertifiedIssuer::self_signed(authority, rcgen::KeyPair::generate().unwrap()).unwrap();
    std::fs::write(authority_file, authority.pem()).unwrap();

    let key = rcgen::KeyPair::generate().unwrap();
    let certificate =
        rcgen::CertificateParams::new(["discord.com".into()]).unwrap().signed_by(&key, &authority).unwrap();
    let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
    #[expect(deprecated, reason = "the alternative needs a second cryptography library, for no gain on loopback")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![certificate.der().clone()], key);
    TlsAcceptor::from(Arc::new(config.unwrap()))
}

pub async fn serve(listener: TcpListener, tls: TlsAcceptor, shared: Arc<Shared>) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(converse(stream, tls.clone(), Arc::clone(&shared)));
    }
}

/// Offers the certificate to whoever connects, and no more.
pub async fn serve_handshakes(listener: TcpListener, tls: TlsAcceptor) {
    while let Ok((stream, _)) = listener.accept().await {
        let _ = tls.accept(stream).await;
    }
}

async fn converse(stream: TcpStream, tls: TlsAcceptor, shared: Arc<Shared>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut plain = BufReader::new(stream);
    let connected = Instant::now();
    let tunnel = read_request(&mut plain, connected).await?;
    if (tunnel.method.as_str(), tunnel.path.as_str()) != ("CONNECT", "discord.com:443") {
        shared.with(|state| state.violations.push(format!("a request for {}", tunnel.path)));
        return Ok(());
    }
    if shared.with(|state| state.rest_down) {
        return Ok(());
    }
    plain.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    let mut stream = BufReader::new(tls.accept(plain.into_inner()).await?);
    loop {
        let request = read_request(&mut stream, connected).await?;
        wait_while_held(&request, &shared).await;
        let (verdict, latency) = shared.with(|state| (state.serve(&request), state.latency));
        match verdict {
            Verdict::Answer(response) => {
                if !latency.is_zero() {
                    tokio::time::sleep(latency).await;
                }
                stream.write_all(response.as_bytes()).await?;
                stream.flush().await?;
            }
            Verdict::Hang => return stream.read_to_end(&mut Vec::new()).await.map(drop),
            Verdict::Drop => return Ok(()),
        }
    }
}

async fn wait_while_held(request: &Request, shared: &Shared) {
    let is_held =
        || shared.with(|state| request.sends_to().is_some_and(|channel| state.held_channels.contains(&channel)));
    if is_held() {
        shared.with(|state| state.held_requests += 1);
        while is_held() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}

async fn read_request(stream: &mut BufReader<impl AsyncRead + Unpin>, connected: Instant) -> io::Result<Request> {
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        if stream.read_until(b'\n', &mut head).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut parsed = httparse::Request::new(&mut headers);
    parsed.parse(&head).map_err(io::Error::other)?;
    let header = |name: &str| {
        let found = parsed.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value).into_owned()).unwrap_or_default()
    };
    let mut body = vec![0; header("content-length").parse().unwrap_or(0)];
    stream.read_exact(&mut body).await?;
    let (body, file) = match header("content-type").split_once("boundary=") {
        Some((_, boundary)) => {
            (part(&body, boundary, "payload_json").unwrap_or_default(), part(&body, boundary, "files[0]"))
        }
        None => (body, None),
    };
    Ok(Request {
        file,
        at: Instant::now(),
        connected,
        method: parsed.method.unwrap_or_default().into(),
        path: parsed.path.unwrap_or_default().into(),
        authorization: header("authorization"),
        body: serde_json::from_slice(&body).unwrap_or(Value::Null),
    })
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
