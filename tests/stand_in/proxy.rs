//! The proxy: it takes `CONNECT` for Discord's API and its gateway, and answers as them. It forwards nothing.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use tokio::io::{AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};

use super::state::Shared;
use super::{gateway, http};

/// No name under `.invalid` resolves, so only the proxy can reach it.
pub const GATEWAY_HOST: &str = "gateway.discord.invalid";

#[derive(Clone)]
pub struct Tls {
    pub http1: TlsAcceptor,
    http2: TlsAcceptor,
}

/// Makes a certificate for Discord's names and for loopback, and saves the authority that vouches for it.
pub fn certify(authority_file: &Path) -> Tls {
    let mut authority = rcgen::CertificateParams::default();
    authority.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    authority.distinguished_name.push(rcgen::DnType::CommonName, "stand-in");
    let authority = rcgen::CertifiedIssuer::self_signed(authority, rcgen::KeyPair::generate().unwrap()).unwrap();
    std::fs::write(authority_file, authority.pem()).unwrap();

    let (key, names) = (rcgen::KeyPair::generate().unwrap(), ["discord.com", GATEWAY_HOST, "127.0.0.1"]);
    let mut certificate = rcgen::CertificateParams::new(names.map(Into::into)).unwrap();
    let year = Duration::from_hours(365 * 24);
    certificate.not_before = (SystemTime::now() - year).into();
    certificate.not_after = (SystemTime::now() + year).into();
    let certificate = certificate.signed_by(&key, &authority).unwrap();
    let key = PrivatePkcs8KeyDer::from(key.serialize_der()).into();
    #[expect(deprecated, reason = "the alternative needs a second cryptography library, for no gain on loopback")]
    let config = ServerConfig::builder().with_no_client_auth().with_single_cert(vec![certificate.der().clone()], key);
    let mut config = config.unwrap();
    let http1 = TlsAcceptor::from(Arc::new(config.clone()));
    config.alpn_protocols = vec!["h2".into(), "http/1.1".into()];
    Tls { http1, http2: TlsAcceptor::from(Arc::new(config)) }
}

pub async fn serve(listener: TcpListener, tls: Tls, shared: Arc<Shared>) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(tunnel(stream, tls.clone(), Arc::clone(&shared)));
    }
}

async fn tunnel(stream: TcpStream, tls: Tls, shared: Arc<Shared>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (mut plain, connected) = (BufReader::new(stream), Instant::now());
    let head = http::read_head(&mut plain).await?;
    let target = format!("{} {}", head.method, head.uri);
    let is_gateway = target == format!("CONNECT {GATEWAY_HOST}:443");
    if !is_gateway && target != "CONNECT discord.com:443" {
        shared.with(|state| state.violations.push(format!("the proxy was asked to {target}")));
        return Ok(());
    }
    let (is_down, offers_http2, handshake) =
        shared.with(|state| (state.rest_down, state.offers_http2, state.handshake));
    if is_down && !is_gateway {
        return Ok(());
    }
    let _open = (!is_gateway).then(|| OpenConnection::count(&shared));
    http::pause(handshake).await;
    plain.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    let stream = if offers_http2 { tls.http2 } else { tls.http1 }.accept(plain.into_inner()).await?;
    match stream.get_ref().1.alpn_protocol() {
        Some(b"h2") => http::converse_in_http2(stream, connected, Arc::clone(&shared)).await.map_err(io::Error::other),
        _ if is_gateway => gateway::converse(stream, Arc::clone(&shared)).await.map_err(io::Error::other),
        _ => http::converse_in_http1(stream, connected, Arc::clone(&shared)).await,
    }
}

struct OpenConnection<'a>(&'a Shared);

impl<'a> OpenConnection<'a> {
    fn count(shared: &'a Shared) -> Self {
        shared.with(|state| {
            state.open_connections += 1;
            state.most_connections = state.most_connections.max(state.open_connections);
        });
        Self(shared)
    }
}

impl Drop for OpenConnection<'_> {
    fn drop(&mut self) {
        self.0.with(|state| state.open_connections -= 1);
    }
}
