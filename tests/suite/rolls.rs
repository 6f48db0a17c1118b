//! "That roll was rigged."

use serde_json::{Value, json};

use crate::harness::{
    Chooser, Game, Json, Server,
    record::{Dice, bytes, hmac, rolls, sha256},
};

fn rolling(server: &Server) -> Game {
    let game = server.create(json!({"ruleset": "pontiac", "seed": "rolls", "entropy": "a pinch of salt"}));
    game.play(&mut Chooser::new(1), 20);
    game.roll("british", 2, 6);
    game
}

#[test]
fn each_proof_leads_from_the_faces_back_to_the_anchor_while_the_game_is_on() {
    let server = Server::start();
    let game = rolling(&server).spectator();
    let anchor = bytes(&game.summary()["dice"]["anchor"]);
    for entry in game.log() {
        for roll in rolls(&entry) {
            let report = game.get(&format!("/rolls/{}", roll["roll"])).ok();
            assert_eq!((&report["roll"], &report["seq"], &report["command"]), (roll, &entry["seq"], &entry["command"]));
            assert_eq!((report["verdict"].text(), &report["rule"]["id"]), ("verified", &roll["rule"]));

            let proof = &report["proof"];
            assert_eq!(proof["secret"], Value::Null);
            let link = bytes(&proof["link"]);
            assert_eq!((0..proof["link_number"].number()).fold(link, |link, _| sha256(&[&link])), anchor);
            let mix =
                proof["entropy"].items().iter().fold([0; 32], |mix, text| sha256(&[&mix, text.text().as_bytes()]));
            let mut dice = Dice::new(link, mix);
            for sides in proof["earlier_dice"].items() {
                dice.face(sides.number());
            }
            assert_eq!(dice.faces_for(roll), roll["faces"], "{report}");
        }
    }
}

#[test]
fn a_hidden_roll_is_proved_by_the_secret_once_the_game_ends() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "madison", "scenario": "1813", "seats": {"umpire": "me"}}));
    let number = rolls(&game.log()[0]).find(|roll| roll["source"] == "hidden").unwrap()["roll"].number();
    let live = game.get(&format!("/rolls/{number}")).ok();
    assert_eq!((live["verdict"].text(), &live["proof"]["secret"]), ("pending", &Value::Null));
    game.resign("us");
    let report = game.spectator().get(&format!("/rolls/{number}")).ok();
    let (secret, mix) = (bytes(&report["proof"]["secret"]), bytes(&report["proof"]["mix"]));
    assert_eq!(sha256(&[&secret]), bytes(&live["proof"]["secret_hash"]));
    assert_eq!(
        Dice::new(hmac(&secret, &format!("hidden:{number}")), mix).faces_for(&report["roll"]),
        report["roll"]["faces"]
    );
}

#[test]
fn the_chance_of_a_result_that_high_or_that_low_is_exact() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "pontiac", "supplied_dice": true}));
    for (faces, at_least, at_most, of) in [(&[4, 6][..], 6, 33, 36), (&[1, 1], 36, 1, 36), (&[3, 4, 4], 108, 135, 216)]
    {
        let command = json!({"type": "game.roll", "count": faces.len(), "sides": 6, "purpose": "A known chance"});
        let accepted = game.take(&json!({"seat": "british", "command": command, "faces": faces}));
        let chance = game.get(&format!("/rolls/{}", accepted["entry"]["events"][0]["roll"])).ok()["chance"].take();
        for (tail, ways) in [("at_least", at_least), ("at_most", at_most)] {
            assert_eq!(
                (chance[tail]["ways"].text(), chance[tail]["of"].text()),
                (&*ways.to_string(), &*of.to_string())
            );
            assert!((chance[tail]["probability"].as_f64().unwrap() - f64::from(ways) / f64::from(of)).abs() < 1e-12);
        }
    }
}

#[test]
fn the_filters_find_exactly_the_rolls_that_match() {
    let server = Server::start();
    let game = rolling(&server);
    let all = game.pages("/rolls", "rolls", 5_000);
    assert_eq!(all.len(), game.log().iter().flat_map(rolls).count());
    type Filter = fn(&Value) -> bool;
    let filters: [(&str, Filter); 4] = [
        ("for_seat=british", |roll| roll["seat"] == "british"),
        ("rule=pontiac.outbreak", |roll| roll["rule"] == "pontiac.outbreak"),
        ("from_seq=2&to_seq=21", |roll| (2..=21).contains(&roll["seq"].number())),
        ("after=3&to_seq=1", |roll| roll["roll"].number() > 3 && roll["seq"] == 1),
    ];
    for (query, matches) in filters {
        let expected: Vec<_> = all.iter().filter(|roll| matches(roll)).cloned().collect();
        assert!(!expected.is_empty() && expected.len() < all.len(), "{query}");
        assert_eq!(game.get(&format!("/rolls?{query}")).ok()["rolls"].items(), expected, "{query}");
    }
    let misspelt = game.get("/rolls?rule=pontiac.outbrake").problem(400, "malformed");
    assert!(misspelt["detail"].text().contains("pontiac.outbreak"));
}

#[test]
fn luck_counts_the_faces_and_leaves_out_those_that_were_supplied() {
    let server = Server::start();
    let game = server.create(json!({"ruleset": "skirmish", "seed": "luck", "supplied_dice": true}));
    let roll = game.roll("native", 60, 6);
    let command = json!({"type": "game.roll", "count": 30, "sides": 6, "purpose": "Too good to be true"});
    game.take(&json!({"seat": "native", "command": command, "faces": vec![6; 30]}));
    let luck = game.get("/luck").ok();
    let count = |face| roll["faces"].items().iter().filter(|&shown| *shown == face).count();
    let run = &luck["runs"][0];
    assert_eq!((&run["observed"], &run["expected"]), (&(1..=6).map(count).collect(), &json!(10.0)));
    assert_eq!((run["seat"].text(), &run["unusual"], luck["supplied_rolls"].number()), ("native", &json!(false), 1));
}

#[test]
fn luck_tells_a_freak_run_from_a_short_one() {
    let server = Server::start();
    let link = bytes(&{
        let game = server.create(json!({"ruleset": "skirmish", "seed": "luck"}));
        game.roll("native", 1, 6);
        game.log()[1]["link"].take()
    });
    // Seeded dice can be foreseen, so this looks for the entropy that makes the first four of them sixes.
    let gives_sixes = |entropy: &String| {
        let mut dice = Dice::new(link, sha256(&[&[0; 32], entropy.as_bytes()]));
        (0..4).all(|_| dice.face(6) == 6)
    };
    let entropy = (0_u32..).map(|number| number.to_string()).find(gives_sixes).unwrap();
    for (count, p_mean, unusual) in [(1, 2.0 / 6.0, false), (4, 2.0 / 1296.0, true)] {
        let game = server.create(json!({"ruleset": "skirmish", "seed": "luck", "entropy": entropy}));
        game.roll("native", count, 6);
        let run = game.get("/luck").ok()["runs"][0].take();
        assert!((run["p_mean"].as_f64().unwrap() - p_mean).abs() < 1e-12 && run["unusual"] == unusual, "{run}");
    }
}
