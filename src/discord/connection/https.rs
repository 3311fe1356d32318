//! The one source of HTTPS clients, so that requests and the gateway use the same proxy and certificates.

use std::error::Error as StdError;
use std::sync::Arc;
use std::time::Duration;

use reqwest::{Client, ClientBuilder, Proxy};
use rustls::CertificateError::{ExpiredContext, NotValidYetContext};
use rustls::Error::InvalidCertificate;
use rustls::{ClientConfig, RootCertStore};

use super::{Error, proxy};

/// An idle connection is closed after this long.
pub const LONGEST_IDLE: Duration = Duration::from_secs(90);

/// The certificates and the proxy for all clients. They are read once, since reading the system's certificates takes
/// milliseconds.
#[derive(Clone)]
pub struct Https {
    tls: ClientConfig,
    proxy: Option<Proxy>,
}

impl Https {
    /// Trusts the bundled certificates, and those in `SSL_CERT_FILE` or else the system's.
    pub fn new() -> Result<Self, Error> {
        let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() };
        let (found, _) = roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        if found == 0 && std::env::var_os("SSL_CERT_FILE").is_some_and(|path| !path.is_empty()) {
            tracing::warn!("SSL_CERT_FILE names no readable PEM certificate, so only the bundled ones are trusted");
        }
        #[expect(deprecated, reason = "serenity brings ring, and a second cryptography library would double the build")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let versions = ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
        let versions = versions.map_err(|error| Error::Https(error.to_string()))?;
        let tls = versions.with_root_certificates(roots).with_no_client_auth();
        Ok(Self { tls, proxy: proxy::from_environment()? })
    }

    /// Gives a client for Discord's API, which speaks HTTP/2 where that is offered.
    pub fn request_client(&self) -> reqwest::Result<Client> {
        self.builder(&["h2", "http/1.1"]).pool_idle_timeout(LONGEST_IDLE).build()
    }

    /// Gives a client for the gateway. It speaks only HTTP/1.1, because a WebSocket begins as such a request.
    pub fn websocket_client(&self) -> reqwest::Result<Client> {
        self.builder(&["http/1.1"]).http1_only().user_agent(serenity::constants::USER_AGENT).build()
    }

    fn builder(&self, protocols: &[&str]) -> ClientBuilder {
        let mut tls = self.tls.clone();
        tls.alpn_protocols = protocols.iter().map(|&protocol| protocol.into()).collect();
        let builder = Client::builder().use_preconfigured_tls(tls);
        match &self.proxy {
            Some(proxy) => builder.proxy(proxy.clone()),
            None => builder,
        }
    }
}

/// Gives the innermost cause of the error, which says the most. The outer causes may quote a URL with a token in it.
pub fn root_cause(error: reqwest::Error) -> String {
    if is_certificate_out_of_date(&error) {
        return wrong_clock_advice();
    }
    let error = error.without_url();
    causes(&error).last().map(ToString::to_string).unwrap_or_default()
}

/// Discord keeps its certificate current, so one that seems out of date means that the machine's clock is wrong.
pub fn is_certificate_out_of_date(error: &reqwest::Error) -> bool {
    causes(error).any(|cause| {
        matches!(cause.downcast_ref(), Some(InvalidCertificate(ExpiredContext { .. } | NotValidYetContext { .. })))
    })
}

pub fn wrong_clock_advice() -> String {
    let today = jiff::Timestamp::now().strftime("%F");
    format!("this machine's clock says {today}, and Discord's certificate is not valid then. Put the clock right")
}

fn causes(error: &reqwest::Error) -> impl Iterator<Item = &(dyn StdError + 'static)> {
    std::iter::successors(Some(error as &dyn StdError), |&cause| match cause.downcast_ref::<std::io::Error>() {
        // The `source` of an I/O error skips the error that it wraps.
        Some(wrapper) => wrapper.get_ref().map(|wrapped| wrapped as &dyn StdError),
        None => cause.source(),
    })
}
