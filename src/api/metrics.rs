use std::time::Duration;

use prometheus_client::{
    encoding::{EncodeLabelSet, text::encode},
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::referee::Referee;

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels, Histogram, fn() -> Histogram>,
    entries: Counter,
    games: Gauge,
    game_bytes: Gauge,
    streams: Gauge,
    unread_bytes: Gauge,
}

/// A route is its pattern, since a game's id would let anyone who reads the metrics watch it.
#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
pub struct Labels {
    pub method: &'static str,
    pub route: &'static str,
    pub status: u16,
}

impl Metrics {
    pub fn new() -> Self {
        let requests = Family::new_with_constructor(
            (|| Histogram::new(exponential_buckets(0.000_25, 2.5, 12))) as fn() -> Histogram,
        );
        let (entries, games, streams) = (Counter::default(), Gauge::default(), Gauge::default());
        let (game_bytes, unread_bytes) = (Gauge::default(), Gauge::default());
        let mut registry = Registry::with_prefix("orderly");
        registry.register("request_seconds", "Time to answer a request", requests.clone());
        registry.register("entries", "Entries appended", entries.clone());
        registry.register("games_in_memory", "Games in the cache", games.clone());
        registry.register("streams", "Streams open", streams.clone());
        registry.register("game_bytes", "Estimated size of the games in the cache", game_bytes.clone());
        registry.register(
            "unread_bytes",
            "Size of the large answers that wait for their readers",
            unread_bytes.clone(),
        );
        Self { registry, requests, entries, games, game_bytes, streams, unread_bytes }
    }

    pub fn count(&self, labels: &Labels, time: Duration) {
        self.requests.get_or_create(labels).observe(time.as_secs_f64());
    }

    pub fn render(&self, referee: &Referee, streams: usize, unread_bytes: usize) -> String {
        self.entries.inner().store(referee.entries_appended(), std::sync::atomic::Ordering::Relaxed);
        self.games.set(referee.games_in_memory() as i64);
        self.streams.set(streams as i64);
        self.game_bytes.set(referee.bytes_of_games() as i64);
        self.unread_bytes.set(unread_bytes as i64);
        let mut text = String::new();
        encode(&mut text, &self.registry).expect("a string takes any text");
        text
    }
}

/// The older format has no last line, and names a counter as its samples do.
pub fn as_prometheus_text(open_metrics: &str) -> String {
    open_metrics.trim_end_matches("# EOF\n").replace(" orderly_entries ", " orderly_entries_total ")
}
