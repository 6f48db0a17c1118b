//! Where the operator lets webhooks go.

use std::{str::FromStr, time::Duration};

use reqwest::Url;

use crate::referee::error::{Error, Result};

#[derive(Clone, Default)]
pub struct WebhookPolicy {
    pub hosts: Vec<WebhookHost>,
    /// How long a notice is tried for.
    pub patience: Duration,
}

/// A host, on one port or on any.
#[derive(Clone)]
pub struct WebhookHost {
    name: String,
    port: Option<u16>,
}

impl FromStr for WebhookHost {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a host, with or without a port, such as hooks.club.example or 127.0.0.1:9000";
        // Reading it as part of a URL spells it as URLs will be. A URL leaves out its scheme's usual port.
        let [http, https] =
            ["http", "https"].map(|scheme| Url::parse(&format!("{scheme}://{text}")).map_err(|_| EXPECTED));
        let (http, https) = (http?, https?);
        let name = http.host_str().filter(|_| !text.contains(['/', '@', '?', '#', '*'])).ok_or(EXPECTED)?;
        Ok(Self { name: name.to_owned(), port: http.port().or(https.port()) })
    }
}

impl WebhookPolicy {
    /// The URL, if a webhook may go there.
    pub fn admit(&self, url: &str) -> Result<Url> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https") && url.username().is_empty() && url.password().is_none()
        };
        let unusable = || Error::malformed("/url", "Expected an http or https URL, with no user name or password.");
        let url = Url::parse(url).ok().filter(is_plain).ok_or_else(unusable)?;
        let is_named = |host: &WebhookHost| {
            url.host_str() == Some(&host.name) && host.port.is_none_or(|port| url.port_or_known_default() == Some(port))
        };
        if self.hosts.iter().any(is_named) {
            return Ok(url);
        }
        Err(Error::Forbidden("Webhooks go only to hosts that the operator has named with --webhook-host.".to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_admitted(host: &str, url: &str) -> bool {
        WebhookPolicy { hosts: vec![host.parse().unwrap()], ..WebhookPolicy::default() }.admit(url).is_ok()
    }

    #[test]
    fn only_the_named_host_and_port_are_admitted() {
        assert!(is_admitted("Club.example", "https://club.EXAMPLE:8443/hook"));
        assert!(is_admitted("club.example:443", "https://club.example/hook"));
        assert!(is_admitted("club.example:80", "http://club.example/hook"));
        assert!(!is_admitted("club.example:80", "https://club.example/hook"));
        for url in [
            "https://club.example.org",
            "https://a.club.example",
            "https://club.example@b.example",
            "ftp://club.example",
        ] {
            assert!(!is_admitted("club.example", url), "{url}");
        }
    }

    #[test]
    fn a_host_is_not_a_url_or_a_pattern() {
        for text in ["", "https://club.example", "club.example/hook", "*.example", "club.example:port"] {
            assert!(text.parse::<WebhookHost>().is_err(), "{text}");
        }
    }
}
