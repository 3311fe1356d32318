//! What a host's `setup` and `check` ask of Discord. None of it starts a session.

use std::sync::Arc;

use serde_json::{Value, json};
use serenity::http::{LightMethod, Request, Route};

use super::Error;
use super::connection::{Application, ApplicationChange, Rest, data_uri, gateway};
use super::outgoing::{self, Delivery, Receipts, Samples};
use crate::config::Token;
use crate::ids::ChannelId;

/// A connection for asking Discord about the bot. Where a method's error is a `String`, that is Discord's reason.
pub struct Inquiry(Delivery);

impl Inquiry {
    pub fn new(token: &Token) -> Result<Self, Error> {
        Ok(Self(Delivery::new(Arc::new(Rest::new(token)?), Receipts::new(Vec::new()).0)))
    }

    pub async fn application(&self) -> Result<Application, Error> {
        Ok(Application::fetch(&self.0.rest).await?)
    }

    pub async fn change(
        &self,
        application: &Application,
        change: ApplicationChange<'_>,
    ) -> Result<Application, String> {
        application.change(&self.0.rest, change).await.map_err(|error| error.to_string())
    }

    pub async fn has_avatar(&self) -> Result<bool, String> {
        let user: Value = self.0.rest.get(Route::UserMe).await.map_err(|error| error.to_string())?;
        Ok(!user["avatar"].is_null())
    }

    pub async fn set_avatar(&self, png: &[u8]) -> Result<(), String> {
        let body = json!({"avatar": data_uri(png)}).to_string();
        let request = Request::new(Route::UserMe, LightMethod::Patch).body(Some(body.into()));
        self.0.rest.ask::<Value>(&request).await.map(drop).map_err(|error| error.to_string())
    }

    /// Gives how many of today's sessions are left.
    pub async fn open_gateway(&self) -> Result<u64, Error> {
        gateway::try_greeting(&self.0.rest).await
    }

    pub async fn post_samples(
        &self,
        channel: ChannelId,
        samples: &Samples,
    ) -> Vec<(&'static str, Result<String, String>)> {
        outgoing::post_samples(&self.0, channel, samples).await
    }
}
