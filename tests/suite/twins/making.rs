//! Ways to get two games that differ only in one side's secret. Both have the same seed.
//!
//! Where the secret is a sealed command, the side sends a different one in each. Where it is a dealt card,
//! the games are played alike, and then one card that is still in hand is swapped in the database.

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server, Setup,
    record::{self, is_sealed, parts},
};

/// How far into a game to look for a secret, and how long to play on once the twins have parted.
const SCOUTED: usize = 80;
const FOLLOWED: usize = 30;

pub struct Twins {
    pub games: [Seated; 2],
    /// The side whose secret differs.
    pub keeper: String,
    /// The first entry that differs.
    pub parted_at: u64,
    /// That of their dice.
    pub secret: [u8; 32],
}

/// A game with a token for each side, and one for the umpire.
pub struct Seated {
    pub umpire: Game,
    pub players: [(String, Game); 2],
}

impl Seated {
    fn playing(server: &Server, setup: &Setup, script: &[Value]) -> Self {
        let [first, second] = &setup.sides;
        let umpire = setup.create(server, json!({first: "invite", second: "invite", "umpire": "me"}));
        let seated = Self { players: setup.sides.clone().map(|side| (side.clone(), umpire.join(&side))), umpire };
        script.iter().for_each(|action| drop(seated.viewer(action["seat"].as_str()).take(action)));
        seated
    }

    pub fn viewer(&self, seat: Option<&str>) -> Game {
        let player = self.players.iter().find(|(side, _)| Some(side.as_str()) == seat);
        player.map_or_else(|| self.umpire.spectator(), |(_, game)| game.clone())
    }

    /// A few commands that a side could send, or has sent, or that name a card in its hand.
    pub fn probes(&self, side: &str) -> Vec<Value> {
        let mut probes: Vec<_> =
            self.viewer(Some(side)).actions().iter().take(4).map(|it| it["command"].clone()).collect();
        for entry in self.umpire.log() {
            probes.extend((entry["seat"] == side && is_sealed(&entry["command"])).then(|| {
                let mut command = entry["command"].clone();
                command.as_object_mut().unwrap().retain(|field, _| field != "seal" && field != "signed");
                command
            }));
            let cards = parts(&entry).filter_map(|part| dealt_card(part, side));
            probes.extend(cards.map(|card| json!({"type": "madison.play_operations", "card": card})));
        }
        probes
    }
}

/// For each side, twins for each kind of secret that it has.
pub fn all_twins(server: &mut Server, setup: &Setup) -> Vec<Twins> {
    let (scout, mut chooser) = (setup.create(server, json!({"umpire": "me"})), Chooser::new(1));
    let standing_orders = scout.get("/actions").ok()["other"].take();
    let take = |_| chooser.pick(&scout.actions()).inspect(|action| drop(scout.take(action))).cloned();
    let mut script: Vec<Value> = (0..SCOUTED).map_while(take).collect();
    // The last command may have ended the game, and so opened every seal.
    script.pop();
    let log = scout.log();

    let mut all = Vec::new();
    if !log.iter().flat_map(parts).any(is_sealed) {
        return all;
    }
    for side in &setup.sides {
        let sealed = (0..script.len()).filter(|&at| log[at + 1]["seat"] == *side && is_sealed(&log[at + 1]["command"]));
        let parting = sealed.into_iter().find_map(|at| Some((at, other_endings(&scout, at as u64 + 1, &script[at])?)));
        let scripts = parting.map(|(at, endings)| (at, endings.map(|ending| [&script[..at], &ending].concat())));
        let is_own = |order: &&Value| order["seat"] == *side && order["command"]["type"].text().contains("standing");
        let own: Vec<_> = standing_orders.items().iter().filter(is_own).collect();
        let mut found = Vec::from_iter(with_a_card_swapped(server, setup, &script, &log, side));
        // Standing orders are the same for both sides, so one side's are enough if the other has another secret.
        let is_needed = *side == setup.sides[0] || found.is_empty();
        let standing = (own.len() > 1 && is_needed).then(|| (0, [0, 1].map(|nth| vec![own[nth].clone()])));
        for (at, scripts) in scripts.into_iter().chain(standing) {
            let games = scripts.map(|script| Seated::playing(server, setup, &script));
            found.push(Twins {
                games,
                keeper: side.clone(),
                parted_at: at as u64 + 4,
                secret: record::sha256(&[b"suite"]),
            });
        }
        assert!(!found.is_empty(), "the game has seals, but no twins were made for {side}");
        all.append(&mut found);
    }
    all
}

/// Two ways to go on from an entry: a sealed action and a look-alike, each followed by the same
/// commands for as long as nothing is revealed.
fn other_endings(scout: &Game, seq: u64, action: &Value) -> Option<[Vec<Value>; 2]> {
    let fork = || scout.branch(json!({"at": seq, "dice": "same"}));
    let (first, listed) = (fork(), fork().actions());
    let shown = open_parts(&first.take(action));
    let is_kin = |other: &&Value| {
        other["seat"] == action["seat"] && other["command"]["type"] == action["command"]["type"] && *other != action
    };
    // The nearest in the list are the likeliest to differ in nothing that is public.
    let place = listed.iter().position(|other| other == action)?;
    let mut rivals = listed.iter().skip(place.saturating_sub(1)).take(3).filter(is_kin).map(|rival| (rival, fork()));
    let (rival, second) = rivals.find(|(rival, line)| open_parts(&line.take(rival)) == shown)?;

    let (mut endings, mut chooser) = ([vec![action.clone()], vec![rival.clone()]], Chooser::new(2));
    for _ in 0..FOLLOWED {
        let (mut shared, others) = (first.actions(), second.actions());
        shared.retain(|action| others.contains(action));
        let Some(next) = chooser.pick(&shared) else { break };
        let [one, other] = [&first, &second].map(|line| open_parts(&line.take(next)));
        if one != other || first.state() == second.state() {
            break;
        }
        endings.iter_mut().for_each(|ending| ending.push(next.clone()));
    }
    Some(endings)
}

fn open_parts(accepted: &Value) -> (Vec<Value>, Value) {
    let entry = &accepted["entry"];
    (parts(entry).filter(|part| !is_sealed(part)).cloned().collect(), entry["waiting"].clone())
}

fn dealt_card<'a>(part: &'a Value, side: &str) -> Option<&'a Value> {
    part.get("card").filter(|_| part["visible_to"] == json!([side]))
}

fn with_a_card_swapped(
    server: &mut Server,
    setup: &Setup,
    script: &[Value],
    log: &[Value],
    side: &str,
) -> Option<Twins> {
    // A hand that the scenario gives is not drawn, and is no secret.
    let is_drawn = |entry: &Value| parts(entry).any(|part| part["source"] == "hidden" || record::is_closed(part));
    let is_dealt = |entry: &Value| is_drawn(entry) && parts(entry).any(|part| dealt_card(part, side).is_some());
    let first_deal = log.iter().position(is_dealt)?;
    // As late as possible, but while the side still holds a card.
    let held_at = |length: usize| {
        let mut dealt = log[..=length].iter().flat_map(parts).filter_map(|part| dealt_card(part, side));
        dealt.find(|&card| log[..=length].iter().flat_map(parts).filter(|part| part["card"] == *card).count() == 1)
    };
    let (length, held) =
        (first_deal..=script.len().min(first_deal + FOLLOWED)).rev().find_map(|at| Some((at, held_at(at)?)))?;
    let games = [(); 2].map(|()| Seated::playing(server, setup, &script[..length]));

    let (mut entries, components) = (games[1].umpire.log(), games[1].umpire.get("/components").ok());
    let (text, cards) = (json!(entries).to_string(), components["cards"].items());
    let card = cards.iter().find(|card| card["id"] == *held).unwrap();
    let is_spare = |spare: &&Value| {
        spare["year"] == card["year"] && spare["kind"] != "compulsory" && !text.contains(&spare["id"].to_string())
    };
    // One of another kind is the likeliest to show in a prompt.
    let spare = cards.iter().filter(is_spare).max_by_key(|spare| spare["kind"] != card["kind"]).unwrap();
    let entry = entries.iter_mut().find(|entry| parts(entry).any(|part| part["card"] == *held)).unwrap();
    let (parted_at, events) = (entry["seq"].number(), entry["events"].as_array_mut().unwrap());
    let at = events.iter().position(|event| event["card"] == *held).unwrap();
    events[at]["card"] = spare["id"].clone();
    let draw = events[..at].iter_mut().rfind(|event| event["source"] == "hidden").unwrap();
    let face = draw["total"].number() % draw["sides"].number() + 1;
    (draw["faces"], draw["total"], draw["outcome"]) = (json!([face]), json!(face), spare["name"].clone());
    record::rehash(&mut entries);
    server.rewrite_log(&games[1].umpire, &entries);
    // Storing an entry again reorders its keys, so the other twin gets the same treatment.
    server.rewrite_log(&games[0].umpire, &games[0].umpire.log());
    server.restart();
    Some(Twins { games, keeper: side.to_owned(), parted_at, secret: record::sha256(&[b"suite"]) })
}
