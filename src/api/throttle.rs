use std::{
    net::{IpAddr, Ipv6Addr},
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
        let Some((limiter, peer)) = self.limiter.as_ref().zip(request.peer_addr()) else { return true };
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP_EVERY) {
            limiter.retain_recent();
        }
        let key = match self.client(request, peer.ip().to_canonical()) {
            // One customer has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        };
        limiter.check_key(&key).is_ok()
    }

    /// Each trusted proxy vouches for the address before its own. The rest is the client's own word.
    fn client(&self, request: &HttpRequest, mut client: IpAddr) -> IpAddr {
        let forwarded = request.headers().get_all("x-forwarded-for").filter_map(|value| value.to_str().ok());
        let mut hops: Vec<&str> = forwarded.flat_map(|list| list.split(',')).collect();
        while self.proxies.contains(&client)
            && let Some(Ok(earlier)) = hops.pop().map(|hop| hop.trim().parse::<IpAddr>())
        {
            client = earlier.to_canonical();
        }
        client
    }
}
