use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Client, Game, Json, Server};

/// One scenario of one ruleset.
pub struct Setup {
    pub ruleset: String,
    pub scenario: String,
    pub sides: [String; 2],
}

impl Setup {
    /// A seeded game. Its maker holds every seat that `seats` does not give away.
    pub fn create(&self, client: &Client, seats: Value) -> Game {
        client.create(json!({"ruleset": self.ruleset, "scenario": self.scenario, "seed": "suite", "seats": seats}))
    }

    pub fn other_side(&self, side: &str) -> &str {
        self.sides.iter().find(|other| *other != side).unwrap()
    }
}

/// The ids of the rulesets that keep something from a seat.
pub fn rulesets_with_secrets() -> BTreeSet<String> {
    orderly::rulesets().filter(|ruleset| ruleset.has_secrets()).map(|ruleset| ruleset.id().to_owned()).collect()
}

/// Runs a test for every scenario in the catalogue, each on a server and a named thread of its own.
pub fn for_every_scenario<T: Send>(test: impl Fn(&mut Server, &Setup) -> T + Sync) -> Vec<T> {
    for_the_first(usize::MAX, test)
}

/// The same for each ruleset's default scenario.
pub fn for_every_ruleset<T: Send>(test: impl Fn(&mut Server, &Setup) -> T + Sync) -> Vec<T> {
    for_the_first(1, test)
}

fn for_the_first<T: Send>(scenarios: usize, test: impl Fn(&mut Server, &Setup) -> T + Sync) -> Vec<T> {
    let (rulesets, test) = (Server::start().rulesets(), &test);
    assert!(!rulesets.is_empty());
    std::thread::scope(|scope| {
        let mut running = Vec::new();
        for ruleset in &rulesets {
            for scenario in ruleset["scenarios"].items().iter().take(scenarios) {
                let setup = Setup {
                    ruleset: ruleset["id"].text().to_owned(),
                    scenario: scenario["id"].text().to_owned(),
                    sides: [0, 1].map(|side| ruleset["seats"][side].text().to_owned()),
                };
                let thread = std::thread::Builder::new().name(format!("{} {}", setup.ruleset, setup.scenario));
                running.push(thread.spawn_scoped(scope, move || test(&mut Server::start(), &setup)).unwrap());
            }
        }
        running.into_iter().map(|thread| thread.join().expect("a scenario failed, as told above")).collect()
    })
}
