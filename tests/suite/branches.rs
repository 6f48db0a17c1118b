//! "What if I had gone the other way?"

use serde_json::{Value, json};

use crate::harness::{Chooser, Game, Json, Server, for_every_ruleset, record::rolls, run};

fn pontiac(server: &Server, request: Value) -> Game {
    let mut whole = json!({"ruleset": "pontiac"});
    whole.as_object_mut().unwrap().extend(request.as_object().unwrap().clone());
    server.create(whole)
}

fn all_rolls(entries: &[Value]) -> Vec<Value> {
    entries.iter().flat_map(rolls).map(|roll| json!([roll["roll"], roll["faces"], roll["outcome"]])).collect()
}

#[test]
fn a_branch_shares_its_parents_entries_and_never_changes_or_copies_them() {
    let mut server = Server::start();
    let parent = pontiac(&server, json!({"seed": "parent"}));
    parent.play(&mut Chooser::new(1), 9);
    let before = parent.get("/export").ok();
    let branch = parent.branch(json!({"at": 6, "title": "The other way"}));
    assert_eq!(branch.state(), parent.state_at(6));
    branch.play(&mut Chooser::new(2), 3);
    server.restart();

    let (summary, log, inherited) = (branch.summary(), branch.log(), &before["entries"].items()[..6]);
    assert_eq!((&summary["parent"], summary["seq"].number()), (&json!({"id": parent.id, "seq": 6}), 10));
    assert_eq!((&log[..6], &log[6]["prev"], &log[6]["seat"]), (inherited, &inherited[5]["hash"], &Value::Null));
    assert_eq!(
        (log[6]["command"]["type"].text(), log[6]["events"][0]["type"].text()),
        ("game.branch", "dice.committed")
    );
    assert_eq!(branch.state_at(3), parent.state_at(3));
    assert_eq!(branch.get("/audit").ok()["checks"], json!({"chain": "passed", "dice": "passed", "rules": "passed"}));
    assert!(parent.get("/export").ok() == before);
    assert_eq!(server.database().query_row("SELECT count(*) FROM entries", [], |row| row.get(0)), Ok(10 + 4));

    branch.with_token(parent.token.as_ref().unwrap()).get("").problem(401, "unauthorized");
    parent.with_token(branch.token.as_ref().unwrap()).get("").problem(401, "unauthorized");
    for at in [0, 11] {
        parent.post("/branches", &json!({"at": at})).problem(404, "not_found");
    }
}

#[test]
fn fresh_dice_tell_nothing_of_the_parents_even_once_the_branch_has_ended() {
    let server = Server::start();
    let parent = pontiac(&server, json!({}));
    let [first, second] = [(); 2].map(|()| parent.branch(json!({})));
    let faces = [&first, &second, &parent].map(|line| line.roll("british", 40, 6)["faces"].take());
    assert!(faces[0] != faces[1] && faces[0] != faces[2] && faces[1] != faces[2]);
    first.resign("british");
    let export = first.get("/export");
    assert_eq!(first.post("/branches", &json!({"at": 1, "dice": "same"})).violation(), "game.same_dice");
    let imported = Game::made(&server, &server.request("POST", "/v1/imports", &export.bytes).created());
    assert_eq!(imported.post("/branches", &json!({"at": 1, "dice": "same"})).violation(), "game.same_dice");

    let ending = parent.send("british", json!({"type": "game.resign"})).created();
    assert!(!export.text().contains(ending["entry"]["events"].items().last().unwrap()["secret"].text()));
}

#[test]
fn the_same_dice_give_the_same_rolls_and_cards_for_the_same_commands() {
    for_every_ruleset(|server, setup| {
        let (parent, mut chooser) = (setup.create(server, json!({"umpire": "me"})), Chooser::new(1));
        parent.play(&mut chooser, 3);
        let branch = parent.branch(json!({"dice": "same"}));
        for _ in 0..40 {
            let action = chooser.pick(&parent.actions()).unwrap().clone();
            let [one, other] = [&parent, &branch].map(|line| line.take(&action)["entry"].take());
            assert_eq!(
                (all_rolls(std::slice::from_ref(&one)), &one["link"]),
                (all_rolls(std::slice::from_ref(&other)), &other["link"])
            );
        }
        assert!(parent.state() == branch.state() && !all_rolls(&parent.log()[4..]).is_empty());
        assert_eq!(branch.summary()["dice"]["links_left"], parent.summary()["dice"]["links_left"]);
        branch.resign(&setup.sides[0]);
        run(&["verify", &server.save("branch.json", branch.get("/export").bytes)]).exits(0);
    });
}

#[test]
fn the_same_dice_are_refused_to_anyone_who_could_use_them_to_look_ahead() {
    let server = Server::start();
    let same = json!({"at": 2, "dice": "same"});
    let seeded = pontiac(&server, json!({"seed": "ahead", "seats": {"native": "invite"}}));
    let sealed = pontiac(&server, json!({"entropy": "stirred", "seats": {"umpire": "me"}}));
    sealed.roll("british", 1, 6);
    for caller in [&seeded.join("native"), &seeded, &seeded.spectator(), &sealed] {
        assert_eq!(caller.post("/branches", &same).violation(), "game.same_dice");
    }
    let roll = sealed.roll("british", 40, 6);
    sealed.resign("british");
    let branch = sealed.spectator().branch(same);
    assert_eq!((branch.summary()["dice"]["mode"].text(), branch.roll("british", 40, 6)), ("seeded", roll));
    assert_eq!(branch.get("/audit").ok()["ok"], true);
}

#[test]
fn a_guests_entropy_does_not_disturb_the_same_dice() {
    let server = Server::start();
    let parent = pontiac(&server, json!({"seed": "guest"}));
    let branch = parent.branch(json!({"dice": "same", "seats": {"native": "invite"}}));
    branch.post("/seats", &json!({"invitation": branch.invitations["native"], "entropy": "the guest's"})).created();
    assert_eq!(branch.roll("british", 20, 6), parent.roll("british", 20, 6));
    assert_eq!(branch.get("/audit").ok()["ok"], true);
}

#[test]
fn a_branch_can_ask_what_if_i_had_rolled_a_six() {
    let server = Server::start();
    let parent = pontiac(&server, json!({"seed": "a"}));
    let end_turn = |face: u32| json!({"seat": "british", "command": {"type": "pontiac.end_turn"}, "faces": [face]});
    assert_eq!(parent.branch(json!({})).post("/commands", &end_turn(6)).violation(), "dice.supplied");
    let outcomes = [1, 6].map(|face| {
        let accepted = parent.branch(json!({"supplied_dice": true})).take(&end_turn(face));
        let roll = rolls(&accepted["entry"]).next().unwrap();
        assert_eq!(roll["faces"], json!([face]));
        roll["outcome"].clone()
    });
    assert_ne!(outcomes[0], outcomes[1]);
}

#[test]
fn the_tree_holds_the_callers_branches_and_nobody_elses() {
    let server = Server::start();
    let british = pontiac(&server, json!({"seats": {"native": "invite"}}));
    let native = british.join("native");
    let shared = british.branch(json!({"seats": {"native": "invite"}}));
    let guest = shared.join("native");
    let (deeper, earlier) = (shared.branch(json!({})), shared.branch(json!({"at": 2})));
    let (natives, guests) = (native.branch(json!({})), guest.branch(json!({})));
    let tree = |caller: &Game| -> Value {
        caller.get("/branches").ok()["branches"]
            .items()
            .iter()
            .map(|it| json!([it["id"], it["parent"]["id"]]))
            .collect()
    };
    assert_eq!(tree(&british), json!([[shared.id, british.id], [deeper.id, shared.id], [earlier.id, british.id]]));
    assert_eq!(tree(&native), json!([[natives.id, british.id]]));
    assert_eq!(tree(&guest), json!([[guests.id, shared.id]]));
    assert_eq!(tree(&british.spectator()), json!([]));
}

#[test]
fn a_diff_names_where_two_lines_part_and_what_differs() {
    let server = Server::start();
    let parent = pontiac(&server, json!({"seed": "diff"}));
    parent.roll("british", 1, 6);
    let branch = parent.branch(json!({}));
    let diff = |query: &str| branch.get(&format!("/diff?other={}{query}", parent.id)).ok();
    assert_eq!((diff("")["common_seq"].number(), &diff("")["changes"]), (2, &json!([])));

    let march = parent.actions().into_iter().find(|action| action["command"]["type"] == "pontiac.march").unwrap();
    branch.take(&march);
    let path = format!("/units/{}/at", march["command"]["units"][0].text());
    let moved = diff("")["changes"].items().iter().find(|change| change["path"] == path).cloned().unwrap();
    assert!(moved["this"] == march["command"]["to"] && moved["other"].is_string(), "{moved}");
    assert_eq!(diff("&at=3")["changes"], json!([]));
    assert_eq!(diff("&other_at=1")["common_seq"], 1);

    let stranger = pontiac(&server, json!({"seed": "diff"}));
    assert_eq!(parent.get(&format!("/diff?other={}", stranger.id)).ok()["common_seq"], 0);
    let skirmish = server.create(json!({"ruleset": "skirmish"}));
    parent.get(&format!("/diff?other={}", skirmish.id)).problem(400, "malformed");
}

#[test]
fn a_diff_compares_secrets_only_with_both_tokens() {
    let server = Server::start();
    let parent = server.create(json!({"ruleset": "skirmish"}));
    let branch = parent.branch(json!({}));
    branch.send("native", json!({"type": "skirmish.write_orders", "rest": "move"})).created();
    let route = format!("/diff?other={}", parent.id);
    assert_eq!(branch.get(&route).ok()["changes"], json!([]));
    let knowing = branch.with_header("orderly-other-token", parent.token.as_ref().unwrap());
    assert_eq!(knowing.get(&route).ok()["changes"].items().len(), 12, "one for each defender");
    assert_eq!(knowing.spectator().get(&route).ok()["changes"], json!([]));
    branch.with_header("orderly-other-token", "a guess").get(&route).problem(401, "unauthorized");
}

#[test]
fn a_chain_of_a_thousand_branches_still_answers() {
    let mut server = Server::start();
    let root = pontiac(&server, json!({"seed": "deep"}));
    let last = (0..1_000).fold(root.clone(), |line, _| line.branch(json!({})));
    server.restart();
    assert_eq!((last.seq(), last.log().len(), last.state()), (1_001, 1_001, root.state()));
    assert_eq!(root.get("/branches").ok()["branches"].items().len(), 1_000);
    assert_eq!(last.get(&format!("/diff?other={}", root.id)).ok()["common_seq"], 1);
    assert!(last.step(&mut Chooser::new(1)).is_some());
    assert_eq!(last.get("/audit").ok()["ok"], true);
}
