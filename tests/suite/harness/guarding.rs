//! The players and witnesses of guarded games, written from the record's description.

use std::collections::BTreeMap;

use ed25519_dalek::{Signer, SigningKey};
use serde_json::{Value, json};

use super::{
    Answer, Chooser, Client, Game, Json,
    record::{canonical, sha256},
};

/// More than any test uses. Nobody but a witness knows how long its chain is.
const LINKS: usize = 4_096;

fn key_of(name: &str) -> SigningKey {
    SigningKey::from_bytes(&sha256(&[name.as_bytes()]))
}

pub fn public_key(name: &str) -> String {
    hex::encode(key_of(name).verifying_key().as_bytes())
}

pub fn sign(name: &str, text: &str) -> String {
    hex::encode(key_of(name).sign(text.as_bytes()).to_bytes())
}

pub fn hash_of(game: &Game, seq: u64) -> String {
    game.get(&format!("/receipt?at={seq}")).ok()["hash"].text().to_owned()
}

#[derive(Clone)]
pub struct Witness {
    name: String,
    pub links: Vec<[u8; 32]>,
}

impl Witness {
    pub fn of(player: &str) -> Self {
        let name = format!("the witness of {player}");
        let last = sha256(&[b"chain", name.as_bytes()]);
        let mut links = Vec::from_iter(std::iter::successors(Some(last), |link| Some(sha256(&[link]))).take(LINKS));
        links.reverse();
        Self { name, links }
    }

    pub fn key(&self) -> String {
        public_key(&self.name)
    }

    pub fn keys(&self) -> Value {
        json!({"key": self.key(), "anchor": hex::encode(self.links[0])})
    }

    /// To the game's open request.
    pub fn answer(&self, game: &Game) -> Value {
        let request = game.summary()["request"].take();
        let (number, seq) = (request["number"].number(), request["seq"].number());
        let signature = sign(&self.name, &format!("orderly/2 witness {} {seq} {}", game.id, hash_of(game, seq)));
        let link = hex::encode(self.links[number as usize]);
        json!({"key": self.key(), "request": number, "link": link, "signature": signature})
    }

    pub fn send(&self, game: &Game) -> Value {
        game.spectator().post("/witness", &self.answer(game)).created()["entry"].take()
    }
}

/// A person, whose name gives his key.
#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub game: Game,
}

impl Player {
    pub fn keys(name: &str, witness: Option<&Witness>) -> Value {
        json!({"signing": public_key(name), "witness": witness.map(Witness::keys)})
    }

    pub fn signed_after(&self, seq: u64, seat: &str, command: &Value) -> Value {
        let (hash, digest) = (hash_of(&self.game, seq), hex::encode(sha256(&[&canonical(command)])));
        let signature = sign(&self.name, &format!("orderly/2 command {} {seat} {hash} {digest}", self.game.id));
        json!({"seat": seat, "command": command, "expected_seq": seq, "signature": signature})
    }

    pub fn send_for(&self, seat: &str, command: Value) -> Answer {
        self.game.post("/commands", &self.signed_after(self.game.seq(), seat, &command))
    }

    pub fn send(&self, command: Value) -> Answer {
        self.send_for(&self.name, command)
    }
}

/// A guarded game. Each player is named for his seat, and each side has a witness.
#[derive(Clone)]
pub struct Table {
    /// As a spectator has it.
    pub game: Game,
    pub players: BTreeMap<String, Player>,
    pub witnesses: Vec<Witness>,
}

impl Table {
    /// The first of `people` makes the game, and the others join. Any opening request is left open.
    pub fn seat(client: &Client, mut request: Value, people: &[&str]) -> Self {
        let witness = |name: &&str| (*name != "umpire").then(|| Witness::of(name));
        let keys = |name| Player::keys(name, witness(&name).as_ref());
        for (place, name) in people.iter().enumerate() {
            request["seats"][name] = json!(if place == 0 { "me" } else { "invite" });
        }
        (request["guarded"], request["keys"]) = (json!(true), keys(people[0]));
        let made = client.create(request);
        let join = |name| {
            let request = json!({"invitation": made.invitations[name], "keys": keys(name)});
            made.with_token(made.spectator().post("/seats", &request).created()["token"].text())
        };
        let games = [made.clone()].into_iter().chain(people[1..].iter().copied().map(join));
        let player = |(name, game): (&&str, Game)| ((*name).to_owned(), Player { name: (*name).to_owned(), game });
        let players = people.iter().zip(games).map(player).collect();
        Self { game: made.spectator(), players, witnesses: people.iter().filter_map(witness).collect() }
    }

    pub fn at(&self, client: &Client) -> Self {
        let mut moved = Self { game: self.game.at(client), ..self.clone() };
        moved.players.values_mut().for_each(|player| player.game = player.game.at(client));
        moved
    }

    /// Has every awaited witness answer, and gives the entry with the dice, if any were awaited.
    pub fn witness(&self) -> Option<Value> {
        let awaited = self.game.summary()["request"]["awaited"].as_array().cloned()?;
        let awaited = self.witnesses.iter().filter(|witness| awaited.contains(&json!(witness.key())));
        Vec::from_iter(awaited.map(|witness| witness.send(&self.game))).pop()
    }

    pub fn actions(&self) -> Vec<Value> {
        self.players.values().flat_map(|player| player.game.actions()).collect()
    }

    pub fn take(&self, action: &Value) -> Value {
        self.players[action["seat"].text()].send(action["command"].clone()).created()["entry"].take()
    }

    /// Takes up to so many listed actions, and witnesses their dice.
    pub fn play(&self, chooser: &mut Chooser, commands: usize) {
        self.witness();
        for _ in 0..commands {
            let Some(action) = chooser.pick(&self.actions()).cloned() else { return };
            self.take(&action);
            self.witness();
        }
    }
}
