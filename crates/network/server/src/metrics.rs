//! The server's figures, for Prometheus. None of them names a player, a room or an address.

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::rooms::RoomCounts;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// A copy shares the same figures.
#[derive(Clone)]
pub struct Metrics {
    score_replies: Family<[(&'static str, String); 1], Counter>,
    pub queued_posts: Gauge,
    pub check_seconds: Histogram,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            score_replies: Family::default(),
            queued_posts: Gauge::default(),
            check_seconds: Histogram::new(exponential_buckets(0.001, 4.0, 8)),
        }
    }
}

impl Metrics {
    pub fn count_reply(&self, kind: String) {
        self.score_replies.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn to_text(&self, counts: RoomCounts) -> String {
        let mut registry = Registry::with_prefix("quarters");
        for (name, help, count) in [
            ("rooms", "Open rooms", counts.rooms),
            ("waiting_players", "Players in the queue for quick matches", counts.waiting),
            ("spectators", "Spectators in all rooms", counts.spectators),
        ] {
            let gauge: Gauge = Gauge::default();
            gauge.set(count as i64);
            registry.register(name, help, gauge);
        }
        let Self { score_replies, queued_posts, check_seconds } = self.clone();
        registry.register("score_replies", "Replies from the boards, by kind", score_replies);
        registry.register("queued_posts", "Posts that wait or are being checked", queued_posts);
        registry.register("check_seconds", "The time to play a replay through", check_seconds);
        let mut text = String::new();
        encode(&mut text, &registry).expect("a string takes any text");
        text
    }
}
