use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::{
    engine::{Id, Numbered, Ruleset, Seat, Seats, board::Point, testing::Table},
    games::skirmish::{
        model::{ActionPhase, Order, Phase, Record, Status},
        scenario::{Man, Options, Skirmish},
    },
};

pub type Game = Table<Skirmish>;

pub const COLONIAL: Seat = Seat(0);
pub const NATIVE: Seat = Seat(1);

/// The built-in scenario, waiting for the first turn's orders.
pub fn opening(seed: u64) -> Game {
    static RULES: LazyLock<Arc<Skirmish>> = LazyLock::new(|| Game::new("rapahonka", Options::default()).rules);
    let mut game = Game::with(RULES.clone(), seed);
    game.begin(&[]);
    game
}

/// A revision's own rules and figures, on revision 1's terrain, so that tuning the map moves no test.
pub fn on_the_test_ground(revision: usize, options: Options, edits: &[(&str, Value)]) -> Game {
    let document_of = |revision: usize| Skirmish::revisions()[revision - 1].scenarios[0].document();
    let (info, mut document, ground) = (Skirmish::revisions()[revision - 1], document_of(revision), document_of(1));
    for part in ["features", "table"] {
        document[part] = ground[part].clone();
    }
    for (section, old) in
        document["sections"].as_array_mut().unwrap().iter_mut().zip(ground["sections"].as_array().unwrap())
    {
        section["men"] = old["men"].clone();
    }
    for (pointer, value) in edits {
        *document.pointer_mut(pointer).unwrap() = value.clone();
    }
    let mut game = Game::load_at(info, document, options, info.sides()).unwrap();
    game.begin(&[]);
    game
}

/// These men are on the test ground and all others are dead. The `card` is up, everyone has that order, and
/// it is the first man's go, with an Action card of 4.
pub fn scene(card: Order, men: &[(&str, i32, i32)]) -> Game {
    scene_at(2, card, men)
}

pub fn scene_at(revision: usize, card: Order, men: &[(&str, i32, i32)]) -> Game {
    on_the_test_ground(revision, Options::default(), &[]).staged(card, men)
}

pub fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

pub fn walk(man: &str, path: &[(i32, i32)]) -> Value {
    json!({"type": "skirmish.move", "man": man, "path": Vec::from_iter(path.iter().map(|&(x, y)| point(x, y)))})
}

pub fn fire(man: &str, target: &str) -> Value {
    json!({"type": "skirmish.fire", "man": man, "target": target})
}

pub fn contact(man: &str, target: &str) -> Value {
    json!({"type": "skirmish.contact", "man": man, "target": target})
}

pub fn pass() -> Value {
    json!({"type": "skirmish.pass"})
}

pub fn commit_all(order: &str) -> Value {
    json!({"type": "skirmish.write_orders", "rest": order, "commit": true})
}

/// Oakes keeps the card open after Finch has acted.
pub fn duel(card: Order) -> Game {
    scene(card, &[("finch", 300, 750), ("oakes", 310, 800), ("tomo", 300, 900)])
}

pub fn write(man: &str, order: &str) -> Value {
    json!({"type": "skirmish.write_orders", "orders": [{"man": man, "order": order}]})
}

pub fn seen_order(game: &Game, viewer: Seats, man: &str) -> Value {
    game.view(viewer)["men"][game.index(man).position()]["order"].clone()
}

impl Game {
    pub fn staged(mut self, card: Order, men: &[(&str, i32, i32)]) -> Self {
        for man in self.state.men.values_mut() {
            *man = Record { status: Status::Dead, boxes: 0, done: true, ..*man };
        }
        for &(id, x, y) in men {
            let man = self.man(id);
            *man =
                Record { at: point(x, y), status: Status::OnTable, boxes: 7, order: Some(card), done: false, ..*man };
        }
        let side = self.rules.side(self.index(men[0].0));
        let cards_left = self.rules.whole_action_deck().filter(|card| self.rules.action_cards[card] != 4);
        self.state.drawn = vec![card];
        self.state.phase = match card {
            Order::Move => Phase::Moving { side },
            _ => Phase::Acting(ActionPhase { next: side.enemy(), men_left: 4, cards_left, end_seen: false }),
        };
        self
    }

    /// Makes the card that is up the turn's last.
    pub fn on_last_card(mut self) -> Self {
        let card = self.state.card().unwrap();
        self.state.drawn = Order::ALL.into_iter().filter(|&order| order != card).chain([card]).collect();
        self
    }

    pub fn index(&self, id: &str) -> Man {
        self.rules.men.known(Id::new(id))
    }

    pub fn man(&mut self, id: &str) -> &mut Record {
        let man = self.index(id);
        &mut self.state.men[man]
    }

    /// The latest step's events of one type, as JSON.
    pub fn happened(&self, kind: &str) -> Vec<Value> {
        self.events().map(|event| json!(event)).filter(|event| event["type"] == format!("skirmish.{kind}")).collect()
    }
}
