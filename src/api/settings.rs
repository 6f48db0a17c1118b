use std::{
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    num::NonZeroU32,
    time::Duration,
};

use clap::{
    Args,
    builder::{BoolishValueParser, NonEmptyStringValueParser},
    value_parser,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::referee::limits::LIMITS;

#[derive(Args)]
pub struct Settings {
    /// The address to listen on. Port 0 picks a free one.
    #[arg(long, env = "ORDERLY_BIND", default_value = "127.0.0.1:8080", value_parser = address)]
    pub bind: SocketAddr,
    /// Put no limits on one address: on its rate, streams, odds or games between bots.
    #[arg(long, env = "ORDERLY_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    pub no_rate_limit: bool,
    /// Requests a second from one address, after a burst of twenty seconds' worth.
    #[arg(long, env = "ORDERLY_RATE_LIMIT", default_value = "500", value_name = "N")]
    pub rate_limit: NonZeroU32,
    /// A proxy whose X-Forwarded-For is believed. Repeat it, or separate with commas.
    #[arg(long = "trusted-proxy", env = "ORDERLY_TRUSTED_PROXY", value_delimiter = ',', value_name = "IP")]
    pub trusted_proxies: Vec<IpAddr>,
    /// Let browsers call only from this origin. Repeat it, or separate with commas. By default any may.
    #[arg(long = "cors-origin", env = "ORDERLY_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN", value_parser = origin)]
    pub cors_origins: Vec<String>,
    /// Require this, in the header Orderly-Key, to create, branch or import a game.
    #[arg(long, env = "ORDERLY_CREATE_KEY", hide_env_values = true, value_name = "KEY", value_parser = NonEmptyStringValueParser::new())]
    pub create_key: Option<String>,
    /// Streams open at once.
    #[arg(long, env = "ORDERLY_MAX_STREAMS", default_value_t = 4_096, value_name = "N", value_parser = value_parser!(u32).range(..=1_000_000))]
    pub max_streams: u32,
    /// MiB of answers that may wait for their readers. Past it, large answers are refused.
    #[arg(long, env = "ORDERLY_UNREAD_MIB", default_value_t = 64, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub unread_mib: u16,
    /// Seconds between heartbeats on an idle stream.
    #[arg(long, env = "ORDERLY_HEARTBEAT_SECONDS", default_value_t = 10, value_name = "N", value_parser = value_parser!(u64).range(1..=3_600))]
    pub heartbeat_seconds: u64,
    /// Seconds that a client may take to send a body, or leave an answer unread, before it is dropped.
    #[arg(long, env = "ORDERLY_SLOW_CLIENT_SECONDS", default_value_t = 30, value_name = "N", value_parser = value_parser!(u64).range(1..=3_600))]
    pub slow_client_seconds: u64,
}

/// What one address may hold at once.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[schema(as = server::AddressLimits)]
pub struct AddressLimits {
    /// Open streams.
    pub streams: usize,
    /// Requests for odds.
    pub odds: usize,
    /// Games that it has started with no person in them, and that bots are still playing.
    pub bot_games: usize,
    /// Reads of one route that wait for their turn.
    pub waiting_reads: usize,
    /// Bytes of answers that it has not read.
    pub unread_bytes: usize,
}

impl Settings {
    pub(super) fn unread_bytes(&self) -> usize {
        usize::from(self.unread_mib) << 20
    }

    pub(super) fn address_limits(&self) -> Option<AddressLimits> {
        (!self.no_rate_limit).then(|| AddressLimits {
            streams: self.max_streams.div_ceil(4) as usize,
            odds: LIMITS.queued_odds / 4,
            bot_games: LIMITS.bot_games / 16,
            waiting_reads: 1_024,
            unread_bytes: self.unread_bytes() / 2,
        })
    }

    pub fn for_one_address(&self, limit: fn(AddressLimits) -> usize) -> usize {
        self.address_limits().map_or(usize::MAX, limit)
    }

    pub(super) fn patience(&self) -> Duration {
        Duration::from_secs(self.slow_client_seconds)
    }

    pub(super) fn rate(&self) -> Option<(NonZeroU32, NonZeroU32)> {
        const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(20).unwrap();
        (!self.no_rate_limit).then(|| (self.rate_limit, self.rate_limit.saturating_mul(BURST_SECONDS)))
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    text.to_socket_addrs()
        .ok()
        .and_then(|mut found| found.next())
        .ok_or("expected a host and port, such as 127.0.0.1:8080")
}

fn origin(text: &str) -> Result<String, &'static str> {
    let text = text.trim_end_matches('/');
    let is_origin = text.parse::<actix_web::http::Uri>().is_ok_and(|uri| uri.scheme().is_some() && uri.path() == "/");
    is_origin.then(|| text.to_owned()).ok_or("expected a scheme and host, such as https://club.example")
}
