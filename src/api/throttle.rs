use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::atomic::{AtomicU64, Ordering},
};

use actix_web::HttpRequest;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::settings::Settings;

/// Addresses that have gone quiet are forgotten once in this many requests.
const SWEEP_EVERY: u64 = 1 << 16;

/// Limits the rate of requests from each address.
pub struct Throttle {
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    proxies: Vec<IpAddr>,
    requests: AtomicU64,
}

impl Throttle {
    pub fn new(settings: &Settings) -> Self {
        let limiter =
            settings.rate().map(|(rate, burst)| RateLimiter::keyed(Quota::per_second(rate).allow_burst(burst)));
        Self { limiter, proxies: settings.trusted_proxies.clone(), requests: AtomicU64::new(0) }
    }

    pub fn admits(&self, request: &HttpRequest) -> bool {
        let Some(limiter) = &self.limiter else { return true };
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(&self.address_of(request)).is_ok()
    }

    /// The address that a request counts against.
    pub fn address_of(&self, request: &HttpRequest) -> IpAddr {
        let peer = request.peer_addr().map_or(Ipv6Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical());
        match self.client(request, peer) {
            // One customer has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }

    /// Each trusted proxy vouches for the address before its own. The rest is the client's own word, and can be any bytes.
    fn client(&self, request: &HttpRequest, mut client: IpAddr) -> IpAddr {
        let lists = request.headers().get_all("x-forwarded-for");
        let mut hops = Vec::from_iter(lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b',')));
        while self.proxies.contains(&client)
            && let Some(earlier) = hops.pop().and_then(address_in)
        {
            client = earlier.to_canonical();
        }
        client
    }
}

/// Some proxies write the port too.
fn address_in(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|socket: SocketAddr| socket.ip())).ok()
}
