//! Clients that write as a careful one would, and remember what they were promised.

use serde_json::{Value, json};

use super::{assert_audit_passes, table_roll, umpired_game};
use crate::harness::{Chooser, Client, Game, Json};

/// A game that nobody but its writers writes to.
pub struct Table {
    pub game: Game,
    pub writers: Vec<Writer>,
}

impl Table {
    pub fn new(client: &Client, ruleset: &str, writers: u64) -> Self {
        let game = umpired_game(client, ruleset);
        Self { writers: (0..writers).map(|number| Writer::new(&game, number)).collect(), game }
    }

    /// Nothing acknowledged is lost, nothing is there twice, and nothing is there that no writer was told of.
    #[track_caller]
    pub fn assert_log_is_what_was_acknowledged(&self) {
        let place = |of: &Value| (of["seq"].number(), of["hash"].text().to_owned());
        let acknowledged = self.writers.iter().flat_map(|writer| &writer.acknowledged);
        let mut promised: Vec<_> = acknowledged.map(|(_, receipt)| place(receipt)).collect();
        promised.sort();
        let logged: Vec<_> = self.game.log().iter().map(place).collect();
        assert_eq!(logged[1..], promised);
        assert_eq!(logged.last(), Some(&place(&self.game.summary())), "memory and the log disagree");
        assert_audit_passes(&self.game);
    }
}

/// Sends listed actions and table rolls in turn. Each has an idempotency key, and is sent until it is settled.
pub struct Writer {
    game: Game,
    number: u64,
    chooser: Chooser,
    composed: u64,
    unsettled: Option<Keyed>,
    acknowledged: Vec<(Keyed, Value)>,
}

struct Keyed {
    key: String,
    body: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Accepted,
    /// By the rules, since another writer moved first.
    Refused,
    Unavailable,
    NoAnswer,
}

impl Writer {
    fn new(game: &Game, number: u64) -> Self {
        let (game, chooser) = (game.clone(), Chooser::new(number));
        Self { game, number, chooser, composed: 0, unsettled: None, acknowledged: Vec::new() }
    }

    pub fn write(&mut self) -> Outcome {
        let Some(command) = self.unsettled.take().or_else(|| self.compose()) else { return Outcome::NoAnswer };
        let (outcome, receipt) = self.send(&command);
        match outcome {
            Outcome::Accepted => self.acknowledged.push((command, receipt)),
            Outcome::Refused => {}
            Outcome::Unavailable | Outcome::NoAnswer => self.unsettled = Some(command),
        }
        outcome
    }

    /// Retries the command in doubt, and then the last one acknowledged, which must get its first receipt.
    #[track_caller]
    pub fn settle(&mut self) {
        if self.unsettled.is_some() {
            let outcome = self.write();
            assert!(matches!(outcome, Outcome::Accepted | Outcome::Refused), "{outcome:?}");
        }
        if let Some((command, receipt)) = self.acknowledged.last() {
            assert_eq!(self.send(command), (Outcome::Accepted, receipt.clone()));
        }
    }

    fn compose(&mut self) -> Option<Keyed> {
        self.composed += 1;
        let key = format!("writer {} command {}", self.number, self.composed);
        let mut listed = json!([]);
        if (self.number + self.composed).is_multiple_of(2) {
            listed =
                self.game.client().try_request("GET", &self.game.path("/actions"), &[]).ok()?.ok()["actions"].take();
        }
        let body = self.chooser.pick(listed.items()).cloned().unwrap_or_else(|| table_roll(&key));
        Some(Keyed { key, body: body.to_string() })
    }

    fn send(&self, command: &Keyed) -> (Outcome, Value) {
        let client = self.game.client().with_header("idempotency-key", &command.key);
        match client.try_request("POST", &self.game.path("/commands"), command.body.as_bytes()) {
            Err(_) => (Outcome::NoAnswer, Value::Null),
            Ok(answer) if answer.status == 422 => (Outcome::Refused, answer.problem(422, "rule_violation")),
            Ok(answer) if answer.status == 503 => (Outcome::Unavailable, answer.problem(503, "unavailable")),
            Ok(answer) => (Outcome::Accepted, answer.created()["receipt"].take()),
        }
    }
}

/// Gives each writer a thread to `work` on, and does something else `meanwhile`.
pub fn while_writing<T>(tables: &mut [Table], work: impl Fn(&mut Writer) + Sync, meanwhile: impl FnOnce() -> T) -> T {
    std::thread::scope(|scope| {
        for writer in tables.iter_mut().flat_map(|table| &mut table.writers) {
            scope.spawn(|| work(writer));
        }
        meanwhile()
    })
}

/// A game that bots play against each other, until its umpire ends it.
pub fn bots_game(client: &Client, ruleset: &Value) -> Game {
    let [first, second] = [0, 1].map(|side| ruleset["seats"][side].text());
    let seats = json!({first: "bot", second: "bot", "umpire": "me"});
    client.create(json!({"ruleset": ruleset["id"], "seed": "faults", "seats": seats}))
}
