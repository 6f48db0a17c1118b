//! Sets and removes an inbox's webhook.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    dice::Bytes32,
    referee::{error::Result, games::Inbox},
    store::{WebhookWrite, Write},
};

/// Where an inbox's notices are to go.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = inbox::NewWebhook)]
pub struct NewWebhook {
    /// An http or https URL, on a host that the operator has named.
    url: String,
}

/// A webhook that has been set.
#[derive(Serialize, ToSchema)]
#[schema(as = inbox::WebhookSecret)]
pub struct WebhookSecret {
    /// Give it to a Standard Webhooks verifier. It is shown only this once, and replaces any before it.
    secret: String,
}

impl Inbox {
    pub async fn set_webhook(&self, NewWebhook { url }: NewWebhook) -> Result<WebhookSecret> {
        let (url, secret) = (self.referee.webhooks.admit(&url)?.into(), Bytes32::random()?);
        self.referee.store.commit(Write::Webhook(self.hash, WebhookWrite::Set { url, secret })).await?;
        self.referee.call_postman(self.hash);
        Ok(WebhookSecret { secret: format!("whsec_{}", BASE64_STANDARD.encode(secret.0)) })
    }

    pub async fn remove_webhook(&self) -> Result<()> {
        Ok(self.referee.store.commit(Write::Webhook(self.hash, WebhookWrite::Remove)).await?)
    }
}
