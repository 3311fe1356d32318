//! Where a service's files are. The units name the same places.

use std::env;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    System,
    User,
}

impl Scope {
    pub fn of_this_process() -> Self {
        if user_id() == 0 { Self::System } else { Self::User }
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::System => include_str!("../../../config/mastermind.service"),
            Self::User => include_str!("../../../config/mastermind-user.service"),
        }
    }
}

#[cfg(unix)]
pub fn user_id() -> u32 {
    rustix::process::geteuid().as_raw()
}

#[cfg(not(unix))]
pub fn user_id() -> u32 {
    u32::MAX
}

/// Gives the root of the system's files. A test or a packager can name another folder, to leave this machine alone.
pub fn system_root() -> PathBuf {
    let named = env::var_os("MASTERMIND_SERVICE_ROOT").filter(|root| !root.is_empty());
    named.unwrap_or("/".into()).into()
}

pub struct Layout {
    pub scope: Scope,
    pub unit: PathBuf,
    pub program: PathBuf,
    /// The file that holds the token and the settings.
    pub variables: PathBuf,
    /// The bot's working folder.
    pub data: PathBuf,
}

impl Layout {
    /// Gives the places for this scope, or `None` for a user who has no home folder.
    pub fn of(scope: Scope) -> Option<Self> {
        Some(match scope {
            Scope::System => Self {
                scope,
                unit: system_root().join("etc/systemd/system/mastermind.service"),
                program: system_root().join("usr/local/bin/mastermind"),
                variables: system_root().join("etc/mastermind.env"),
                data: system_root().join("var/lib/mastermind"),
            },
            Scope::User => {
                let home = PathBuf::from(env::var_os("HOME").filter(|home| !home.is_empty())?);
                Self {
                    scope,
                    unit: home.join(".config/systemd/user/mastermind.service"),
                    program: home.join(".local/bin/mastermind"),
                    variables: home.join(".config/mastermind/env"),
                    data: home.join(".local/share/mastermind"),
                }
            }
        })
    }

    /// Finds this user's own service, or else the system's.
    pub fn installed() -> Option<Self> {
        Self::all_installed().next()
    }

    pub fn all_installed() -> impl Iterator<Item = Self> {
        [Scope::of_this_process(), Scope::System].into_iter().filter_map(Self::of).filter(|layout| layout.unit.exists())
    }
}
