//! The one source of HTTPS clients, so that requests and the gateway use the same proxy and certificates.

use std::sync::Arc;
use std::time::Duration;

use reqwest::{Client, ClientBuilder};
use rustls::{ClientConfig, RootCertStore};

use crate::discord::Error;

/// A connection with nothing to do is closed after this.
pub const LONGEST_IDLE: Duration = Duration::from_secs(90);

/// It is made once, since reading the system's certificates takes milliseconds.
#[derive(Clone)]
pub struct Https(ClientConfig);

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
        Ok(Self(versions.with_root_certificates(roots).with_no_client_auth()))
    }

    /// It speaks HTTP/2 where that is offered.
    pub fn request_client(&self) -> reqwest::Result<Client> {
        self.builder(&["h2", "http/1.1"]).pool_idle_timeout(LONGEST_IDLE).build()
    }

    /// A WebSocket begins as an HTTP/1.1 request.
    pub fn websocket_client(&self) -> reqwest::Result<Client> {
        self.builder(&["http/1.1"]).http1_only().user_agent(serenity::constants::USER_AGENT).build()
    }

    /// reqwest reads `HTTPS_PROXY` and `NO_PROXY` itself.
    fn builder(&self, protocols: &[&str]) -> ClientBuilder {
        let mut tls = self.0.clone();
        tls.alpn_protocols = protocols.iter().map(|&protocol| protocol.into()).collect();
        Client::builder().use_preconfigured_tls(tls)
    }
}

/// The innermost cause, which says the most. The outer ones may quote a URL with a token in it.
pub fn root_cause(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |&cause| cause.source());
    causes.last().map(ToString::to_string).unwrap_or_default()
}
