//! The file in which an installed service has its token and its settings. systemd reads it too.

use std::path::{Path, PathBuf};

use super::env_file::{obeyed_variables, set_variables, with_variable};
use super::variables::{self, TOKEN, TOKEN_FILE};
use super::{Error, SettingKey, Settings, Token, saved_text};
use crate::files;

const HEADER: &str = "# The token and the settings of the mastermind service. Restart it after a change.\n";

pub struct ServiceFile {
    path: PathBuf,
    text: String,
    is_changed: bool,
}

impl ServiceFile {
    /// Reads the file. If it does not exist yet, the result has no variables.
    pub fn read(path: &Path) -> Result<Self, Error> {
        Ok(Self { path: path.into(), text: saved_text::read(path)?.unwrap_or(HEADER.into()), is_changed: false })
    }

    pub fn has_token(&self) -> bool {
        obeyed_variables(&self.text).keys().any(|name| name == TOKEN || name == TOKEN_FILE)
    }

    /// Gives the token, if this file holds one itself and does not only name another file.
    pub fn token(&self) -> Option<Token> {
        Token::read(obeyed_variables(&self.text).get(TOKEN)?).ok()
    }

    /// Gives the database's path, which may be relative to the service's working folder.
    pub fn database(&self) -> PathBuf {
        obeyed_variables(&self.text)
            .remove(&SettingKey::Database.variable())
            .map_or(Settings::default().database, PathBuf::from)
    }

    /// Gives this process the service's token and settings in place of its own. Call it before any thread starts.
    pub fn adopt(&self) -> Result<(), Error> {
        let unset = SettingKey::all().map(SettingKey::variable).chain([TOKEN.into(), TOKEN_FILE.into()]);
        let variables = unset.map(|name| (name, String::new())).chain(obeyed_variables(&self.text)).collect();
        set_variables(&variables)
    }

    /// Writes in the token, every setting but the database, and the variables by which this process reaches Discord.
    pub fn take_over(&mut self, token: &Token, settings: &Settings) {
        self.set(TOKEN, token.expose());
        SettingKey::all().for_each(|key| self.take_setting(key, settings));
        for (name, value) in variables::for_running_elsewhere() {
            self.set(&name, &value);
        }
    }

    pub fn take_setting(&mut self, key: SettingKey, settings: &Settings) {
        if key != SettingKey::Database {
            self.set(&key.variable(), settings.given(key).unwrap_or_default());
        }
    }

    /// Sets a variable. The value goes in single quotes where it can, since systemd then takes it literally.
    fn set(&mut self, name: &str, value: &str) {
        let quoted = if value.contains('\'') { format!("\"{value}\"") } else { format!("'{value}'") };
        self.text = with_variable(&self.text, name, &quoted);
        self.is_changed = true;
    }

    pub fn save(&self) -> std::io::Result<()> {
        if self.is_changed { files::write_text(&self.path, &self.text) } else { Ok(()) }
    }
}
