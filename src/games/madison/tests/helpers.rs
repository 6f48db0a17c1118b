//! Short ways to set a scene, give orders and read the result.

use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};

use crate::{
    engine::{
        Id, Problems, Ruleset, Seats, Setting,
        part::{Invariants, Scenario, Sequence},
        testing::Table,
    },
    games::madison::{
        model::{Awaited, Decision, Whereabouts},
        scenario::{CardKind, Cards, Components, Madison, Options, Place, Side},
    },
};

pub type Game = Table<Madison>;

pub const REVISIONS: [usize; 2] = [1, 2];

static COMPONENTS: LazyLock<[Components; REVISIONS.len()]> = LazyLock::new(|| {
    REVISIONS
        .map(|revision| serde_json::from_value(Madison::revisions()[revision - 1].scenarios[0].document()).unwrap())
});

/// `stacks` reads like `"york: york_militia hms_brock*; kingston: yeo"`, with a star for a reduced unit.
///
/// The Americans are to play. Each side holds an event of each operations value, and the battle and reaction cards
/// are out of the game, so nobody is asked for one unless a test gives it.
pub fn scene(turn: u8, stacks: &str) -> Game {
    scene_with(turn, stacks, |_, _| {})
}

pub fn scene_with(turn: u8, stacks: &str, edit: impl FnOnce(&mut Components, &mut Options)) -> Game {
    edited_scene_at(REVISIONS.len(), turn, stacks, edit)
}

/// The same scene at each revision, with that revision's components.
pub fn scenes(turn: u8, stacks: &str) -> [Game; REVISIONS.len()] {
    REVISIONS.map(|revision| edited_scene_at(revision, turn, stacks, |_, _| {}))
}

pub fn edited_scene_at(
    revision: usize,
    turn: u8,
    stacks: &str,
    edit: impl FnOnce(&mut Components, &mut Options),
) -> Game {
    let info = Madison::revisions()[revision - 1];
    let (mut components, mut options) = (COMPONENTS[revision - 1].clone(), Options::default());
    let stacks = stacks.split(';').filter_map(|stack| stack.split_once(':')).map(|(at, units)| {
        let (reduced, full): (Vec<&str>, Vec<&str>) = units.split_whitespace().partition(|unit| unit.ends_with('*'));
        json!({"at": at.trim(), "units": full, "reduced": Vec::from_iter(reduced.iter().map(|it| it.trim_end_matches('*')))})
    });
    let deck = || components.cards.iter().filter(|card| card.year == 1812 + u16::from(turn - 1) / 3);
    let hand = |nth| {
        let worth = |points| deck().filter(move |it| it.kind == CardKind::Event && it.operations == points).nth(nth);
        Vec::from_iter([1, 2, 3].into_iter().filter_map(worth).map(|card| card.id))
    };
    let played = deck().filter(|card| matches!(card.kind, CardKind::Battle | CardKind::Reaction)).map(|card| card.id);
    let start = json!({
        "turn": turn, "last_turn": 9, "to_play": "us", "score": 0, "hands": {"us": hand(0), "british": hand(1)},
        "played": Vec::from_iter(played), "stacks": Vec::from_iter(stacks), "origin": "reconstructed",
    });
    components.start = serde_json::from_value(start).unwrap();
    edit(&mut components, &mut options);
    let mut problems = Problems::default();
    let setting = Setting { seats: info.sides(), revision: info.revision };
    let rules = Madison::prepare(components, options, setting, &mut problems).unwrap();
    rules.check_opening(&mut problems);
    assert_eq!(problems.into_vec(), []);
    let mut game = Game::with(Arc::new(rules), 0);
    game.info = info;
    game.begin(&[]);
    game
}

pub fn id(name: &str) -> Id {
    Id::new(name)
}

impl Game {
    pub fn british_to_play(mut self) -> Self {
        (self.state.to_play, self.state.awaited) =
            (Side::British, Some(Awaited { side: Side::British, decision: Decision::Card }));
        self
    }

    fn cards(&self, names: &str) -> Cards {
        names.split_whitespace().map(|name| self.rules.cards.find(id(name)).unwrap()).collect()
    }

    /// Adds to a hand.
    pub fn give(mut self, side: Side, names: &str) -> Self {
        let cards = self.cards(names);
        self.state.played -= cards;
        self.state.hands[side.enemy()] -= cards;
        self.state.hands[side] |= cards;
        self
    }

    pub fn holding(mut self, us: &str, british: &str) -> Self {
        self.state.hands = [Cards::NONE; 2];
        self.give(Side::Us, us).give(Side::British, british)
    }

    /// `"march york"` as a command from the awaited side. `"spend 2"` plays a card of that value for operations.
    pub fn parse(&self, order: &str) -> (Side, Value) {
        let side = self.state.awaited.expect("the game is over").side;
        let words: Vec<&str> = order.split_whitespace().collect();
        let mut command = match words[..] {
            ["spend", points] => {
                let mut hand = self.state.hands[side].iter().map(|card| &self.rules.cards[card]);
                let card = hand.find(|card| card.operations.to_string() == points).unwrap().id;
                return (side, json!({"type": "madison.play_operations", "card": card}));
            }
            ["pick_up" | "drop_off" | "embark", ..] => json!({"units": words[1..]}),
            ["march", ref via @ .., to] => json!({"to": to, "via": via}),
            ["play_event", card, "instead", ref at @ ..] => {
                json!({"card": card, "alternative": true, "at": at.first()})
            }
            ["react" | "play_event", card, at] => json!({"card": card, "at": at}),
            ["play_operations" | "play_event" | "play_battle_card", card] => json!({"card": card}),
            ["activate_leader", leader] => json!({"leader": leader}),
            ["activate_units" | "lead_off", at] => json!({"at": at}),
            ["build", vessel] => json!({"vessel": vessel}),
            ["restore" | "lead_with", unit] => json!({"unit": unit}),
            [_, to] => json!({"to": to}),
            _ => json!({}),
        };
        command["type"] = format!("madison.{}", words[0]).into();
        (side, command)
    }

    /// Sends orders, separated by semicolons. So that they read alike at each revision, a forced pick-up may be named.
    #[track_caller]
    pub fn orders(self, orders: &str) -> Self {
        orders
            .split(';')
            .fold(self, |game, order| if game.has_picked_up(order) { game } else { game.rolling(order, &[]) })
    }

    fn has_picked_up(&self, order: &str) -> bool {
        let sole = self.state.force.filter(|force| force.leader.is_none()).and_then(|force| force.members.sole());
        sole.is_some_and(|unit| order.trim() == format!("pick_up {}", self.rules.units.id(unit)))
    }

    #[track_caller]
    pub fn rolling(mut self, order: &str, faces: &[u32]) -> Self {
        let (side, command) = self.parse(order);
        self.send(side.seat(), command, faces);
        assert_eq!(self.rules.check_invariants(&self.state), Ok(()));
        self
    }

    /// The rule that refuses each order, without its namespace, or `ok`.
    pub fn verdicts(&self, orders: &str) -> String {
        let verdict = |order| {
            let (side, command) = self.parse(order);
            self.verdict(side.seat(), command).trim_start_matches("madison.").replace("accepted", "ok")
        };
        Vec::from_iter(orders.split(';').map(verdict)).join(" ")
    }

    /// Where each unit is, starred if it is reduced.
    pub fn whereabouts(&self, units: &str) -> String {
        let one = |name| {
            let unit = self.rules.units.find(id(name)).unwrap();
            let star = if self.state.reduced.contains(unit) { "*" } else { "" };
            match self.state.whereabouts[unit] {
                Whereabouts::At(place) => format!("{}{star}", self.rules.places.id(place)),
                elsewhere => format!("{elsewhere:?}").to_lowercase(),
            }
        };
        Vec::from_iter(units.split_whitespace().map(one)).join(" ")
    }

    pub fn place(&self, name: &str) -> Place {
        self.rules.places.find(id(name)).unwrap()
    }

    pub fn is_supplied(&self, side: Side, place: &str) -> bool {
        self.rules.supplied_places(&self.state, side).contains(self.place(place))
    }

    pub fn asks(&self, side: Side, decision: Decision) -> bool {
        self.state.awaited == Some(Awaited { side, decision })
    }

    /// The latest step's first roll, as its purpose and modifiers.
    pub fn reckoning(&self) -> String {
        let roll = self.rolls().next().expect("a roll");
        let items = roll.modifiers.iter().map(|item| format!("; {:+} {}", item.value, item.reason));
        format!("{}{}", roll.purpose.split_once(", ").unwrap().1, String::from_iter(items))
    }

    pub fn public_view(&self) -> Value {
        self.view(Seats::NONE)
    }
}

/// The Americans march from one space on the next, and the British are asked whether they stand.
pub fn attack(turn: u8, from: &str, attackers: &str, at: &str, defenders: &str) -> Game {
    march_on(scene(turn, &format!("{from}: {attackers}; {at}: {defenders}")), from, attackers, at)
}

pub fn march_on(game: Game, from: &str, attackers: &str, at: &str) -> Game {
    game.orders(&format!("spend 3; activate_units {from}; pick_up {}; march {at}", attackers.replace('*', "")))
}

/// Stands, leading with the first unit offered, and rolls.
pub fn fought(mut game: Game, faces: &[u32]) -> Game {
    loop {
        let side = game.state.awaited.unwrap().side;
        let command = game.actions(side.seat()).remove(0);
        let rolls = game.clone().play(side.seat(), &command, &[]).rolls().next().is_some();
        game.play(side.seat(), &command, if rolls { faces } else { &[] });
        if rolls {
            return game;
        }
    }
}

pub fn first_round(game: Game) -> String {
    fought(game, &[1, 1]).reckoning()
}

pub fn engage(ours: &str, theirs: &str, face: u32) -> Game {
    let game = scene(7, &format!("burlington_vermont: {ours}; lake_champlain: {theirs}; st_jean: us_4th"));
    fought_at_sea(game.orders(&format!("spend 3; activate_units burlington_vermont; pick_up {ours}")), face)
}

fn fought_at_sea(game: Game, face: u32) -> Game {
    let trial = game.clone().orders("sail lake_champlain");
    if trial.rolls().next().is_some() { game.rolling("sail lake_champlain", &[face]) } else { fought(trial, &[face]) }
}

/// Plays out the turn with no more cards.
pub fn next_turn(mut game: Game, faces: &[u32]) -> Game {
    game = game.holding("", "");
    game.run(faces, |rules, cx| rules.advance(cx));
    game
}

pub fn begun(scenario: &str, faces: &[u32]) -> Game {
    let mut game = Game::new(scenario, Default::default());
    game.begin(faces);
    game
}

pub fn hand_sizes(game: &Game) -> [usize; 2] {
    game.state.hands.map(|hand| hand.len())
}
