use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde_json::{Value, json};

use super::{Client, Json, client::Answer};

/// One game, as the holder of one token, or a spectator, reaches it.
#[derive(Clone)]
pub struct Game {
    pub id: String,
    pub token: Option<String>,
    /// By seat, as given to the game's maker.
    pub invitations: Value,
    client: Client,
}

impl Game {
    /// From the answer to creating, branching or importing.
    pub fn made(client: &Client, answer: &Value) -> Self {
        let (id, token) = (answer["id"].text().to_owned(), answer["token"].as_str().map(str::to_owned));
        Self { id, token, invitations: answer["invitations"].clone(), client: client.clone() }
    }

    pub fn spectator(&self) -> Self {
        Self { token: None, ..self.clone() }
    }

    /// The same game on another server.
    pub fn at(&self, client: &Client) -> Self {
        Self { client: client.clone(), ..self.clone() }
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    pub fn with_header(&self, name: &str, value: &str) -> Self {
        Self { client: self.client.with_header(name, value), ..self.clone() }
    }

    /// A client that sends the token.
    pub fn client(&self) -> Client {
        let bearer = |token| self.client.with_header("authorization", &format!("Bearer {token}"));
        self.token.as_ref().map_or_else(|| self.client.clone(), bearer)
    }

    pub fn path(&self, route: &str) -> String {
        format!("/v1/games/{}{route}", self.id)
    }

    #[track_caller]
    pub fn get(&self, route: &str) -> Answer {
        self.client().get(&self.path(route))
    }

    #[track_caller]
    pub fn post(&self, route: &str, body: &Value) -> Answer {
        self.client().post(&self.path(route), body)
    }

    #[track_caller]
    pub fn delete(&self) -> Answer {
        self.client().request("DELETE", &self.path(""), &[])
    }

    #[track_caller]
    pub fn summary(&self) -> Value {
        self.get("").ok()
    }

    #[track_caller]
    pub fn seq(&self) -> u64 {
        self.summary()["seq"].number()
    }

    #[track_caller]
    pub fn state(&self) -> Value {
        self.get("/state").ok()["state"].take()
    }

    #[track_caller]
    pub fn state_at(&self, seq: u64) -> Value {
        self.get(&format!("/state?at={seq}")).ok()["state"].take()
    }

    #[track_caller]
    pub fn actions(&self) -> Vec<Value> {
        self.get("/actions").ok()["actions"].items().to_vec()
    }

    /// The whole log.
    #[track_caller]
    pub fn log(&self) -> Vec<Value> {
        self.pages("/log", "entries", 5_000)
    }

    /// The items in `field` of every page of a route, read `limit` at a time.
    #[track_caller]
    pub fn pages(&self, route: &str, field: &str, limit: usize) -> Vec<Value> {
        let (mut items, mut next) = (Vec::new(), Some(0));
        while let Some(after) = next {
            let mut page = self.get(&format!("{route}?after={after}&limit={limit}")).ok();
            items.append(page[field].as_array_mut().unwrap());
            next = page["next"].as_u64();
        }
        items
    }

    #[track_caller]
    pub fn send(&self, seat: &str, command: Value) -> Answer {
        self.post("/commands", &json!({"seat": seat, "command": command}))
    }

    #[track_caller]
    pub fn dry_run(&self, submission: &Value) -> Answer {
        self.post("/commands?dry_run=true", submission)
    }

    /// Rolls dice for the table, which any seat may do at any time, and gives the roll.
    #[track_caller]
    pub fn roll(&self, seat: &str, count: u32, sides: u32) -> Value {
        let command = json!({"type": "game.roll", "count": count, "sides": sides, "purpose": "volley at the ford"});
        self.send(seat, command).created()["entry"]["events"][0].take()
    }

    #[track_caller]
    pub fn resign(&self, seat: &str) {
        self.send(seat, json!({"type": "game.resign"})).created();
    }

    /// Sends a listed action as it is, and gives `{entry, receipt}`.
    #[track_caller]
    pub fn take(&self, action: &Value) -> Value {
        self.post("/commands", action).created()
    }

    /// Takes one of the listed actions, if there is any.
    #[track_caller]
    pub fn step(&self, chooser: &mut Chooser) -> Option<Value> {
        chooser.pick(&self.actions()).map(|action| self.take(action))
    }

    /// Takes up to `commands` actions: fewer if this token is no longer awaited.
    pub fn play(&self, chooser: &mut Chooser, commands: usize) {
        (0..commands).map_while(|_| self.step(chooser)).for_each(drop);
    }

    /// Uses the maker's invitation to a seat, and holds the new token.
    #[track_caller]
    pub fn join(&self, seat: &str) -> Self {
        let joined = self.spectator().post("/seats", &json!({"invitation": self.invitations[seat]})).created();
        self.with_token(joined["token"].text())
    }

    #[track_caller]
    pub fn branch(&self, request: Value) -> Self {
        Self::made(&self.client, &self.post("/branches", &request).created())
    }
}

/// Seeded choices, so that a failure can be repeated.
pub struct Chooser(ChaCha8Rng);

impl Chooser {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get((self.0.next_u32() as usize).checked_rem(items.len())?)
    }
}
