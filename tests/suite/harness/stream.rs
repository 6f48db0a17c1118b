use std::io::{BufRead, BufReader};

use serde_json::Value;
use ureq::BodyReader;

use super::{Client, Game};

/// Server-sent events.
pub struct Stream(BufReader<BodyReader<'static>>);

impl Stream {
    /// Opens `/stream` as a browser would, with any token in the query.
    #[track_caller]
    pub fn open(game: &Game, query: &str, last_event_id: Option<u64>) -> Self {
        let token = game.token.as_ref().map(|token| format!("&access_token={token}")).unwrap_or_default();
        Self::at(&game.spectator().client(), &game.path(&format!("/stream?{query}{token}")), last_event_id)
    }

    #[track_caller]
    pub fn at(client: &Client, path: &str, last_event_id: Option<u64>) -> Self {
        let mut client = client.with_header("accept-encoding", "gzip");
        if let Some(id) = last_event_id {
            client = client.with_header("last-event-id", &id.to_string());
        }
        let response = client.begin("GET", path, &[]).unwrap();
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        assert_eq!(response.headers()["x-accel-buffering"], "no", "or nginx would hold events back");
        Self(BufReader::new(response.into_body().into_reader()))
    }

    /// The lines up to the next empty one, or `None` once the server has ended the stream.
    pub fn block(&mut self) -> Option<Vec<String>> {
        let lines = (&mut self.0).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        Some(lines.collect::<Vec<_>>()).filter(|lines| !lines.is_empty())
    }
}

/// The entries, without the heartbeats.
impl Iterator for Stream {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        loop {
            let lines = self.block()?;
            let field = |name| lines.iter().find_map(|line| line.strip_prefix(name));
            if let Some(data) = field("data: ") {
                let entry: Value = serde_json::from_str(data).unwrap();
                assert_eq!(field("id: "), Some(entry["seq"].to_string().as_str()));
                return Some(entry);
            }
        }
    }
}
