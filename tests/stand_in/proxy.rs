//! The proxy: it takes `CONNECT` or SOCKS5 for Discord's API and its gateway, and answers as them. It forwards nothing.

use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{ServerConfig, pki_types::PrivatePkcs8KeyDer};

use super::state::Shared;
use super::{gateway, http};

/// No name under `.invalid` resolves, so only the proxy can reach it.
pub const GATEWAY_HOST: &str = "gateway.discord.invalid";

/// A `socks5://` client looks names up itself, and a test's name server gives it these addresses.
pub const API_ADDRESS: [u8; 4] = [127, 0, 0, 1];
pub const GATEWAY_ADDRESS: [u8; 4] = [127, 0, 0, 2];

const SOCKS_VERSION: u8 = 5;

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
    let (target, acceptance): (_, &[u8]) = if plain.fill_buf().await?.first() == Some(&SOCKS_VERSION) {
        (read_socks_request(&mut plain).await?, &[SOCKS_VERSION, 0, 0, 1, 0, 0, 0, 0, 0, 0])
    } else {
        let head = http::read_head(&mut plain).await?;
        (format!("{} {}", head.method, head.uri), b"HTTP/1.1 200 OK\r\n\r\n")
    };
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
    plain.write_all(acceptance).await?;
    let stream = if offers_http2 { tls.http2 } else { tls.http1 }.accept(plain.into_inner()).await?;
    match stream.get_ref().1.alpn_protocol() {
        Some(b"h2") => http::converse_in_http2(stream, connected, Arc::clone(&shared)).await.map_err(io::Error::other),
        _ if is_gateway => gateway::converse(stream, Arc::clone(&shared)).await.map_err(io::Error::other),
        _ => http::converse_in_http1(stream, connected, Arc::clone(&shared)).await,
    }
}

/// Agrees to go without a password, and gives the request as HTTP would write it.
async fn read_socks_request(stream: &mut BufReader<TcpStream>) -> io::Result<String> {
    const BY_NAME: u8 = 3;
    let _version = stream.read_u8().await?;
    let methods = stream.read_u8().await?;
    stream.read_exact(&mut vec![0; methods.into()]).await?;
    stream.write_all(&[SOCKS_VERSION, 0]).await?;

    let [_version, _command, _reserved, kind] = stream.read_u32().await?.to_be_bytes();
    let length = if kind == BY_NAME { stream.read_u8().await? } else { 4 };
    let mut address = vec![0; length.into()];
    stream.read_exact(&mut address).await?;
    let host = if address == API_ADDRESS {
        "discord.com".into()
    } else if address == GATEWAY_ADDRESS {
        GATEWAY_HOST.into()
    } else {
        String::from_utf8_lossy(&address)
    };
    Ok(format!("CONNECT {host}:{}", stream.read_u16().await?))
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
