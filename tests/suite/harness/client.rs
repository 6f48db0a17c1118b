use std::sync::{
    Arc, RwLock,
    atomic::{AtomicU64, Ordering},
};

use serde_json::Value;
use ureq::{
    Agent, Body,
    http::{HeaderMap, Request, Response},
};

use super::{Game, Json, PATIENCE, eventually};

/// Sends requests to one server, each with the same headers.
#[derive(Clone)]
pub struct Client {
    agent: Agent,
    address: Arc<RwLock<String>>,
    headers: Vec<(String, String)>,
    is_persistent: bool,
}

impl Client {
    pub(super) fn new(address: String) -> Self {
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let agent = config.timeout_global(Some(PATIENCE)).build().into();
        Self { agent, address: Arc::new(RwLock::new(address)), headers: Vec::new(), is_persistent: false }
    }

    pub(super) fn move_to(&self, address: String) {
        *self.address.write().unwrap() = address;
    }

    /// The server's host and port.
    pub fn address(&self) -> String {
        self.address.read().unwrap().clone()
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// One that gives each request an idempotency key, and sends it again until it is answered.
    pub fn persistent(&self) -> Self {
        Self { is_persistent: true, ..self.clone() }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Answer {
        self.request("GET", path, &[])
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.request("POST", path, body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn put(&self, path: &str, body: &Value) -> Answer {
        self.request("PUT", path, body.to_string().as_bytes())
    }

    #[track_caller]
    pub fn request(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        static SENT: AtomicU64 = AtomicU64::new(0);
        if !self.is_persistent {
            return self.try_request(method, path, body).unwrap();
        }
        let keyed = self.with_header("idempotency-key", &format!("{:032}", SENT.fetch_add(1, Ordering::Relaxed)));
        eventually("the server answers", || keyed.try_request(method, path, body).ok())
    }

    /// For a server that may be gone before it answers.
    pub fn try_request(&self, method: &str, path: &str, body: &[u8]) -> Result<Answer, ureq::Error> {
        let (head, mut body) = self.begin(method, path, body)?.into_parts();
        let bytes = body.with_config().read_to_vec()?;
        Ok(Answer { status: head.status.as_u16(), bytes, headers: head.headers, asked: format!("{method} {path}") })
    }

    /// Sends a request, and leaves the answer's body unread.
    pub(super) fn begin(&self, method: &str, path: &str, body: &[u8]) -> Result<Response<Body>, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("http://{}{path}", self.address()));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        match method {
            "POST" | "PUT" => self.agent.run(request.header("content-type", "application/json").body(body)?),
            _ => self.agent.run(request.body(())?),
        }
    }

    /// Creates a game, and holds its maker's token.
    #[track_caller]
    pub fn create(&self, request: Value) -> Game {
        Game::made(self, &self.post("/v1/games", &request).created())
    }

    /// Every ruleset in the catalogue.
    pub fn rulesets(&self) -> Vec<Value> {
        self.get("/v1/rulesets").ok()["rulesets"].items().to_vec()
    }
}

pub struct Answer {
    pub status: u16,
    pub bytes: Vec<u8>,
    headers: HeaderMap,
    asked: String,
}

impl Answer {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// The JSON of an answer that must have this status.
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}: {:.2000}", self.asked, self.text());
        serde_json::from_slice(&self.bytes).unwrap_or_else(|error| panic!("{}: {error}", self.asked))
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        self.json(200)
    }

    #[track_caller]
    pub fn created(&self) -> Value {
        self.json(201)
    }

    /// The problem document of an answer that must be this error.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        let problem = self.json(status);
        assert_eq!(self.header("content-type"), Some("application/problem+json"), "{}", self.asked);
        assert_eq!((problem["code"].text(), problem["status"].number()), (code, status.into()), "{problem}");
        assert!(!problem["detail"].text().is_empty(), "{problem}");
        problem
    }

    /// The id of the rule that refused the request.
    #[track_caller]
    pub fn violation(&self) -> String {
        self.problem(422, "rule_violation")["rule"].text().to_owned()
    }
}
