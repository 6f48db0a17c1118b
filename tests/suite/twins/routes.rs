//! All that one viewer can get from each documented route.

use serde_json::{Value, json};

use crate::harness::{Answer, Game, Json, Server, Stream};

/// Each operation of the OpenAPI document, such as `get /healthz`.
pub fn documented(server: &Server) -> Vec<String> {
    let mut routes = Vec::new();
    for (path, operations) in server.get("/openapi.json").ok()["paths"].as_object().unwrap() {
        routes.extend(operations.as_object().unwrap().keys().map(|method| format!("{method} {path}")));
    }
    // Replacing the token comes last, so that the others can use the old one.
    routes.sort_by_key(|route| route.ends_with("/token"));
    assert!(routes.len() > 20, "{routes:?}");
    routes
}

pub struct Visit<'a> {
    pub game: Game,
    /// What was asked, and the answer's status and body.
    pub answers: Vec<(String, String)>,
    seat: Option<&'a str>,
    parted_at: u64,
    last: u64,
    probes: &'a [Value],
}

impl<'a> Visit<'a> {
    pub fn new(game: Game, seat: Option<&'a str>, parted_at: u64, probes: &'a [Value]) -> Self {
        Self { last: game.seq(), game, answers: Vec::new(), seat, parted_at, probes }
    }

    pub fn cover(&mut self, route: &str) {
        let (game, parted_at, last) = (&self.game.clone(), self.parted_at, self.last);
        let (method, path) = route.split_once(' ').unwrap();
        match (method, path.strip_prefix("/v1/games/{id}").unwrap_or(path)) {
            // These are told of no game that is in play.
            ("get", "/healthz" | "/metrics" | "/v1/server" | "/v1/rulesets" | "/v1/rulesets/{id}/rules")
            | ("get", "/v1/rulesets/{id}/scenarios/{scenario}")
            | (_, "/v1/inbox/webhook")
            | ("post", "/v1/games" | "/v1/inboxes") => {}
            ("put", "/v1/inbox/games/{id}") => self.inbox(),
            // That has read the first two, and the third answers alike for any game.
            ("get", "/v1/inbox" | "/v1/inbox/stream") | ("delete", "/v1/inbox/games/{id}") => {}
            ("delete", "") => self.note(route, game.branch(json!({})).delete()),
            ("post", "/tokens") => self.reading_token(),
            ("post", "/invitations") => self.note(route, game.post("/invitations", &json!({"seat": "umpire"}))),
            ("get", plain @ ("" | "/actions" | "/audit" | "/branches" | "/components" | "/export" | "/luck")) => {
                self.read(game, plain);
            }
            ("get", "/receipt") => self.read(game, &format!("/receipt?at={parted_at}")),
            ("post", "/witness") => {
                let guess = json!({"key": "0".repeat(64), "request": 1, "link": "0".repeat(64), "signature": ""});
                self.note(route, game.post("/witness", &guess));
            }
            ("get", "/hint") => self.note(route, game.get("/hint")),
            ("get", "/review") => self.read(game, "/review"),
            ("get", paged @ ("/log" | "/story" | "/rolls")) => self.read(game, &format!("{paged}?limit=5000")),
            ("get", "/state") => (parted_at - 1..=last).for_each(|seq| self.read(game, &format!("/state?at={seq}"))),
            ("get", drawn @ ("/board" | "/board.svg" | "/sheets")) => self.read(game, drawn),
            ("get", "/board.png") => self.read(game, "/board.png?width=200"),
            ("get", "/rolls/{n}") => self.rolls(game),
            ("get", "/diff") => self.read(game, &format!("/diff?other={}&other_at={}", game.id, parted_at - 1)),
            ("get", "/stream") => {
                let entries: Value = Stream::open(game, "", None).take(last as usize).collect();
                self.answers.push((route.to_owned(), entries.to_string()));
            }
            ("post", "/commands") => self.commands(),
            ("post", "/compose") => self.compositions(),
            ("post", "/odds") => self.odds(game, last),
            ("post", "/branches") => self.branches(),
            ("post", "/seats") => self.note(route, game.post("/seats", &json!({"invitation": "a guess"}))),
            ("post", "/token") => self.note(route, game.post("/token", &json!({}))),
            ("post", "/v1/imports") => {
                self.note(route, game.client().request("POST", path, &game.get("/export").bytes))
            }
            _ => panic!("the twin test does not cover `{route}`"),
        }
    }

    fn note(&mut self, asked: &str, answer: Answer) {
        assert!(answer.status < 500, "{asked}: {}", answer.text());
        self.answers.push((asked.to_owned(), format!("{} {}", answer.status, answer.text())));
    }

    fn read(&mut self, game: &Game, route: &str) {
        let answer = game.get(route);
        assert_eq!(answer.status, 200, "{route}: {}", answer.text());
        let line = if game.id == self.game.id { "the game's" } else { "a branch's" };
        self.note(&format!("{line} {route}"), answer);
    }

    /// A webhook's `data` is the same row.
    fn inbox(&mut self) {
        let client = self.game.client();
        let inbox = client.with_header("orderly-inbox", client.post("/v1/inboxes", &json!({})).created()["key"].text());
        self.note("adding it to an inbox", inbox.put(&format!("/v1/inbox/games/{}", self.game.id), &json!({})));
        self.note("the inbox", inbox.get("/v1/inbox"));
        if self.game.token.is_some() {
            let mut stream = Stream::at(&inbox, "/v1/inbox/stream", None);
            self.answers
                .push(("the inbox's stream".to_owned(), [(); 2].map(|()| stream.block().unwrap()).concat().join("\n")));
        }
    }

    fn reading_token(&mut self) {
        let answer = self.game.post("/tokens", &json!({"access": "read"}));
        if answer.status == 201 {
            self.read(&self.game.with_token(answer.created()["token"].text()), "/state");
        }
        self.note("a token for reading", answer);
    }

    /// The closed rolls of the entry where the twins part, and the filters that might pick them out.
    fn rolls(&mut self, game: &Game) {
        let (parted_at, last) = (self.parted_at, self.last);
        let listed = game.get(&format!("/rolls?from_seq={parted_at}&to_seq={parted_at}")).ok();
        listed["rolls"].items().iter().for_each(|roll| self.read(game, &format!("/rolls/{}", roll["roll"])));
        for seat in game.summary()["seats"].items() {
            self.read(game, &format!("/rolls?to_seq={last}&for_seat={}", seat["seat"].text()));
        }
    }

    /// Refusals and dry runs: the viewer's own actions, and the other side's from the viewer's seat.
    fn commands(&mut self) {
        let listed = self.game.actions();
        let own = listed.iter().take(10).map(|action| action["command"].clone());
        for command in own.chain(self.probes.iter().cloned()).chain([json!({"type": "game.undo"})]) {
            let submission = json!({"seat": self.seat.unwrap_or("umpire"), "command": command});
            let rehearsal = self.game.dry_run(&submission);
            if rehearsal.status != 200 {
                self.note(&format!("sending {submission}"), self.game.post("/commands", &submission));
            }
            self.note(&format!("a dry run of {submission}"), rehearsal);
        }
    }

    /// The same commands, as they are and brought into line.
    fn compositions(&mut self) {
        let listed = self.game.actions();
        let own = listed.iter().step_by(1 + listed.len() / 10).map(|action| action["command"].clone());
        for command in own.chain(self.probes.iter().cloned()) {
            for changed in [None, Some("/type")] {
                let draft = json!({"seat": self.seat.unwrap_or("umpire"), "command": command, "changed": changed});
                self.note(&format!("composing {draft}"), self.game.post("/compose", &draft));
            }
        }
    }

    /// One playout is always run, whatever the time.
    fn odds(&mut self, game: &Game, at: u64) {
        let candidates = Vec::from_iter(self.game.actions().into_iter().take(1));
        let answer = game.post("/odds", &json!({"at": at, "playouts": 1, "candidates": candidates}));
        answer.ok();
        self.note("odds", answer);
    }

    /// What a branch inherits: in the branch, in branches of it, and once it has ended.
    fn branches(&mut self) {
        let (parent, parted_at, last) = (self.game.clone(), self.parted_at, self.last);
        let branch = parent.branch(json!({"seats": {"umpire": "me"}}));
        let (deeper, earlier) = (branch.branch(json!({})), branch.branch(json!({"at": parted_at})));
        self.note("the same dice", parent.post("/branches", &json!({"dice": "same"})));
        self.note("the same dice in a branch", branch.post("/branches", &json!({"at": last, "dice": "same"})));
        self.seat.into_iter().for_each(|seat| self.read(&branch, &format!("/state?seat={seat}")));
        self.inherited(&branch, last);
        self.odds(&branch, last);
        let comparing = branch.with_header("orderly-other-token", parent.token.as_deref().unwrap_or_default());
        self.read(if self.seat.is_some() { &comparing } else { &branch }, &format!("/diff?other={}", parent.id));

        for line in [&branch, &deeper] {
            line.send("umpire", json!({"type": "game.end", "reason": "To open the seals"})).created();
        }
        self.inherited(&deeper, last);
        self.inherited(&earlier, parted_at);
        self.rolls(&branch);
        self.note("the same dice once it ends", branch.post("/branches", &json!({"at": last, "dice": "same"})));
        let mut export = branch.get("/export").ok();
        self.note("importing a branch", parent.client().post("/v1/imports", &export));
        export["entries"].as_array_mut().unwrap().truncate(last as usize);
        self.answers.push(("a branch's export".to_owned(), export.to_string()));
        self.read(&parent, "/branches");
    }

    fn inherited(&mut self, branch: &Game, upto: u64) {
        for route in ["/state?at", "/sheets?at", "/actions?at", "/log?limit", "/story?limit"] {
            self.read(branch, &format!("{route}={upto}"));
        }
        for (seat, command) in branch.summary()["seats"].items().iter().zip(self.probes.iter().cycle()) {
            let draft = json!({"seat": seat["seat"], "command": command, "changed": "/type"});
            self.note("composing at an inherited entry", branch.post(&format!("/compose?at={upto}"), &draft));
        }
    }
}
