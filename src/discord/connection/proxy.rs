//! The proxy that the host has set, if any.
//!
//! reqwest can read these variables itself, but it goes direct without a word when it cannot read an address.

use std::env;
use std::ffi::OsString;

use reqwest::{NoProxy, Proxy, Url};

use super::Error;

/// The first of these variables that is set and not empty names the proxy.
const VARIABLES: [&str; 4] = ["HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"];
const SCHEMES: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];

pub fn from_environment() -> Result<Option<Proxy>, Error> {
    let Some((variable, value)) = deciding_variable() else { return Ok(None) };
    let url = value.to_str().and_then(read_address).ok_or(Error::UnreadableProxy(variable))?;
    let proxy = Proxy::https(url).map_err(|_| Error::UnreadableProxy(variable))?;
    Ok(Some(proxy.no_proxy(NoProxy::from_env())))
}

/// What the host should look at when Discord cannot be reached.
pub fn network_advice() -> String {
    match deciding_variable() {
        Some((variable, _)) => format!("Check the network, and the proxy in {variable}."),
        None => "Check the network. If it needs a proxy, set HTTPS_PROXY.".into(),
    }
}

fn deciding_variable() -> Option<(&'static str, OsString)> {
    let mut set = VARIABLES.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
    set.find(|(_, value)| !value.is_empty())
}

/// An address with no scheme is that of an HTTP proxy.
fn read_address(address: &str) -> Option<Url> {
    let scheme = if address.contains("://") { "" } else { "http://" };
    let url = Url::parse(&format!("{scheme}{address}")).ok()?;
    // reqwest reads the address again as a `Uri`, which is stricter, and would ignore it if that failed.
    let is_uri = url.as_str().parse::<http::Uri>().is_ok();
    (is_uri && url.has_host() && SCHEMES.contains(&url.scheme())).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_write_it_or_not_at_all() {
        for (written, read) in [
            ("proxy:3128", "http://proxy:3128/"),
            ("ann:p@ss@proxy:3128", "http://ann:p%40ss@proxy:3128/"),
            ("SOCKS5://[::1]:1080", "socks5://[::1]:1080"),
        ] {
            assert_eq!(read_address(written).unwrap().as_str(), read);
        }
        for written in ["proxy:3128:ann:pass", "http://proxy:3128:ann:pass", "ftp://proxy", "socks5://", "my proxy"] {
            assert_eq!(read_address(written), None, "{written}");
        }
    }
}
