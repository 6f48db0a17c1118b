use std::{fs::File, process::Stdio, time::Instant};

use serde_json::Value;

use super::mutation::Mutator;
use crate::{
    faults::setting,
    harness::{Answer, Game, Json, PATIENCE, Server, Setup, for_every_ruleset, orderly},
};

const READS: [&str; 8] = ["", "/state", "/actions", "/story", "/board.svg", "/rolls", "/luck", "/rolls/1"];

/// One ruleset's run of cases. It goes on past a finding, so that a long run reports them all.
pub struct Campaign<'a> {
    pub server: &'a Server,
    pub setup: &'a Setup,
    pub mutator: Mutator,
    pub cases: u64,
    /// What was done to the input in hand.
    pub change: String,
    findings: Vec<String>,
}

impl Campaign<'_> {
    /// `fuzz` says how many of its cases were accepted. Some must be and some not, or it is testing too little.
    pub fn for_every_ruleset(usual_cases: u64, fuzz: impl Fn(&mut Campaign<'_>) -> u64 + Sync) {
        let cases = usual_cases * setting("ORDERLY_FUZZ_EFFORT", 1);
        let results = for_every_ruleset(|server, setup| {
            let own_seed = setup.ruleset.bytes().map(u64::from).sum::<u64>() << 32;
            let mutator = Mutator::new(own_seed ^ setting("ORDERLY_TEST_SEED", 0));
            let mut campaign = Campaign { server, setup, mutator, cases, change: String::new(), findings: Vec::new() };
            let (accepted, mut findings) = (fuzz(&mut campaign), campaign.findings);
            assert!(server.stop().success());
            findings.extend(server.logged().lines().filter(|line| line.contains("panicked")).map(str::to_owned));
            (accepted, findings)
        });
        let findings: Vec<&str> = results.iter().flat_map(|(_, findings)| findings).map(String::as_str).collect();
        assert!(findings.is_empty(), "{}", findings.join("\n"));
        let accepted: u64 = results.iter().map(|(accepted, _)| accepted).sum();
        assert!((1..cases * results.len() as u64).contains(&accepted), "{accepted} were accepted");
    }

    /// The JSON of a success. Anything else must be a problem document that blames the request.
    pub fn judge(&mut self, what: &str, answer: &Answer) -> Option<Value> {
        let is_problem = answer.header("content-type") == Some("application/problem+json");
        match answer.status {
            200 | 201 => return serde_json::from_slice(&answer.bytes).ok(),
            400..500 if is_problem => {}
            status => self.find(&format!("{what} gave {status}: {:.300}", answer.text())),
        }
        None
    }

    pub fn find(&mut self, finding: &str) {
        self.findings.push(format!("{}, with {}: {finding}", self.setup.ruleset, self.change));
    }

    /// What was accepted must not break a reader.
    pub fn read_something(&mut self, game: &Game) {
        let route = *self.mutator.pick(&READS);
        self.judge(route, &game.get(route));
    }

    /// Takes listed actions, and stops early if there is none.
    pub fn play(&mut self, game: &Game, commands: usize) {
        for _ in 0..commands {
            let Some(listed) = self.judge("/actions", &game.get("/actions")) else { return };
            let [_, ..] = listed["actions"].items() else { return };
            let mut action = self.mutator.pick(listed["actions"].items()).clone();
            // A standing order may move the game on meanwhile.
            action["expected_seq"] = listed["seq"].clone();
            let answer = game.post("/commands", &action);
            if ![201, 409].contains(&answer.status) {
                return self.find(&format!("the listed {} gave {:.300}", action["command"], answer.text()));
            }
        }
    }

    pub fn audit(&mut self, game: &Game) {
        if let Some(audit) = self.judge("/audit", &game.get("/audit")).filter(|audit| audit["ok"] != true) {
            self.find(&format!("the audit found {}", audit["problems"]));
        }
    }

    /// Runs a command line on a file, and says whether it passed. It must end, and not by a panic or a signal.
    pub fn passes(&mut self, arguments: &[&str], contents: &[u8]) -> bool {
        let (input, errors) = (self.server.save("input.json", contents), self.server.file("errors"));
        let mut command = orderly();
        command.args(arguments).arg(input).stdout(Stdio::null()).stderr(File::create(&errors).unwrap());
        let (mut process, started) = (command.spawn().unwrap(), Instant::now());
        while process.try_wait().unwrap().is_none() && started.elapsed() < PATIENCE {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        process.kill().unwrap();
        let (status, errors) = (process.wait().unwrap(), std::fs::read_to_string(errors).unwrap());
        if !matches!(status.code(), Some(0..=2)) || errors.contains("panicked") {
            self.find(&format!("{arguments:?} ended with {status}: {errors:.300}"));
        }
        status.success()
    }
}
