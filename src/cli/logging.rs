//! Logs, which obey `RUST_LOG` as far as that is safe.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

pub fn start() {
    let asked = std::env::var("RUST_LOG").ok().filter(|filter| !filter.trim().is_empty());
    let parsed = asked.map(|filter| filter.trim().parse::<Targets>());
    let is_invalid = matches!(parsed, Some(Err(_)));
    let wanted = parsed.and_then(Result::ok).unwrap_or_else(|| Targets::new().with_default(LevelFilter::INFO));
    // Below WARN, serenity and the network crates log whole requests: tokens and secrets too.
    let safe = Targets::new().with_default(LevelFilter::WARN).with_target("mastermind", LevelFilter::TRACE);
    let output =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false).log_internal_errors(false);
    let _ = tracing_subscriber::registry().with(output).with(wanted).with(safe).try_init();
    if is_invalid {
        tracing::warn!("RUST_LOG is not a filter such as `debug` or `mastermind=warn`, and is ignored");
    }
}
